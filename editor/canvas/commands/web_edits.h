#pragma once

#include "model/edit/web/geometry.h"

#include <QCoreApplication>

namespace espalier::editor {

class CanvasView;

/// What the canvas does to the selected skills of a web. Each is one undo step, and what it moves it pins.
class WebEdits {
    Q_DECLARE_TR_FUNCTIONS(WebEdits)

public:
    explicit WebEdits(CanvasView& view) : m_view(view) {}

    /// Those of the web on show, where they are drawn.
    edit::Placement selected() const;

    void pinAt(const edit::Placement& skills);
    /// Where they are, or at the nearest points of the pattern.
    void pin();
    void align(edit::Alignment alignment);
    void distribute(edit::Axis axis);
    /// These go round the guide's centre.
    void rotate(double degrees);
    void mirror(edit::Axis axis);
    void repeat(int arms);

    /// Makes them all starts or, if all are, none.
    void toggleStart();

private:
    void apply(const QString& title, const edit::Placement& skills, bool reliesOnCentre);
    edit::Placement withHub(edit::Placement skills) const;

    CanvasView& m_view;
};

} // namespace espalier::editor
