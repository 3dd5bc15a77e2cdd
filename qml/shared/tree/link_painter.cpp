#include "qml/shared/tree/link_painter.h"

#include "model/content/links/link_graph.h"
#include "qml/shared/surface/surface.h"
#include "qml/shared/tree/marks.h"

#include <QCoreApplication>
#include <QFontMetricsF>

#include <algorithm>
#include <map>
#include <set>

namespace espalier::painting {
namespace {

constexpr qreal longestTie = 420;
/// Among more rivals than this, ties would be a thicket.
constexpr std::size_t mostTiedRivals = 5;

using NoteTexts = std::map<std::pair<int, int>, QString>; ///< by the entries of parent and child

void addNoteTexts(const content::LinkGraph& links, int child, NoteTexts& texts)
{
    for (const content::Clause& clause : links.clausesOf(child)) {
        int lists = 0;
        clause.forEachAlternative([&](std::span<const content::Link> all) {
            const bool isList = all.size() > 1 && clause.alternativeCount() > 1;
            const QString letter = isList ? QStringLiteral("&") + QChar(u'A' + lists++ % 26) : QString();
            for (const content::Link& link : all) {
                const QString text = letter + (link.rank > 1 ? u'≥' + QString::number(link.rank) : QString());
                if (!text.isEmpty() && texts[{link.from, child}].size() < 12)
                    texts[{link.from, child}] += text;
            }
        });
    }
}

/// On a stretch of a path that is its own, if it has one.
QPointF notePlaceOn(const QPolygonF& path, bool sharesStart, bool sharesEnd, bool startsAtName)
{
    if (path.size() == 2 && !sharesStart && !sharesEnd)
        return (path.front() + path.back()) / 2;
    if (sharesEnd && !sharesStart) {
        const QLineF first(path[0], path[1]);
        return first.pointAt(std::min(1.0, (startsAtName ? 36 : 17) / std::max(1.0, first.length())));
    }
    const QLineF last(path.back(), path[path.size() - 2]);
    return last.pointAt(std::min(1.0, 19 / std::max(1.0, last.length())));
}

} // namespace

void paintLinks(QPainter& painter, const TreeScene& scene, const Ink& ink, const QRectF& exposed, const Theme& theme)
{
    // From afar a grid's arrows would drown its skills, while a web is known by its lines.
    const bool isFar = detailAt(painter.worldTransform().m11()) <= Detail::Icon;
    ink.paint(painter, exposed,
              {isFar && !scene.isWeb() ? theme.cardEdge : theme.link, theme.markedLink, scene.isWeb() ? 3.0 : 2.0});
    scene.brokenInk().paint(painter, exposed, {theme.error, theme.error, 3});
}

bool areTied(const TreeScene& scene, int one, int other)
{
    const auto hasFewRivals = [&](int skill) {
        return scene.content().links->exclusionsOf(scene.entries()[skill]).size() <= mostTiedRivals;
    };
    const QLineF line(scene.centre(one), scene.centre(other));
    if (line.length() > longestTie || !hasFewRivals(one) || !hasFewRivals(other))
        return false;
    return std::ranges::none_of(scene.skillsNear(scene.rect(one) | scene.rect(other)), [&](int skill) {
        return skill != one && skill != other && clipped(line, scene.rect(skill));
    });
}

void paintExclusions(QPainter& painter, const TreeScene& scene, const QRectF& exposed, const Theme& theme)
{
    const Detail detail = detailAt(painter.worldTransform().m11());
    if (detail < Detail::Name)
        return;
    std::vector<QLineF> ties;
    for (const int skill : scene.skillsIn(exposed.adjusted(-longestTie, -longestTie, longestTie, longestTie))) {
        for (const content::Link& link : scene.content().links->exclusionsOf(scene.entries()[skill])) {
            const int rival = scene.indexOfEntry(link.from);
            if (rival <= skill || !areTied(scene, skill, rival))
                continue;
            QPolygonF path{scene.centre(skill), scene.centre(rival)};
            fitToFrames(path, scene.reachOf(skill), scene.reachOf(rival));
            ties.emplace_back(path.front(), path.back());
        }
    }
    Surface surface(painter);
    surface.slants(ties, 2, mixed(theme.error, theme.background, 0.25), true);
    for (const QLineF& tie : ties)
        Marks(surface, theme).exclusion(tie.center(), 1.5 * markScaleAt(detail));
}

std::vector<LinkNote> linkNotesIn(const TreeScene& scene, const QRectF& area)
{
    const picture::Tree& tree = scene.tree();
    const std::vector<int> arrows = tree.arrowsIn(scene.toSubGrid(area));
    NoteTexts texts;
    std::set<int> children;
    for (const int arrow : arrows) {
        if (const int child = scene.entries()[tree.arrows[arrow].to]; children.insert(child).second)
            addNoteTexts(*scene.content().links, child, texts);
    }
    if (texts.empty())
        return {};

    // Straight lines fan out from their ports at once, and so share nothing.
    const auto portOf = [](picture::Point point) { return std::pair(point.x, point.y); };
    const auto isOnItsOwn = [&](const picture::Arrow& arrow) {
        return scene.isWeb() || (arrow.points[0].x != arrow.points[1].x && arrow.points[0].y != arrow.points[1].y);
    };
    std::map<std::pair<int, int>, int> users;
    for (const int index : arrows) {
        if (const picture::Arrow& arrow = tree.arrows[index]; !isOnItsOwn(arrow)) {
            ++users[portOf(arrow.points.front())];
            ++users[portOf(arrow.points.back())];
        }
    }
    std::map<std::pair<qreal, qreal>, QStringList> byPlace;
    for (const int index : arrows) {
        const picture::Arrow& arrow = tree.arrows[index];
        const auto text = texts.find({scene.entries()[arrow.from], scene.entries()[arrow.to]});
        if (text == texts.end())
            continue;
        const auto shares = [&](picture::Point port) { return !isOnItsOwn(arrow) && users[portOf(port)] > 1; };
        const QPointF at =
            notePlaceOn(scene.strokeOf(arrow).points, shares(arrow.points.front()), shares(arrow.points.back()),
                        !isSideways(scene.direction()) && !scene.outline(arrow.from).isCard());
        if (QStringList& here = byPlace[{at.x(), at.y()}]; here.size() < 3 && !here.contains(text->second))
            here += text->second;
    }
    std::vector<LinkNote> notes;
    notes.reserve(byPlace.size());
    for (const auto& [at, here] : byPlace)
        notes.push_back({{at.first, at.second}, here.join(u' ')});
    return notes;
}

void paintLinkNotes(QPainter& painter, const TreeScene& scene, const QRectF& exposed, const Theme& theme)
{
    const Detail detail = detailAt(painter.worldTransform().m11());
    if (detail < Detail::IconAndName)
        return;
    Surface surface(painter);
    const QRectF area = exposed.adjusted(-cardSize.width(), -cardSize.height(), cardSize.width(), cardSize.height());
    for (const LinkNote& note : linkNotesIn(scene, area))
        Marks(surface, theme).pill(note.at, {.text = note.text, .color = theme.text, .scale = markScaleAt(detail)});
}

qreal paintLinkLegend(QPainter& painter, const TreeScene& scene, QPointF left, const Theme& theme)
{
    const QPointF sample(34, 0);
    const std::vector<Stroke> strokes{{QPolygonF{left, left + sample}, scene.markedKind(), true}};
    Ink(strokes).paint(painter, {left - QPointF(10, 10), QSizeF(60, 20)}, {theme.link, theme.markedLink});
    const QString text = scene.markedKind() == LinkKind::Requires ? QCoreApplication::translate("painting", "all of")
                                                                  : QCoreApplication::translate("painting", "any of");
    const QFont font = fontOf(12);
    const qreal width = QFontMetricsF(font).horizontalAdvance(text);
    painter.save();
    paintCentred(painter, left + sample + QPointF(6 + width / 2, 0), text, font, theme.mutedText);
    painter.restore();
    return sample.x() + 6 + width;
}

} // namespace espalier::painting
