#include "model/balance/search/linear_program.h"

#include <ClpEventHandler.hpp>
#include <ClpSimplex.hpp>

#include <algorithm>

namespace espalier::balance {
namespace {

class StopHandler : public ClpEventHandler {
public:
    explicit StopHandler(StopToken stop) : m_stop(std::move(stop)) {}

    int event(Event event) override
    {
        constexpr int goOn = -1;
        return event == endOfFactorization && m_stop.isRequested() ? 0 : goOn;
    }
    ClpEventHandler* clone() const override { return new StopHandler(*this); }

private:
    StopToken m_stop;
};

double asClpBound(double bound)
{
    return std::clamp(bound, -COIN_DBL_MAX, COIN_DBL_MAX);
}

} // namespace

// CLP minimises, so it is given the objective negated.
LinearProgram::LinearProgram(int columnCount) : m_simplex(std::make_unique<ClpSimplex>())
{
    m_simplex->setLogLevel(0);
    m_simplex->scaling(0);
    const std::vector<CoinBigIndex> starts(columnCount + 1);
    const std::vector<double> ones(columnCount, 1);
    m_simplex->loadProblem(columnCount, 0, starts.data(), nullptr, nullptr, nullptr, ones.data(), nullptr, nullptr,
                           nullptr);
}

LinearProgram::~LinearProgram() = default;

void LinearProgram::setStop(const StopToken& stop)
{
    const StopHandler handler(stop);
    m_simplex->passInEventHandler(&handler);
}

void LinearProgram::setObjective(std::span<const Term> terms)
{
    std::vector<double> costs(m_simplex->numberColumns());
    for (const Term& term : terms)
        costs[term.variable] = -term.weight;
    m_simplex->chgObjCoefficients(costs.data());
    m_hasNewObjective = true;
}

Interval LinearProgram::boundsOf(int column) const
{
    return {m_simplex->columnLower()[column], m_simplex->columnUpper()[column]};
}

void LinearProgram::setBounds(int column, double low, double high)
{
    m_simplex->setColumnBounds(column, asClpBound(low), asClpBound(high));
}

int LinearProgram::rowCount() const
{
    return m_simplex->numberRows();
}

void LinearProgram::addRows(std::span<const Row> rows)
{
    std::vector<double> lows;
    std::vector<double> highs;
    std::vector<CoinBigIndex> starts{0};
    std::vector<int> columns;
    std::vector<double> weights;
    for (const Row& row : rows) {
        lows.push_back(asClpBound(row.low));
        highs.push_back(asClpBound(row.high));
        for (const Term& term : row.terms) {
            columns.push_back(term.variable);
            weights.push_back(term.weight);
        }
        starts.push_back(static_cast<CoinBigIndex>(columns.size()));
    }
    m_simplex->addRows(static_cast<int>(rows.size()), lows.data(), highs.data(), starts.data(), columns.data(),
                       weights.data());
    m_isReshaped = true;
}

void LinearProgram::removeRows(std::span<const int> rows)
{
    m_simplex->deleteRows(static_cast<int>(rows.size()), rows.data());
    m_isReshaped = true;
}

void LinearProgram::setRowHigh(int row, double high)
{
    m_simplex->setRowUpper(row, asClpBound(high));
}

bool LinearProgram::isSlack(int row) const
{
    return m_simplex->getRowStatus(row) == ClpSimplex::basic;
}

LinearProgram::Outcome LinearProgram::solve(double floor)
{
    constexpr int keepFactorization = 1;
    constexpr int reuseFactorization = 2;
    m_simplex->setDualObjectiveLimit(asClpBound(-floor));
    m_simplex->dual(0, keepFactorization | (m_isReshaped || m_hasNewObjective ? 0 : reuseFactorization));
    m_isReshaped = false;
    m_hasNewObjective = false;
    if (m_simplex->isProvenOptimal())
        return Outcome::Solved;
    return m_simplex->isProvenPrimalInfeasible() ? Outcome::Infeasible : Outcome::GivenUp;
}

double LinearProgram::value() const
{
    return -m_simplex->objectiveValue();
}

std::span<const double> LinearProgram::solution() const
{
    return {m_simplex->primalColumnSolution(), static_cast<std::size_t>(m_simplex->numberColumns())};
}

double LinearProgram::lossOfMoving(int column) const
{
    const double reducedCost = m_simplex->dualColumnSolution()[column];
    const ClpSimplex::Status status = m_simplex->getColumnStatus(column);
    if (status == ClpSimplex::atLowerBound)
        return reducedCost;
    return status == ClpSimplex::atUpperBound ? -reducedCost : 0;
}

} // namespace espalier::balance
