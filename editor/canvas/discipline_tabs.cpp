#include "editor/canvas/discipline_tabs.h"

#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "editor/models/plain_text.h"
#include "qml/painting/label.h"

#include <QContextMenuEvent>
#include <QScopedValueRollback>

namespace espalier::editor {

DisciplineTabs::DisciplineTabs(CanvasView& view, QWidget* parent) : QTabBar(parent), m_view(view)
{
    setAccessibleName(tr("Disciplines"));
    setDocumentMode(true);
    setDrawBase(false);
    setExpanding(false);
    setElideMode(Qt::ElideNone);
    setFocusPolicy(Qt::TabFocus);
    connect(&view.document(), &Document::contentChanged, this, &DisciplineTabs::refresh);
    connect(&view.tree(), &ShownTree::disciplineChanged, this, &DisciplineTabs::refresh);
    connect(this, &QTabBar::currentChanged, this, &DisciplineTabs::choose);
    connect(this, &QTabBar::tabBarClicked, this, [this](int tab) {
        m_view.setFocus();
        choose(tab);
    });
    connect(this, &QTabBar::tabBarDoubleClicked, this, [this](int tab) {
        // Queued, because the tab bar goes on to treat the double-click as a press.
        const auto name = [this] {
            m_view.edits().askForName({content::Kind::Discipline, m_view.tree().discipline()});
        };
        if (tab >= 0)
            QMetaObject::invokeMethod(this, name, Qt::QueuedConnection);
    });
    refresh();
}

void DisciplineTabs::step(int tabs)
{
    if (count() > 0)
        choose((currentIndex() + tabs + count()) % count());
}

void DisciplineTabs::contextMenuEvent(QContextMenuEvent* event)
{
    choose(tabAt(event->pos()));
    Q_EMIT menuRequested(event->globalPos());
}

void DisciplineTabs::refresh()
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    const content::Content& content = m_view.document().content();
    const int wanted = static_cast<int>(content.disciplines.size());
    // A visible tab bar is laid out again for each tab that it gains or loses.
    const bool hides = isVisible() && std::abs(wanted - count()) > 1;
    if (hides)
        hide();
    while (count() > wanted)
        removeTab(count() - 1);
    for (int tab = 0; tab < wanted; ++tab) {
        const content::Discipline& discipline = content.disciplines[tab];
        const QString name =
            plainCaption(fontMetrics().elidedText(painting::oneLine(discipline.name), Qt::ElideRight, 220));
        if (tab == count())
            addTab(name);
        else if (tabText(tab) != name)
            setTabText(tab, name);
        const QImage icon = painting::iconImage(content.bytesOf(discipline.icon), 32);
        if (tabData(tab).toLongLong() != icon.cacheKey()) {
            setTabData(tab, icon.cacheKey());
            setTabIcon(tab, QPixmap::fromImage(icon));
        }
    }
    setCurrentIndex(content.find(content::Kind::Discipline, m_view.tree().discipline()));
    if (hides)
        show();
}

void DisciplineTabs::choose(int tab)
{
    const content::Content& content = m_view.document().content();
    if (!m_refreshing && tab >= 0 && tab < std::ssize(content.disciplines))
        m_view.document().selection().reveal({content::Kind::Discipline, content.disciplines[tab].id});
}

} // namespace espalier::editor
