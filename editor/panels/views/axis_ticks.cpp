#include "editor/panels/views/axis_ticks.h"

#include <algorithm>
#include <cmath>

namespace espalier::editor {

std::vector<double> axisTicks(double least, double most)
{
    constexpr double farthest = 1e300; // so that no difference overflows
    least = std::clamp(least, -farthest, farthest);
    most = std::clamp(most, -farthest, farthest);
    const double size = std::max({std::abs(least), std::abs(most), 1.0});
    const double rough = (most - least > size * 1e-9 ? most - least : 5 * size) / 5;
    const double unit = std::pow(10, std::floor(std::log10(rough)));
    double step = 10 * unit;
    for (const double factor : {5, 2, 1})
        step = factor * unit >= rough ? factor * unit : step;

    const double first = std::floor(least / step);
    const int steps = std::max(1, static_cast<int>(std::ceil(most / step) - first));
    std::vector<double> ticks;
    for (int tick = 0; tick <= steps; ++tick)
        ticks.push_back((first + tick) * step);
    return ticks;
}

} // namespace espalier::editor
