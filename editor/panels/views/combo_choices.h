#pragma once

#include <QString>

#include <string>
#include <utility>
#include <vector>

class QComboBox;

namespace espalier::editor {

/// Ids with their names.
using NamedIds = std::vector<std::pair<std::string, QString>>;

/// Leaves the box alone, and so open, if it offers these already. It hides if there is nothing to choose.
void offerChoices(QComboBox& box, const NamedIds& choices, const std::string& chosen);

} // namespace espalier::editor
