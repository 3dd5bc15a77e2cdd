#pragma once

#include "model/content/result.h"
#include "model/content/source.h"

namespace espalier::yaml {

/// Reads a mod's file. It never fails: after a syntax error or a limit it holds the entries read until then.
content::SourceFile parse(std::string name, std::string text);

/// The same result as `parse`, reading only the entries whose bytes differ from `before`.
content::SourceFile reparse(const content::SourceFile& before, std::string text);

/// Reads one value, such as `[a, b]` typed into a cell.
Result<content::Value> parseValue(std::string_view text);

} // namespace espalier::yaml
