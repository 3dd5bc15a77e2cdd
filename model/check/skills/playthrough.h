#pragma once

#include "model/check/skills/relaxation.h"

namespace espalier::check {

/// Walks the shortest way to each skill, then plays a few greedy games, each favouring what is still missing, and marks
/// the skills that these get. That settles most skills of any tree or web in linear time.
std::vector<bool> reachedGreedily(const Relaxation& relaxed);

} // namespace espalier::check
