#pragma once

#include "editor/document/document.h"
#include "editor/document/session/other_mods.h"
#include "editor/storage/read/watcher.h"
#include "editor/storage/write/save.h"

/// A session's slow work on the disk. It takes and gives plain values, so that it can run on any thread.
namespace espalier::editor {

struct ScanRequest {
    content::ModPointer edited;
    QString path; ///< the edited mod's; empty if it has none yet
    QSet<QString> modPaths;
    OtherMods otherMods;

    bool coversEditedMod() const { return !path.isEmpty() && modPaths.contains(path); }
};

struct ScanResult {
    ScanRequest request; ///< with its other mods brought up to date
    std::optional<content::SourceMod> disk;
    bool isGone = false;
    /// The files that stand in the way of an interrupted save.
    QStringList interrupted;
    storage::Watcher::Paths watched;
};

ScanResult scanDisk(ScanRequest request, const std::stop_token& stop);

struct WriteRequest {
    edit::Snapshot snapshot;
    bool hasPath = false;
    QString newPath; ///< empty unless it is a Save As
    storage::Changes edits;
    storage::Bytes storedArrangement;
    storage::Bytes storedBaseline;
    std::optional<picture::Picture> picture; ///< if its arrangement is to be written
};

struct Written {
    storage::Changes changes;
    /// See Session::saved.
    QStringList notes;
};
using WriteResult = tl::expected<Written, storage::SaveFailure>;

WriteResult writeToDisk(const WriteRequest& request);

storage::Bytes arrangementOf(const picture::Picture& picture, const edit::Snapshot& snapshot);

} // namespace espalier::editor
