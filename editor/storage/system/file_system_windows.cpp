#include "editor/storage/system/file_system.h"
#include "model/base/file_names.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QScopeGuard>
#include <QThread>

#include <io.h>
#include <qt_windows.h>

#include <algorithm>
#include <array>

namespace espalier::storage {
namespace {

constexpr std::chrono::milliseconds patience(2000);
constexpr unsigned long millisecondsBetweenTries = 20;
constexpr QStringView longPrefix = uR"(\\?\)";
constexpr QStringView longNetworkPrefix = uR"(\\?\UNC\)";

/// In the form that may be longer than 260 characters.
std::wstring longPath(const QString& path)
{
    const QString native = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    const bool isOnNetwork = native.startsWith(uR"(\\)");
    return (isOnNetwork ? longNetworkPrefix.toString() + native.mid(2) : longPrefix.toString() + native).toStdWString();
}

tl::unexpected<Failure> failureOf(DWORD error)
{
    return fail(qt_error_string(static_cast<int>(error)).toStdString());
}

/// Replacing a file that is open fails as "access denied".
bool mayBeHeld(DWORD error)
{
    return error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION || error == ERROR_ACCESS_DENIED ||
           error == ERROR_USER_MAPPED_FILE;
}

/// `call` gives whether it worked, and leaves the reason for GetLastError.
template <typename Call>
Result<void> patiently(const Call& call)
{
    const QDeadlineTimer deadline(patience);
    while (!call()) {
        if (const DWORD error = GetLastError(); !mayBeHeld(error) || deadline.hasExpired())
            return failureOf(error);
        QThread::msleep(millisecondsBetweenTries);
    }
    return {};
}

HANDLE openExisting(const QString& path, DWORD access)
{
    return CreateFileW(longPath(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

} // namespace

/// QFileInfo keeps the letter case and the short names that it was given, and follows shortcuts.
QString canonicalPath(const QFileInfo& file)
{
    const HANDLE handle = file.isNativePath() ? openExisting(file.filePath(), 0) : INVALID_HANDLE_VALUE;
    if (handle == INVALID_HANDLE_VALUE)
        return file.canonicalFilePath();
    const QScopeGuard close([handle] { CloseHandle(handle); });
    std::wstring spelt(GetFinalPathNameByHandleW(handle, nullptr, 0, 0), L'\0');
    spelt.resize(GetFinalPathNameByHandleW(handle, spelt.data(), static_cast<DWORD>(spelt.size()), 0));
    // Some virtual drives cannot tell.
    if (spelt.empty())
        return file.canonicalFilePath();
    // This takes off the prefix too.
    return QDir::cleanPath(QDir::fromNativeSeparators(QString::fromStdWString(spelt)));
}

bool isAllowedPath(const QString& path)
{
    QStringList steps = QDir::fromNativeSeparators(path).split(u'/', Qt::SkipEmptyParts);
    if (!steps.isEmpty() && steps.first().size() <= 2 && steps.first().endsWith(u':'))
        steps.removeFirst();
    return std::ranges::all_of(
        steps, [](const QString& step) { return step == u"." || step == u".." || isPortableName(step.toStdString()); });
}

bool openToRead(QFile& file)
{
    const auto isFree = [&] {
        const HANDLE handle = openExisting(file.fileName(), GENERIC_READ);
        // A file that may not be read at all is not worth the wait.
        return handle == INVALID_HANDLE_VALUE ? GetLastError() != ERROR_SHARING_VIOLATION : CloseHandle(handle) != 0;
    };
    return file.open(QIODevice::ReadOnly) || (patiently(isFree) && file.open(QIODevice::ReadOnly));
}

Result<void> flushToDevice(const QFile& file)
{
    // Some file systems, such as a virtual machine's shared folders, have no way to flush.
    if (FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()))))
        return {};
    const DWORD error = GetLastError();
    return error == ERROR_INVALID_FUNCTION || error == ERROR_NOT_SUPPORTED ? Result<void>() : failureOf(error);
}

/// Windows has no such call, so `moveOver` writes through.
Result<void> flushFolder(const QString& /*path*/)
{
    return {};
}

Result<void> moveOver(const QString& from, const QString& to)
{
    return patiently([source = longPath(from), target = longPath(to)] {
        return MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    });
}

/// No hard link, since that could not be removed while someone holds the file.
Result<void> duplicateFile(const QString& from, const QString& to)
{
    static_cast<void>(removeFile(to));
    return patiently(
        [source = longPath(from), copy = longPath(to)] { return CopyFileW(source.c_str(), copy.c_str(), TRUE); });
}

Result<void> removeFile(const QString& path)
{
    return patiently([file = longPath(path)] { return DeleteFileW(file.c_str()); });
}

Result<bool> makeFolder(const QString& path)
{
    if (CreateDirectoryW(longPath(path).c_str(), nullptr))
        return true;
    const DWORD error = GetLastError();
    return error == ERROR_ALREADY_EXISTS && QFileInfo(path).isDir() ? Result<bool>(false) : failureOf(error);
}

} // namespace espalier::storage
