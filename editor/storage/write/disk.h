#pragma once

#include "model/content/result.h"

#include <QFileDevice>
#include <QStringList>

/// Changes to files and folders that outlast a power cut. A failure gives the system's reason.
///
/// QSaveFile will not do: it ignores a failed flush or close, and flushes no folder.
namespace espalier::storage {

/// Makes a file where there is none, and flushes its bytes to the device. After a failure there is none again.
Result<void> createFile(const QString& path, QByteArrayView bytes, QFileDevice::Permissions permissions = {});

/// The reason for a path that fails `isAllowedPath`.
QString nameNotAllowed();

/// Makes folders, and in the end removes those of them that have stayed empty.
class NewFolders {
public:
    NewFolders() = default;
    ~NewFolders();
    Q_DISABLE_COPY_MOVE(NewFolders)

    /// With the folders above it, unless it exists. The path is absolute.
    Result<void> make(const QString& path);

private:
    QStringList m_made; ///< the deepest first
};

} // namespace espalier::storage
