#include "app/cli/mods.h"
#include "model/edit/entry_edits.h"
#include "model/edit/field_text.h"

namespace espalier::cli {
namespace {

Status runSet(const Arguments& arguments)
{
    const auto snapshot = loadSnapshot(arguments);
    const auto target = snapshot ? findTarget(arguments, *snapshot) : std::nullopt;
    if (!target)
        return Status::Failed;
    const std::string field = arguments.value("FIELD");
    const auto value = edit::fromFieldText(target->kind, field, arguments.value("VALUE"));
    return saveEdit(*snapshot, value.and_then([&](const content::Value& typed) {
        return edit::setField(*snapshot, *target, field, typed);
    }));
}

const bool setAdded = addCommand({
    .name = "set",
    .help = "Change one field of an entry; another mod's entry gets a patch",
    .options = {editedModOption(),
                kindOption(),
                idOption(),
                {.names = "FIELD", .help = "Such as cost or data.speed", .required = true},
                {.names = "VALUE",
                 .help = "Text, a list such as a,b, or YAML; empty for the default",
                 .required = true}},
    .run = runSet,
});

} // namespace
} // namespace espalier::cli
