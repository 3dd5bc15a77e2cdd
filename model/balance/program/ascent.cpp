#include "model/balance/program/ascent.h"

#include <algorithm>
#include <limits>
#include <queue>

namespace espalier::balance {

Ascent::Ascent(const Program& program)
    : m_program(program), m_requirementUses(program.size()), m_capacityUses(program.size())
{
    for (int variable = 0; variable < program.size(); ++variable) {
        const std::vector<Requirement>& requirements = program.variables[variable].requirements;
        m_requirementCounts.push_back(static_cast<int>(requirements.size()));
        for (const Requirement& requirement : requirements) {
            for (const Term& term : requirement.terms)
                m_requirementUses[term.variable].push_back({static_cast<int>(m_owners.size()), term.weight});
            m_owners.push_back(variable);
            m_needed.push_back(requirement.needed);
        }
    }
    for (int capacity = 0; capacity < std::ssize(program.capacities); ++capacity) {
        for (const Term& term : program.capacities[capacity].terms)
            m_capacityUses[term.variable].push_back({capacity, term.weight});
    }
}

template <typename OnOpen>
void Ascent::restart(const OnOpen& onOpen)
{
    m_lacking = m_needed;
    m_unmet = m_requirementCounts;
    m_isSet.assign(m_program.size(), false);
    m_selection.clear();
    for (int variable = 0; variable < m_program.size(); ++variable) {
        const Variable& entry = m_program.variables[variable];
        if (m_unmet[variable] == 0 && entry.isPossible && entry.role != Variable::Role::Pick)
            onOpen(variable);
    }
}

template <typename OnOpen>
void Ascent::set(int variable, const OnOpen& onOpen)
{
    m_isSet[variable] = true;
    m_selection.push_back(variable);
    for (const auto& [requirement, weight] : m_requirementUses[variable]) {
        const bool wasUnmet = m_lacking[requirement] > 0;
        m_lacking[requirement] -= weight;
        if (!wasUnmet || m_lacking[requirement] > 0)
            continue;
        const int owner = m_owners[requirement];
        if (--m_unmet[owner] == 0)
            onOpen(owner);
    }
}

const Selection& Ascent::reach(const std::vector<bool>& isAllowed)
{
    std::vector<int> open;
    const auto onOpen = [&](int variable) {
        if (isAllowed[variable])
            open.push_back(variable);
    };
    restart(onOpen);
    for (std::size_t next = 0; next < open.size();)
        set(open[next++], onOpen);
    return m_selection;
}

const Selection& Ascent::climb(std::span<const double> priorities)
{
    // Among equals the earlier skill comes first.
    std::priority_queue<std::pair<double, int>> open;
    const auto onOpen = [&](int variable) {
        if (m_program.variables[variable].role == Variable::Role::Condition)
            open.emplace(std::numeric_limits<double>::infinity(), -variable);
        else if (priorities[variable] > 0)
            open.emplace(priorities[variable], -variable);
    };
    m_room.resize(m_program.capacities.size());
    std::ranges::transform(m_program.capacities, m_room.begin(), &Capacity::most);
    for (restart(onOpen); !open.empty();) {
        const int variable = -open.top().second;
        open.pop();
        if (reserveRoom(variable))
            set(variable, onOpen);
    }
    addPicks(priorities);
    return m_selection;
}

bool Ascent::reserveRoom(int variable)
{
    const std::vector<Use>& uses = m_capacityUses[variable];
    if (std::ranges::any_of(uses, [this](const Use& use) { return use.weight > m_room[use.index]; }))
        return false;
    for (const Use& use : uses)
        m_room[use.index] -= use.weight;
    return true;
}

void Ascent::addPicks(std::span<const double> priorities)
{
    for (std::size_t at = 0, count = m_selection.size(); at < count; ++at) {
        const Variable& variable = m_program.variables[m_selection[at]];
        if (variable.role != Variable::Role::Rank || m_program.skills[variable.skill].optionCount == 0)
            continue;
        const SkillVariables& skill = m_program.skills[variable.skill];
        int best = 0;
        for (int option = 1; option < skill.optionCount; ++option) {
            if (priorities[skill.pickAt(option, 0)] > priorities[skill.pickAt(best, 0)])
                best = option;
        }
        m_selection.push_back(skill.pickAt(best, m_selection[at] - skill.first));
        m_isSet[m_selection.back()] = true;
    }
}

} // namespace espalier::balance
