#include "model/content/formula/formula.h"

#include "model/content/formula/power.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace espalier::content {

bool Formula::readsRank() const
{
    return std::ranges::find(m_steps, Operation::Rank, &Step::operation) != m_steps.end();
}

double Formula::apply(Operation operation, std::span<const double> operands)
{
    const double a = operands.front();
    const double b = operands.back();
    switch (operation) {
        using enum Operation;
    case Number:
    case Rank:
    case Stat:
        break;
    case Negate:
        return -a;
    case Floor:
        return std::floor(a);
    case Ceil:
        return std::ceil(a);
    case Round:
        return std::round(a);
    case Abs:
        return std::abs(a);
    case Sqrt:
        return std::sqrt(a);
    case Add:
        return a + b;
    case Subtract:
        return a - b;
    case Multiply:
        return a * b;
    case Divide:
        return a / b;
    case Power:
        return power(a, b);
    case Min:
        return std::min(a, b);
    case Max:
        return std::max(a, b);
    case Less:
        return static_cast<double>(a < b);
    case LessOrEqual:
        return static_cast<double>(a <= b);
    case Greater:
        return static_cast<double>(a > b);
    case GreaterOrEqual:
        return static_cast<double>(a >= b);
    case Equal:
        return static_cast<double>(a == b);
    case NotEqual:
        return static_cast<double>(a != b);
    case If:
        return a != 0 ? operands[1] : b;
    }
    return a;
}

double Formula::evaluate(int rank, std::span<const double> stats) const
{
    std::array<double, mostOperands> stack;
    stack.front() = 0;
    std::size_t size = 0;
    for (const Step& step : m_steps) {
        double result = step.number;
        if (step.operation == Operation::Rank) {
            result = rank;
        } else if (step.operation == Operation::Stat) {
            const int stat = m_names[step.name].stat;
            result = stat >= 0 && stat < std::ssize(stats) ? stats[stat] : 0;
        } else if (const std::size_t count = operandCount(step.operation); count > 0) {
            size -= count;
            result = apply(step.operation, {stack.data() + size, count});
        }
        stack[size++] = result;
    }
    return stack.front();
}

std::string Formula::respelt(const std::function<std::string(const Name&)>& idOf) const
{
    std::string text;
    std::size_t copied = 0;
    for (const Name& name : m_names) {
        text.append(m_text, copied, name.offset - copied).append(spellingInFormula(idOf(name)));
        copied = name.offset + name.length;
    }
    return text.append(m_text, copied);
}

std::string spellingInFormula(std::string_view id)
{
    const auto bare = Formula::parse(id);
    const bool standsAlone = bare && bare->names().size() == 1 && bare->names().front().id == id;
    return standsAlone ? std::string(id) : '[' + std::string(id) + ']';
}

double finiteOrZero(double number)
{
    return std::isfinite(number) ? number : 0;
}

} // namespace espalier::content
