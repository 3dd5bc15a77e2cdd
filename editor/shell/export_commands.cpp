#include "editor/shell/export_commands.h"

#include "editor/document/document.h"
#include "editor/exchange/exchange.h"
#include "editor/models/plain_text.h"
#include "editor/shell/actions.h"
#include "editor/shell/activity.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/feedback.h"
#include "editor/shell/typing.h"
#include "qml/painting/icons.h"

#include <utility>

namespace espalier::editor {

ExportCommands::ExportCommands(Document& document, Feedback& feedback)
    : m_document(document), m_feedback(feedback), m_activity(feedback.makeActivity("exporting"))
{
    const auto add = [this](const std::string& name, const QString& text, const QKeySequence& keys, const Job& job) {
        m_actions << makeAction(this, name.c_str(), text, keys, [this, job] { askForPath(job); });
        return m_actions.last();
    };
    const std::span<const bridges::ExportTarget> targets = bridges::exportTargets();
    add("exportPack", tr("&Pack…"), tr("Ctrl+E"), {&targets.front()})->setIconText(tr("Export"));
    QAction* alone = add("exportAddOn", tr("&Add-on Alone…"), tr("Ctrl+Shift+E"), {&targets.front(), true});
    for (const bridges::ExportTarget& target : targets.subspan(1))
        add("export_" + std::string(target.name), tr("%1…").arg(plainCaption(toQString(target.title))), {}, {&target});

    const auto enableAlone = [this, alone] { alone->setEnabled(m_document.snapshot().mods().size() > 1); };
    enableAlone();
    connect(&document, &Document::contentChanged, this, enableAlone);
    connect(&document, &Document::settled, this, &ExportCommands::startWhenSettled);
    connect(m_activity.get(), &Activity::cancelled, this, &ExportCommands::cancel);
}

ExportCommands::~ExportCommands() = default;

void ExportCommands::askForPath(const Job& job)
{
    commitTyping();
    if (isBusy())
        return m_feedback.refuse(tr("An export is still running."));
    if (m_document.isSettled() && content::hasErrors(m_document.problems())) {
        m_feedback.refuse(tr("A mod with errors cannot be exported. They are listed under Problems."));
        Q_EMIT problemsRequested();
        return;
    }
    const QString extension = toQString(job.target->extension);
    const QString id = toQString(m_document.content().mods[m_document.snapshot().editedMod()].id);
    const FileRequest request{FileRequest::Purpose::SaveFile, tr("Export"),
                              tr("%1 (*.%2)").arg(toQString(job.target->title), extension), id + u'.' + extension};
    chooseFile(m_feedback.window(), this, request, [this, job](const QString& path) {
        m_waiting = Job{job.target, job.addOnAlone, path};
        m_activity->start(tr("Exporting %1…").arg(QFileInfo(path).fileName()));
        startWhenSettled();
    });
}

void ExportCommands::startWhenSettled()
{
    if (!m_waiting || !m_document.isSettled())
        return;
    const Job job = *std::exchange(m_waiting, std::nullopt);
    const std::vector<int> mods = job.addOnAlone ? std::vector{m_document.snapshot().editedMod()} : std::vector<int>();
    m_worker.run(
        [job, mods, drawn = m_document.drawn(), problems = m_document.problems()](const std::stop_token& stop) {
            const auto rasterise = [](const auto& icon) { return painting::iconAsPng(*icon, pack::iconSide); };
            return exportToFile({*drawn.content, drawn.picture, problems, mods, rasterise}, *job.target, job.path,
                                stop);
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
