#include "model/bridges/csv/sheet_import.h"
#include "model/yaml/parse.h"

#include <cstdlib>

using namespace espalier;

namespace {

edit::Snapshot modToUpdate()
{
    content::SourceMod mod{.form = content::SourceMod::Form::OneFile};
    mod.files.push_back(std::make_shared<const content::SourceFile>(yaml::parse("sea.yaml", R"(mod: {id: sea}
disciplines: [{id: deck, tiers: [{id: low}, {id: high}]}]
skills:
  - {id: oars, discipline: deck, name: Oars, ranks: 3}
  - {id: sails, discipline: deck, name: Sails, requires: oars, data: {speed: 2}}
)")));
    return {{std::make_shared<const content::SourceMod>(std::move(mod))}, 0};
}

/// There is a result or a fault, never both, and a result has no error but a cycle.
void verify(const bridges::SheetImport& imported)
{
    if (imported.result.has_value() != imported.faults.empty())
        std::abort();
    if (!imported.result)
        return;
    for (const content::Diagnostic& problem : imported.result->content().problems) {
        if (problem.isError() && problem.code != content::Code::Cycle)
            std::abort();
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const edit::Snapshot mod = modToUpdate();
    const bridges::ImportSource source{.path = "sheet.csv", .files = {{"sheet.csv", {data, size}}}, .modName = "sheet"};
    verify(bridges::importSheet(source));
    verify(bridges::updateFromSheet(source, mod, edit::MissingSkills::Remove));
    return 0;
}
