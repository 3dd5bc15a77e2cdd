#include "model/balance/search/branching.h"

#include <algorithm>

namespace espalier::balance {
namespace {

constexpr double leastFraction = 1e-6;

Branch splitAt(int axis, const Interval& range, double value)
{
    // Near the solution, so that both sides bound it closely, but never at the very edge.
    const double at = 0.75 * std::clamp(value, range.low, range.high) + 0.25 * (range.low + range.high) / 2;
    const double below = range.isWhole ? std::floor(at) : at;
    return {.axis = axis, .isUp = value > at, .below = below, .above = range.isWhole ? below + 1 : at};
}

} // namespace

void Branch::applyTo(Relaxation& relaxation) const
{
    if (variable != none)
        relaxation.fix(variable, isUp);
    else if (isUp)
        relaxation.narrow(axis, above, infinity);
    else
        relaxation.narrow(axis, -infinity, below);
}

Brancher::Brancher(const Program& program, const Objective& objective)
    : m_program(program), m_objective(objective), m_falls(program.size()), m_importances(program.size(), 1)
{
    for (const Sum& sum : objective.sums) {
        double total = 0;
        for (const Term& term : sum.terms)
            total += std::abs(term.weight);
        for (const auto& [variable, weight] : sum.terms)
            m_importances[variable] += std::abs(weight) * static_cast<double>(sum.terms.size()) / total;
    }
    for (const Variable& variable : program.variables) {
        for (const Requirement& requirement : variable.requirements) {
            for (const Term& term : requirement.terms)
                m_importances[term.variable] += 1.0 / static_cast<double>(requirement.terms.size());
        }
    }
}

double Brancher::expectedFall(int variable, bool isUp) const
{
    const Mean& own = m_falls[variable][isUp];
    const Mean& all = m_allFalls[isUp];
    if (own.count > 0)
        return own.total / own.count;
    return (all.count > 0 ? all.total / all.count : 1) * m_importances[variable] / 3;
}

std::optional<Branch> Brancher::splitFraction(const Relaxation& relaxation) const
{
    constexpr double leastFall = 1e-6;
    std::optional<Branch> best;
    double bestScore = 0;
    for (int variable = 0; variable < m_program.size(); ++variable) {
        const double value = relaxation.variables()[variable];
        if (value < leastFraction || value > 1 - leastFraction || relaxation.isFixed(variable))
            continue;
        const double down = value * expectedFall(variable, false) + leastFall;
        const double up = (1 - value) * expectedFall(variable, true) + leastFall;
        if (down * up > bestScore) {
            bestScore = down * up;
            best = Branch{.variable = variable, .isUp = up < down, .below = value};
        }
    }
    return best;
}

std::optional<Branch> Brancher::splitAxis(Relaxation& relaxation, const Box& box, const Box& whole)
{
    constexpr double leastBreadth = 1.0 / 256;
    const double estimate = relaxation.estimateIn(box);
    std::optional<Branch> best;
    std::pair bestScore{-1.0, 0.0};
    for (int axis = 0; axis < std::ssize(box); ++axis) {
        const double breadth = box[axis].width() / whole[axis].width();
        if (!(breadth > (box[axis].isWhole ? 0 : leastBreadth)))
            continue;
        const double value = relaxation.point()[axis];
        Box collapsed = box;
        collapsed[axis] = {value, value};
        const double gain = estimate - relaxation.estimateIn(collapsed);
        if (const std::pair score{gain > 1e-9 ? gain * breadth : 0, breadth}; score > bestScore) {
            bestScore = score;
            best = splitAt(axis, box[axis], value);
        }
    }
    return best;
}

std::optional<Branch> Brancher::splitAny(const Relaxation& relaxation) const
{
    std::optional<Branch> best;
    std::pair bestScore{false, false};
    for (int variable = 0; variable < m_program.size(); ++variable) {
        if (relaxation.isFixed(variable))
            continue;
        const bool isSet = relaxation.variables()[variable] > 0.5;
        if (const std::pair<bool, bool> score{m_objective.isInfluence[variable], isSet}; !best || score > bestScore) {
            bestScore = score;
            best = Branch{.variable = variable, .isUp = !isSet};
        }
    }
    return best;
}

void Brancher::learn(const Branch& branch, double fall)
{
    if (branch.variable == none || branch.below == 0 || !std::isfinite(fall))
        return;
    const double moved = std::max(branch.isUp ? 1 - branch.below : branch.below, 0.05);
    for (Mean* mean : {&m_falls[branch.variable][branch.isUp], &m_allFalls[branch.isUp]}) {
        mean->total += std::max(fall, 0.0) / moved;
        ++mean->count;
    }
}

} // namespace espalier::balance
