#include "editor/canvas/canvas_view.h"
#include "editor/canvas/commands/canvas_commands.h"

#include <QActionGroup>
#include <QMenu>

/// The commands that only a web has.
namespace espalier::editor {

QMenu* CanvasCommands::addMenu(const char* name, const QString& title, Needs needs, const QList<QAction*>& actions)
{
    auto* menu = new QMenu(title, &m_view);
    for (QAction* action : actions) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
    menu->menuAction()->setObjectName(QLatin1String(name));
    m_needs.emplace_back(menu->menuAction(), needs);
    return menu;
}

QList<QAction*> CanvasCommands::makeWebActions()
{
    using edit::Alignment;
    using edit::Axis;
    WebEdits& web = m_view.webEdits();
    static constexpr double turn = 15;
    const Needs one = Needs::PlacedSkill;
    const Needs two = Needs::TwoPlacedSkills;

    QList<QAction*> repeats;
    for (int arms = 2; arms <= 12; ++arms) {
        const QByteArray name = "repeat" + QByteArray::number(arms);
        const QList<QKeySequence> keys{arms < 10 ? QKeySequence(Qt::Key_0 + arms) : QKeySequence()};
        repeats += add(name.constData(), tr("%1 Arms").arg(arms), keys, one, [&web, arms] { web.repeat(arms); });
    }
    const auto addAlign = [&](const char* name, const QString& text, Alignment alignment) {
        return add(name, text, {}, two, [&web, alignment] { web.align(alignment); });
    };
    const QList<QAction*> aligns{
        addAlign("alignRow", tr("In a &Row"), Alignment::CentreY),
        addAlign("alignColumn", tr("In a &Column"), Alignment::CentreX),
        addAlign("alignLeft", tr("With the &Leftmost"), Alignment::Left),
        addAlign("alignRight", tr("With the R&ightmost"), Alignment::Right),
        addAlign("alignTop", tr("With the &Highest"), Alignment::Top),
        addAlign("alignBottom", tr("With the L&owest"), Alignment::Bottom),
        nullptr,
        add("spaceAcross", tr("Space Evenly &Across"), {}, two, [&] { web.distribute(Axis::Horizontal); }),
        add("spaceDown", tr("Space Evenly &Down"), {}, two, [&] { web.distribute(Axis::Vertical); }),
    };
    m_arrangeMenu = addMenu(
        "arrange", tr("A&rrange"), Needs::WholeWeb,
        {add("pinHere", tr("&Pin in Place"), {Qt::Key_P}, one, [&] { web.pin(); }),
         addMenu("align", tr("&Align"), two, aligns)->menuAction(), nullptr,
         add("rotateRight", tr("Rotate &Clockwise"), {Qt::Key_R}, one, [&] { web.rotate(turn); }),
         add("rotateLeft", tr("Rotate A&nticlockwise"), {Qt::SHIFT | Qt::Key_R}, one, [&] { web.rotate(-turn); }),
         add("mirrorAcross", tr("Mirror &Left and Right"), {Qt::Key_H}, one, [&] { web.mirror(Axis::Horizontal); }),
         add("mirrorDown", tr("Mirror &Up and Down"), {Qt::Key_V}, one, [&] { web.mirror(Axis::Vertical); }),
         addMenu("repeat", tr("&Repeat Round the Centre"), one, repeats)->menuAction(), nullptr,
         add("useAsCentre", tr("Use as C&entre"), {Qt::Key_C}, one,
             [this] { m_view.guide().setCentre(m_view.edits().currentSkill()); })});
    m_snapMenu = addMenu("snap", tr("Snappin&g"), Needs::WholeWeb, makeSnapActions());
    return {add("toggleStart", tr("Start or Not a St&art"), {Qt::Key_S}, Needs::WebSkill, [&] { web.toggleStart(); }),
            m_arrangeMenu->menuAction(), m_snapMenu->menuAction()};
}

QList<QAction*> CanvasCommands::makeSnapActions()
{
    using Pattern = WebGuide::Pattern;
    auto* group = new QActionGroup(this);
    const auto addPattern = [&](const char* name, const QString& text, Pattern pattern) {
        QAction* action = add(name, text, {}, Needs::WholeWeb, [this, pattern] { m_view.guide().setPattern(pattern); });
        action->setCheckable(true);
        action->setChecked(pattern == m_view.guide().pattern());
        group->addAction(action);
    };
    addPattern("snapOff", tr("&No Snapping"), Pattern::None);
    addPattern("snapSquares", tr("Snap to &Squares"), Pattern::Squares);
    addPattern("snapHexagons", tr("Snap to &Hexagons"), Pattern::Hexagons);
    addPattern("snapRings", tr("Snap to &Rings"), Pattern::Rings);
    QAction* next = add("nextSnap", tr("Next &Pattern"), {Qt::Key_G}, Needs::WholeWeb, [group] {
        const QList<QAction*> patterns = group->actions();
        patterns[(patterns.indexOf(group->checkedAction()) + 1) % patterns.size()]->trigger();
    });
    return group->actions() << nullptr << next;
}

} // namespace espalier::editor
