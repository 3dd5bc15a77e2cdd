#pragma once

#include "model/base/link_kind.h"
#include "model/content/content.h"

#include <algorithm>

/// What differs between two versions of some mods, by what they mean and not by how they are written.
namespace espalier::diff {

enum class Change : std::uint8_t { Added, Removed, Renamed, Changed };

inline constexpr std::array allChanges{Change::Added, Change::Removed, Change::Renamed, Change::Changed};

/// Ids within paths and values are those of the later version, wherever that still has the entry.
struct FieldChange {
    enum class Type : std::uint8_t {
        Set,       ///< a value is nothing on the side that lacks it
        Gained,    ///< `after` lists the items
        Lost,      ///< `before` lists the items
        Reordered, ///< the values are the whole lists
        Redrawn,   ///< an icon's file has the same path and another picture
        Moved,     ///< the entry itself, among those of its kind; the values are its positions, from 1
    };

    Type type = Type::Set;
    std::string path; ///< `cost`, `data.speed`, `options.fury.name`, `translations.de.name`
    content::Value before;
    content::Value after;
    std::string words; ///< on one line: `cost: 2 → 3`
};

struct EntryChange {
    Change change = Change::Changed;
    content::Target target;   ///< by its last id
    std::string formerId;     ///< if it was renamed
    std::string name;         ///< short, and on one line
    bool hasNamesake = false; ///< so that only its id tells it apart
    /// Of a skill; the id is empty if the later version lacks it.
    std::string disciplineId;
    std::string disciplineName;
    /// For an entry that was added or removed, all that it says.
    std::vector<FieldChange> fields;
};

/// A link that helps to unlock, between two skills of the later version. The skills' `fields` tell of it too.
struct LinkChange {
    Change change = Change::Added;
    std::string from;
    std::string to;
    LinkKind kind = LinkKind::Requires;
    std::string words; ///< for one that changed: `requires → requires at rank 2`
};

struct StatChange {
    std::string id;
    std::string name;
    double before = 0;
    double after = 0;
    std::string words; ///< `Damage: 12 → 14 (+2)`
};

/// What became of a build that both versions have.
struct BuildChange {
    std::string id;
    std::string name;
    /// Why it cannot be played as it is written; empty if it can.
    std::string faultBefore;
    std::string faultAfter;
    std::vector<StatChange> stats;

    bool broke() const { return faultBefore.empty() && !faultAfter.empty(); }
    bool wasMended() const { return !faultBefore.empty() && faultAfter.empty(); }
};

/// It does not point into the contents.
struct Difference {
    /// Kind by kind, in the later version's order, and then those that were removed.
    std::vector<EntryChange> entries;
    std::vector<LinkChange> links;
    std::vector<BuildChange> builds;
    /// The builds that were left out, because replaying all would take too long.
    int unplayedBuilds = 0;

    bool empty() const { return entries.empty() && builds.empty(); }
    int count(Change change) const
    {
        return static_cast<int>(std::ranges::count(entries, change, &EntryChange::change));
    }
};

} // namespace espalier::diff
