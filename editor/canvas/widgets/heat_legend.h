#pragma once

#include <QWidget>

namespace espalier::editor {

class CanvasView;

/// The scale of the heat colours, in a corner of the view for as long as there are any.
class HeatLegend : public QWidget {
    Q_OBJECT

public:
    explicit HeatLegend(CanvasView& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    CanvasView& m_view;
};

} // namespace espalier::editor
