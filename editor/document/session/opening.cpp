#include "editor/document/session/opening.h"

#include "editor/storage/file_bytes.h"
#include "editor/storage/location.h"
#include "editor/storage/read/load.h"
#include "editor/storage/read/siblings.h"
#include "model/check/patches/baseline_file.h"
#include "model/yaml/emit.h"
#include "model/yaml/rewrite.h"

#include <QDir>

#include <algorithm>

namespace espalier::editor {
namespace {

using content::ModPointer;
using content::SourceMod;

Result<Opened> withDependencies(SourceMod mod, const QString& path, const storage::Search& search,
                                const std::stop_token& stop)
{
    std::vector mods{std::make_shared<const SourceMod>(std::move(mod))};
    storage::addDependencies(mods, search, stop);
    Opened opened{edit::Snapshot(std::move(mods), 0), path, search.moreFolders};
    if (stop.stop_requested())
        return storage::failure(QCoreApplication::translate("Opening", "opening was cancelled"));
    // Merges here, and not on the GUI thread.
    opened.snapshot.sharedContent();
    return opened;
}

/// A pack holds entries but no text.
SourceMod asSources(const SourceMod& packed)
{
    storage::Changes files;
    for (const content::FilePointer& file : packed.files) {
        std::string text;
        for (const content::SourceSection& section : file->sections) {
            std::vector<content::Value> entries;
            entries.reserve(section.entries.size());
            for (const content::SourceEntry& entry : section.entries)
                entries.push_back(entry.value);
            const content::Value value = yaml::sectionValue(section.key, std::move(entries));
            text += (text.empty() ? "" : "\n") + yaml::emitBlock(content::Value::ofMap({{section.key, value}}));
        }
        const std::string name = files.empty() ? "mod.yaml" : "part" + std::to_string(files.size()) + ".yaml";
        files.push_back({name, nullptr, std::make_shared<const std::string>(std::move(text))});
    }
    return storage::withChanges({.assets = packed.assets, .arrangement = packed.arrangement}, files);
}

void makeAvailable(storage::Search& search, const std::vector<ModPointer>& mods)
{
    for (const ModPointer& mod : mods) {
        search.atHand.emplace(content::headerOf(*mod).id, mod);
        search.moreFolders.append(storage::folderAround(*mod));
    }
    search.moreFolders.removeDuplicates();
}

Result<Opened> openPack(const QString& path, const std::stop_token& stop)
{
    return storage::readMods(path, stop).and_then([&](const std::vector<ModPointer>& mods) -> Result<Opened> {
        const SourceMod& own = *mods.back();
        if (own.files.empty() && !own.problems.empty())
            return fail(content::toLine(own.problems.front()));
        storage::Search search;
        makeAvailable(search, mods);
        return withDependencies(asSources(own), {}, search, stop);
    });
}

Result<Opened> openSources(const QString& path, std::optional<storage::Recovery> recovery, const std::stop_token& stop)
{
    auto opened = storage::readForEditing(path, stop).and_then([&](SourceMod mod) {
        return withDependencies(std::move(mod), path, {recovery ? recovery->work.searchFolders : QStringList()}, stop);
    });
    if (opened)
        opened->recovery = std::move(recovery);
    return opened;
}

Result<Opened> openRecovered(const storage::LostWork& work, const QString& path, const std::stop_token& stop)
{
    return storage::recover(work).and_then(
        [&](storage::Recovery recovery) { return openSources(path, std::move(recovery), stop); });
}

std::optional<storage::Recovery> recoveryFor(const QString& path)
{
    for (const storage::LostWork& work : storage::lostWork()) {
        if (work.modPath.isEmpty() || storage::realPath(work.modPath) != storage::realPath(path))
            continue;
        if (auto recovery = storage::recover(work))
            return std::move(*recovery);
    }
    return std::nullopt;
}

/// A one-file mod's files are named after it, so its edits follow it to a new name.
void followRenaming(storage::Changes& changes, const SourceMod& mod)
{
    if (mod.form != SourceMod::Form::OneFile)
        return;
    for (storage::Change& change : changes) {
        if (storage::isYamlName(QString::fromStdString(change.name)))
            change.name = mod.files.front()->name;
        else if (change.name.ends_with(".layout"))
            change.name = storage::arrangementName(mod);
        else if (change.name.ends_with(".baseline"))
            change.name = check::baselineName(mod);
    }
}

/// By its name, or by a file that is just as the edits found it.
bool isModOf(const storage::UnsavedWork& work, const edit::Snapshot& snapshot)
{
    const storage::Files files = storage::filesOf(snapshot.edited());
    const auto startedFromIt = [&](const storage::Change& change) {
        return change.before && storage::sameBytes(storage::bytesOf(files, change.name), change.before);
    };
    return QString::fromStdString(snapshot.content().mods[snapshot.editedMod()].name) == work.title ||
           std::ranges::any_of(work.changes, startedFromIt);
}

} // namespace

QString modPathMeantBy(const QString& path)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const bool isMain = info.isFile() && info.completeBaseName().compare(u"mod", Qt::CaseInsensitive) == 0;
    if (isMain && storage::isYamlName(path) && !info.isSymbolicLink() &&
        storage::Siblings(info.path()).sources().size() <= 1)
        return info.path();
    return info.filePath();
}

Result<Opened> openMod(const QString& path, const std::stop_token& stop)
{
    const QString meant = modPathMeantBy(path);
    if (QFileInfo(meant).isFile() && !storage::isYamlName(meant))
        return openPack(meant, stop);
    auto opened = openSources(meant, recoveryFor(meant), stop);
    if (opened && opened->snapshot.edited().files.empty() && !opened->recovery)
        return storage::failure(
            QCoreApplication::translate("Opening", "%1 is no mod: it holds no YAML files").arg(path));
    if (opened && meant.startsWith(u':'))
        opened->path.clear();
    return opened;
}

Result<Opened> openExample(const QString& folder, const std::stop_token& stop)
{
    return openMod(":/examples/" + folder, stop);
}

Result<Opened> openNewMod(const QString& name, const QStringList& extended, const std::stop_token& stop)
{
    storage::Search search;
    std::vector<std::string> ids;
    for (const QString& path : extended) {
        const auto mods = storage::readMods(modPathMeantBy(path), stop);
        if (!mods)
            return tl::unexpected(mods.error());
        ids.push_back(content::headerOf(*mods->back()).id);
        if (ids.back().empty())
            return storage::failure(QCoreApplication::translate("Opening", "%1 has no mod id to depend on").arg(path));
        makeAvailable(search, *mods);
    }
    return withDependencies(edit::newMod(name.toStdString(), ids), {}, search, stop);
}

Result<Opened> openLostWork(const storage::LostWork& work, const std::stop_token& stop)
{
    if (work.modPath.isEmpty())
        return openLostFiles(work, stop);
    if (storage::hasLostItsMod(work))
        return storage::failure(QCoreApplication::translate("Opening", "the mod is gone from %1").arg(work.modPath));
    return openRecovered(work, work.modPath, stop);
}

Result<Opened> openLostWorkAt(const storage::LostWork& work, const QString& path, const std::stop_token& stop)
{
    auto opened = openRecovered(work, path, stop);
    if (!opened)
        return opened;
    storage::UnsavedWork& edits = opened->recovery->work;
    const SourceMod& mod = opened->snapshot.edited();
    followRenaming(edits.changes, mod);
    if (mod.files.empty() || !isModOf(edits, opened->snapshot))
        return storage::failure(
            QCoreApplication::translate("Opening", "%1 is not the mod that the edits were made to").arg(path));
    return opened;
}

Result<Opened> openLostFiles(const storage::LostWork& work, const std::stop_token& stop)
{
    auto recovery = storage::recover(work);
    if (!recovery)
        return tl::unexpected(recovery.error());
    auto opened =
        withDependencies(storage::withChanges({}, recovery->work.changes), {}, {recovery->work.searchFolders}, stop);
    if (opened)
        opened->recovery = std::move(*recovery);
    return opened;
}

} // namespace espalier::editor
