#pragma once

#include "editor/storage/changes.h"
#include "model/edit/snapshot.h"

#include <QStringList>

namespace espalier::editor {

/// How unsaved edits go together with a mod that has changed on disk.
struct Reconciled {
    /// What brings the edits into the mod on disk. A file in which they overlap is here as it was edited.
    storage::Changes kept;
    QStringList overlapping;
    /// Whether some file holds the changes of both sides.
    bool merged = false;

    storage::Changes withoutOverlaps() const;
};

/// `stored` is what the snapshot's edited mod and `disk` both started from.
Reconciled reconcile(const edit::Snapshot& snapshot, const storage::Files& stored, const content::SourceMod& disk);

} // namespace espalier::editor
