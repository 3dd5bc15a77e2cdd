#include "editor/canvas/gestures/skill_gesture.h"

#include "editor/canvas/canvas_view.h"
#include "editor/canvas/gestures/link_gestures.h"
#include "qml/shared/text/label.h"
#include "qml/shared/tree/tier_bands.h"

#include <algorithm>

namespace espalier::editor {
namespace {

int nearestLine(std::span<const int> lines, int position)
{
    const auto nearest =
        std::ranges::min_element(lines, {}, [position](int line) { return std::abs(line - position); });
    return static_cast<int>(nearest - lines.begin());
}

/// With one more below the last, to move a skill into.
std::vector<int> rowTopsOf(const picture::Tree& tree)
{
    std::vector<int> tops = tree.grid->rowOffsets;
    tops.push_back(tops.back() + 2 * picture::skillSide);
    return tops;
}

/// Whether a row lies in the band of that tier, or there are no bands.
bool isInBand(const painting::TreeScene& treeScene, int rowTop, int tier)
{
    const int found = painting::tierAt(
        treeScene, treeScene.toScene({rowTop + picture::skillSide / 2, rowTop + picture::skillSide / 2}));
    return found == content::none || found == tier;
}

} // namespace

SkillGesture::SkillGesture(CanvasView& view, const Hit& hit, const Pointer& start)
    : Gesture(view), m_hit(hit), m_start(start), m_draggedLink(view, {hit.skill}, DraggedLink::LooseEnd::Child)
{
    std::vector<std::string> ids = view.edits().selectedSkills();
    m_wasSelected = std::erase(ids, hit.skill) > 0;
    if (!m_wasSelected && !start.extendsSelection())
        ids.clear();
    ids.push_back(hit.skill);
    view.edits().select(ids);
}

void SkillGesture::click()
{
    TreeEdits& edits = view().edits();
    if (!m_start.extendsSelection()) {
        edits.select({m_hit.skill});
        if (m_hit.part == Hit::Part::Pin)
            edits.unpin({m_hit.skill});
    } else if (m_wasSelected) {
        std::vector<std::string> ids = edits.selectedSkills();
        std::erase(ids, m_hit.skill);
        edits.select(ids);
    }
}

void SkillGesture::drag(const Pointer& pointer)
{
    m_offset = pointer.inScene - m_start.inScene;
    m_draggedLink.moveTo(pointer);
    if (m_draggedLink.hasTarget())
        view().setDragHint(m_draggedLink.verdict());
    else if (tierSteps() != 0)
        view().setDragHint(tierHint());
    else if (moves().empty())
        view().setDragHint(tr("Drop on a skill to link to it, or on a free place to pin it there"));
    else
        view().setDragHint(tr("Let go to pin it here, or drop on a skill to link to it"));
}

int SkillGesture::tierSteps() const
{
    const painting::TreeScene& treeScene = *view().treeScene();
    const int held = treeScene.indexOf(m_hit.skill);
    if (held == content::none)
        return 0;
    const int tier = painting::tierAt(treeScene, treeScene.centre(held) + m_offset);
    return tier == content::none ? 0 : tier - treeScene.skill(held).tier;
}

QString SkillGesture::tierHint() const
{
    const painting::TreeScene& treeScene = *view().treeScene();
    const int held = treeScene.indexOf(m_hit.skill);
    const int tier = treeScene.skill(held).tier + tierSteps();
    const std::vector<std::string> selected = view().edits().selectedSkills();
    for (const picture::Arrow& arrow : treeScene.tree().arrows) {
        const content::Skill& parent = treeScene.skill(arrow.from);
        if (arrow.to == held && parent.tier > tier && std::ranges::find(selected, parent.id) == selected.end())
            return tr("It cannot go above the tier of “%1”, which it requires").arg(painting::oneLine(parent.name));
    }
    return tr("Let go to move it to the tier “%1”").arg(painting::oneLine(treeScene.discipline().tiers[tier].name));
}

std::vector<SkillGesture::Move> SkillGesture::moves() const
{
    const painting::TreeScene& treeScene = *view().treeScene();
    const picture::Tree& tree = treeScene.tree();
    const int held = treeScene.indexOf(m_hit.skill);
    if (held == content::none || !tree.grid)
        return {};
    std::vector<bool> moving(treeScene.count());
    for (const std::string& id : view().edits().selectedSkills()) {
        if (const int skill = treeScene.indexOf(id); skill != content::none)
            moving[skill] = true;
    }

    const picture::Point wanted = treeScene.toSubGrid(treeScene.rect(held).topLeft() + m_offset);
    int across = nearestLine(tree.grid->slotOffsets, wanted.x) - tree.placeOf(held).slot;
    int down = nearestLine(rowTopsOf(tree), wanted.y) - tree.placeOf(held).row;
    // They move as a block, as far as the grid and their parents let them.
    for (const picture::Arrow& arrow : tree.arrows) {
        if (moving[arrow.to] && !moving[arrow.from])
            down = std::max(down, tree.placeOf(arrow.from).row + 1 - tree.placeOf(arrow.to).row);
    }
    std::vector<Move> moves;
    for (int skill = 0; skill < treeScene.count(); ++skill) {
        if (!moving[skill])
            continue;
        const Move& move = moves.emplace_back(Move{skill, tree.placeOf(skill).slot, tree.placeOf(skill).row});
        across = std::clamp(across, -move.slot, static_cast<int>(tree.grid->slotOffsets.size()) - 1 - move.slot);
        down = std::clamp(down, -move.row, static_cast<int>(tree.grid->rowOffsets.size()) - move.row);
    }
    for (Move& move : moves) {
        move.slot += across;
        move.row += down;
    }
    return across == 0 && down == 0 && tierSteps() == 0 ? std::vector<Move>() : moves;
}

void SkillGesture::drop()
{
    using content::Value;
    if (m_draggedLink.hasTarget()) {
        view().edits().link(m_draggedLink.link());
        return;
    }
    const painting::TreeScene& treeScene = *view().treeScene();
    const int steps = tierSteps();
    const std::vector<int> rowTops = rowTopsOf(treeScene.tree());
    std::vector<edit::Assignment> pins;
    for (const Move& move : moves()) {
        const content::Skill& skill = treeScene.skill(move.skill);
        // A skill that was only moved sideways stays free to follow its parents down.
        Value pin = Value::ofMap({{"slot", Value::ofInteger(move.slot)}});
        const bool needsRow = move.row != treeScene.tree().placeOf(move.skill).row || (skill.pin && skill.pin->row);
        // Bands grow and shrink as skills change tiers, so a row of another band would not stay in it.
        if (needsRow && steps == 0 && isInBand(treeScene, rowTops[move.row], skill.tier))
            pin = pin.with("row", Value::ofInteger(move.row));
        pins.push_back({{content::Kind::Skill, skill.id}, "pin", pin});
    }
    if (!pins.empty())
        view().edits().pin(pins, steps);
}

void SkillGesture::paint(QPainter& painter) const
{
    const painting::TreeScene& treeScene = *view().treeScene();
    if (m_draggedLink.hasTarget()) {
        m_draggedLink.paint(painter);
        return;
    }
    const std::vector<int> rowTops = rowTopsOf(treeScene.tree());
    for (const Move& move : moves()) {
        const QPointF topLeft = treeScene.toScene({treeScene.tree().grid->slotOffsets[move.slot], rowTops[move.row]});
        if (view().camera().visible().intersects({topLeft, painting::cardSize}))
            paintVacancy(painter, topLeft, view().theme().accent);
    }
    if (const int held = treeScene.indexOf(m_hit.skill); held != content::none) {
        painter.setOpacity(0.8);
        painting::SkillPainter(painter, treeScene, view().theme())
            .paint(held, treeScene.rect(held).topLeft() + m_offset);
    }
}

Qt::CursorShape SkillGesture::cursor() const
{
    return m_draggedLink.hasTarget() ? m_draggedLink.cursor() : Qt::ClosedHandCursor;
}

} // namespace espalier::editor
