#include "editor/spelllab/matrix_model.h"

#include "editor/models/plain_text.h"
#include "editor/spelllab/rule_sentence.h"
#include "model/edit/spells/pair_edits.h"

namespace espalier::editor {

MatrixModel::MatrixModel(Document& document, QObject* parent) : DocumentModel(document, parent)
{
    connect(this, &KeyedModel::updated, this, [this] {
        if (rowCount() == 0)
            return;
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        Q_EMIT headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    });
    invalidate();
}

KeyedModel::Plan MatrixModel::planFor(const content::Content& content)
{
    Plan plan{.adopt = [this] { m_bar.reset(); }};
    for (int element = 0; element < std::min(content.count(content::Kind::Element), mostElements); ++element) {
        const content::Element& entry = content.elements[element];
        plan.columns.push_back({.key = entry.id, .title = toQString(entry.name)});
        plan.rows.push_back({.key = entry.id, .item = element});
    }
    return plan;
}

std::optional<spell::Fix> MatrixModel::reactionAt(int element, int column) const
{
    if (!m_bar)
        m_bar = edit::openBar(shown());
    return edit::reactionOf(*m_bar, element, shown().find(content::Kind::Element, columnKey(column)));
}

Cell MatrixModel::elementCell(int element) const
{
    return element < 0 ? Cell() : nameCell(content::Kind::Element, element);
}

Cell MatrixModel::cellOf(const Row& row, int column) const
{
    const std::optional<spell::Fix> fix = reactionAt(row.item, column);
    if (!fix)
        return {};
    if (fix->kind == spell::FixKind::Cancel)
        return {.text = tr("✕ cancel")};
    if (fix->kind == spell::FixKind::Limit)
        return {.text = tr("max %1").arg(shown().rules[fix->rule].max)};
    const bool combines = fix->kind == spell::FixKind::Combine;
    const int left = combines ? fix->product : fix->before[spell::oldest(fix->parts & ~fix->removed)];
    Cell cell = elementCell(left);
    cell.tone = combines ? Cell::Tone::Strong : Cell::Tone::Normal;
    if (!combines)
        cell.text = shown().bytesOf(shown().elements[left].icon) ? tr("absorbs") : tr("%1 absorbs").arg(cell.text);
    return cell;
}

std::optional<content::Target> MatrixModel::targetAt(const QModelIndex& index) const
{
    const std::optional<spell::Fix> fix =
        index.isValid() ? reactionAt(rowAt(index).item, index.column()) : std::nullopt;
    if (!fix)
        return std::nullopt;
    return content::Target{content::Kind::Rule, shown().rules[fix->rule].id};
}

QString MatrixModel::toolTipOf(const QModelIndex& index) const
{
    const std::optional<spell::Fix> fix = reactionAt(rowAt(index).item, index.column());
    return fix ? RuleSentence::of(shown(), shown().rules[fix->rule])
               : tr("These two do not react. Click to add a rule.");
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool horizontal = orientation == Qt::Horizontal;
    if (section < 0 || section >= (horizontal ? columnCount() : rowCount()) || columnCount() == 0 ||
        (role != Qt::DisplayRole && role != Qt::DecorationRole))
        return {};
    const std::string& id = horizontal ? columnKey(section) : keyAt(index(section, 0));
    return elementCell(shown().find(content::Kind::Element, id)).data(role);
}

} // namespace espalier::editor
