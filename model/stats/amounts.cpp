#include "model/stats/amounts.h"

#include "model/content/formula/formula.h"

#include <array>
#include <cmath>

namespace espalier::stats {
namespace {

using content::Formula;

/// `repeat` is how a plain number counts once for each rank.
double totalAt(const content::ByRank& amount, Formula::Operation repeat, int rank, std::span<const double> stats)
{
    if (const Formula* formula = amount.formula())
        return formula->evaluate(rank, stats);
    if (!amount.isConstant())
        return amount.at(rank);
    return Formula::apply(repeat, std::array{amount.at(rank), static_cast<double>(rank)});
}

Amounts uncheckedAmountsOf(const content::Effect& effect, int rank, std::span<const double> stats)
{
    Amounts amounts;
    if (rank <= 0)
        return amounts;
    if (effect.add)
        amounts.add = totalAt(*effect.add, Formula::Operation::Multiply, rank, stats);
    if (effect.percent)
        amounts.percent = totalAt(*effect.percent, Formula::Operation::Multiply, rank, stats);
    if (effect.times)
        amounts.times = totalAt(*effect.times, Formula::Operation::Power, rank, stats);
    return amounts;
}

} // namespace

Amounts amountsOf(const content::Effect& effect, int rank, std::span<const double> stats)
{
    const auto [add, percent, times] = uncheckedAmountsOf(effect, rank, stats);
    return {content::finiteOrZero(add), content::finiteOrZero(percent), content::finiteOrZero(times)};
}

bool isFinite(const content::Effect& effect, int rank, std::span<const double> stats)
{
    const auto [add, percent, times] = uncheckedAmountsOf(effect, rank, stats);
    return std::isfinite(add) && std::isfinite(percent) && std::isfinite(times);
}

} // namespace espalier::stats
