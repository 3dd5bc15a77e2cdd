#include "editor/spelllab/combinations/spread_plot.h"

#include "editor/models/plain_text.h"
#include "editor/panels/views/axis_ticks.h"
#include "editor/spelllab/rule_sentence.h"
#include "model/spell/from_content.h"
#include "model/stats/stat_text.h"
#include "qml/shared/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <utility>

namespace espalier::editor {
namespace {

constexpr double plotMargin = 8;

} // namespace

SpreadPlot::SpreadPlot(QWidget* parent) : QWidget(parent)
{
    setObjectName(QStringLiteral("spreadPlot"));
    setAccessibleName(tr("Plot of a stat against the number of presses"));
    setMouseTracking(true);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void SpreadPlot::setListing(ListingPointer listing)
{
    m_listing = std::move(listing);
    if (!isEmpty()) {
        double least = m_listing->spreads.front().median;
        double most = least;
        for (const spell::Spread& spread : m_listing->spreads) {
            least = std::min(least, spread.points.front().value);
            most = std::max(most, spread.points.back().value);
        }
        m_ticks = axisTicks(least, most);
    }
    update();
}

void SpreadPlot::setMarked(int combination)
{
    m_marked = combination;
    update();
}

QPointF SpreadPlot::positionOf(int combination) const
{
    const spell::Combinations& all = *m_listing->all;
    return {xOf(all.pressCountAt(combination)), yOf(all.statAt(combination, m_listing->plottedStat))};
}

QSize SpreadPlot::sizeHint() const
{
    return {400, 12 * fontMetrics().height()};
}

QSize SpreadPlot::minimumSizeHint() const
{
    return {160, 7 * fontMetrics().height()};
}

QRectF SpreadPlot::plotArea() const
{
    int labelWidth = fontMetrics().horizontalAdvance(tr("Presses"));
    for (const double tick : m_ticks)
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(valueText(tick)));
    return QRectF(rect()).adjusted(std::min(labelWidth, width() / 3) + 2 * plotMargin, 1.5 * plotMargin, -plotMargin,
                                   -fontMetrics().height() - 1.5 * plotMargin);
}

double SpreadPlot::columnWidth() const
{
    return plotArea().width() / (m_listing->spreads.back().presses - m_listing->spreads.front().presses + 1);
}

double SpreadPlot::xOf(int presses) const
{
    return plotArea().left() + (presses - m_listing->spreads.front().presses + 0.5) * columnWidth();
}

double SpreadPlot::yOf(double value) const
{
    const double top = 1.5 * plotMargin;
    const double bottom = height() - fontMetrics().height() - 1.5 * plotMargin;
    return std::lerp(bottom, top, std::clamp((value - m_ticks.front()) / (m_ticks.back() - m_ticks.front()), 0.0, 1.0));
}

QString SpreadPlot::valueText(double value) const
{
    return toQString(stats::valueText(m_listing->content->stats[m_listing->plottedStat], value));
}

const spell::Spread::Point* SpreadPlot::pointAt(QPointF position) const
{
    constexpr double reach = 10;
    if (isEmpty())
        return nullptr;
    const double column = std::floor((position.x() - plotArea().left()) / columnWidth());
    const int presses = m_listing->spreads.front().presses + static_cast<int>(column);
    const auto spread = std::ranges::find(m_listing->spreads, presses, &spell::Spread::presses);
    if (spread == m_listing->spreads.end() || std::abs(position.x() - xOf(presses)) > 2 * reach)
        return nullptr;
    const auto distance = [&](const spell::Spread::Point& point) { return std::abs(yOf(point.value) - position.y()); };
    const auto nearest = std::ranges::min_element(spread->points, {}, distance);
    return distance(*nearest) <= reach ? &*nearest : nullptr;
}

QString SpreadPlot::toolTipOf(const spell::Spread::Point& point) const
{
    const content::Content& content = *m_listing->content;
    QStringList lines{
        RuleSentence::names(content, m_listing->all->barAt(point.row)).join(tr(", ")),
        tr("%1 gives %2")
            .arg(toQString(spell::keysOf(content, m_listing->all->pressesAt(point.row))), valueText(point.value))};
    if (point.count > 1)
        lines.append(tr("Bars with this value: %1").arg(locale().toString(point.count)));
    return lines.join(u'\n');
}

bool SpreadPlot::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const spell::Spread::Point* point = pointAt(help->pos());
    QToolTip::showText(help->globalPos(), point ? plainToolTip(toolTipOf(*point)) : QString(), this);
    return true;
}

void SpreadPlot::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(pointAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void SpreadPlot::mousePressEvent(QMouseEvent* event)
{
    const spell::Spread::Point* point = pointAt(event->position());
    if (point && event->button() == Qt::LeftButton)
        Q_EMIT picked(point->row);
}

void SpreadPlot::paintEvent(QPaintEvent* /*event*/)
{
    if (isEmpty())
        return;
    QPainter painter(this);
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const spell::Spread& spread : m_listing->spreads)
        paintSpread(painter, spread);
    if (m_marked > 0 && m_marked < m_listing->all->size()) {
        painter.setPen(QPen(painting::Theme::of(palette()).text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(positionOf(m_marked), 6.5, 6.5);
    }
}

void SpreadPlot::paintAxes(QPainter& painter) const
{
    const painting::Theme& theme = painting::Theme::of(palette());
    const QRectF area = plotArea();
    const double line = fontMetrics().height();
    const auto labelAtLeft = [&](double middle, const QString& text) {
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(0, middle - line / 2, area.left() - plotMargin, line),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine, text);
    };
    for (const double tick : m_ticks) {
        painter.setPen(theme.grid);
        painter.drawLine(QLineF(area.left(), yOf(tick), area.right(), yOf(tick)));
        labelAtLeft(yOf(tick), valueText(tick));
    }

    const double middle = area.bottom() + plotMargin + line / 2;
    labelAtLeft(middle, tr("Presses"));
    const int last = m_listing->spreads.back().presses;
    const double labelWidth = fontMetrics().horizontalAdvance(QString::number(last)) + plotMargin;
    const int stride = std::max(1, static_cast<int>(std::ceil(labelWidth / std::max(columnWidth(), 1e-3))));
    for (int presses = m_listing->spreads.front().presses; presses <= last; presses += stride) {
        painter.drawText(QRectF(xOf(presses) - labelWidth / 2, middle - line / 2, labelWidth, line), Qt::AlignCenter,
                         QString::number(presses));
    }
}

void SpreadPlot::paintSpread(QPainter& painter, const spell::Spread& spread) const
{
    const painting::Theme& theme = painting::Theme::of(palette());
    const double x = xOf(spread.presses);
    const double half = std::min(columnWidth() * 0.3, 16.0);
    const auto across = [&](double value, double reach) {
        return QLineF(x - reach, yOf(value), x + reach, yOf(value));
    };

    QColor fill = theme.accent;
    fill.setAlphaF(0.2F);
    painter.setPen(QPen(theme.accent, 1.2));
    painter.setBrush(fill);
    painter.drawLines({QLineF(x, yOf(spread.leastUsual), x, yOf(spread.lowerQuartile)),
                       QLineF(x, yOf(spread.upperQuartile), x, yOf(spread.mostUsual)),
                       across(spread.leastUsual, half / 2), across(spread.mostUsual, half / 2)});
    painter.drawRect(QRectF(across(spread.upperQuartile, half).p1(), across(spread.lowerQuartile, half).p2()));
    painter.setPen(QPen(theme.accent, 2.5, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(across(spread.median, half));

    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.warning);
    double lastY = -1;
    for (const spell::Spread::Point& point : spread.points) {
        if (!spread.isOutlier(point))
            continue;
        // One dot for each pixel is enough.
        const double y = std::round(yOf(point.value));
        if (std::exchange(lastY, y) != y)
            painter.drawEllipse(QPointF(x, y), 3, 3);
    }
}

} // namespace espalier::editor
