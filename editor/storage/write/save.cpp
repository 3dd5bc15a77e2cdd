#include "editor/storage/write/save.h"

#include "editor/storage/read/load.h"
#include "editor/storage/write/journal.h"
#include "editor/storage/write/replacement.h"
#include "model/check/patches/baseline_file.h"
#include "model/content/limits.h"

#include <QDir>

#include <algorithm>

namespace espalier::storage {
namespace {

using content::SourceMod;

tl::unexpected<SaveFailure> notSaved(const QString& message, QStringList changedOutside = {})
{
    return tl::unexpected(SaveFailure{message.toStdString(), std::move(changedOutside)});
}

bool holds(const FileBytes& file, const Bytes& expected, bool isText)
{
    if (!file.isRead())
        return !expected && file.status == FileBytes::Status::Missing;
    return expected && (isText ? decodeText(file.bytes) : file.bytes.toStdString()) == *expected;
}

/// The arrangement and the baseline can be made anew, so one that could not be read is no reason to give up a save.
bool isLostHint(const FileBytes& file, const Change& change)
{
    return !change.before && (file.status == FileBytes::Status::TooLarge || (file.isRead() && !decodeText(file.bytes)));
}

tl::expected<std::vector<Journal::Write>, SaveFailure> writesFor(const Location& location, const Changes& changes)
{
    std::vector<Journal::Write> writes;
    QStringList changed;
    for (const Change& change : changes) {
        const QString name = QString::fromStdString(change.name);
        const bool isHint = name == location.arrangement() || name == location.baseline();
        const bool isText = isHint || isYamlName(name);
        const FileBytes file = location.read(name);
        if (file.status == FileBytes::Status::OutsideMod && !isHint)
            return notSaved(Messages::tr("cannot write %1: it lies outside the mod").arg(name));
        if (file.status == FileBytes::Status::OutsideMod || holds(file, change.after, isText))
            continue;
        if (!holds(file, change.before, isText) && !(isHint && isLostHint(file, change)))
            changed.append(name);
        Journal::Write& write = writes.emplace_back(Journal::Write{name, file});
        if (change.after)
            write.after = encodeText(*change.after, isText ? file.bytes : QByteArray());
        if (write.after && write.after->size() > static_cast<qsizetype>(limits::fileBytes))
            return notSaved(Messages::tr("%1 would be too large to open again").arg(name));
    }
    if (changed.isEmpty())
        return writes;
    const QString message = Messages::tr("%1 changed on disk, so nothing was saved").arg(changed.join(u", "));
    return notSaved(message, changed);
}

Result<void> plainResult(const tl::expected<void, SaveFailure>& saved)
{
    return saved ? Result<void>() : fail(saved.error().message);
}

bool isOrWouldBeSource(const QString& real, const SourceMod& mod)
{
    if (mod.form == SourceMod::Form::Pack)
        return real == realPath(pathOf(mod));
    const Location location(mod);
    if (mod.form == SourceMod::Form::Folder && isYamlName(real) && isWithin(real, location.root()))
        return true;
    const auto isIt = [&](const std::string& name) {
        // Icons are found in any letter case.
        return location.resolve(QString::fromStdString(name)).compare(real, Qt::CaseInsensitive) == 0;
    };
    return isIt(arrangementName(mod)) || isIt(check::baselineName(mod)) ||
           std::ranges::any_of(mod.files, isIt, &content::SourceFile::name) ||
           (QFileInfo::exists(real) && std::ranges::any_of(*mod.assets, isIt, &content::Assets::value_type::first));
}

/// Such as /dev/stdout, which must not be replaced by a file.
Result<void> writeDevice(const QString& path, QByteArrayView bytes)
{
    QFile device(path);
    if (device.open(QIODevice::WriteOnly) && device.write(bytes.data(), bytes.size()) == bytes.size() && device.flush())
        device.close();
    return device.error() == QFileDevice::NoError ? Result<void>() : cannotWrite(path, device.errorString());
}

} // namespace

tl::expected<void, SaveFailure> saveChanges(const SourceMod& mod, const Changes& changes)
{
    if (changes.empty())
        return {};
    if (mod.form == SourceMod::Form::Pack)
        return notSaved(Messages::tr("a pack cannot be edited"));
    const Location location(mod);
    NewFolders folders;
    if (const auto made = folders.make(location.root()); !made) {
        return notSaved(Messages::tr("cannot make the folder %1: %2")
                            .arg(location.root(), QString::fromStdString(made.error().message)));
    }
    Journal journal(location);
    if (const auto ready = journal.lock().and_then([&] { return journal.finish(); }); !ready)
        return tl::unexpected(SaveFailure{ready.error().message, unfinishedSave(location).changedSince});
    const auto writes = writesFor(location, changes);
    if (!writes)
        return tl::unexpected(writes.error());
    if (const auto saved = journal.save(*writes); !saved)
        return tl::unexpected(SaveFailure{saved.error().message});
    return {};
}

Result<void> saveMod(const SourceMod& before, const SourceMod& after, const Bytes& arrangement)
{
    Changes changes = editsOf(after, filesOf(before));
    if (arrangement && !sameBytes(arrangement, before.arrangement))
        changes.push_back({arrangementName(before), before.arrangement, arrangement});
    return plainResult(saveChanges(before, changes));
}

SourceMod movedTo(SourceMod mod, const QString& path)
{
    const QString clean = QDir::cleanPath(path);
    if (mod.form != SourceMod::Form::OneFile || mod.files.size() != 1 || !isYamlName(clean)) {
        mod.form = SourceMod::Form::Folder;
        mod.folder = clean.toStdString();
        return mod;
    }
    const QFileInfo info(clean);
    mod.folder = clean.contains(u'/') ? info.path().toStdString() : std::string();
    if (mod.files.front()->name != info.fileName().toStdString()) {
        content::SourceFile renamed = *mod.files.front();
        renamed.name = info.fileName().toStdString();
        mod.files = {std::make_shared<const content::SourceFile>(std::move(renamed))};
    }
    return mod;
}

Changes changesToCreate(const SourceMod& mod)
{
    Changes changes = editsOf(mod, {});
    if (mod.arrangement)
        changes.push_back({arrangementName(mod), nullptr, mod.arrangement});
    return changes;
}

Result<void> saveNewMod(const SourceMod& mod, const QString& path)
{
    const SourceMod moved = movedTo(mod, path);
    const QFileInfo info(path);
    if (info.exists() && (!info.isDir() || moved.form == SourceMod::Form::OneFile))
        return failure(Messages::tr("%1 exists already; choose another name").arg(path));
    if (info.isDir()) {
        if (const auto listing = Location(moved).list(limits::entries); !listing.files.isEmpty() || !listing.complete)
            return failure(Messages::tr("%1 holds YAML files already; choose a new or empty folder").arg(path));
    }
    return plainResult(saveChanges(moved, changesToCreate(moved)));
}

QStringList changedSinceInterruption(const SourceMod& mod)
{
    return unfinishedSave(Location(mod)).changedSince;
}

Result<void> finishInterruptedSave(const SourceMod& mod, bool overwrite)
{
    const Location location(mod);
    Journal journal(location);
    return journal.lock().and_then(
        [&] { return journal.finish(overwrite ? Journal::OnChanged::Overwrite : Journal::OnChanged::Keep); });
}

Result<void> writeOutputs(std::span<const Output> outputs, std::span<const content::ModPointer> sources)
{
    std::vector<FileToWrite> files;
    std::vector<Output> devices;
    for (const Output& output : outputs) {
        const QString real = realPath(output.path);
        for (const content::ModPointer& mod : sources) {
            if (isOrWouldBeSource(real, *mod)) {
                return failure(Messages::tr("%1 is a source file of the mod %2; choose another name")
                                   .arg(output.path, pathOf(*mod)));
            }
        }
        if (const QFileInfo info(output.path); info.exists() && !info.isFile() && !info.isDir())
            devices.push_back(output);
        else if (real.isEmpty())
            return cannotWrite(output.path, Messages::tr("its symbolic links lead in a circle"));
        else
            files.push_back({real, output.bytes});
    }
    Result<void> written;
    for (const Output& device : devices)
        written = written.and_then([&] { return writeDevice(device.path, device.bytes); });
    return written.and_then([&] { return writeFiles(files); });
}

Result<void> writeOutput(const QString& path, std::string_view bytes, std::span<const content::ModPointer> sources)
{
    const Output output{path, bytes};
    return writeOutputs({&output, 1}, sources);
}

} // namespace espalier::storage
