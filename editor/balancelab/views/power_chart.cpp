#include "editor/balancelab/views/power_chart.h"

#include "editor/balancelab/views/chart_labels.h"
#include "editor/balancelab/views/report_words.h"
#include "editor/models/plain_text.h"
#include "editor/panels/views/axis_ticks.h"
#include "qml/shared/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace espalier::editor {
namespace {

constexpr double chartMargin = 8;

std::vector<int> pointsWithValues(const LabReport& report)
{
    std::vector<int> points;
    for (int point = 0; point < std::ssize(report.curve.points); ++point) {
        if (report.curve.points[point].best.value)
            points.push_back(point);
    }
    return points;
}

/// The jumps, and after them the steepest few of the other steps, since a run of large steps holds no jump.
std::vector<int> pointsToName(const balance::PowerCurve& curve)
{
    constexpr std::size_t mostSteep = 3;
    constexpr double leastExcess = 1.4;
    const int count = static_cast<int>(curve.points.size());
    const auto rise = [&](int from, int to) {
        return curve.points[to].best.value.value_or(0) - curve.points[from].best.value.value_or(0);
    };
    std::vector<int> steep;
    for (int point = 1; point < count; ++point) {
        if (curve.points[point].newSkill != content::none &&
            rise(point - 1, point) * (count - 1) > leastExcess * rise(0, count - 1))
            steep.push_back(point);
    }
    std::ranges::stable_sort(steep, std::greater(), [&](int point) { return rise(point - 1, point); });
    steep.resize(std::min(steep.size(), mostSteep));
    std::vector<int> points = curve.jumps();
    points.insert(points.end(), steep.begin(), steep.end());
    return points;
}

QPen faintPen(const painting::Theme& theme)
{
    return {painting::mixed(theme.mutedText, theme.background, 0.3), 1.5, Qt::DashLine};
}

} // namespace

PowerChart::PowerChart(QWidget* parent) : QWidget(parent)
{
    setObjectName(QStringLiteral("powerChart"));
    setAccessibleName(tr("Chart of the best value against the points spent"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void PowerChart::setReports(LabReportPointer report, LabReportPointer previous)
{
    m_report = std::move(report);
    m_previous = previous && !previous->curve.points.empty() ? std::move(previous) : nullptr;
    m_points = m_report ? pointsWithValues(*m_report) : std::vector<int>();
    m_hovered = -1;
    update();
    if (isEmpty())
        return;

    std::vector<double> values;
    for (const LabReportPointer& drawn : {m_report, m_previous}) {
        for (const int point : drawn ? pointsWithValues(*drawn) : std::vector<int>())
            values.push_back(*drawn->curve.points[point].best.value);
    }
    // So that the axis keeps still while the curve grows towards the best build.
    values.push_back(m_report->best.value.value_or(values.front()));
    const auto [least, most] = std::ranges::minmax(values);
    m_ticks = axisTicks(least, most);
    m_tickWidth = 0;
    for (const double tick : m_ticks)
        m_tickWidth = std::max(m_tickWidth, fontMetrics().horizontalAdvance(ReportWords(*m_report).value(tick)));
    m_leastSpent = static_cast<double>(m_report->spentAt(0));
    const int last = static_cast<int>(m_report->curve.points.size()) - 1;
    m_mostSpent = std::max(static_cast<double>(m_report->spentAt(last)), m_leastSpent + 1);
}

void PowerChart::setMarked(int point)
{
    m_marked = point;
    update();
}

QSize PowerChart::sizeHint() const
{
    return {460, 13 * fontMetrics().height()};
}

QSize PowerChart::minimumSizeHint() const
{
    return {160, 7 * fontMetrics().height()};
}

QRectF PowerChart::plotArea() const
{
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(std::min(m_tickWidth, width() / 3) + 2 * chartMargin, line + 2.5 * chartMargin,
                                   -2.5 * chartMargin, -line - 1.5 * chartMargin);
}

QPointF PowerChart::toView(double spent, double value) const
{
    const QRectF area = plotArea();
    const double height = std::clamp((value - m_ticks.front()) / (m_ticks.back() - m_ticks.front()), 0.0, 1.0);
    return {std::lerp(area.left(), area.right(), (spent - m_leastSpent) / (m_mostSpent - m_leastSpent)),
            std::lerp(area.bottom(), area.top(), height)};
}

QPointF PowerChart::positionOf(int point) const
{
    return toView(static_cast<double>(m_report->spentAt(point)), m_report->curve.points[point].best.value.value_or(0));
}

QPolygonF PowerChart::lineOf(const LabReport& report) const
{
    QPolygonF line;
    for (const int point : pointsWithValues(report)) {
        const auto spent = static_cast<double>(report.spentAt(point));
        if (spent >= m_leastSpent && spent <= m_mostSpent)
            line.append(toView(spent, *report.curve.points[point].best.value));
    }
    return line;
}

std::vector<PowerChart::Label> PowerChart::labels() const
{
    constexpr std::size_t mostLabels = 8;
    if (isEmpty())
        return {};
    const QPolygonF curve = lineOf(*m_report);
    const QRectF area = plotArea().adjusted(0, -chartMargin, 2 * chartMargin, 0);
    std::vector<Label> labels;
    std::vector<QRectF> taken;
    std::set<int> named;
    for (const int point : pointsToName(m_report->curve)) {
        const int skill = m_report->curve.points[point].newSkill;
        if (labels.size() == mostLabels || named.contains(skill))
            continue;
        const QString text =
            fontMetrics().elidedText(ReportWords(*m_report).skillName(skill), Qt::ElideRight, width() / 3);
        const QSizeF size(fontMetrics().horizontalAdvance(text) + 4, fontMetrics().height());
        if (const std::optional<QRectF> box = placeChartLabel(size, positionOf(point), curve, taken, area)) {
            const QLineF leader = leaderOf(*box, positionOf(point));
            labels.push_back({point, text, *box});
            taken.push_back(*box);
            taken.push_back(QRectF(leader.p1(), leader.p2()).normalized().adjusted(-0.5, 0, 0.5, 0));
            named.insert(skill);
        }
    }
    return labels;
}

int PowerChart::pointAt(QPointF position) const
{
    if (isEmpty() || !plotArea().adjusted(-chartMargin, -chartMargin, chartMargin, chartMargin).contains(position))
        return -1;
    return std::ranges::min(m_points, {}, [&](int point) { return std::abs(positionOf(point).x() - position.x()); });
}

bool PowerChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int point = pointAt(help->pos());
    QToolTip::showText(help->globalPos(), point < 0 ? QString() : plainToolTip(ReportWords(*m_report).point(point)),
                       this);
    return true;
}

void PowerChart::mouseMoveEvent(QMouseEvent* event)
{
    const int point = pointAt(event->position());
    setCursor(point < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (std::exchange(m_hovered, point) != point)
        update();
}

void PowerChart::mousePressEvent(QMouseEvent* event)
{
    const int point = pointAt(event->position());
    if (point >= 0 && event->button() == Qt::LeftButton)
        Q_EMIT picked(point);
}

void PowerChart::keyPressEvent(QKeyEvent* event)
{
    if (isEmpty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const std::ptrdiff_t last = std::ssize(m_points) - 1;
    const std::ptrdiff_t place = std::min(std::ranges::find(m_points, m_marked) - m_points.begin(), last);
    Q_EMIT picked(m_points[std::clamp<std::ptrdiff_t>(place + (event->key() == Qt::Key_Left ? -1 : 1), 0, last)]);
}

void PowerChart::leaveEvent(QEvent* /*event*/)
{
    m_hovered = -1;
    update();
}

void PowerChart::paintEvent(QPaintEvent* /*event*/)
{
    const painting::Theme& theme = painting::Theme::of(palette());
    QPainter painter(this);
    if (isEmpty()) {
        painter.setPen(theme.mutedText);
        if (m_report && m_report->setup.chartedPool.empty())
            painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("A chart needs points with a limit."));
        return;
    }
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintHeading(painter);
    if (m_previous) {
        painter.setPen(faintPen(theme));
        painter.drawPolyline(lineOf(*m_previous));
    }
    painter.setPen(QPen(theme.accent, 2));
    painter.drawPolyline(lineOf(*m_report));
    for (const Label& label : labels()) {
        painter.setPen(theme.mutedText);
        painter.drawLine(leaderOf(label.box, positionOf(label.point)));
        painter.fillRect(label.box, palette().base());
        painter.setPen(theme.text);
        painter.drawText(label.box, Qt::AlignCenter | Qt::TextSingleLine, label.text);
    }
    paintPoints(painter);
}

void PowerChart::paintAxes(QPainter& painter) const
{
    const painting::Theme& theme = painting::Theme::of(palette());
    const QRectF area = plotArea();
    const double line = fontMetrics().height();
    const bool isCrowded = area.height() < line * static_cast<double>(m_ticks.size());
    for (std::size_t index = 0; index < m_ticks.size(); index += isCrowded ? 2 : 1) {
        const double y = toView(m_leastSpent, m_ticks[index]).y();
        painter.setPen(theme.grid);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(0, y - line / 2, area.left() - chartMargin, line),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine,
                         ReportWords(*m_report).value(m_ticks[index]));
    }
    for (const double spent : axisTicks(m_leastSpent, std::max(m_mostSpent, m_leastSpent + 5))) {
        if (spent < m_leastSpent || spent > m_mostSpent)
            continue;
        painter.drawText(QRectF(toView(spent, m_ticks.front()).x(), area.bottom() + chartMargin, 0, line),
                         Qt::AlignCenter | Qt::TextDontClip, QString::number(spent, 'f', 0));
    }
}

void PowerChart::paintHeading(QPainter& painter) const
{
    constexpr double sampleWidth = 18;
    const painting::Theme& theme = painting::Theme::of(palette());
    QRectF room(chartMargin, chartMargin / 2, width() - 2 * chartMargin, fontMetrics().height());
    // Writes a key at the right of the room, and gives the line on which its sample goes.
    const auto writeKey = [&](const QString& text) {
        painter.setPen(theme.mutedText);
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, text);
        const double end = room.right() - fontMetrics().horizontalAdvance(text) - chartMargin / 2;
        room.setRight(end - sampleWidth - chartMargin);
        return QLineF(end - sampleWidth, room.center().y(), end, room.center().y());
    };
    if (!m_report->isCurveProved()) {
        const QLineF sample = writeKey(tr("not proved"));
        painter.setPen(QPen(theme.warning, 1.5));
        painter.drawEllipse(sample.pointAt(0.8), 3, 3);
    }
    if (m_previous) {
        const QLineF sample = writeKey(tr("before the edit"));
        painter.setPen(faintPen(theme));
        painter.drawLine(sample);
    }
    const QString title =
        tr("Best %1 by %2 spent").arg(ReportWords(*m_report).statName(), toQString(m_report->setup.chartedPool));
    painter.setPen(theme.text);
    painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(title, Qt::ElideRight, static_cast<int>(room.width())));
}

void PowerChart::paintPoints(QPainter& painter) const
{
    const painting::Theme& theme = painting::Theme::of(palette());
    const double spacing = plotArea().width() / static_cast<double>(m_report->curve.points.size());
    const double radius = std::clamp(spacing / 4, 1.0, 2.5);
    for (const int point : m_points) {
        const bool isProved = m_report->curve.points[point].best.isProved;
        painter.setPen(isProved ? QPen(Qt::NoPen) : QPen(theme.warning, 1.2));
        painter.setBrush(isProved ? QBrush(theme.accent) : palette().base());
        const double size = isProved ? radius : radius + 0.8;
        painter.drawEllipse(positionOf(point), size, size);
    }
    painter.setBrush(Qt::NoBrush);
    for (const auto& [point, color] : {std::pair(m_hovered, theme.mutedText), std::pair(m_marked, theme.text)}) {
        painter.setPen(QPen(color, hasFocus() && point == m_marked ? 2.5 : 1.5));
        if (std::ranges::binary_search(m_points, point))
            painter.drawEllipse(positionOf(point), 6, 6);
    }
}

} // namespace espalier::editor
