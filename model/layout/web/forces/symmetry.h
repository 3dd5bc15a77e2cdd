#pragma once

#include "model/layout/web/topology/network.h"
#include "model/layout/web/vec.h"

namespace espalier::layout::web {

/// A turn round 0, 0 that maps a drawing onto itself.
class Symmetry {
public:
    /// None.
    Symmetry() = default;
    /// The smallest turn, down to a twelfth, that the drawing has. The `middle` node, if any, must stay in place.
    Symmetry(const Network& network, std::span<const Vec> at, int middle);

    bool exists() const { return !m_images.empty(); }
    /// Replaces the points by the nearest that have the symmetry.
    void impose(std::span<Vec> points) const;

private:
    Vec m_turn;
    int m_order = 1;
    std::vector<int> m_images; ///< the node that each is turned onto
};

} // namespace espalier::layout::web
