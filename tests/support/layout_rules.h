#pragma once

#include "model/layout/layout.h"

#include <string>

/// Judges a drawing from its coordinates alone, with none of the layout's own code.
namespace espalier::test {

/// A line for each rule of docs/layout.md that is broken, starting with the rule's name.
std::vector<std::string> layoutFaults(const layout::Graph& graph, const layout::Arrangement& arrangement,
                                      const layout::Drawing& drawing);

/// The places at which arrows cross. A bundle that crosses a line is one place.
int countCrossings(const layout::Drawing& drawing);
/// Added up link by link.
int countBends(const layout::Drawing& drawing);

/// Whether the skills and the arrows, with their ports and bends, look the same in a mirror.
bool isMirrored(const layout::Drawing& drawing);

} // namespace espalier::test
