#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "editor/storage/read/load.h"
#include "model/diff/compare.h"
#include "model/diff/report.h"

#include <future>

namespace espalier::cli {
namespace {

/// A copy of an add-on often lies apart from its base, so a dependency that it lacks is taken from the other version.
content::Content mergedWithBorrowed(std::vector<content::ModPointer> mods, std::span<const content::ModPointer> others)
{
    storage::Search search;
    for (const content::ModPointer& mod : others)
        search.atHand.emplace(content::headerOf(*mod).id, mod);
    storage::addDependencies(mods, search);
    return content::merge(mods);
}

} // namespace

Status runDiff(const DiffArguments& arguments)
{
    auto readingOld = std::async(std::launch::async, [&] { return loadSources({arguments.oldVersion}); });
    const auto newMods = loadSources({arguments.newVersion});
    const auto oldMods = readingOld.get();
    if (!oldMods || !newMods)
        return failWith((oldMods ? newMods : oldMods).error().message);

    const content::Content before = mergedWithBorrowed(*oldMods, *newMods);
    const content::Content after = mergedWithBorrowed(*newMods, *oldMods);
    const Status oldStatus = reportReadingErrors(before);
    const Status newStatus = reportReadingErrors(after);
    // What could not be read would be told as removed or added.
    if (!before.whole || !after.whole)
        return Status::Failed;

    const diff::Difference difference = diff::compare(before, after);
    if (arguments.json)
        printJson(diff::describe(difference));
    else
        print(diff::toText(difference));
    if (oldStatus != Status::Fine || newStatus != Status::Fine)
        return Status::Failed;
    return arguments.exitCode && !difference.empty() ? Status::Different : Status::Fine;
}

} // namespace espalier::cli
