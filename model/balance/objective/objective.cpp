#include "model/balance/objective/objective.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

namespace espalier::balance {
namespace {

using content::Formula;
using Operation = Formula::Operation;
using Node = Objective::Node;

/// Part of the expression: a sum for as long as it stays linear, and after that a node.
struct Operand {
    Sum sum;
    int node = none;

    bool isLinear() const { return node == none; }
    bool isConstant() const { return isLinear() && sum.terms.empty(); }
};

Operand constantOperand(double number)
{
    return {{number, {}}};
}

Sum scaledSum(Sum sum, double factor)
{
    sum.constant *= factor;
    for (Term& term : sum.terms)
        term.weight *= factor;
    return sum;
}

Sum mergedSum(Sum sum)
{
    std::ranges::stable_sort(sum.terms, {}, &Term::variable);
    std::vector<Term> merged;
    for (const Term& term : sum.terms) {
        if (merged.empty() || merged.back().variable != term.variable)
            merged.push_back(term);
        else
            merged.back().weight += term.weight;
    }
    std::erase_if(merged, [](const Term& term) { return term.weight == 0; });
    return {sum.constant, std::move(merged)};
}

Sum sumOfBoth(Sum a, const Sum& b)
{
    a.constant += b.constant;
    a.terms.insert(a.terms.end(), b.terms.begin(), b.terms.end());
    return mergedSum(std::move(a));
}

/// Whether doubles hold its values closely enough to bound them.
bool isModest(const Sum& sum)
{
    constexpr double most = 1e13;
    double magnitude = std::abs(sum.constant);
    for (const Term& term : sum.terms)
        magnitude += std::abs(term.weight);
    return magnitude < most;
}

class ObjectiveBuilder {
public:
    ObjectiveBuilder(const Program& program, const stats::Sheet& sheet)
        : m_program(program), m_sheet(sheet), m_graph(sheet.graph()), m_stats(sheet.values().size())
    {
        m_objective.isInfluence.resize(program.size());
    }

    Result<Objective> run(int stat) &&
    {
        std::vector<bool> isNeeded(m_stats.size());
        isNeeded[stat] = true;
        std::size_t steps = 0;
        for (const int reader : m_graph.order() | std::views::reverse) {
            const Formula* formula = isNeeded[reader] ? m_graph.formulaOf(reader) : nullptr;
            if (!formula)
                continue;
            steps += formula->steps().size();
            for (const Formula::Name& name : formula->names())
                isNeeded[name.stat] = true;
        }
        for (const int each : m_graph.order()) {
            if (steps + m_objective.nodes.size() > mostObjectiveNodes)
                return fail(fmt::format("there is too much to search: the stat rests on over {} operations",
                                        mostObjectiveNodes));
            if (isNeeded[each])
                m_stats[each] = statOf(each);
        }
        const Node root = m_objective.nodes[nodeOf(m_stats[stat])];
        m_objective.nodes.push_back(root);
        return std::move(m_objective);
    }

private:
    Operand append(Node node)
    {
        m_objective.nodes.push_back(std::move(node));
        return {.node = static_cast<int>(m_objective.nodes.size()) - 1};
    }

    int nodeOf(const Operand& operand)
    {
        if (!operand.isLinear())
            return operand.node;
        if (operand.isConstant() || !isModest(operand.sum))
            return append({.number = operand.isConstant() ? operand.sum.constant : std::nan("")}).node;
        m_objective.sums.push_back(operand.sum);
        return append({.type = Node::Type::Sum, .sum = static_cast<int>(m_objective.sums.size()) - 1}).node;
    }

    /// Nothing if the result is not linear.
    static std::optional<Operand> applyLinearly(Operation operation, const Operand& a, const Operand& b)
    {
        if (operation == Operation::Multiply && a.isConstant() && !b.isConstant())
            return applyLinearly(operation, b, a);
        const bool isNeutral = operation == Operation::Multiply ? b.sum.constant == 1 : b.sum.constant == 0;
        if ((operation == Operation::Multiply || operation == Operation::Add) && b.isConstant() && isNeutral)
            return a;
        if (!a.isLinear() || !b.isLinear())
            return std::nullopt;
        if (operation == Operation::Negate)
            return Operand{scaledSum(a.sum, -1)};
        if (operation == Operation::Add || operation == Operation::Subtract)
            return Operand{sumOfBoth(a.sum, scaledSum(b.sum, operation == Operation::Add ? 1 : -1))};
        if ((operation == Operation::Multiply || operation == Operation::Divide) && b.isConstant())
            return Operand{scaledSum(a.sum, operation == Operation::Divide ? 1 / b.sum.constant : b.sum.constant)};
        return std::nullopt;
    }

    Operand apply(Operation operation, std::span<const Operand> operands)
    {
        if (std::ranges::all_of(operands, &Operand::isConstant)) {
            std::vector<double> numbers(operands.size());
            std::ranges::transform(operands, numbers.begin(), [](const Operand& each) { return each.sum.constant; });
            return constantOperand(Formula::apply(operation, numbers));
        }
        if (operation == Operation::If && operands.front().isConstant())
            return operands[operands.front().sum.constant != 0 ? 1 : 2];
        if (const auto linear = applyLinearly(operation, operands.front(), operands.back()))
            return *linear;
        Node node{Node::Type::Operation, operation};
        for (const Operand& operand : operands)
            node.operands.push_back(nodeOf(operand));
        return append(std::move(node));
    }

    Operand product(const Operand& a, const Operand& b) { return apply(Operation::Multiply, std::array{a, b}); }

    Operand formulaOf(const Formula& formula)
    {
        std::vector<Operand> stack;
        for (const Formula::Step& step : formula.steps()) {
            const std::size_t count = Formula::operandCount(step.operation);
            Operand result = constantOperand(step.number);
            if (step.operation == Operation::Stat)
                result = m_stats[formula.names()[step.name].stat];
            else if (count > 0)
                result = apply(step.operation, std::span(stack).last(count));
            stack.resize(stack.size() - count);
            stack.push_back(std::move(result));
        }
        return finite(stack.front());
    }

    /// A node that may be no finite number has no bounds, which covers the 0 that it then counts as.
    Operand finite(const Operand& operand)
    {
        if (operand.isConstant())
            return constantOperand(content::finiteOrZero(operand.sum.constant));
        return operand.isLinear() && !isModest(operand.sum) ? Operand{.node = nodeOf(operand)} : operand;
    }

    /// What `measure` makes of a term's amounts, as a sum over its skill's ranks.
    Sum sumOf(const stats::StatGraph::Term& term, const auto& measure)
    {
        const SkillVariables& skill = m_program.skills[term.skill];
        const bool isPicked = term.option != none && skill.optionCount > 0;
        if (term.option != none && !isPicked && skill.ownedOption != term.option)
            return {measure(stats::Amounts()), {}};
        double before = measure(stats::amountsOf(*term.effect, skill.ownedRank));
        Sum sum{before, {}};
        for (int step = 0; step < skill.rankCount; ++step) {
            const int variable = isPicked ? skill.pickAt(term.option, step) : skill.rankAt(step);
            const double after = measure(stats::amountsOf(*term.effect, skill.ownedRank + 1 + step));
            if (after != before && m_program.variables[variable].isPossible) {
                sum.terms.push_back({variable, after - before});
                m_objective.isInfluence[variable] = true;
            }
            before = after;
        }
        return sum;
    }

    Operand statOf(int stat)
    {
        Sum add;
        Sum percent;
        Sum logarithm;
        Operand otherFactors = constantOperand(1);
        const auto accumulate = [](Sum& total, const Sum& part) {
            total.constant += part.constant;
            total.terms.insert(total.terms.end(), part.terms.begin(), part.terms.end());
        };
        for (int index = m_graph.firstTermOf(stat); index < m_graph.firstTermOf(stat + 1); ++index) {
            const stats::StatGraph::Term& term = m_graph.terms()[index];
            accumulate(add, sumOf(term, std::mem_fn(&stats::Amounts::add)));
            accumulate(percent, sumOf(term, std::mem_fn(&stats::Amounts::percent)));
            // Positive factors multiply as their logarithms add. Each of the others stays a factor of its own.
            const Sum logarithms = sumOf(term, [](const stats::Amounts& each) { return std::log(each.times); });
            if (isModest(logarithms) && !logarithms.terms.empty())
                accumulate(logarithm, logarithms);
            else
                otherFactors = product(otherFactors, {sumOf(term, std::mem_fn(&stats::Amounts::times))});
        }

        const Formula* formula = m_graph.formulaOf(stat);
        const Operand base = formula ? formulaOf(*formula) : constantOperand(m_sheet.baseOf(stat));
        Operand value = apply(Operation::Add, std::array{base, Operand{mergedSum(std::move(add))}});
        value = product(value, {sumOfBoth({1, {}}, scaledSum(std::move(percent), 0.01))});
        value = product(value, otherFactors);
        if (!logarithm.terms.empty())
            value = product(value, append({Node::Type::Exponential, {}, {nodeOf({mergedSum(std::move(logarithm))})}}));

        const content::Stat& entry = m_graph.content().stats[stat];
        return held(held(finite(value), Node::Type::AtMost, entry.max), Node::Type::AtLeast, entry.min);
    }

    Operand held(const Operand& operand, Node::Type type, std::optional<double> limit)
    {
        if (!limit)
            return operand;
        if (operand.isConstant())
            return apply(type == Node::Type::AtMost ? Operation::Min : Operation::Max,
                         std::array{operand, constantOperand(*limit)});
        return append({.type = type, .operands = {nodeOf(operand)}, .number = *limit});
    }

    const Program& m_program;
    const stats::Sheet& m_sheet;
    const stats::StatGraph& m_graph;
    std::vector<Operand> m_stats;
    Objective m_objective;
};

} // namespace

bool Sum::isWhole() const
{
    const auto isInteger = [](double number) { return std::trunc(number) == number; };
    return isInteger(constant) && std::ranges::all_of(terms, isInteger, &Term::weight);
}

double Objective::leastStep() const
{
    constexpr double unitsInOne = 10'000;
    if (!isLinear())
        return 0;
    std::int64_t divisor = 0;
    for (const Term& term : sums[nodes.back().sum].terms) {
        const double units = term.weight * unitsInOne;
        if (std::abs(units - std::round(units)) > 1e-6)
            return 0;
        divisor = std::gcd(divisor, static_cast<std::int64_t>(std::llround(units)));
    }
    return static_cast<double>(divisor) / unitsInOne;
}

Result<Objective> objectiveOf(const Program& program, const stats::Sheet& sheet, int stat)
{
    return ObjectiveBuilder(program, sheet).run(stat);
}

} // namespace espalier::balance
