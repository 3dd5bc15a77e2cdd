#include "model/balance/search/relaxation.h"

#include <algorithm>
#include <map>

namespace espalier::balance {
namespace {

/// The height's column stays within this either way. At the top it stands for "no bound".
constexpr double mostHeight = 1e6;
constexpr double solverError = 1e-6;

double largestWeight(std::span<const Term> terms)
{
    double largest = 0;
    for (const Term& term : terms)
        largest = std::max(largest, std::abs(term.weight));
    return largest > 0 ? largest : 1;
}

std::vector<Term> dividedBy(double scale, std::vector<Term> terms)
{
    for (Term& term : terms)
        term.weight /= scale;
    return terms;
}

Interval rangeOf(const Sum& sum, const LinearProgram& linear)
{
    Interval range{sum.constant, sum.constant};
    for (const auto& [variable, weight] : sum.terms) {
        const Interval bounds = linear.boundsOf(variable);
        range.low += weight * (weight > 0 ? bounds.low : bounds.high);
        range.high += weight * (weight > 0 ? bounds.high : bounds.low);
    }
    return range;
}

void addRequirementRows(int variable, const Requirement& requirement, std::vector<Row>& rows)
{
    std::map<int, double> weights;
    double total = 0;
    for (const Term& term : requirement.terms) {
        weights[term.variable] += term.weight;
        total += term.weight;
    }
    Row enough{{{variable, -1}}, 0};
    for (const auto& [other, weight] : weights) {
        enough.terms.push_back({other, std::min(1.0, weight / requirement.needed)});
        if (total - weight < requirement.needed && weights.size() > 1)
            rows.push_back({{{variable, -1}, {other}}, 0});
    }
    rows.push_back(std::move(enough));
}

void addPickRows(const SkillVariables& skill, std::vector<Row>& rows)
{
    for (int step = 0; step < skill.rankCount && skill.optionCount > 0; ++step) {
        Row onePick{{{skill.rankAt(step), -1}}, 0, 0};
        for (int option = 0; option < skill.optionCount; ++option) {
            onePick.terms.push_back({skill.pickAt(option, step)});
            if (step > 0)
                rows.push_back({{{skill.pickAt(option, step), -1}, {skill.pickAt(option, step - 1)}}, 0});
        }
        rows.push_back(std::move(onePick));
    }
}

} // namespace

Relaxation::Relaxation(const Program& program, const Objective& objective, const StopToken& stop)
    : m_program(program), m_objective(objective), m_estimator(objective), m_connections(program),
      m_heightColumn(program.size() + m_connections.arcColumnCount()),
      m_linear(columnOfAxis(static_cast<int>(objective.sums.size() + Estimator::mostLifted))),
      m_solution(m_linear.solution().size())
{
    m_linear.setStop(stop);
    addProgramRows();
    addSumRows();
    m_firstCutRow = m_linear.rowCount();
    m_linear.setBounds(heightColumn(), -mostHeight, mostHeight);
    if (objective.isLinear()) {
        const Axis& axis = m_axes[objective.nodes.back().sum];
        m_valueScale = axis.scale;
        m_heightOffset = axis.offset / axis.scale;
    } else {
        prepareForFormula();
    }
    m_point.resize(m_axes.size());
    aimAtHeight();
}

void Relaxation::prepareForFormula()
{
    narrowAll(-infinity);
    m_trail.clear();
    const Box whole = box().value_or(Box(m_axes.size()));
    const Interval range = m_estimator.rangeIn(whole);
    if (const double largest = std::max(std::abs(range.low), std::abs(range.high)); std::isnormal(largest))
        m_valueScale = largest / 100;
    m_isLogarithmic = m_estimator.isProductIn(whole);
    for (const Interval& logarithm : m_isLogarithmic ? Box() : m_estimator.liftProducts(whole)) {
        m_linear.setBounds(columnOfAxis(static_cast<int>(m_axes.size())), logarithm.low, logarithm.high);
        m_axes.emplace_back();
    }
}

void Relaxation::addProgramRows()
{
    std::vector<Row> rows;
    for (const Capacity& capacity : m_program.capacities) {
        m_capacityScales.push_back(largestWeight(capacity.terms));
        rows.push_back(
            {dividedBy(m_capacityScales.back(), capacity.terms), -infinity, capacity.most / m_capacityScales.back()});
    }
    for (int index = 0; index < m_program.size(); ++index) {
        const Variable& variable = m_program.variables[index];
        if (!variable.isPossible)
            m_linear.setBounds(index, 0, 0);
        // The arcs already say that one of several feeders is set.
        const bool isSaidByArcs = variable.feeders().size() > 1 && variable.requirements.front().needed == 1;
        for (const Requirement& requirement : std::span(variable.requirements).subspan(isSaidByArcs))
            addRequirementRows(index, requirement, rows);
    }
    for (const SkillVariables& skill : m_program.skills)
        addPickRows(skill, rows);
    m_linear.addRows(rows);
    m_linear.addRows(m_connections.arcRows());
}

void Relaxation::addSumRows()
{
    std::vector<Row> rows;
    for (int index = 0; const Sum& sum : m_objective.sums) {
        m_axes.push_back({sum.constant, largestWeight(sum.terms), sum.isWhole()});
        const auto count = static_cast<double>(sum.terms.size());
        m_linear.setBounds(columnOfAxis(index), -count, count);
        rows.push_back({dividedBy(m_axes.back().scale, sum.terms), 0, 0});
        rows.back().terms.push_back({columnOfAxis(index++), -1});
    }
    m_linear.addRows(rows);
}

void Relaxation::aimAtHeight()
{
    if (m_objective.isLinear())
        m_linear.setObjective(dividedBy(m_valueScale, m_objective.sums[m_objective.nodes.back().sum].terms));
    else
        m_linear.setObjective(std::array{Term{heightColumn()}});
}

double Relaxation::heightOf(double value) const
{
    if (m_isLogarithmic)
        return value > 0 ? std::log(value) : -infinity;
    return value / m_valueScale;
}

double Relaxation::valueOf(double height) const
{
    return m_isLogarithmic ? std::exp(height) : height * m_valueScale;
}

void Relaxation::restart(const StopToken& stop)
{
    m_linear.setStop(stop);
    undoTo(0);
    for (int row = 0; row < std::ssize(m_capacityScales); ++row)
        m_linear.setRowHigh(row, m_program.capacities[row].most / m_capacityScales[row]);
}

void Relaxation::undoTo(std::size_t mark)
{
    for (; m_trail.size() > mark; m_trail.pop_back())
        m_linear.setBounds(m_trail.back().column, m_trail.back().before.low, m_trail.back().before.high);
    // To remove a row at once could spoil the basis. Without a bound it turns slack, and goes later.
    for (int index = 0; index < std::ssize(m_cuts); ++index) {
        if (m_cuts[index].mark > mark) {
            m_linear.setRowHigh(m_firstCutRow + index, infinity);
            m_cuts[index] = {0, std::numeric_limits<int>::max() / 2};
        }
    }
}

void Relaxation::restrict(int column, double low, double high)
{
    const Interval before = m_linear.boundsOf(column);
    m_trail.push_back({column, before});
    m_linear.setBounds(column, std::clamp(low, before.low, before.high), std::clamp(high, before.low, before.high));
}

void Relaxation::fix(int variable, bool isSet)
{
    restrict(variable, isSet ? 1 : 0, isSet ? 1 : 0);
}

void Relaxation::narrow(int axis, double low, double high)
{
    const auto [offset, scale, isWhole] = m_axes[axis];
    restrict(columnOfAxis(axis), (low - offset) / scale, (high - offset) / scale);
}

std::optional<Box> Relaxation::box() const
{
    Box box;
    for (int axis = 0; axis < std::ssize(m_axes); ++axis) {
        const auto [offset, scale, isWhole] = m_axes[axis];
        const Interval column = m_linear.boundsOf(columnOfAxis(axis));
        const Interval byVariables =
            axis < std::ssize(m_objective.sums) ? rangeOf(m_objective.sums[axis], m_linear) : Interval();
        Interval range{std::max(byVariables.low, offset + scale * (column.low - solverError / 10)),
                       std::min(byVariables.high, offset + scale * (column.high + solverError / 10)), isWhole};
        if (range.isWhole)
            range = {std::ceil(range.low), std::floor(range.high), true};
        if (range.low > range.high)
            return std::nullopt;
        box.push_back(range);
    }
    return box;
}

void Relaxation::narrowAll(double floor)
{
    constexpr int mostNarrowed = 64;
    m_linear.setBounds(heightColumn(), std::clamp(floor, -mostHeight, mostHeight), mostHeight);
    for (int axis = 0; axis < std::min(mostNarrowed, static_cast<int>(m_axes.size())); ++axis) {
        const auto furthest = [&](double sign) {
            m_linear.setObjective(std::array{Term{columnOfAxis(axis), sign}});
            const bool isSolved = m_linear.solve() == LinearProgram::Outcome::Solved;
            return sign * (isSolved ? m_linear.value() + solverError : infinity);
        };
        const double low = furthest(-1);
        restrict(columnOfAxis(axis), low, furthest(1));
    }
    m_linear.setBounds(heightColumn(), -mostHeight, mostHeight);
    aimAtHeight();
}

LinearProgram::Outcome Relaxation::solve(double floor)
{
    removeIdleCuts();
    const auto outcome = m_linear.solve(floor < mostHeight / 2 ? floor - m_heightOffset : -infinity);
    m_height = infinity;
    if (outcome != LinearProgram::Outcome::Solved)
        return outcome;
    std::ranges::copy(m_linear.solution(), m_solution.begin());
    if (m_objective.isLinear() || m_linear.value() < mostHeight - 1)
        m_height = m_linear.value() + m_heightOffset;
    for (int axis = 0; axis < std::ssize(m_point); ++axis)
        m_point[axis] = m_axes[axis].offset + m_axes[axis].scale * m_solution[columnOfAxis(axis)];
    for (int index = 0; index < std::ssize(m_cuts); ++index)
        m_cuts[index].idleSolves = m_linear.isSlack(m_firstCutRow + index) ? m_cuts[index].idleSolves + 1 : 0;
    return outcome;
}

void Relaxation::removeIdleCuts()
{
    constexpr int mostIdleSolves = 30;
    constexpr std::size_t leastRemoved = 20;
    const auto isIdle = [](const Cut& cut) { return cut.idleSolves > mostIdleSolves; };
    std::vector<int> rows;
    std::vector<Cut> kept;
    for (int row = m_firstCutRow; const Cut& cut : m_cuts) {
        if (isIdle(cut) && m_linear.isSlack(row))
            rows.push_back(row);
        else
            kept.push_back(cut);
        ++row;
    }
    if (rows.size() < leastRemoved)
        return;
    m_linear.removeRows(rows);
    m_cuts = std::move(kept);
}

void Relaxation::fixByReducedCosts(double floor)
{
    if (!std::isfinite(m_height))
        return;
    for (int column = 0; column < m_heightColumn; ++column) {
        if (!isFixed(column) && m_height - m_linear.lossOfMoving(column) < floor - solverError)
            fix(column, m_solution[column] > 0.5);
    }
}

bool Relaxation::addConnectionCuts()
{
    const std::vector<Row> cuts = m_connections.separate(m_solution);
    if (cuts.empty())
        return false;
    m_linear.addRows(cuts);
    m_cuts.resize(m_cuts.size() + cuts.size());
    return true;
}

void Relaxation::addCut(const Row& cut)
{
    m_linear.addRows({&cut, 1});
    m_cuts.emplace_back();
}

Plane Relaxation::planeIn(const Box& box)
{
    std::vector<double> point(m_point.size());
    for (std::size_t axis = 0; axis < point.size(); ++axis)
        point[axis] = std::clamp(m_point[axis], box[axis].low, box[axis].high);
    Plane plane = m_estimator.planeAbove(box, point, m_isLogarithmic);
    const double scale = m_isLogarithmic ? 1 : m_valueScale;
    plane.constant /= scale;
    for (double& slope : plane.slopes)
        slope /= scale;
    return plane;
}

double Relaxation::estimateIn(const Box& box)
{
    return planeIn(box).at(m_point);
}

bool Relaxation::addPlanes(const Box& box)
{
    if (m_objective.isLinear())
        return false;
    bool isCut = holdBelow(heightColumn(), planeIn(box));
    const int sumCount = static_cast<int>(m_objective.sums.size());
    for (int axis = sumCount; axis < std::ssize(m_axes); ++axis)
        isCut = holdBelow(columnOfAxis(axis), m_estimator.planeAboveLifted(axis - sumCount)) || isCut;
    return isCut;
}

bool Relaxation::holdBelow(int column, const Plane& plane)
{
    Row cut{{{column}}, -infinity, plane.constant};
    for (int axis = 0; axis < std::ssize(plane.slopes); ++axis) {
        cut.high += plane.slopes[axis] * m_axes[axis].offset;
        if (plane.slopes[axis] != 0)
            cut.terms.push_back({columnOfAxis(axis), -plane.slopes[axis] * m_axes[axis].scale});
    }
    // A steep plane would take the height past its column's bounds, and is too much for the solver anyway.
    const double steepness = std::abs(cut.high) + largestWeight(cut.terms) * m_program.size();
    const bool isUseful = steepness < mostHeight && plane.at(m_point) < m_solution[column] - solverError / 4;
    if (isUseful) {
        addCut(cut);
        m_cuts.back().mark = mark();
    }
    return isUseful;
}

std::vector<double> Relaxation::gradient(const Box& box)
{
    std::vector<double> slopes = planeIn(box).slopes;
    const int sumCount = static_cast<int>(m_objective.sums.size());
    for (int axis = static_cast<int>(slopes.size()) - 1; axis >= sumCount; --axis) {
        const std::vector<double>& inner = m_estimator.planeAboveLifted(axis - sumCount).slopes;
        for (int other = 0; other < std::min(axis, static_cast<int>(inner.size())); ++other)
            slopes[other] += slopes[axis] * inner[other];
    }
    std::vector<double> gains(m_program.size());
    for (int sum = 0; sum < std::min(sumCount, static_cast<int>(slopes.size())); ++sum) {
        for (const auto& [variable, weight] : m_objective.sums[sum].terms)
            gains[variable] += slopes[sum] * weight;
    }
    return gains;
}

} // namespace espalier::balance
