#pragma once

#include "editor/panels/panel.h"

#include <map>

class QTabWidget;

namespace espalier::editor {

class BalancePanel;

/// The tables of skills, stats, tags and builds. Only the kinds that the mods have get a tab.
class BalanceWorkspace : public Panel {
    Q_OBJECT

public:
    explicit BalanceWorkspace(Document& document, QWidget* parent = nullptr);

    static bool hasTableOf(content::Kind kind);

    BalancePanel& skills() const { return *m_skills; }
    /// Adds a tab after the others. It shows while `isOffered` says so, which is asked after each edit.
    void addPage(Panel* page, const QString& title, std::function<bool(const content::Content&)> isOffered);
    /// Brings up the table of that kind, if there is one.
    void showTableOf(content::Kind kind);

private:
    void addTable(content::Kind kind, Panel* table);
    void offerPages();

    Document& m_document;
    QTabWidget* m_tabs;
    BalancePanel* m_skills;
    std::map<content::Kind, Panel*> m_tables;
    std::vector<std::function<bool(const content::Content&)>> m_isOffered; ///< by tab
};

} // namespace espalier::editor
