#pragma once

#include "qml/shared/tree/tree_scene.h"

namespace espalier::editor {

/// The skills, ascending, that have each of the words somewhere in their name, id, description, tags or options, in any
/// letter case.
std::vector<int> skillsMatching(const painting::TreeScene& treeScene, const QStringList& words);

} // namespace espalier::editor
