#include "model/progress/search/floors.h"

#include <algorithm>
#include <numeric>

namespace espalier::progress {
namespace {

using content::Link;

/// Each skill's gap to its `min_spent`, rounded up to a sum that costs can make: 5 is 6 if all before it cost 2.
std::vector<Outlay> roundedGaps(const Outset& outset)
{
    const Rulebook& rules = outset.rules;
    std::vector<Outlay> gaps(rules.skillCount());
    for (int group = 0; group < rules.groupCount(); ++group) {
        std::vector<std::pair<std::int64_t, int>> byGap;
        for (const int skill : rules.group(group).skills) {
            if (outset.ranks[skill] < outset.caps[skill])
                byGap.emplace_back(outset.gapBefore(skill, outset.ranks[skill] + 1), skill);
        }
        std::ranges::sort(byGap);
        std::int64_t stride = 0;
        auto earlier = byGap.begin();
        for (const auto& [gap, skill] : byGap) {
            for (; earlier->first < gap && stride != 1; ++earlier) {
                for (const int cost : costsByRank(rules.content().skills[earlier->second]))
                    stride = std::gcd(stride, cost);
            }
            gaps[skill].points = stride > 0 ? (gap + stride - 1) / stride * stride : gap;
        }
    }
    return gaps;
}

/// Raises floors that are known already to what the links ask for.
class FloorPass {
public:
    enum class Scope : std::uint8_t { OwnDiscipline, Everywhere };

    FloorPass(const Outset& outset, Scope scope, std::vector<Outlay> known)
        : floors(std::move(known)), positions(floors.size(), content::none), via(positions), m_outset(outset),
          m_rules(outset.rules), m_scope(scope), m_openings(m_rules)
    {
        for (int group = 0; group < m_rules.groupCount(); ++group)
            m_hasStart.push_back(outset.startIn(group) != content::none);
        meetWhatIsFree();
        settleWoken({});
        while (!m_events.empty()) {
            const Event event = m_events.top();
            m_events.pop();
            if (event.link == content::none)
                m_openings.countTagsOf(event.skill);
            else
                m_openings.meet(m_rules.linksHelpedBy(event.skill)[event.link]);
            settleWoken(event);
        }
    }

    std::vector<Outlay> floors;
    std::vector<int> order;
    std::vector<int> positions;
    std::vector<int> via;

private:
    /// One of the links that a skill helps is met or, with none, its tags count.
    struct Event {
        Outlay time;
        int position = 0;
        int skill = content::none;
        int link = content::none;

        auto operator<=>(const Event&) const = default;
    };

    bool isFree(const Link& link) const
    {
        const bool leaves = m_rules.links().isGate(link.to) || m_rules.groupOf(link.from) != m_rules.groupOf(link.to);
        return m_outset.meets(link) || (m_scope == Scope::OwnDiscipline && leaves);
    }
    bool areTagsFree(int skill) const { return m_scope == Scope::OwnDiscipline || m_outset.ranks[skill] > 0; }
    Outlay outlayOf(int skill, int rank) const
    {
        const Outlay outlay = m_outset.outlayOf(skill, rank);
        return m_scope == Scope::Everywhere ? outlay : Outlay{outlay.points};
    }

    void meetWhatIsFree()
    {
        for (int skill = 0; skill < m_rules.skillCount(); ++skill) {
            for (const Link& link : m_rules.linksHelpedBy(skill)) {
                if (isFree(link))
                    m_openings.meet(link);
            }
            if (areTagsFree(skill))
                m_openings.countTagsOf(skill);
        }
    }

    void settleWoken(const Event& cause)
    {
        for (int skill = m_openings.nextWoken(); skill != content::none; skill = m_openings.nextWoken()) {
            const int rank = m_outset.ranks[skill];
            const bool isLaterStart = rank == 0 && m_hasStart[m_rules.groupOf(skill)] && m_rules.isRivalStart(skill);
            if (positions[skill] == content::none && rank < m_outset.caps[skill] && m_openings.isOpen(skill) &&
                (!isLaterStart || m_openings.hasWayIn(skill)))
                settle(skill, cause);
        }
    }

    void settle(int skill, const Event& cause)
    {
        Outlay least = std::max(floors[skill], cause.time);
        for (const content::Clause& clause : m_rules.links().clausesOf(skill))
            least = std::max(least, leastToMeet(clause, cause.time));
        for (const content::TagCount& asked : m_rules.links().tagCountsOf(skill))
            least = std::max(least, leastToMeet(asked, m_rules.groupOf(skill)));
        // Sums along a chain of such skills could double at each step.
        constexpr std::int64_t dearest = std::int64_t{1} << 60;
        floors[skill] = std::min(least, Outlay{dearest});
        via[skill] = cause.skill;
        const int position = positions[skill] = static_cast<int>(order.size());
        order.push_back(skill);

        const std::span<const Link> links = m_rules.linksHelpedBy(skill);
        for (int index = 0; index < std::ssize(links); ++index) {
            const Link& link = links[index];
            const bool isNews = m_rules.links().isGate(link.to) || positions[link.to] == content::none;
            if (isNews && !isFree(link) && link.rank <= m_outset.caps[skill])
                m_events.push({floors[skill] + outlayOf(skill, link.rank), position, skill, index});
        }
        if (!areTagsFree(skill) && !m_rules.content().skills[skill].tags.empty())
            m_events.push({floors[skill] + outlayOf(skill, 1), position, skill});
    }

    /// Where several different skills are needed, all are paid for after the earliest of them opens.
    Outlay leastToMeet(const content::Clause& clause, Outlay now) const
    {
        if (clause.needed < 2 || !namesNoSkillTwice(clause))
            return {};
        Outlay earliest = now;
        std::vector<Outlay> prices;
        for (const Link& link : clause.links) {
            if (isFree(link) || positions[link.from] != content::none)
                earliest = std::min(earliest, isFree(link) ? Outlay{} : floors[link.from]);
            prices.push_back(isFree(link) ? Outlay{} : outlayOf(link.from, link.rank));
        }
        std::ranges::sort(prices);
        return std::accumulate(prices.begin(), prices.begin() + clause.needed, earliest);
    }

    Outlay leastToMeet(const content::TagCount& asked, int group)
    {
        const int counted = m_scope == Scope::Everywhere ? content::none : group;
        const auto [known, isNew] = m_tagSums.try_emplace({asked.tag, counted});
        std::vector<Outlay>& sums = known->second;
        if (isNew) {
            for (const int skill : m_rules.skillsTagged(asked.tag))
                sums.push_back(counted == content::none || m_rules.groupOf(skill) == group ? outlayOf(skill, 1)
                                                                                           : Outlay{});
            std::ranges::sort(sums);
            std::partial_sum(sums.begin(), sums.end(), sums.begin());
        }
        return sums[asked.count - 1];
    }

    const Outset& m_outset;
    const Rulebook& m_rules;
    Scope m_scope;
    Openings m_openings;
    std::vector<bool> m_hasStart;
    MinHeap<Event> m_events;
    std::map<std::pair<int, int>, std::vector<Outlay>> m_tagSums; ///< by tag and group: of the cheapest so many
};

} // namespace

bool namesNoSkillTwice(const content::Clause& clause)
{
    return std::ssize(clause.links) == clause.alternativeCount() &&
           clause.links.front().kind == clause.links.back().kind;
}

Floors::Floors(const Outset& outset)
{
    FloorPass here(outset, FloorPass::Scope::OwnDiscipline, roundedGaps(outset));
    beforeHere.resize(here.floors.size());
    std::ranges::transform(here.floors, beforeHere.begin(), &Outlay::points);
    FloorPass everywhere(outset, FloorPass::Scope::Everywhere, std::move(here.floors));
    before = std::move(everywhere.floors);
    order = std::move(everywhere.order);
    positions = std::move(everywhere.positions);
    via = std::move(everywhere.via);
}

} // namespace espalier::progress
