#pragma once

#include "app/cli/commands/commands.h"
#include "model/check/patches/patch_list.h"
#include "model/edit/snapshot.h"

/// What the arguments mean. Each function prints why it failed, so the caller only returns Status::Failed.
namespace espalier::cli {

/// The mods at these paths and their dependencies.
Result<std::vector<content::ModPointer>> loadSources(const std::vector<std::string>& paths);
/// The same, merged. Their problems are not printed yet.
std::optional<content::Content> loadContent(const std::vector<std::string>& paths);

/// The mods that were named, as opposed to found as dependencies.
std::vector<int> namedMods(const content::Content& content, const std::vector<std::string>& paths);

/// Tells how to record the patches that have no record, and to review those whose base has changed, if there are any.
void tellOfNextSteps(const check::PatchList& patches, const content::SourceMod& mod);
/// Likewise for the named mods, packs apart.
void tellOfPatches(const content::Content& content, const std::vector<std::string>& paths);

/// Prints the errors that `espalier check` would find, and fails if there are any.
Status reportErrors(const content::Content& content);
/// Likewise for those met in reading alone, which takes no analysis.
Status reportReadingErrors(const content::Content& content);

/// A mod to edit, which cannot be a pack, with its dependencies.
std::optional<edit::Snapshot> loadSnapshot(const std::string& path);

/// Saves an edit of a loaded snapshot, or prints why it was refused. A saved arrangement is kept in step, and
/// new patches are recorded.
Status saveEdit(const edit::Snapshot& before, const Result<edit::Snapshot>& after);

/// The entry that `KIND` and `ID` name. A bare id is looked up as it would be in the edited mod's files.
std::optional<content::Target> findTarget(const EntryArguments& arguments, const edit::Snapshot& snapshot);

/// The items of `a, b`, trimmed and without empty ones.
std::vector<std::string> splitAtCommas(std::string_view list);

} // namespace espalier::cli
