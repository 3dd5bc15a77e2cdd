#include "editor/canvas/widgets/minimap.h"

#include "editor/canvas/canvas_view.h"

#include <QMouseEvent>
#include <QSet>

namespace espalier::editor {
namespace {

constexpr QSizeF largestMap(136, 150);
/// A very long tree is stretched across, rather than shown as a hair.
constexpr QSizeF smallestMap(48, 32);
constexpr int mapPadding = 7;
constexpr int mapMargin = 10;
constexpr std::size_t mostMappedArrows = 600;
constexpr std::size_t mostMappedWebLinks = 3000;
constexpr qreal enoughInSight = 0.8;

qreal areaOf(const QRectF& rect)
{
    return rect.width() * rect.height();
}

} // namespace

Minimap::Minimap(CanvasView& view) : QWidget(view.viewport()), m_view(view)
{
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    // The map is redrawn a little later, so that it does not delay an edit's first frames.
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(250);
    const auto forget = [this] {
        m_tree = {};
        place();
    };
    connect(&m_redraw, &QTimer::timeout, this, forget);
    connect(&view.tree(), &ShownTree::disciplineChanged, this, forget);
    connect(&view.tree(), &ShownTree::treeSceneChanged, this, [this] {
        m_redraw.start();
        place();
    });
    connect(&view.camera(), &Camera::moved, this, &Minimap::place);
    place();
}

void Minimap::setWanted(bool wanted)
{
    m_wanted = wanted;
    place();
}

void Minimap::place()
{
    const painting::TreeScene* treeScene = m_view.treeScene();
    const bool helps =
        treeScene && treeScene->count() > 0 &&
        areaOf(m_view.camera().visible() & treeScene->bounds()) < enoughInSight * areaOf(treeScene->bounds());
    if (m_wanted && helps) {
        const QSizeF map = treeScene->bounds().size().scaled(largestMap, Qt::KeepAspectRatio).expandedTo(smallestMap);
        if (m_tree.isNull())
            resize(map.toSize() + QSize(2 * mapPadding, 2 * mapPadding));
        move(parentWidget()->width() - width() - mapMargin, parentWidget()->height() - height() - mapMargin);
        update();
    }
    setVisible(m_wanted && helps);
    m_view.camera().setCoveredCorner(isHidden() ? QRect() : geometry());
}

QTransform Minimap::sceneToMap() const
{
    const QRectF bounds = m_view.treeScene()->bounds();
    return QTransform::fromTranslate(mapPadding, mapPadding)
        .scale((width() - 2 * mapPadding) / bounds.width(), (height() - 2 * mapPadding) / bounds.height())
        .translate(-bounds.left(), -bounds.top());
}

void Minimap::drawTree()
{
    const painting::TreeScene& treeScene = *m_view.treeScene();
    const painting::Theme& theme = m_view.theme();
    const QTransform toMap = sceneToMap();
    m_tree = QPixmap(size() * devicePixelRatio());
    m_tree.setDevicePixelRatio(devicePixelRatio());
    m_tree.fill(Qt::transparent);

    QPainter painter(&m_tree);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.cardEdge);
    painter.setBrush(theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (treeScene.tree().arrows.size() <= (treeScene.isWeb() ? mostMappedWebLinks : mostMappedArrows)) {
        for (const picture::Arrow& arrow : treeScene.tree().arrows)
            painter.drawPolyline(toMap.map(treeScene.strokeOf(arrow).points));
    }
    // The skills of a large tree share a few pixels, and each of those is painted once.
    QSet<QPoint> corners;
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < treeScene.count(); ++i) {
        const QPoint corner = toMap.map(treeScene.rect(i).topLeft()).toPoint();
        if (corners.contains(corner))
            continue;
        corners.insert(corner);
        const std::string_view own = treeScene.look(i).color;
        const QColor color = own.empty() ? theme.link : QColor::fromString(own);
        const painting::Outline outline = treeScene.outline(i);
        const QRectF spot = toMap.mapRect(outline.bounds().translated(treeScene.centre(i)));
        if (outline.isCard() || spot.width() < 3)
            painter.fillRect(QRect(spot.topLeft().toPoint(), spot.size().toSize().expandedTo({1, 1})), color);
        else
            painter.fillPath(toMap.map(outline.path().translated(treeScene.centre(i))), color);
    }
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_view.treeScene() || m_view.treeScene()->count() == 0)
        return;
    if (m_tree.isNull())
        drawTree();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_tree);
    QColor color = m_view.theme().accent;
    painter.setPen(color);
    color.setAlpha(40);
    painter.setBrush(color);
    const QRect seen = sceneToMap().mapRect(m_view.camera().visible()).toAlignedRect().adjusted(0, -1, 0, 1);
    painter.drawRect(seen & rect().adjusted(3, 3, -4, -4));
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseDoubleClickEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton && m_view.treeScene() && m_view.treeScene()->count() > 0)
        m_view.camera().centreOn(sceneToMap().inverted().map(event->position()));
}

void Minimap::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        m_tree = {};
}

} // namespace espalier::editor
