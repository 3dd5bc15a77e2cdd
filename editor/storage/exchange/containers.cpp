#include "editor/storage/exchange/containers.h"

#include "editor/storage/location.h"
#include "editor/storage/write/save.h"
#include "model/content/limits.h"
#include "model/pack/archive.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <set>
#include <utility>

namespace espalier::storage {
namespace {

using bridges::Container;
using bridges::FileSet;
using bridges::Format;

tl::unexpected<Failure> failureAt(const QString& path, const QString& reason)
{
    return failure(path + ": " + reason);
}

tl::unexpected<Failure> unreadable(const QString& path, const QString& reason)
{
    return failure(Messages::tr("cannot read %1: %2").arg(path, reason));
}

tl::unexpected<Failure> fileTooLarge(const QString& path)
{
    return failureAt(path, Messages::tr("the file is larger than %1 MiB").arg(limits::fileBytes >> 20));
}

tl::unexpected<Failure> tooManyFiles(const QString& path)
{
    return failureAt(path, Messages::tr("it holds more than %1 files").arg(limits::entries));
}

bool isNeeded(const QString& name, const Format& format)
{
    return !isHidden(name) && (!format.needsFile || format.needsFile(name.toStdString()));
}

/// The real path of a file in a folder, unless its name or a symbolic link leads out of that.
Result<QString> resolveWithin(const QString& folder, const QString& name)
{
    QString real = realPath(folder + u'/' + name);
    if (content::safePath(name.toStdString()) != name.toStdString() || !isWithin(real, realPath(folder)))
        return failureAt(folder, Messages::tr("the path \"%1\" leaves the folder").arg(name));
    return real;
}

/// The names of the needed files, in order.
Result<std::set<std::string>> listFolder(const QString& folder, const Format& format)
{
    std::set<std::string> names;
    int entries = 0;
    for (QStringList prefixes{QString()}; !prefixes.isEmpty();) {
        const QString prefix = prefixes.takeLast();
        const QDir parent(folder + u'/' + prefix);
        if (prefix.count(u'/') > limits::nesting)
            return failureAt(folder, Messages::tr("its folders are nested more than %1 deep").arg(limits::nesting));
        if (!parent.isReadable())
            return unreadable(parent.path(), Messages::tr("Permission denied"));
        for (QDirIterator children(parent.path(), QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
             children.hasNext();) {
            const QFileInfo child = children.nextFileInfo();
            const QString name = prefix + child.fileName();
            if (++entries > limits::entries)
                return tooManyFiles(folder);
            if (child.isDir() ? isHidden(name) : !isNeeded(name, format))
                continue;
            const Result<QString> real = resolveWithin(folder, name);
            if (!real)
                return tl::unexpected(real.error());
            if (!child.isDir())
                names.insert(name.toStdString());
            else if (!isWithin(realPath(parent.path()), *real)) // not a link back to a folder above
                prefixes.append(name + u'/');
        }
    }
    return names;
}

Result<std::string> readMember(const QString& path)
{
    const FileBytes file = readFile(path);
    if (file.status == FileBytes::Status::TooLarge)
        return fileTooLarge(path);
    if (!file.isRead())
        return unreadable(path, file.error.isEmpty() ? Messages::tr("No such file or directory") : file.error);
    return file.bytes.toStdString();
}

Result<FileSet> readFolder(const QString& folder, const Format& format)
{
    const auto names = listFolder(folder, format);
    if (!names)
        return tl::unexpected(names.error());
    FileSet files;
    std::size_t total = 0;
    for (const std::string& name : *names) {
        Result<std::string> bytes = readMember(QDir(folder).filePath(QString::fromStdString(name)));
        if (!bytes)
            return tl::unexpected(bytes.error());
        total += bytes->size();
        if (total > limits::unpackedBytes)
            return failureAt(folder, Messages::tr("it holds more than %1 MiB").arg(limits::unpackedBytes >> 20));
        files.push_back({name, std::move(*bytes)});
    }
    return files;
}

Result<FileSet> readZip(QFile& zip, const Format& format)
{
    const auto refused = [&](const pack::Refusal& refusal) {
        const QString member = refusal.member.empty() ? QString() : u'/' + QString::fromStdString(refusal.member);
        return failureAt(zip.fileName() + member, QString::fromStdString(refusal.message));
    };
    // Mapped, so that the files that are not needed cost nothing.
    const auto* bytes = reinterpret_cast<const char*>(zip.map(0, zip.size()));
    const auto archive = pack::Archive::open(std::string_view(bytes, bytes ? zip.size() : 0));
    if (!archive)
        return refused(archive.error());
    const std::vector<std::string> names = archive->names();
    if (std::ssize(names) > limits::entries)
        return tooManyFiles(zip.fileName());
    FileSet files;
    for (const std::string& name : std::set<std::string>(names.begin(), names.end())) {
        if (name.ends_with('/') || !isNeeded(QString::fromStdString(name), format))
            continue;
        auto unpacked = archive->read(name);
        if (!unpacked)
            return refused(unpacked.error());
        files.push_back({name, std::move(*unpacked)});
    }
    return files;
}

/// Unlike `readFile`, this reads a pipe too.
Result<FileSet> readLoneFile(QFile& file, const std::string& name)
{
    const QByteArray bytes = file.read(limits::fileBytes + 1);
    if (std::cmp_greater(bytes.size(), limits::fileBytes))
        return fileTooLarge(file.fileName());
    return FileSet{{name, bytes.toStdString()}};
}

Result<void> writeZip(const QString& path, FileSet files, std::span<const content::ModPointer> sources)
{
    pack::Files byName;
    for (bridges::File& file : files)
        byName[file.name] = std::move(file.bytes);
    return pack::zipFiles(byName).and_then([&](const std::string& zip) { return writeOutput(path, zip, sources); });
}

} // namespace

Result<FileSet> readContainer(const QString& path, const Format& format)
{
    constexpr qint64 signatureBytes = 8;
    QFile file(path);
    const bool isOpen = file.open(QIODevice::ReadOnly);
    const bridges::SourceInfo source{.path = path.toStdString(),
                                     .name = QFileInfo(QDir::cleanPath(path)).fileName().toStdString(),
                                     .isFolder = QFileInfo(path).isDir(),
                                     .firstBytes = isOpen ? file.peek(signatureBytes).toStdString() : std::string()};
    if (const auto accepted = format.refuseLookalike ? format.refuseLookalike(source) : Result<void>(); !accepted)
        return tl::unexpected(accepted.error());
    if (source.isFolder && format.container != Container::File)
        return readFolder(path, format);
    if (!isOpen)
        return unreadable(path, file.errorString());
    return format.container == Container::File ? readLoneFile(file, source.name) : readZip(file, format);
}

bridges::NeighbourReader neighbourReaderFor(const QString& path)
{
    return [folder = QFileInfo(path).path()](std::string_view wanted) -> Result<std::optional<std::string>> {
        const QString name = QString::fromUtf8(QByteArrayView(wanted));
        if (!QFileInfo::exists(folder + u'/' + name))
            return std::nullopt;
        return resolveWithin(folder, name).and_then(readMember);
    };
}

bool holdsFile(const QString& folder, bool (*isWanted)(std::string_view name))
{
    QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
    for (int seen = 0; files.hasNext() && seen < limits::entries; ++seen) {
        if (isWanted(files.nextFileInfo().fileName().toStdString()))
            return true;
    }
    return false;
}

Result<void> writeContainer(const QString& path, Container container, FileSet files,
                            std::span<const content::ModPointer> sources)
{
    if (container == Container::Zip)
        return writeZip(path, std::move(files), sources);
    std::vector<Output> outputs;
    for (const bridges::File& file : files) {
        const QString name = QString::fromStdString(file.name);
        Result<QString> target = path;
        if (container == Container::Folder)
            target = resolveWithin(path, name);
        else if (!outputs.empty() && name.contains(u'/'))
            target = resolveWithin(QFileInfo(path).path(), name);
        else if (!outputs.empty())
            target = QFileInfo(path).dir().filePath(name);
        if (!target)
            return tl::unexpected(target.error());
        outputs.push_back({*target, file.bytes});
    }
    return writeOutputs(outputs, sources);
}

} // namespace espalier::storage
