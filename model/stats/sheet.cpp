#include "model/stats/sheet.h"

#include "model/content/formula/formula.h"
#include "model/content/text.h"

#include <algorithm>
#include <utility>

namespace espalier::stats {

Sheet::Sheet(const content::Content& content) : Sheet(std::make_shared<const StatGraph>(content)) {}

Sheet::Sheet(std::shared_ptr<const StatGraph> graph)
    : m_graph(std::move(graph)), m_held(m_graph->content().skills.size()), m_amounts(m_graph->terms().size()),
      m_states(m_graph->order().size()), m_values(m_states.size())
{
    settle();
}

Sheet::Sheet(const progress::Progress& progress) : Sheet(progress.content())
{
    follow(progress);
}

void Sheet::follow(const progress::Progress& progress)
{
    if (m_states.empty())
        return;
    for (const int skill : m_tracker.changesIn(progress))
        hold(skill, progress.owned()[skill]);
    if (std::exchange(m_wasSet, false)) {
        for (int skill = 0; skill < std::ssize(m_held); ++skill)
            hold(skill, progress.owned()[skill]);
    }
    if (progress.supplies() != m_supplies)
        supply(progress.supplies());
    settle();
}

void Sheet::set(int skill, int rank, int option)
{
    m_wasSet = true;
    hold(skill, {rank, rank > 0 ? std::max(option, 0) : content::none});
    settle();
}

void Sheet::hold(int skill, progress::Owned held)
{
    m_held[skill] = held;
    for (const int index : m_graph->termsOfSkill(skill)) {
        const StatGraph::Term& term = m_graph->terms()[index];
        const bool counts = term.option == content::none || term.option == held.option;
        m_amounts[index] = amountsOf(*term.effect, counts ? held.rank : 0);
        m_states[term.effect->stat].totalIsStale = true;
    }
}

void Sheet::supply(const progress::Supplies& supplies)
{
    m_supplies = supplies;
    for (std::size_t stat = 0; stat < m_states.size(); ++stat) {
        const content::Stat& entry = m_graph->content().stats[stat];
        std::optional<double> counter;
        for (const auto& [name, amount] : supplies) {
            // Its present name wins over a former one.
            if (followsCounter(entry, name) && (!counter || content::localPart(name) == content::localPart(entry.id)))
                counter = static_cast<double>(amount);
        }
        if (std::exchange(m_states[stat].counter, counter) != counter)
            m_states[stat].valueIsStale = true;
    }
}

void Sheet::settle()
{
    for (const int stat : m_graph->order()) {
        State& state = m_states[stat];
        if (std::exchange(state.totalIsStale, false)) {
            Amounts total;
            for (int term = m_graph->firstTermOf(stat); term < m_graph->firstTermOf(stat + 1); ++term)
                total.include(m_amounts[term]);
            state.total = total;
            state.valueIsStale = true;
        }
        if (!std::exchange(state.valueIsStale, false))
            continue;
        const StatGraph::Outcome outcome = m_graph->evaluate(stat, baseOf(stat), state.total, m_values);
        state.finite = outcome.finite;
        if (std::exchange(m_values[stat], outcome.value) != outcome.value) {
            for (const int reader : m_graph->readersOf(stat))
                m_states[reader].valueIsStale = true;
        }
    }
}

double Sheet::baseOf(int stat) const
{
    return m_states[stat].counter.value_or(m_graph->content().stats[stat].base);
}

Breakdown Sheet::breakdownOf(int stat) const
{
    Breakdown breakdown;
    if (m_graph->formulaOf(stat))
        breakdown.origin = Breakdown::Origin::Formula;
    else if (m_states[stat].counter)
        breakdown.origin = Breakdown::Origin::Counter;
    breakdown.total = totalOf(stat);
    breakdown.base = m_graph->evaluate(stat, baseOf(stat), breakdown.total, m_values).base;
    breakdown.value = m_values[stat];
    breakdown.held = content::finiteOrZero(breakdown.total.appliedTo(breakdown.base)) != breakdown.value;
    for (int index = m_graph->firstTermOf(stat); index < m_graph->firstTermOf(stat + 1); ++index) {
        const StatGraph::Term& term = m_graph->terms()[index];
        if (m_amounts[index] != Amounts())
            breakdown.sources.push_back({term.skill, term.option, m_held[term.skill].rank, m_amounts[index]});
    }
    return breakdown;
}

Sheet Sheet::after(std::span<const content::Take> takes) const
{
    Sheet later = *this;
    later.m_wasSet = true;
    for (const content::Take& take : takes) {
        const content::Skill& skill = m_graph->content().skills[take.skill];
        const auto [rank, option] = later.m_held[take.skill];
        const int named = skill.findOption(take.option);
        later.hold(take.skill, {std::min(rank + 1, skill.ranks), named == content::none ? std::max(option, 0) : named});
    }
    later.settle();
    return later;
}

std::vector<Change> Sheet::changesAfter(std::span<const content::Take> takes) const
{
    return changesBetween(m_values, after(takes).values());
}

std::vector<Change> changesBetween(std::span<const double> before, std::span<const double> after)
{
    std::vector<Change> changes;
    for (int stat = 0; stat < std::ssize(before); ++stat) {
        if (before[stat] != after[stat])
            changes.push_back({stat, before[stat], after[stat]});
    }
    return changes;
}

} // namespace espalier::stats
