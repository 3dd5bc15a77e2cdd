#pragma once

#include "model/edit/entry_edits.h"

#include <set>

namespace espalier::edit {

/// What a cut did to its mod, so that pasting there can take it back.
struct CutRecord {
    struct File {
        std::string name;
        std::string before; ///< empty if the cut made the file
        std::string after;
    };

    std::string mod;
    std::vector<std::string> skills;  ///< in full, in the order of the text
    std::set<std::string> unresolved; ///< the ids in them that meant nothing even then
    std::vector<File> files;
    /// Of `skills`, or empty if they were cut in another document. They tell a skill that is back from a new one that
    /// has taken its id.
    std::vector<Handle> handles;
};

/// Skills on the clipboard. The text alone can be pasted too.
struct Clipping {
    std::string text;                         ///< plain YAML: a `skills` section, and their `translations`
    std::map<std::string, std::string> icons; ///< bytes, by the path that the text gives
    std::optional<CutRecord> cut;
};

enum class OuterLinks : std::uint8_t { Drop, Keep };

/// With the links among these skills, and perhaps those to others. What they inherit is spelled out; pins and aliases
/// stay behind.
Clipping copySkills(const Snapshot& snapshot, std::span<const std::string> ids, OuterLinks outer = OuterLinks::Drop);

struct Cut {
    Snapshot rest;
    Clipping clipping; ///< also has their aliases, and their links to the skills that stay
};

Result<Cut> cutSkills(const Snapshot& snapshot, std::span<const std::string> ids);

/// Skills that were cut from this mod, and are still missing, come back with all that pointed at them, and move to the
/// discipline. Others are added to it. Either way, ids that are taken change, and the links follow.
Result<Added> pasteSkills(const Snapshot& snapshot, const Clipping& clipping, std::string_view discipline);

} // namespace espalier::edit
