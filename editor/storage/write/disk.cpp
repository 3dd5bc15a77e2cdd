#include "editor/storage/write/disk.h"

#include "editor/storage/file_bytes.h"
#include "editor/storage/system/file_system.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace espalier::storage {
namespace {

Result<void> fillAndClose(QFile& file, QByteArrayView bytes)
{
    if (file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush())
        return failure(file.errorString());
    if (Result<void> flushed = flushToDevice(file); !flushed)
        return flushed;
    // A network drive may tell of a failed write only now.
    file.close();
    return file.error() == QFileDevice::NoError ? Result<void>() : failure(file.errorString());
}

} // namespace

Result<void> createFile(const QString& path, QByteArrayView bytes, QFileDevice::Permissions permissions)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return failure(file.errorString());
    // Qt would add the User bits, which describe this process, to the owner's. Failure is fine: some file systems
    // have no permissions.
    if (permissions)
        file.setPermissions(permissions & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
    file.unsetError();
    Result<void> written = fillAndClose(file, bytes);
    if (!written) {
        // QFile::remove gives up on a file that does not close cleanly.
        file.close();
        QFile::remove(path);
    }
    return written;
}

QString nameNotAllowed()
{
    return Messages::tr(
        R"(Windows allows no name like CON or NUL, with one of <>:"|?*, or ending in a dot or a space)");
}

NewFolders::~NewFolders()
{
    for (const QString& path : std::as_const(m_made))
        QDir().rmdir(path);
}

Result<void> NewFolders::make(const QString& path)
{
    const QFileInfo info(path);
    if (info.isDir())
        return {};
    if (Result<void> above = info.path() == path ? Result<void>() : make(info.path()); !above)
        return above;
    if (!isAllowedPath(path))
        return failure(nameNotAllowed());
    return makeFolder(path).and_then([&](bool isNew) {
        if (isNew)
            m_made.prepend(path);
        return flushFolder(info.path());
    });
}

} // namespace espalier::storage
