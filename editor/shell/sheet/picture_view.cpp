#include "editor/shell/sheet/picture_view.h"

#include <QGraphicsPixmapItem>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace espalier::editor {
namespace {

constexpr qreal pictureZoomStep = 1.25;

} // namespace

PictureView::PictureView(QWidget* parent) : QGraphicsView(parent)
{
    setScene(new QGraphicsScene(this));
    m_item = scene()->addPixmap({});
    m_item->setTransformationMode(Qt::SmoothTransformation);
    m_item->setShapeMode(QGraphicsPixmapItem::BoundingRectShape);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PictureView::showImage(const QImage& image)
{
    m_message.clear();
    m_item->setPixmap(QPixmap::fromImage(image));
    setSceneRect(m_item->boundingRect());
    setBackgroundBrush(image.isNull() ? QBrush() : QBrush(image.pixelColor(0, 0)));
    zoomTo(0);
    viewport()->update();
}

void PictureView::showMessage(const QString& message)
{
    showImage({});
    m_message = message;
}

void PictureView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    zoomTo(m_fits ? 0 : transform().m11());
}

void PictureView::wheelEvent(QWheelEvent* event)
{
    const qreal notches = event->angleDelta().y() / qreal{QWheelEvent::DefaultDeltasPerStep};
    zoomTo(transform().m11() * std::pow(pictureZoomStep, notches));
}

void PictureView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal)
        zoomTo(transform().m11() * pictureZoomStep);
    else if (event->key() == Qt::Key_Minus)
        zoomTo(transform().m11() / pictureZoomStep);
    else
        QGraphicsView::keyPressEvent(event);
}

void PictureView::paintEvent(QPaintEvent* event)
{
    QGraphicsView::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_message);
}

qreal PictureView::fittingScale() const
{
    const QSizeF size = m_item->boundingRect().size().expandedTo({1, 1});
    const QSizeF room = viewport()->size().expandedTo({1, 1});
    return std::min({room.width() / size.width(), room.height() / size.height(), 1.0});
}

void PictureView::zoomTo(qreal scale)
{
    constexpr qreal largest = 2;
    m_fits = scale <= fittingScale();
    scale = std::clamp(scale, fittingScale(), largest);
    setTransform(QTransform::fromScale(scale, scale));
}

} // namespace espalier::editor
