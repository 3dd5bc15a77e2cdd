#include "editor/spelllab/combinations/combinations_model.h"

#include "editor/models/plain_text.h"
#include "editor/spelllab/rule_sentence.h"
#include "model/spell/from_content.h"
#include "model/stats/stat_text.h"

#include <algorithm>
#include <utility>

namespace espalier::editor {

void CombinationsModel::setContent(content::ContentPointer content)
{
    if (content == m_content)
        return;
    m_content = std::move(content);
    m_worker.requestStop();
    startWork();
}

void CombinationsModel::setQuery(const CombinationQuery& query)
{
    if (query == m_query)
        return;
    // A list that is under way serves any filter and any order, so it may finish.
    if (!std::exchange(m_query, query).listsSameCasts(query))
        m_worker.requestStop();
    startWork();
}

void CombinationsModel::startWork()
{
    if (!m_content || m_worker.isBusy())
        return;
    m_worker.run([content = m_content, query = m_query, earlier = m_listing](
                     const std::stop_token& stop) { return listCombinations(content, query, earlier, stop); },
                 [this](ListingPointer listing) { adopt(std::move(listing)); });
    Q_EMIT updated();
}

void CombinationsModel::adopt(ListingPointer listing)
{
    if (listing) {
        const bool keepsCells =
            m_listing && m_listing->dominance == listing->dominance && m_listing->rows == listing->rows;
        if (!keepsCells)
            beginResetModel();
        m_listing = std::move(listing);
        if (!keepsCells)
            endResetModel();
    }
    if (m_listing && m_listing->content == m_content && m_listing->query == m_query)
        Q_EMIT updated();
    else
        startWork();
}

CombinationColumn CombinationsModel::kindOf(int column) const
{
    if (column < firstStatColumn)
        return static_cast<CombinationColumn>(column);
    return column + 1 < columnCount() ? CombinationColumn::Stat : CombinationColumn::Beater;
}

int CombinationsModel::sortedColumn() const
{
    for (int column = 0; column < columnCount(); ++column) {
        const CombinationColumn kind = kindOf(column);
        if (kind == m_query.sortColumn && (kind != CombinationColumn::Stat || statOf(column).id == m_query.sortStat))
            return column;
    }
    return -1;
}

QModelIndex CombinationsModel::indexOf(int combination) const
{
    if (!m_listing)
        return {};
    return index(static_cast<int>(std::ranges::find(m_listing->rows, combination) - m_listing->rows.begin()), 0);
}

QString CombinationsModel::barText(int combination) const
{
    const spell::Bar bar = m_listing->all->barAt(combination);
    return bar.empty() ? tr("(empty)") : RuleSentence::names(*m_listing->content, bar).join(tr(", ")).simplified();
}

QString CombinationsModel::keysText(int combination) const
{
    return toQString(spell::keysOf(*m_listing->content, m_listing->all->pressesAt(combination)));
}

int CombinationsModel::rowCount(const QModelIndex& parent) const
{
    return m_listing && !parent.isValid() ? static_cast<int>(m_listing->rows.size()) : 0;
}

int CombinationsModel::columnCount(const QModelIndex& parent) const
{
    if (parent.isValid())
        return 0;
    const bool hasStats = m_listing && m_listing->hasStats();
    return firstStatColumn + (hasStats ? static_cast<int>(m_listing->all->varyingStats().size()) + 1 : 0);
}

QString CombinationsModel::textOf(int combination, int column) const
{
    switch (kindOf(column)) {
    case CombinationColumn::Bar:
        return barText(combination);
    case CombinationColumn::Keys:
        return keysText(combination);
    case CombinationColumn::Spell: {
        const int spell = m_listing->all->spellAt(combination);
        return spell < 0 ? QString() : toQString(m_listing->content->spells[spell].name).simplified();
    }
    case CombinationColumn::Stat:
        return toQString(stats::valueText(statOf(column), m_listing->all->statAt(combination, statIndexOf(column))));
    case CombinationColumn::Beater:
        break;
    }
    const int beater = m_listing->dominance->beaters[combination];
    return beater < 0 ? QString() : keysText(beater);
}

QString CombinationsModel::toolTipOf(int combination, int column) const
{
    const int beater = m_listing->dominance->beaters[combination];
    if (kindOf(column) != CombinationColumn::Beater || beater < 0)
        return textOf(combination, column);
    QStringList lines{tr("%1 takes fewer presses, and is no worse:").arg(barText(beater))};
    for (int other = firstStatColumn; other < column; ++other) {
        lines.append(tr("%1: %2 against %3")
                         .arg(toQString(statOf(other).name), textOf(beater, other), textOf(combination, other)));
    }
    return lines.join(u'\n');
}

QVariant CombinationsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return textOf(combinationAt(index), index.column());
    case Qt::ToolTipRole:
        return plainToolTip(toolTipOf(combinationAt(index), index.column()));
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    default:
        return {};
    }
}

QVariant CombinationsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    const CombinationColumn kind = kindOf(section);
    if (role == Qt::TextAlignmentRole)
        return ((kind == CombinationColumn::Stat ? Qt::AlignTrailing : Qt::AlignLeading) | Qt::AlignVCenter).toInt();
    if (role == Qt::ToolTipRole && kind == CombinationColumn::Keys)
        return tr("The shortest sequence that makes the bar");
    if (role == Qt::ToolTipRole && kind == CombinationColumn::Beater)
        return tr("A shorter sequence that is worse on no stat, and better on some");
    if (role != Qt::DisplayRole)
        return {};
    switch (kind) {
    case CombinationColumn::Bar:
        return tr("Bar");
    case CombinationColumn::Keys:
        return tr("Keys");
    case CombinationColumn::Spell:
        return tr("Spell");
    case CombinationColumn::Stat:
        return toQString(statOf(section).name).simplified();
    case CombinationColumn::Beater:
        break;
    }
    return tr("Beaten by");
}

void CombinationsModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0 || column >= columnCount())
        return;
    CombinationQuery query = m_query;
    query.sortColumn = kindOf(column);
    query.sortStat = query.sortColumn == CombinationColumn::Stat ? statOf(column).id : std::string();
    query.order = order == Qt::AscendingOrder ? spell::SortOrder::Ascending : spell::SortOrder::Descending;
    setQuery(query);
}

} // namespace espalier::editor
