#pragma once

#include "editor/document/worker.h"
#include "model/content/result.h"

#include <QObject>

#include <functional>
#include <optional>

class QAction;

namespace espalier::bridges {
struct Format;
}

namespace espalier::painting {
class TreeScene;
}

namespace espalier::editor {

class Activity;
class Document;
class Feedback;
struct FileRequest;

/// Exports the edited mod as it stands, saved or not, with its dependencies and no other mod, on another thread.
/// A picture is of the tree as it is on show.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    /// Gives null if there is no tree.
    using TreeOnShow = std::function<const painting::TreeScene*()>;

    ExportCommands(Document& document, Feedback& feedback, TreeOnShow treeOnShow);
    ~ExportCommands() override;

    /// The pack comes first, then the add-on alone, then the other targets and the pictures.
    QList<QAction*> actions() const { return m_actions; }
    bool isBusy() const { return m_waiting || m_worker.isBusy(); }

Q_SIGNALS:
    /// The mod has errors, which the Problems panel should show.
    void problemsRequested();

private:
    struct Job {
        const bridges::Format* format = nullptr; ///< null for a picture
        bool addOnAlone = false;
        QString path;
        bool asSvg = false;
    };

    void askForPath(const Job& job);
    FileRequest requestFor(const Job& job) const;
    void startWhenSettled();
    void startPicture(const Job& job);
    void report(const Job& job, const Result<std::vector<std::string>>& notes);
    void cancel();

    Document& m_document;
    Feedback& m_feedback;
    TreeOnShow m_treeOnShow;
    std::unique_ptr<Activity> m_activity;
    QList<QAction*> m_actions;
    std::optional<Job> m_waiting;
    Worker m_worker;
};

} // namespace espalier::editor
