#include "qml/bridge/animation_chart.h"

#include "model/layout/layout.h"
#include "qml/painting/icons.h"

#include <QPainter>

#include <algorithm>

namespace espalier::qml {
namespace {

constexpr QSizeF chartUnit(8, 2.75); // of the layout's sub-grid, in pixels

layout::Graph blockingGraph(const std::vector<spell::Animation>& animations)
{
    layout::Graph graph{.skills = std::vector<layout::Skill>(animations.size()), .slots = layout::Graph::autoSlots};
    for (int to = 0; to < std::ssize(animations); ++to) {
        for (const int blocker : animations[to].blockers) {
            const auto from = std::ranges::lower_bound(animations, blocker, {}, &spell::Animation::id);
            if (from->id == blocker)
                graph.links.push_back({static_cast<int>(from - animations.begin()), to});
        }
    }
    return graph;
}

QPointF onItsSide(int x, int y)
{
    return {y * chartUnit.width(), x * chartUnit.height()};
}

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

    QRectF running;
    for (int index = 0; index < count(); ++index) {
        if (m_animations[index].status == spell::Status::Running)
            running |= m_boxes[index];
    }
    if (!running.isNull())
        m_action = running.center();
    Q_EMIT graphChanged();
    update();
}

void AnimationChart::layOut()
{
    const layout::Graph graph = blockingGraph(m_animations);
    const layout::Arrangement arrangement = layout::arrange(graph, layout::Effort::Quick);
    const layout::Drawing drawing = layout::draw(graph, arrangement);

    m_boxes.clear();
    QRectF bounds;
    for (const layout::Place& place : arrangement.places) {
        m_boxes.emplace_back(onItsSide(drawing.slotLefts[place.slot], drawing.rowTops[place.row]),
                             chartUnit * layout::skillSide);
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
    const QRectF exposed(m_scroll, size());
    painter->translate(-m_scroll);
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
    painter.drawImage(icon, painting::iconOrPlaceholder(content.bytesOf(element.icon),
                                                        QString::fromStdString(element.name), 2 * iconSide));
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
