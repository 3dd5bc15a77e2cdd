#include "editor/shell/commands/last_export.h"

#include "editor/storage/location.h"
#include "model/bridges/formats.h"

#include <QCryptographicHash>
#include <QSettings>

namespace espalier::editor {
namespace {

/// A path itself is no key: its slashes would make groups.
QString lastExportKey(const QString& modPath)
{
    const QByteArray hash = QCryptographicHash::hash(storage::realPath(modPath).toUtf8(), QCryptographicHash::Sha1);
    return "exports/" + QString::fromLatin1(hash.toHex());
}

} // namespace

std::optional<LastExport> lastExportOf(const QString& modPath)
{
    if (modPath.isEmpty())
        return std::nullopt;
    QSettings settings;
    settings.beginGroup(lastExportKey(modPath));
    const bridges::Format* format = bridges::findFormat(settings.value("target").toString().toStdString());
    const QString path = settings.value("path").toString();
    if (!format || !format->write || path.isEmpty())
        return std::nullopt;
    return LastExport{{format, settings.value("alone").toBool(), path},
                      settings.value("stamp").toMap(),
                      settings.value("followsSaves").toBool()};
}

void rememberLastExport(const QString& modPath, const LastExport& last)
{
    if (modPath.isEmpty())
        return;
    QSettings settings;
    settings.beginGroup(lastExportKey(modPath));
    settings.setValue("target", QString::fromUtf8(QByteArrayView(last.job.format->name)));
    settings.setValue("alone", last.job.addOnAlone);
    settings.setValue("path", last.job.path);
    settings.setValue("stamp", last.stamp);
    settings.setValue("followsSaves", last.followsSaves);
}

} // namespace espalier::editor
