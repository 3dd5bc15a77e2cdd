#pragma once

#include <cstdint>

namespace espalier::spell {

/// Cost in steps of a few nanoseconds each. Unlike a clock, it stops a search at the same point on every machine.
using Work = std::int64_t;

} // namespace espalier::spell
