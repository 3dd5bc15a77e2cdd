#include "editor/models/base/document_model.h"

#include "editor/document/document.h"
#include "editor/models/fields/field_labels.h"
#include "editor/models/plain_text.h"
#include "model/edit/entries/new_entries.h"
#include "qml/shared/icons/element_icon.h"

namespace espalier::editor {

std::optional<SourceLocation> locationOf(const content::Content& content, const content::Place& place)
{
    if (!place.file || content.mods[place.mod].files->form == content::SourceMod::Form::Pack)
        return std::nullopt;
    return SourceLocation{toQString(content.pathOf(place)), place.line, place.column};
}

Cell entryCell(const content::Content& content, content::Kind kind, int entry)
{
    const content::Entry& named = content.entry(kind, entry);
    Cell cell{.text = toQString(named.name).simplified(),
              .image = content.bytesOf(named.icon),
              .badge = Cell::Badge::Initials};
    if (kind == content::Kind::Element)
        cell.image = painting::iconOfElement(content, entry, named.name);
    if (kind == content::Kind::Tag && !content.tags[entry].color.empty())
        cell.swatch = QColor::fromString(toQString(content.tags[entry].color));
    return cell;
}

DocumentModel::DocumentModel(Document& document, QObject* parent)
    : KeyedModel(parent), m_document(document), m_shown(document.snapshot().sharedContent()),
      m_editedMod(document.snapshot().editedMod()), m_handles(document.snapshot().handles()),
      m_names(*m_shown, m_editedMod)
{
    connect(&document, &Document::contentChanged, this, &DocumentModel::invalidate);
}

KeyedModel::Plan DocumentModel::plan()
{
    const edit::Snapshot& snapshot = m_document.snapshot();
    Plan plan = planFor(snapshot.content());
    plan.adopt = [this, snapshot, adoptRest = std::move(plan.adopt)] {
        m_shown = snapshot.sharedContent();
        m_editedMod = snapshot.editedMod();
        m_handles = snapshot.handles();
        m_names = EntryNames(*m_shown, m_editedMod);
        if (adoptRest)
            adoptRest();
    };
    return plan;
}

bool DocumentModel::showsSameEntries(const content::Content& content, content::Kind kind) const
{
    const int count = content.count(kind);
    bool same = rowCount() > 0 && count == shown().count(kind);
    for (int entry = 0; same && entry < count; ++entry)
        same = content.entry(kind, entry).id == shown().entry(kind, entry).id;
    return same;
}

std::optional<std::string> DocumentModel::presentId(const content::Target& shownTarget) const
{
    const auto target = m_document.snapshot().targetOf(m_handles.handleOf(shownTarget));
    return target ? std::optional(target->id) : std::nullopt;
}

QModelIndex DocumentModel::rowOf(const content::Target& target) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (targetAt(index(row, 0)) == target)
            return index(row, 0);
    }
    return {};
}

std::optional<SourceLocation> DocumentModel::locationAt(const QModelIndex& index) const
{
    const auto target = targetAt(index);
    const int entry = target ? shown().find(*target) : content::none;
    if (entry == content::none)
        return std::nullopt;
    return locationOf(shown(), shown().entry(target->kind, entry).place);
}

std::unique_ptr<CellTyping> DocumentModel::startTyping(const QModelIndex& index)
{
    auto typing = std::make_unique<CellTyping>(m_document, editAt(index));
    m_typing = typing.get();
    connect(m_typing, &CellTyping::rowsReleased, this, &DocumentModel::catchUpIfWanted);
    // An editor can go without a word, and at a moment when its view cannot take changes.
    connect(m_typing, &QObject::destroyed, this, &DocumentModel::catchUpIfWanted, Qt::QueuedConnection);
    return typing;
}

bool DocumentModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || isUpdating() || !(flags(index) & (Qt::ItemIsEditable | Qt::ItemIsUserCheckable)))
        return false;
    CellTyping typing(m_document, editAt(index));
    const bool taken = typing.settle(value.toString());
    typing.end();
    return taken;
}

std::optional<content::Target> DocumentModel::addEntry(content::Kind kind, int discipline)
{
    const std::string name = tr("New %1").arg(kindLabel(kind)).toStdString();
    const edit::Snapshot snapshot = m_document.snapshot();
    const auto added =
        edit::requiredFields(snapshot.content(), kind, discipline).and_then([&](const content::Value& fields) {
            return edit::addNamed(snapshot, kind, name,
                                  fields.with("id", content::Value::ofText(edit::freeId(snapshot, kind, name))));
        });
    if (!m_document.apply(tr("Add %1").arg(kindLabel(kind)), edit::snapshotOf(added)))
        return std::nullopt;
    m_lastAdded = {kind, added->ids.front()};
    m_document.provisionalIds().insert(m_lastAdded);
    m_addingStep = m_document.lastStep();
    return m_lastAdded;
}

StepId DocumentModel::stepOfAdding(const content::Target& target) const
{
    return target == m_lastAdded && m_document.provisionalIds().contains(target) ? m_addingStep : StepId::None;
}

bool DocumentModel::removeEntries(const std::vector<content::Target>& targets, edit::Orphans orphans)
{
    if (targets.empty())
        return false;
    std::vector<std::string> ids;
    ids.reserve(targets.size());
    for (const content::Target& target : targets)
        ids.push_back(target.id);
    const content::Kind kind = targets.front().kind;
    return m_document.apply(ids.size() == 1 ? tr("Delete %1").arg(kindLabel(kind))
                                            : tr("Delete %1 Entries").arg(ids.size()),
                            edit::removeEntries(m_document.snapshot(), kind, ids, orphans));
}

Cell DocumentModel::nameCell(content::Kind kind, int entry) const
{
    Cell cell = entryCell(shown(), kind, entry);
    if (shown().entry(kind, entry).place.mod != m_editedMod)
        cell.tone = Cell::Tone::Muted;
    return cell;
}

QString DocumentModel::entryToolTip(content::Kind kind, int entry) const
{
    const content::Entry& named = shown().entry(kind, entry);
    QStringList lines{QStringLiteral("%1 (%2)").arg(toQString(named.name), toQString(named.id))};
    if (!named.description.empty())
        lines << toQString(named.description).trimmed();
    if (kind != content::Kind::Mod && named.place.mod != content::none && named.place.mod != m_editedMod)
        lines << tr("From %1. Changing it writes a patch.").arg(toQString(shown().mods[named.place.mod].name));
    return lines.join(u'\n');
}

} // namespace espalier::editor
