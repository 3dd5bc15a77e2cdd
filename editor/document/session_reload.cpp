#include "editor/document/session_p.h"
#include "editor/storage/save.h"

#include <QFileInfo>

#include <algorithm>

namespace espalier::editor {
namespace {

/// Icons that nothing uses come and go without an undo step. One that changes gets a step all the same, or undoing an
/// earlier edit would bring its old bytes back unseen.
bool deservesStep(const content::SourceMod& before, const content::SourceMod& after)
{
    const storage::Files was = storage::filesOf(before);
    const storage::Files is = storage::filesOf(after);
    const auto isRewritten = [arrangement = storage::arrangementName(after)](const storage::Change& file) {
        return file.before && file.after && file.name != arrangement;
    };
    return std::ranges::any_of(storage::changesBetween(was, is), isRewritten) ||
           !storage::editsOf(after, was).empty() || !storage::editsOf(before, is).empty();
}

} // namespace

struct Session::Private::Scan {
    Neighbours neighbours;
    int neighbourChanges = 0;
    QSet<QString> asked;
    std::optional<content::SourceMod> disk;
    bool gone = false;
    QStringList interrupted;
    storage::Watcher::Paths watched;
};

void Session::Private::requestScan(const QSet<QString>& modPaths)
{
    wantedScan = wantedScan.value_or(QSet<QString>()) + modPaths;
    advance();
}

void Session::Private::startScan()
{
    Scan request{neighbours, neighbourChanges, *std::exchange(wantedScan, std::nullopt)};
    auto work = [request, own = path, current = document.snapshot().mods().front()](const std::stop_token& stop) {
        Scan scan = request;
        content::ModPointer latest = current;
        if (!own.isEmpty() && scan.asked.contains(own)) {
            if (auto disk = storage::readForEditing(own, stop, current.get())) {
                latest = std::make_shared<const content::SourceMod>(*disk);
                scan.interrupted = storage::changedSinceInterruption(*disk);
                scan.disk = std::move(*disk);
            }
            scan.gone = !scan.disk && !QFileInfo::exists(own);
        }
        scan.neighbours.refresh(*current, scan.asked, stop);
        std::vector<content::ModPointer> mods = scan.neighbours.loaded();
        mods.push_back(latest);
        scan.watched = storage::Watcher::pathsOf(mods);
        return scan;
    };
    diskWorker.run(std::move(work), [this](Scan scan) { finishScan(std::move(scan)); });
}

void Session::Private::finishScan(Scan scan)
{
    const storage::Files storedBefore = stored;
    watcher.watch(std::move(scan.watched));
    missingIcons.clear();
    QStringList notices;
    if (scan.neighbourChanges == neighbourChanges) {
        neighbours = std::move(scan.neighbours);
        notices = neighbours.takeFailures();
        document.setOtherMods(neighbours.loaded());
    } else {
        wantedScan = wantedScan.value_or(QSet<QString>()) + scan.asked;
    }

    if (!scan.interrupted.isEmpty()) {
        clash = Clash{scan.interrupted};
    } else if (scan.disk) {
        compareWith(std::move(*scan.disk));
    } else if (scan.gone && !stored.empty()) {
        storedLayoutVersion = storedArrangement() ? -1 : storedLayoutVersion;
        stored.clear();
        clash.reset();
        notices.append(tr("%1 is gone from the disk. Save to write it again.").arg(path));
    }
    noteChange();

    const auto refusal =
        waitingSave && scan.asked.contains(path) ? std::exchange(waitingSave->refusal, {}) : std::nullopt;
    // If the scan found nothing new, another try would be refused as well.
    if (refusal && !clash && storage::changesBetween(storedBefore, stored).empty()) {
        waitingSave.reset();
        endSave(*refusal);
    }
    advance();
    for (const QString& text : std::as_const(notices))
        Q_EMIT session.notice(text);
    announceClash(refusal.has_value());
}

void Session::Private::announceClash(bool saveWasRefused)
{
    const QStringList files = session.clashingFiles();
    const bool changed = std::exchange(announcedClash, files) != files;
    if (changed)
        Q_EMIT session.clashChanged();
    if (clash && waitingSave && waitingSave->newPath.isEmpty() && (changed || saveWasRefused))
        Q_EMIT session.saveBlocked();
}

void Session::Private::compareWith(content::SourceMod disk)
{
    const Reconciled reconciled = reconcile(document.snapshot(), stored, disk);
    if (!reconciled.overlapping.isEmpty()) {
        clash = Clash{reconciled.overlapping, std::move(disk)};
    } else if (reload(disk, reconciled, tr("Reload from disk"))) {
        Q_EMIT session.notice(reconciled.merged ? tr("Merged what changed on disk with your edits. Undo takes it back.")
                                                : tr("Reloaded what changed on disk. Undo takes it back."));
    }
}

bool Session::Private::reload(const content::SourceMod& disk, const Reconciled& reconciled, const QString& title)
{
    clash.reset();
    content::SourceMod merged = storage::withChanges(disk, reconciled.kept);
    const bool rearranged = !storage::sameBytes(disk.arrangement, storedArrangement());
    stored = storage::filesOf(disk);

    if (!rearranged && !deservesStep(edited(), merged)) {
        merged.arrangement = edited().arrangement;
        if (!storage::sameMod(merged, edited()))
            document.restate(document.snapshot().withEdited(std::move(merged)));
        return false;
    }

    // Following would place anew the skills that a syntax error had hidden. With nothing unsaved, the picture is the
    // one that opening the mod gives.
    const edit::Snapshot next = document.snapshot().withEdited(std::move(merged));
    const bool mended = !document.content().whole && next.content().whole;
    const bool reopens = rearranged || mended || (!modified && disk.arrangement);
    // Their arrangement knows nothing of what the kept edits add.
    if (reopens)
        storedLayoutVersion = rearranged && !reconciled.kept.empty() ? -1 : document.nextLayoutVersion();
    document.reload(title, next, reopens ? Document::Layout::FromArrangement : Document::Layout::Follow);
    return true;
}

void Session::Private::resolveClash(Keep keep)
{
    if (!clash)
        return;
    const Clash answered = *std::exchange(clash, std::nullopt);
    if (!answered.disk) {
        diskWorker.run([mod = edited(), keep](
                           const std::stop_token&) { return storage::finishInterruptedSave(mod, keep == Keep::Mine); },
                       [this](const Result<void>& finished) {
                           requestScan({path});
                           if (!finished)
                               Q_EMIT session.warning(QString::fromStdString(finished.error().message));
                       });
        announceClash();
        return;
    }
    Reconciled reconciled = reconcile(document.snapshot(), stored, *answered.disk);
    const auto wasAsked = [&](const QString& file) { return answered.files.contains(file); };
    // The answer does not hold for a file that an edit has drawn into the clash since.
    clash = Clash{reconciled.overlapping, answered.disk};
    if (std::ranges::all_of(reconciled.overlapping, wasAsked)) {
        if (keep == Keep::Disk) {
            reconciled.kept = reconciled.withoutOverlaps();
            document.provisionalIds().clear();
        } else {
            // Their version becomes a step of its own, so that Undo reaches what is overwritten.
            const content::SourceMod theirs = storage::withChanges(*answered.disk, reconciled.withoutOverlaps());
            document.reload(tr("Reload from disk"), document.snapshot().withEdited(theirs), Document::Layout::Follow);
        }
        reload(*answered.disk, reconciled, keep == Keep::Mine ? tr("Keep Mine") : tr("Load Theirs"));
    }
    noteChange();
    advance();
    announceClash();
}

} // namespace espalier::editor
