#pragma once

#include "model/content/value.h"

namespace espalier::yaml {

/// On one line, quoted only where it must be.
std::string emitFlow(const content::Value& value);

/// As a person would lay it out: a line for each key, and short lists on one line. Ends with a line break.
std::string emitBlock(const content::Value& value, int indent = 0);

} // namespace espalier::yaml
