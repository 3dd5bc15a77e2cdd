#include "editor/spelllab/spell_book_page.h"

#include "editor/panels/views/view_support.h"
#include "editor/spelllab/spell_book_model.h"
#include "model/spell/from_content.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeView>

namespace espalier::editor {

SpellBookPage::SpellBookPage(Document& document, QWidget* parent)
    : Panel(parent), m_model(new SpellBookModel(document, this))
{
    auto* view = new QTreeView(this);
    view->setObjectName(QStringLiteral("spellBook"));
    dressTree(*view, tr("Spell book"));
    view->setModel(m_model);
    view->setRootIsDecorated(false);
    view->setHeaderHidden(false);
    view->setAlternatingRowColors(true);
    view->setIconSize({28, 28});
    view->header()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 18);
    view->header()->resizeSection(SpellBookModel::NameColumn, fontMetrics().averageCharWidth() * 28);
    restWhileHidden(*view, *m_model);
    connect(view, &QTreeView::clicked, this, &SpellBookPage::play);
    connect(view, &QTreeView::activated, this, &SpellBookPage::play);

    QLabel* label = makeLabel();
    label->setText(summary());
    connect(m_model, &KeyedModel::updated, label, [this, label] { label->setText(summary()); });
    arrange(label, {}, view);
}

QString SpellBookPage::summary() const
{
    const spell::Exploration* found = m_model->exploration();
    if (!found)
        return tr("Exploring every bar that can be reached…");
    const QString bars = locale().toString(found->bars);
    return found->complete ? tr("Reachable bars: %1. Click a spell to see it cast.").arg(bars)
                           : tr("The table is too large to explore: the search stopped after %1 bars.").arg(bars);
}

void SpellBookPage::play(const QModelIndex& index)
{
    const spell::Exploration* found = m_model->exploration();
    if (!found)
        return;
    const spell::Exploration::SpellFinding& finding = found->spells[index.row()];
    // A spell that always loses shows what it loses to.
    if (const std::optional<spell::Sequence>& presses = finding.cast ? finding.cast : finding.fit)
        Q_EMIT playRequested(spell::idsOf(m_model->shown(), *presses),
                             spell::tableOf(m_model->shown())->modes()[finding.mode]);
}

} // namespace espalier::editor
