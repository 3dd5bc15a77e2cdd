#pragma once

#include "model/edit/entry_edits.h"

/// Brings a mod up to date with a table of its skills, such as a spreadsheet.
namespace espalier::edit {

/// Entries as maps of fields. The id of one that exists is in full, and that of a new one is bare.
struct SkillTable {
    std::vector<Value> disciplines; ///< of an existing one, only the tiers that it lacks are taken
    std::vector<Value> tags;
    std::vector<Value> stats;
    std::vector<Value> skills;
    /// What the table has a say in, such as `cost` or `data.speed`. The rest of an existing skill stays as it is.
    std::vector<std::string> paths;
};

enum class MissingSkills : std::uint8_t { Keep, Remove };

/// Ids are in full.
struct TableChanges {
    std::vector<std::string> added;
    std::map<std::string, std::vector<std::string>> changed; ///< the paths, by skill
    /// The edited mod's own skills that the table lacks, in the disciplines that it covers.
    std::vector<std::string> missing;
};

struct TableUpdate {
    Snapshot snapshot;
    TableChanges changes;
};

/// Writes only the values that differ. A path for which a skill has no value is cleared, but for its name, icon and
/// pin, and an image that the mod holds never gives way to one that it lacks.
Result<TableUpdate> updateFromTable(const Snapshot& snapshot, const SkillTable& table, MissingSkills missing);

} // namespace espalier::edit
