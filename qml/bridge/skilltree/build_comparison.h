#pragma once

#include "qml/bridge/keyed_list_model.h"
#include "qml/bridge/player.h"

namespace espalier::qml {

/// Sets builds beside the player: what each spent, its stats, and the skills in which they differ. A row has a key, a
/// label, whether it is a heading, and then for each column its text and how it differs from the first.
QList<KeyedListModel::Row> compareBuilds(const Player& player, std::span<const int> builds);

} // namespace espalier::qml
