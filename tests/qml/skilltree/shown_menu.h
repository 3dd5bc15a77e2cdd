#pragma once

#include "qml/preview_widget.h"

#include <QLineEdit>
#include <QQuickItem>

namespace espalier::test {

/// A window with the preview's skill menu, and a line edit beside it that has the focus at first.
class ShownMenu {
public:
    explicit ShownMenu(content::Content content, QSize size = {520, 720});

    void setContent(content::Content content);

    /// By object name; null if there is none or it is hidden.
    QQuickItem* item(const QString& name) const;
    QList<QQuickItem*> itemsWhere(const std::function<bool(QQuickItem*)>& wanted) const;
    /// A property of a skill's tile; invalid if it has none.
    QVariant tile(const char* id, const char* property) const;
    int tileCount() const;
    /// The texts that an item shows, with ` | ` between.
    QString textOf(const QString& name) const;

    qml::SkillMenu& menu() const { return *preview->preview().skillMenu(); }
    const progress::Progress& progress() const { return preview->preview().player()->progress(); }
    bool isInView(const QString& name) const;
    /// The colour at a point of the preview.
    QString colorAt(QPoint point) const;

    QPoint middleOf(const QString& name) const;
    void hover(const QString& name);
    void click(const QString& name, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Turns the wheel over a point of the tree's view.
    void turnWheel(QPoint point, int notches);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    QWidget window;
    QLineEdit* outside;
    qml::PreviewWidget* preview;
};

} // namespace espalier::test
