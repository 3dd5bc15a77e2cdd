#pragma once

#include "model/content/merging.h"

namespace espalier::content {

/// Hands each entry its translations. A later mod's win.
void readTranslations(Merging& merging);

} // namespace espalier::content
