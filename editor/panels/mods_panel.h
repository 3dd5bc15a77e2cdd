#pragma once

#include "editor/panels/panel.h"

namespace espalier::editor {

class Session;

/// The mods around the edited one, to be switched on and off.
class ModsPanel : public Panel {
    Q_OBJECT

public:
    explicit ModsPanel(Session& session, QWidget* parent = nullptr);
};

} // namespace espalier::editor
