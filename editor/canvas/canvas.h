#pragma once

#include "editor/canvas/changes/comparison.h"
#include "editor/canvas/heat.h"
#include "model/content/kind.h"

#include <QWidget>

#include <optional>
#include <string>

namespace espalier::painting {
class TreeScene;
}

namespace espalier::editor {

class CanvasView;
class CanvasCommands;
class DisciplineTabs;
class Document;
class NameEditor;
class SearchBar;

/// The skill trees of a document: a tab for each discipline, above the view in which its tree is edited.
///
/// Its commands are QActions with object names, in three lists in which a null stands for a separator.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Document& document, QWidget* parent = nullptr);
    ~Canvas() override;

    /// cut, copy, paste, duplicate, delete, deleteAndJoin, selectAll, selectLink
    QList<QAction*> editActions() const;
    /// addSkill, addChild, addSibling, nameSkill, linkSelected, switchLink, unpin, tierUp, tierDown, toggleStart, the
    /// menus arrange and snap, addDiscipline, nameDiscipline, deleteDiscipline
    QList<QAction*> treeActions() const;
    /// find, findNext, findPrevious, focus, focusWider, focusNarrower, zoomIn, zoomOut, actualSize, fit, showSlotGrid,
    /// showSubGrid, showMinimap, nextDiscipline, previousDiscipline
    QList<QAction*> viewActions() const;

    /// The full id of the discipline on show; empty if there is none.
    std::string discipline() const;
    void showDiscipline(const std::string& id);

    /// Colours the skills by their values, and shows a legend. One with no values takes that away.
    void setHeat(Heat heat);
    /// Marks the skills and links that differ, under a bar that counts them. Null takes that away.
    void setComparison(ComparisonPointer comparison);

    /// The tree on show, or the part of it that is in focus; null if there is none.
    const painting::TreeScene* treeScene() const;

    CanvasView& view() const { return *m_view; }
    /// The widget that takes the mouse, and where in it a skill's middle comes to rest, if its tree is on show.
    QWidget* viewport() const;
    std::optional<QPoint> positionOf(const std::string& skill) const;

Q_SIGNALS:
    void disciplineChanged();
    /// The user has asked to stop comparing.
    void comparisonDismissed();
    /// After each frame that shows the tree of the document's latest picture.
    void treePainted();

private:
    void askForName(const content::Target& target, bool isNew);
    void placeNameEditor();

    CanvasView* m_view;
    DisciplineTabs* m_tabs;
    SearchBar* m_search;
    CanvasCommands* m_commands;
    NameEditor* m_nameEditor;
};

} // namespace espalier::editor
