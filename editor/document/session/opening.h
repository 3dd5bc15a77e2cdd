#pragma once

#include "editor/storage/changes.h"
#include "editor/storage/write/recovery.h"
#include "model/edit/snapshot.h"

#include <QStringList>

#include <stop_token>

namespace espalier::editor {

/// A mod that has been read, for a Session to take. The functions below make one on any thread, and fail once
/// `stop` is requested.
struct Opened {
    edit::Snapshot snapshot;
    /// Absolute; empty for a mod that has no place on disk yet.
    QString path;
    /// Where its dependencies are looked for, besides among its siblings.
    QStringList searchFolders;
    /// Edits that a crash left unsaved, which the session makes again.
    std::optional<storage::Recovery> recovery;
};

/// Whoever picks `mod.yaml` in a file dialog means the mod, unless that lies among one-file mods.
QString modPathMeantBy(const QString& path);

/// A mod's folder or its `mod.yaml`, a one-file mod, or a pack, whose last mod opens as an unsaved copy.
Result<Opened> openMod(const QString& path, const std::stop_token& stop = {});

/// An unsaved copy of the bundled example `:/examples/<folder>`.
Result<Opened> openExample(const QString& folder, const std::stop_token& stop = {});

/// A new, unsaved mod that depends on the mods at these paths, which may be bundled examples.
Result<Opened> openNewMod(const QString& name, const QStringList& extended = {}, const std::stop_token& stop = {});

/// One of storage::lostWork(). `openMod` finds a saved mod's own, so this is needed for mods that were never saved.
/// It fails for a mod that is gone. Here and below, a failure leaves the work to be recovered later.
Result<Opened> openLostWork(const storage::LostWork& work, const std::stop_token& stop = {});

/// The same for a mod that has moved to `path`. It fails if another mod is there.
Result<Opened> openLostWorkAt(const storage::LostWork& work, const QString& path, const std::stop_token& stop = {});

/// The edited files alone, as an unsaved mod: all that is left of one that was deleted.
Result<Opened> openLostFiles(const storage::LostWork& work, const std::stop_token& stop = {});

} // namespace espalier::editor
