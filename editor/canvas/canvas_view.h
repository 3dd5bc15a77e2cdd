#pragma once

#include "editor/canvas/changes/change_marks.h"
#include "editor/canvas/commands/tree_edits.h"
#include "editor/canvas/commands/web_edits.h"
#include "editor/canvas/scene/highlights.h"
#include "editor/canvas/scene/shown_tree.h"
#include "editor/canvas/scene/web_guide.h"

#include <QGraphicsView>

namespace espalier::editor {

class Tool;

/// Shows one discipline's tree. Layers paint it and tools take the input; this holds what they share.
class CanvasView : public QGraphicsView {
    Q_OBJECT

public:
    explicit CanvasView(Document& document, QWidget* parent = nullptr);
    ~CanvasView() override;

    Document& document() const { return m_document; }
    Camera& camera() { return m_camera; }
    ShownTree& tree() { return m_tree; }
    Highlights& highlights() { return m_highlights; }
    ChangeMarks& changeMarks() { return m_changeMarks; }
    WebGuide& guide() { return m_guide; }
    TreeEdits& edits() { return m_edits; }
    WebEdits& webEdits() { return m_webEdits; }
    const painting::TreeScene* treeScene() const { return m_tree.treeScene(); }
    const painting::Theme& theme() const { return painting::Theme::of(palette()); }

    /// What lies at a point of the viewport.
    Hit hitAt(QPointF position) const;

    void setSlotGridVisible(bool visible);
    void setSubGridVisible(bool visible);

    /// What letting go would do, or why it would not, while something is being dragged.
    const QString& dragHint() const { return m_dragHint; }
    void setDragHint(const QString& hint);

Q_SIGNALS:
    void dragHintChanged();
    void menuRequested(QPoint globalPosition);
    void searchDismissed();
    void painted();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    bool offerToTools(QEvent& event);

    Document& m_document;
    QGraphicsScene m_scene;
    Camera m_camera;
    ShownTree m_tree;
    Highlights m_highlights;
    ChangeMarks m_changeMarks{m_tree};
    WebGuide m_guide;
    TreeEdits m_edits;
    WebEdits m_webEdits;
    QGraphicsItem* m_slotGrid;
    QGraphicsItem* m_subGrid;
    std::vector<std::unique_ptr<Tool>> m_tools;
    QString m_dragHint;
};

} // namespace espalier::editor
