#pragma once

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>

class QAction;
class QMessageBox;

namespace espalier::editor {

class Activity;
class Feedback;
class Session;
struct SourceLocation;

/// Saving a session, and every question that it raises: where to, what after a failure, whose changes in a clash,
/// and whether to save before leaving.
class SaveCommands : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    SaveCommands(Session& session, Feedback& feedback);
    ~SaveCommands() override;

    QList<QAction*> actions() const { return m_actions; }

    /// Calls `then` once nothing would be lost unasked, or never if the user thinks better of it.
    void confirmLeaving(const Then& then);
    /// Opens the user's text editor there, once the file holds what the document does.
    void showSource(const SourceLocation& location);

private:
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    void finishSaving();
    void explainFailure(const QString& reason);
    void askAboutClash(const QStringList& files);
    void giveUpSaving();

    Session& m_session;
    Feedback& m_feedback;
    std::unique_ptr<Activity> m_activity;
    QList<QAction*> m_actions;
    Then m_afterSaving;
    QPointer<QMessageBox> m_leavingQuestion;
    QPointer<QMessageBox> m_clashQuestion;
};

} // namespace espalier::editor
