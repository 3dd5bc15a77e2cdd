#include "editor/canvas/scene/web_guide.h"

#include "editor/canvas/scene/shown_tree.h"
#include "editor/document/document.h"
#include "qml/shared/surface/surface.h"
#include "qml/shared/theme.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace espalier::editor {
namespace {

/// In sub-grid units. Hexagons and rings are as far apart as linked skills should be, and squares half of that.
constexpr int guideSpacing = 16;
constexpr int squareSpacing = guideSpacing / 2;
constexpr int ringSpokes = 6;
constexpr qreal leastGuidePixels = 14;

/// Parallel lines, `gap` apart, one of which runs through `origin`.
void addHatching(std::vector<QLineF>& lines, const QRectF& area, QPointF origin, qreal degrees, qreal gap)
{
    const qreal radius = QLineF(area.center(), area.topLeft()).length();
    const QPointF along = QLineF::fromPolar(radius, degrees).p2();
    const QPointF across = QLineF::fromPolar(1, degrees + 90).p2();
    const qreal offset = std::fmod(QPointF::dotProduct(origin - area.center(), across), gap);
    const int count = static_cast<int>(radius / gap) + 1;
    for (int line = -count; line <= count; ++line) {
        const QPointF middle = area.center() + across * (offset + line * gap);
        if (const auto seen = painting::clipped({middle - along, middle + along}, area))
            lines.push_back(*seen);
    }
}

/// The arcs that are in the area, as chords, with a tick at each point of snapping, and the spokes.
void addRings(std::vector<QLineF>& lines, const QRectF& area, QPointF origin, qreal gap)
{
    constexpr int chordsBetweenPoints = 6;
    const QLineF toView(origin, area.center());
    const qreal reach = QLineF(area.center(), area.topLeft()).length();
    const qreal halfSeen = toView.length() > reach ? qRadiansToDegrees(std::asin(reach / toView.length())) : 180;
    const auto at = [origin](qreal radius, qreal degrees) { return origin + QLineF::fromPolar(radius, degrees).p2(); };
    const int last = static_cast<int>((toView.length() + reach) / gap);
    for (int ring = std::max(1, static_cast<int>((toView.length() - reach) / gap)); ring <= last; ++ring) {
        const qreal step = 360.0 / ringSpokes / chordsBetweenPoints / ring;
        const qreal radius = ring * gap;
        // Counted from the top, where a ring has its first point.
        const qint64 first = qRound64((toView.angle() - halfSeen - 90) / step);
        for (qint64 chord = first; chord < first + qRound64(2 * halfSeen / step); ++chord) {
            const qreal degrees = 90 + static_cast<qreal>(chord) * step;
            if (const QLineF line(at(radius, degrees), at(radius, degrees + step)); painting::clipped(line, area))
                lines.push_back(line);
            if (chord % chordsBetweenPoints == 0 && area.contains(at(radius, degrees)))
                lines.emplace_back(at(radius - 9, degrees), at(radius + 9, degrees));
        }
    }
    for (int spoke = 0; spoke < ringSpokes; ++spoke) {
        if (const auto seen = painting::clipped({origin, at((last + 1) * gap, 90 + spoke * 360.0 / ringSpokes)}, area))
            lines.push_back(*seen);
    }
}

} // namespace

bool WebGuide::applies() const
{
    const painting::TreeScene* treeScene = m_tree.treeScene();
    return treeScene && treeScene->isWeb() && !treeScene->isPartial() && treeScene->count() > 0;
}

void WebGuide::setPattern(Pattern pattern)
{
    m_pattern = pattern;
    Q_EMIT changed();
}

void WebGuide::setCentre(const std::string& skill)
{
    m_chosen = m_document.snapshot().handleOf({content::Kind::Skill, skill});
    Q_EMIT changed();
}

edit::Placement WebGuide::middleSkills() const
{
    const painting::TreeScene& treeScene = *m_tree.treeScene();
    edit::Placement skills;
    const auto add = [&](int skill) { skills.push_back({treeScene.skill(skill).id, centreOf(skill)}); };
    const auto chosen = m_chosen ? m_document.snapshot().targetOf(*m_chosen) : std::nullopt;
    if (const int skill = chosen ? treeScene.indexOf(chosen->id) : content::none; skill != content::none) {
        add(skill);
        return skills;
    }
    for (int skill = 0; skill < treeScene.count(); ++skill) {
        if (treeScene.skill(skill).start)
            add(skill);
    }
    if (skills.empty())
        add(treeScene.firstSkill());
    return skills;
}

edit::Centre WebGuide::centre() const
{
    // The mean, which starts that ring a point have in that point, however many they are.
    const edit::Placement skills = middleSkills();
    QPointF sum;
    for (const edit::PlacedSkill& skill : skills)
        sum += QPointF(skill.centre.x, skill.centre.y);
    const QPoint mean = (sum / static_cast<qreal>(skills.size())).toPoint();
    return {mean.x(), mean.y()};
}

edit::Placement WebGuide::hub() const
{
    const edit::Placement skills = middleSkills();
    const auto present =
        skills.size() == 1 ? m_document.presentTargetOf({content::Kind::Skill, skills.front().id}) : std::nullopt;
    return present ? edit::Placement{{present->id, skills.front().centre}} : edit::Placement();
}

edit::Centre WebGuide::centreOf(int skill) const
{
    const picture::Point topLeft = m_tree.treeScene()->tree().topLefts[skill];
    return {topLeft.x + picture::skillSide / 2, topLeft.y + picture::skillSide / 2};
}

edit::Centre WebGuide::snapped(QPointF point) const
{
    const auto [x, y] = m_tree.treeScene()->toSubGrid(point);
    switch (m_pattern) {
    case Pattern::Squares:
        return edit::snappedToSquares({x, y}, squareSpacing, centre());
    case Pattern::Hexagons:
        return edit::snappedToHexagons({x, y}, guideSpacing, centre());
    case Pattern::Rings:
        return edit::snappedToRings({x, y}, guideSpacing, centre(), ringSpokes);
    case Pattern::None:
        break;
    }
    return {x, y};
}

void WebGuide::paint(QPainter& painter, const QRectF& exposed, const painting::Theme& theme) const
{
    const qreal gap = (m_pattern == Pattern::Squares ? squareSpacing : guideSpacing) * painting::webUnit.width();
    if (m_pattern == Pattern::None || gap * painter.worldTransform().m11() < leastGuidePixels)
        return;
    const edit::Centre middle = centre();
    const QPointF origin = m_tree.treeScene()->toScene({middle.x, middle.y});
    std::vector<QLineF> lines;
    if (m_pattern == Pattern::Rings) {
        addRings(lines, exposed, origin, gap);
    } else if (m_pattern == Pattern::Squares) {
        for (const qreal degrees : {0, 90})
            addHatching(lines, exposed, origin, degrees, gap);
    } else {
        for (const qreal degrees : {0, 60, 120})
            addHatching(lines, exposed, origin, degrees, gap * std::numbers::sqrt3 / 2);
    }
    painting::Surface(painter).slants(lines, 0, theme.grid);
}

} // namespace espalier::editor
