#pragma once

#include <QVariantMap>

namespace espalier::storage {

/// When the files of an export last changed, by path, so that repeating it need not replace someone's work on them.
using ExportStamp = QVariantMap;

/// A folder has the time of the newest JSON file below it.
ExportStamp stampOf(const QStringList& paths);

/// A file or folder that is still there and has changed since; empty if there is none.
QString changedSince(const ExportStamp& stamp);

} // namespace espalier::storage
