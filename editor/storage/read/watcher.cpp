#include "editor/storage/read/watcher.h"

#include "editor/storage/location.h"
#include "editor/storage/read/load.h"
#include "model/content/limits.h"

#include <QFileInfo>

namespace espalier::storage {
namespace {

QStringList watchedFor(const content::SourceMod& mod)
{
    // A mod that is deleted and comes back, as in a change of branch, shows only in the folder around it.
    QStringList paths{QFileInfo(pathOf(mod)).absolutePath(), pathOf(mod)};
    if (mod.form == content::SourceMod::Form::Pack)
        return paths;
    const Location location(mod);
    const Location::Listing listing = location.list(limits::entries);
    QStringList names =
        listing.folders + listing.files + QStringList{location.arrangement(), location.baseline(), "icons"};
    for (const auto& [path, asset] : *mod.assets)
        names.append(QString::fromStdString(path));
    for (const QString& name : std::as_const(names))
        paths.append(location.resolve(name));
    return paths;
}

} // namespace

Watcher::Paths Watcher::pathsOf(std::span<const content::ModPointer> mods)
{
    Paths paths;
    for (const content::ModPointer& mod : mods) {
        const QString modPath = pathOf(*mod);
        if (modPath.isEmpty() || modPath.startsWith(u':'))
            continue;
        for (const QString& path : watchedFor(*mod)) {
            if (QFileInfo::exists(path))
                paths.insert(realPath(path), modPath);
        }
    }
    return paths;
}

Watcher::Watcher(QObject* parent) : QObject(parent)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, [this] { Q_EMIT changed(std::exchange(m_changed, {})); });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &Watcher::note);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        // After a save by renaming, the watch would stay with the old file.
        m_watcher.removePath(path);
        note(path);
    });
}

void Watcher::watch(Paths paths)
{
    m_paths = std::move(paths);
    QSet<QString> wanted(m_paths.keyBegin(), m_paths.keyEnd());
    QStringList needless = m_watcher.files() + m_watcher.directories();
    needless.removeIf([&](const QString& path) { return wanted.remove(path); });
    if (!needless.isEmpty())
        m_watcher.removePaths(needless);
    if (wanted.isEmpty())
        return;
    for (const QString& refused : m_watcher.addPaths(wanted.values()))
        wanted.remove(refused);
    for (const QString& path : std::as_const(wanted))
        note(path);
}

void Watcher::note(const QString& path)
{
    for (auto [mod, end] = std::as_const(m_paths).equal_range(path); mod != end; ++mod)
        m_changed.insert(*mod);
    if (!m_pause.isActive())
        m_pause.start();
}

} // namespace espalier::storage
