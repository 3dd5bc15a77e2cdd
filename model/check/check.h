#pragma once

#include "model/content/content.h"

#include <stop_token>

namespace espalier::check {

/// Every problem of a stack of mods, sorted by place: those met in reading, and those that take analysis. A stopped
/// run returns what it has, which is then of no use.
std::vector<content::Diagnostic> checkAll(const content::Content& content, const std::stop_token& stop = {});

} // namespace espalier::check
