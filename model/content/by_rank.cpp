#include "model/content/by_rank.h"

#include "model/content/formula/formula.h"

#include <algorithm>
#include <cmath>

namespace espalier::content {

struct ByRank::Varying {
    std::vector<double> listed;
    FormulaPointer formula;
};

ByRank::ByRank(std::vector<double> listed) : m_varying(std::make_shared<const Varying>(Varying{std::move(listed), {}}))
{
}

ByRank::ByRank(FormulaPointer formula) : m_varying(std::make_shared<const Varying>(Varying{{}, std::move(formula)})) {}

std::span<const double> ByRank::listed() const
{
    return m_varying ? m_varying->listed : std::span<const double>();
}

const Formula* ByRank::formula() const
{
    return m_varying ? m_varying->formula.get() : nullptr;
}

double ByRank::varyingAt(int rank, std::span<const double> stats) const
{
    const auto& [listed, formula] = *m_varying;
    return formula ? finiteOrZero(formula->evaluate(rank, stats))
                   : listed[std::clamp(rank, 1, static_cast<int>(listed.size())) - 1];
}

int ByRank::roundedAt(int rank) const
{
    return static_cast<int>(std::clamp<double>(std::round(varyingAt(rank, {})), -mostWhole, mostWhole));
}

} // namespace espalier::content
