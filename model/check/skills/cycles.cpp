#include "model/check/skills/cycles.h"

#include "model/content/links/traversal.h"
#include "model/content/problems/blame.h"
#include "model/progress/reach.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <ranges>
#include <set>
#include <unordered_map>

namespace espalier::check {
namespace {

using content::Link;

/// A skill needs its discipline's gate, though no field lists that link.
bool isWritten(const Link& link)
{
    return link.position != content::none;
}

/// Words the problem of one strongly connected component, whose nodes are skills and gates.
class CycleReport {
public:
    CycleReport(const content::Content& content, std::span<const int> nodes)
        : m_content(content), m_graph(*content.links), m_nodes(nodes)
    {
        for (const int node : nodes)
            m_linksInto[node];
        for (const int node : nodes)
            addLinksInto(node);
    }

    content::Diagnostic problem() const
    {
        const int culprit = likeliestCulprit();
        const Link& link = m_links[culprit];
        const bool atGate = m_graph.isGate(link.to);
        content::Diagnostic found =
            m_content.problem(content::Code::Cycle, atGate ? content::Kind::Discipline : content::Kind::Skill,
                              atGate ? m_graph.disciplineOfGate(link.to) : link.to, placeOf(link), message(culprit));
        for (const int node : m_nodes) {
            if (node != link.to)
                found.ids.push_back(idOf(node));
        }
        if (link.from == link.to)
            found.fix = {content::Fix::Action::Remove, {}, "Remove the link to itself"};
        return found;
    }

private:
    void addLinksInto(int node)
    {
        const auto add = [&](const Link& link) {
            if (m_linksInto.contains(link.from)) {
                m_linksInto[node].push_back(static_cast<int>(m_links.size()));
                m_links.push_back(link);
            }
        };
        std::ranges::for_each(m_graph.linksInto(node), add);
        if (!m_graph.isGate(node))
            add({m_graph.gateOf(m_content.skills[node].discipline), node});
    }

    /// A link of the mod that loads last and, as people write parents first, the one that points furthest ahead.
    int likeliestCulprit() const
    {
        const auto suspicion = [&](const Link& link) {
            const bool isDeliberate = isWritten(link) || lastPatchOf(m_content.skills[link.to], "discipline");
            return std::tuple(isDeliberate ? placeOf(link).mod : content::none, m_graph.isGate(link.to),
                              link.from - link.to);
        };
        return static_cast<int>(std::ranges::max_element(m_links, {}, suspicion) - m_links.begin());
    }

    std::vector<int> shortestCycleFrom(int first) const
    {
        const std::vector<int> path =
            content::shortestPath(m_links[first].from, m_links[first].to, [this](int node, auto& next) {
                for (const int link : m_linksInto.at(node))
                    next.push_back(m_links[link].from);
            });
        std::vector<int> cycle{first};
        for (std::size_t step = 1; step < path.size(); ++step)
            cycle.push_back(*std::ranges::find(m_linksInto.at(path[step - 1]), path[step],
                                               [this](int link) { return m_links[link].from; }));
        return cycle;
    }

    std::string message(int culprit) const
    {
        if (m_links.size() == 1)
            return fmt::format("{} requires itself ({}); remove the link", idOf(m_links[0].from), cite(m_links[0]));

        const std::vector<int> cycle = shortestCycleFrom(culprit);
        const std::set<int> inCycle(cycle.begin(), cycle.end());
        std::vector<int> others;
        for (int link = 0; link < std::ssize(m_links); ++link) {
            if (!inCycle.contains(link))
                others.push_back(link);
        }
        return fmt::format("prerequisites form a cycle: {}; remove one of these links{}{}", list(cycle),
                           blameForLostWaysRound().words(m_content, content::none),
                           others.empty() ? "" : ". More links are caught in it: " + list(others));
    }

    /// A patch can also cause a cycle through a gate by removing the `requires_any` option that avoided it.
    content::Blame blameForLostWaysRound() const
    {
        content::Blame blame;
        if (!m_graph.isGate(std::ranges::max(m_nodes)))
            return blame;
        for (const int node : m_nodes) {
            if (!m_graph.isGate(node))
                blame.addPatches(m_content.skills[node], {"requires_any", "any_count"});
        }
        return blame;
    }

    std::string list(std::vector<int> links) const
    {
        constexpr std::size_t mostListed = 40;
        const std::size_t count = links.size();
        if (count > mostListed) {
            // What add-ons did matters most.
            std::ranges::stable_sort(links, std::greater{}, [&](int link) { return placeOf(m_links[link]).mod; });
            links.resize(mostListed);
        }
        std::vector<std::string> parts;
        for (const int index : links) {
            const Link& link = m_links[index];
            const std::string_view verb = !isWritten(link)                            ? "is in"
                                          : m_graph.clauses()[link.clause].isChoice() ? "requires, among others,"
                                                                                      : "requires";
            parts.push_back(fmt::format("{} {} {} ({})", titleOf(link.to), verb, titleOf(link.from), cite(link)));
        }
        if (count > mostListed)
            parts.push_back(fmt::format("and {} more", count - mostListed));
        return fmt::to_string(fmt::join(parts, ", "));
    }

    const std::string& idOf(int node) const { return entryOfNode(m_content, node).id; }
    std::string titleOf(int node) const { return m_graph.isGate(node) ? "discipline " + idOf(node) : idOf(node); }
    content::Place placeOf(const Link& link) const
    {
        if (isWritten(link))
            return content::placeOf(m_content, link);
        const content::Skill& skill = m_content.skills[link.to];
        return lastPatchOf(skill, "discipline").value_or(skill.place);
    }
    std::string cite(const Link& link) const { return m_content.cite(placeOf(link)); }

    const content::Content& m_content;
    const content::LinkGraph& m_graph;
    std::span<const int> m_nodes;
    std::vector<Link> m_links;
    std::unordered_map<int, std::vector<int>> m_linksInto;
};

/// Buys everything, heeding nothing but links and gates.
progress::Reach followLinks(const progress::Rulebook& rules, const std::vector<bool>& caught)
{
    constexpr int most = std::numeric_limits<int>::max();
    progress::Reach reach(rules, std::vector(rules.skillCount(), progress::Goal{most}));
    for (int group = 0; group < rules.groupCount(); ++group)
        reach.credit(group, most);
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        // A broken skill may have lost the very option that gets round the gate.
        const auto isInDoubt = [&](const content::Clause& clause) {
            return !clause.isSatisfiable() || (clause.isChoice() && rules.content().skills[skill].broken);
        };
        if (caught[skill] || std::ranges::any_of(rules.links().clausesOf(skill), isInDoubt))
            reach.give(skill, most);
    }
    return reach;
}

/// From each node that was not reached to the nodes that it still waits for.
content::Successors towardsUnmet(const progress::Rulebook& rules, const progress::Reach& reach)
{
    return [&](int node, std::vector<int>& next) {
        const bool isSkill = !rules.links().isGate(node);
        if (isSkill && reach.rankOf(node) > 0)
            return;
        const auto isMet = [&](const Link& link) { return reach.rankOf(link.from) > 0; };
        const std::span<const content::Clause> clauses = rules.links().clausesOf(node);
        for (const content::Clause& clause : clauses | std::views::reverse) {
            // Neighbours form no cycle, and may be the way round one.
            const bool isPassed = clause.holds(isMet) || isTwoWay(clause.links.back().kind);
            for (const Link& link : isPassed ? std::span<const Link>() : clause.links) {
                if (!isMet(link))
                    next.push_back(link.from);
            }
        }
        if (isSkill)
            next.push_back(rules.gateOf(rules.groupOf(node)));
    };
}

void addGateCycles(const progress::Rulebook& rules, Cycles& found)
{
    progress::Reach reach = followLinks(rules, found.caught);
    const content::Components components = content::componentsOf(rules.links().nodeCount(), towardsUnmet(rules, reach));
    for (const std::vector<int>& cycle : components.cycles) {
        // It may have waited only for an earlier cycle, whose skills now count as owned.
        const auto isStuck = [&](int node) { return node < rules.skillCount() && reach.rankOf(node) == 0; };
        if (std::ranges::none_of(cycle, isStuck))
            continue;
        found.problems.push_back(CycleReport(rules.content(), cycle).problem());
        for (const int node : cycle) {
            if (node < rules.skillCount()) {
                found.caught[node] = true;
                reach.give(node, std::numeric_limits<int>::max());
            }
        }
    }
}

} // namespace

Cycles findCycles(const progress::Rulebook& rules)
{
    const content::Content& content = rules.content();
    const content::LinkGraph& links = rules.links();
    const content::Components components = content::componentsOf(links.skillCount(), towardsParents(links));
    Cycles found{{}, components.inCycle};
    for (const std::vector<int>& cycle : components.cycles)
        found.problems.push_back(CycleReport(content, cycle).problem());
    if (std::ranges::any_of(links.clauses(), [&](const auto& clause) { return links.isGate(clause.links.front().to); }))
        addGateCycles(rules, found);
    return found;
}

} // namespace espalier::check
