#pragma once

#include "model/bridges/sheet.h"

#include <unordered_map>

namespace espalier::bridges {

/// Gives ids to what a sheet calls by any words, the same id to the same words in any letter case.
class IdMaker {
public:
    /// `fallback` is for words with no ASCII letter or digit.
    explicit IdMaker(std::string fallback) : m_fallback(std::move(fallback)) {}

    const std::string& idFor(std::string_view words);
    /// An id that was not given before.
    std::string freshId(std::string_view words);

private:
    std::string m_fallback;
    std::unordered_map<std::string, std::string> m_given;
    std::unordered_map<std::string, int> m_uses;
};

/// The skills of a sheet by row: the id that each gets, and the ids and names by which cells refer to them.
class Roster {
public:
    explicit Roster(const Sheet& sheet);

    /// Fails if the row has no id and no name, or those of an earlier row.
    Result<std::string> idOf(int row) const;
    /// An id comes before a name, and a name in the row's own discipline before one in another.
    Result<std::string> resolve(int row, std::string_view written) const;
    /// A cell that lists skills between commas, semicolons, bars or line breaks, which a name may hold too.
    /// Here too ids come first: `fire, ice` is two skills if both are ids, whatever is named "Fire, Ice".
    Result<std::vector<std::string>> resolveList(int row, std::string_view cell) const;

private:
    bool knows(std::string_view written) const;
    std::string nameKey(int row, std::string_view name) const;

    const Sheet& m_sheet;
    std::vector<std::string> m_ids;
    std::unordered_map<std::string, int> m_byId;
    std::unordered_map<std::string, std::vector<int>> m_byName; ///< alone, and by nameKey
};

} // namespace espalier::bridges
