#pragma once

#include "model/content/content.h"
#include "qml/shared/tree/captions.h"
#include "qml/shared/tree/ink.h"
#include "qml/shared/tree/link_strokes.h"

#include <list>

namespace espalier::painting {

/// A sub-grid unit in the scene. A grid's is wider than high, which makes a skill a card with room for its name inside,
/// where no arrow runs. A web's keeps angles and circles true.
inline constexpr QSizeF gridUnit(cardSize.width() / picture::skillSide, cardSize.height() / picture::skillSide);
inline constexpr QSizeF webUnit(10, 10);

/// One discipline's tree in scene coordinates, with the content that it shows. Skills go by their index in the tree.
/// The canvas makes one after every edit, so whatever is costly is worked out on first use and for what is in sight.
class TreeScene {
public:
    /// Takes over the caches of `previous`, as far as they still hold.
    TreeScene(content::ContentPointer content, int discipline, std::shared_ptr<const picture::Tree> tree,
              const TreeScene* previous = nullptr);

    const content::Content& content() const { return *m_content; }
    const content::Discipline& discipline() const { return m_content->disciplines[m_discipline]; }
    const picture::Tree& tree() const { return *m_tree; }

    bool isWeb() const { return m_isWeb; }
    /// Down for a web.
    Direction direction() const { return m_tree->grid ? m_tree->grid->direction : Direction::Down; }
    /// That direction, as a step of length 1.
    QPointF growth() const;
    /// Whether it is a picture::focusTree.
    bool isPartial() const { return m_tree->positions.has_value(); }

    QSizeF unit() const { return m_isWeb ? webUnit : gridUnit; }
    QPointF toScene(picture::Point point) const { return {point.x * unit().width(), point.y * unit().height()}; }
    picture::Point toSubGrid(QPointF point) const;
    picture::Box toSubGrid(const QRectF& area) const;

    int count() const { return m_tree->skillCount(); }
    /// For each skill, its index in the content.
    std::span<const int> entries() const { return isPartial() ? m_partEntries : discipline().skills; }
    const content::Skill& skill(int index) const { return m_content->skills[entries()[index]]; }
    /// These give content::none for a skill that is not here.
    int indexOf(std::string_view id) const;
    int indexOfEntry(int skill) const;

    /// The room that the layout gives a skill, whatever its frame.
    QRectF rect(int index) const { return {toScene(m_tree->topLefts[index]), unit() * picture::skillSide}; }
    QPointF centre(int index) const { return rect(index).center(); }
    content::Look look(int index) const { return content::lookOf(*m_content, entries()[index]); }
    Outline outline(int index) const { return Outline::of(look(index)); }
    /// Where its links end: a start's ring is included.
    PlacedOutline reachOf(int index) const;

    /// Those whose `rect` meets the area, ascending.
    std::vector<int> skillsIn(const QRectF& area) const;
    /// The same in any order, for asking about many small areas.
    std::vector<int> skillsNear(const QRectF& area) const;
    /// Where the tree is read from: the first skill of the first row, or a web's first start. There must be a skill.
    int firstSkill() const;
    /// The skills to which a line runs from this one, either way; at most so many.
    std::vector<int> linkedTo(int index, std::size_t most) const;

    /// The first mod that has skills. Those of all others are marked with their mod.
    int baseMod() const { return m_baseMod; }

    /// None unless the discipline has tiers.
    std::span<const picture::Band> bands() const;
    /// Around the skills, the arrows and the tiers with their names.
    QRectF bounds() const { return m_bounds; }

    /// From frame to frame.
    Stroke strokeOf(const picture::Arrow& arrow) const;
    LinkKind markedKind() const { return m_marking.markedKind(); }
    bool hasMarkedLinks() const;
    /// The arrows in an area, and perhaps more. Valid until the next call.
    const Ink& inkIn(const QRectF& area) const;
    const Ink& brokenInk() const { return m_brokenInk; }

    /// Of the skills.
    const NameSet& names() const;
    /// Null if the name is inside the frame, or has no room.
    const Caption* caption(int index, Detail detail) const { return m_captions.of(*this, index, detail); }

private:
    struct InkedArea {
        QRectF area;
        Ink ink;
    };

    /// A skill by the strip of the sub-grid that it stands in, and then from the left.
    struct Indexed {
        std::pair<int, int> place;
        int skill = 0;
    };

    QRectF findBounds() const;

    content::ContentPointer m_content;
    int m_discipline;
    std::shared_ptr<const picture::Tree> m_tree;
    bool m_isWeb;
    std::vector<int> m_partEntries;
    LinkMarking m_marking;
    QRectF m_bounds;
    Ink m_brokenInk;
    int m_baseMod = 0;
    mutable std::list<InkedArea> m_inked; ///< the most recently used first
    mutable std::vector<Indexed> m_index;
    mutable Captions m_captions;
    mutable NameSet m_names;
    mutable bool m_hasNames = false;
};

using TreeScenePointer = std::shared_ptr<const TreeScene>;

} // namespace espalier::painting
