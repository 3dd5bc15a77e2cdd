#pragma once

#include "app/cli/command.h"
#include "model/edit/snapshot.h"

/// What the `MOD` arguments mean. Each function tells why it failed, so the caller only returns Status::Failed.
namespace espalier::cli {

/// The mods of modsOption() and their dependencies, merged. Their problems are not told yet.
std::optional<content::Content> loadContent(const Arguments& arguments);

/// Tells the errors that `espalier check` would find, and fails if there are any.
Status reportErrors(const content::Content& content);
/// Likewise for those met in reading alone, which takes no analysis.
Status reportReadingErrors(const content::Content& content);

/// A single `MOD`, which is no pack.
Option editedModOption();
/// That mod as the edited one, with its dependencies.
std::optional<edit::Snapshot> loadSnapshot(const Arguments& arguments);

/// Saves an edit of a loaded snapshot, or tells why it was refused. A saved arrangement is kept in step.
Status saveEdit(const edit::Snapshot& before, const Result<edit::Snapshot>& after);

/// `KIND` and `ID`, to follow editedModOption().
Option kindOption();
Option idOption();
/// The entry that they name, as the edited mod's files would name it.
std::optional<content::Target> findTarget(const Arguments& arguments, const edit::Snapshot& snapshot);

} // namespace espalier::cli
