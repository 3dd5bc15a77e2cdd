#pragma once

#include "model/content/content.h"

#include <functional>

/// The merged content as a pack shows it to an engine that has only a JSON reader.
namespace espalier::pack {

/// What `espalier show` prints, with the name of an icon's PNG as the entry's `image`, if it has one.
content::Value contentJson(const content::Content& content, const std::function<bool(const content::Icon&)>& hasImage);

/// What `espalier layout --json` prints, less the keys that a pack of that format does not have.
content::Value layoutJson(const content::Value& layout, int format);

/// By language, section, full id and field.
content::Value translationsJson(const content::Content& content);

/// A mod's own name and description, by language and field; nothing if they are not translated.
content::Value translationsJson(const content::Mod& mod);

} // namespace espalier::pack
