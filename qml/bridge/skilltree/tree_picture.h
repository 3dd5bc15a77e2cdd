#pragma once

#include "qml/bridge/skilltree/shown_tree.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace espalier::qml {

/// Paints what the camera of a ShownTree sees, as the canvas would, and on it what the player has.
class TreePicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(espalier::qml::ShownTree* tree READ tree WRITE setTree NOTIFY treeChanged FINAL)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY darkChanged FINAL)

public:
    explicit TreePicture(QQuickItem* parent = nullptr);

    ShownTree* tree() const { return m_tree; }
    void setTree(ShownTree* tree);

    void paint(QPainter* painter) override;

Q_SIGNALS:
    void treeChanged();
    void darkChanged();

private:
    void repaint() { update(); }

    QPointer<ShownTree> m_tree;
    bool m_dark = false;
};

} // namespace espalier::qml
