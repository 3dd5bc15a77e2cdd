#pragma once

#include "model/bridges/csv/rows/known_entries.h"
#include "model/bridges/csv/rows/row_ids.h"
#include "model/bridges/csv/sheet.h"

#include <unordered_map>

namespace espalier::bridges {

/// The skills of a sheet by row: the id that each gets, and the ids and names by which cells refer to them. A skill
/// that the mods have already keeps its id, in full, and cells may refer to it even if it has no row.
class SkillIndex {
public:
    SkillIndex(const Sheet& sheet, const KnownEntries& known);

    /// Fails if the row has no id and no name, or those of an earlier row.
    Result<MadeId> idOf(int row) const;
    /// The row's skill in the known content; `none` if it is new.
    int knownSkillOf(int row) const { return m_knownSkills[row]; }
    int ranksOf(const std::string& id) const;

    bool isRowId(std::string_view written) const { return m_byId.contains(lookUpKey(written)); }
    /// Whether it is a skill's id or name, apart from case, spaces and hyphens.
    bool knows(std::string_view written) const;
    /// An id comes before a name, and a name in the row's own discipline before one in another.
    Result<std::string> resolve(int row, std::string_view written) const;
    /// The items of a cell that lists skills between commas, semicolons, bars or line breaks of any script, which a
    /// name may hold too. Ids come first: `fire, ice` is two skills if both are ids, whatever is named "Fire, Ice".
    std::vector<std::string_view> itemsOf(std::string_view cell) const;
    Result<std::vector<std::string>> resolveList(int row, std::string_view cell) const;

private:
    using RowsByKey = std::unordered_map<std::string, std::vector<int>>;

    std::string nameKey(int row, std::string_view name) const;
    bool knowsExactly(std::string_view written) const;
    int matchingSkill(int row) const;
    void dropUpgrades(RowsByKey& rowsByKey) const;
    Result<std::string> onlyOne(std::span<const int> rows, std::string_view written) const;

    const Sheet& m_sheet;
    const KnownEntries& m_known;
    std::vector<MadeId> m_ids;
    std::vector<int> m_knownSkills;
    std::unordered_map<std::string, int> m_byId;
    std::unordered_map<std::string, int> m_byGivenId; ///< the first row that gets each id
    RowsByKey m_byName;                               ///< alone, and by nameKey
    RowsByKey m_bySpelling;                           ///< ids and names, by spellingKey
};

} // namespace espalier::bridges
