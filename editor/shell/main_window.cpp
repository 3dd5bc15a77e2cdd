#include "editor/shell/main_window.h"

#include "editor/document/session/session.h"
#include "editor/shell/commands/tool_bar.h"
#include "editor/shell/commands/typing.h"
#include "editor/shell/style/themed_icon.h"
#include "editor/shell/welcome/known_mods.h"
#include "editor/shell/welcome/welcome_page.h"
#include "editor/shell/workbench.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QUndoStack>
#include <QUrl>
#include <QVBoxLayout>

namespace espalier::editor {
namespace {

constexpr QLatin1String geometryKey("window/geometry");

/// Accepts a drag of one thing that can be opened, and gives its path; else empty.
QString acceptMod(QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    QString path = urls.size() == 1 ? urls.first().toLocalFile() : QString();
    if (path.isEmpty() || !OpenCommands::canOpen(path))
        return {};
    // To accept a move would let the file manager delete the mod.
    event.setDropAction(Qt::CopyAction);
    event.accept();
    return path;
}

} // namespace

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent), m_opening(m_feedback, [this](const std::function<void()>& then) { leaveMod(then); }),
      m_menus(*this, m_opening), m_column(new QVBoxLayout)
{
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addWidget(m_feedback.bannerArea());
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(m_column);

    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    statusBar()->setSizeGripEnabled(false);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1500, 940).boundedTo(screen()->availableSize() * 0.94));

    connect(&m_opening, &OpenCommands::opened, this, &MainWindow::receive);
    connect(&m_opening, &OpenCommands::abandoned, this, [this] {
        if (!m_session)
            showWelcome();
    });
    connect(&m_menus, &Menus::closeModRequested, this, [this] { leaveMod([this] { showWelcome(); }); });
}

MainWindow::~MainWindow()
{
    dropMod();
}

void MainWindow::start(const QString& path)
{
    const auto greet = [this, isExample = path.isEmpty()] {
        if (!m_opening.offerRecovery() && isExample && m_session) {
            m_feedback.tell(
                tr("This is a copy of an example, so change what you like. File > New Mod starts your own."));
        }
    };
    connect(this, &MainWindow::sessionChanged, this, greet, Qt::SingleShotConnection);
    if (path.isEmpty())
        m_opening.openBundled(QStringLiteral("tidewater"));
    else
        m_opening.open(path);
}

bool MainWindow::isIdle() const
{
    return !m_opening.isBusy() && (!m_session || (m_session->isIdle() && !m_workbench->exporting().isBusy()));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    finishTyping();
    if (m_session && (m_session->isModified() || m_session->isSaving() || m_workbench->exporting().isRepeating())) {
        event->ignore();
        leaveMod([this] {
            dropMod();
            close();
        });
        return;
    }
    QSettings().setValue(geometryKey, saveGeometry());
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_session)
        m_session->checkDisk();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    acceptMod(*event);
}

void MainWindow::dropEvent(QDropEvent* event)
{
    if (const QString path = acceptMod(*event); !path.isEmpty())
        m_opening.open(path);
}

void MainWindow::leaveMod(const std::function<void()>& then)
{
    if (!m_session)
        return then();
    m_workbench->saving().confirmLeaving([this, then] {
        m_editedSinceAsked = false;
        // Queued, because the widget or command that asked may be about to be destroyed.
        QMetaObject::invokeMethod(this, [this, then] { leaveOnceExported(then); }, Qt::QueuedConnection);
    });
}

/// An export that follows every save follows the last one too.
void MainWindow::leaveOnceExported(const std::function<void()>& then)
{
    if (!m_workbench || !m_workbench->exporting().isRepeating())
        return then();
    const auto resume = [this, then] { m_editedSinceAsked ? leaveMod(then) : leaveOnceExported(then); };
    connect(&m_workbench->exporting(), &ExportCommands::jobEnded, this, resume,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void MainWindow::receive(const Opened& mod)
{
    // The open mod stays editable while a large one is read.
    finishTyping();
    if (m_session && m_editedSinceAsked)
        leaveMod([this, mod] { showMod(mod); });
    else
        showMod(mod);
}

void MainWindow::showMod(const Opened& mod)
{
    dropMod();
    m_session = std::make_unique<Session>(mod);
    m_opening.setDocument(&m_session->document());
    m_workbench = std::make_unique<Workbench>(*m_session, m_feedback, *this);
    m_toolBar = std::make_unique<MainToolBar>(m_opening, m_workbench->commands());
    m_menus.fill(&m_workbench->commands());
    addToolBar(m_toolBar.get());
    m_toolBar->show();
    showPage(*m_workbench);

    connect(&m_session->document(), &Document::contentChanged, this, [this] {
        m_editedSinceAsked = true;
        followTitle();
    });
    connect(m_session.get(), &Session::modifiedChanged, this, &MainWindow::followTitle);
    connect(m_session.get(), &Session::pathChanged, this, &MainWindow::followPath);
    connect(m_session.get(), &Session::saved, this, &MainWindow::followPath);
    followPath();
    Q_EMIT sessionChanged();
}

void MainWindow::showWelcome()
{
    dropMod();
    m_welcome = std::make_unique<WelcomePage>(m_opening);
    showPage(*m_welcome);
    followTitle();
    Q_EMIT sessionChanged();
}

void MainWindow::showPage(QWidget& page)
{
    m_column->addWidget(&page, 1);
    page.show();
    page.setFocus();
}

void MainWindow::dropMod()
{
    // Closing a floating panel commits what is typed in it. Views that are already destroyed must not be told.
    if (m_session) {
        Document& document = m_session->document();
        for (QObject* source : QObjectList{&document, &document.undoStack(), &document.selection()})
            source->blockSignals(true);
    }
    m_welcome.reset();
    m_menus.fill(nullptr);
    m_toolBar.reset();
    m_workbench.reset();
    m_session.reset();
}

void MainWindow::followTitle()
{
    if (!m_session) {
        setWindowModified(false);
        setWindowTitle(tr("Welcome"));
        return;
    }
    // Qt takes [*] in a title for the modified mark, unless it is doubled.
    const QString name = m_session->title().simplified().left(80).replace("[*]", "[*][*]");
    setWindowTitle(m_session->path().isEmpty() ? tr("%1 (not saved yet)[*]").arg(name) : tr("%1 [*]").arg(name));
    setWindowModified(m_session->isModified());
}

void MainWindow::followPath()
{
    if (!m_session->path().isEmpty())
        rememberRecentMod(m_session->title(), m_session->path());
    followTitle();
}

} // namespace espalier::editor
