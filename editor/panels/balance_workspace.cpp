#include "editor/panels/balance_workspace.h"

#include "editor/document/document.h"
#include "editor/models/balance_columns.h"
#include "editor/models/fields/field_labels.h"
#include "editor/panels/balance_panel.h"
#include "editor/panels/entries_panel.h"

#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace espalier::editor {

using content::Kind;

BalanceWorkspace::BalanceWorkspace(Document& document, QWidget* parent)
    : Panel(parent), m_document(document), m_tabs(new QTabWidget(this)), m_skills(new BalancePanel(document))
{
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("Balance tables"));
    m_tabs->tabBar()->setAccessibleName(tr("Pages of the Balance workspace"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_tabs);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] { setFocusProxy(m_tabs->currentWidget()); });

    addTable(Kind::Skill, m_skills);
    addTable(Kind::Stat, new EntriesPanel(document, Kind::Stat, statColumns()));
    addTable(Kind::Tag, new EntriesPanel(document, Kind::Tag, tagColumns()));
    addTable(Kind::Build, new EntriesPanel(document, Kind::Build, {{"name"}, {"id"}, {"have"}, {"expect"}, {"take"}}));

    connect(&document, &Document::contentChanged, this, &BalanceWorkspace::offerPages);
    connect(&document.selection(), &Selection::revealRequested, this, [this](const content::Target& target) {
        // An added page stays in front, and the inspector shows the entry.
        if (std::ranges::any_of(m_tables,
                                [this](const auto& table) { return table.second == m_tabs->currentWidget(); }))
            showTableOf(target.kind);
    });
}

bool BalanceWorkspace::hasTableOf(Kind kind)
{
    return kind == Kind::Skill || kind == Kind::Stat || kind == Kind::Tag || kind == Kind::Build;
}

void BalanceWorkspace::addTable(Kind kind, Panel* table)
{
    m_tables[kind] = table;
    addPage(table, sectionLabel(kind),
            [kind](const content::Content& content) { return kind == Kind::Skill || content.count(kind) > 0; });
}

void BalanceWorkspace::addPage(Panel* page, const QString& title,
                               std::function<bool(const content::Content&)> isOffered)
{
    connect(page, &Panel::sourceRequested, this, &Panel::sourceRequested);
    m_isOffered.push_back(std::move(isOffered));
    m_tabs->addTab(page, title);
    offerPages();
}

void BalanceWorkspace::showTableOf(Kind kind)
{
    if (const auto table = m_tables.find(kind); table != m_tables.end())
        m_tabs->setCurrentWidget(table->second);
}

void BalanceWorkspace::offerPages()
{
    int offered = 0;
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        const bool isOffered = m_isOffered[tab](m_document.content());
        if (!isOffered && tab == m_tabs->currentIndex())
            m_tabs->setCurrentWidget(m_skills);
        if (isOffered != m_tabs->isTabVisible(tab))
            m_tabs->setTabVisible(tab, isOffered);
        offered += isOffered ? 1 : 0;
    }
    m_tabs->tabBar()->setVisible(offered > 1);
}

} // namespace espalier::editor
