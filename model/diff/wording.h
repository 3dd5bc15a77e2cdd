#pragma once

#include "model/diff/matching.h"

#include <unordered_map>

namespace espalier::diff {

/// Values as a designer would say them, on one line and with names in place of ids. The ids in them are those of the
/// later version, or of removed entries. The matching must outlive it.
class Wording {
public:
    explicit Wording(const Matching& matching);

    /// Cut short if long. A rule that has no name is told by what it does.
    static std::string nameOf(const content::Content& content, content::Kind kind, int index);
    /// Likewise for the name of a tier, an option or a cast mode.
    static std::string nameOf(const content::Value& part);
    /// Users' text on one line, and cut short if long.
    static std::string shortened(std::string_view text);
    /// `min spent` for `min_spent`.
    static std::string labelOf(std::string_view key);

    /// Whether several entries have a name, as `nameOf` gives it.
    bool isShared(content::Kind kind, const std::string& name) const;
    /// With the id too, where several entries have that name.
    std::string mentionOf(content::Kind kind, std::string_view id) const;
    /// A field's whole value, or some of its items.
    std::string ofValue(const content::Field& field, const content::Value& value) const;
    /// The value at a key within a field.
    std::string ofKey(const content::Field& field, const content::Value& value) const;

private:
    /// The version that has an entry under that very id, and its index there; null if neither has.
    std::pair<const content::Content*, int> locate(content::Kind kind, std::string_view id) const;
    content::Value withNames(const content::Field& field, const content::Value& value, bool isKey) const;

    const Matching& m_matching;
    /// By kind and name: how many entries have it.
    std::array<std::unordered_map<std::string, int>, content::allKinds.size()> m_namesakes;
};

} // namespace espalier::diff
