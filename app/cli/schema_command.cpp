#include "app/cli/command.h"
#include "app/cli/output.h"
#include "model/content/schema.h"

namespace espalier::cli {
namespace {

Status runSchema(const Arguments& /*arguments*/)
{
    printJson(content::modSchema(), 2);
    return Status::Fine;
}

const bool schemaAdded = addCommand({
    .name = "schema",
    .help = "Print a JSON Schema of mod files, for completion in a text editor",
    .options = {jsonOption()},
    .run = runSchema,
});

} // namespace
} // namespace espalier::cli
