#pragma once

#include <QTabBar>

namespace espalier::editor {

class CanvasView;

/// A tab for each discipline, in step with the one that the view shows. A double-click names one.
class DisciplineTabs : public QTabBar {
    Q_OBJECT

public:
    DisciplineTabs(CanvasView& view, QWidget* parent);

    /// Goes round at the ends.
    void step(int tabs);

    /// No wider than its tabs, so that what follows it stands next to them.
    QSize minimumSizeHint() const override { return QTabBar::minimumSizeHint().boundedTo(sizeHint()); }

Q_SIGNALS:
    void menuRequested(QPoint globalPosition);
    void laidOut();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void tabLayoutChange() override { Q_EMIT laidOut(); }

private:
    void refresh();
    void choose(int tab);

    CanvasView& m_view;
    bool m_refreshing = false;
};

} // namespace espalier::editor
