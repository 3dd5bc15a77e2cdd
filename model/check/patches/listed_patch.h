#pragma once

#include "model/content/content.h"

namespace espalier::check {

/// What a patch does to one field, key or list item of another mod's entry, whatever stood there.
struct PatchChange {
    enum class Operation : std::uint8_t { Set, Remove, Add, Delete };

    content::Target target;
    Operation operation = Operation::Set;
    std::string path;     ///< `cost`, `data.speed`; empty for a deletion
    content::Value value; ///< with ids in full
};

/// The keys of a patch, in the order of Operation.
inline constexpr std::array<std::string_view, 4> operationNames{"set", "remove", "add", "delete"};

inline std::string_view nameOf(PatchChange::Operation operation)
{
    return operationNames[static_cast<std::size_t>(operation)];
}

/// A change beside the value that it replaces. The base is all that the patch's mod builds on, merged.
struct ListedPatch : PatchChange {
    enum class State : std::uint8_t {
        Unchanged,  ///< the base has what was recorded
        Changed,    ///< it has something else
        Unrecorded, ///< the patch is new, or was changed, since the record was written
        Absent,     ///< the entry is of an optional mod that is not there
        Unknown,    ///< the base lacks the entry, or could not be read
    };

    State state = State::Unrecorded;
    /// For an item, the list's own item, or nothing if it has none. For a deletion, the entry's fields.
    content::Value base;
    content::Value was;    ///< the recorded `base`, if that has changed
    std::string patchedBy; ///< the mod whose own patch gave `base`, if any
    std::string entryName; ///< in the base; else the id

    std::string namedId; ///< in full, but as the patch has it, which may be a former id
    content::Place place;
    content::SourceIndex source;
    int member = content::none; ///< its position in the patch's `set`, `remove` or `add`
    int part = content::none;   ///< its position among that member's items or stats
    bool isItem = false;        ///< whether it adds or removes an item of a list
    bool isAllowed = false;     ///< whether the patch allows `base-changed`

    bool hasChanged() const { return state == State::Changed; }
    bool hasBase() const { return state != State::Absent && state != State::Unknown; }
};

} // namespace espalier::check
