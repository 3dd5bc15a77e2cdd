#include "model/stats/supplies.h"

#include "model/stats/stat_graph.h"

#include <algorithm>
#include <set>

namespace espalier::stats {

std::vector<std::string> poolsOf(const content::Content& content)
{
    std::set<std::string> pools;
    for (const content::Discipline& discipline : content.disciplines)
        pools.insert(discipline.pool);
    for (const content::Skill& skill : content.skills) {
        for (const content::Cost::Share& share : skill.cost.byPool)
            pools.insert(share.pool);
    }
    return {pools.begin(), pools.end()};
}

std::vector<std::string> countersOf(const content::Content& content)
{
    std::set<std::string> counters;
    const auto gather = [&](const auto& entry) {
        for (const content::Need& need : entry.needs)
            counters.insert(need.counter);
    };
    std::ranges::for_each(content.skills, gather);
    for (const content::Discipline& discipline : content.disciplines) {
        gather(discipline);
        std::ranges::for_each(discipline.tiers, gather);
    }
    return {counters.begin(), counters.end()};
}

bool isAskedFor(const content::Content& content, std::string_view name)
{
    return std::ranges::binary_search(poolsOf(content), name) ||
           std::ranges::binary_search(countersOf(content), name) ||
           std::ranges::any_of(content.stats, [&](const content::Stat& stat) { return followsCounter(stat, name); });
}

} // namespace espalier::stats
