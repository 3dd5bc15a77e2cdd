#pragma once

#include "model/spell/combinations/combinations.h"

namespace espalier::spell {

/// How one stat is spread over the rows that take the same number of presses, as a box plot draws it.
struct Spread {
    /// The rows that have one value.
    struct Point {
        double value = 0;
        int row = 0; ///< The first of them.
        int count = 0;
    };

    int presses = 0;
    double lowerQuartile = 0;
    double median = 0;
    double upperQuartile = 0;
    /// The ends of the whiskers: the extremes among the values within 1.5 interquartile ranges of the quartiles.
    double leastUsual = 0;
    double mostUsual = 0;
    std::vector<Point> points; ///< By value.

    bool isOutlier(const Point& point) const { return point.value < leastUsual || point.value > mostUsual; }
};

/// By the number of presses. The empty bar is left out.
std::vector<Spread> spreadsOf(const Combinations& combinations, std::span<const int> rows, int stat);

} // namespace espalier::spell
