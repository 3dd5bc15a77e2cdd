#include "model/spell/combinations/row_order.h"

#include "model/content/text.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace espalier::spell {
namespace {

/// A counting sort. Ranks lie below `rankCount`, and a negative one puts its row last.
template <typename RankOf>
void sortByRank(std::span<int> rows, int rankCount, SortOrder order, RankOf rankOf)
{
    std::vector<std::pair<int, int>> ranked;
    ranked.reserve(rows.size());
    std::vector<int> starts(rankCount + 2);
    for (const int row : rows) {
        const int rank = rankOf(row);
        const int directed = order == SortOrder::Ascending ? rank : rankCount - 1 - rank;
        ++starts[ranked.emplace_back(rank < 0 ? rankCount : directed, row).first + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const auto& [rank, row] : ranked)
        rows[starts[rank]++] = row;
}

/// For each key, how many are less.
template <typename Key>
std::vector<int> ranksOf(const std::vector<Key>& keys)
{
    std::vector<Key> sorted = keys;
    std::ranges::sort(sorted);
    std::vector<int> ranks;
    ranks.reserve(keys.size());
    for (const Key& key : keys)
        ranks.push_back(static_cast<int>(std::ranges::lower_bound(sorted, key) - sorted.begin()));
    return ranks;
}

template <typename Entries>
std::vector<int> ranksByName(const Entries& entries)
{
    std::vector<std::pair<std::string, std::size_t>> names;
    names.reserve(entries.size());
    for (const content::Entry& entry : entries)
        names.emplace_back(content::folded(entry.name), names.size());
    return ranksOf(names);
}

} // namespace

void sortByBar(const Combinations& combinations, std::span<int> rows, SortOrder order)
{
    const content::Content& content = combinations.content();
    const std::vector<int> ranks = ranksByName(content.elements);
    for (int position = combinations.table().slots() - 1; position >= 0; --position) {
        sortByRank(rows, content.count(content::Kind::Element) + 1, order, [&](int row) {
            const Bar bar = combinations.barAt(row);
            return position < bar.size() ? ranks[bar[position]] + 1 : 0;
        });
    }
}

void sortByPresses(const Combinations& combinations, std::span<int> rows, SortOrder order)
{
    sortByRank(rows, combinations.size(), order, [&](int row) { return combinations.pressCountAt(row); });
}

void sortBySpell(const Combinations& combinations, std::span<int> rows, SortOrder order)
{
    const std::vector<int> ranks = ranksByName(combinations.content().spells);
    sortByRank(rows, static_cast<int>(ranks.size()), order, [&](int row) {
        const int spell = combinations.spellAt(row);
        return spell < 0 ? -1 : ranks[spell];
    });
}

void sortByStat(const Combinations& combinations, std::span<int> rows, int stat, SortOrder order)
{
    std::vector<double> values(combinations.outcomeCount());
    for (int outcome = 0; outcome < combinations.outcomeCount(); ++outcome)
        values[outcome] = combinations.statAt(combinations.firstRowOf(outcome), stat);
    const std::vector<int> ranks = ranksOf(values);
    sortByRank(rows, combinations.outcomeCount(), order, [&](int row) { return ranks[combinations.outcomeAt(row)]; });
}

void sortByBeater(std::span<const int> beaters, std::span<int> rows, SortOrder order)
{
    sortByRank(rows, static_cast<int>(beaters.size()), order, [&](int row) { return beaters[row]; });
}

} // namespace espalier::spell
