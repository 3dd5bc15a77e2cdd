#pragma once

#include "model/spell/combinations/combinations.h"

#include <functional>

namespace espalier::spell {

/// A sheet with the columns `bar`, `press`, `keys`, `presses` and `spell`, and one for each stat. It is handed to
/// `write` in pieces, each of whole lines.
void writeCsv(const Combinations& combinations, std::span<const int> rows,
              const std::function<void(std::string_view)>& write);

} // namespace espalier::spell
