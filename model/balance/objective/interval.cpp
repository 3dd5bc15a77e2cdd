#include "model/balance/objective/interval.h"

#include <algorithm>
#include <array>

namespace espalier::balance {
namespace {

using content::Formula;
using Operation = Formula::Operation;

/// The search sums in another order than a stat sheet, and a step would turn that last bit into a whole unit.
Interval withRoundingError(const Interval& interval)
{
    constexpr double error = 1e-9;
    if (interval.isWhole)
        return interval;
    return {interval.low - error * std::max(1.0, std::abs(interval.low)),
            interval.high + error * std::max(1.0, std::abs(interval.high))};
}

/// For an operation that only rises or only falls with each operand.
Interval overCorners(Operation operation, const Interval& a, const Interval& b)
{
    Interval result{infinity, -infinity};
    for (const std::array<double, 2>& corner :
         {std::array{a.low, b.low}, {a.low, b.high}, {a.high, b.low}, {a.high, b.high}}) {
        const double value = Formula::apply(operation, corner);
        if (!std::isfinite(value))
            return {};
        result = {std::min(result.low, value), std::max(result.high, value)};
    }
    return result;
}

Interval asWhole(Interval interval, bool isWhole = true)
{
    interval.isWhole = isWhole && interval.isFinite();
    return interval;
}

Interval powerOf(const Interval& base, const Interval& exponent)
{
    if (base.low > 0 || (base.low == 0 && exponent.low > 0))
        return overCorners(Operation::Power, base, exponent);
    if (exponent.width() > 0 || std::trunc(exponent.low) != exponent.low || (exponent.low < 0 && base.contains(0)))
        return {};
    Interval result = overCorners(Operation::Power, base, exponent);
    if (base.contains(0) && exponent.low > 0)
        result.low = std::min(result.low, 0.0);
    return result;
}

Interval equalityOf(Operation operation, const Interval& a, const Interval& b)
{
    const bool isApart = a.high < b.low || b.high < a.low;
    return isApart || (a.width() == 0 && b.width() == 0) ? overCorners(operation, a, b) : Interval{0, 1};
}

} // namespace

std::optional<bool> truthOf(const Interval& condition)
{
    const Interval padded = withRoundingError(condition);
    if (padded.width() > 0 && padded.contains(0))
        return std::nullopt;
    return !padded.contains(0);
}

Interval applyToIntervals(Operation operation, std::span<const Interval> operands)
{
    using enum Operation;
    const Interval& a = operands.front();
    const Interval& b = operands.back();
    if (operation == If) {
        const Interval& then = operands[1];
        if (const auto truth = a.isFinite() ? truthOf(a) : std::nullopt)
            return *truth ? then : b;
        return {std::min(then.low, b.low), std::max(then.high, b.high), then.isWhole && b.isWhole};
    }
    if (!a.isFinite() || !b.isFinite())
        return operation >= Less ? Interval{0, 1, true} : Interval();

    switch (operation) {
    case Floor:
    case Ceil:
    case Round:
    case Less:
    case LessOrEqual:
    case Greater:
    case GreaterOrEqual:
        return asWhole(overCorners(operation, withRoundingError(a), withRoundingError(b)));
    case Equal:
    case NotEqual:
        return asWhole(equalityOf(operation, withRoundingError(a), withRoundingError(b)));
    case Abs:
        return {std::max({0.0, a.low, -a.high}), std::max(-a.low, a.high), a.isWhole};
    case Divide:
        return b.contains(0) ? Interval() : overCorners(operation, a, b);
    case Power:
        return powerOf(a, b);
    default:
        return asWhole(overCorners(operation, a, b), a.isWhole && b.isWhole && operation != Sqrt);
    }
}

} // namespace espalier::balance
