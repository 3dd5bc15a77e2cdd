#include "editor/panels/outline_panel.h"

#include "editor/document/document.h"
#include "editor/input/icon_files.h"
#include "editor/models/base/cell_filter.h"
#include "editor/models/fields/field_labels.h"
#include "editor/models/outline_model.h"
#include "editor/models/plain_text.h"
#include "editor/models/typing/typed_fields.h"
#include "editor/panels/editors/field_delegate.h"
#include "editor/panels/views/selection_link.h"
#include "editor/panels/views/view_actions.h"
#include "editor/panels/views/view_support.h"
#include "model/content/text.h"

#include <QLineEdit>
#include <QToolButton>

namespace espalier::editor {

using content::Kind;

OutlinePanel::OutlinePanel(Document& document, QWidget* parent)
    : Panel(parent), m_model(new OutlineModel(document, this)), m_filter(new CellFilter(*m_model, {}, this)),
      m_view(new EditingView<QTreeView>(this)), m_query(makeFilterBox(tr("Filter the outline"))),
      m_commands(new ViewActions(*m_view))
{
    m_filter->setRecursiveFilteringEnabled(true);
    m_filter->setAutoAcceptChildRows(true);
    // A recursive filter loses count of the rows that it passes over under a hidden parent.
    connect(m_model, &KeyedModel::updated, this, [this] {
        if (!m_query->text().isEmpty())
            m_filter->invalidate();
    });
    dressTree(*m_view, tr("Outline"));
    m_view->setItemDelegate(new FieldDelegate(*m_view, *m_model, FieldDelegate::Pace::NowAndThen));
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setMinimumWidth(fontMetrics().averageCharWidth() * 32);
    m_view->setModel(m_filter);
    restWhileHidden(*m_view, *m_model);
    showWhenEmpty(*m_view, [] { return tr("Nothing has such a name or id."); });
    m_link = new SelectionLink(*m_view, *m_filter, *m_model, SelectionLink::Choice::Reveal);

    // A small mod starts expanded. In a large one, a row expands when something in it is selected.
    if (document.content().skills.size() <= 30)
        expandNewRows(0, m_filter->rowCount() - 1);
    connect(m_filter, &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex& under, int first, int last) {
        if (!under.isValid())
            expandNewRows(first, last);
    });
    connect(m_query, &QLineEdit::textChanged, this, &OutlinePanel::filterBy);
    connect(m_view, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.parent().isValid() && !restorable().empty())
            restore();
    });
    acceptIconDrops(*m_view->viewport(), document, [this](QPoint position) {
        const auto target = m_model->targetAt(m_filter->mapToSource(m_view->indexAt(position)));
        return target && target->kind != Kind::Spellbar ? std::vector{*target} : std::vector<content::Target>();
    });

    addCommands();
    arrange(m_query, {makeMenuButton(tr("Add"), tr("Add a skill or another kind of entry"), m_addActions)}, m_view);
}

void OutlinePanel::expandNewRows(int first, int last)
{
    for (int row = first; row <= last; ++row) {
        const QModelIndex index = m_filter->index(row, 0);
        if (const auto kind = m_model->kindAt(m_filter->mapToSource(index));
            !kind || kind == Kind::Discipline || kind == Kind::Skill)
            m_view->expand(index);
    }
}

void OutlinePanel::filterBy(const QString& query)
{
    m_filter->setQuery(query);
    if (m_filter->hasQuery())
        m_view->expandAll();
    m_link->followDocument();
}

void OutlinePanel::addCommands()
{
    for (const Kind kind :
         {Kind::Skill, Kind::Discipline, Kind::Tag, Kind::Stat, Kind::Build, Kind::Element, Kind::Rule, Kind::Spell}) {
        const std::string name = "outline_add_" + std::string(content::nameOf(kind));
        m_addActions << m_commands->add(name.c_str(), tr("Add %1").arg(kindLabel(kind)), {},
                                        [this, kind] { add(kind); });
    }
    m_addActions.front()->setShortcut(Qt::Key_Insert);
    m_commands->addSeparator();

    m_commands->add(
        "rename", tr("&Rename"), {Qt::Key_F2}, [this] { m_view->openEditor(m_view->currentIndex()); },
        [this] { return m_view->currentIndex().flags().testFlag(Qt::ItemIsEditable); });
    m_commands->add(
        "changeId", tr("Change &Id…"), {Qt::SHIFT | Qt::Key_F2}, [this] { changeId(); },
        [this] { return m_view->currentIndex().flags().testFlag(Qt::ItemIsEditable); });
    for (const int step : {-1, 1}) {
        m_commands->add(
            step < 0 ? "moveUp" : "moveDown", step < 0 ? tr("Move &Up") : tr("Move D&own"),
            {Qt::ALT | (step < 0 ? Qt::Key_Up : Qt::Key_Down)},
            [this, step] { m_model->move(m_commands->current(), step); },
            [this, step] { return m_model->canMove(m_commands->current(), step); });
    }
    m_commands->add(
        "delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, [this] { m_model->removeEntries(removable()); },
        [this] { return !removable().empty(); });
    m_commands->add(
        "deleteAndJoin", tr("Delete and &Join Parents to Children"),
        {Qt::CTRL | Qt::Key_Delete, Qt::SHIFT | Qt::Key_Delete},
        [this] { m_model->removeEntries(removable(), edit::Orphans::JoinToGrandparents); },
        [this] { return !removable().empty() && removable().front().kind == Kind::Skill; });
    m_commands->add(
        "restore", tr("Re&store"), {Qt::Key_Return, Qt::Key_Enter}, [this] { restore(); },
        [this] { return !restorable().empty(); });
    m_commands->addSeparator();
    m_commands->addOpenSource(*m_model);
    connect(m_commands, &ViewActions::sourceRequested, this, &Panel::sourceRequested);
}

std::vector<content::Target> OutlinePanel::removable() const
{
    std::vector<content::Target> targets = m_link->chosen();
    std::erase_if(targets,
                  [](const content::Target& one) { return one.kind == Kind::Mod || one.kind == Kind::Spellbar; });
    return targets;
}

std::vector<content::Target> OutlinePanel::restorable() const
{
    std::vector<content::Target> targets;
    for (const QModelIndex& row : m_view->selectionModel()->selectedIndexes())
        std::ranges::move(m_model->deletedAt(m_filter->mapToSource(row)), std::back_inserter(targets));
    return targets;
}

void OutlinePanel::restore()
{
    const std::vector<content::Target> targets = restorable();
    if (m_model->restore(targets) && m_model->document().content().find(targets.front()) != content::none)
        m_model->document().selection().reveal(targets.front());
}

void OutlinePanel::add(Kind kind)
{
    m_model->catchUp();
    const auto added = m_model->add(kind, m_commands->current());
    if (!added)
        return;
    m_query->clear();
    m_model->document().selection().reveal(*added);
    if (const QModelIndex row = m_filter->mapFromSource(m_model->rowOf(*added)); row.isValid() && isVisible()) {
        m_view->setFocus();
        m_view->openEditor(row);
    }
}

void OutlinePanel::changeId()
{
    const content::Target target = *m_model->targetAt(m_commands->current());
    askText(tr("Change Id"), tr("Every reference changes with it, and the old id still works for other mods."),
            toQString(content::localPart(target.id)), [this, target](const QString& id) {
                const TypedField typed{target, "id", id};
                Document& document = m_model->document();
                document.apply(tr("Change Id"), withTyped(document.snapshot(), {&typed, 1}));
            });
}

} // namespace espalier::editor
