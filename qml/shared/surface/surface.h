#pragma once

#include "qml/shared/surface/svg_writer.h"

#include <QHashFunctions>
#include <QImage>
#include <QPainter>

#include <span>

namespace espalier::painting {

/// Draws the many small, repeated shapes of a tree. On pixels it snaps lines to them and copies shapes from a cache,
/// which is many times quicker than antialiasing each; anywhere else it draws true vectors, and an SVG holds each shape
/// once.
///
/// The painter belongs to it for as long as it lives.
class Surface {
public:
    explicit Surface(QPainter& painter);
    ~Surface();
    Q_DISABLE_COPY_MOVE(Surface)

    bool isVector() const { return !m_onPixels; }
    /// The size of one of the painter's units: to the eye, and in the device's pixels.
    qreal zoom() const { return m_zoom; }
    qreal scale() const { return m_toDevice.m11(); }

    /// The width that a line is really given, and how far that moves its middle along both axes.
    qreal snapped(qreal width) const;
    qreal biasOf(qreal width) const;

    /// At least a pixel each way.
    void fill(const QRectF& rect, const QColor& color);
    /// Each is level or upright, and runs rightward or downward.
    void lines(std::span<const QLineF> lines, qreal width, const QColor& color, bool dashed = false);
    /// At any angle. Dashes are counted from the start of each.
    void slants(std::span<const QLineF> lines, qreal width, const QColor& color, bool dashed = false);

    static constexpr qreal dashPeriod = 9;

    void setOpacity(qreal opacity) { m_painter.setOpacity(m_opacity * opacity); }

    /// `draw` paints within `bounds`, about the origin, which is put `at` a point. `key` tells its looks from all
    /// others: see `stampKey`.
    template <typename Draw>
    void stamp(size_t key, QPointF at, const QRectF& bounds, const Draw& draw)
    {
        if (m_svg)
            lettering(key, at, bounds, [&](QPainter& painter) { m_svg->share(painter, key, [&] { draw(painter); }); });
        else
            lettering(key, at, bounds, draw);
    }

    /// As `stamp`, but an SVG holds it in its place, where a search finds it.
    template <typename Draw>
    void lettering(size_t key, QPointF at, const QRectF& bounds, const Draw& draw)
    {
        if (!m_onPixels) {
            m_painter.save();
            m_painter.translate(at);
            draw(m_painter);
            m_painter.restore();
            return;
        }
        key = qHashMulti(key, scale());
        if (const QImage* known = findStamp(key)) {
            put(*known, at);
            return;
        }
        QImage image = blankStamp(bounds);
        QPainter painter(&image);
        prepare(painter, image);
        draw(painter);
        painter.end();
        put(image, at);
        keepStamp(key, image);
    }

private:
    static const QImage* findStamp(size_t key);
    static void keepStamp(size_t key, const QImage& image);
    QImage blankStamp(const QRectF& bounds) const;
    void prepare(QPainter& painter, const QImage& stamp) const;
    void put(const QImage& stamp, QPointF at);
    QPoint toPixel(QPointF point) const;
    int pixelsOf(qreal width) const;
    void fillLine(const QLineF& line, int width, const QColor& color);

    QPainter& m_painter;
    SvgWriter* m_svg;
    QTransform m_toDevice;
    qreal m_zoom;
    qreal m_opacity; ///< of the painter, as it was handed over
    bool m_onPixels;
    QRect m_lastFilled;
};

/// From a shape's name and all that its looks depend on.
template <typename... Parts>
size_t stampKey(QLatin1String shape, const Parts&... parts)
{
    return qHashMulti(0, shape, parts...);
}

} // namespace espalier::painting
