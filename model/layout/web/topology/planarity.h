#pragma once

#include "model/layout/web/topology/network.h"

#include <optional>

namespace espalier::layout::web {

/// The order of the darts round each node, as rings.
struct Rotation {
    std::vector<int> next;
    std::vector<int> previous;

    /// The dart that follows along the same face.
    int alongFace(int dart) const { return next[dart ^ 1]; }
    void link(int first, int second)
    {
        next[first] = second;
        previous[second] = first;
    }
};

/// The faces that a rotation makes.
struct Faces {
    explicit Faces(const Rotation& rotation);

    std::vector<int> ofDart;
    Lists darts; ///< of each face, in order along it
};

/// These take linear time but for sorting, by the left-right test (Brandes 2009), and do not recurse.
bool isPlanar(const Network& network);
std::optional<Rotation> planarRotationOf(const Network& network);

} // namespace espalier::layout::web
