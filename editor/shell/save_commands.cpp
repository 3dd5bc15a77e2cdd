#include "editor/shell/save_commands.h"

#include "editor/document/session.h"
#include "editor/models/plain_text.h"
#include "editor/panels/text_editor.h"
#include "editor/shell/actions.h"
#include "editor/shell/activity.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/feedback.h"
#include "editor/shell/typing.h"

#include <utility>

namespace espalier::editor {

SaveCommands::SaveCommands(Session& session, Feedback& feedback)
    : m_session(session), m_feedback(feedback), m_activity(feedback.makeActivity("saving"))
{
    m_actions = {makeAction(this, "save", tr("&Save"), QKeySequence::Save, [this] { save(); }),
                 makeAction(this, "saveAs", tr("Save &As…"), tr("Ctrl+Shift+S"), [this] { saveAs(); })};

    connect(&session, &Session::savingChanged, this, [this](bool saving) {
        if (saving)
            m_activity->start(tr("Saving…"));
        else
            m_activity->finish();
    });
    // Queued, because what follows a save may destroy the session.
    connect(&session, &Session::saved, this, &SaveCommands::finishSaving, Qt::QueuedConnection);
    connect(&session, &Session::saveFailed, this, &SaveCommands::explainFailure);
    connect(&session, &Session::clashed, this, &SaveCommands::askAboutClash);
    connect(m_activity.get(), &Activity::cancelled, this, &SaveCommands::giveUpSaving);
}

SaveCommands::~SaveCommands() = default;

void SaveCommands::confirmLeaving(const Then& then)
{
    commitTyping();
    if (m_session.isSaving() && m_session.clashingFiles().isEmpty()) {
        m_afterSaving = [this, then] { confirmLeaving(then); };
        return;
    }
    if (!m_session.isModified())
        return then();
    if (m_leavingQuestion && m_leavingQuestion->isVisible())
        return;
    // Edits can be made while a slow save runs, so it asks again.
    const auto saveFirst = [this, then] { save([this, then] { confirmLeaving(then); }); };
    m_leavingQuestion = ask(m_feedback.window(), this,
                            {"unsavedWork",
                             tr("Save your changes to “%1”?").arg(m_session.title()),
                             tr("They will be lost if you do not save them."),
                             {{tr("&Save"), QMessageBox::AcceptRole, saveFirst},
                              {tr("&Discard"), QMessageBox::DestructiveRole, then},
                              {tr("Cancel"), QMessageBox::RejectRole}}});
}

void SaveCommands::showSource(const SourceLocation& location)
{
    const auto show = [this, location] {
        if (const Result<void> shown = openInTextEditor(location); !shown)
            m_feedback.refuse(toQString(shown.error().message));
    };
    if (m_session.path().isEmpty())
        return m_feedback.refuse(tr("This mod has no files yet. Save it first."));
    if (!m_session.isModified())
        return show();
    ask(m_feedback.window(), this,
        {"saveBeforeShowing",
         tr("Save before opening the text editor?"),
         tr("The file on disk does not have your latest changes yet."),
         {{tr("&Save and Open"), QMessageBox::AcceptRole, [this, show] { save(show); }},
          {tr("Cancel"), QMessageBox::RejectRole}}});
}

void SaveCommands::save(const Then& then)
{
    if (m_session.path().isEmpty())
        return saveAs(then);
    commitTyping();
    m_afterSaving = then;
    m_session.save();
}

void SaveCommands::saveAs(const Then& then)
{
    commitTyping();
    const edit::Snapshot& snapshot = m_session.document().snapshot();
    const FileRequest request{.purpose = FileRequest::Purpose::NameFolder,
                              .title = tr("Save the Mod as a New Folder"),
                              .suggestion = toQString(snapshot.content().mods[snapshot.editedMod()].id)};
    chooseFile(m_feedback.window(), this, request, [this, then](const QString& path) {
        m_afterSaving = then;
        m_session.saveAs(path);
    });
}

void SaveCommands::finishSaving()
{
    if (const Then then = std::exchange(m_afterSaving, {}))
        then();
    else
        m_feedback.tell(tr("Saved in %1").arg(QDir::toNativeSeparators(m_session.path())));
}

void SaveCommands::explainFailure(const QString& reason)
{
    const auto elsewhere = [this, then = std::exchange(m_afterSaving, {})] { saveAs(then); };
    ask(m_feedback.window(), this,
        {"saveFailed",
         tr("“%1” could not be saved.").arg(m_session.title()),
         tr("%1\n\nYour changes are still here, and the files are as they were. You can save somewhere else.")
             .arg(reason),
         {{tr("Save &As…"), QMessageBox::AcceptRole, elsewhere}, {tr("Cancel"), QMessageBox::RejectRole}}});
}

void SaveCommands::askAboutClash(const QStringList& files)
{
    constexpr qsizetype mostListed = 12;
    QStringList listed = files.mid(0, mostListed);
    if (files.size() > mostListed)
        listed << tr("and %1 more").arg(files.size() - mostListed);

    // An answer must be to the question about these very files.
    delete m_clashQuestion;
    m_clashQuestion =
        ask(m_feedback.window(), this,
            {"clash",
             tr("Files that you have edited were also changed outside the editor."),
             tr("%1\n\nIf you keep yours, saving will replace the other changes. Loading theirs can be undone.")
                 .arg(listed.join(u'\n')),
             {{tr("Decide Later"), QMessageBox::RejectRole, [this] { giveUpSaving(); }},
              {tr("&Keep Mine"), QMessageBox::AcceptRole, [this] { m_session.resolveClash(Session::Keep::Mine); }},
              {tr("&Load Theirs"), QMessageBox::AcceptRole, [this] { m_session.resolveClash(Session::Keep::Disk); }}}});
}

void SaveCommands::giveUpSaving()
{
    m_afterSaving = {};
    m_session.cancelSave();
}

} // namespace espalier::editor
