#include "editor/canvas/gestures/landing.h"

#include "editor/canvas/canvas_view.h"
#include "editor/canvas/gestures/link_gestures.h"
#include "qml/shared/text/label.h"
#include "qml/shared/tree/tier_bands.h"

#include <algorithm>

namespace espalier::editor {
namespace {

using painting::TreeScene;

int nearestLine(std::span<const int> lines, int position)
{
    const auto nearest =
        std::ranges::min_element(lines, {}, [position](int line) { return std::abs(line - position); });
    return static_cast<int>(nearest - lines.begin());
}

/// In slots and rows, and in the tier whose band that is. A part of a tree has places of its own, so there only the
/// tier changes.
class GridLanding : public Landing {
    Q_DECLARE_TR_FUNCTIONS(GridLanding)

public:
    GridLanding(CanvasView& view, int held, QPointF offset)
        : m_view(view), m_scene(*view.treeScene()), m_held(held), m_grid(*m_scene.tree().grid)
    {
        // One more row after the last, to move a skill into.
        const int onward = qRound(m_scene.growth().x() + m_scene.growth().y());
        m_grid.rowOffsets.push_back(m_grid.rowOffsets.back() + onward * 2 * picture::skillSide);
        const int tier = painting::tierAt(m_scene, m_scene.centre(held) + offset);
        m_tierSteps = tier == content::none ? 0 : tier - m_scene.skill(held).tier;
        if (!m_scene.isPartial())
            findMoves(m_scene.toSubGrid(m_scene.rect(held).topLeft() + offset));
    }

    QString hint() const override
    {
        if (m_tierSteps != 0)
            return tierHint();
        if (m_scene.isPartial())
            return tr("Drop on a skill to link to it");
        return m_moves.empty() ? tr("Drop on a skill to link to it, or on a free place to pin it there")
                               : tr("Let go to pin it here, or drop on a skill to link to it");
    }

    void paint(QPainter& painter) const override
    {
        for (const Move& move : m_moves) {
            if (const QRectF room = roomAt(move.place); m_view.camera().visible().intersects(room))
                paintVacancy(painter, {room.center(), m_scene.outline(move.skill)}, m_view.theme().accent);
        }
    }

    void commit() const override
    {
        using content::Value;
        std::vector<edit::Assignment> pins;
        for (const auto& [index, place] : m_moves) {
            const content::Skill& skill = m_scene.skill(index);
            // A skill that was only moved within its row stays free to follow its parents.
            Value pin = Value::ofMap({{"slot", Value::ofInteger(place.slot)}});
            const bool needsRow = place.row != m_grid.places[index].row || (skill.pin && skill.pin->row);
            // Bands grow and shrink as skills change tiers, so a row of another band would not stay in it.
            const int tier = painting::tierAt(m_scene, roomAt(place).center());
            if (needsRow && m_tierSteps == 0 && (tier == content::none || tier == skill.tier))
                pin = pin.with("row", Value::ofInteger(place.row));
            pins.push_back({{content::Kind::Skill, skill.id}, "pin", pin});
        }
        if (!pins.empty())
            m_view.edits().pin(pins, m_tierSteps);
        else if (m_tierSteps != 0)
            m_view.edits().shiftSelected(m_tierSteps);
    }

private:
    struct Move {
        int skill = 0;
        layout::GridPosition place;
    };

    QRectF roomAt(layout::GridPosition place) const
    {
        return {m_scene.toScene(m_grid.topLeftOf(place)), painting::cardSize};
    }

    void findMoves(picture::Point wanted)
    {
        std::vector<bool> moving(m_scene.count());
        for (const std::string& id : m_view.edits().selectedSkills()) {
            if (const int skill = m_scene.indexOf(id); skill != content::none)
                moving[skill] = true;
        }
        if (isSideways(m_grid.direction))
            std::swap(wanted.x, wanted.y);
        const std::vector<layout::GridPosition>& places = m_grid.places;
        int across = nearestLine(m_grid.slotOffsets, wanted.x) - places[m_held].slot;
        int rows = nearestLine(m_grid.rowOffsets, wanted.y) - places[m_held].row;
        // They move as a block, as far as the grid and their parents let them.
        for (const picture::Arrow& arrow : m_scene.tree().arrows) {
            if (moving[arrow.to] && !moving[arrow.from])
                rows = std::max(rows, places[arrow.from].row + 1 - places[arrow.to].row);
        }
        for (int skill = 0; skill < m_scene.count(); ++skill) {
            if (!moving[skill])
                continue;
            const layout::GridPosition place = m_moves.emplace_back(Move{skill, places[skill]}).place;
            across = std::clamp(across, -place.slot, static_cast<int>(m_grid.slotOffsets.size()) - 1 - place.slot);
            rows = std::clamp(rows, -place.row, static_cast<int>(m_grid.rowOffsets.size()) - 1 - place.row);
        }
        for (Move& move : m_moves) {
            move.place.slot += across;
            move.place.row += rows;
        }
        if (across == 0 && rows == 0 && m_tierSteps == 0)
            m_moves.clear();
    }

    QString tierHint() const
    {
        const int tier = m_scene.skill(m_held).tier + m_tierSteps;
        const std::vector<std::string> selected = m_view.edits().selectedSkills();
        for (const picture::Arrow& arrow : m_scene.tree().arrows) {
            const content::Skill& parent = m_scene.skill(arrow.from);
            if (arrow.to == m_held && parent.tier > tier && std::ranges::find(selected, parent.id) == selected.end()) {
                const QString sentence = m_grid.direction == Direction::Down
                                             ? tr("It cannot go above the tier of “%1”, which it requires")
                                             : tr("It cannot go before the tier of “%1”, which it requires");
                return sentence.arg(painting::oneLine(parent.name));
            }
        }
        return tr("Let go to move it to the tier “%1”").arg(painting::oneLine(m_scene.discipline().tiers[tier].name));
    }

    CanvasView& m_view;
    const TreeScene& m_scene;
    int m_held;
    layout::Grid m_grid;
    int m_tierSteps = 0;
    std::vector<Move> m_moves; ///< none if they would stay where they are
};

/// The held skill snaps to the pattern, and the others keep their places beside it.
class WebLanding : public Landing {
    Q_DECLARE_TR_FUNCTIONS(WebLanding)

public:
    WebLanding(CanvasView& view, int held, QPointF offset) : m_view(view)
    {
        const WebGuide& guide = view.guide();
        if (!guide.applies())
            return;
        const edit::Centre from = guide.centreOf(held);
        const edit::Centre to = guide.snapped(view.treeScene()->centre(held) + offset);
        m_places = view.webEdits().selected();
        for (edit::PlacedSkill& skill : m_places)
            skill.centre = {skill.centre.x + to.x - from.x, skill.centre.y + to.y - from.y};
        if (from == to || coversAnother(to))
            m_places.clear();
    }

    QString hint() const override
    {
        if (!m_view.guide().applies())
            return tr("Drop on a skill to link to it");
        return m_places.empty() ? tr("Drop on a skill to link to it, or on a free place to pin it there")
                                : tr("Let go to pin it here, or drop on a skill to link to it");
    }

    void paint(QPainter& painter) const override
    {
        const TreeScene& scene = *m_view.treeScene();
        for (const auto& [id, centre] : m_places) {
            if (const QPointF at = scene.toScene({centre.x, centre.y}); m_view.camera().visible().contains(at))
                paintVacancy(painter, {at, scene.outline(scene.indexOf(id))}, m_view.theme().accent);
        }
    }

    void commit() const override { m_view.webEdits().pinAt(m_places); }

private:
    /// Snapping may lead onto a skill that the pointer is not over.
    bool coversAnother(edit::Centre place) const
    {
        const TreeScene& scene = *m_view.treeScene();
        const QPointF at = scene.toScene({place.x, place.y});
        return std::ranges::any_of(scene.skillsIn({at, at}), [&](int skill) {
            return std::ranges::count(m_places, scene.skill(skill).id, &edit::PlacedSkill::id) == 0;
        });
    }

    CanvasView& m_view;
    edit::Placement m_places;
};

} // namespace

std::unique_ptr<Landing> Landing::make(CanvasView& view, int held, QPointF offset)
{
    if (view.treeScene()->tree().grid)
        return std::make_unique<GridLanding>(view, held, offset);
    return std::make_unique<WebLanding>(view, held, offset);
}

} // namespace espalier::editor
