#pragma once

#include "model/base/stop_token.h"
#include "model/layout/web/forces/symmetry.h"

#include <cstdint>

namespace espalier::layout::web {

struct Spring {
    double length = 1;
    double stiffness = 1;
};

/// Draws a node to a point, as far as that makes no crossing.
struct Tether {
    int node = 0;
    Vec to;
};

struct Relaxation {
    std::vector<Spring> springs; ///< for each edge
    int middle = none;           ///< the node that is drawn to the middle
    std::vector<Tether> tethers;
    Symmetry symmetry; ///< that the drawing has, and keeps even where its arms buckle
    /// Scales all that presses the drawing together. Less makes room for deeply nested rings.
    double tension = 1;
    int steps = 0;
    std::int64_t work = 0; ///< it ends sooner if it has looked at this many pairs
};

/// Evens out the edges and the angles of a connected network's drawing, keeps nodes clear of one another and of the
/// edges, and fills a disc evenly. No node ever passes an edge, so the crossings stay as they are (Bertault 2000).
void relax(const Network& network, std::vector<Vec>& at, const Relaxation& relaxation, const StopToken& stop);

} // namespace espalier::layout::web
