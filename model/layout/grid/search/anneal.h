#pragma once

#include "model/base/stop_token.h"
#include "model/layout/grid/search/search_state.h"
#include "model/layout/grid/symmetry/mirror.h"

/// Simulated annealing on the bundles as they will be drawn. Before and after: the places are legal, the trunks clear.
namespace espalier::layout {

/// The skills and links that moves are tried on; the rest move only if pushed. One listed twice is picked twice as
/// often.
struct Focus {
    std::vector<int> skills;
    std::vector<int> links;
    Lists chains;                   ///< to be drawn straight and alike; see equalChainLinks
    const Mirror* mirror = nullptr; ///< if set, each move comes with its image, and no links are regrouped

    static Focus all(const Dag& dag);
};

struct Schedule {
    std::int64_t work = 0; ///< a unit takes a nanosecond or two
    int temperature = 0;   ///< at first, a move that costs this much is kept half of the time
    std::uint64_t seed = 1;
};

inline constexpr int mostBendsPerHundredLinks = 295;

/// Trades crossings against aesthetics while it cools, and finds each trunk its way with A* near the end.
void untangle(SearchState& state, const Pins& pins, const Focus& focus, const Schedule& schedule,
              const StopToken& stop);

/// Improves the aesthetics, and adds a crossing only to bring the bends down to three a link.
void polish(SearchState& state, const Pins& pins, const Focus& focus, const Schedule& schedule, const StopToken& stop);

} // namespace espalier::layout
