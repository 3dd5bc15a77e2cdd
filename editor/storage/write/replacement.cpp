#include "editor/storage/write/replacement.h"

#include "editor/storage/file_bytes.h"
#include "editor/storage/system/file_system.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

#include <set>
#include <vector>

namespace espalier::storage {
namespace {

Result<void> putInPlace(const Replacement& file)
{
    static_cast<void>(removeFile(file.backup));
    if (!QFileInfo::exists(file.target))
        return file.removes ? Result<void>() : moveOver(file.staged, file.target);
    return duplicateFile(file.target, file.backup).and_then([&] {
        return file.removes ? removeFile(file.target) : moveOver(file.staged, file.target);
    });
}

bool putBack(const Replacement& file)
{
    // Staged again first, so that a journal stays true if the process is killed now.
    if (!file.removes)
        static_cast<void>(duplicateFile(file.target, file.staged));
    if (!QFileInfo::exists(file.backup))
        return file.removes || removeFile(file.target);
    // Copying is the fallback, since renaming may be what failed.
    return moveOver(file.backup, file.target) || duplicateFile(file.backup, file.target);
}

tl::unexpected<ReplacementFailure> takeBack(std::span<const Replacement> done, const Failure& cause)
{
    QStringList stuck;
    for (const Replacement& file : done) {
        if (!putBack(file))
            stuck.append(QDir::toNativeSeparators(file.target));
    }
    static_cast<void>(flushFoldersOf(done));
    if (stuck.isEmpty())
        return tl::unexpected(ReplacementFailure{cause.message});
    const QString message = Messages::tr("%1; and %2 could not be put back as it was")
                                .arg(QString::fromStdString(cause.message), stuck.join(u", "));
    return tl::unexpected(ReplacementFailure{message.toStdString(), false});
}

} // namespace

tl::unexpected<Failure> cannotWrite(const QString& path, const QString& reason)
{
    return failure(Messages::tr("cannot write %1: %2").arg(QDir::toNativeSeparators(path), reason));
}

tl::unexpected<Failure> cannotWrite(const QString& path, const Failure& reason)
{
    return cannotWrite(path, QString::fromStdString(reason.message));
}

Replacement Replacement::of(const QString& target, bool removes, const QString& stem)
{
    const QFileInfo info(target);
    const QString hidden = info.path() + "/." + (stem.isEmpty() ? info.fileName() : stem);
    return {target, hidden + ".espalier-new", hidden + ".espalier-old", removes};
}

Result<void> Replacement::stage(QByteArrayView bytes, NewFolders& folders, QFileDevice::Permissions permissions) const
{
    if (!isAllowedPath(target))
        return cannotWrite(target, nameNotAllowed());
    const QFileInfo info(target);
    if (const auto made = folders.make(info.path()); !made) {
        return cannotWrite(
            target, Messages::tr("its folder cannot be made: %1").arg(QString::fromStdString(made.error().message)));
    }
    if (!QFileInfo(info.path()).isWritable())
        return cannotWrite(target, Messages::tr("its folder is read-only"));
    if (info.isDir())
        return cannotWrite(target, Messages::tr("it is a folder"));
    if (info.exists() && !info.isWritable())
        return cannotWrite(target, Messages::tr("the file is read-only"));
    if (removes)
        return {};
    static_cast<void>(removeFile(staged));
    if (const auto written = createFile(staged, bytes, permissions ? permissions : info.permissions()); !written)
        return cannotWrite(target, written.error());
    return {};
}

void Replacement::removeHiddenFiles() const
{
    static_cast<void>(removeFile(staged));
    static_cast<void>(removeFile(backup));
}

tl::expected<void, ReplacementFailure> replaceAll(std::span<const Replacement> replacements)
{
    for (std::size_t done = 0; done < replacements.size(); ++done) {
        if (const auto placed = putInPlace(replacements[done]); !placed)
            return takeBack(replacements.first(done), cannotWrite(replacements[done].target, placed.error()).value());
    }
    if (const auto flushed = flushFoldersOf(replacements); !flushed)
        return takeBack(replacements, flushed.error());
    return {};
}

Result<void> flushFoldersOf(std::span<const Replacement> replacements)
{
    std::set<QString> folders;
    for (const Replacement& file : replacements)
        folders.insert(QFileInfo(file.target).path());
    for (const QString& folder : folders) {
        if (const auto flushed = flushFolder(folder); !flushed)
            return cannotWrite(folder, flushed.error());
    }
    return {};
}

Result<void> writeFiles(std::span<const FileToWrite> files)
{
    NewFolders folders;
    std::vector<Replacement> replacements;
    auto tidyUp = qScopeGuard([&] {
        for (const Replacement& file : replacements)
            file.removeHiddenFiles();
    });
    for (const FileToWrite& file : files) {
        // No lock keeps another process from writing the same file, so the hidden names are unique.
        replacements.push_back(Replacement::of(file.path, false, QUuid::createUuid().toString(QUuid::Id128)));
        if (Result<void> staged = replacements.back().stage(file.bytes, folders, file.permissions); !staged)
            return staged;
    }
    const auto replaced = replaceAll(replacements);
    // A backup may then be all that is left of a file.
    if (!replaced && !replaced.error().allAsBefore)
        tidyUp.dismiss();
    return replaced ? Result<void>() : fail(replaced.error().message);
}

} // namespace espalier::storage
