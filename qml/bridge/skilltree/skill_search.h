#pragma once

#include "qml/bridge/player.h"

namespace espalier::qml {

/// The skills that the player can see and that have the text in their id, name, description, tags, options or the
/// names of the stats that they change. By discipline; none for a blank text.
std::vector<int> findSkills(const Player& player, const QString& text);

} // namespace espalier::qml
