#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "model/content/fields.h"
#include "model/yaml/emit.h"

namespace espalier::cli {
namespace {

Status runShow(const Arguments& arguments)
{
    const auto content = loadContent(arguments);
    if (!content)
        return Status::Failed;
    if (arguments.has("--json"))
        printJson(content::describe(*content));
    else
        print(yaml::emitBlock(content::describe(*content)));
    return reportErrors(*content);
}

const bool showAdded = addCommand({
    .name = "show",
    .help = "Print the merged content, with defaults filled in and ids in full",
    .options = {modsOption(), jsonOption()},
    .run = runShow,
});

} // namespace
} // namespace espalier::cli
