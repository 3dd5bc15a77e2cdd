#pragma once

#include "model/layout/support/lists.h"

#include <map>
#include <optional>

namespace espalier::layout {

/// The same keys in an order that reads alike from both ends, if there is one. The outer keys are those that come
/// first.
inline std::optional<std::vector<int>> palindromeOf(std::span<const int> keys)
{
    std::map<int, int> unplaced;
    for (const int key : keys)
        ++unplaced[key];
    std::vector<int> palindrome(keys.size());
    int pairs = 0;
    for (const int key : keys) {
        if (int& count = unplaced[key]; count >= 2) {
            count -= 2;
            palindrome[pairs] = palindrome[sizeOf(keys) - 1 - pairs] = key;
            ++pairs;
        }
    }
    if (sizeOf(keys) - 2 * pairs > 1)
        return {};
    for (const auto& [key, count] : unplaced) {
        if (count == 1)
            palindrome[pairs] = key;
    }
    return palindrome;
}

/// For each wanted key, the index in `keys` of an equal one. Equal keys are taken in their order.
inline std::vector<int> indicesFor(std::span<const int> wanted, std::span<const int> keys)
{
    std::vector<int> places = indices(sizeOf(wanted));
    std::vector<int> items = places;
    stableSort(places, [&](int place) { return wanted[place]; });
    stableSort(items, [&](int item) { return keys[item]; });
    std::vector<int> taken(wanted.size());
    for (int at = 0; at < sizeOf(places); ++at)
        taken[places[at]] = items[at];
    return taken;
}

} // namespace espalier::layout
