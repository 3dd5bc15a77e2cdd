#pragma once

#include "model/content/result.h"
#include "model/content/value.h"

/// JSON as the mod reads it, which is with Gson in its lenient mode. No JSON library accepts that dialect or tells
/// where a value stands, and an export must leave the rest of a file as its author wrote it.
namespace espalier::bridges::puffish {

/// A value and its bytes. The offsets ascend.
struct JsonNode {
    content::Value value;
    std::string key;       ///< within an object
    std::size_t lead = 0;  ///< just after the bracket or comma before it
    std::size_t begin = 0; ///< of the value
    std::size_t end = 0;
    std::size_t stop = 0; ///< the comma or bracket after it
    std::vector<JsonNode> children;
};

struct JsonFile {
    std::string text;
    JsonNode root; ///< its value is nothing if the text holds none

    const content::Value& value() const { return root.value; }
};

/// Takes comments, single quotes or none, `=` and `;`, and line breaks in strings. Of two equal keys the later counts.
/// A failure starts with `name:line`.
Result<JsonFile> readGson(std::string text, std::string_view name);

/// The file's text with that value. Whatever is unchanged keeps its bytes, and what is new is indented like the rest.
std::string rewritten(const JsonFile& file, const content::Value& value);

} // namespace espalier::bridges::puffish
