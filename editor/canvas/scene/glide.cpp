#include "editor/canvas/scene/glide.h"

#include <QHash>

#include <algorithm>

namespace espalier::editor {
namespace {

using painting::TreeScene;

constexpr std::size_t mostGlidingShapes = 1'500;

/// For each skill of `after`, its index in `before`. If the counts are equal, an unknown id is taken as a rename.
std::vector<int> formerIndicesOf(const TreeScene& before, const TreeScene& after)
{
    std::vector<int> former(after.count(), content::none);
    int expected = 0;
    for (int i = 0; i < after.count(); ++i) {
        const std::string& id = after.tree().ids[i];
        const bool asExpected = expected < before.count() && before.tree().ids[expected] == id;
        former[i] = asExpected ? expected : before.indexOf(id);
        if (former[i] == content::none && before.count() == after.count())
            former[i] = i;
        if (former[i] != content::none)
            expected = former[i] + 1;
    }
    return former;
}

bool samePin(const std::optional<content::Pin>& a, const std::optional<content::Pin>& b)
{
    return a && b ? a->slot == b->slot && a->row == b->row && a->centre == b->centre : a.has_value() == b.has_value();
}

qreal medianOf(std::vector<qreal>& values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.empty() ? 0 : *middle;
}

/// Two paths need as many points to blend. All alternate between vertical and horizontal steps, so padding with
/// steps of no length keeps every blend orthogonal.
void padTo(QPolygonF& path, qsizetype count)
{
    if (path.size() < count && path.size() >= 2)
        path.insert(path.size() - 1, count - path.size(), (path.back() + path[path.size() - 2]) / 2);
}

QPolygonF startOf(const QPolygonF& path, qreal part)
{
    qreal left = 0;
    for (qsizetype i = 1; i < path.size(); ++i)
        left += (path[i] - path[i - 1]).manhattanLength() * part;
    QPolygonF start = path.mid(0, 1);
    for (qsizetype i = 1; i < path.size() && left > 0; ++i) {
        const QPointF step = path[i] - path[i - 1];
        start.append(left >= step.manhattanLength() ? path[i] : path[i - 1] + step * left / step.manhattanLength());
        left -= step.manhattanLength();
    }
    return start;
}

} // namespace

Glide::Glide(const TreeScene& before, const TreeScene& after, const QRectF& seen, std::optional<QPointF> shift)
    : m_formerIndices(formerIndicesOf(before, after)), m_shift(shift.value_or(QPointF()))
{
    constexpr qreal margin = 300;
    if (!shift)
        findShift(before, after, seen);
    m_area = seen.translated(m_shift).adjusted(-margin, -margin, margin, margin);
    planSkills(before, after);
    if (m_movers.size() <= mostGlidingShapes)
        planArrows(before, after);
    if (m_movers.size() + m_morphs.size() > mostGlidingShapes)
        m_worthShowing = false;
}

void Glide::findShift(const TreeScene& before, const TreeScene& after, const QRectF& seen)
{
    std::vector<qreal> across;
    std::vector<qreal> down;
    for (int i = 0; i < after.count(); ++i) {
        const int former = m_formerIndices[i];
        if (former == content::none || !seen.contains(before.rect(former).center()))
            continue;
        // A pinned skill must land where it was dropped, even if all others follow it.
        if (!samePin(before.skill(former).pin, after.skill(i).pin))
            return;
        const QPointF moved = after.rect(i).topLeft() - before.rect(former).topLeft();
        across.push_back(moved.x());
        down.push_back(moved.y());
    }
    m_shift = {medianOf(across), medianOf(down)};
    if (after.isWeb())
        return;
    // The roots stay in sight, since a tree is read from them.
    const QPointF growth = after.growth();
    const auto along = [growth](QPointF point) { return QPointF::dotProduct(point, growth); };
    const QRectF formerRoot = before.rect(before.firstSkill());
    if (std::min(along(seen.topLeft()), along(seen.bottomRight())) <
        std::max(along(formerRoot.topLeft()), along(formerRoot.bottomRight())))
        m_shift += growth * along(after.centre(after.firstSkill()) - formerRoot.center() - m_shift);
}

void Glide::planSkills(const TreeScene& before, const TreeScene& after)
{
    for (int i = 0; i < after.count(); ++i) {
        const bool isNew = m_formerIndices[i] == content::none;
        const QPointF to = after.rect(i).topLeft();
        const QPointF from = isNew ? to : before.rect(m_formerIndices[i]).topLeft() + m_shift;
        if (!m_area.contains(from) && !m_area.contains(to))
            continue;
        m_movers.push_back({i, from, to, isNew});
        m_worthShowing = m_worthShowing || isNew || from != to;
    }
}

void Glide::planArrows(const TreeScene& before, const TreeScene& after)
{
    // By parent and child. An arrow glides if it is in the area before or after.
    QHash<std::pair<int, int>, const picture::Arrow*> formerArrows;
    std::vector<bool> isFormerChild(before.count());
    for (const int index : before.tree().arrowsIn(before.toSubGrid(m_area.translated(-m_shift)))) {
        const picture::Arrow& arrow = before.tree().arrows[index];
        formerArrows.insert({arrow.from, arrow.to}, &arrow);
        isFormerChild[arrow.to] = true;
    }
    std::vector<bool> isInArea(after.tree().arrows.size());
    for (const int index : after.tree().arrowsIn(after.toSubGrid(m_area)))
        isInArea[index] = true;

    for (std::size_t index = 0; index < isInArea.size(); ++index) {
        const picture::Arrow& arrow = after.tree().arrows[index];
        const int formerChild = m_formerIndices[arrow.to];
        const picture::Arrow* former = formerChild != content::none && isFormerChild[formerChild]
                                           ? formerArrows.value({m_formerIndices[arrow.from], formerChild})
                                           : nullptr;
        if (!former && !isInArea[index])
            continue;
        Morph morph{.to = after.strokeOf(arrow)};
        if (former) {
            morph.from = before.strokeOf(*former).points.translated(m_shift);
            padTo(morph.from, morph.to.points.size());
            padTo(morph.to.points, morph.from.size());
        }
        m_worthShowing = m_worthShowing || morph.from != morph.to.points;
        m_morphs.push_back(std::move(morph));
        if (m_morphs.size() > mostGlidingShapes)
            return;
    }
}

painting::Ink Glide::inkAt(qreal part) const
{
    std::vector<painting::Stroke> strokes;
    strokes.reserve(m_morphs.size());
    for (const Morph& morph : m_morphs) {
        painting::Stroke& stroke = strokes.emplace_back(morph.to);
        if (morph.from.size() != morph.to.points.size()) {
            stroke.points = startOf(morph.to.points, part);
        } else if (morph.from != morph.to.points) {
            for (qsizetype i = 0; i < morph.from.size(); ++i)
                stroke.points[i] = morph.from[i] + (morph.to.points[i] - morph.from[i]) * part;
        }
    }
    return {strokes, m_area};
}

} // namespace espalier::editor
