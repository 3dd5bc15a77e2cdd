#pragma once

#include "model/balance/objective/interval.h"
#include "model/balance/program/program.h"
#include "model/base/stop_token.h"

#include <memory>

class ClpSimplex;

namespace espalier::balance {

/// `low <= terms <= high`, where a term's variable is a column.
struct Row {
    std::vector<Term> terms;
    double low = -infinity;
    double high = infinity;
};

/// Maximises over columns and rows that change little from one solve to the next. The only file that knows CLP.
class LinearProgram {
public:
    enum class Outcome : std::uint8_t { Solved, Infeasible, GivenUp };

    /// The columns run from 0 to 1 at first.
    explicit LinearProgram(int columnCount);
    ~LinearProgram();
    LinearProgram(const LinearProgram&) = delete;
    LinearProgram& operator=(const LinearProgram&) = delete;

    void setStop(const StopToken& stop);
    void setObjective(std::span<const Term> terms);
    Interval boundsOf(int column) const;
    void setBounds(int column, double low, double high);

    int rowCount() const;
    void addRows(std::span<const Row> rows);
    void removeRows(std::span<const int> rows);
    void setRowHigh(int row, double high);
    /// In the last solution. Such a row can go at no cost to the next solve.
    bool isSlack(int row) const;

    /// Infeasible also if the value is sure to end below `floor`.
    Outcome solve(double floor = -infinity);
    double value() const;
    std::span<const double> solution() const;
    /// The least that the value falls if the column moves by 1 from the bound at which it stands.
    double lossOfMoving(int column) const;

private:
    std::unique_ptr<ClpSimplex> m_simplex;
    bool m_isReshaped = true;
    bool m_hasNewObjective = false;
};

} // namespace espalier::balance
