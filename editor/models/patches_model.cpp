#include "editor/models/patches_model.h"

#include "editor/document/document.h"
#include "editor/models/fields/field_labels.h"
#include "editor/models/fields/value_labels.h"
#include "editor/models/plain_text.h"
#include "model/check/patches/base_changes.h"
#include "model/content/text.h"
#include "model/content/value_json.h"
#include "model/edit/patches/patch_review.h"

#include <algorithm>
#include <set>

namespace espalier::editor {
namespace {

using PatchOperation = check::PatchChange::Operation;
using PatchState = check::ListedPatch::State;

std::string patchKey(const check::ListedPatch& patch)
{
    return std::string(nameOf(patch.target.kind)) + ' ' + patch.target.id + ' ' + std::string(nameOf(patch.operation)) +
           ' ' + patch.path + ' ' + (patch.isItem ? content::toJsonText(patch.value) : std::string());
}

QString patchedFieldLabel(const EntryNames& names, const check::ListedPatch& patch)
{
    if (patch.path.empty())
        return PatchesModel::tr("Whole %1").arg(kindLabel(patch.target.kind).toLower());
    const auto [field, within] = content::splitPath(patch.path);
    if (within.empty())
        return fieldLabel(field);
    const bool isStat = !content::modPart(within).empty();
    return PatchesModel::tr("%1: %2").arg(fieldLabel(field),
                                          isStat ? names.of(content::Kind::Stat, within) : toQString(within));
}

QString patchStateLabel(PatchState state)
{
    switch (state) {
    case PatchState::Changed:
        return PatchesModel::tr("Base changed");
    case PatchState::Unrecorded:
        return PatchesModel::tr("Recorded when you save");
    case PatchState::Absent:
        return PatchesModel::tr("Its mod is absent");
    case PatchState::Unknown:
        return PatchesModel::tr("Not found in the base");
    case PatchState::Unchanged:
        break;
    }
    return {};
}

} // namespace

void keepPatches(Document& document, const check::PatchFilter& isKept, int count)
{
    document.apply(count == 1 ? PatchesModel::tr("Keep Patch") : PatchesModel::tr("Keep %1 Patches").arg(count),
                   edit::keepPatches(document.snapshot(), isKept));
}

void dropPatches(Document& document, const check::PatchFilter& isDropped, int count)
{
    document.apply(count == 1 ? PatchesModel::tr("Drop Patch") : PatchesModel::tr("Drop %1 Patches").arg(count),
                   edit::dropPatches(document.snapshot(), isDropped));
}

PatchesModel::PatchesModel(Document& document, QObject* parent) : DocumentModel(document, parent)
{
    invalidate();
}

const check::ListedPatch& PatchesModel::patchAt(const QModelIndex& index) const
{
    return m_listing->list.patches()[rowAt(index).item];
}

int PatchesModel::changedCount() const
{
    return m_listing ? m_listing->list.count(PatchState::Changed) : 0;
}

check::PatchFilter PatchesModel::filterFor(const QModelIndexList& rows) const
{
    std::set<std::string> keys;
    for (const QModelIndex& row : rows)
        keys.insert(patchKey(patchAt(row)));
    return [keys = std::move(keys)](const check::ListedPatch& patch) { return keys.contains(patchKey(patch)); };
}

PatchesModel::Listing PatchesModel::listingOf(const edit::Snapshot& snapshot)
{
    Listing listing{snapshot.sharedContent(), edit::patchesOf(snapshot)};
    const std::span<const check::ListedPatch> patches = listing.list.patches();
    listing.rows.reserve(patches.size());
    for (int item = 0; item < std::ssize(patches); ++item)
        listing.rows.push_back({.key = patchKey(patches[item]), .item = item});
    std::ranges::stable_partition(listing.rows, [&](const Row& row) { return patches[row.item].hasChanged(); });
    return listing;
}

KeyedModel::Plan PatchesModel::planFor(const content::Content& content)
{
    const edit::Snapshot& snapshot = document().snapshot();
    const bool isWanted = m_latest ? m_latest->content.get() != &content : check::hasPatches(snapshot.edited());
    // One job at a time: its result leads here again, and then to a job for whatever is newest.
    if (isWanted && !m_worker.isBusy()) {
        m_worker.run([snapshot](const std::stop_token&) { return listingOf(snapshot); },
                     [this](Listing listing) {
                         m_latest = std::make_shared<const Listing>(std::move(listing));
                         invalidate();
                     });
    }
    Plan plan{.columns = {{"entry", tr("Entry")},
                          {"field", tr("Field")},
                          {"was", tr("Base Had"), tr("The value that the patch was made against, if it has changed")},
                          {"base", tr("Base Has"), tr("The value without this mod")},
                          {"patch", tr("Patch")},
                          {"state", tr("State")}}};
    plan.keepsRows = m_latest == m_listing;
    if (!plan.keepsRows) {
        plan.rows = m_latest->rows;
        plan.adopt = [this, latest = m_latest] { m_listing = latest; };
    }
    return plan;
}

QString PatchesModel::baseLabel(const check::ListedPatch& patch, const content::Value& value) const
{
    if (patch.operation != PatchOperation::Delete) {
        const QString label = valueLabel(names(), patch.target.kind, patch.path,
                                         patch.isItem && value.isList() ? content::Value::ofList({value}) : value);
        return !label.isEmpty() ? label.simplified() : patch.isItem ? tr("(not listed)") : tr("(none)");
    }
    QStringList fields;
    for (const std::string_view field :
         patch.hasChanged() ? check::changedFields(patch) : std::vector<std::string_view>()) {
        const QString label = valueLabel(names(), patch.target.kind, field, value[field]).simplified();
        fields << tr("%1: %2").arg(fieldLabel(field), label.isEmpty() ? tr("(default)") : label);
    }
    return fields.isEmpty() ? toQString(patch.entryName).simplified() : fields.join(tr("; "));
}

QString PatchesModel::patchLabel(const check::ListedPatch& patch) const
{
    switch (patch.operation) {
    case PatchOperation::Add:
        return tr("Add %1").arg(baseLabel(patch, patch.value));
    case PatchOperation::Remove:
        return patch.isItem ? tr("Remove %1").arg(baseLabel(patch, patch.value)) : tr("Remove");
    case PatchOperation::Delete:
        return tr("Delete");
    case PatchOperation::Set:
        break;
    }
    return patch.value.isBlank() ? tr("(default)") : baseLabel(patch, patch.value);
}

Cell PatchesModel::cellOf(const Row& row, int column) const
{
    const check::ListedPatch& patch = m_listing->list.patches()[row.item];
    switch (column) {
    case EntryColumn:
        if (const int entry = shown().find(patch.target); entry != content::none)
            return entryCell(shown(), patch.target.kind, entry);
        return {.text = toQString(patch.entryName).simplified(), .badge = Cell::Badge::Initials};
    case FieldColumn:
        return {.text = patchedFieldLabel(names(), patch)};
    case WasColumn:
        return {.text = patch.hasChanged() ? baseLabel(patch, patch.was) : QString(), .tone = Cell::Tone::Muted};
    case BaseColumn:
        return {.text = patch.hasBase() ? baseLabel(patch, patch.base) : QString(),
                .tone = patch.hasChanged() ? Cell::Tone::Strong : Cell::Tone::Normal};
    case PatchColumn:
        return {.text = patchLabel(patch)};
    default:
        if (patch.hasChanged())
            return {.text = patchStateLabel(patch.state), .badge = Cell::Badge::Warning};
        return {.text = patchStateLabel(patch.state), .tone = Cell::Tone::Muted};
    }
}

QString PatchesModel::toolTipOf(const QModelIndex& index) const
{
    const check::ListedPatch& patch = patchAt(index);
    if (index.column() == EntryColumn)
        return toQString(patch.target.id);
    if (index.column() == BaseColumn && !patch.patchedBy.empty())
        return tr("%1, as patched by %2").arg(cellAt(index).text, toQString(patch.patchedBy));
    return cellAt(index).text;
}

std::optional<content::Target> PatchesModel::targetAt(const QModelIndex& index) const
{
    const bool isThere = index.isValid() && shown().find(patchAt(index).target) != content::none;
    return isThere ? std::optional(patchAt(index).target) : std::nullopt;
}

std::optional<SourceLocation> PatchesModel::locationAt(const QModelIndex& index) const
{
    return index.isValid() ? locationOf(*m_listing->content, patchAt(index).place) : std::nullopt;
}

} // namespace espalier::editor
