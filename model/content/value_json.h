#pragma once

#include "model/content/result.h"
#include "model/content/value.h"

#include <nlohmann/json_fwd.hpp>

namespace espalier::content {

nlohmann::ordered_json toJson(const Value& value);

/// JSON text on one line, or indented by so many spaces.
std::string toJsonText(const Value& value, int indent = -1);

/// Refuses nesting past the limit as soon as it meets it.
Result<Value> fromJsonText(std::string_view text);

} // namespace espalier::content
