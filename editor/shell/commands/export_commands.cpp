#include "editor/shell/commands/export_commands.h"

#include "editor/document/own_stack.h"
#include "editor/models/plain_text.h"
#include "editor/shell/commands/actions.h"
#include "editor/shell/commands/typing.h"
#include "editor/shell/dialogs/dialogs.h"
#include "editor/shell/feedback/activity.h"
#include "editor/shell/feedback/feedback.h"
#include "editor/storage/exchange/exchange.h"
#include "editor/storage/write/save.h"
#include "model/content/text.h"
#include "qml/shared/icons/icons.h"
#include "qml/shared/tree/poster.h"

#include <QApplication>

#include <utility>

namespace espalier::editor {
namespace {

std::size_t dependencyCountOf(const Document& document)
{
    return document.content().mods[document.snapshot().editedMod()].dependencies.size();
}

} // namespace

ExportCommands::ExportCommands(Document& document, Feedback& feedback, TreeOnShow treeOnShow)
    : m_document(document), m_feedback(feedback), m_treeOnShow(std::move(treeOnShow)),
      m_activity(feedback.makeActivity("exporting"))
{
    const auto add = [this](const std::string& name, const QString& text, const QKeySequence& keys, const Job& job) {
        m_actions << makeAction(this, name.c_str(), text, keys, [this, job] { askForPath(job); });
        return m_actions.last();
    };
    const std::span<const bridges::Format> formats = bridges::formats();
    add("exportPack", tr("&Pack…"), tr("Ctrl+E"), {&formats.front()})->setIconText(tr("Export"));
    QAction* alone = add("exportAddOn", tr("&Add-on Alone…"), tr("Ctrl+Shift+E"), {&formats.front(), true});
    for (const bridges::Format& format : formats.subspan(1)) {
        if (format.write)
            add("export_" + std::string(format.name), tr("%1…").arg(plainCaption(toQString(format.title))), {},
                {&format});
    }
    const QList pictures{add("exportPng", tr("Picture as PN&G…"), {}, {}),
                         add("exportSvg", tr("Picture as S&VG…"), {}, {.asSvg = true})};

    const auto enable = [this, alone, pictures] {
        alone->setEnabled(dependencyCountOf(m_document) > 0);
        for (QAction* picture : pictures)
            picture->setEnabled(!m_document.content().disciplines.empty());
    };
    enable();
    connect(&document, &Document::contentChanged, this, enable);
    connect(&document, &Document::settled, this, &ExportCommands::startWhenSettled);
    connect(m_activity.get(), &Activity::cancelled, this, &ExportCommands::cancel);
}

ExportCommands::~ExportCommands() = default;

void ExportCommands::askForPath(const Job& job)
{
    commitTyping();
    if (isBusy())
        return m_feedback.refuse(tr("An export is still running."));
    // If other mods are switched on, the errors may be theirs. The export then runs its own check.
    const bool showsOwnStack = m_document.content().mods.size() == dependencyCountOf(m_document) + 1;
    if (job.format && showsOwnStack && m_document.isSettled() && content::hasErrors(m_document.problems())) {
        m_feedback.refuse(tr("A mod with errors cannot be exported. They are listed under Problems."));
        Q_EMIT problemsRequested();
        return;
    }
    chooseFile(m_feedback.window(), this, requestFor(job), [this, job](const QString& path) {
        m_waiting = job;
        m_waiting->path = path;
        m_activity->start(tr("Exporting %1…").arg(QFileInfo(path).fileName()));
        startWhenSettled();
    });
}

FileRequest ExportCommands::requestFor(const Job& job) const
{
    const auto request = [](const QString& title, const QString& extension, std::string_view id) -> FileRequest {
        return {FileRequest::Purpose::SaveFile, tr("Export"), tr("%1 (*.%2)").arg(title, extension),
                toQString(id) + u'.' + extension};
    };
    const std::string& mod = m_document.content().mods[m_document.snapshot().editedMod()].id;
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
        [this, job](const Result<std::vector<std::string>>& notes) { report(job, notes); });
}

void ExportCommands::startWhenSettled()
{
    if (!m_waiting || ((!m_waiting->format || m_waiting->format->needsPicture) && !m_document.isSettled()))
        return;
    const Job job = *std::exchange(m_waiting, std::nullopt);
    if (!job.format)
        return startPicture(job);
    m_worker.run(
        [job, shown = shownStack(m_document)](const std::stop_token& stop) {
            const DrawnStack own =
                job.format->needsPicture ? ownStack(shown, stop) : undrawnOwnStack(shown.snapshot, stop);
            const auto mods = job.addOnAlone ? std::vector{own.snapshot.editedMod()} : std::vector<int>();
            const auto rasterise = [](const auto& icon) { return painting::iconAsPng(*icon, pack::iconSide); };
            return storage::exportToFile({own.snapshot.content(), own.picture, own.problems, mods, rasterise},
                                         *job.format, job.path, stop);
        },
        [this, job](const Result<std::vector<std::string>>& notes) { report(job, notes); });
}

void ExportCommands::report(const Job& job, const Result<std::vector<std::string>>& notes)
{
    const bool cancelled = !m_activity->isRunning();
    m_activity->finish();
    const QString path = QDir::toNativeSeparators(job.path);
    const QString name = QFileInfo(job.path).fileName();
    if (notes && notes->empty())
        m_feedback.tell(tr("Exported %1").arg(path));
    else if (notes)
        showReport(m_feedback.window(), tr("“%1” was exported, with these notes:").arg(name), *notes);
    else if (!cancelled)
        showFailure(m_feedback.window(), tr("“%1” could not be exported.").arg(name), toQString(notes.error().message));
}

void ExportCommands::cancel()
{
    m_waiting.reset();
    m_worker.requestStop();
}

} // namespace espalier::editor
