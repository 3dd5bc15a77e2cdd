#include "editor/document/session/session.h"

#include "editor/document/session/baseline.h"
#include "editor/document/session/disk_jobs.h"
#include "editor/document/session/icon_finder.h"
#include "editor/document/session/recovery_keeper.h"
#include "editor/document/session/replaced_values.h"
#include "editor/document/session/sync_state.h"
#include "editor/storage/location.h"
#include "model/edit/patches/patch_review.h"

#include <QFileInfo>
#include <QUndoStack>

#include <algorithm>
#include <utility>

namespace espalier::editor {

/// Runs the jobs that the SyncState calls for, hands their results to the other parts, and emits the signals.
class Session::Private {
public:
    Private(Session& owner, const Opened& opened);

    const content::SourceMod& edited() const { return document.snapshot().edited(); }
    edit::Snapshot complete(edit::Snapshot snapshot);

    /// Starts the job that is due, if any.
    void advance();
    void requestScan(const QSet<QString>& modPaths);
    void start(const SyncState::Scan& scan);
    void start(const SyncState::Write& write);
    void start(const SyncState::FinishInterruptedSave& job);
    void finishScan(ScanResult scan);
    void compareWith(content::SourceMod disk);
    void failWrite(const storage::SaveFailure& failure);
    void finishWrite(const WriteRequest& request, const Written& written, int layoutVersion);
    void takeWrittenRecords(const edit::Snapshot& saved, const QString& newPath);
    void moveTo(const QString& newPath);

    void resolveClash(Keep keep);
    void recover(const storage::UnsavedWork& work);
    void keepUnsavedWork();

    void announceChanges();
    void announceSaving();
    void announceClash(bool saveWasRefused = false);

    Session& session;
    Document document;
    QString path;
    Baseline baseline{document};
    SyncState state;
    IconFinder icons{edited()};
    OtherMods otherMods;
    ReplacedValues replacedValues;
    storage::Watcher watcher;
    RecoveryKeeper keeper;

    /// What the signals last said.
    struct {
        bool modified = false;
        bool saving = false;
        QStringList clashingFiles;
        std::vector<ModChoice> mods;
    } announced;

    Worker diskWorker;
};

Session::Private::Private(Session& owner, const Opened& opened)
    : session(owner), document(opened.snapshot), path(opened.path), otherMods(opened.snapshot, opened.searchFolders),
      keeper(opened.recovery)
{
    announced.mods = otherMods.choices(opened.snapshot);
    state.request(SyncState::Scan{{path}});

    document.setCompletion(std::bind_front(&Private::complete, this));
    connect(&document, &Document::contentChanged, &session, [this] {
        announceChanges();
        // An edit or an undo may widen a clash, or end it.
        if (state.clash() && state.clash()->disk)
            requestScan({path});
    });
    connect(&document, &Document::drawnChanged, &session, [this] { advance(); });
    connect(&document, &Document::searchingChanged, &session, [this] { advance(); });
    connect(&watcher, &storage::Watcher::changed, &session, [this](const QSet<QString>& mods) { requestScan(mods); });

    connect(&keeper, &RecoveryKeeper::due, &session, [this] { keepUnsavedWork(); });
    connect(&keeper, &RecoveryKeeper::failed, &session, [this](const QString& reason) {
        Q_EMIT session.warning(tr("Unsaved edits would be lost in a crash: %1").arg(reason));
    });
    connect(&keeper, &RecoveryKeeper::recoveredSetAside, &session, [this] {
        Q_EMIT session.notice(tr("The recovered edits are kept. File > Recover Unsaved Work can discard them."));
    });
}

edit::Snapshot Session::Private::complete(edit::Snapshot snapshot)
{
    content::SourceMod mod = snapshot.edited();
    // Undo brings back the name that a one-file mod had before Save As.
    if (mod.form == content::SourceMod::Form::OneFile && storage::pathOf(mod) != path)
        mod = storage::movedTo(std::move(mod), path);
    baseline.addIcons(icons.complete(mod, baseline.files()));
    if (mod.files != snapshot.edited().files || mod.assets != snapshot.edited().assets)
        snapshot = snapshot.withEdited(mod);

    if (otherMods.follow(mod))
        state.request(SyncState::Scan());
    if (std::ranges::equal(snapshot.mods().subspan(1), otherMods.loaded()))
        return snapshot;
    std::vector<content::ModPointer> mods = otherMods.loaded();
    mods.insert(mods.begin(), snapshot.mods().front());
    return {std::move(mods), 0};
}

void Session::Private::advance()
{
    if (state.isRunning())
        return;
    baseline.reopenUndoneClash();
    using enum SyncState::Picture;
    if (const auto job = state.startJob(document.isDrawn() ? Current : document.drawn().content ? Outdated : Missing))
        std::visit([this](const auto& due) { start(due); }, *job);
}

void Session::Private::requestScan(const QSet<QString>& modPaths)
{
    state.request(SyncState::Scan{modPaths});
    advance();
}

void Session::Private::start(const SyncState::Scan& scan)
{
    diskWorker.run(
        std::bind_front(scanDisk, ScanRequest{document.snapshot().mods().front(), path, scan.modPaths, otherMods}),
        [this](ScanResult result) { finishScan(std::move(result)); });
}

void Session::Private::start(const SyncState::Write& write)
{
    WriteRequest request{document.snapshot(),    !path.isEmpty(),
                         write.newPath,          baseline.edits(),
                         baseline.arrangement(), storage::bytesOf(baseline.files(), check::baselineName(edited()))};
    if (baseline.hasUnsavedPicture())
        request.picture = document.drawn().picture;
    document.provisionalIds().clear();
    diskWorker.run([request](const std::stop_token&) { return writeToDisk(request); },
                   [this, request, layoutVersion = document.layoutVersion(),
                    holdsRecovered = keeper.holdsRecovered()](const WriteResult& written) {
                       if (!written)
                           return failWrite(written.error());
                       if (holdsRecovered)
                           keeper.noteRecoveredSaved();
                       finishWrite(request, *written, layoutVersion);
                   });
}

void Session::Private::start(const SyncState::FinishInterruptedSave& job)
{
    diskWorker.run([job](const std::stop_token&) { return storage::finishInterruptedSave(*job.mod, job.overwrite); },
                   [this](const Result<void>& finished) {
                       state.finishJob();
                       requestScan({path});
                       if (!finished)
                           Q_EMIT session.warning(QString::fromStdString(finished.error().message));
                   });
}

void Session::Private::finishScan(ScanResult scan)
{
    const storage::Files before = baseline.files();
    watcher.watch(std::move(scan.watched));
    icons.lookAgain();
    QStringList notices;
    bool othersChanged = false;
    if (scan.request.otherMods.version() == otherMods.version()) {
        otherMods = std::move(scan.request.otherMods);
        notices = otherMods.takeFailures();
        othersChanged = !std::ranges::equal(document.snapshot().mods().subspan(1), otherMods.loaded());
        if (othersChanged)
            replacedValues.remember(document.snapshot());
        document.setOtherMods(otherMods.loaded());
    } else {
        state.request(SyncState::Scan{scan.request.modPaths});
    }

    if (!scan.interrupted.isEmpty()) {
        state.setClash(Clash{scan.interrupted});
    } else if (scan.disk) {
        compareWith(std::move(*scan.disk));
    } else if (scan.isGone && !baseline.files().empty()) {
        baseline.noteGone();
        state.setClash({});
        notices.append(tr("%1 is gone from the disk. Save to write it again.").arg(path));
    }
    if (const auto noted = othersChanged ? replacedValues.withChangesNoted(document.snapshot()) : std::nullopt)
        document.reload(*noted, Document::Layout::Follow);
    announceChanges();

    const bool saveWasRefused = state.hasRefusal() && scan.request.coversEditedMod();
    const std::optional<QString> failure =
        saveWasRefused ? state.reviewRefusal(!storage::changesBetween(before, baseline.files()).empty()) : std::nullopt;
    state.finishJob();
    announceSaving();
    advance();
    if (failure)
        Q_EMIT session.saveFailed(*failure);
    for (const QString& text : std::as_const(notices))
        Q_EMIT session.notice(text);
    announceClash(saveWasRefused);
}

void Session::Private::compareWith(content::SourceMod disk)
{
    const Reconciled reconciled = reconcile(document.snapshot(), baseline.files(), disk);
    if (!reconciled.overlapping.isEmpty())
        return state.setClash(Clash{reconciled.overlapping, std::move(disk)});
    state.setClash({});
    if (baseline.reload(disk, reconciled.kept)) {
        Q_EMIT session.notice(reconciled.merged ? tr("Merged what changed on disk with your edits.")
                                                : tr("Reloaded what changed on disk."));
    }
}

void Session::Private::failWrite(const storage::SaveFailure& failure)
{
    const QString reason = QString::fromStdString(failure.message);
    const bool isRefusal = !failure.changedOutside.isEmpty();
    if (isRefusal)
        state.refuseSave(reason, path);
    state.finishJob();
    announceSaving();
    advance();
    if (!isRefusal)
        Q_EMIT session.saveFailed(reason);
}

void Session::Private::finishWrite(const WriteRequest& request, const Written& written, int layoutVersion)
{
    const bool isNewPlace = !request.newPath.isEmpty();
    baseline.noteWritten(written.changes, layoutVersion, isNewPlace);
    if (request.picture)
        document.setStoredPicture(*request.picture);
    takeWrittenRecords(request.snapshot, request.newPath);
    if (isNewPlace)
        moveTo(request.newPath);
    announceChanges();
    if (!announced.modified)
        document.undoStack().setClean();
    state.finishJob();
    announceClash();
    announceSaving();
    advance();
    Q_EMIT session.saved(written.notes);
}

/// A save records what new patches replace. That is no edit, so Undo must not take it back.
void Session::Private::takeWrittenRecords(const edit::Snapshot& saved, const QString& newPath)
{
    replacedValues = {};
    const std::string name = check::baselineName(newPath.isEmpty() ? edited() : storage::movedTo(edited(), newPath));
    const storage::Bytes records =
        check::mergeBaselines(saved.edited().baseline, edited().baseline, storage::bytesOf(baseline.files(), name));
    if (!storage::sameBytes(records, edited().baseline))
        document.reload(edit::withBaseline(document.snapshot(), records), Document::Layout::Follow);
}

void Session::Private::moveTo(const QString& newPath)
{
    content::SourceMod mod = storage::movedTo(edited(), newPath);
    mod.problems.clear();
    path = storage::pathOf(mod);
    otherMods.moveTo(mod);
    state.setClash({});
    state.request(SyncState::Scan{{path}});
    document.restate(document.snapshot().withEdited(std::move(mod)));
    Q_EMIT session.pathChanged();
}

void Session::Private::resolveClash(Keep keep)
{
    if (!state.clash())
        return;
    const Clash answered = *state.clash();
    state.setClash({});
    if (answered.disk) {
        const Reconciled reconciled = reconcile(document.snapshot(), baseline.files(), *answered.disk);
        const auto wasAsked = [&](const QString& file) { return answered.files.contains(file); };
        // If an edit has drawn another file into the clash since the question, the user is asked again.
        if (!std::ranges::all_of(reconciled.overlapping, wasAsked))
            state.setClash(Clash{reconciled.overlapping, answered.disk});
        else if (keep == Keep::Mine)
            baseline.keepMine(*answered.disk, reconciled);
        else
            baseline.loadTheirs(*answered.disk, reconciled, [this] { requestScan({path}); });
        announceChanges();
    } else {
        state.request(SyncState::FinishInterruptedSave{document.snapshot().mods().front(), keep == Keep::Mine});
    }
    advance();
    announceClash();
}

void Session::Private::recover(const storage::UnsavedWork& work)
{
    if (path.isEmpty())
        baseline.noteGone();
    else
        baseline.recover(work.changes, std::bind_front(&RecoveryKeeper::setRecoveryUndone, &keeper));
    announceChanges();
    const QString text = path.isEmpty() && !work.modPath.isEmpty()
                             ? tr("These are only the files that you had edited, without the rest of the mod.")
                             : tr("Recovered the edits that were not saved last time.");
    // Later, because nobody has connected to the session yet.
    QTimer::singleShot(0, &session, [this, text] { Q_EMIT session.notice(text); });
}

void Session::Private::keepUnsavedWork()
{
    // A picture that is still being laid out goes into the next copy.
    if (!document.isDrawn())
        keeper.schedule();
    const DrawnContent& drawn = document.drawn();
    std::optional<picture::Picture> picture;
    if (drawn.content == document.snapshot().sharedContent() && !drawn.picture.isProvisional() &&
        baseline.hasUnsavedPicture())
        picture = drawn.picture;
    // The copy of a mod that was never saved holds all of it.
    const storage::UnsavedWork edits{session.title(), path, otherMods.searchFolders(),
                                     path.isEmpty() ? storage::editsOf(edited(), {}) : baseline.edits()};
    keeper.keep([edits, picture, snapshot = document.snapshot(), stored = baseline.arrangement()] {
        storage::UnsavedWork work = edits;
        const storage::Bytes unchanged = work.modPath.isEmpty() ? stored : nullptr;
        if (const storage::Bytes arrangement = picture ? arrangementOf(*picture, snapshot) : unchanged)
            work.changes.push_back(
                {storage::arrangementName(snapshot.edited()), storage::orEmpty(stored), arrangement});
        return work;
    });
}

void Session::Private::announceChanges()
{
    const bool modified = baseline.isModified();
    const bool wasModified = std::exchange(announced.modified, modified);
    if (modified)
        keeper.schedule();
    else if (wasModified)
        keeper.forget();
    if (modified != wasModified)
        Q_EMIT session.modifiedChanged(modified);
    if (auto mods = otherMods.choices(document.snapshot()); mods != announced.mods) {
        announced.mods = std::move(mods);
        Q_EMIT session.modsChanged();
    }
}

void Session::Private::announceSaving()
{
    const bool saving = state.saveState() != SyncState::SaveState::None;
    if (std::exchange(announced.saving, saving) != saving)
        Q_EMIT session.savingChanged(saving);
}

void Session::Private::announceClash(bool saveWasRefused)
{
    const QStringList files = session.clashingFiles();
    const bool changed = std::exchange(announced.clashingFiles, files) != files;
    if (changed)
        Q_EMIT session.clashChanged();
    if (state.saveState() == SyncState::SaveState::Blocked && (changed || saveWasRefused))
        Q_EMIT session.saveBlocked();
}

Session::Session(const Opened& opened, QObject* parent)
    : QObject(parent), m_private(std::make_unique<Private>(*this, opened))
{
    if (opened.recovery)
        m_private->recover(opened.recovery->work);
}

Session::~Session() = default;

Document& Session::document()
{
    return m_private->document;
}

QString Session::path() const
{
    return m_private->path;
}

QString Session::title() const
{
    const edit::Snapshot& snapshot = m_private->document.snapshot();
    const QString name = QString::fromStdString(snapshot.content().mods[snapshot.editedMod()].name);
    return name.isEmpty() ? QFileInfo(path()).fileName() : name;
}

bool Session::isModified() const
{
    return m_private->announced.modified;
}

const storage::Files& Session::savedFiles() const
{
    return m_private->baseline.files();
}

void Session::save()
{
    saveAs({});
}

void Session::saveAs(const QString& path)
{
    const bool isHere =
        path.isEmpty() || (!this->path().isEmpty() && storage::realPath(path) == storage::realPath(this->path()));
    m_private->state.request(SyncState::Write{isHere ? QString() : QFileInfo(path).absoluteFilePath()});
    m_private->announceSaving();
    m_private->advance();
    if (m_private->state.saveState() == SyncState::SaveState::Blocked)
        Q_EMIT saveBlocked();
}

bool Session::isSaving() const
{
    return m_private->announced.saving;
}

void Session::cancelSave()
{
    m_private->state.cancelSave();
    m_private->announceSaving();
}

QStringList Session::clashingFiles() const
{
    const std::optional<Clash>& clash = m_private->state.clash();
    return clash ? clash->files : QStringList();
}

void Session::resolveClash(Keep keep)
{
    m_private->resolveClash(keep);
}

void Session::checkDisk()
{
    QSet<QString> all;
    for (const content::ModPointer& mod : document().snapshot().mods())
        all.insert(storage::pathOf(*mod));
    m_private->otherMods.lookAgain();
    m_private->requestScan(all);
}

std::vector<ModChoice> Session::mods() const
{
    return m_private->announced.mods;
}

void Session::setModOn(const QString& path, bool on)
{
    m_private->otherMods.setOn(path, on);
    m_private->requestScan({});
}

bool Session::isIdle() const
{
    return m_private->document.isSettled() && m_private->state.isIdle() && !m_private->keeper.isBusy();
}

} // namespace espalier::editor
