#include "model/content/links/link_graph.h"

#include "model/content/links/mentions.h"

#include <numeric>
#include <ranges>
#include <tuple>

namespace espalier::content {
namespace {

const std::vector<Prerequisite>& writtenRequires(const Content& content, int node)
{
    return node < std::ssize(content.skills) ? content.skills[node].requiresAll
                                             : content.disciplines[node - content.skills.size()].requiresAll;
}

/// Null for a gate, and for a skill that has no discipline.
const Discipline* disciplineAround(const Content& content, int node)
{
    const int discipline = node < std::ssize(content.skills) ? content.skills[node].discipline : none;
    return discipline == none ? nullptr : &content.disciplines[discipline];
}

} // namespace

LinkGraph::LinkGraph(const Content& content)
    : m_skillCount(content.count(Kind::Skill)), m_nodeCount(m_skillCount + content.count(Kind::Discipline) + 1),
      m_neighbourCounts(m_nodeCount)
{
    addClauses(content);
    m_exclusions = twoWayLinks(content, LinkKind::Excludes);

    std::vector<Link> oneWay;
    oneWay.reserve(m_into.items.size());
    std::ranges::copy_if(m_into.items, std::back_inserter(oneWay),
                         [](const Link& link) { return !isTwoWay(link.kind); });
    m_outOf = groupedBy(&Link::from, oneWay);
}

void LinkGraph::addClauses(const Content& content)
{
    const Lists<Link> neighbours = twoWayLinks(content, LinkKind::Neighbour);
    // Clauses point into the links, which therefore must never move.
    std::size_t count = neighbours.items.size();
    for (const Skill& skill : content.skills)
        forEachWrittenLink(skill, [&count](LinkKind kind, const auto&) { count += !isTwoWay(kind); });
    for (const Discipline& discipline : content.disciplines)
        count += discipline.requiresAll.size();
    m_into.items.reserve(count);
    m_into.starts.reserve(m_nodeCount + 1);
    m_clauses.items.reserve(std::min<std::size_t>(count, m_nodeCount));
    m_clauses.starts.reserve(m_nodeCount + 1);
    m_tagCounts.starts.reserve(m_nodeCount + 1);

    for (int node = 0; node < m_nodeCount; ++node) {
        if (node != gateOf(none))
            addRequires(content, node);
        if (!isGate(node))
            addWaysIn(content, node, neighbours[node]);
        m_into.endList();
        m_clauses.endList();
        m_tagCounts.endList();
    }
}

void LinkGraph::addRequires(const Content& content, int node)
{
    int count = 0;
    for (int position = 0; const Prerequisite& each : writtenRequires(content, node)) {
        if (each.tag != none)
            m_tagCounts.items.push_back({each.tag, each.count, position});
        else
            addLink(content, each, {.to = node, .position = position, .alternative = count++});
        ++position;
    }
    if (count > 0)
        m_clauses.items.push_back({std::span(m_into.items).last(count), count, LinkKind::Requires});
}

void LinkGraph::addWaysIn(const Content& content, int skill, std::span<const Link> neighbours)
{
    const Skill& entry = content.skills[skill];
    const std::size_t first = m_into.items.size();
    int count = 0;
    for (const Alternative& alternative : entry.requiresAny) {
        for (const Prerequisite& each : alternative)
            addLink(content, each,
                    {.to = skill, .position = count, .alternative = count, .kind = LinkKind::RequiresAny});
        ++count;
    }
    const Discipline* discipline = disciplineAround(content, skill);
    for (Link link : neighbours) {
        link.clause = static_cast<int>(m_clauses.items.size());
        link.alternative = count++;
        link.isArrow =
            discipline && discipline->shape == Shape::Web && discipline == disciplineAround(content, link.from);
        m_into.items.push_back(link);
    }
    m_neighbourCounts[skill] = static_cast<int>(neighbours.size());
    if (count > 0)
        m_clauses.items.push_back(
            {std::span(m_into.items).subspan(first), entry.start ? 0 : entry.anyCount, LinkKind::RequiresAny});
}

void LinkGraph::addLink(const Content& content, const Prerequisite& written, Link link)
{
    const Discipline* discipline = disciplineAround(content, link.to);
    const bool needsTopRank = discipline && discipline->linkRank == LinkRank::Max;
    link.from = written.skill;
    link.rank = written.rank.value_or(needsTopRank ? content.skills[written.skill].ranks : 1);
    link.clause = static_cast<int>(m_clauses.items.size());
    link.isArrow = !written.badge && discipline && discipline == disciplineAround(content, written.skill);
    m_into.items.push_back(link);
}

LinkGraph::Lists<Link> LinkGraph::twoWayLinks(const Content& content, LinkKind kind) const
{
    std::vector<Link> links;
    for (int skill = 0; skill < m_skillCount; ++skill) {
        for (int position = 0; const Partner& each : writtenPartners(content.skills[skill], kind)) {
            links.push_back({.from = each.skill, .to = skill, .position = position++, .kind = kind});
            links.push_back({.from = skill, .to = each.skill, .kind = kind});
        }
    }
    // Where both skills write the link, each keeps its own.
    std::ranges::sort(links, {}, [](const Link& link) { return std::tuple(link.from, link.to, -link.position); });
    const auto repeats = std::ranges::unique(links, {}, [](const Link& link) { return std::pair(link.from, link.to); });
    links.erase(repeats.begin(), repeats.end());
    return groupedBy(&Link::to, links);
}

// A counting sort, so links with the same end keep their order.
LinkGraph::Lists<Link> LinkGraph::groupedBy(int Link::* end, std::span<const Link> links) const
{
    Lists<Link> lists{std::vector<Link>(links.size()), std::vector<int>(m_nodeCount + 1)};
    for (const Link& link : links)
        ++lists.starts[link.*end];
    std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
    for (const Link& link : links | std::views::reverse)
        lists.items[--lists.starts[link.*end]] = link;
    return lists;
}

std::span<const Link> LinkGraph::linksOfKind(int node, LinkKind kind) const
{
    if (kind == LinkKind::Excludes)
        return exclusionsOf(node);
    // A node's links stand in the order of their kinds.
    return std::ranges::equal_range(m_into[node], kind, {}, &Link::kind);
}

const Link* LinkGraph::find(int from, int to, LinkKind kind) const
{
    const std::span<const Link> links = linksOfKind(to, kind);
    const auto found = std::ranges::find(links, from, &Link::from);
    return found == links.end() ? nullptr : &*found;
}

Clause LinkGraph::clauseOf(int node, LinkKind kind) const
{
    const std::span<const Clause> all = clausesOf(node);
    const auto found = std::ranges::find(all, kind, &Clause::kind);
    return found == all.end() ? Clause{{}, 0, kind} : *found;
}

void buildLinks(Content& content)
{
    content.links = std::make_shared<const LinkGraph>(content);
}

std::shared_ptr<const LinkGraph> Content::noLinks()
{
    static const auto empty = std::make_shared<const LinkGraph>(Content{.links = nullptr});
    return empty;
}

Condition conditionOf(const Content& content, int node, int rank)
{
    const LinkGraph& graph = *content.links;
    Condition condition{.clauses = graph.clausesOf(node), .tagCounts = graph.tagCountsOf(node), .rank = rank};
    if (!graph.isGate(node)) {
        condition.minSpent = content.skills[node].minSpent.wholeAt(rank);
        condition.needs = content.skills[node].needs;
    } else if (const int discipline = graph.disciplineOfGate(node); discipline != none) {
        condition.needs = content.disciplines[discipline].needs;
    }
    return condition;
}

const Entry& entryOfNode(const Content& content, int node)
{
    if (content.links->isGate(node))
        return content.disciplines[content.links->disciplineOfGate(node)];
    return content.skills[node];
}

const Prerequisite& prerequisiteOf(const Content& content, const Link& link)
{
    if (link.kind == LinkKind::Requires)
        return writtenRequires(content, link.to)[link.position];
    return *std::ranges::find(content.skills[link.to].requiresAny[link.position], link.from, &Prerequisite::skill);
}

const Place& placeOf(const Content& content, const Link& link)
{
    if (!isTwoWay(link.kind))
        return prerequisiteOf(content, link).place;
    const Link& written = link.position == none ? *content.links->find(link.to, link.from, link.kind) : link;
    return writtenPartners(content.skills[written.to], link.kind)[written.position].place;
}

} // namespace espalier::content
