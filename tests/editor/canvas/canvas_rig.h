#pragma once

#include "editor/canvas/canvas.h"
#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"

namespace espalier::test {

/// The mod `m`: `root` leads to `left` and `right`, `left` leads to `leaf`, and `far` is in another discipline.
extern const std::string rigMod;

/// A canvas in a window of its own. Input enters where the window system's does, and each step waits for the document
/// to settle. Skills go by their ids, which may be bare for the mod `m`.
class CanvasRig {
public:
    explicit CanvasRig(std::initializer_list<std::string> mods = {rigMod});

    editor::Document& document() const { return *m_document; }
    editor::Canvas& canvas() { return m_canvas; }
    editor::CanvasView& view() const { return m_canvas.view(); }
    editor::Camera& camera() const { return view().camera(); }
    void settle() const;
    int steps() const;
    void undo() const;

    /// Null if there is none.
    const content::Skill* skill(const std::string& id) const;
    /// Bare and sorted, with "any of" ones in brackets: `a b [c]`.
    QString parentsOf(const std::string& id) const;
    /// Bare, with links as `parent>child`.
    QString selection() const;

    /// Places in the viewport.
    QPoint at(const std::string& skill) const;
    QPoint portOf(const std::string& skill) const;
    /// On a link, just short of its child.
    QPoint endOf(const std::string& parent, const std::string& child) const;
    QPoint startOf(const std::string& parent, const std::string& child) const;
    /// Halfway along a link that is one straight line.
    QPoint middleOf(const std::string& parent, const std::string& child) const;
    static constexpr QPoint emptySpace{40, 560};
    QImage picture() const;
    /// The colour of a card's right edge.
    QColor edgeOf(const std::string& skill) const;

    void press(QPoint at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) const;
    void moveTo(QPoint at) const;
    void release(QPoint at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) const;
    void click(QPoint at, Qt::KeyboardModifiers modifiers = {}) const;
    void click(const QWidget& widget) const;
    void doubleClick(QPoint at) const;
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const;
    QPoint middleOf(const QWidget& widget, const QRect& part) const;

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// By its object name.
    void trigger(const QString& action) const;
    /// Does not wait for the document. A line break is Enter.
    void type(const QString& text) const;

private:
    QWindow* window() const { return m_canvas.windowHandle(); }
    QPoint inWindow(QPoint at) const { return m_canvas.viewport()->mapTo(&m_canvas, at); }
    const picture::Arrow& arrow(const std::string& parent, const std::string& child) const;

    std::unique_ptr<editor::Document> m_document;
    editor::Canvas m_canvas;
};

} // namespace espalier::test
