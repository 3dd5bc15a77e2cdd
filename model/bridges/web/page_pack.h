#pragma once

#include "model/content/result.h"

#include <string>
#include <string_view>

namespace espalier::bridges {

/// A pack that was just written, cut down to what the runtime reads: without the JSON for other engines, and with each
/// icon's PNG standing for its original too.
Result<std::string> packForPage(std::string_view wholePack);

} // namespace espalier::bridges
