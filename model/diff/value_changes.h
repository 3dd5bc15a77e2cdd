#pragma once

#include "model/diff/difference.h"
#include "model/diff/wording.h"

namespace espalier::diff {

/// A field, or something within it.
struct FieldPath {
    const content::Field& field; ///< gives the type of what stands there
    std::string path;
    std::string label;

    static FieldPath of(const content::Field& field);
    /// `tier Master`, for a part in `tiers`.
    static std::string labelOfPart(std::string_view list, std::string_view name);
};

/// Collects how values differ, as finely as their type allows: a map key by key, and a list item by item.
class ValueComparer {
public:
    ValueComparer(const Matching& matching, const Wording& wording) : m_matching(matching), m_wording(wording) {}

    /// Both hold the ids of the later version.
    void compare(const FieldPath& at, const content::Value& before, const content::Value& after, bool hasOrder);
    /// A value of an entry that was added or removed.
    void list(const FieldPath& at, const content::Value& value, Change change);
    void add(FieldChange change) { m_changes.push_back(std::move(change)); }

    std::vector<FieldChange> changes() && { return std::move(m_changes); }

private:
    using Value = content::Value;

    void addWhole(FieldChange::Type type, const FieldPath& at, const Value& before, const Value& after);
    void compareKeys(const FieldPath& at, const Value& before, const Value& after, bool isWithin);
    FieldPath pathOfKey(const FieldPath& at, const std::string& key, bool isWithin) const;
    void compareItems(const FieldPath& at, const Value& before, const Value& after, bool hasOrder);
    void compareItem(const FieldPath& at, const Value& before, const Value& after);
    bool isSameDescription(std::string_view before, std::string_view after) const;

    const Matching& m_matching;
    const Wording& m_wording;
    std::vector<FieldChange> m_changes;
};

} // namespace espalier::diff
