#pragma once

#include "model/content/content.h"

/// The merged content as a pack shows it to an engine that has only a JSON reader.
namespace espalier::pack {

/// What `espalier show` prints, with the name of each icon's PNG as the entry's `image`.
content::Value finishedContent(const content::Content& content);

/// By language, section, full id and field.
content::Value finishedTranslations(const content::Content& content);

} // namespace espalier::pack
