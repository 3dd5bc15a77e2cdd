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

struct JsonReading {
    std::int64_t* valuesLeft = nullptr; ///< counted down, if given
    int extraNesting = 0;
    Value (*makeMap)(std::vector<Member> members, Mark mark) = Value::ofMap;
};

struct JsonFault {
    bool isLimit = false;
    std::string message;
    int line = 0;
};

/// As `fromJsonText`, for a file from a stranger. Values are marked with their lines.
tl::expected<Value, JsonFault> readJson(std::string_view text, const JsonReading& reading);

} // namespace espalier::content
