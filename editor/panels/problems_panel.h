#pragma once

#include "editor/panels/panel.h"

namespace espalier::editor {

/// The document's errors and warnings, with their fixes.
class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The full ids of the elements whose presses show a spell problem.
    void playRequested(const std::vector<std::string>& press);
};

} // namespace espalier::editor
