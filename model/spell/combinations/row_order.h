#pragma once

#include "model/spell/combinations/combinations.h"

/// Each sort is stable, so rows that tie stay shortest first.
namespace espalier::spell {

enum class SortOrder : std::uint8_t { Ascending, Descending };

/// By the names of their elements, from the oldest on.
void sortByBar(const Combinations& combinations, std::span<int> rows, SortOrder order);
void sortByPresses(const Combinations& combinations, std::span<int> rows, SortOrder order);
/// By name. Raw casts come last either way.
void sortBySpell(const Combinations& combinations, std::span<int> rows, SortOrder order);
void sortByStat(const Combinations& combinations, std::span<int> rows, int stat, SortOrder order);
/// By Dominance::beaters. Unbeaten rows come last either way.
void sortByBeater(std::span<const int> beaters, std::span<int> rows, SortOrder order);

} // namespace espalier::spell
