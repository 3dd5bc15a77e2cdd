#include "editor/document/session/disk_jobs.h"

#include "editor/storage/location.h"
#include "model/edit/patches/patch_review.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>

namespace espalier::editor {
namespace {

/// On Windows, a deleted folder can stay behind, empty, for as long as it is watched.
bool holdsNothing(const QString& path)
{
    return !QFileInfo(path).isFile() && !QDirIterator(path, QDir::Files, QDirIterator::Subdirectories).hasNext();
}

using content::SourceMod;

/// Bundled examples are copied, as nothing else could find them. Of the others, the user is told.
QStringList bringDependencies(const SourceMod& moved, const edit::Snapshot& snapshot)
{
    const QString folder = storage::folderAround(moved);
    storage::Siblings siblings(folder);
    QStringList notes;
    for (const int index : snapshot.content().mods[snapshot.editedMod()].dependencies) {
        const content::Mod& dependency = snapshot.content().mods[index];
        if (!siblings.withId(dependency.id).empty())
            continue;
        const QString from = storage::pathOf(*dependency.files);
        const QString to = QDir(folder).filePath(QFileInfo(from).fileName());
        const QString id = QString::fromStdString(dependency.id);
        if (from.startsWith(u':') && storage::saveNewMod(*dependency.files, to))
            notes.append(Session::tr("Copied the example %1, which this mod needs, to %2.").arg(id, to));
        else
            notes.append(
                Session::tr("This mod builds on %1. Put that in %2 before you open it again.").arg(id, folder));
    }
    return notes;
}

QStringList filesLeftBehind(const SourceMod& mod)
{
    const storage::Files copied = storage::filesOf(mod);
    QStringList notes;
    for (const content::FilePointer& file : mod.files) {
        if (!copied.contains(file->name))
            notes.append(
                Session::tr("%1 could not be read, so it was not copied.").arg(QString::fromStdString(file->name)));
    }
    return notes;
}

WriteResult writeCopy(const SourceMod& mod, const QString& newPath, const edit::Snapshot& snapshot)
{
    const bool isInside = mod.form == SourceMod::Form::Folder && !mod.folder.empty() &&
                          storage::isWithin(storage::realPath(newPath), storage::Location(mod).root());
    const Result<void> saved = isInside ? storage::failure(Session::tr("%1 lies inside the mod itself").arg(newPath))
                                        : storage::saveNewMod(mod, newPath);
    if (!saved)
        return tl::unexpected(storage::SaveFailure{saved.error().message});
    const SourceMod moved = storage::movedTo(mod, newPath);
    return Written{storage::changesToCreate(moved), bringDependencies(moved, snapshot) + filesLeftBehind(moved)};
}

} // namespace

ScanResult scanDisk(ScanRequest request, const std::stop_token& stop)
{
    ScanResult result{std::move(request)};
    auto& [edited, path, modPaths, otherMods] = result.request;
    content::ModPointer latest = edited;
    if (result.request.coversEditedMod()) {
        auto disk = storage::readForEditing(path, stop, edited.get());
        result.isGone = holdsNothing(path);
        if (disk && !result.isGone) {
            latest = std::make_shared<const SourceMod>(*disk);
            result.interrupted = storage::changedSinceInterruption(*disk);
            result.disk = std::move(*disk);
        }
    }
    otherMods.refresh(*edited, modPaths, stop);
    std::vector<content::ModPointer> mods = otherMods.loaded();
    mods.push_back(latest);
    result.watched = storage::Watcher::pathsOf(mods);
    return result;
}

WriteResult writeToDisk(const WriteRequest& request)
{
    SourceMod mod = request.snapshot.edited();
    mod.arrangement = request.picture ? arrangementOf(*request.picture, request.snapshot) : request.storedArrangement;
    mod.baseline = edit::patchesOf(request.snapshot).baseline();
    if (!request.newPath.isEmpty())
        return writeCopy(mod, request.newPath, request.snapshot);
    if (!request.hasPath)
        return tl::unexpected(storage::SaveFailure{Session::tr("the mod has no folder yet").toStdString()});

    storage::Changes changes = request.edits;
    if (!storage::sameBytes(request.storedArrangement, mod.arrangement))
        changes.push_back({storage::arrangementName(mod), request.storedArrangement, mod.arrangement});
    const std::string baselineName = check::baselineName(mod);
    std::erase_if(changes, [&](const storage::Change& change) { return change.name == baselineName; });
    if (!storage::sameBytes(request.storedBaseline, mod.baseline))
        changes.push_back({baselineName, request.storedBaseline, mod.baseline});
    return storage::saveChanges(mod, changes).map([&] { return Written{changes}; });
}

storage::Bytes arrangementOf(const picture::Picture& picture, const edit::Snapshot& snapshot)
{
    return std::make_shared<const std::string>(
        picture::arrangementText(picture, snapshot.content(), snapshot.editedMod()));
}

} // namespace espalier::editor
