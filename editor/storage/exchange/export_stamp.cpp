#include "editor/storage/exchange/export_stamp.h"

#include <QDateTime>
#include <QDirIterator>
#include <QFileInfo>

#include <algorithm>

namespace espalier::storage {
namespace {

qint64 lastChangeOf(const QString& path)
{
    if (const QFileInfo file(path); !file.isDir())
        return file.lastModified().toMSecsSinceEpoch();
    qint64 latest = 0;
    for (QDirIterator files(path, {"*.json"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        latest = std::max(latest, files.nextFileInfo().lastModified().toMSecsSinceEpoch());
    return latest;
}

} // namespace

ExportStamp stampOf(const QStringList& paths)
{
    ExportStamp stamp;
    for (const QString& path : paths)
        stamp.insert(path, lastChangeOf(path));
    return stamp;
}

QString changedSince(const ExportStamp& stamp)
{
    for (const auto& [path, time] : stamp.asKeyValueRange()) {
        if (QFileInfo::exists(path) && lastChangeOf(path) != time.toLongLong())
            return path;
    }
    return {};
}

} // namespace espalier::storage
