#include "editor/models/inspector_model.h"

#include "editor/document/document.h"
#include "editor/models/fields/data_keys.h"
#include "editor/models/fields/field_groups.h"
#include "editor/models/fields/field_labels.h"
#include "editor/models/fields/value_labels.h"
#include "editor/models/plain_text.h"
#include "model/content/text.h"
#include "model/edit/fields/field_edits.h"
#include "model/edit/fields/stated_value.h"

#include <algorithm>
#include <map>

namespace espalier::editor {
namespace {

FieldSlot subjectOf(const edit::Snapshot& snapshot, std::span<const edit::Handle> selected)
{
    FieldSlot subject;
    for (const edit::Handle& handle : selected) {
        if (const auto target = snapshot.targetOf(handle)) {
            subject.kind = target->kind;
            subject.entries.push_back(snapshot.content().find(*target));
        }
    }
    return subject.entries.empty() ? FieldSlot{content::Kind::Mod, {snapshot.editedMod()}} : subject;
}

std::string dataPathOf(const QString& key)
{
    return "data." + key.trimmed().toStdString();
}

Relevance greatestRelevance(const content::Content& content, const FieldSlot& subject, const content::Field& field,
                            const content::FieldSet& inUse)
{
    Relevance greatest = Relevance::None;
    for (auto entry = subject.entries.begin(); entry != subject.entries.end() && greatest != Relevance::Plain; ++entry)
        greatest = std::max(greatest, relevanceOf(content, subject.kind, *entry, field, inUse));
    return greatest;
}

} // namespace

InspectorModel::InspectorModel(Document& document, QObject* parent) : FieldModel(document, parent)
{
    connect(&document.selection(), &Selection::changed, this, &InspectorModel::invalidate);
    invalidate();
}

KeyedModel::Plan InspectorModel::planFor(const content::Content& content)
{
    const edit::Snapshot snapshot = document().snapshot();
    const FieldSlot before = subjectOf(snapshot, std::exchange(m_selected, document().selection().handles()));
    const FieldSlot subject = subjectOf(snapshot, m_selected);
    if (subject.kind != before.kind || subject.entries != before.entries) {
        m_keptFields.clear();
        Q_EMIT subjectAboutToChange();
    }

    const content::FieldSet inUse = fieldsInUse(content, subject.kind);
    std::vector<std::string_view> fields;
    std::vector<std::string_view> spare;
    std::map<FieldGroup, std::vector<Row>> groups;
    for (const content::Field* field : fieldsByUse(subject.kind)) {
        const Relevance relevance = greatestRelevance(content, subject, *field, inUse);
        if (relevance == Relevance::None)
            continue;
        fields.push_back(field->name);
        if (relevance == Relevance::Plain)
            m_keptFields.insert(field->name);
        if (!m_keptFields.contains(field->name)) {
            spare.push_back(field->name);
            if (!m_showsSpare)
                continue;
        }
        std::vector<Row>& rows = groups[groupOf(subject.kind, *field)];
        if (field->type == content::FieldType::Data)
            rows = dataRows(content, subject);
        else
            rows.push_back({.key = std::string(field->name), .type = FieldRow});
        if (field->name == "any_count" && subject.entries.size() == 1)
            rows.push_back({.key = "leads to", .type = DependentsRow});
    }

    Plan plan{.columns = {{"label", tr("Field")}, {"value", tr("Value")}, {"revert", tr("Reset")}}};
    plan.renamedKey = [this, wanted = groups[FieldGroup::Data]](const Row& row) { return renamedDataKey(row, wanted); };
    for (auto& [group, rows] : groups) {
        const int number = static_cast<int>(group);
        plan.rows.push_back(
            {.key = std::to_string(number), .type = Heading, .item = number, .children = std::move(rows)});
    }
    plan.adopt = [this, subject, fields, spare] {
        m_kind = subject.kind;
        m_entries = subject.entries;
        m_fields = fields;
        m_spareFields = spare;
    };
    return plan;
}

std::vector<KeyedModel::Row> InspectorModel::dataRows(const content::Content& content, const FieldSlot& subject)
{
    if (edit::misreadValue(content, subject.kind, subject.entries.front(), "data"))
        return {{.key = "data", .type = FieldRow}};
    DataKeys keys;
    for (const int entry : subject.entries)
        keys.addAll(content.entry(subject.kind, entry).data);
    std::vector<Row> rows;
    for (const std::string& path : keys.paths())
        rows.push_back({.key = path, .type = path == "data" ? FieldRow : DataRow});
    rows.push_back({.type = NewKeyRow});
    return rows;
}

// A key has no handle, so one that goes is taken to be the first that comes.
std::optional<std::string> InspectorModel::renamedDataKey(const Row& row, const std::vector<Row>& wanted) const
{
    if (row.type != DataRow || wanted.size() != static_cast<std::size_t>(rowCount(newKeyIndex().parent())))
        return std::nullopt;
    const auto added = std::ranges::find_if(wanted, [this](const Row& one) { return !valueIndex(one.key).isValid(); });
    return added == wanted.end() ? std::nullopt : std::optional(added->key);
}

void InspectorModel::setShowsSpareFields(bool shows)
{
    m_showsSpare = shows;
    invalidate();
}

void InspectorModel::showField(std::string_view name)
{
    if (const content::Field* field = content::findField(m_kind, name);
        field && m_keptFields.insert(field->name).second)
        invalidate();
}

std::vector<content::Target> InspectorModel::dependentsAt(const QModelIndex& index) const
{
    if (!index.isValid() || rowAt(index).type != DependentsRow)
        return {};
    return dependentsOf(shown(), m_entries.front());
}

Cell InspectorModel::dependentsCell() const
{
    QStringList labels;
    for (const content::Target& dependent : dependentsOf(shown(), m_entries.front()))
        labels << names().of(dependent.kind, dependent.id);
    if (labels.isEmpty())
        return {.text = QStringLiteral("–"), .tone = Cell::Tone::Muted};
    return {.text = labels.join(tr(", ")), .tone = Cell::Tone::Link};
}

Cell InspectorModel::cellOf(const Row& row, int column) const
{
    if (row.type == Heading && column == LabelColumn)
        return {.text = groupLabel(static_cast<FieldGroup>(row.item)), .tone = Cell::Tone::Strong};
    if (row.type == NewKeyRow && column == LabelColumn)
        return {.text = tr("Add a field…"), .tone = Cell::Tone::Muted};
    if (row.type == DependentsRow && column != RevertColumn)
        return column == LabelColumn ? Cell{.text = tr("Leads to")} : dependentsCell();
    if (row.type != FieldRow && row.type != DataRow)
        return {};

    const FieldSlot slot{m_kind, m_entries, row.key};
    if (column == LabelColumn)
        return {.text = fieldLabel(row.key)};
    if (column == RevertColumn)
        return {.badge = canRevert(slot) ? Cell::Badge::Revert : Cell::Badge::None};
    Cell cell = fieldCell(slot);
    if (cell.text.isEmpty() && !cell.check) {
        cell.text = row.key == "icon" ? tr("Choose or drop one") : QStringLiteral("–");
        cell.tone = Cell::Tone::Muted;
    }
    return cell;
}

Cell InspectorModel::heading() const
{
    if (m_entries.size() > 1) {
        return {.text = tr("%1 selected").arg(m_entries.size()), .tag = tr("A change applies to them all")};
    }
    const content::Entry& entry = shown().entry(m_kind, m_entries.front());
    Cell cell = nameCell(m_kind, m_entries.front());
    cell.tag = kindLabel(m_kind);
    if (m_kind == content::Kind::Spellbar)
        cell.text = std::exchange(cell.tag, tr("How elements queue up"));
    else if (entry.place.mod != editedMod() && m_kind != content::Kind::Mod)
        cell.tag = tr("%1 from %2").arg(cell.tag, toQString(shown().mods[entry.place.mod].name));
    return cell;
}

QModelIndex InspectorModel::valueIndex(std::string_view path) const
{
    for (int group = 0; group < rowCount(); ++group) {
        const QModelIndex parent = index(group, 0);
        for (int row = 0; row < rowCount(parent); ++row) {
            if (content::equalIgnoringCase(keyAt(index(row, 0, parent)), path))
                return index(row, ValueColumn, parent);
        }
    }
    return {};
}

QModelIndex InspectorModel::newKeyIndex() const
{
    return valueIndex({}).siblingAtColumn(LabelColumn);
}

QString InspectorModel::helpAt(const QModelIndex& index) const
{
    if (index.isValid() && rowAt(index).type == NewKeyRow)
        return tr("A value of your game's own, such as damage. A description shows it as {damage}.");
    if (index.isValid() && rowAt(index).type == DependentsRow)
        return tr("What requires this skill. Click to go to one of them.");
    const auto slot = slotAt(index.siblingAtColumn(ValueColumn));
    const int mod = shown().entry(m_kind, m_entries.back()).place.mod;
    if (!slot && mod != editedMod() && m_kind != content::Kind::Spellbar) {
        return m_kind == content::Kind::Mod || m_kind == content::Kind::Test
                   ? tr("This belongs to another mod, and cannot be changed from yours.")
                   : tr("This belongs to another mod. What you change is written to yours, as a patch.");
    }
    return slot ? (fieldHelp(*content::findField(m_kind, slot->path)) + u' ' + originText(*slot)).trimmed()
                : tr("Click a value to change it.");
}

QString InspectorModel::toolTipOf(const QModelIndex& index) const
{
    if (!index.parent().isValid())
        return {};
    if (index.column() != RevertColumn)
        return index.column() == LabelColumn ? helpAt(index) : FieldModel::toolTipOf(index);
    const QModelIndex value = index.siblingAtColumn(ValueColumn);
    if (!canRevert(value))
        return {};
    if (shown().entry(m_kind, m_entries.front()).place.mod != editedMod())
        return tr("Revert the patch");
    return rowAt(index).type == DataRow ? tr("Remove") : tr("Reset");
}

std::optional<content::Target> InspectorModel::targetAt(const QModelIndex& /*index*/) const
{
    return content::Target{m_kind, shown().entry(m_kind, m_entries.back()).id};
}

std::optional<SourceLocation> InspectorModel::locationAt(const QModelIndex& index) const
{
    const auto& patches = shown().entry(m_kind, m_entries.back()).patches;
    const auto patch = std::find_if(patches.rbegin(), patches.rend(),
                                    [&](const content::PatchRecord& one) { return one.path == keyAt(index); });
    return patch == patches.rend() ? FieldModel::locationAt(index) : locationOf(shown(), patch->place);
}

std::optional<FieldSlot> InspectorModel::slotAt(const QModelIndex& index) const
{
    if (index.column() != ValueColumn || (rowAt(index).type != FieldRow && rowAt(index).type != DataRow))
        return std::nullopt;
    return FieldSlot{m_kind, m_entries, keyAt(index)};
}

Qt::ItemFlags InspectorModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags flags = FieldModel::flags(index);
    if (index.column() != LabelColumn)
        return flags;
    const int type = rowAt(index).type;
    const bool ownKey = type == DataRow && canRevert(index.siblingAtColumn(ValueColumn));
    return type == NewKeyRow || ownKey ? flags | Qt::ItemIsEditable : flags;
}

QVariant InspectorModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::EditRole && index.isValid() && rowAt(index).type == NewKeyRow)
        return QString();
    return FieldModel::data(index, role);
}

CellEdit InspectorModel::editAt(const QModelIndex& index)
{
    if (index.column() == ValueColumn) {
        CellEdit edit = FieldModel::editAt(index);
        // A key of `data` goes when its value is erased. The other rows stay, and may as well follow the typing.
        edit.holdsRows = rowAt(index).type == DataRow;
        return edit;
    }
    CellEdit edit{.targets = targetsOf({m_kind, m_entries}), .part = CellEdit::Part::Key};
    if (rowAt(index).type == DataRow) {
        edit.title = tr("Rename Field");
        edit.apply = [path = keyAt(index)](const edit::Snapshot& snapshot, auto targets, const QString& key) {
            return edit::renameDataKey(snapshot, targets, path, key.trimmed().toStdString());
        };
        return edit;
    }
    edit.title = tr("Add Field");
    edit.apply = [](const edit::Snapshot& snapshot, auto targets, const QString& key) {
        return edit::addDataKey(snapshot, targets, key.trimmed().toStdString());
    };
    edit.committed = [this](const QString& key) { Q_EMIT dataKeyAdded(toQString(dataPathOf(key))); };
    return edit;
}

} // namespace espalier::editor
