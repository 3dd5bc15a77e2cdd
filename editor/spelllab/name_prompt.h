#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace espalier::editor {

/// Asks for the name of a new entry, from which its id is made. It returns at once.
void askForName(QWidget* parent, const QString& title, std::function<void(const std::string& name)> accepted);

} // namespace espalier::editor
