#include "model/check/cycles.h"

#include "model/content/blame.h"
#include "model/progress/components.h"
#include "model/progress/reach.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <set>
#include <unordered_map>

namespace espalier::check {
namespace {

/// The nodes of a knot are skills and, numbered after them, the gates of disciplines.
struct KnotLink {
    int from = 0;
    int to = 0;
    const content::Prerequisite* written = nullptr; ///< null from a skill to its discipline
    bool anyOf = false;
};

class Knot {
public:
    Knot(const content::Content& content, std::span<const int> nodes)
        : m_content(content), m_skillCount(static_cast<int>(content.skills.size())), m_nodes(nodes)
    {
        for (const int node : nodes)
            m_linksFrom[node];
        for (const int node : nodes)
            addLinksFrom(node);
    }

    content::Diagnostic problem() const
    {
        const int culprit = likeliestCulprit();
        const KnotLink& link = m_links[culprit];
        const bool atGate = link.from >= m_skillCount;
        content::Diagnostic found =
            m_content.problem(content::Code::Cycle, atGate ? content::Kind::Discipline : content::Kind::Skill,
                              atGate ? link.from - m_skillCount : link.from, placeOf(link), message(culprit));
        for (const int node : m_nodes) {
            if (node != link.from)
                found.ids.push_back(idOf(node));
        }
        if (link.from == link.to)
            found.fix = {content::Fix::Action::Remove, {}, "Remove the link to itself"};
        return found;
    }

private:
    void addLinksFrom(int node)
    {
        const auto add = [&](int to, const content::Prerequisite* written, bool anyOf) {
            if (m_linksFrom.contains(to)) {
                m_linksFrom[node].push_back(static_cast<int>(m_links.size()));
                m_links.push_back({node, to, written, anyOf});
            }
        };
        const auto addAll = [&](const std::vector<content::Prerequisite>& links, bool anyOf) {
            for (const content::Prerequisite& link : links)
                add(link.skill, &link, anyOf);
        };
        if (node >= m_skillCount) {
            addAll(m_content.disciplines[node - m_skillCount].requiresAll, false);
            return;
        }
        const content::Skill& skill = m_content.skills[node];
        addAll(skill.requiresAll, false);
        addAll(skill.requiresAny, true);
        if (skill.discipline != content::none)
            add(m_skillCount + skill.discipline, nullptr, false);
    }

    /// A link of the mod that loads last and, as people write parents first, the one that points furthest ahead.
    int likeliestCulprit() const
    {
        const auto suspicion = [&](const KnotLink& link) {
            const bool isDeliberate = link.written || lastPatchOf(m_content.skills[link.from], "discipline");
            return std::tuple(isDeliberate ? placeOf(link).mod : content::none, link.from >= m_skillCount,
                              link.to - link.from);
        };
        return static_cast<int>(std::ranges::max_element(m_links, {}, suspicion) - m_links.begin());
    }

    std::vector<int> shortestCycleFrom(int first) const
    {
        std::unordered_map<int, int> reachedBy{{m_links[first].to, first}};
        std::vector<int> queue{m_links[first].to};
        for (std::size_t next = 0; !reachedBy.contains(m_links[first].from); ++next) {
            for (const int link : m_linksFrom.at(queue[next])) {
                if (reachedBy.try_emplace(m_links[link].to, link).second)
                    queue.push_back(m_links[link].to);
            }
        }
        std::vector<int> cycle{reachedBy[m_links[first].from]};
        while (cycle.back() != first)
            cycle.push_back(reachedBy[m_links[cycle.back()].from]);
        std::ranges::reverse(cycle);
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

    /// A cycle through a gate also comes of taking away the option that got round it.
    content::Blame blameForLostWaysRound() const
    {
        content::Blame blame;
        if (std::ranges::max(m_nodes) < m_skillCount)
            return blame;
        for (const int node : m_nodes) {
            if (node < m_skillCount)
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
            const KnotLink& link = m_links[index];
            const std::string_view verb = !link.written ? "is in" : link.anyOf ? "requires, among others," : "requires";
            parts.push_back(fmt::format("{} {} {} ({})", titleOf(link.from), verb, titleOf(link.to), cite(link)));
        }
        if (count > mostListed)
            parts.push_back(fmt::format("and {} more", count - mostListed));
        return fmt::to_string(fmt::join(parts, ", "));
    }

    const std::string& idOf(int node) const
    {
        return node < m_skillCount ? m_content.skills[node].id : m_content.disciplines[node - m_skillCount].id;
    }
    std::string titleOf(int node) const { return node < m_skillCount ? idOf(node) : "discipline " + idOf(node); }
    content::Place placeOf(const KnotLink& link) const
    {
        if (link.written)
            return link.written->place;
        const content::Skill& skill = m_content.skills[link.from];
        return lastPatchOf(skill, "discipline").value_or(skill.place);
    }
    std::string cite(const KnotLink& link) const { return m_content.cite(placeOf(link)); }

    const content::Content& m_content;
    int m_skillCount;
    std::span<const int> m_nodes;
    std::vector<KnotLink> m_links;
    std::unordered_map<int, std::vector<int>> m_linksFrom;
};

std::vector<std::vector<int>> knotsOf(const progress::Components& components)
{
    std::vector<std::vector<int>> knots;
    for (const int node : components.order) {
        if (!components.inCycle[node])
            continue;
        if (knots.empty() || components.indexOf[knots.back().front()] != components.indexOf[node])
            knots.emplace_back();
        knots.back().push_back(node);
    }
    return knots;
}

/// Buys everything, heeding nothing but links and gates.
progress::Reach followLinks(const progress::Rulebook& rules, const std::vector<bool>& caught)
{
    constexpr int most = std::numeric_limits<int>::max();
    progress::Reach reach(rules, std::vector(rules.skillCount(), progress::Goal{most, 0}));
    for (int group = 0; group < rules.groupCount(); ++group)
        reach.credit(group, most);
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        const content::Skill& entry = rules.content().skills[skill];
        // A broken skill may have lost the very option that gets round the gate.
        if (caught[skill] || (entry.broken && !entry.requiresAny.empty()) ||
            rules.anyCountOf(skill) > std::ssize(entry.requiresAny))
            reach.give(skill, most);
    }
    return reach;
}

/// The links that are still waited for.
progress::WantGraph unmetLinks(const progress::Rulebook& rules, const progress::Reach& reach)
{
    const int skillCount = rules.skillCount();
    progress::WantGraph graph(skillCount + rules.groupCount());
    const auto unmetOf = [&](const std::vector<content::Prerequisite>& links, std::vector<progress::Want> unmet) {
        for (const content::Prerequisite& link : links) {
            if (reach.rankOf(link.skill) == 0)
                unmet.push_back({link.skill});
        }
        return unmet;
    };
    for (int skill = 0; skill < skillCount; ++skill) {
        if (reach.rankOf(skill) > 0)
            continue;
        const content::Skill& entry = rules.content().skills[skill];
        std::vector<progress::Want> options = unmetOf(entry.requiresAny, {});
        if (std::ssize(entry.requiresAny) - std::ssize(options) >= entry.anyCount)
            options.clear();
        graph[skill] = unmetOf(entry.requiresAll, std::move(options));
        graph[skill].push_back({skillCount + rules.groupOf(skill)});
    }
    for (int group = 0; group < rules.groupCount(); ++group)
        graph[skillCount + group] = unmetOf(rules.group(group).requiresAll, {});
    return graph;
}

void addGateCycles(const progress::Rulebook& rules, Cycles& found)
{
    progress::Reach reach = followLinks(rules, found.caught);
    for (const std::vector<int>& knot : knotsOf(progress::componentsOf(unmetLinks(rules, reach)))) {
        // It may have waited only for a knot before it, which now counts as undone.
        const auto isStuck = [&](int node) { return node < rules.skillCount() && reach.rankOf(node) == 0; };
        if (std::ranges::none_of(knot, isStuck))
            continue;
        found.problems.push_back(Knot(rules.content(), knot).problem());
        for (const int node : knot) {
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
    const progress::Components components = progress::componentsOf(progress::linkGraphOf(content));
    Cycles found{{}, components.inCycle, components.order};
    for (const std::vector<int>& knot : knotsOf(components))
        found.problems.push_back(Knot(content, knot).problem());
    if (std::ranges::any_of(content.disciplines, [](const auto& each) { return !each.requiresAll.empty(); }))
        addGateCycles(rules, found);
    return found;
}

} // namespace espalier::check
