#pragma once

#include "editor/canvas/scene/camera.h"

#include <QWidget>

#include <optional>
#include <string>

namespace espalier::editor {

class Canvas;

/// A place for the window's one canvas, which moves to whichever seat was shown last. Each seat keeps its own
/// view of the tree.
class CanvasSeat : public QWidget {
    Q_OBJECT

public:
    explicit CanvasSeat(Canvas& canvas, QWidget* parent = nullptr);

    void take();

Q_SIGNALS:
    void taken();
    void sightChanged(bool isInSight);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Outlook {
        std::string discipline;
        Camera::Pose pose;
        Camera::Aim aim;
    };

    Canvas& m_canvas;
    std::optional<Outlook> m_outlook; // when it was last hidden
    bool m_wasAskedToReveal = false;  // since then
};

} // namespace espalier::editor
