#include "editor/panels/views/view_support.h"

#include "editor/models/base/keyed_model.h"
#include "editor/panels/views/cell_delegate.h"
#include "qml/shared/theme.h"

#include <QEvent>
#include <QPainter>
#include <QPointer>
#include <QTreeView>

namespace espalier::editor {
namespace {

class EmptyNote : public QObject {
public:
    EmptyNote(QAbstractItemView& view, std::function<QString()> text)
        : QObject(&view), m_view(view), m_text(std::move(text))
    {
        view.viewport()->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::Paint || m_view.model()->rowCount() > 0)
            return false;
        QPainter painter(m_view.viewport());
        painter.setPen(painting::Theme::of(m_view.palette()).mutedText);
        painter.drawText(m_view.viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_text());
        // WhenSeen must get the event too, or an empty view behind a tab would never catch up.
        return false;
    }

private:
    QAbstractItemView& m_view;
    std::function<QString()> m_text;
};

} // namespace

WhenSeen::WhenSeen(QAbstractItemView& view, std::function<void()> work)
    : QObject(&view), m_viewport(*view.viewport()), m_work(std::move(work))
{
    m_viewport.installEventFilter(this);
}

bool WhenSeen::seenOrPutOff()
{
    m_putOff = m_viewport.visibleRegion().isEmpty();
    return !m_putOff;
}

void WhenSeen::request()
{
    if (seenOrPutOff())
        m_work();
}

void WhenSeen::doPutOffWork()
{
    if (std::exchange(m_putOff, false))
        m_work();
}

bool WhenSeen::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (m_putOff && event->type() == QEvent::Show)
        doPutOffWork();
    // Raising a dock's tab sends only a paint event, during which a model must not change.
    if (m_putOff && event->type() == QEvent::Paint)
        QMetaObject::invokeMethod(this, &WhenSeen::doPutOffWork, Qt::QueuedConnection);
    return false;
}

void restWhileHidden(QAbstractItemView& view, KeyedModel& model)
{
    const QPointer<WhenSeen> whenSeen = new WhenSeen(view, [model = QPointer(&model)] {
        if (model)
            model->catchUp();
    });
    model.setDemand([whenSeen] { return !whenSeen || whenSeen->seenOrPutOff(); });
}

void showWhenEmpty(QAbstractItemView& view, std::function<QString()> text)
{
    new EmptyNote(view, std::move(text));
}

void dressTree(QTreeView& view, const QString& accessibleName)
{
    view.setAccessibleName(accessibleName);
    view.setItemDelegate(new CellDelegate(&view));
    view.setFrameShape(QFrame::NoFrame);
    view.setUniformRowHeights(true);
    view.setAllColumnsShowFocus(true);
    view.setHeaderHidden(true);
    view.setIndentation(14);
    view.setEditTriggers(QAbstractItemView::NoEditTriggers);
}

} // namespace espalier::editor
