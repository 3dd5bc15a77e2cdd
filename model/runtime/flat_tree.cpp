#include "model/runtime/flat_tree.h"

#include "model/content/links/link_graph.h"
#include "model/content/look.h"

#include <charconv>

namespace espalier::runtime {
namespace {

static_assert(static_cast<int>(Shape::Web) == ESPALIER_WEB && static_cast<int>(Direction::Left) == ESPALIER_LEFT &&
              static_cast<int>(content::Frame::Hexagon) == ESPALIER_HEXAGON &&
              static_cast<int>(content::Size::Large) == ESPALIER_LARGE &&
              static_cast<int>(LinkKind::Neighbour) == ESPALIER_LINK_NEIGHBOUR);

EspalierLook flatLook(const content::Look& look)
{
    std::int32_t color = -1;
    if (!look.color.empty())
        std::from_chars(look.color.data() + 1, look.color.data() + look.color.size(), color, 16);
    return {static_cast<int>(look.frame), static_cast<int>(look.size), color};
}

EspalierLink flatLink(const content::Link& link)
{
    return {.from = link.from,
            .to = link.to,
            .kind = static_cast<int>(link.kind),
            .rank = link.rank,
            .way_in = traitsOf(link.kind).isWayIn ? link.alternative : -1,
            .two_way = isTwoWay(link.kind),
            .is_arrow = link.isArrow};
}

} // namespace

FlatTree::FlatTree(const content::Content& content, int discipline, const picture::Tree& tree)
{
    const content::Discipline& entry = content.disciplines[discipline];
    addNodes(content, entry, tree);
    addArrows(content, entry, tree);
    addBands(entry, tree);
    m_tree = {.width = tree.width,
              .height = tree.height,
              .node_count = static_cast<int>(m_nodes.size()),
              .arrow_count = static_cast<int>(m_arrows.size()),
              .band_count = static_cast<int>(m_bands.size()),
              .nodes = m_nodes.data(),
              .arrows = m_arrows.data(),
              .bands = m_bands.data()};
    m_drawing = {.shape = static_cast<int>(entry.shape),
                 .direction = static_cast<int>(entry.direction),
                 .straight_lines = entry.shape == Shape::Web || entry.lines == Lines::Straight,
                 .bounds = {tree.origin.x, tree.origin.y, tree.width, tree.height},
                 .looks = m_looks.data(),
                 .links = m_links.data(),
                 .band_count = static_cast<int>(m_bandRects.size()),
                 .bands = m_bandRects.data()};
}

void FlatTree::addNodes(const content::Content& content, const content::Discipline& discipline,
                        const picture::Tree& tree)
{
    for (int index = 0; index < tree.skillCount(); ++index) {
        const int skill = discipline.skills[index];
        const auto [row, slot] = tree.placeOf(index);
        const auto [x, y] = tree.topLefts[index];
        m_nodes.push_back(
            {skill, tree.depths[index], row, slot, x - tree.origin.x, y - tree.origin.y, picture::skillSide});
        m_looks.push_back(flatLook(content::lookOf(content, skill)));
    }
}

void FlatTree::addArrows(const content::Content& content, const content::Discipline& discipline,
                         const picture::Tree& tree)
{
    for (const picture::Arrow& arrow : tree.arrows) {
        for (const picture::Point point : arrow.points)
            m_points.push_back({point.x - tree.origin.x, point.y - tree.origin.y});
    }
    const EspalierPoint* points = m_points.data();
    for (const picture::Arrow& arrow : tree.arrows) {
        const int from = discipline.skills[arrow.from];
        const int to = discipline.skills[arrow.to];
        m_arrows.push_back({from, to, traitsOf(arrow.kind).isWayIn, static_cast<int>(arrow.points.size()), points});
        points += arrow.points.size();

        const LinkKind kind = tree.writtenKindOf(arrow);
        const content::Link* link = content.links->find(from, to, kind);
        m_links.push_back(flatLink(link ? *link : content::Link{.from = from, .to = to, .kind = kind}));
        m_links.back().is_arrow = true;
    }
}

void FlatTree::addBands(const content::Discipline& discipline, const picture::Tree& tree)
{
    for (const auto& [tier, begin, end] : tree.bands) {
        if (tier >= std::ssize(discipline.tiers))
            continue;
        if (isSideways(discipline.direction)) {
            m_bandRects.push_back({begin, 0, end - begin, tree.height});
        } else {
            m_bandRects.push_back({0, begin, tree.width, end - begin});
            m_bands.push_back({discipline.tiers[tier].name.c_str(), begin, end});
        }
    }
}

std::vector<EspalierLink> linksEndingAt(const content::Content& content, int skill)
{
    std::vector<EspalierLink> links;
    for (const auto list : {content.links->clauseLinksOf(skill), content.links->exclusionsOf(skill)})
        std::ranges::transform(list, std::back_inserter(links), flatLink);
    return links;
}

} // namespace espalier::runtime
