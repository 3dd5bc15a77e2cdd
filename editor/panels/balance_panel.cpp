#include "editor/panels/balance_panel.h"

#include "editor/models/balance_model.h"
#include "editor/panels/views/entry_table_view.h"
#include "editor/panels/views/view_support.h"

#include <QAction>
#include <QLineEdit>
#include <QToolButton>

namespace espalier::editor {

BalancePanel::BalancePanel(Document& document, QWidget* parent)
    : Panel(parent), m_model(new BalanceModel(document, this))
{
    BalanceModel* skills = m_model;
    auto* view = new EntryTableView(*skills, EntryTableView::Order::Sortable, this);
    view->setAccessibleName(tr("Skills"));
    showWhenEmpty(*view, [skills] {
        return skills->rowCount() == 0 ? tr("There are no skills yet.") : tr("No skill fits the filter.");
    });
    connect(view, &SheetView::sourceRequested, this, &Panel::sourceRequested);

    QLineEdit* query = makeFilterBox(tr("Filter the skills"));
    query->setPlaceholderText(tr("Filter by name, id or discipline, or by a column: cost>2 tier:master"));
    connect(query, &QLineEdit::textChanged, view, &SheetView::setFilter);

    auto* addColumn = new QAction(tr("Add Column…"), this);
    addColumn->setObjectName(QStringLiteral("addDataColumn"));
    addColumn->setToolTip(tr("Add a column for a value of your game's own"));
    connect(addColumn, &QAction::triggered, this, [=, this] {
        askText(tr("Add Column"), tr("The name of a value of your game's own, such as damage:"), {},
                [=](const QString& key) {
                    skills->addDataColumn(key);
                    view->goToColumn(skills->columnOf("data." + key.trimmed().toStdString()));
                });
    });
    arrange(query, {makeButton(addColumn)}, view);
}

} // namespace espalier::editor
