#pragma once

#include "model/content/value.h"

namespace espalier::bridges {

/// A discipline's tiers from top to bottom, which a sheet does not state. Each comes after those that hold its skills'
/// prerequisites. Numbers count up where that allows, and otherwise tiers stay as they are given.
std::vector<content::Value> orderedTiers(std::span<const content::Value> tiers, std::span<const content::Value> skills);

/// Whether all the tiers are numbers, and yet do not count up.
bool areNumbersOutOfOrder(std::span<const content::Value> tiers);

} // namespace espalier::bridges
