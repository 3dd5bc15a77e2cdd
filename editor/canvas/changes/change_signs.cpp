#include "editor/canvas/changes/change_signs.h"

#include "editor/models/plain_text.h"
#include "qml/shared/surface/surface.h"

#include <QCoreApplication>
#include <QPainterPath>

#include <ranges>

namespace espalier::editor {
namespace {

struct ChangeWords {
    Q_DECLARE_TR_FUNCTIONS(ChangeWords)
};

/// The radius at which signs are designed.
constexpr qreal signUnit = 9;

void paintSignPlate(QPainter& painter, diff::Change change)
{
    const QRectF square(-signUnit, -signUnit, 2 * signUnit, 2 * signUnit);
    if (change == diff::Change::Changed)
        painter.drawPolygon(QPolygonF({{0, -11}, {11, 0}, {0, 11}, {-11, 0}}));
    else if (change == diff::Change::Renamed)
        painter.drawRoundedRect(square.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    else
        painter.drawEllipse(square);
}

void paintSignGlyph(QPainter& painter, diff::Change change)
{
    if (change == diff::Change::Changed) {
        QPainterPath tilde({-4.5, 1});
        tilde.cubicTo({-1.5, -6}, {1.5, 6}, {4.5, -1});
        painter.strokePath(tilde, painter.pen());
        return;
    }
    painter.drawLine(QLineF(-4.2, 0, 4.2, 0));
    if (change == diff::Change::Added)
        painter.drawLine(QLineF(0, -4.2, 0, 4.2));
    else if (change == diff::Change::Renamed)
        painter.drawPolyline(QPolygonF({{1, -3.4}, {4.4, 0}, {1, 3.4}}));
}

} // namespace

QString changeLabel(diff::Change change)
{
    const std::array labels{ChangeWords::tr("Added"), ChangeWords::tr("Removed"), ChangeWords::tr("Renamed"),
                            ChangeWords::tr("Changed")};
    return labels[static_cast<std::size_t>(change)];
}

QColor changeColor(diff::Change change, const painting::Theme& theme)
{
    const std::array colors{theme.ledTo, theme.error, theme.markedLink, theme.needed};
    return colors[static_cast<std::size_t>(change)];
}

void paintChangeSign(painting::Surface& surface, QPointF at, qreal radius, diff::Change change,
                     const painting::Theme& theme)
{
    const QColor color = changeColor(change, theme);
    const qreal reach = radius * 1.4;
    surface.stamp(painting::stampKey(QLatin1String("change"), static_cast<int>(change), radius, color.rgba()), at,
                  QRectF(-reach, -reach, 2 * reach, 2 * reach), [&](QPainter& painter) {
                      painter.scale(radius / signUnit, radius / signUnit);
                      painter.setPen(QPen(theme.background, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                      painter.setBrush(color);
                      paintSignPlate(painter, change);
                      painter.setPen(QPen(theme.onColor, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                      paintSignGlyph(painter, change);
                  });
}

QStringList detailsOf(const diff::EntryChange& entry)
{
    constexpr int mostFields = 16;
    constexpr std::size_t longestLine = 600;
    QStringList lines;
    if (!entry.formerId.empty())
        lines += ChangeWords::tr("id: %1 → %2").arg(toQString(entry.formerId), toQString(entry.target.id));
    for (const diff::FieldChange& field : entry.fields | std::views::take(mostFields)) {
        const std::string_view words = field.words;
        lines += words.size() > longestLine ? toQString(words.substr(0, longestLine)) + u'…' : toQString(words);
    }
    if (std::ssize(entry.fields) > mostFields)
        lines += ChangeWords::tr("and %1 more").arg(std::ssize(entry.fields) - mostFields);
    return lines;
}

} // namespace espalier::editor
