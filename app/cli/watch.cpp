#include "app/cli/watch.h"

#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "editor/storage/changes.h"
#include "editor/storage/read/watcher.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

namespace espalier::cli {

Status watchMods(const std::vector<std::string>& paths, const std::function<void(const content::Content&)>& act)
{
    storage::Watcher watcher;
    std::vector<content::ModPointer> known;
    std::string knownFailure;
    // The folder around a mod is watched too, so most calls find nothing new, and what `act` writes causes one.
    const auto follow = [&] {
        const auto mods = loadSources(paths);
        if (!mods) {
            if (std::exchange(knownFailure, mods.error().message) != mods.error().message)
                failWith(knownFailure);
            // So that the failure is not the last word when the mods come back as they were.
            known.clear();
            return false;
        }
        knownFailure.clear();
        watcher.watch(storage::Watcher::pathsOf(*mods));
        const auto isSame = [](const auto& a, const auto& b) { return storage::sameMod(*a, *b); };
        if (!std::ranges::equal(std::exchange(known, *mods), *mods, isSame))
            act(content::merge(*mods));
        return true;
    };
    if (!follow())
        return Status::Failed;
    QObject::connect(&watcher, &storage::Watcher::changed, &watcher, follow);
    QCoreApplication::exec();
    return Status::Fine;
}

} // namespace espalier::cli
