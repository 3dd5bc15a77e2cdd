#pragma once

#include "model/content/content.h"

namespace espalier::check {

/// One mod and its dependencies alone, which is all that its builds and tests see. Where that is the whole content,
/// the result points to it and does not own it.
content::ContentPointer contentSeenBy(const content::Content& content, int mod);

} // namespace espalier::check
