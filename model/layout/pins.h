#pragma once

#include "model/layout/layout.h"
#include "model/layout/plan.h"
#include "model/layout/shares.h"

namespace espalier::layout {

/// Decides from the graph alone where each pinned skill stands, so that no arrangement changes which pins conflict.
class Seating {
public:
    Seating(const Graph& graph, const Structure& structure);

    /// As asked for, or else the nearest that can hold.
    const Pins& pins() const { return m_pins; }
    bool hasPins() const { return !m_proof.empty(); }

    std::vector<PinConflict> conflictsWith(const Graph& graph) const;

    /// Moves a plan as little as it takes. After: its places are legal and on their pins, and its trunks are clear.
    /// Gives the row that each former row has become.
    std::vector<int> legalise(Plan& plan) const;

private:
    std::vector<Place> seat(std::vector<Place> hints) const;

    const Structure& m_structure;
    Pins m_pins;
    std::vector<Place> m_proof; ///< legal places on those pins
};

/// How far from the top left a pin or hint may reach before it counts as a slip of the keyboard.
Place furthestPlace(const Structure& structure);

} // namespace espalier::layout
