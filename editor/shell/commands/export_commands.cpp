#include "editor/shell/commands/export_commands.h"

#include "editor/document/own_stack.h"
#include "editor/document/session/session.h"
#include "editor/models/plain_text.h"
#include "editor/shell/commands/actions.h"
#include "editor/shell/commands/typing.h"
#include "editor/shell/dialogs/dialogs.h"
#include "editor/shell/feedback/activity.h"
#include "editor/shell/feedback/banner.h"
#include "editor/shell/feedback/feedback.h"
#include "editor/storage/exchange/exchange.h"
#include "editor/storage/write/save.h"
#include "model/content/text.h"
#include "model/pack/writing/image_memory.h"
#include "qml/shared/icons/icons.h"
#include "qml/shared/tree/poster.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>

#include <utility>

namespace espalier::editor {
namespace {

std::size_t dependencyCountOf(const Document& document)
{
    return document.content().mods[document.snapshot().editedMod()].dependencies.size();
}

} // namespace

ExportCommands::ExportCommands(Session& session, Feedback& feedback, TreeOnShow treeOnShow)
    : m_session(session), m_document(session.document()), m_feedback(feedback), m_treeOnShow(std::move(treeOnShow)),
      m_activity(feedback.makeActivity("exporting")), m_banner(feedback.makeBanner()),
      m_images(std::make_unique<pack::ImageMemory>())
{
    makeActions();
    followPath();
    connect(&session, &Session::pathChanged, this, &ExportCommands::followPath);
    connect(&session, &Session::saved, this, [this] {
        if (m_last && m_last->followsSaves)
            repeat();
    });
    connect(&m_document, &Document::settled, this, &ExportCommands::startWhenSettled);
    connect(m_activity.get(), &Activity::cancelled, this, &ExportCommands::cancel);
}

ExportCommands::~ExportCommands() = default;

void ExportCommands::makeActions()
{
    const std::span<const bridges::Format> formats = bridges::formats();
    m_again = makeAction(this, "export", {}, tr("Ctrl+E"), [this, pack = &formats.front()] {
        commitTyping();
        if (!m_last)
            askForPath({{pack}});
        else if (!refuseErrors(*m_last->job.format))
            repeat();
    });
    m_again->setIconText(tr("Export"));
    m_followSaves = makeAction(this, "exportOnSave", tr("After &Every Save"), {}, [this](bool follows) {
        if (m_last)
            setLast(LastExport{m_last->job, m_last->stamp, follows});
    });
    m_followSaves->setCheckable(true);
    m_actions = {m_again, m_followSaves, nullptr};

    const auto add = [this](const std::string& name, const QString& text, const QKeySequence& keys,
                            const ExportJob& job) {
        m_actions << makeAction(this, name.c_str(), text, keys, [this, job] { askForPath({job}); });
        return m_actions.last();
    };
    m_pack = add("exportPack", tr("&Pack…"), {}, {&formats.front()});
    QAction* alone = add("exportAddOn", tr("&Add-on Alone…"), tr("Ctrl+Shift+E"), {&formats.front(), true});
    m_actions << nullptr;
    for (const bridges::Format& format : formats.subspan(1)) {
        const QString title = plainCaption(toQString(format.title));
        if (format.write)
            add("export_" + std::string(format.name), tr("%1…").arg(title), {}, {&format});
        if (format.writeFolder)
            add("exportFolder_" + std::string(format.name), tr("%1 to a Folder…").arg(title), {},
                {.format = &format, .toFolder = true});
    }
    m_actions << nullptr;
    const QList pictures{add("exportPng", tr("Picture as PN&G…"), {}, {}),
                         add("exportSvg", tr("Picture as S&VG…"), {}, {.asSvg = true})};

    const auto enable = [this, alone, pictures] {
        alone->setEnabled(dependencyCountOf(m_document) > 0);
        for (QAction* picture : pictures)
            picture->setEnabled(!m_document.content().disciplines.empty());
    };
    enable();
    connect(&m_document, &Document::contentChanged, this, enable);
}

/// A mod that is saved for the first time keeps its export. A copy must not write over that of its original.
void ExportCommands::followPath()
{
    const bool isFirstSave = std::exchange(m_modPath, m_session.path()).isEmpty();
    setLast(isFirstSave && m_last ? m_last : lastExportOf(m_modPath));
}

void ExportCommands::setLast(std::optional<LastExport> last)
{
    m_last = std::move(last);
    if (m_last)
        rememberLastExport(m_modPath, *m_last);
    m_again->setText(m_last ? tr("A&gain, to %1").arg(plainCaption(QFileInfo(m_last->job.path).fileName()))
                            : m_pack->text());
    dressAction(*m_again);
    m_pack->setVisible(m_last.has_value());
    m_followSaves->setVisible(m_last.has_value());
    m_followSaves->setChecked(m_last && m_last->followsSaves);
}

void ExportCommands::repeat()
{
    if (!m_last)
        return;
    const Job job{m_last->job, true};
    // While an export is running, the file's time is about to be ours.
    const QString changed = isBusy() ? QString() : storage::changedSince(m_last->stamp);
    if (changed.isEmpty())
        return enqueue(job);
    m_banner->present({"exportChanged",
                       tr("“%1” was not exported again.").arg(QFileInfo(job.path).fileName()),
                       tr("Another program has changed “%1” since the last export.").arg(QFileInfo(changed).fileName()),
                       {{tr("&Replace It"), QMessageBox::DestructiveRole, [this, job] { enqueue(job); }},
                        {tr("&Keep It"), QMessageBox::RejectRole, [this] { m_banner->hide(); }}}});
}

bool ExportCommands::refuseErrors(const bridges::Format& format)
{
    // If other mods are switched on, the errors may be theirs. The export then runs its own check.
    const bool showsOwnStack = m_document.content().mods.size() == dependencyCountOf(m_document) + 1;
    if (!showsOwnStack || !m_document.isSettled() ||
        bridges::errorsFor(format, m_document.content(), m_document.problems()).blocking.empty())
        return false;
    m_feedback.refuse(tr("A mod with errors cannot be exported. They are listed under Problems."));
    Q_EMIT problemsRequested();
    return true;
}

void ExportCommands::askForPath(const Job& job)
{
    commitTyping();
    if (isBusy())
        return m_feedback.refuse(tr("An export is still running."));
    if (job.format && refuseErrors(*job.format))
        return;
    chooseFile(m_feedback.window(), this, requestFor(job), [this, job](const QString& path) {
        Job placed = job;
        placed.path = path;
        enqueue(placed);
    });
}

void ExportCommands::enqueue(const Job& job)
{
    // What is waiting will export the latest state anyway, or was asked for by name.
    if (job.isRepeat && m_waiting)
        return;
    m_banner->hide();
    m_waiting = job;
    m_activity->start(tr("Exporting %1…").arg(QFileInfo(job.path).fileName()));
    startWhenSettled();
}

FileRequest ExportCommands::requestFor(const Job& job) const
{
    const auto request = [](const QString& title, const QString& extension, std::string_view id) -> FileRequest {
        return {FileRequest::Purpose::SaveFile, tr("Export"), tr("%1 (*.%2)").arg(title, extension),
                toQString(id) + u'.' + extension};
    };
    const std::string& mod = m_document.content().mods[m_document.snapshot().editedMod()].id;
    if (job.toFolder)
        return {FileRequest::Purpose::OpenFolder, tr("Export into a Folder, Replacing the Pack There")};
    if (job.format)
        return request(toQString(job.format->title), toQString(job.format->extension), mod);
    const painting::TreeScene* tree = m_treeOnShow();
    return request(tr("Picture"), job.asSvg ? QStringLiteral("svg") : QStringLiteral("png"),
                   tree ? content::localPart(tree->discipline().id) : mod);
}

void ExportCommands::startPicture(const Job& job)
{
    // The worker has a scene of its own, since painting fills a scene's caches.
    std::vector<painting::TreeScene> scenes;
    if (const painting::TreeScene* tree = m_treeOnShow())
        scenes.push_back(*tree);
    std::vector<content::ModPointer> sources;
    for (const content::Mod& mod : m_document.content().mods)
        sources.push_back(mod.files);
    m_worker.run(
        [job, scenes, sources, theme = painting::Theme::of(QApplication::palette())](const std::stop_token& stop) {
            const auto write = [&](const QByteArray& bytes) -> Result<void> {
                if (stop.stop_requested())
                    return fail("the export was cancelled");
                return storage::writeOutput(job.path, std::string_view(bytes.data(), bytes.size()), sources);
            };
            return (job.asSvg ? painting::posterAsSvg(scenes, theme) : painting::posterAsPng(scenes, theme))
                .and_then(write)
                .map([] { return std::vector<std::string>(); });
        },
        [this, job](const Result<std::vector<std::string>>& notes) { report(job, notes, {}); });
}

void ExportCommands::startWhenSettled()
{
    if (!m_waiting || m_worker.isBusy() ||
        ((!m_waiting->format || m_waiting->format->needsPicture) && !m_document.isSettled()))
        return;
    const Job job = *std::exchange(m_waiting, std::nullopt);
    m_isRunningRepeat = job.isRepeat;
    if (!job.format)
        return startPicture(job);
    const auto stamp = std::make_shared<storage::ExportStamp>();
    const pack::Rasteriser rasterise =
        m_images->around([](const auto& icon) { return painting::iconAsPng(*icon, pack::iconSide); });
    m_worker.run(
        [job, stamp, rasterise, shown = shownStack(m_document)](const std::stop_token& stop) {
            const DrawnStack own =
                job.format->needsPicture ? ownStack(shown, stop) : undrawnOwnStack(shown.snapshot, stop);
            const auto mods = job.addOnAlone ? std::vector{own.snapshot.editedMod()} : std::vector<int>();
            return storage::exportToFile({own.snapshot.content(), own.picture, own.problems, mods, rasterise},
                                         *job.format, job.path, stop, stamp.get());
        },
        [this, job, stamp](const Result<std::vector<std::string>>& notes) { report(job, notes, *stamp); });
}

void ExportCommands::report(const Job& job, const Result<std::vector<std::string>>& notes,
                            const storage::ExportStamp& stamp)
{
    const bool cancelled = !m_activity->isRunning();
    if (!m_waiting)
        m_activity->finish();
    // A picture is no part of the loop between the editor and the game.
    if (notes && job.format) {
        const bool followsSaves = m_last && m_last->followsSaves && m_last->job.path == job.path;
        setLast(LastExport{static_cast<const ExportJob&>(job), stamp, followsSaves});
    }
    if (notes || !cancelled)
        tellOutcome(job, notes);
    m_isRunningRepeat = false;
    Q_EMIT jobEnded();
    QMetaObject::invokeMethod(this, &ExportCommands::startWhenSettled, Qt::QueuedConnection);
}

void ExportCommands::tellOutcome(const Job& job, const Result<std::vector<std::string>>& notes)
{
    const QString name = QFileInfo(job.path).fileName();
    const Answer dismiss{tr("D&ismiss"), QMessageBox::RejectRole, [this] { m_banner->hide(); }};
    if (!notes) {
        const QString heading = tr("“%1” could not be exported.").arg(name);
        if (job.isRepeat)
            return m_banner->present({"exportFailed", heading, toQString(notes.error().message), {dismiss}});
        return showFailure(m_feedback.window(), heading, toQString(notes.error().message));
    }
    const bool isKnown = std::exchange(m_toldNotes, *notes) == *notes && job.isRepeat;
    if (notes->empty() || isKnown)
        return m_feedback.tell(tr("Exported %1").arg(QDir::toNativeSeparators(job.path)));
    const auto showNotes = [this, name] {
        m_banner->hide();
        showReport(m_feedback.window(), tr("“%1” was exported, with these notes:").arg(name), m_toldNotes);
    };
    if (!job.isRepeat)
        return showNotes();
    m_banner->present({"exportNotes",
                       {},
                       tr("“%1” was exported, with notes.").arg(name),
                       {{tr("&Show Them"), QMessageBox::AcceptRole, showNotes}, dismiss}});
}

void ExportCommands::cancel()
{
    m_waiting.reset();
    m_worker.requestStop();
    Q_EMIT jobEnded();
}

} // namespace espalier::editor
