#pragma once

#include "model/content/content.h"

namespace espalier::stats {

/// Whether a pool, a counter or a stat's base goes by this name, in lower case, so that supplying it matters.
bool isAskedFor(const content::Content& content, std::string_view name);

} // namespace espalier::stats
