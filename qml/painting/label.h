#pragma once

#include <QFont>
#include <QStringList>

#include <string_view>

class QPainter;

namespace espalier::painting {

/// The application's font, unhinted so that its widths hold at every zoom.
QFont fontOf(int pixels, bool bold = false);

/// The start of a user's text, on one line and without control characters.
QString oneLine(std::string_view text);

/// The first letters of up to `most` words.
QString initialsOf(const QString& name, int most);

void paintCentred(QPainter& painter, QPointF centre, const QString& text, const QFont& font, const QColor& color);

/// A name on one or two centred lines.
struct Label {
    QStringList lines;
    int pixels = 0;
    qreal width = 0;

    /// Takes a somewhat smaller font before it breaks a word or cuts the name short. Cached.
    static Label fit(const QString& name, int pixels, int width);

    qreal lineHeight() const { return pixels * 1.1; }
    /// About its middle.
    QRectF bounds() const;
    void paint(QPainter& painter, const QColor& color) const;
};

} // namespace espalier::painting
