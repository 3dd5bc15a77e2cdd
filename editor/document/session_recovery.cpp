#include "editor/document/session_p.h"

namespace espalier::editor {

void Session::Private::recover(const storage::UnsavedWork& work)
{
    if (path.isEmpty()) {
        stored.clear();
    } else {
        // With the versions that the edits started from, the first scan sees what has changed on disk since.
        const std::string arrangement = storage::arrangementName(edited());
        storage::Changes startingPoints;
        for (const storage::Change& change : work.changes) {
            if (change.name != arrangement)
                startingPoints.push_back({.name = change.name, .after = change.before});
        }
        storage::applyChanges(stored, startingPoints);
        const bool rearranged = startingPoints.size() < work.changes.size();
        document.reload(tr("Recover unsaved edits"),
                        document.snapshot().withEdited(storage::withChanges(edited(), work.changes)),
                        rearranged ? Document::Layout::FromArrangement : Document::Layout::Follow);
    }
    if (path.isEmpty() && edited().arrangement)
        storedLayoutVersion = -1;
    noteChange();
    const QString text = path.isEmpty() && !work.modPath.isEmpty()
                             ? tr("These are only the files that you had edited, without the rest of the mod.")
                             : tr("Recovered the edits that were not saved last time.");
    // Nobody has connected to the session yet.
    QTimer::singleShot(0, &session, [this, text] { Q_EMIT session.notice(text); });
}

void Session::Private::keepUnsavedWork()
{
    // A picture that is still to come is kept in the next round.
    if (!document.isDrawn() || recoveryWorker.isBusy())
        recoveryPause.start();
    if (recoveryWorker.isBusy())
        return;
    const storage::UnsavedWork edits{session.title(), path, neighbours.searchFolders(),
                                     storage::editsOf(edited(), path.isEmpty() ? storage::Files() : stored)};
    const bool withPicture = document.drawn().content == document.snapshot().sharedContent() &&
                             !document.drawn().picture.isProvisional() && hasUnsavedPicture();
    recoveryWorker.run(
        [file = recoveryFile, edits, drawn = withPicture ? document.drawn() : Drawn(), snapshot = document.snapshot(),
         fallback = path.isEmpty() ? storedArrangement() : nullptr](const std::stop_token&) {
            storage::UnsavedWork work = edits;
            if (const auto arrangement = drawn.content ? arrangementOf(drawn, snapshot.editedMod()) : fallback)
                work.changes.push_back({.name = storage::arrangementName(snapshot.edited()), .after = arrangement});
            return storage::keep(*file, work);
        },
        [this](const Result<void>& kept) {
            if (!std::exchange(recoveryFailed, !kept) && !kept) {
                Q_EMIT session.warning(
                    tr("Unsaved edits would be lost in a crash: %1").arg(QString::fromStdString(kept.error().message)));
            }
        });
}

void Session::Private::forgetUnsavedWork()
{
    recoveryPause.stop();
    recoveryWorker.run(
        [file = recoveryFile](const std::stop_token&) {
            file->remove();
            return true;
        },
        [](bool) {});
}

} // namespace espalier::editor
