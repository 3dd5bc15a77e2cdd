#pragma once

#include "editor/models/entry_table_model.h"
#include "editor/panels/panel.h"

#include <map>

namespace espalier::editor {

class EntryTableView;

/// A table of one kind of entry, with a last column that tells what the checks found.
class EntryPage : public Panel {
    Q_OBJECT

public:
    /// The commands become buttons, or for rules a menu.
    EntryPage(Document& document, content::Kind kind, const QString& title, std::vector<TableColumn> columns,
              const QList<QAction*>& commands, QWidget* parent = nullptr);

    void reveal(const content::Target& target);
    void editField(const content::Target& target, std::string_view path);

private:
    QWidget* makeHeading();
    void readProblems();
    Cell verdict(const content::Content& content, int entry) const;

    Document& m_document;
    content::Kind m_kind;
    std::map<std::string, Cell> m_findings; // by id
    bool m_testsRan = false;
    EntryTableModel* m_model = nullptr;
    EntryTableView* m_view = nullptr;
};

} // namespace espalier::editor
