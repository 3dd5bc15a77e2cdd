#pragma once

#include <QWidget>

#include <set>

namespace espalier::editor {

class CanvasView;

/// A line under the view: what can be done with what is hovered or selected, the marks of links and mods, and the zoom.
class HintBar : public QWidget {
    Q_OBJECT

public:
    HintBar(CanvasView& view, QWidget* parent);

    QString hint() const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void findLegends();
    /// From the right; gives the room that is left.
    QRect paintModLegend(QPainter& painter, QRect room) const;

    CanvasView& m_view;
    QString m_shown;
    bool m_hasMarkedLinks = false;
    std::set<int, std::greater<>> m_markedMods;
};

} // namespace espalier::editor
