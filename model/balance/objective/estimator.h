#pragma once

#include "model/balance/objective/objective.h"

namespace espalier::balance {

/// A linear function of an objective's axes. These are its sums, and after them any logarithms that were lifted.
struct Plane {
    double constant = 0;
    std::vector<double> slopes; ///< by axis; empty if it is level

    double at(std::span<const double> point) const;
};

/// An interval for each axis.
using Box = std::vector<Interval>;

/// Bounds an objective within a box: by interval arithmetic, and by planes that touch McCormick's relaxation.
/// The objective must outlive it.
class Estimator {
public:
    static constexpr std::size_t mostLifted = 8;

    explicit Estimator(const Objective& objective) : m_objective(objective) {}

    Interval rangeIn(const Box& box);
    /// The most that the objective is at one point of its sums.
    double valueAt(std::span<const double> point);
    /// Whether it is a product or a power of factors that are nowhere negative. Its logarithm is then concave or
    /// nearly so, and planes bound that far more closely than the product itself.
    bool isProductIn(const Box& box);
    /// Makes an axis of the logarithm of each product that is added to something, and returns their ranges. Then a
    /// search can narrow one number for each product, and not all its factors.
    Box liftProducts(const Box& box);

    /// Nowhere in the box below the objective, or below its logarithm, and as low as it can be at the point. It is
    /// level at infinity if the objective has no bound.
    Plane planeAbove(const Box& box, std::span<const double> point, bool ofLogarithm);
    /// After `planeAbove`: likewise above a lifted logarithm, counted from the first.
    const Plane& planeAboveLifted(int lifted) const { return m_logarithms[m_lifted[lifted]]; }

private:
    struct Sandwich {
        Plane below;
        Plane above;
    };

    Sandwich sandwichOf(const Objective::Node& node) const;
    Sandwich sandwichOfOperation(const Objective::Node& node) const;
    Plane logarithmAbove(int index) const;
    Plane chordAboveLifted(int node) const;
    bool multipliesNonNegatives(const Objective::Node& node) const;

    const Objective& m_objective;
    std::span<const double> m_point;
    std::vector<Interval> m_ranges; ///< by node
    std::vector<Sandwich> m_sandwiches;
    std::vector<Plane> m_logarithms;
    std::vector<int> m_lifted; ///< nodes, ascending
};

} // namespace espalier::balance
