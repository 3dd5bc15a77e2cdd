#pragma once

#include "model/content/merge/id_table.h"

#include <map>

namespace espalier::content {

struct Field;
struct Merging;

/// A reference that did not resolve, is ambiguous, or reaches into a mod that is no dependency.
struct DanglingReference {
    Kind wanted = Kind::Skill;
    std::string id; ///< as written, in lower case
    Place place;
    bool alsoSpell = false;   ///< an element or a spell was wanted
    bool dispensable = false; ///< it is simply left out while an optional mod is absent
    bool inFormula = false;   ///< so that it cannot just be taken out
};

/// Holds such references until all patches have been applied, since a patch may still remove one.
class DanglingReferences {
public:
    /// Whose reference it is. A patch's target and a translation have no index and no field.
    struct Holder {
        Kind kind = Kind::Skill;
        int index = none;
        const Field* field = nullptr;

        auto operator<=>(const Holder&) const = default;
    };

    void add(const Holder& holder, DanglingReference end) { m_ends[holder].push_back(std::move(end)); }
    void forget(const Holder& holder) { m_ends.erase(holder); }
    /// Returns whether there was one with that id.
    bool forget(const Holder& holder, std::string_view id);

    std::size_t holderCount() const { return m_ends.size(); }

    /// One diagnostic for each cause, however many references it breaks.
    void reportTo(Merging& merging) const;

private:
    std::map<Holder, std::vector<DanglingReference>> m_ends;
};

} // namespace espalier::content
