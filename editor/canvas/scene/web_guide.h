#pragma once

#include "model/edit/handles.h"
#include "model/edit/web/geometry.h"

#include <QObject>
#include <QRectF>

#include <optional>

class QPainter;

namespace espalier::painting {
struct Theme;
}

namespace espalier::editor {

class Document;
class ShownTree;

/// What guides a hand that places the skills of a web: a centre, and a pattern around it to snap to.
class WebGuide : public QObject {
    Q_OBJECT

public:
    enum class Pattern : std::uint8_t { None, Squares, Hexagons, Rings };

    WebGuide(Document& document, const ShownTree& tree) : m_document(document), m_tree(tree) {}

    /// Whether a whole web is on show, with some skill in it. What follows needs that.
    bool applies() const;

    Pattern pattern() const { return m_pattern; }
    void setPattern(Pattern pattern);

    /// That of the skill chosen for it, else the middle of the starts, else that of the first skill.
    edit::Centre centre() const;
    void setCentre(const std::string& skill);
    /// The skill at the centre, if there is one. An edit that relies on the centre pins it too, lest it drift.
    edit::Placement hub() const;

    edit::Centre centreOf(int skill) const;
    /// From a point of the scene.
    edit::Centre snapped(QPointF point) const;

    void paint(QPainter& painter, const QRectF& exposed, const painting::Theme& theme) const;

Q_SIGNALS:
    void changed();

private:
    /// The skills of the tree that make the centre.
    edit::Placement middleSkills() const;

    Document& m_document;
    const ShownTree& m_tree;
    Pattern m_pattern = Pattern::None;
    std::optional<edit::Handle> m_chosen;
};

} // namespace espalier::editor
