#pragma once

#include "editor/document/session/opening.h"
#include "editor/document/worker.h"
#include "editor/shell/feedback/recovery_offer.h"

#include <QObject>
#include <QPointer>

class QAction;

namespace espalier::bridges {
struct Format;
}

namespace espalier::editor {

class Activity;
class Document;
class Feedback;
class SheetDialog;

/// Every way to open a mod: new, from disk, an example, an import, or work that a crash left behind. Reading is
/// done on another thread.
class OpenCommands : public QObject {
    Q_OBJECT

public:
    /// Calls its argument once the open mod may be closed; never if the user cancels.
    using Gate = std::function<void(std::function<void()>)>;

    OpenCommands(Feedback& feedback, Gate gate);
    ~OpenCommands() override;

    QAction* newAction() const { return m_new; }
    QAction* openAction() const { return m_open; }
    QAction* openFolderAction() const { return m_openFolder; }
    QAction* recoverAction() const { return m_recover; }
    const QList<QAction*>& importActions() const { return m_imports; }

    /// The mod that a spreadsheet may update.
    void setDocument(Document* document);

    /// A mod or a pack, or a file that can be imported.
    void open(const QString& path);
    static bool canOpen(const QString& path);
    void openBundled(const QString& folder);
    /// Offers the work that a crash left unsaved. False if there is none.
    bool offerRecovery() { return m_recovery.offerAll(); }
    bool isBusy() const;

    /// For file dialogs.
    static QString modFilter();

Q_SIGNALS:
    void opened(const espalier::editor::Opened& mod);
    /// Opening failed, or was cancelled.
    void abandoned();

private:
    struct Loaded {
        Opened mod;
        std::vector<std::string> notes;
    };
    using Loader = std::function<Result<Loaded>(const std::stop_token&)>;
    using Opener = RecoveryOffer::Opener;

    void askForNewMod();
    void import(const bridges::Format& format, const QString& path);
    static Result<Loaded> loadImport(const bridges::Format& format, const QString& path, const std::stop_token& stop);
    void importSheet(const QString& path);
    void takeSheet(const QString& name);
    void openWith(const QString& name, Opener opener);
    void load(const QString& name, Loader loader);
    void receive(const QString& name, const Result<Loaded>& loaded);
    void dropRunningLoad();

    Feedback& m_feedback;
    Gate m_gate;
    std::unique_ptr<Activity> m_activity;
    RecoveryOffer m_recovery;
    QAction* m_new;
    QAction* m_open;
    QAction* m_openFolder;
    QAction* m_recover;
    QList<QAction*> m_imports;
    QPointer<Document> m_document;
    QPointer<SheetDialog> m_sheetDialog;
    int m_wantedLoad = 0;
    Worker m_worker;
};

} // namespace espalier::editor
