#include "editor/canvas/commands/canvas_commands.h"

#include "editor/canvas/canvas_view.h"
#include "editor/canvas/widgets/discipline_tabs.h"
#include "editor/canvas/widgets/minimap.h"
#include "editor/canvas/widgets/search_bar.h"
#include "editor/document/document.h"

#include <QAction>
#include <QMenu>

#include <algorithm>
#include <array>

namespace espalier::editor {

CanvasCommands::CanvasCommands(CanvasView& view, DisciplineTabs& tabs, Minimap& minimap, SearchBar& search,
                               QWidget* parent)
    : QObject(parent), m_view(view)
{
    addEditActions();
    addTreeActions();
    addViewActions(tabs, minimap);
    m_viewActions = makeReadingActions(search) << nullptr << m_viewActions;
    connect(&view.tree(), &ShownTree::treeSceneChanged, this, &CanvasCommands::enable);
    connect(&view.document().selection(), &Selection::changed, this, &CanvasCommands::enable);
    connect(&view.document(), &Document::contentChanged, this, &CanvasCommands::enable);
    connect(&view, &CanvasView::menuRequested, this, &CanvasCommands::openViewMenu);
    connect(&tabs, &DisciplineTabs::menuRequested, this, [this](QPoint position) {
        openMenu(position, {"nameDiscipline", "addDiscipline", nullptr, "deleteDiscipline"});
    });
    enable();
}

QAction* CanvasCommands::action(const char* name) const
{
    const auto found =
        std::ranges::find(m_needs, QLatin1String(name), [](const auto& each) { return each.first->objectName(); });
    return found == m_needs.end() ? nullptr : found->first;
}

QAction* CanvasCommands::add(const char* name, const QString& text, const QList<QKeySequence>& keys, Needs needs,
                             const std::function<void()>& run)
{
    auto* action = new QAction(text, this);
    action->setObjectName(QLatin1String(name));
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    m_view.addAction(action);
    m_needs.emplace_back(action, needs);
    connect(action, &QAction::triggered, this, run);
    return action;
}

QAction* CanvasCommands::addSwitch(const char* name, const QString& text, const QKeySequence& key, Needs needs, bool on,
                                   const std::function<void(bool)>& set)
{
    QAction* action = add(name, text, {key}, needs, [] {});
    action->setCheckable(true);
    action->setChecked(on);
    connect(action, &QAction::toggled, this, set);
    return action;
}

void CanvasCommands::addEditActions()
{
    using edit::Orphans;
    TreeEdits& edits = m_view.edits();
    m_editActions = {
        add("cut", tr("Cu&t"), {QKeySequence::Cut}, Needs::Skill, [&] { edits.cut(); }),
        add("copy", tr("&Copy"), {QKeySequence::Copy}, Needs::Skill, [&] { edits.copy(); }),
        add("paste", tr("&Paste"), {QKeySequence::Paste}, Needs::Nothing, [&] { edits.paste(); }),
        add("duplicate", tr("D&uplicate"), {Qt::CTRL | Qt::Key_D}, Needs::Skill, [&] { edits.duplicate(); }),
        add("delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, Needs::SkillOrLink,
            [&] { edits.removeSelected(Orphans::Leave); }),
        add("deleteAndJoin", tr("Delete and &Join Parents to Children"), {Qt::CTRL | Qt::Key_Delete}, Needs::Skill,
            [&] { edits.removeSelected(Orphans::JoinToGrandparents); }),
        nullptr,
        add("selectAll", tr("Select &All"), {QKeySequence::SelectAll}, Needs::Discipline, [&] { edits.selectAll(); }),
        add("selectLink", tr("Select Next &Link to Skill"), {Qt::ALT | Qt::Key_Up}, Needs::SkillOrLink,
            [&] { edits.selectNextLink(); }),
    };
}

void CanvasCommands::addTreeActions()
{
    using content::Kind;
    TreeEdits& edits = m_view.edits();
    m_treeActions = {
        add("addSkill", tr("Add &Skill"), {Qt::Key_N, Qt::Key_Insert}, Needs::Nothing, [&] { edits.addSkill(); }),
        add("addChild", tr("Add &Child"), {Qt::Key_Tab}, Needs::Skill, [&] { edits.addChild(edits.currentSkill()); }),
        add("addSibling", tr("Add Si&bling"), {Qt::Key_Return, Qt::Key_Enter}, Needs::Skill,
            [&] { edits.addSibling(edits.currentSkill()); }),
        add("nameSkill", tr("&Name Skill"), {Qt::Key_F2}, Needs::Skill,
            [&] { edits.askForName({Kind::Skill, edits.currentSkill()}); }),
        nullptr,
        add("linkSelected", tr("&Link to Last Selected"), {Qt::Key_L}, Needs::TwoSkills, [&] { edits.linkSelected(); }),
        add("switchLink", tr("S&witch Kind of Link"), {Qt::Key_A}, Needs::Link, [&] { edits.switchSelectedLinks(); }),
        add("unpin", tr("&Unpin"), {Qt::Key_U}, Needs::Pin, [&] { edits.unpin(edits.selectedSkills()); }),
        add("tierUp", tr("Move U&p a Tier"), {Qt::CTRL | Qt::Key_Up}, Needs::Skill, [&] { edits.shiftSelected(-1); }),
        add("tierDown", tr("Move D&own a Tier"), {Qt::CTRL | Qt::Key_Down}, Needs::Skill,
            [&] { edits.shiftSelected(1); }),
        nullptr,
    };
    m_treeActions += makeWebActions();
    m_treeActions += {
        nullptr,
        add("addDiscipline", tr("Add &Discipline"), {}, Needs::Nothing, [&] { edits.addDiscipline(); }),
        add("nameDiscipline", tr("Na&me Discipline"), {}, Needs::Discipline,
            [&] { edits.askForName({Kind::Discipline, m_view.tree().discipline()}); }),
        add("deleteDiscipline", tr("Delete Disc&ipline and Its Skills"), {}, Needs::Discipline,
            [&] { edits.removeDiscipline(); }),
    };
    add("makeTwoWay", tr("&Two-Way"), {}, Needs::WebLink, [&] { edits.switchSelectedLinks(LinkKind::Neighbour); });
    add("makeAllOf", tr("One Way, &All Of"), {}, Needs::WebLink,
        [&] { edits.switchSelectedLinks(LinkKind::Requires); });
    add("makeAnyOf", tr("One Way, A&ny Of"), {}, Needs::WebLink,
        [&] { edits.switchSelectedLinks(LinkKind::RequiresAny); });
}

QList<QAction*> CanvasCommands::makeReadingActions(SearchBar& search)
{
    ShownTree& tree = m_view.tree();
    QAction* focus =
        add("focus", tr("Focus on Se&lection"), {Qt::Key_O}, Needs::SkillOrFocus, [this] { toggleFocus(); });
    focus->setCheckable(true);
    return {
        add("find", tr("Fin&d in Tree…"), {QKeySequence::Find}, Needs::Discipline, [&] { search.open(); }),
        add("findNext", tr("Find Ne&xt"), {Qt::Key_F3}, Needs::Discipline, [&] { search.step(1); }),
        add("findPrevious", tr("Find Pr&evious"), {Qt::SHIFT | Qt::Key_F3}, Needs::Discipline,
            [&] { search.step(-1); }),
        focus,
        add("focusWider", tr("&Widen the Focus"), {Qt::Key_BracketRight}, Needs::Focus,
            [&] { tree.setFocusDistance(tree.focusDistance() + 1); }),
        add("focusNarrower", tr("Na&rrow the Focus"), {Qt::Key_BracketLeft}, Needs::Focus,
            [&] { tree.setFocusDistance(tree.focusDistance() - 1); }),
    };
}

/// With other skills selected, the focus moves to those.
void CanvasCommands::toggleFocus()
{
    ShownTree& tree = m_view.tree();
    const std::vector<std::string> selected = m_view.edits().selectedSkills();
    if (selected.empty() || (tree.isFocused() && std::ranges::is_permutation(selected, tree.focusCentres()))) {
        tree.leaveFocus();
    } else {
        tree.reveal(selected.back());
        tree.focusOn(selected);
    }
    enable();
}

/// Their keys and their words are those of the screen, wherever the tree grows.
void CanvasCommands::turnTierActions()
{
    const std::array<std::pair<QString, Qt::Key>, 4> moves{{{tr("Move D&own a Tier"), Qt::Key_Down},
                                                            {tr("Move U&p a Tier"), Qt::Key_Up},
                                                            {tr("Move Ri&ght a Tier"), Qt::Key_Right},
                                                            {tr("Move Le&ft a Tier"), Qt::Key_Left}}};
    // Opposite directions stand in pairs.
    const auto onward =
        static_cast<std::size_t>(m_view.treeScene() ? m_view.treeScene()->direction() : Direction::Down);
    for (const auto& [name, way] : {std::pair("tierDown", onward), std::pair("tierUp", onward ^ 1)}) {
        action(name)->setText(moves[way].first);
        action(name)->setShortcut(Qt::CTRL | moves[way].second);
    }
}

void CanvasCommands::addViewActions(DisciplineTabs& tabs, Minimap& minimap)
{
    const auto zoomBy = [this](qreal factor) { m_view.tree().zoomBy(factor); };
    const Needs always = Needs::Nothing;
    m_viewActions = {
        add("zoomIn", tr("Zoom &In"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}, always,
            [zoomBy] { zoomBy(Camera::zoomStep); }),
        add("zoomOut", tr("Zoom &Out"), {QKeySequence::ZoomOut}, always, [zoomBy] { zoomBy(1 / Camera::zoomStep); }),
        add("actualSize", tr("&Actual Size"), {Qt::CTRL | Qt::Key_0}, always,
            [this, zoomBy] { zoomBy(1 / m_view.camera().zoom()); }),
        add("fit", tr("&Fit Tree"), {Qt::Key_F, Qt::Key_Home}, always, [this] { m_view.camera().fit(); }),
        nullptr,
        addSwitch("showSlotGrid", tr("Slot &Grid"), Qt::Key_G, Needs::Grid, false,
                  [this](bool on) { m_view.setSlotGridVisible(on); }),
        addSwitch("showSubGrid", tr("Su&b-grid"), Qt::SHIFT | Qt::Key_G, Needs::Grid, false,
                  [this](bool on) { m_view.setSubGridVisible(on); }),
        addSwitch("showMinimap", tr("&Minimap"), Qt::Key_M, always, true,
                  [&minimap](bool on) { minimap.setWanted(on); }),
        nullptr,
        add("nextDiscipline", tr("&Next Discipline"), {Qt::CTRL | Qt::Key_PageDown}, Needs::Discipline,
            [&tabs] { tabs.step(1); }),
        add("previousDiscipline", tr("Pre&vious Discipline"), {Qt::CTRL | Qt::Key_PageUp}, Needs::Discipline,
            [&tabs] { tabs.step(-1); }),
    };
    // These clash with no text field, so they work wherever the focus is.
    for (const char* name : {"zoomIn", "zoomOut", "actualSize"})
        action(name)->setShortcutContext(Qt::WindowShortcut);
}

bool CanvasCommands::isMet(Needs needs) const
{
    const content::Content& content = m_view.document().content();
    const Selection& selection = m_view.document().selection();
    const bool hasSkill = !m_view.edits().currentSkill().empty();
    const bool isWeb = m_view.treeScene() && m_view.treeScene()->isWeb();
    switch (needs) {
    case Needs::Nothing:
        break;
    case Needs::Discipline:
        return !content.disciplines.empty();
    case Needs::Skill:
        return hasSkill;
    case Needs::TwoSkills:
        return hasSkill && selection.entries().size() > 1;
    case Needs::Pin:
        return hasSkill && std::ranges::any_of(selection.entries(), [&content](const content::Target& target) {
                   const int skill = content.find(target);
                   return skill != content::none && content.skills[skill].pin;
               });
    case Needs::Link:
        return !selection.links().empty();
    case Needs::SkillOrLink:
        return hasSkill || !selection.links().empty();
    case Needs::SkillOrFocus:
        return hasSkill || m_view.tree().isFocused();
    case Needs::Focus:
        return m_view.tree().isFocused();
    case Needs::Grid:
        return !isWeb;
    case Needs::WholeWeb:
        return m_view.guide().applies();
    case Needs::WebSkill:
        return isWeb && hasSkill;
    case Needs::WebLink:
        return isWeb && isMet(Needs::Link);
    case Needs::PlacedSkill:
        return hasSkill && isMet(Needs::WholeWeb);
    case Needs::TwoPlacedSkills:
        return isMet(Needs::TwoSkills) && isMet(Needs::WholeWeb);
    }
    return true;
}

void CanvasCommands::enable()
{
    const bool isWeb = !isMet(Needs::Grid);
    for (const auto& [action, needs] : m_needs) {
        if (needs >= Needs::Grid)
            action->setVisible(isWeb != (needs == Needs::Grid));
        action->setEnabled(isMet(needs));
    }
    action("focus")->setChecked(m_view.tree().isFocused());
    turnTierActions();
}

void CanvasCommands::openViewMenu(QPoint position)
{
    if (isMet(Needs::Link))
        openMenu(position, {"switchLink", "makeTwoWay", "makeAllOf", "makeAnyOf", nullptr, "delete"});
    else if (isMet(Needs::Skill))
        openMenu(position, {"addChild", "addSibling", "nameSkill", "linkSelected", "unpin", "toggleStart", "arrange",
                            "focus", nullptr, "cut", "copy", "duplicate", nullptr, "delete", "deleteAndJoin"});
    else
        openMenu(position, {"addSkill", "paste", "selectAll", nullptr, "fit", "focus", "showSlotGrid", "showSubGrid",
                            "snap", "showMinimap"});
}

void CanvasCommands::openMenu(QPoint position, std::initializer_list<const char*> names)
{
    auto* menu = new QMenu(&m_view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const char* name : names) {
        if (!name)
            menu->addSeparator();
        else if (action(name)->isEnabled())
            menu->addAction(action(name));
    }
    menu->popup(position);
}

} // namespace espalier::editor
