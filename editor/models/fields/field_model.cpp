#include "editor/models/fields/field_model.h"

#include "editor/document/document.h"
#include "editor/models/fields/field_labels.h"
#include "editor/models/fields/value_labels.h"
#include "editor/models/plain_text.h"
#include "editor/models/typing/typed_fields.h"
#include "model/content/look.h"
#include "model/edit/fields/field_edits.h"
#include "model/edit/fields/form_edits.h"
#include "model/edit/fields/scaling.h"
#include "model/edit/fields/stated_value.h"
#include "qml/shared/icons/icons.h"

#include <algorithm>

namespace espalier::editor {
namespace {

using content::FieldType;
using content::Origin;

struct SharedValue {
    content::Value value;
    bool mixed = false;
};

SharedValue sharedValue(const content::Content& content, const FieldSlot& slot)
{
    const auto valueOf = [&](int entry) { return edit::formValue(content, slot.kind, entry, slot.path); };
    content::Value first = valueOf(slot.entries.front());
    if (std::any_of(slot.entries.begin() + 1, slot.entries.end(), [&](int entry) { return valueOf(entry) != first; }))
        return {.mixed = true};
    return {std::move(first)};
}

/// None if the entries have it from different sorts of place.
std::optional<Origin> sharedOrigin(const content::Content& content, const FieldSlot& slot)
{
    const auto originOf = [&](int entry) { return content::originOf(content, slot.kind, entry, slot.path); };
    const Origin first = originOf(slot.entries.front());
    const auto differs = [&](int entry) { return originOf(entry).type != first.type; };
    return std::any_of(slot.entries.begin() + 1, slot.entries.end(), differs) ? std::nullopt : std::optional(first);
}

QString tierLabel(const content::Content& content, const content::Skill& skill, const QString& id)
{
    if (skill.discipline == content::none || content.disciplines[skill.discipline].tiers.empty())
        return id;
    const std::string& name = content.disciplines[skill.discipline].tiers[skill.tier].name;
    return name.empty() ? id : toQString(name).simplified();
}

bool holdsNumbers(const FieldSlot& slot)
{
    using enum FieldType;
    const content::Field& field = *content::findField(slot.kind, slot.path);
    return field.type == Integer || field.type == Real || field.type == ByRank || field.type == Cost ||
           slot.path.size() > field.name.size();
}

/// What a value sorts by: its amount at the first rank, and of several amounts the first.
std::optional<double> leadingNumber(const content::Value& value)
{
    if (value.isMap())
        return value.members().empty() ? std::nullopt : leadingNumber(value.members().front().value);
    return value.items().empty() ? std::nullopt : value.items().front().toReal();
}

bool isPartOfLook(const FieldSlot& slot)
{
    return slot.kind == content::Kind::Skill && (slot.path == "frame" || slot.path == "size" || slot.path == "color");
}

void appendTyped(std::vector<TypedField>& typed, std::span<const content::Target> targets, const std::string& path,
                 const QString& text)
{
    for (const content::Target& target : targets)
        typed.push_back({target, path, text});
}

} // namespace

FieldModel::FieldModel(Document& document, QObject* parent) : SheetModel(document, parent) {}

Qt::ItemFlags FieldModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags readOnly = SheetModel::flags(index);
    const auto slot = slotAt(index);
    if (!slot)
        return readOnly;
    const FieldType type = content::findField(slot->kind, slot->path)->type;
    if (!edit::canSet(shown(), editedMod(), slot->kind, slot->entries.front(), slot->path) ||
        (type == FieldType::Id && slot->entries.size() > 1))
        return readOnly;
    return readOnly | (type == FieldType::Boolean ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

QVariant FieldModel::data(const QModelIndex& index, int role) const
{
    if (role == ContextRole || role == Qt::EditRole) {
        if (const auto slot = slotAt(index))
            return role == ContextRole ? QVariant::fromValue(contextOf(*slot)) : contextOf(*slot).text;
    }
    return SheetModel::data(index, role);
}

FieldContext FieldModel::contextOf(const FieldSlot& slot) const
{
    auto [value, mixed] = sharedValue(shown(), slot);
    return {.content = sharedShown(),
            .editedMod = editedMod(),
            .slot = slot,
            .field = content::findField(slot.kind, slot.path),
            .value = std::move(value),
            .mixed = mixed,
            .text = mixed ? QString() : fieldText(shown(), editedMod(), slot.kind, slot.entries.front(), slot.path)};
}

Cell FieldModel::fieldCell(const FieldSlot& slot) const
{
    const FieldType type = content::findField(slot.kind, slot.path)->type;
    const auto [value, mixed] = sharedValue(shown(), slot);
    if (mixed && type == FieldType::Boolean)
        return {.check = Qt::PartiallyChecked};
    if (mixed)
        return {.text = tr("Mixed"), .tone = Cell::Tone::Borrowed};

    const int entry = slot.entries.front();
    if (edit::misreadValue(shown(), slot.kind, entry, slot.path))
        return misreadCell(slot, value);
    if (value.isNothing() && slot.entries.size() == 1 && isPartOfLook(slot))
        return lookCell(entry, slot.path);
    Cell cell;
    if (type == FieldType::Boolean) {
        cell.check = value.toBoolean().value_or(false) ? Qt::Checked : Qt::Unchecked;
        cell.number = cell.check == Qt::Checked ? 1 : 0;
    } else if (type == FieldType::Id) {
        cell.text = fieldText(shown(), editedMod(), slot.kind, entry, slot.path);
    } else {
        cell.text = valueLabel(names(), slot.kind, slot.path, value).simplified();
        cell.number = holdsNumbers(slot) ? leadingNumber(value) : std::nullopt;
    }
    if (type == FieldType::Tier && !value.isNothing())
        cell.text = tierLabel(shown(), shown().skills[entry], cell.text);
    if (type == FieldType::Icon)
        cell.image = shown().bytesOf(shown().entry(slot.kind, entry).icon);
    if (type == FieldType::Color && !cell.text.isEmpty())
        cell.swatch = QColor::fromString(cell.text);

    const Origin::Type origin = sharedOrigin(shown(), slot).value_or(Origin{Origin::Type::Written}).type;
    if (origin == Origin::Type::Default) {
        // A list by default is empty, so these items are links that the other side wrote.
        cell.tone = value.isList() && !value.items().empty() ? Cell::Tone::Normal : Cell::Tone::Muted;
    } else if (origin == Origin::Type::Inherited) {
        cell.tone = Cell::Tone::Borrowed;
        cell.tag = tr("inherited");
    } else if (origin == Origin::Type::Patched) {
        cell.tone = Cell::Tone::Strong;
        cell.tag = tr("patched");
    }
    return cell;
}

Cell FieldModel::lookCell(int skill, std::string_view part) const
{
    const content::Look look = content::lookOf(shown(), skill);
    Cell cell{.text = toQString(look.color), .tone = Cell::Tone::Muted};
    if (part == "frame")
        cell.text = keywordLabel(content::frameNames[static_cast<std::size_t>(look.frame)]);
    else if (part == "size")
        cell.text = keywordLabel(content::sizeNames[static_cast<std::size_t>(look.size)]);
    else if (!look.color.empty())
        cell.swatch = QColor::fromString(cell.text);

    const std::vector<int>& tags = shown().skills[skill].tags;
    const auto giver = std::ranges::find_if(
        tags, [&](int tag) { return !content::fieldValue(shown(), content::Kind::Tag, tag, part).isNothing(); });
    if (giver != tags.end()) {
        cell.tone = Cell::Tone::Borrowed;
        cell.tag = tr("from %1").arg(names().of(content::Kind::Tag, *giver));
    }
    return cell;
}

Cell FieldModel::misreadCell(const FieldSlot& slot, const content::Value& value) const
{
    const content::Field& field = *content::findField(slot.kind, slot.path);
    const bool namesEntries = !edit::brokenIdsIn(shown(), editedMod(), field, value).empty();
    const QString text = namesEntries ? valueLabel(names(), slot.kind, slot.path, value)
                                      : fieldText(shown(), editedMod(), slot.kind, slot.entries.front(), slot.path);
    return {.text = text.simplified(),
            .check = field.type == FieldType::Boolean ? std::optional(Qt::Unchecked) : std::nullopt,
            .badge = Cell::Badge::Error};
}

QString FieldModel::originText(const FieldSlot& slot) const
{
    const auto origin = sharedOrigin(shown(), slot);
    if (!origin || origin->type == Origin::Type::Written)
        return {};
    if (origin->type == Origin::Type::Default)
        return sharedValue(shown(), slot).value.isScalar() ? tr("This is the default.") : QString();
    if (origin->type == Origin::Type::Patched)
        return tr("Patched by %1.").arg(toQString(shown().mods[origin->mod].name));
    const int like = slot.kind == content::Kind::Skill ? shown().skills[slot.entries.front()].like : content::none;
    return like == content::none || slot.entries.size() > 1
               ? tr("Inherited.")
               : tr("Inherited from %1.").arg(toQString(shown().skills[like].name));
}

QString FieldModel::toolTipOf(const QModelIndex& index) const
{
    const auto slot = slotAt(index);
    if (!slot)
        return SheetModel::toolTipOf(index);
    return (cellAt(index).text + u'\n' + originText(*slot)).trimmed();
}

std::vector<content::Target> FieldModel::targetsOf(const FieldSlot& slot) const
{
    std::vector<content::Target> targets;
    targets.reserve(slot.entries.size());
    for (const int entry : slot.entries)
        targets.push_back({slot.kind, shown().entry(slot.kind, entry).id});
    return targets;
}

CellEdit FieldModel::editAt(const QModelIndex& index)
{
    using Part = CellEdit::Part;
    const FieldSlot slot = *slotAt(index);
    const std::vector<content::Target> entries = targetsOf(slot);
    return {.title = tr("Change %1").arg(fieldLabel(slot.path.starts_with("effects.") ? "effect" : slot.path)),
            .targets = entries,
            .path = slot.path,
            .apply =
                [path = slot.path](const edit::Snapshot& snapshot, auto targets, const QString& text) {
                    std::vector<TypedField> typed;
                    appendTyped(typed, targets, path, text);
                    return withTyped(snapshot, typed);
                },
            .part = slot.path == "id" ? Part::Id : (slot.path == "name" ? Part::Name : Part::Value),
            .joins = slot.path == "name" ? stepOfAdding(entries.front()) : StepId::None};
}

bool FieldModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role == Qt::CheckStateRole)
        return SheetModel::setData(index,
                                   value.toInt() == Qt::Checked ? QStringLiteral("true") : QStringLiteral("false"));
    if (value.metaType() != QMetaType::fromType<IconChoice>())
        return SheetModel::setData(index, value, role);
    return role == Qt::EditRole && !isUpdating() && flags(index).testFlag(Qt::ItemIsEditable) &&
           giveIcon(document(), targetsOf(*slotAt(index)), value.value<IconChoice>().file,
                    value.value<IconChoice>().option);
}

bool FieldModel::setTexts(const QString& title, const QList<CellText>& texts)
{
    std::vector<TypedField> typed;
    for (const CellText& cell : texts) {
        if (const auto slot = slotAt(cell.index))
            appendTyped(typed, targetsOf(*slot), slot->path, cell.text);
    }
    return document().apply(title, withTyped(document().snapshot(), typed));
}

bool FieldModel::canScale(const QModelIndex& index) const
{
    const auto slot = slotAt(index);
    return slot && holdsNumbers(*slot) && flags(index).testFlag(Qt::ItemIsEditable);
}

bool FieldModel::scale(const QModelIndexList& indexes, const QString& text)
{
    const auto scaling = edit::parseScaling(text.toStdString());
    const auto isEmpty = [this](const QModelIndex& index) { return cellAt(index).text.isEmpty(); };
    if (!scaling || (text.startsWith(u'+') && std::ranges::all_of(indexes, isEmpty))) {
        if (text.startsWith(u'*') || text.startsWith(u'/'))
            return document().report(fail(tr("Scale by a number, as in *1.1 or /2.").toStdString()));
        QList<CellText> texts;
        for (const QModelIndex& index : indexes)
            texts.push_back({index, text.startsWith(u'+') ? text.mid(1) : text});
        return setTexts(tr("Fill Cells"), texts);
    }
    std::vector<edit::Cell> cells;
    for (const QModelIndex& index : indexes) {
        const FieldSlot slot = *slotAt(index);
        for (content::Target& target : targetsOf(slot))
            cells.push_back({std::move(target), slot.path});
    }
    return document().apply(tr("Scale"), edit::scaleFields(document().snapshot(), cells, *scaling));
}

bool FieldModel::canRevert(const QModelIndex& index) const
{
    const auto slot = slotAt(index);
    return slot && canRevert(*slot);
}

bool FieldModel::canRevert(const FieldSlot& slot) const
{
    return std::ranges::any_of(
        slot.entries, [&](int entry) { return edit::canReset(shown(), editedMod(), slot.kind, entry, slot.path); });
}

bool FieldModel::revertCells(const QModelIndexList& indexes)
{
    std::vector<edit::Assignment> assignments;
    for (const QModelIndex& index : indexes) {
        if (!canRevert(index))
            continue;
        const FieldSlot slot = *slotAt(index);
        for (const int entry : slot.entries) {
            if (edit::canReset(shown(), editedMod(), slot.kind, entry, slot.path))
                assignments.push_back({{slot.kind, shown().entry(slot.kind, entry).id}, slot.path, {}});
        }
    }
    return !assignments.empty() && document().apply(tr("Reset"), edit::setFields(document().snapshot(), assignments));
}

bool giveIcon(Document& document, std::span<const content::Target> targets, const Result<IconFile>& file, int option)
{
    return document.apply(
        FieldModel::tr("Change Icon"), file.and_then([&](const IconFile& icon) -> Result<edit::Snapshot> {
            std::string bytes = icon.bytes.toStdString();
            if (const auto image = painting::decodeIcon(bytes, Cell::iconSide); !image)
                return fail(icon.name.toStdString() + ": " + image.error().message);
            if (option != content::none)
                return edit::setOptionIcon(document.snapshot(), targets, option, icon.name.toStdString(),
                                           std::move(bytes));
            return edit::setIcon(document.snapshot(), targets, icon.name.toStdString(), std::move(bytes));
        }));
}

} // namespace espalier::editor
