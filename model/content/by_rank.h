#pragma once

#include <memory>
#include <span>
#include <vector>

namespace espalier::content {

class Formula;

/// A number, a list with one for each rank, or a formula of `rank`. Ranks count from 1. Cheap to copy.
class ByRank {
public:
    /// Whole amounts stay within this, either way.
    static constexpr int mostWhole = 1'000'000'000;

    ByRank() = default;
    explicit ByRank(double constant) : m_constant(constant) {}
    /// The list must not be empty. Its last number also holds for the ranks after it.
    explicit ByRank(std::vector<double> listed);
    explicit ByRank(std::shared_ptr<const Formula> formula);

    bool isConstant() const { return !m_varying; }
    /// Empty unless it is a list.
    std::span<const double> listed() const;
    /// Null unless it is a formula.
    const Formula* formula() const;

    /// A result that is no finite number counts as 0. Only a cast's formulas read `stats`.
    double at(int rank, std::span<const double> stats = {}) const
    {
        return m_varying ? varyingAt(rank, stats) : m_constant;
    }
    /// Rounded to the nearest whole number.
    int wholeAt(int rank) const { return m_varying ? roundedAt(rank) : static_cast<int>(m_constant); }

private:
    struct Varying;

    double varyingAt(int rank, std::span<const double> stats) const;
    int roundedAt(int rank) const;

    double m_constant = 0;
    std::shared_ptr<const Varying> m_varying;
};

} // namespace espalier::content
