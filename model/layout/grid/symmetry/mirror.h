#pragma once

#include "model/layout/grid/solution.h"

namespace espalier::layout {

/// A symmetry of a graph that undoes itself: the image of each skill and of each link. What is its own image belongs on
/// the axis.
struct Mirror {
    std::vector<int> skills;
    std::vector<int> links;

    bool isOnAxis(int skill) const { return skills[skill] == skill; }

    /// The bundles must be symmetric.
    std::vector<int> imagesOfBundles(const Solution& solution) const;
};

/// The link between the images of each link's ends, or `none`. A skill's image may be `none` too.
std::vector<int> imagesOfLinks(const Dag& dag, std::span<const int> skillImages);

/// For each tree, whether its skills, and the links and their kinds, look the same in a mirror.
std::vector<bool> findMirroredTrees(const Dag& dag, std::span<const GridPosition> places);

/// Turned about the middle of so many slots.
Trunk reflected(Trunk trunk, int slots);

} // namespace espalier::layout
