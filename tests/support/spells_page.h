#pragma once

#include "qml/preview_widget.h"

class QQuickItem;

namespace espalier::test {

/// A mod on disk, with its dependencies.
content::ContentPointer contentAt(const QString& path);

/// The preview, shown at its Spells page with the focus. Input goes in at the window.
class SpellsPage {
public:
    explicit SpellsPage(content::ContentPointer content, QSize size = {480, 520});

    qml::PreviewWidget& widget() { return m_widget; }
    qml::SpellPlayground& playground() { return *m_widget.preview().spells(); }
    qml::SpellDriver& driver() { return *m_widget.preview().spellDriver(); }
    void setContent(content::ContentPointer content);

    /// The visible items with this object name.
    QList<QQuickItem*> items(const QString& name) const;
    /// The first of them. If there is none, the program ends.
    QQuickItem& item(const QString& name);
    /// `across` is how far from its left edge to its right.
    void click(const QString& name, qreal across = 0.5);
    void type(const QString& keys);
    void press(Qt::Key key);

    /// The names on the instant bar, with spaces between.
    QString bar();
    /// Likewise for the elements that are drawn.
    QString orbs() const;
    /// A picture of one item.
    QImage grab(const QString& name);

private:
    qml::PreviewWidget m_widget;
};

} // namespace espalier::test
