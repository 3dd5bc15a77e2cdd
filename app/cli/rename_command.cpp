#include "app/cli/mods.h"
#include "model/edit/entry_edits.h"

namespace espalier::cli {
namespace {

Status runRename(const Arguments& arguments)
{
    const auto snapshot = loadSnapshot(arguments);
    const auto target = snapshot ? findTarget(arguments, *snapshot) : std::nullopt;
    if (!target)
        return Status::Failed;
    const auto formerId = arguments.has("--no-alias") ? edit::FormerId::Forget : edit::FormerId::KeepAsAlias;
    return saveEdit(*snapshot, edit::renameEntry(*snapshot, *target, arguments.value("NEW"), formerId));
}

const bool renameAdded = addCommand({
    .name = "rename",
    .help = "Change an id and every reference to it, and keep the old one as an alias",
    .options = {editedModOption(),
                kindOption(),
                idOption(),
                {.names = "NEW", .help = "The new id", .required = true},
                {"--no-alias", "Forget the old id, which other mods and saved games may use", Option::Takes::Nothing}},
    .run = runRename,
});

} // namespace
} // namespace espalier::cli
