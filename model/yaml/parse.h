#pragma once

#include "model/content/limits.h"
#include "model/content/result.h"
#include "model/content/source.h"

namespace espalier::yaml {

/// Reads a mod's file. It never fails: after a syntax error or a limit it holds the entries read until then.
/// See alias_limit.h for the allowance.
content::SourceFile parse(std::string name, std::string text, std::size_t aliasAllowance = limits::aliasedValues);

/// The same result as `parse`, reading only the entries whose bytes differ from `before`.
content::SourceFile reparse(const content::SourceFile& before, std::string text,
                            std::size_t aliasAllowance = limits::aliasedValues);

/// Reads one value, such as `[a, b]` typed into a cell.
Result<content::Value> parseValue(std::string_view text);

} // namespace espalier::yaml
