#pragma once

#include "model/layout/web/forces/relax.h"
#include "model/layout/web/web.h"

namespace espalier::layout::web {

/// The length that links are given where nothing asks for more, in sub-grid units.
inline constexpr double usualLength = 18;

/// A connected network to be laid out.
struct Component {
    Network network;
    std::vector<int> starts;
    /// A node whose edges are not drawn. They only gather the starts round it.
    int hub = none;
    std::vector<Tether> pins; ///< in sub-grid units
};

/// What may be spent on all components of a web together.
struct Budget {
    Effort effort = Effort::Best;
    int size = 0; ///< of the whole network
    const StopToken& stop;
};

/// In sub-grid units, and with the distances of web.h but for rare faults. With no pins it lies round 0, 0.
std::vector<Vec> layOut(const Component& component, const Budget& budget);

} // namespace espalier::layout::web
