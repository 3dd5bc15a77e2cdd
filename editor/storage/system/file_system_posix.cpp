#include "editor/storage/system/file_system.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

namespace espalier::storage {
namespace {

namespace fs = std::filesystem;

/// Some file systems, such as a virtual machine's shared folders, have no way to flush. That is no fault of the disk.
Result<void> resultOfFlush(int status)
{
    if (status == 0 || errno == EINVAL || errno == ENOTSUP)
        return {};
    return fail(std::generic_category().message(errno));
}

Result<void> resultOf(const std::error_code& error)
{
    return error ? fail(error.message()) : Result<void>();
}

} // namespace

QString canonicalPath(const QFileInfo& file)
{
    return file.canonicalFilePath();
}

bool isAllowedPath(const QString& /*path*/)
{
    return true;
}

bool openToRead(QFile& file)
{
    return file.open(QIODevice::ReadOnly);
}

Result<void> flushToDevice(const QFile& file)
{
#ifdef Q_OS_DARWIN
    // On macOS fsync stops at the drive's cache.
    return resultOfFlush(fcntl(file.handle(), F_FULLFSYNC) == 0 ? 0 : fsync(file.handle()));
#else
    return resultOfFlush(fdatasync(file.handle()));
#endif
}

Result<void> flushFolder(const QString& path)
{
    const int descriptor = open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    // A write-only folder cannot be flushed, and one that is gone need not be.
    if (descriptor < 0)
        return errno == EACCES || errno == ENOENT ? Result<void>() : fail(std::generic_category().message(errno));
    Result<void> flushed = resultOfFlush(fsync(descriptor));
    close(descriptor);
    return flushed;
}

Result<void> moveOver(const QString& from, const QString& to)
{
    std::error_code error;
    fs::rename(from.toStdU16String(), to.toStdU16String(), error);
    return resultOf(error);
}

/// A hard link takes no room, and keeps the file's owner and time. But some file systems have none, and in a sticky
/// folder a link to another user's file could not be removed again.
Result<void> duplicateFile(const QString& from, const QString& to)
{
    QFile::remove(to);
    const fs::path source = from.toStdU16String();
    const fs::path copy = to.toStdU16String();
    std::error_code error;
    if ((fs::status(copy.parent_path(), error).permissions() & fs::perms::sticky_bit) == fs::perms::none) {
        fs::create_hard_link(source, copy, error);
        if (!error)
            return {};
    }
    fs::copy_file(source, copy, error);
    return resultOf(error);
}

Result<void> removeFile(const QString& path)
{
    QFile file(path);
    return file.remove() ? Result<void>() : fail(file.errorString().toStdString());
}

Result<bool> makeFolder(const QString& path)
{
    std::error_code error;
    const bool isNew = fs::create_directory(path.toStdU16String(), error);
    return resultOf(error).map([isNew] { return isNew; });
}

} // namespace espalier::storage
