#pragma once

#include <QWidget>

class QLabel;
class QSpinBox;

namespace espalier::editor {

class CanvasView;

/// A row above the view while only a part of the tree is shown: what that is, how far it reaches, and the way out.
class FocusBar : public QWidget {
    Q_OBJECT

public:
    FocusBar(CanvasView& view, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    CanvasView& m_view;
    QLabel* m_title;
    QSpinBox* m_distance;
};

} // namespace espalier::editor
