#include "editor/models/outline_model.h"

#include "editor/document/document.h"
#include "editor/models/fields/field_groups.h"
#include "editor/models/fields/field_labels.h"
#include "editor/models/plain_text.h"
#include "model/content/text.h"
#include "model/edit/entries/restore_entries.h"
#include "model/edit/fields/field_edits.h"

#include <algorithm>

namespace espalier::editor {
namespace {

using content::Kind;

/// The type of the rows of deleted entries and of their heading. Any other row's is a Kind.
constexpr int deletedRowType = -1;

/// A heading's key is its section, which no entry's can be: ids have a colon, and the mod's row says `mod`.
KeyedModel::Row headingRow(Kind kind)
{
    return {.key = std::string(content::sectionOf(kind)), .type = static_cast<int>(kind)};
}

/// The `item` of an entry's row. The entry is found by the row's key, so that the row stays true when others come or
/// go.
constexpr int foundByKey = -2;

KeyedModel::Row entryRow(const content::Content& content, Kind kind, int entry)
{
    return {.key = content.entry(kind, entry).id, .type = static_cast<int>(kind), .item = foundByKey};
}

/// The skills that are in no discipline.
KeyedModel::Row straysRow(const content::Content& content)
{
    KeyedModel::Row strays = headingRow(Kind::Skill);
    std::size_t count = content.skills.size();
    for (const content::Discipline& discipline : content.disciplines)
        count -= discipline.skills.size();
    for (int skill = 0; strays.children.size() < count && skill < std::ssize(content.skills); ++skill) {
        if (content.skills[skill].discipline == content::none)
            strays.children.push_back(entryRow(content, Kind::Skill, skill));
    }
    return strays;
}

} // namespace

OutlineModel::OutlineModel(Document& document, QObject* parent) : DocumentModel(document, parent)
{
    invalidate();
}

KeyedModel::Plan OutlineModel::planFor(const content::Content& content)
{
    Plan plan{.columns = {{"name", tr("Name")}}};
    plan.renamedKey = [this](const Row& row) {
        return row.item == foundByKey ? presentId({static_cast<Kind>(row.type), row.key}) : std::nullopt;
    };
    plan.rows.push_back(headingRow(Kind::Mod));
    plan.rows.back().item = document().snapshot().editedMod();

    const bool staysInPlace = showsSameEntries(content, Kind::Discipline);
    for (int discipline = 0; discipline < content.count(Kind::Discipline); ++discipline)
        plan.rows.push_back(disciplineRow(content, discipline, staysInPlace));
    if (Row strays = straysRow(content); !strays.children.empty())
        plan.rows.push_back(std::move(strays));

    for (const Kind kind :
         {Kind::Tag, Kind::Stat, Kind::Build, Kind::Spellbar, Kind::Element, Kind::Rule, Kind::Spell}) {
        if (kind == Kind::Spellbar ? !hasSpells(content) : content.count(kind) == 0)
            continue;
        Row& row = plan.rows.emplace_back(headingRow(kind));
        if (kind == Kind::Spellbar)
            row.item = 0;
        for (int entry = 0; kind != Kind::Spellbar && entry < content.count(kind); ++entry)
            row.children.push_back(entryRow(content, kind, entry));
    }
    planDeleted(plan, content);
    return plan;
}

KeyedModel::Row OutlineModel::disciplineRow(const content::Content& content, int discipline, bool staysInPlace) const
{
    Row row = entryRow(content, Kind::Discipline, discipline);
    const std::vector<int>& skills = content.disciplines[discipline].skills;
    auto first = skills.begin();
    auto end = skills.end();
    if (staysInPlace) {
        const auto isSame = [&](int now, int before) { return content.skills[now].id == shown().skills[before].id; };
        const std::vector<int>& former = shown().disciplines[discipline].skills;
        const auto [from, formerFrom] = std::ranges::mismatch(skills, former, isSame);
        first = from;
        end = std::mismatch(skills.rbegin(), std::reverse_iterator(from), former.rbegin(),
                            std::reverse_iterator(formerFrom), isSame)
                  .first.base();
    }
    row.keptFirst = static_cast<int>(first - skills.begin());
    row.keptLast = static_cast<int>(skills.end() - end);
    row.children.reserve(end - first);
    for (; first != end; ++first)
        row.children.push_back(entryRow(content, Kind::Skill, *first));
    return row;
}

void OutlineModel::planDeleted(Plan& plan, const content::Content& content)
{
    const std::vector<content::Target> deletedTargets = edit::deletedEntries(document().snapshot());
    // Finding their names means reading through other mods, so it is not done for every edit.
    std::shared_ptr<const Deleted> deleted = m_deleted;
    if (deletedTargets != deleted->targets)
        deleted =
            std::make_shared<const Deleted>(Deleted{deletedTargets, edit::writtenEntries(content, deletedTargets)});
    Row heading{.key = "deleted", .type = deletedRowType};
    for (const content::Target& target : deleted->targets) {
        heading.children.push_back({.key = std::string(content::nameOf(target.kind)) + ' ' + target.id,
                                    .type = deletedRowType,
                                    .item = static_cast<int>(heading.children.size())});
    }
    if (!heading.children.empty())
        plan.rows.push_back(std::move(heading));
    plan.adopt = [this, deleted] { m_deleted = deleted; };
}

int OutlineModel::entryOf(const Row& row) const
{
    return row.item == foundByKey ? shown().find(static_cast<Kind>(row.type), row.key) : row.item;
}

Cell OutlineModel::deletedCell(const Row& row) const
{
    if (row.item == content::none)
        return {.text = tr("Deleted"), .tag = QString::number(m_deleted->targets.size()), .tone = Cell::Tone::Strong};
    const content::Target& target = m_deleted->targets[row.item];
    const auto written = m_deleted->written.find(target);
    const QString name = written == m_deleted->written.end() ? QString() : toQString(written->second["name"].text());
    return {.text = name.isEmpty() ? toQString(content::localPart(target.id)) : name.simplified(),
            .tag = kindLabel(target.kind).toLower(),
            .tone = Cell::Tone::Borrowed};
}

Cell OutlineModel::cellOf(const Row& row, int /*column*/) const
{
    if (row.type == deletedRowType)
        return deletedCell(row);
    const auto kind = static_cast<Kind>(row.type);
    if (kind == Kind::Spellbar)
        return {.text = kindLabel(kind), .tone = Cell::Tone::Strong};
    if (row.item == content::none && kind == Kind::Skill)
        return {.text = tr("In no discipline"), .tone = Cell::Tone::Strong, .badge = Cell::Badge::Warning};
    if (row.item == content::none) {
        return {.text = sectionLabel(kind), .tag = QString::number(shown().count(kind)), .tone = Cell::Tone::Strong};
    }

    const int item = entryOf(row);
    Cell cell = nameCell(kind, item);
    const content::Entry& entry = shown().entry(kind, item);
    const auto isOurs = [this](const content::PatchRecord& patch) { return patch.place.mod == editedMod(); };
    if (kind == Kind::Mod) {
        cell.tag = tr("mod");
        cell.tone = Cell::Tone::Strong;
    } else if (kind == Kind::Discipline) {
        cell.tag = QString::number(shown().disciplines[item].skills.size());
        cell.tone = Cell::Tone::Strong;
    } else if (std::ranges::any_of(entry.patches, isOurs)) {
        cell.tag = tr("patched");
    } else if (entry.place.mod != editedMod()) {
        cell.tag = toQString(content::modPart(entry.id));
    }
    if (kind == Kind::Rule)
        cell.badge = Cell::Badge::None;
    return cell;
}

std::optional<Kind> OutlineModel::kindAt(const QModelIndex& index) const
{
    const int type = rowAt(index).type;
    return type == deletedRowType ? std::nullopt : std::optional(static_cast<Kind>(type));
}

bool OutlineModel::isNamed(const QModelIndex& index) const
{
    return index.isValid() && rowAt(index).item != content::none && kindAt(index) && kindAt(index) != Kind::Spellbar;
}

QString OutlineModel::toolTipOf(const QModelIndex& index) const
{
    if (isNamed(index))
        return entryToolTip(*kindAt(index), entryOf(rowAt(index)));
    if (kindAt(index) || rowAt(index).item == content::none)
        return {};
    return tr("Your mod deletes %1. Double-click to restore it.").arg(toQString(deletedAt(index).front().id));
}

std::optional<content::Target> OutlineModel::targetAt(const QModelIndex& index) const
{
    if (!index.isValid() || !kindAt(index) || rowAt(index).item == content::none)
        return std::nullopt;
    return content::Target{*kindAt(index), shown().entry(*kindAt(index), entryOf(rowAt(index))).id};
}

std::vector<content::Target> OutlineModel::deletedAt(const QModelIndex& index) const
{
    if (!index.isValid() || kindAt(index))
        return {};
    const int item = rowAt(index).item;
    return item == content::none ? m_deleted->targets : std::vector{m_deleted->targets[item]};
}

bool OutlineModel::restore(const std::vector<content::Target>& targets)
{
    return document().apply(targets.size() == 1 ? tr("Restore %1").arg(kindLabel(targets.front().kind))
                                                : tr("Restore %1 Entries").arg(targets.size()),
                            edit::restoreEntries(document().snapshot(), targets));
}

QModelIndex OutlineModel::childWithKey(const QModelIndex& parent, Kind kind, std::string_view key) const
{
    for (int row = 0, count = rowCount(parent); row < count; ++row) {
        if (const QModelIndex child = index(row, 0, parent); kindAt(child) == kind && keyAt(child) == key)
            return child;
    }
    return {};
}

QModelIndex OutlineModel::rowOf(const content::Target& target) const
{
    const int entry = shown().find(target);
    if (entry == content::none || (target.kind == Kind::Mod && entry != editedMod()))
        return {};
    if (target.kind == Kind::Discipline)
        return index(1 + entry, 0);
    if (const int discipline = target.kind == Kind::Skill ? shown().skills[entry].discipline : content::none;
        discipline != content::none) {
        const std::vector<int>& skills = shown().disciplines[discipline].skills;
        return index(static_cast<int>(std::ranges::lower_bound(skills, entry) - skills.begin()), 0,
                     index(1 + discipline, 0));
    }

    const QModelIndex heading = childWithKey({}, target.kind, content::sectionOf(target.kind));
    if (!heading.isValid() || target.kind == Kind::Mod || target.kind == Kind::Spellbar)
        return heading;
    return target.kind == Kind::Skill ? childWithKey(heading, Kind::Skill, target.id) : index(entry, 0, heading);
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const
{
    return DocumentModel::flags(index).setFlag(Qt::ItemIsEditable, isNamed(index));
}

std::optional<content::Target> OutlineModel::add(Kind kind, const QModelIndex& near)
{
    const QModelIndex top = near.parent().isValid() ? near.parent() : near;
    return addEntry(kind, top.isValid() && kindAt(top) == Kind::Discipline ? entryOf(rowAt(top)) : 0);
}

bool OutlineModel::canMove(const QModelIndex& index, int step) const
{
    const QModelIndex other = index.siblingAtRow(index.row() + step);
    return isNamed(index) && isNamed(other) && kindAt(index) == kindAt(other);
}

bool OutlineModel::move(const QModelIndex& index, int step)
{
    const content::Target target = *targetAt(index);
    const int before = entryOf(rowAt(index.siblingAtRow(index.row() + step))) + (step > 0 ? 1 : 0);
    const std::string beforeId = before < shown().count(target.kind) ? shown().entry(target.kind, before).id : "";
    return document().apply(tr("Move %1").arg(kindLabel(target.kind)),
                            edit::moveEntry(document().snapshot(), target, beforeId));
}

CellEdit OutlineModel::editAt(const QModelIndex& index)
{
    const content::Target target = *targetAt(index);
    return {.title = tr("Rename %1").arg(kindLabel(target.kind)),
            .targets = {target},
            .path = "name",
            .apply =
                [](const edit::Snapshot& snapshot, auto targets, const QString& text) {
                    return edit::setName(snapshot, targets.front(), text.trimmed().toStdString());
                },
            .part = CellEdit::Part::Name,
            .joins = stepOfAdding(target)};
}

} // namespace espalier::editor
