#pragma once

namespace espalier::spell::samples {

/// How often this thread has called `new`.
long allocations();

} // namespace espalier::spell::samples
