#include "model/stats/cast_stats.h"

#include <algorithm>
#include <climits>

namespace espalier::stats {

CastStats::CastStats(Sheet player)
    : m_player(std::move(player)), m_totals(m_player.values().size()),
      m_values(m_player.values().begin(), m_player.values().end())
{
    const StatGraph& graph = m_player.graph();
    std::vector<bool> varies(m_values.size());
    const auto mark = [&](const auto& entry) {
        for (const content::Effect& effect : entry.effects) {
            if (effect.stat != content::none)
                varies[effect.stat] = true;
        }
    };
    std::ranges::for_each(graph.content().elements, mark);
    std::ranges::for_each(graph.content().spells, mark);
    for (const int stat : graph.order()) {
        if (!varies[stat])
            continue;
        m_order.push_back(stat);
        for (const int reader : graph.readersOf(stat))
            varies[reader] = true;
    }
    m_varying = m_order;
    std::ranges::sort(m_varying);
    for (int stat = 0; stat < std::ssize(m_values); ++stat)
        m_finite.push_back(m_player.isFinite(stat) ? 1 : 0);
}

std::span<const double> CastStats::of(std::span<const int> bar, int spell)
{
    if (m_order.empty())
        return m_values;
    const StatGraph& graph = m_player.graph();
    for (const int stat : m_order)
        m_totals[stat] = m_player.totalOf(stat);

    // By ascending element, so that the order on the bar changes no bit of the result.
    for (int last = content::none, left = static_cast<int>(bar.size()); left > 0;) {
        int next = INT_MAX;
        for (const int element : bar)
            next = element > last ? std::min(next, element) : next;
        const auto copies = static_cast<int>(std::ranges::count(bar, next));
        include(graph.content().elements[next].effects, copies);
        left -= copies;
        last = next;
    }
    if (spell != content::none)
        include(graph.content().spells[spell].effects, 1);

    for (const int stat : m_order) {
        const StatGraph::Outcome outcome = graph.evaluate(stat, m_player.baseOf(stat), m_totals[stat], m_values);
        m_values[stat] = outcome.value;
        m_finite[stat] = outcome.finite ? 1 : 0;
    }
    return m_values;
}

void CastStats::include(const std::vector<content::Effect>& effects, int rank)
{
    for (const content::Effect& effect : effects) {
        if (effect.stat != content::none)
            m_totals[effect.stat].include(amountsOf(effect, rank, m_player.values()));
    }
}

} // namespace espalier::stats
