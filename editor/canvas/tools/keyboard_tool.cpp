#include "editor/canvas/tools/keyboard_tool.h"

#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"

#include <QKeyEvent>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace espalier::editor {
namespace {

using painting::TreeScene;

std::optional<QPoint> wayOf(int key)
{
    switch (key) {
    case Qt::Key_Up:
        return QPoint(0, -1);
    case Qt::Key_Down:
        return QPoint(0, 1);
    case Qt::Key_Left:
        return QPoint(-1, 0);
    case Qt::Key_Right:
        return QPoint(1, 0);
    default:
        return {};
    }
}

int nearestOf(const TreeScene& treeScene, const std::vector<int>& skills, QPointF point)
{
    const auto nearest = std::ranges::min_element(
        skills, {}, [&](int skill) { return (treeScene.rect(skill).center() - point).manhattanLength(); });
    return nearest == skills.end() ? content::none : *nearest;
}

/// A parent or a child where there is one. Otherwise whatever lies that way, so that every skill can be reached.
int stepInGrid(const TreeScene& treeScene, int from, QPoint way)
{
    const qreal onward = QPointF::dotProduct(way, treeScene.growth());
    std::vector<int> choices;
    for (const picture::Arrow& arrow : treeScene.tree().arrows) {
        if (onward > 0 && arrow.from == from)
            choices.push_back(arrow.to);
        else if (onward < 0 && arrow.to == from)
            choices.push_back(arrow.from);
    }
    const QPointF here = treeScene.centre(from);
    if (choices.empty()) {
        for (int skill = 0; skill < treeScene.count(); ++skill) {
            const QPointF offset = treeScene.centre(skill) - here;
            const bool isInRow = QPointF::dotProduct(offset, treeScene.growth()) == 0;
            if (QPointF::dotProduct(offset, way) > 0 && (onward != 0 || isInRow))
                choices.push_back(skill);
        }
    }
    return nearestOf(treeScene, choices, here);
}

/// The skill that lies most nearly that way, and nearest. One that is linked counts as much nearer.
int stepInWeb(const TreeScene& treeScene, int from, QPoint way)
{
    std::vector<int> linked = treeScene.linkedTo(from, treeScene.count());
    std::ranges::sort(linked);
    int best = content::none;
    qreal leastCost = std::numeric_limits<qreal>::max();
    for (int skill = 0; skill < treeScene.count(); ++skill) {
        const QPointF offset = treeScene.centre(skill) - treeScene.centre(from);
        const qreal onward = QPointF::dotProduct(offset, way);
        if (onward <= 0)
            continue;
        const qreal length = QLineF({}, offset).length();
        const qreal cost = length * std::pow(length / onward, 3) / (std::ranges::binary_search(linked, skill) ? 3 : 1);
        if (cost < leastCost) {
            leastCost = cost;
            best = skill;
        }
    }
    return best;
}

int stepFrom(const TreeScene& treeScene, int from, QPoint way)
{
    return treeScene.isWeb() ? stepInWeb(treeScene, from, way) : stepInGrid(treeScene, from, way);
}

/// The skill nearest to the side of the view where the roots are, or to its middle in a web.
int firstStep(const TreeScene& treeScene, const QRectF& visible)
{
    std::vector<int> all(treeScene.count());
    std::iota(all.begin(), all.end(), 0);
    const QPointF growth = treeScene.isWeb() ? QPointF() : treeScene.growth();
    return nearestOf(treeScene, all,
                     visible.center() - QPointF(growth.x() * visible.width(), growth.y() * visible.height()) / 2);
}

} // namespace

bool KeyboardTool::handle(QEvent& event)
{
    if (event.type() != QEvent::KeyPress)
        return false;
    const auto& key = static_cast<QKeyEvent&>(event);
    if (key.key() == Qt::Key_Escape) {
        if (view().highlights().isSearching())
            Q_EMIT view().searchDismissed();
        else if (view().tree().isFocused())
            view().tree().leaveFocus();
        else
            view().document().selection().set({});
        return true;
    }
    const auto way = wayOf(key.key());
    const TreeScene* treeScene = view().treeScene();
    if (!way || !treeScene) {
        // QGraphicsView would scroll on these keys, without telling the camera.
        const int pages = int{key.key() == Qt::Key_PageUp} - int{key.key() == Qt::Key_PageDown};
        if (pages != 0)
            view().camera().panBy({0, pages * 0.8 * view().viewport()->height()});
        return way || pages != 0;
    }

    TreeEdits& edits = view().edits();
    const int from = treeScene->indexOf(edits.currentSkill());
    const int to =
        from == content::none ? firstStep(*treeScene, view().camera().visible()) : stepFrom(*treeScene, from, *way);
    if (to == content::none)
        return true;
    const std::string id = treeScene->skill(to).id;
    std::vector<std::string> ids =
        key.modifiers() & Qt::ShiftModifier ? edits.selectedSkills() : std::vector<std::string>();
    std::erase(ids, id);
    ids.push_back(id);
    edits.select(ids);
    view().tree().reveal(id);
    return true;
}

} // namespace espalier::editor
