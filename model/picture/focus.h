#pragma once

#include "model/content/content.h"
#include "model/picture/tree.h"

#include <memory>

namespace espalier::picture {

/// Some skills of a discipline and the links among them, laid out quickly by themselves, without their pins. The skills
/// are indices in Content::skills, in any order; those of other disciplines are left out. See Tree::positionOf.
std::shared_ptr<const Tree> focusTree(const content::Content& content, int discipline, std::vector<int> skills);

} // namespace espalier::picture
