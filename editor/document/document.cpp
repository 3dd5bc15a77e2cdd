#include "editor/document/document.h"

#include "editor/document/drafter.h"
#include "editor/storage/changes.h"
#include "model/check/check.h"
#include "model/edit/checkpoint.h"

#include <QTimer>
#include <QUndoStack>

#include <algorithm>
#include <utility>

namespace espalier::editor {

/// One state in the history. It holds no snapshot, whose merged content would cost megabytes a step.
struct Revision {
    Revision(const edit::Snapshot& snapshot, const Revision* previous, int layout)
        : checkpoint(snapshot, previous ? &previous->checkpoint : nullptr), layoutVersion(layout)
    {
        std::ranges::copy_if(snapshot.edited().files, std::back_inserter(textless),
                             [](const content::FilePointer& file) { return file->text.empty(); });
    }

    edit::Checkpoint checkpoint;
    /// Kept alive, since from its text alone a file that could not be read would come back as an empty one.
    std::vector<content::FilePointer> textless;
    std::shared_ptr<Draft> draft = std::make_shared<Draft>();
    int layoutVersion;
};

namespace {

using RevisionPointer = std::shared_ptr<const Revision>;

/// The only undo command: it swaps revisions.
class RevisionStep : public QUndoCommand {
public:
    using Restore = std::function<void(const RevisionPointer&)>;

    RevisionStep(const QString& title, QString mergeKey, RevisionPointer before, RevisionPointer after, Restore restore)
        : QUndoCommand(title), m_mergeKey(std::move(mergeKey)), m_before(std::move(before)), m_after(std::move(after)),
          m_restore(std::move(restore))
    {
    }

    void undo() override { m_restore(m_before); }
    void redo() override { m_restore(m_after); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = *static_cast<const RevisionStep*>(other);
        if (next.m_mergeKey != m_mergeKey)
            return false;
        m_after = next.m_after;
        return true;
    }

private:
    QString m_mergeKey;
    RevisionPointer m_before;
    RevisionPointer m_after;
    Restore m_restore;
};

bool sameOthers(const edit::Snapshot& a, const edit::Snapshot& b)
{
    const auto same = [&](const content::ModPointer& x, const content::ModPointer& y) {
        return x == y || (x.get() == &a.edited() && y.get() == &b.edited());
    };
    return std::ranges::equal(a.mods(), b.mods(), same);
}

} // namespace

class Document::Private {
public:
    Private(Document& owner, edit::Snapshot first)
        : document(owner), snapshot(std::move(first)), revision(std::make_shared<const Revision>(snapshot, nullptr, 0))
    {
    }

    edit::Snapshot completed(edit::Snapshot next) const { return complete ? complete(std::move(next)) : next; }

    Drafter::How howToDraw(const edit::Snapshot& next) const
    {
        return sameOthers(snapshot, next) ? Drafter::How::Follow : Drafter::How::Restack;
    }

    void push(const QString& title, const QString& mergeKey, Drafter::Request request)
    {
        const bool replacesPicture = request.from || request.how == Drafter::How::Open;
        const RevisionPointer before = revision;
        revision = std::make_shared<const Revision>(request.snapshot, before.get(),
                                                    replacesPicture ? ++layoutVersions : before->layoutVersion);
        take(std::move(request));
        undoStack.push(new RevisionStep(title, mergeKey, before, revision, std::bind_front(&Private::restore, this)));
        announce();
    }

    void restore(const RevisionPointer& wanted)
    {
        // QUndoStack::push redoes what has been done already.
        if (wanted == revision)
            return;
        revision = wanted;
        take({completed(wanted->checkpoint.restore(snapshot))});
        announce();
    }

    /// The layout starts first, to run while the views catch up.
    void take(Drafter::Request request)
    {
        replaced = std::exchange(snapshot, request.snapshot);
        request.draft = revision->draft;
        ++changes;
        checkPause.stop();
        checker.requestStop();
        drafter.draw(std::move(request));
    }

    void announce()
    {
        const bool isEmpty = selection.entries().empty() && selection.links().empty();
        const bool reselected = !isEmpty && selection.keepTo(snapshot.content());
        Q_EMIT document.contentChanged();
        if (reselected)
            Q_EMIT selection.changed();
    }

    void check()
    {
        checking = changes;
        checker.run([current = snapshot, freed = std::exchange(replaced, {})](
                        const std::stop_token& stop) { return check::checkAll(current.content(), stop); },
                    [this, started = changes](std::vector<content::Diagnostic> found) {
                        if (started != changes)
                            return;
                        checked = started;
                        if (found != problems) {
                            problems = std::move(found);
                            Q_EMIT document.problemsChanged();
                        }
                        announceIfSettled();
                    });
    }

    void announceIfSettled()
    {
        if (document.isSettled())
            Q_EMIT document.settled();
    }

    Document& document;
    edit::Snapshot snapshot;
    /// Left for the checker to let go of, since freeing a large content would hold up the next frame.
    std::optional<edit::Snapshot> replaced;
    RevisionPointer revision;
    int layoutVersions = 0;
    std::function<edit::Snapshot(edit::Snapshot)> complete;
    QUndoStack undoStack;
    Selection selection;
    std::set<content::Target> provisionalIds;

    std::vector<content::Diagnostic> problems;
    int changes = 0;
    int checking = 0;
    int checked = 0;
    QTimer checkPause;
    Worker checker;
    Drafter drafter;
};

Document::Document(edit::Snapshot snapshot, QObject* parent)
    : QObject(parent), m_private(std::make_unique<Private>(*this, std::move(snapshot)))
{
    Private& self = *m_private;
    // The checks wait for the picture and for a frame after it, so that they never hold either up.
    self.checkPause.setSingleShot(true);
    self.checkPause.setInterval(20);
    connect(&self.checkPause, &QTimer::timeout, this, [&self] { self.check(); });

    connect(&self.drafter, &Drafter::drawnChanged, this, [this, &self] {
        if (self.checking != self.changes && drawn().content == self.snapshot.sharedContent())
            self.checkPause.start();
        Q_EMIT drawnChanged();
        self.announceIfSettled();
    });
    connect(&self.drafter, &Drafter::searchingChanged, this, [this, &self](bool searching) {
        Q_EMIT searchingChanged(searching);
        self.announceIfSettled();
    });
    connect(&self.drafter, &Drafter::tidied, this, [&self](const picture::Picture& picture) {
        self.push(tr("Tidy"), {}, {.snapshot = self.snapshot, .from = picture});
    });
    self.take({.snapshot = self.snapshot, .how = Drafter::How::Open});
}

Document::~Document()
{
    // Its destructor would tell of being cleared, to views that would then ask a document that is half gone.
    m_private->undoStack.blockSignals(true);
}

const edit::Snapshot& Document::snapshot() const
{
    return m_private->snapshot;
}

const Drawn& Document::drawn() const
{
    return m_private->drafter.drawn();
}

const std::vector<content::Diagnostic>& Document::problems() const
{
    return m_private->problems;
}

QUndoStack& Document::undoStack()
{
    return m_private->undoStack;
}

Selection& Document::selection()
{
    return m_private->selection;
}

std::set<content::Target>& Document::provisionalIds()
{
    return m_private->provisionalIds;
}

bool Document::apply(const QString& title, Result<edit::Snapshot> edited, const QString& mergeKey)
{
    if (!edited) {
        Q_EMIT editRefused(QString::fromStdString(edited.error().message));
        return false;
    }
    if (!storage::sameMod(edited->edited(), snapshot().edited())) {
        const edit::Snapshot next = m_private->completed(std::move(*edited));
        m_private->push(title, mergeKey, {.snapshot = next, .how = m_private->howToDraw(next)});
    }
    return true;
}

void Document::setOtherMods(std::vector<content::ModPointer> mods)
{
    const int edited = std::min(snapshot().editedIndex(), static_cast<int>(mods.size()));
    mods.insert(mods.begin() + edited, snapshot().mods()[snapshot().editedIndex()]);
    if (!std::ranges::equal(mods, snapshot().mods()))
        restate(edit::Snapshot(std::move(mods), edited));
}

std::shared_ptr<const std::string> Document::anchor() const
{
    return m_private->revision->draft->anchor;
}

void Document::tidy()
{
    m_private->drafter.tidy();
}

bool Document::isSearching() const
{
    return m_private->drafter.isSearching();
}

void Document::cancelSearch()
{
    m_private->drafter.cancelSearch();
}

bool Document::isSettled() const
{
    return isDrawn() && m_private->checked == m_private->changes;
}

bool Document::isDrawn() const
{
    return !m_private->drafter.isBusy();
}

void Document::setCompletion(std::function<edit::Snapshot(edit::Snapshot)> complete)
{
    m_private->complete = std::move(complete);
}

void Document::reload(const QString& title, edit::Snapshot snapshot, Layout layout)
{
    const edit::Snapshot next = m_private->completed(std::move(snapshot));
    const auto how = layout == Layout::FromArrangement ? Drafter::How::Open : m_private->howToDraw(next);
    m_private->push(title, {}, {.snapshot = next, .how = how});
}

void Document::restate(edit::Snapshot snapshot)
{
    const auto how = m_private->howToDraw(snapshot);
    m_private->take({.snapshot = std::move(snapshot), .how = how});
    m_private->announce();
}

int Document::layoutVersion() const
{
    return m_private->revision->layoutVersion;
}

int Document::nextLayoutVersion() const
{
    return m_private->layoutVersions + 1;
}

bool Document::isRearranged() const
{
    return m_private->drafter.isRearranged();
}

void Document::setStoredPicture(picture::Picture picture)
{
    m_private->drafter.setStoredPicture(std::move(picture));
}

} // namespace espalier::editor
