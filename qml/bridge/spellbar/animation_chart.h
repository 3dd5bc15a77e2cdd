#pragma once

#include "qml/bridge/spellbar/spell_playground.h"
#include "qml/shared/tree/ink.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace espalier::qml {

/// Draws the animation graph as it plays, laid out like a skill tree on its side: an arrow leads from an animation
/// to those that it blocks.
class AnimationChart : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        espalier::qml::SpellPlayground* playground READ playground WRITE setPlayground NOTIFY playgroundChanged FINAL)
    Q_PROPERTY(QPointF scroll MEMBER m_scroll NOTIFY styleChanged FINAL)
    Q_PROPERTY(QColor paper MEMBER m_paper NOTIFY styleChanged FINAL)
    Q_PROPERTY(QColor ink MEMBER m_inkColor NOTIFY styleChanged FINAL)
    Q_PROPERTY(QSizeF extent READ extent NOTIFY graphChanged FINAL)
    Q_PROPERTY(QPointF action READ action NOTIFY graphChanged FINAL)
    Q_PROPERTY(int count READ count NOTIFY graphChanged FINAL)

public:
    explicit AnimationChart(QQuickItem* parent = nullptr);

    SpellPlayground* playground() const { return m_playground; }
    void setPlayground(SpellPlayground* playground);

    QSizeF extent() const { return m_extent * m_zoom; }
    /// The middle of the oldest animation that runs, for a view to follow.
    QPointF action() const { return m_action * m_zoom; }
    int count() const { return static_cast<int>(m_animations.size()); }

    void paint(QPainter* painter) override;

Q_SIGNALS:
    void playgroundChanged();
    void styleChanged();
    void graphChanged();

protected:
    void updatePolish() override;

private:
    void layOut();
    void paintBox(QPainter& painter, const spell::Animation& animation, const QRectF& box) const;
    static QString captionOf(spell::Action action);

    QPointer<SpellPlayground> m_playground;
    std::vector<spell::Animation> m_animations;
    std::vector<QRectF> m_boxes;
    painting::Ink m_arrows;
    QSizeF m_extent;
    QPointF m_action;
    qreal m_zoom = 1;
    QPointF m_scroll;
    QColor m_paper;
    QColor m_inkColor;
};

} // namespace espalier::qml
