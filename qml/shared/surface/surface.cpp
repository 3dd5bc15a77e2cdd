#include "qml/shared/surface/surface.h"

#include "qml/shared/thread_cache.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace espalier::painting {
namespace {

constexpr qreal dashLength = 6;
constexpr QPainter::RenderHints smoothHints =
    QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform;

QCache<size_t, QImage>& stampCache()
{
    static ThreadCache<size_t, QImage> cache(16 << 20);
    return cache.local();
}

void strokeLines(QPainter& painter, std::span<const QLineF> lines, qreal width, const QColor& color, bool dashed)
{
    QPen pen(color, width, Qt::SolidLine, Qt::FlatCap);
    if (dashed)
        pen.setDashPattern({dashLength / width, (Surface::dashPeriod - dashLength) / width});
    // Some readers of SVG drop a very long path.
    constexpr std::size_t linesInAPath = 2000;
    for (std::size_t begin = 0; begin < lines.size(); begin += linesInAPath) {
        QPainterPath path;
        for (const QLineF& line : lines.subspan(begin, std::min(linesInAPath, lines.size() - begin))) {
            path.moveTo(line.p1());
            path.lineTo(line.p2());
        }
        painter.strokePath(path, pen);
    }
}

} // namespace

Surface::Surface(QPainter& painter)
    : m_painter(painter), m_svg(SvgWriter::of(painter)), m_toDevice(painter.deviceTransform()),
      m_zoom(painter.worldTransform().m11()), m_opacity(painter.opacity()),
      m_onPixels(painter.paintEngine()->type() == QPaintEngine::Raster && m_toDevice.type() <= QTransform::TxScale &&
                 qFuzzyCompare(m_toDevice.m11(), m_toDevice.m22()))
{
    painter.save();
    painter.setRenderHints(smoothHints, !m_onPixels);
    if (m_onPixels) {
        painter.setWorldTransform({});
        painter.setWorldTransform(painter.deviceTransform().inverted());
    }
}

Surface::~Surface()
{
    m_painter.restore();
}

qreal Surface::snapped(qreal width) const
{
    return m_onPixels ? pixelsOf(width) / scale() : width;
}

qreal Surface::biasOf(qreal width) const
{
    return m_onPixels && pixelsOf(width) % 2 == 1 ? 0.5 / scale() : 0;
}

void Surface::fill(const QRectF& rect, const QColor& color)
{
    if (!m_onPixels) {
        m_painter.fillRect(rect, color);
        return;
    }
    m_painter.fillRect(QRect(toPixel(rect.topLeft()), QSize(pixelsOf(rect.width()), pixelsOf(rect.height()))), color);
}

void Surface::lines(std::span<const QLineF> lines, qreal width, const QColor& color, bool dashed)
{
    if (!m_onPixels) {
        strokeLines(m_painter, lines, width, color, dashed);
        return;
    }
    const int pixels = pixelsOf(width);
    m_lastFilled = {};
    for (const QLineF& line : lines) {
        if (!dashed) {
            fillLine(line, pixels, color);
            continue;
        }
        // Dashes are counted from the origin, so that they stay in place when a line is cut to the view.
        const bool isLevel = line.y1() == line.y2();
        const qreal begin = isLevel ? line.x1() : line.y1();
        const qreal end = isLevel ? line.x2() : line.y2();
        const auto at = [&](qreal along) { return isLevel ? QPointF(along, line.y1()) : QPointF(line.x1(), along); };
        for (int dash = static_cast<int>(std::floor(begin / dashPeriod)); dash * dashPeriod < end; ++dash) {
            const qreal from = std::max(begin, dash * dashPeriod);
            if (const qreal to = std::min(end, dash * dashPeriod + dashLength); from < to)
                fillLine({at(from), at(to)}, pixels, color);
        }
    }
}

void Surface::slants(std::span<const QLineF> lines, qreal width, const QColor& color, bool dashed)
{
    if (!m_onPixels) {
        strokeLines(m_painter, lines, width, color, dashed);
        return;
    }
    // Qt has a quick way for plain lines with flat caps, and none for paths.
    const qreal bias = biasOf(width) * scale();
    QList<QLineF> pieces;
    pieces.reserve(std::ssize(lines));
    for (const QLineF& line : lines) {
        const QLineF whole = QLineF(toPixel(line.p1()), toPixel(line.p2())).translated(bias, bias);
        if (!dashed) {
            pieces += whole;
            continue;
        }
        const qreal length = line.length();
        for (int dash = 0; dash * dashPeriod < length; ++dash)
            pieces.emplace_back(whole.pointAt(dash * dashPeriod / length),
                                whole.pointAt(std::min(1.0, (dash * dashPeriod + dashLength) / length)));
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(color, pixelsOf(width), Qt::SolidLine, Qt::FlatCap));
    m_painter.drawLines(pieces);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void Surface::fillLine(const QLineF& line, int width, const QColor& color)
{
    const QPoint from = toPixel(line.p1());
    const QPoint to = toPixel(line.p2());
    const QRect rect = line.y1() == line.y2() ? QRect(from.x(), from.y() - width / 2, to.x() - from.x(), width)
                                              : QRect(from.x() - width / 2, from.y(), width, to.y() - from.y());
    // From far away, many neighbouring lines fall on the same pixels.
    if (rect.isEmpty() || m_lastFilled.contains(rect))
        return;
    m_lastFilled = rect;
    m_painter.fillRect(rect, color);
}

const QImage* Surface::findStamp(size_t key)
{
    return stampCache().object(key);
}

void Surface::keepStamp(size_t key, const QImage& image)
{
    stampCache().insert(key, new QImage(image), image.sizeInBytes() + 200);
}

QImage Surface::blankStamp(const QRectF& bounds) const
{
    const QRect pixels = QRectF(bounds.topLeft() * scale(), bounds.size() * scale()).toAlignedRect();
    QImage image(pixels.size() + QSize(2, 2), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    image.setOffset(pixels.topLeft() - QPoint(1, 1));
    return image;
}

void Surface::prepare(QPainter& painter, const QImage& stamp) const
{
    painter.setRenderHints(smoothHints);
    painter.translate(-stamp.offset());
    painter.scale(scale(), scale());
}

void Surface::put(const QImage& stamp, QPointF at)
{
    m_painter.drawImage(toPixel(at) + stamp.offset(), stamp);
}

QPoint Surface::toPixel(QPointF point) const
{
    return {static_cast<int>(std::floor(point.x() * m_toDevice.m11() + m_toDevice.dx() + 0.5)),
            static_cast<int>(std::floor(point.y() * m_toDevice.m22() + m_toDevice.dy() + 0.5))};
}

int Surface::pixelsOf(qreal width) const
{
    return std::max(1, qRound(width * scale()));
}

} // namespace espalier::painting
