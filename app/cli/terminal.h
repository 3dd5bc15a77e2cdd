#pragma once

#include <cstdio>
#include <string_view>

namespace espalier::cli {

/// Writes UTF-8 so that a console shows its characters, and a pipe or a file gets its bytes.
void writeText(std::FILE* stream, std::string_view text);

} // namespace espalier::cli
