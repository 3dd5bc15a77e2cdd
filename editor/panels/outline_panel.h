#pragma once

#include "editor/panels/panel.h"
#include "editor/panels/views/editing_view.h"

#include <QTreeView>

namespace espalier::editor {

class CellFilter;
class OutlineModel;
class SelectionLink;
class ViewActions;

/// Everything in the stack of mods as a tree, to find, add, rename, delete and restore entries.
class OutlinePanel : public Panel {
    Q_OBJECT

public:
    explicit OutlinePanel(Document& document, QWidget* parent = nullptr);

    /// Adds an entry, and opens its name for typing.
    void add(content::Kind kind);

private:
    void addCommands();
    void changeId();
    void restore();
    void filterBy(const QString& query);
    void expandNewRows(int first, int last);
    /// The selected entries, unless they are of a kind that cannot be deleted.
    std::vector<content::Target> removable() const;
    std::vector<content::Target> restorable() const;

    OutlineModel* m_model;
    CellFilter* m_filter;
    EditingView<QTreeView>* m_view;
    QLineEdit* m_query;
    ViewActions* m_commands;
    SelectionLink* m_link = nullptr;
    QList<QAction*> m_addActions;
};

} // namespace espalier::editor
