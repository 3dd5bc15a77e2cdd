#include "editor/shell/canvas_seat.h"

#include "editor/canvas/canvas.h"
#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"

#include <QVBoxLayout>

namespace espalier::editor {

CanvasSeat::CanvasSeat(Canvas& canvas, QWidget* parent) : QWidget(parent), m_canvas(canvas)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    setFocusProxy(&canvas);
    connect(&canvas.view().document().selection(), &Selection::revealRequested, this,
            [this](const content::Target& target) { m_wasAskedToReveal |= target.kind == content::Kind::Skill; });
}

void CanvasSeat::take()
{
    layout()->addWidget(&m_canvas);
    m_canvas.show();
    Q_EMIT taken();
}

void CanvasSeat::showEvent(QShowEvent* /*event*/)
{
    if (m_canvas.parentWidget() != this) {
        take();
        layout()->activate();
        Camera& camera = m_canvas.view().camera();
        if (!m_outlook || (!m_wasAskedToReveal && m_outlook->discipline != m_canvas.discipline()))
            camera.fit();
        else if (!m_wasAskedToReveal)
            camera.restore(m_outlook->pose, m_outlook->aim);
    }
    Q_EMIT sightChanged(true);
}

void CanvasSeat::hideEvent(QHideEvent* /*event*/)
{
    if (m_canvas.parentWidget() == this) {
        const Camera& camera = m_canvas.view().camera();
        m_outlook = Outlook{m_canvas.discipline(), camera.goal(), camera.aim()};
        m_wasAskedToReveal = false;
    }
    Q_EMIT sightChanged(false);
}

} // namespace espalier::editor
