#include "qml/bridge/spellbar/animation_chart.h"

#include "model/layout/layout.h"
#include "qml/shared/icons/icons.h"

#include <QBitArray>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <tuple>

namespace espalier::qml {
namespace {

constexpr QSizeF animationBox(64, 22);

/// The transitive reduction: a link that the others imply is left out.
layout::Graph blockingGraph(const std::vector<spell::Animation>& animations)
{
    const int count = static_cast<int>(animations.size());
    layout::Graph graph{.skills = std::vector<layout::Skill>(count), .slots = layout::Graph::autoSlots};
    std::vector ancestors(count, QBitArray(count));
    for (int to = 0; to < count; ++to) {
        for (const int blocker : animations[to].blockers | std::views::reverse) {
            const auto from = static_cast<int>(
                std::ranges::lower_bound(animations, blocker, {}, &spell::Animation::id) - animations.begin());
            if (animations[from].id != blocker || ancestors[to].testBit(from))
                continue;
            graph.links.push_back({from, to});
            ancestors[to] |= ancestors[from];
            ancestors[to].setBit(from);
        }
    }
    return graph;
}

/// Pixels along one axis of the layout's sub-grid, on which only boxes and lines take room.
class ChartAxis {
public:
    ChartAxis(int units, qreal idle) : m_widths(units + 1, idle) {}

    void reserve(int from, int units, qreal pixels)
    {
        for (int unit = std::max(0, from); unit < std::min<int>(from + units, std::ssize(m_widths)); ++unit)
            m_widths[unit] = std::max(m_widths[unit], pixels / units);
    }

    qreal operator()(int unit) const
    {
        return std::round(
            std::accumulate(m_widths.begin(), m_widths.begin() + std::clamp<int>(unit, 0, std::ssize(m_widths)), 0.0));
    }

private:
    std::vector<qreal> m_widths;
};

QColor faded(QColor color, float alpha)
{
    color.setAlphaF(alpha);
    return color;
}

} // namespace

AnimationChart::AnimationChart(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &AnimationChart::styleChanged, this, [this] { update(); });
    connect(this, &QQuickItem::widthChanged, this, &QQuickItem::polish);
    connect(this, &QQuickItem::heightChanged, this, &QQuickItem::polish);
}

void AnimationChart::setPlayground(SpellPlayground* playground)
{
    if (m_playground)
        m_playground->disconnect(this);
    m_playground = playground;
    if (playground)
        connect(playground, &SpellPlayground::animated, this, &QQuickItem::polish);
    polish();
    Q_EMIT playgroundChanged();
}

void AnimationChart::updatePolish()
{
    std::vector<spell::Animation> now;
    if (m_playground)
        now = m_playground->bar().animated().animations();
    const auto shape = [](const spell::Animation& animation) { return std::tie(animation.id, animation.blockers); };
    const bool sameShape = std::ranges::equal(now, m_animations, {}, shape, shape);
    m_animations = std::move(now);
    if (!sameShape)
        layOut();
    // It shrinks to show more merges at once, for as long as the captions can be read.
    constexpr qreal leastZoom = 0.75;
    if (!m_extent.isEmpty())
        m_zoom = std::clamp(std::min(width() / m_extent.width(), height() / m_extent.height()), leastZoom, 1.0);

    const auto running = std::ranges::find(m_animations, spell::Status::Running, &spell::Animation::status);
    if (running != m_animations.end())
        m_action = m_boxes[running - m_animations.begin()].center();
    Q_EMIT graphChanged();
    update();
}

void AnimationChart::layOut()
{
    const layout::Graph graph = blockingGraph(m_animations);
    const layout::Arrangement arrangement = layout::arrange(graph, layout::Effort::Quick);
    const layout::Drawing drawing = layout::draw(graph, arrangement);

    ChartAxis across(drawing.width, 0.4);
    ChartAxis along(drawing.height, 3);
    for (const layout::GridPosition& place : arrangement.places) {
        across.reserve(drawing.grid->slotOffsets[place.slot] - 1, layout::skillSide + 2, animationBox.height() * 1.25);
        along.reserve(drawing.grid->rowOffsets[place.row], layout::skillSide, animationBox.width());
    }
    for (const layout::Arrow& arrow : drawing.arrows) {
        for (const layout::Point& point : arrow.points)
            across.reserve(point.x - 1, 2, animationBox.height() / 4);
    }
    const auto onItsSide = [&](int x, int y) { return QPointF(along(y), across(x)); };

    m_boxes.clear();
    QRectF bounds;
    for (const layout::GridPosition& place : arrangement.places) {
        m_boxes.emplace_back(onItsSide(drawing.grid->slotOffsets[place.slot], drawing.grid->rowOffsets[place.row]),
                             animationBox);
        bounds |= m_boxes.back();
    }
    std::vector<painting::Stroke> strokes;
    for (const layout::Arrow& arrow : drawing.arrows) {
        QPolygonF& points = strokes.emplace_back().points;
        for (const layout::Point& point : arrow.points)
            points.append(onItsSide(point.x, point.y));
        bounds |= points.boundingRect();
    }

    constexpr qreal margin = 6;
    const QPointF shift = QPointF(margin, margin) - bounds.topLeft();
    for (QRectF& box : m_boxes)
        box.translate(shift);
    for (painting::Stroke& stroke : strokes)
        stroke.points.translate(shift);
    m_arrows = painting::Ink(strokes);
    m_extent = bounds.size() + 2 * QSizeF(margin, margin);
}

void AnimationChart::paint(QPainter* painter)
{
    if (!m_playground)
        return;
    const QRectF exposed(m_scroll / m_zoom, size() / m_zoom);
    painter->translate(-m_scroll);
    painter->scale(m_zoom, m_zoom);
    const QColor line = faded(m_inkColor, 0.5F);
    m_arrows.paint(*painter, exposed, {line, line, 1.25});
    QFont font = painter->font();
    font.setPixelSize(10);
    painter->setFont(font);
    for (int index = 0; index < count(); ++index) {
        if (m_boxes[index].intersects(exposed))
            paintBox(*painter, m_animations[index], m_boxes[index]);
    }
}

// Waiting is dashed, running is bold and fills up, finished is plain and pale, and skipped is struck out.
void AnimationChart::paintBox(QPainter& painter, const spell::Animation& animation, const QRectF& box) const
{
    const content::Content& content = m_playground->shown();
    if (animation.element >= std::ssize(content.elements))
        return;
    const content::Element& element = content.elements[animation.element];
    const bool runs = animation.status == spell::Status::Running;
    const bool waits = animation.status == spell::Status::Waiting;
    const bool skipped = animation.status == spell::Status::Skipped;
    constexpr qreal radius = 5;

    painter.setPen(Qt::NoPen);
    painter.setBrush(m_paper);
    painter.drawRoundedRect(box, radius, radius);
    painter.setOpacity(runs || waits ? 1 : 0.55);
    if (!waits && !skipped) {
        painter.setBrush(faded(runs ? colorOf(element) : m_inkColor, runs ? 0.55F : 0.16F));
        painter.drawRoundedRect(QRectF(box.topLeft(), QSizeF(box.width() * animation.progress, box.height())), radius,
                                radius);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(m_inkColor, runs ? 1 : 0.55F), runs ? 2 : 1, waits ? Qt::DashLine : Qt::SolidLine));
    painter.drawRoundedRect(box, radius, radius);

    constexpr int iconSide = 16;
    const QRectF icon(box.left() + 3, box.center().y() - iconSide / 2.0, iconSide, iconSide);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(icon, painting::iconOrPlaceholder(m_playground->iconOf(animation.element), {}, 2 * iconSide));
    painter.setPen(m_inkColor);
    const QRectF text = box.adjusted(iconSide + 6, 0, 0, 0);
    painter.drawText(text, Qt::AlignVCenter, captionOf(animation.action));
    if (skipped)
        painter.drawLine(QLineF(text.left(), text.center().y(), text.right() - 4, text.center().y()));
    painter.setOpacity(1);
}

QString AnimationChart::captionOf(spell::Action action)
{
    const QStringList captions{tr("appear"), tr("grow"),  tr("move"), tr("hide"),  tr("morph"),
                               tr("pulse"),  tr("burst"), tr("fade"), tr("slide"), tr("leave")};
    return captions.value(static_cast<int>(action));
}

} // namespace espalier::qml
