#pragma once

#include "model/content/fields/fields.h"

/// Where order has a meaning, and what has left it.
namespace espalier::diff {

/// Whether that entry would mean something else with the field's items in another order.
bool itemsHaveOrder(const content::Content& content, content::Kind kind, int index, const content::Field& field);

/// A text that two values share if they mean the same. The order within an inner list never counts.
std::string keyOf(const content::Value& value, bool hasOrder = false);

/// Marks the fewest positions without which the rest ascend. `none` is passed over.
std::vector<bool> outOfOrder(std::span<const int> indices);

} // namespace espalier::diff
