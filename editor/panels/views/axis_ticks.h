#pragma once

#include <vector>

namespace espalier::editor {

/// A few round numbers that take in the range; at least two.
std::vector<double> axisTicks(double least, double most);

} // namespace espalier::editor
