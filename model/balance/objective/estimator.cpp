#include "model/balance/objective/estimator.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace espalier::balance {
namespace {

using Operation = content::Formula::Operation;
using Type = Objective::Node::Type;
using Point = std::span<const double>;

Plane operator*(double factor, Plane plane)
{
    plane.constant *= factor;
    for (double& slope : plane.slopes)
        slope *= factor;
    return plane;
}

Plane operator+(Plane a, const Plane& b)
{
    a.constant += b.constant;
    a.slopes.resize(std::max(a.slopes.size(), b.slopes.size()));
    std::ranges::transform(b.slopes, a.slopes, a.slopes.begin(), std::plus());
    return a;
}

/// The first, unless the second is clearly lower at the point, or the first is of no use.
Plane lowerAt(Point point, Plane a, Plane b)
{
    const double height = a.at(point);
    return std::isfinite(height) && !(b.at(point) < height - 1e-12 * std::abs(height)) ? std::move(a) : std::move(b);
}

Plane higherAt(Point point, const Plane& a, const Plane& b)
{
    return -1 * lowerAt(point, -1 * a, -1 * b);
}

/// An operand with its bounds.
struct Bounded {
    Interval range;
    Plane below;
    Plane above;

    /// Above, or below, `offset + slope * operand`.
    Plane lineAbove(double slope, double offset) const { return slope * (slope >= 0 ? above : below) + Plane{offset}; }
    Plane lineBelow(double slope, double offset) const { return slope * (slope >= 0 ? below : above) + Plane{offset}; }
};

Bounded productOf(const Bounded& a, const Bounded& b, Point point)
{
    // Each follows from (a - x) * (b - y), whose sign is known if x and y are ends of the ranges.
    const auto above = [&](double x, double y) { return a.lineAbove(y, -x * y) + b.lineAbove(x, 0); };
    const auto below = [&](double x, double y) { return a.lineBelow(y, -x * y) + b.lineBelow(x, 0); };
    return {applyToIntervals(Operation::Multiply, std::array{a.range, b.range}),
            higherAt(point, below(a.range.low, b.range.low), below(a.range.high, b.range.high)),
            lowerAt(point, above(a.range.low, b.range.high), above(a.range.high, b.range.low))};
}

enum class Curvature : std::uint8_t { Convex, Concave };

/// A curve of one operand lies between its chord and a tangent.
Bounded curveOf(const Bounded& a, Point point, Curvature curvature, const auto& height, const auto& slope)
{
    const auto [low, high, isWhole] = a.range;
    const double chord = high > low ? (height(high) - height(low)) / (high - low) : 0;
    const bool isConvex = curvature == Curvature::Convex;
    const Plane& side = (chord >= 0) == isConvex ? a.below : a.above;
    // Many curves are upright at 0.
    const double least = low >= 0 ? std::max(low, high * 1e-4) : low;
    const double touched = std::clamp(side.at(point), std::min(least, high), high);
    const double tangent = slope(touched);
    const Interval range{std::min(height(low), height(high)), std::max(height(low), height(high))};
    if (isConvex)
        return {range, a.lineBelow(tangent, height(touched) - tangent * touched),
                a.lineAbove(chord, height(low) - chord * low)};
    return {range, a.lineBelow(chord, height(low) - chord * low),
            a.lineAbove(tangent, height(touched) - tangent * touched)};
}

/// For a base that is not negative.
Bounded powerOf(const Bounded& base, double exponent, Point point)
{
    return curveOf(
        base, point, exponent > 0 && exponent < 1 ? Curvature::Concave : Curvature::Convex,
        [=](double x) { return std::pow(x, exponent); },
        [=](double x) { return exponent * std::pow(x, exponent - 1); });
}

Bounded logarithmOf(const Bounded& a, Point point)
{
    return curveOf(a, point, Curvature::Concave, [](double x) { return std::log(x); }, [](double x) { return 1 / x; });
}

Bounded negated(const Bounded& a)
{
    return {{-a.range.high, -a.range.low}, -1 * a.above, -1 * a.below};
}

Bounded maximumOf(const Bounded& a, const Bounded& b, Point point)
{
    if (a.range.low >= b.range.high || b.range.low >= a.range.high)
        return a.range.low >= b.range.high ? a : b;
    // It is b plus the positive part of a - b, which lies under its chord.
    const double low = a.range.low - b.range.high;
    const double high = a.range.high - b.range.low;
    const double share = high / (high - low);
    return {{}, higherAt(point, a.below, b.below), share * a.above + (1 - share) * b.above + Plane{-share * low}};
}

Bounded minimumOf(const Bounded& a, const Bounded& b, Point point)
{
    return negated(maximumOf(negated(a), negated(b), point));
}

Bounded unbounded()
{
    return {{}, Plane{-infinity}, Plane{infinity}};
}

Bounded constantBound(double number)
{
    return {{number, number}, Plane{number}, Plane{number}};
}

Bounded boundsOf(Operation operation, const Bounded& a, const Bounded& b, Point point)
{
    switch (operation) {
        using enum Operation;
    case Negate:
        return negated(a);
    case Add:
        return {{}, a.below + b.below, a.above + b.above};
    case Subtract:
        return boundsOf(Add, a, negated(b), point);
    case Multiply:
        return productOf(a, b, point);
    case Divide:
        return b.range.low > 0 ? productOf(a, powerOf(b, -1, point), point) : unbounded();
    case Power:
        return a.range.low >= 0 && b.range.width() == 0 ? powerOf(a, b.range.low, point) : unbounded();
    case Sqrt:
        return powerOf(a, 0.5, point);
    case Abs:
        return maximumOf(a, negated(a), point);
    case Max:
        return maximumOf(a, b, point);
    case Min:
        return minimumOf(a, b, point);
    case Floor:
        return {{}, a.lineBelow(1, -1), a.above};
    case Ceil:
        return {{}, a.below, a.lineAbove(1, 1)};
    case Round:
        return {{}, a.lineBelow(1, -0.5), a.lineAbove(1, 0.5)};
    default:
        return unbounded();
    }
}

} // namespace

double Plane::at(std::span<const double> point) const
{
    return std::inner_product(slopes.begin(), slopes.end(), point.begin(), constant);
}

Interval Estimator::rangeIn(const Box& box)
{
    m_ranges.clear();
    std::size_t axis = m_objective.sums.size();
    for (const Objective::Node& node : m_objective.nodes) {
        std::array<Interval, 3> operands;
        std::ranges::transform(node.operands, operands.begin(), [this](int operand) { return m_ranges[operand]; });
        const Interval& a = operands.front();
        Interval range;
        if (node.type == Type::Sum)
            range = box[node.sum];
        else if (node.type == Type::Operation)
            range = applyToIntervals(node.operation, std::span(operands).first(node.operands.size()));
        else if (node.type == Type::AtMost)
            range = {std::min(a.low, node.number), std::min(a.high, node.number)};
        else if (node.type == Type::AtLeast)
            range = {std::max(a.low, node.number), std::max(a.high, node.number)};
        else if (node.type == Type::Exponential && std::isfinite(std::exp(a.high)))
            range = {std::exp(a.low), std::exp(a.high)};
        else if (node.type == Type::Number && std::isfinite(node.number))
            range = {node.number, node.number, std::trunc(node.number) == node.number};
        if (axis < box.size() && m_lifted[axis - m_objective.sums.size()] == std::ssize(m_ranges)) {
            range.high = std::clamp(std::exp(box[axis].high), range.low, range.high);
            range.low = std::clamp(std::exp(box[axis++].low), range.low, range.high);
        }
        m_ranges.push_back(range);
    }
    return m_ranges.back();
}

double Estimator::valueAt(std::span<const double> point)
{
    Box box(m_objective.sums.size());
    std::ranges::transform(point.first(box.size()), box.begin(), [](double value) { return Interval{value, value}; });
    return rangeIn(box).high;
}

bool Estimator::multipliesNonNegatives(const Objective::Node& node) const
{
    const auto isNonNegative = [this](int operand) { return m_ranges[operand].low >= 0; };
    const bool multiplies = node.operation == Operation::Multiply || node.operation == Operation::Divide ||
                            node.operation == Operation::Power;
    return multiplies && std::ranges::all_of(node.operands, isNonNegative);
}

bool Estimator::isProductIn(const Box& box)
{
    if (!rangeIn(box).isFinite())
        return false;
    const Objective::Node* node = &m_objective.nodes.back();
    while (node->type == Type::AtMost || node->type == Type::AtLeast)
        node = &m_objective.nodes[node->operands.front()];
    return m_ranges.back().low >= 0 && multipliesNonNegatives(*node);
}

Box Estimator::liftProducts(const Box& box)
{
    rangeIn(box);
    std::vector<bool> isAdded(m_ranges.size());
    for (const Objective::Node& node : m_objective.nodes) {
        for (const int operand : node.operands)
            isAdded[operand] = isAdded[operand] || node.operation == Operation::Add ||
                               node.operation == Operation::Max || node.operation == Operation::If;
    }
    Box logarithms;
    for (int index = 0; index < std::ssize(m_ranges) && m_lifted.size() < mostLifted; ++index) {
        const Interval& range = m_ranges[index];
        if (isAdded[index] && range.isFinite() && range.low > 0 && multipliesNonNegatives(m_objective.nodes[index])) {
            m_lifted.push_back(index);
            logarithms.push_back({std::log(range.low), std::log(range.high)});
        }
    }
    return logarithms;
}

Plane Estimator::chordAboveLifted(int node) const
{
    const auto lifted = std::ranges::find(m_lifted, node);
    const Interval& range = m_ranges[node];
    if (lifted == m_lifted.end() || range.width() < 1e-9 * range.high)
        return Plane{infinity};
    const double slope = range.width() / std::log(range.high / range.low);
    Plane chord{range.low - slope * std::log(range.low), std::vector<double>(m_point.size())};
    chord.slopes[m_objective.sums.size() + (lifted - m_lifted.begin())] = slope;
    return chord;
}

Plane Estimator::planeAbove(const Box& box, std::span<const double> point, bool ofLogarithm)
{
    rangeIn(box);
    m_point = point;
    m_sandwiches.clear();
    m_logarithms.clear();
    for (int index = 0; index < std::ssize(m_ranges); ++index) {
        const Interval& range = m_ranges[index];
        const Sandwich sandwich = sandwichOf(m_objective.nodes[index]);
        const Plane above = lowerAt(point, chordAboveLifted(index), sandwich.above);
        m_sandwiches.push_back(
            {higherAt(point, sandwich.below, Plane{range.low}), lowerAt(point, above, Plane{range.high})});
        m_logarithms.push_back(lowerAt(point, logarithmAbove(index), Plane{std::log(range.high)}));
    }
    return ofLogarithm ? m_logarithms.back() : m_sandwiches.back().above;
}

Estimator::Sandwich Estimator::sandwichOf(const Objective::Node& node) const
{
    if (node.type == Type::Sum) {
        Plane sum{0, std::vector<double>(m_point.size())};
        sum.slopes[node.sum] = 1;
        return {sum, sum};
    }
    if (node.operation == Operation::If && m_ranges[node.operands.front()].isFinite()) {
        if (const auto truth = truthOf(m_ranges[node.operands.front()]))
            return m_sandwiches[node.operands[*truth ? 1 : 2]];
    }
    const auto isFinite = [this](int operand) { return m_ranges[operand].isFinite(); };
    if (node.operands.empty() || !m_ranges[m_sandwiches.size()].isFinite() ||
        !std::ranges::all_of(node.operands, isFinite))
        return {Plane{-infinity}, Plane{infinity}};
    return sandwichOfOperation(node);
}

Estimator::Sandwich Estimator::sandwichOfOperation(const Objective::Node& node) const
{
    const auto boundedOf = [this](int operand) {
        return Bounded{m_ranges[operand], m_sandwiches[operand].below, m_sandwiches[operand].above};
    };
    const auto exponential = [](double x) { return std::exp(x); };
    const Bounded a = boundedOf(node.operands.front());
    Bounded result;
    if (node.type == Type::Exponential)
        result = curveOf(a, m_point, Curvature::Convex, exponential, exponential);
    else if (node.type == Type::AtMost)
        result = minimumOf(a, constantBound(node.number), m_point);
    else if (node.type == Type::AtLeast)
        result = maximumOf(a, constantBound(node.number), m_point);
    else
        result = boundsOf(node.operation, a, boundedOf(node.operands.back()), m_point);
    return {std::move(result.below), std::move(result.above)};
}

// It holds wherever the node is positive.
Plane Estimator::logarithmAbove(int index) const
{
    const auto logarithm = [this](int node) {
        return logarithmOf({m_ranges[node], m_sandwiches[node].below, m_sandwiches[node].above}, m_point);
    };
    const Objective::Node& node = m_objective.nodes[index];
    if (!m_ranges[index].isFinite() || m_ranges[index].low < 0 || m_ranges[index].high <= 0)
        return Plane{infinity};
    if (node.operands.empty())
        return logarithm(index).above;

    const int a = node.operands.front();
    const int b = node.operands.back();
    if (node.type == Type::Exponential)
        return m_sandwiches[a].above;
    if (!m_ranges[a].isFinite() || m_ranges[a].low < 0)
        return logarithm(index).above;
    if (node.type == Type::AtMost || (node.type == Type::AtLeast && m_ranges[a].low >= node.number))
        return m_logarithms[a];
    if (multipliesNonNegatives(node) && node.operation == Operation::Multiply)
        return m_logarithms[a] + m_logarithms[b];
    if (multipliesNonNegatives(node) && node.operation == Operation::Divide)
        return m_logarithms[a] + -1 * logarithm(b).below;
    if (multipliesNonNegatives(node) && m_ranges[b].width() == 0 && m_ranges[b].low > 0)
        return m_ranges[b].low * m_logarithms[a];
    return logarithm(index).above;
}

} // namespace espalier::balance
