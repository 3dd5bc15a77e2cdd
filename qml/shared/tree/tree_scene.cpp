#include "qml/shared/tree/tree_scene.h"

#include "model/content/links/link_graph.h"
#include "qml/shared/tree/frame_painter.h"
#include "qml/shared/tree/tier_bands.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace espalier::painting {
namespace {

int firstModWithSkills(const content::Content& content)
{
    if (content.mods.size() < 2 || content.skills.empty())
        return 0;
    return std::ranges::min_element(content.skills, {}, [](const content::Skill& skill) { return skill.place.mod; })
        ->place.mod;
}

QRectF grownBy(const QRectF& area, qreal margin)
{
    return area.adjusted(-margin, -margin, margin, margin);
}

/// Strips are 32 units high. The shift rounds down, also below zero.
int stripOf(int y)
{
    return y >> 5;
}

} // namespace

TreeScene::TreeScene(content::ContentPointer content, int discipline, std::shared_ptr<const picture::Tree> tree,
                     const TreeScene* previous)
    : m_content(std::move(content)), m_discipline(discipline), m_tree(std::move(tree)),
      m_isWeb(this->discipline().shape == Shape::Web && !m_tree->grid), m_marking(*m_tree),
      m_baseMod(firstModWithSkills(*m_content))
{
    if (isPartial()) {
        for (const int position : *m_tree->positions)
            m_partEntries.push_back(this->discipline().skills[position]);
    }
    m_bounds = findBounds();
    std::vector<Stroke> broken;
    for (const picture::Arrow& arrow : m_tree->brokenArrows)
        broken.push_back(strokeOf(arrow));
    m_brokenInk = Ink(broken);
    if (!previous)
        return;
    if (previous->m_tree == m_tree)
        m_index.swap(previous->m_index);
    std::swap(m_names, previous->m_names);
    previous->m_hasNames = false;
}

QRectF TreeScene::findBounds() const
{
    if (m_tree->topLefts.empty())
        return withTierRoom(*this, {});
    picture::Box box{m_tree->topLefts.front(), m_tree->topLefts.front()};
    for (const picture::Point at : m_tree->topLefts)
        box = box.united({at, {at.x + picture::skillSide, at.y + picture::skillSide}});
    for (const picture::Box& arrow : m_tree->arrowBounds)
        box = box.united(arrow);
    for (const picture::Arrow& arrow : m_tree->brokenArrows)
        box = box.united(picture::boundsOf(arrow));
    const QRectF bounds(toScene(box.topLeft), toScene(box.bottomRight));
    constexpr QMarginsF captionRoom(80, 30, 80, 30);
    return m_isWeb ? bounds + captionRoom : withTierRoom(*this, bounds);
}

QPointF TreeScene::growth() const
{
    const qreal sign = direction() == Direction::Up || direction() == Direction::Left ? -1 : 1;
    return isSideways(direction()) ? QPointF(sign, 0) : QPointF(0, sign);
}

picture::Point TreeScene::toSubGrid(QPointF point) const
{
    return {qRound(point.x() / unit().width()), qRound(point.y() / unit().height())};
}

picture::Box TreeScene::toSubGrid(const QRectF& area) const
{
    return {toSubGrid(area.topLeft()), toSubGrid(area.bottomRight())};
}

PlacedOutline TreeScene::reachOf(int index) const
{
    return {centre(index), skill(index).start ? outline(index).grown(startRingGap) : outline(index)};
}

Stroke TreeScene::strokeOf(const picture::Arrow& arrow) const
{
    Stroke stroke{.kind = arrow.kind, .isMarked = m_marking.marks(*m_content, entries()[arrow.to], arrow.kind)};
    // An item of `requires_any` that leaves no choice is marked as what it amounts to.
    if (stroke.isMarked)
        stroke.kind = markedKind();
    stroke.points.reserve(std::ssize(arrow.points));
    for (const picture::Point point : arrow.points)
        stroke.points.append(toScene(point));
    fitToFrames(stroke.points, reachOf(arrow.from), reachOf(arrow.to));
    return stroke;
}

bool TreeScene::hasMarkedLinks() const
{
    return std::ranges::any_of(m_tree->arrows, [this](const picture::Arrow& arrow) {
        return m_marking.marks(*m_content, entries()[arrow.to], arrow.kind);
    });
}

const Ink& TreeScene::inkIn(const QRectF& area) const
{
    constexpr std::size_t mostInkedAreas = 8;
    constexpr qreal leastSlack = 400;
    static const Ink nothing;
    const QRectF needed = area & grownBy(m_bounds, Ink::reach);
    if (needed.isEmpty())
        return nothing;
    const auto known =
        std::ranges::find_if(m_inked, [&](const InkedArea& inked) { return inked.area.contains(needed); });
    if (known != m_inked.end()) {
        m_inked.splice(m_inked.begin(), m_inked, known);
        return known->ink;
    }
    // With some slack, the next frames of a pan or a zoom can use the same ink.
    const QRectF covered = grownBy(needed, std::max({leastSlack, needed.width() / 2, needed.height() / 2}));
    std::vector<Stroke> strokes;
    for (const int arrow : m_tree->arrowsIn(toSubGrid(grownBy(covered, Ink::reach))))
        strokes.push_back(strokeOf(m_tree->arrows[arrow]));
    if (m_inked.size() == mostInkedAreas)
        m_inked.pop_back();
    m_inked.push_front({covered, Ink(strokes, covered)});
    return m_inked.front().ink;
}

const NameSet& TreeScene::names() const
{
    if (!std::exchange(m_hasNames, true)) {
        std::vector<std::string_view> names(count());
        for (int i = 0; i < count(); ++i)
            names[i] = skill(i).name;
        m_names.assign(names);
    }
    return m_names;
}

int TreeScene::firstSkill() const
{
    const auto skills = std::views::iota(0, count());
    if (!m_isWeb)
        return std::ranges::min(skills, {}, [this](int i) { return QPointF::dotProduct(centre(i), growth()); });
    return std::ranges::min(skills, {}, [this](int i) {
        return std::pair(!skill(i).start, !m_content->links->clauseLinksOf(entries()[i]).empty());
    });
}

std::vector<int> TreeScene::linkedTo(int index, std::size_t most) const
{
    const int entry = entries()[index];
    std::vector<int> linked;
    for (const auto links : {m_content->links->clauseLinksOf(entry), m_content->links->linksOutOf(entry)}) {
        for (const content::Link& link : links.first(std::min(links.size(), most - linked.size()))) {
            if (const int other = indexOfEntry(link.to == entry ? link.from : link.to);
                link.isArrow && other != content::none)
                linked.push_back(other);
        }
    }
    return linked;
}

std::span<const picture::Band> TreeScene::bands() const
{
    return discipline().tiers.empty() ? std::span<const picture::Band>() : m_tree->bands;
}

int TreeScene::indexOf(std::string_view id) const
{
    return indexOfEntry(m_content->find(content::Kind::Skill, id));
}

int TreeScene::indexOfEntry(int skill) const
{
    const std::span<const int> skills = entries();
    const auto found = std::ranges::lower_bound(skills, skill);
    return found != skills.end() && *found == skill ? static_cast<int>(found - skills.begin()) : content::none;
}

std::vector<int> TreeScene::skillsIn(const QRectF& area) const
{
    // A plain scan of 10,000 skills takes microseconds, and needs no index to be built after each edit.
    const QSizeF size = unit() * picture::skillSide;
    const QRectF corners = area.normalized().adjusted(-size.width(), -size.height(), 0, 0);
    std::vector<int> found;
    for (int i = 0; i < count(); ++i) {
        const QPointF at = toScene(m_tree->topLefts[i]);
        if (at.y() > corners.top() && at.y() < corners.bottom() && at.x() > corners.left() && at.x() < corners.right())
            found.push_back(i);
    }
    return found;
}

std::vector<int> TreeScene::skillsNear(const QRectF& area) const
{
    // Skills that are pinned onto one another would otherwise cost the square of their number.
    constexpr std::size_t mostNear = 64;
    if (m_index.empty()) {
        for (int i = 0; i < count(); ++i)
            m_index.push_back({{stripOf(m_tree->topLefts[i].y), m_tree->topLefts[i].x}, i});
        std::ranges::stable_sort(m_index, {}, &Indexed::place);
    }
    const auto [first, last] = toSubGrid(area);
    std::vector<int> found;
    for (int strip = stripOf(first.y - picture::skillSide); strip <= stripOf(last.y); ++strip) {
        auto at =
            std::ranges::lower_bound(m_index, std::pair(strip, first.x - picture::skillSide), {}, &Indexed::place);
        for (; at != m_index.end() && at->place <= std::pair(strip, last.x) && found.size() < mostNear; ++at) {
            if (rect(at->skill).intersects(area))
                found.push_back(at->skill);
        }
    }
    return found;
}

} // namespace espalier::painting
