#include "editor/canvas/widgets/heat_legend.h"

#include "editor/canvas/canvas_view.h"

#include <QLocale>

namespace espalier::editor {
namespace {

constexpr int legendWidth = 190;
constexpr int legendPadding = 8;
constexpr int scaleHeight = 10;

} // namespace

HeatLegend::HeatLegend(CanvasView& view) : QWidget(view.viewport()), m_view(view)
{
    setObjectName(QStringLiteral("heatLegend"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&view.highlights(), &Highlights::heatChanged, this, &HeatLegend::place);
    connect(&view.camera(), &Camera::moved, this, &HeatLegend::place);
    place();
}

void HeatLegend::place()
{
    const int height = 2 * (fontMetrics().height() + legendPadding) + scaleHeight + 4;
    setGeometry(10, parentWidget()->height() - height - 10, legendWidth, height);
    setAccessibleName(m_view.highlights().heat().title);
    setHidden(m_view.highlights().heat().values.empty());
    update();
}

void HeatLegend::paintEvent(QPaintEvent* /*event*/)
{
    const painting::Theme& theme = m_view.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.cardEdge);
    painter.setBrush(theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    const QRect room = rect().adjusted(legendPadding, legendPadding, -legendPadding, -legendPadding);
    for (int x = 0; x < room.width(); ++x)
        painter.fillRect(room.left() + x, (height() - scaleHeight) / 2, 1, scaleHeight,
                         painting::Theme::ofHeat(x / (room.width() - 1.0)));
    painter.setPen(theme.text);
    painter.drawText(room, Qt::AlignTop | Qt::TextSingleLine,
                     fontMetrics().elidedText(m_view.highlights().heat().title, Qt::ElideRight, room.width()));
    painter.setPen(theme.mutedText);
    const auto [coldest, hottest] = m_view.highlights().heatRange();
    painter.drawText(room, Qt::AlignBottom | Qt::AlignLeft, locale().toString(coldest, 'g', 5));
    painter.drawText(room, Qt::AlignBottom | Qt::AlignRight, locale().toString(hottest, 'g', 5));
    if (m_view.highlights().heat().isAroundZero)
        painter.drawText(room, Qt::AlignBottom | Qt::AlignHCenter, locale().toString(0));
}

} // namespace espalier::editor
