#include "model/balance/search/incumbent.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace espalier::balance {

Incumbent::Incumbent(const Program& program, const Objective& objective, stats::Sheet sheet, int stat)
    : m_program(program), m_objective(objective), m_estimator(objective), m_ascent(program), m_sheet(std::move(sheet)),
      m_stat(stat), m_leastStep(objective.leastStep())
{
}

void Incumbent::restart(Demand demand)
{
    m_demand = demand;
    m_selection.clear();
    m_value = -infinity;
}

double Incumbent::threshold() const
{
    if (!std::isfinite(m_value))
        return m_value;
    return m_value + std::max({0.99 * m_leastStep, relativeTolerance * std::abs(m_value), 1e-12});
}

void Incumbent::offer(std::span<const double> priorities)
{
    const Selection& selection = m_ascent.climb(priorities);
    if (!meetsDemand() || estimate() <= m_value)
        return;
    if (const double value = evaluate(selection); value > m_value) {
        m_value = value;
        m_selection = selection;
    }
}

// An upper bound that is far quicker than a sheet.
double Incumbent::estimate()
{
    std::vector<double> point;
    point.reserve(m_objective.sums.size());
    for (const Sum& sum : m_objective.sums) {
        point.push_back(sum.constant);
        for (const auto& [variable, weight] : sum.terms)
            point.back() += m_ascent.isSet(variable) ? weight : 0;
    }
    return m_estimator.valueAt(point);
}

double Incumbent::evaluate(const Selection& selection) const
{
    std::map<int, progress::Owned> owned;
    for (const int index : selection) {
        const Variable& variable = m_program.variables[index];
        if (variable.role == Variable::Role::Rank || variable.role == Variable::Role::Pick)
            owned[variable.skill] = {variable.rank, variable.option};
    }
    stats::Sheet sheet = m_sheet;
    for (const auto& [skill, held] : owned)
        sheet.set(skill, held.rank, held.option == none ? m_program.skills[skill].ownedOption : held.option);
    return sheet[m_stat];
}

void Incumbent::trim()
{
    constexpr int mostTried = 500;
    std::vector<double> priorities(m_program.size());
    for (const int variable : m_selection)
        priorities[variable] = 1;
    const auto mayBeIdle = [this](int variable) {
        return m_program.variables[variable].role == Variable::Role::Rank &&
               (!m_objective.isInfluence[variable] || !m_objective.isLinear());
    };
    const Selection tried = m_selection;
    for (const int variable :
         tried | std::views::reverse | std::views::filter(mayBeIdle) | std::views::take(mostTried)) {
        priorities[variable] = 0;
        const Selection& selection = m_ascent.climb(priorities);
        const bool mayHold = meetsDemand() && estimate() >= m_value - relativeTolerance * std::abs(m_value);
        if (const double value = mayHold ? evaluate(selection) : -infinity; value >= m_value) {
            m_value = value;
            m_selection = selection;
        } else {
            priorities[variable] = 1;
        }
    }
}

std::vector<content::Take> Incumbent::takes() const
{
    const content::Content& content = m_sheet.graph().content();
    std::map<int, std::string> options;
    for (const int index : m_selection) {
        if (const Variable& pick = m_program.variables[index]; pick.role == Variable::Role::Pick)
            options[pick.skill] = content.skills[pick.skill].options[pick.option].id;
    }
    std::vector<content::Take> takes;
    for (const int index : m_selection) {
        if (const Variable& variable = m_program.variables[index]; variable.role == Variable::Role::Rank)
            takes.push_back({variable.skill, options[variable.skill]});
    }
    return takes;
}

std::vector<double> Incumbent::prioritiesOf(std::span<const content::Take> takes) const
{
    std::vector<double> priorities(m_program.size());
    std::map<int, int> steps;
    auto priority = static_cast<double>(takes.size());
    for (const content::Take& take : takes) {
        const SkillVariables& skill = m_program.skills[take.skill];
        const int step = steps[take.skill]++;
        if (step >= skill.rankCount)
            continue;
        priorities[skill.rankAt(step)] = priority--;
        const int option = m_sheet.graph().content().skills[take.skill].findOption(take.option);
        if (option != none && skill.optionCount > 0)
            priorities[skill.pickAt(option, 0)] = 1;
    }
    for (int index = 0; index < m_program.size(); ++index) {
        const Variable& variable = m_program.variables[index];
        if (variable.role == Variable::Role::FirstStart)
            priorities[index] = priorities[m_program.skills[variable.skill].first];
    }
    return priorities;
}

} // namespace espalier::balance
