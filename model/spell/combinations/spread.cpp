#include "model/spell/combinations/spread.h"

#include "model/spell/combinations/row_order.h"

#include <algorithm>
#include <cmath>

namespace espalier::spell {
namespace {

/// The rows take the same number of presses, and are sorted by the stat.
Spread spreadOf(const Combinations& combinations, std::span<const int> rows, int stat)
{
    const auto quantile = [&](double share) {
        const double place = share * static_cast<double>(rows.size() - 1);
        return std::lerp(combinations.statAt(rows[static_cast<std::size_t>(place)], stat),
                         combinations.statAt(rows[static_cast<std::size_t>(std::ceil(place))], stat),
                         place - std::floor(place));
    };
    Spread spread{.presses = combinations.pressCountAt(rows.front()),
                  .lowerQuartile = quantile(0.25),
                  .median = quantile(0.5),
                  .upperQuartile = quantile(0.75)};
    const double reach = 1.5 * (spread.upperQuartile - spread.lowerQuartile);
    spread.leastUsual = spread.lowerQuartile;
    spread.mostUsual = spread.upperQuartile;
    for (const int row : rows) {
        const double value = combinations.statAt(row, stat);
        if (spread.points.empty() || spread.points.back().value != value)
            spread.points.push_back({value, row});
        ++spread.points.back().count;
        if (value >= spread.lowerQuartile - reach && value <= spread.upperQuartile + reach) {
            spread.leastUsual = std::min(spread.leastUsual, value);
            spread.mostUsual = std::max(spread.mostUsual, value);
        }
    }
    return spread;
}

} // namespace

std::vector<Spread> spreadsOf(const Combinations& combinations, std::span<const int> rows, int stat)
{
    std::vector<int> sorted(rows.begin(), rows.end());
    std::erase(sorted, 0);
    sortByStat(combinations, sorted, stat, SortOrder::Ascending);
    sortByPresses(combinations, sorted, SortOrder::Ascending);

    std::vector<Spread> spreads;
    const auto pressesOf = [&](int row) { return combinations.pressCountAt(row); };
    for (auto first = sorted.begin(); first != sorted.end();) {
        const auto end = std::ranges::upper_bound(first, sorted.end(), pressesOf(*first), {}, pressesOf);
        spreads.push_back(spreadOf(combinations, {first, end}, stat));
        first = end;
    }
    return spreads;
}

} // namespace espalier::spell
