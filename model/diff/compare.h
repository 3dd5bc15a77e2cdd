#pragma once

#include "model/base/stop_token.h"
#include "model/diff/difference.h"

namespace espalier::diff {

/// Once `stop` is requested, the result is incomplete.
Difference compare(const content::Content& before, const content::Content& after, const StopToken& stop = {});

} // namespace espalier::diff
