#include "editor/shell/docks.h"

#include "editor/shell/commands/actions.h"

#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QSettings>

#include <algorithm>
#include <utility>

namespace espalier::editor {
namespace {

constexpr QLatin1String docksKey("window/docks");
constexpr int docksVersion = 1;

void focusPane(QWidget& pane)
{
    // Raising the central widget would put it over the docks' splitters.
    if (qobject_cast<QDockWidget*>(&pane))
        pane.raise();
    pane.activateWindow();
    pane.setFocus(Qt::ShortcutFocusReason);
}

} // namespace

Docks::Docks(QMainWindow& window) : QObject(&window), m_window(window)
{
    add("outlineDock", tr("Outline"));
    add("modsDock", tr("Mods"));
    add("inspectorDock", tr("Inspector"));
    add("previewDock", tr("Preview"));
    add("problemsDock", tr("Problems"));
    add("patchesDock", tr("Patches"));
    m_actions << nullptr << makeAction(this, "nextPanel", tr("&Next Panel"), tr("F6"), [this] { moveFocus(1); })
              << makeAction(this, "previousPanel", tr("&Previous Panel"), tr("Shift+F6"), [this] { moveFocus(-1); })
              << makeAction(this, "resetDocks", tr("&Reset Panels"), {}, [this] { arrangeAfresh(); });

    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void Docks::fill(Dock dock, QWidget* content)
{
    at(dock)->setWidget(content);
    at(dock)->setFocusProxy(content);
}

QDockWidget* Docks::addTemporary(const char* name, const QString& title, QWidget* content)
{
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(QLatin1String(name));
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    dock->setWidget(content);
    dock->setFocusProxy(content);
    m_docks.push_back(dock);
    m_usualProblemsHeight = at(Dock::Problems)->height();
    placeBesideProblems(*dock);
    dock->show();
    makeRoomFor(*dock);
    return dock;
}

void Docks::removeTemporary(QDockWidget& dock)
{
    std::erase(m_docks, &dock);
    const bool sharesRoom = m_window.tabifiedDockWidgets(&dock).contains(at(Dock::Problems));
    m_window.removeDockWidget(&dock);
    dock.deleteLater();
    if (sharesRoom)
        m_window.resizeDocks({at(Dock::Problems)}, {m_usualProblemsHeight}, Qt::Vertical);
}

void Docks::placeBesideProblems(QDockWidget& dock)
{
    m_window.addDockWidget(Qt::BottomDockWidgetArea, &dock);
    if (QDockWidget* problems = at(Dock::Problems); !problems->isFloating())
        m_window.tabifyDockWidget(problems, &dock);
}

void Docks::restore()
{
    arrangeAfresh();
    m_window.restoreState(QSettings().value(docksKey).toByteArray(), docksVersion);
    showPatchesIfOffered();
    m_window.layout()->activate();
}

void Docks::remember()
{
    setPreviewRoom(PreviewRoom::Usual);
    QSettings().setValue(docksKey, m_window.saveState(docksVersion));
}

void Docks::makeRoomFor(QDockWidget& dock)
{
    const int height = std::max(at(Dock::Problems)->height(), m_window.height() * 27 / 100);
    m_window.resizeDocks({&dock}, {height}, Qt::Vertical);
}

void Docks::offerPatches(bool isOffered)
{
    // Until the docks are restored, they have no places.
    if (std::exchange(m_offersPatches, isOffered) != isOffered && m_window.isVisible())
        showPatchesIfOffered();
}

void Docks::showPatchesIfOffered()
{
    QDockWidget* patches = at(Dock::Patches);
    patches->toggleViewAction()->setVisible(m_offersPatches);
    // A state that was remembered before there was such a dock gives it no place.
    if (m_window.dockWidgetArea(patches) == Qt::NoDockWidgetArea)
        placeBesideProblems(*patches);
    patches->setVisible(m_offersPatches);
    if (m_window.tabifiedDockWidgets(patches).contains(at(Dock::Problems)))
        at(Dock::Problems)->raise();
}

void Docks::bringUp(Dock dock)
{
    at(dock)->show();
    at(dock)->raise();
}

void Docks::enter(Dock dock)
{
    bringUp(dock);
    focusPane(*at(dock));
}

void Docks::setPreviewRoom(PreviewRoom room)
{
    const PreviewRoom before = std::exchange(m_previewRoom, room);
    if (room == before)
        return;
    if (std::exchange(m_inspectorSteppedAside, false))
        at(Dock::Inspector)->show();
    m_window.layout()->activate();
    if (before == PreviewRoom::Usual)
        m_usualPreviewSize = at(Dock::Preview)->size();

    if (room == PreviewRoom::Most && isInspectorInPreviewsColumn()) {
        m_inspectorSteppedAside = true;
        at(Dock::Inspector)->hide();
    }
    const QSize lent(m_window.width() * (room == PreviewRoom::Most ? 42 : 34) / 100, m_window.height() * 60 / 100);
    resizePreview(room == PreviewRoom::Usual ? m_usualPreviewSize : m_usualPreviewSize.expandedTo(lent));
}

bool Docks::isInspectorInPreviewsColumn() const
{
    const QDockWidget* inspector = at(Dock::Inspector);
    const QDockWidget* preview = at(Dock::Preview);
    return !inspector->isHidden() && !inspector->isFloating() && !preview->isFloating() &&
           inspector->x() == preview->x() && inspector->y() != preview->y();
}

void Docks::resizePreview(QSize size)
{
    QDockWidget* preview = at(Dock::Preview);
    if (preview->isFloating() || preview->isHidden())
        return;
    // A dock grows only as far as its neighbour is told to shrink.
    if (isInspectorInPreviewsColumn()) {
        const int rest = std::max(at(Dock::Inspector)->height() + preview->height() - size.height(), 1);
        m_window.resizeDocks({at(Dock::Inspector), preview}, {rest, size.height()}, Qt::Vertical);
    }
    m_window.resizeDocks({preview}, {size.width()}, Qt::Horizontal);
    m_window.layout()->activate();
}

void Docks::add(const char* name, const QString& title)
{
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(QLatin1String(name));
    m_docks.push_back(dock);
    m_actions << dock->toggleViewAction();
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
}

void Docks::arrangeAfresh()
{
    setPreviewRoom(PreviewRoom::Usual);
    for (QDockWidget* dock : m_docks)
        dock->setFloating(false);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, at(Dock::Outline));
    m_window.tabifyDockWidget(at(Dock::Outline), at(Dock::Mods));
    m_window.addDockWidget(Qt::RightDockWidgetArea, at(Dock::Inspector));
    m_window.addDockWidget(Qt::RightDockWidgetArea, at(Dock::Preview));
    m_window.addDockWidget(Qt::BottomDockWidgetArea, at(Dock::Problems));
    for (QDockWidget* dock : m_docks) {
        if (dock == at(Dock::Patches) || !dock->features().testFlag(QDockWidget::DockWidgetClosable))
            placeBesideProblems(*dock);
        dock->show();
    }
    at(Dock::Outline)->raise();
    showPatchesIfOffered();

    const QSize room = m_window.window()->size();
    m_window.resizeDocks({at(Dock::Outline), at(Dock::Inspector)},
                         {std::clamp(room.width() * 14 / 100, 180, 260), std::clamp(room.width() * 26 / 100, 320, 460)},
                         Qt::Horizontal);
    m_window.resizeDocks({at(Dock::Inspector), at(Dock::Preview), at(Dock::Problems)},
                         {room.height() * 45 / 100, room.height() * 45 / 100, room.height() * 14 / 100}, Qt::Vertical);
}

void Docks::moveFocus(int step)
{
    QList<QWidget*> panes{m_window.centralWidget()};
    std::ranges::copy_if(m_docks, std::back_inserter(panes), &QWidget::isVisible);
    const auto focused = std::ranges::find_if(
        panes, [](const QWidget* pane) { return pane->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype next = focused == panes.end() ? 0 : (focused - panes.begin() + step + panes.size()) % panes.size();
    focusPane(*panes[next]);
}

} // namespace espalier::editor
