#pragma once

#include "model/content/content.h"

#include <stop_token>

namespace espalier::check {

/// Runs the mods' tests, and proves what it can about the rule table by exploring every reachable bar.
std::vector<content::Diagnostic> spellProblems(const content::Content& content, const std::stop_token& stop = {});

} // namespace espalier::check
