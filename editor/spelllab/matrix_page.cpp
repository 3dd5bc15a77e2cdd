#include "editor/spelllab/matrix_page.h"

#include "editor/document/document.h"
#include "editor/models/plain_text.h"
#include "editor/panels/views/view_support.h"
#include "editor/spelllab/matrix_model.h"
#include "model/edit/entries/new_entries.h"

#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QTableView>

namespace espalier::editor {

MatrixPage::MatrixPage(Document& document, QWidget* parent)
    : Panel(parent), m_document(document), m_model(new MatrixModel(document, this)), m_view(new QTableView(this))
{
    m_view->setObjectName(QStringLiteral("elementMatrix"));
    m_view->setAccessibleName(tr("Element matrix"));
    m_view->setModel(m_model);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setTabKeyNavigation(false);
    m_view->setWordWrap(false);
    m_view->setIconSize({20, 20});
    m_view->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 10 + 28);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 16);
    restWhileHidden(*m_view, *m_model);
    connect(m_view, &QTableView::clicked, this, &MatrixPage::offerRules);
    connect(m_view, &QTableView::activated, this, &MatrixPage::offerRules);

    QLabel* hint = makeLabel();
    const auto explain = [this, hint] {
        const int count = m_model->shown().count(content::Kind::Element);
        hint->setText(count == 0 ? tr("Add some elements first.")
                      : count > MatrixModel::mostElements
                          ? tr("What each pair of the first %1 elements does.").arg(MatrixModel::mostElements)
                          : tr("What the row and then the column do. Click a cell to make or change its rule."));
    };
    explain();
    connect(m_model, &KeyedModel::updated, hint, explain);
    arrange(hint, {}, m_view);
}

void MatrixPage::offerRules(const QModelIndex& index)
{
    using Type = content::Rule::Type;
    if (findChild<QMenu*>(QStringLiteral("pairMenu")))
        return; // some styles take one click for both a click and an activation
    const std::string first = m_model->keyAt(index);
    const std::string second = m_model->columnKey(index.column());
    const QString firstName = plainCaption(m_model->headerData(index.row(), Qt::Vertical).toString());
    const QString secondName = plainCaption(m_model->headerData(index.column(), Qt::Horizontal).toString());

    auto* menu = new QMenu(this);
    menu->setObjectName(QStringLiteral("pairMenu"));
    connect(menu, &QMenu::aboutToHide, menu, [menu] {
        menu->setObjectName({});
        menu->deleteLater();
    });
    const auto offer = [&](const QString& text, const edit::PairRule& rule) {
        menu->addAction(text, this, [this, rule] { setRule(rule); });
    };
    offerProducts(*menu->addMenu(tr("%1 and %2 make").arg(firstName, secondName)), {Type::Combine, first, second});
    offer(tr("They cancel"), {Type::Cancel, first, second});
    offer(tr("%1 absorbs %2").arg(firstName, secondName), {Type::Absorb, first, second});
    if (first != second)
        offer(tr("%1 absorbs %2").arg(secondName, firstName), {Type::Absorb, second, first});
    offer(tr("Only one of them may stand"), {Type::Limit, first, second});
    if (first != second) {
        QMenu* inOrder = menu->addMenu(tr("Only %1 then %2").arg(firstName, secondName));
        offerProducts(*inOrder->addMenu(tr("They make")), {Type::Combine, first, second, {}, true});
        inOrder->addAction(tr("They cancel"), this, [=, this] { setRule({Type::Cancel, first, second, {}, true}); });
    }

    if (const std::optional<content::Target> rule = m_model->targetAt(index)) {
        menu->addSeparator();
        menu->addAction(tr("Show the rule"), this, [this, id = rule->id] { Q_EMIT ruleRequested(toQString(id)); });
        menu->addAction(tr("Delete the rule"), this, [this, id = rule->id] {
            m_document.apply(tr("Delete Rule"),
                             edit::removeEntries(m_document.snapshot(), content::Kind::Rule, {&id, 1}));
        });
    }
    menu->popup(m_view->viewport()->mapToGlobal(m_view->visualRect(index).bottomLeft()));
}

void MatrixPage::offerProducts(QMenu& menu, const edit::PairRule& pair)
{
    menu.addAction(tr("A new element…"), this, [this, pair] {
        askText(tr("New Element"), tr("Name:"), {}, [this, pair](const QString& name) { combineIntoNew(pair, name); });
    });
    menu.addSeparator();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        edit::PairRule rule = pair;
        rule.product = m_model->columnKey(column);
        menu.addAction(m_model->headerData(column, Qt::Horizontal, Qt::DecorationRole).value<QIcon>(),
                       plainCaption(m_model->headerData(column, Qt::Horizontal).toString()), this,
                       [this, rule] { setRule(rule); });
    }
}

void MatrixPage::setRule(const edit::PairRule& rule)
{
    m_document.apply(tr("Set Rule"), edit::setPairRule(m_document.snapshot(), rule));
}

void MatrixPage::combineIntoNew(const edit::PairRule& pair, const QString& name)
{
    m_document.apply(tr("Set Rule"),
                     edit::addNamed(m_document.snapshot(), content::Kind::Element, name.trimmed().toStdString())
                         .and_then([&pair](const edit::Added& added) {
                             edit::PairRule rule = pair;
                             rule.product = added.ids.front();
                             return edit::setPairRule(added.snapshot, rule);
                         }));
}

} // namespace espalier::editor
