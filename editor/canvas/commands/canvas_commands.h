#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMenu;
class QWidget;

namespace espalier::editor {

class CanvasView;
class DisciplineTabs;
class Minimap;
class SearchBar;

/// The canvas's actions, enabled as the selection allows and shown as the tree has use for them, and the context menus
/// made of them.
class CanvasCommands : public QObject {
    Q_OBJECT

public:
    CanvasCommands(CanvasView& view, DisciplineTabs& tabs, Minimap& minimap, SearchBar& search, QWidget* parent);

    QAction* action(const char* name) const;
    const QList<QAction*>& editActions() const { return m_editActions; }
    const QList<QAction*>& treeActions() const { return m_treeActions; }
    const QList<QAction*>& viewActions() const { return m_viewActions; }
    QMenu* arrangeMenu() const { return m_arrangeMenu; }
    QMenu* snapMenu() const { return m_snapMenu; }

private:
    /// What must be there for an action to apply.
    enum class Needs : std::uint8_t {
        Nothing,
        Discipline,
        Skill,
        TwoSkills,
        Pin,
        Link,
        SkillOrLink,
        SkillOrFocus,
        Focus,
        // The rest are out of sight in a tree of the other shape.
        Grid,
        WholeWeb,
        WebSkill,
        WebLink,
        PlacedSkill,
        TwoPlacedSkills,
    };

    QAction* add(const char* name, const QString& text, const QList<QKeySequence>& keys, Needs needs,
                 const std::function<void()>& run);
    QAction* addSwitch(const char* name, const QString& text, const QKeySequence& key, Needs needs, bool on,
                       const std::function<void(bool)>& set);
    QMenu* addMenu(const char* name, const QString& title, Needs needs, const QList<QAction*>& actions);
    void addEditActions();
    void addTreeActions();
    void addViewActions(DisciplineTabs& tabs, Minimap& minimap);
    QList<QAction*> makeReadingActions(SearchBar& search);
    QList<QAction*> makeWebActions();
    QList<QAction*> makeSnapActions();
    void toggleFocus();
    void turnTierActions();
    bool isMet(Needs needs) const;
    void enable();
    void openViewMenu(QPoint position);
    void openMenu(QPoint position, std::initializer_list<const char*> names);

    CanvasView& m_view;
    std::vector<std::pair<QAction*, Needs>> m_needs;
    QList<QAction*> m_editActions;
    QList<QAction*> m_treeActions;
    QList<QAction*> m_viewActions;
    QMenu* m_arrangeMenu = nullptr;
    QMenu* m_snapMenu = nullptr;
};

} // namespace espalier::editor
