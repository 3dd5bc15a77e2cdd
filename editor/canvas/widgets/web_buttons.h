#pragma once

#include <QWidget>

namespace espalier::editor {

class CanvasCommands;
class CanvasView;

/// The menus for placing skills by hand, beside the tabs while a web is on show.
class WebButtons : public QWidget {
    Q_OBJECT

public:
    WebButtons(CanvasView& view, const CanvasCommands& commands, QWidget* parent);
};

} // namespace espalier::editor
