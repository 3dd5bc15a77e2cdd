#pragma once

#include "model/content/result.h"

#include <QFile>
#include <QFileInfo>

/// What storage needs of the system where Qt's calls fall short. A failure gives the system's reason.
///
/// On Windows a virus scanner, a sync client or a text editor may hold a file for a moment, so each call that touches
/// an existing file waits a little for it.
namespace espalier::storage {

/// Of something that exists: absolute, with every link followed, and spelt as on the disk.
QString canonicalPath(const QFileInfo& file);

/// Whether the system would take every step of the path for a file's or a folder's name, and not for a device.
bool isAllowedPath(const QString& path);

bool openToRead(QFile& file);
Result<void> flushToDevice(const QFile& file);
/// Puts on the device which files a folder holds.
Result<void> flushFolder(const QString& path);

/// Unlike QFile::rename, this replaces the target, and in one step.
Result<void> moveOver(const QString& from, const QString& to);
/// Replaces the target, and keeps the source's time.
Result<void> duplicateFile(const QString& from, const QString& to);
Result<void> removeFile(const QString& path);
/// False if it is there already.
Result<bool> makeFolder(const QString& path);

} // namespace espalier::storage
