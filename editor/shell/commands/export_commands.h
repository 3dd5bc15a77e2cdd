#pragma once

#include "editor/document/worker.h"
#include "editor/shell/commands/last_export.h"
#include "model/content/result.h"

#include <QObject>

#include <functional>
#include <optional>

class QAction;

namespace espalier::pack {
class ImageMemory;
}

namespace espalier::painting {
class TreeScene;
}

namespace espalier::editor {

class Activity;
class Banner;
class Document;
class Feedback;
class Session;
struct FileRequest;

/// Exports the edited mod as it stands, saved or not, with its dependencies and no other mod, on another thread.
/// A picture is of the tree as it is on show.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    /// Gives null if there is no tree.
    using TreeOnShow = std::function<const painting::TreeScene*()>;

    ExportCommands(Session& session, Feedback& feedback, TreeOnShow treeOnShow);
    ~ExportCommands() override;

    /// In the order of the menu, with a null for each separator. The first repeats the last export, or else
    /// asks for a pack.
    QList<QAction*> actions() const { return m_actions; }
    bool isBusy() const { return m_waiting || m_worker.isBusy(); }
    /// Whether the last export is being repeated, as after a save. `jobEnded` follows.
    bool isRepeating() const { return m_isRunningRepeat || (m_waiting && m_waiting->isRepeat); }

Q_SIGNALS:
    /// The mod has errors, which the Problems panel should show.
    void problemsRequested();
    void jobEnded();

private:
    struct Job : ExportJob {
        bool isRepeat = false; ///< so it shows no dialog
    };

    void makeActions();
    void followPath();
    void setLast(std::optional<LastExport> last);
    void repeat();
    bool refuseErrors(const bridges::Format& format);
    void askForPath(const Job& job);
    void enqueue(const Job& job);
    FileRequest requestFor(const Job& job) const;
    void startWhenSettled();
    void startPicture(const Job& job);
    void report(const Job& job, const Result<std::vector<std::string>>& notes, const storage::ExportStamp& stamp);
    void tellOutcome(const Job& job, const Result<std::vector<std::string>>& notes);
    void cancel();

    Session& m_session;
    Document& m_document;
    Feedback& m_feedback;
    TreeOnShow m_treeOnShow;
    std::unique_ptr<Activity> m_activity;
    std::unique_ptr<Banner> m_banner;
    std::unique_ptr<pack::ImageMemory> m_images;
    QList<QAction*> m_actions;
    QAction* m_again = nullptr;
    QAction* m_followSaves = nullptr;
    QAction* m_pack = nullptr;
    QString m_modPath;
    std::optional<LastExport> m_last;
    std::vector<std::string> m_toldNotes;
    std::optional<Job> m_waiting;
    bool m_isRunningRepeat = false;
    Worker m_worker;
};

} // namespace espalier::editor
