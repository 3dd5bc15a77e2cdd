#include "editor/models/typed_fields.h"

#include "editor/document/document.h"
#include "editor/models/field_labels.h"
#include "editor/models/plain_text.h"
#include "model/content/text.h"
#include "model/edit/field_text.h"

#include <algorithm>

namespace espalier::editor {
namespace {

/// Emptying a field takes the edited mod's value away, unless another would then show through.
content::Value emptiedValue(const edit::Snapshot& snapshot, content::Kind kind, int entry, const content::Field& field)
{
    const content::Content& content = snapshot.content();
    const bool foreign = content.entry(kind, entry).place.mod != snapshot.editedMod();
    const bool borrows =
        kind == content::Kind::Skill && field.inheritable && content.skills[entry].like != content::none;
    if (!foreign && !borrows)
        return {};
    if (field.type == content::FieldType::LongText)
        return content::Value::ofText({});
    if (field.type == content::FieldType::Needs)
        return content::Value::ofMap({});
    return field.isList() ? content::Value::ofList({}) : content::Value();
}

Result<void> applyRenaming(TypedEdit& edit, const TypedField& typed)
{
    const content::Kind kind = typed.target.kind;
    const int entry = edit.snapshot.content().find(typed.target);
    auto renamed = edit::renameEntry(edit.snapshot, typed.target, typed.text.trimmed().toStdString());
    if (!renamed)
        return tl::unexpected(renamed.error());
    edit.snapshot = *std::move(renamed);
    if (entry < edit.snapshot.content().count(kind))
        edit.renamings.push_back({typed.target, {kind, edit.snapshot.content().entry(kind, entry).id}});
    return {};
}

} // namespace

QString fieldText(const content::Content& content, int editedMod, content::Kind kind, int entry, std::string_view path)
{
    const std::string& bareMod = content.mods[editedMod].id;
    if (const std::string& id = content.entry(kind, entry).id; path == "id")
        return toQString(content::modPart(id) == bareMod ? content::localPart(id) : id);
    return toQString(edit::toFieldText(kind, path, content::fieldValue(content, kind, entry, path), bareMod));
}

Result<TypedEdit> withTyped(const edit::Snapshot& snapshot, std::span<const TypedField> typed)
{
    const content::Content& content = snapshot.content();
    std::vector<edit::Assignment> assignments;
    std::vector<const TypedField*> newIds;
    for (const TypedField& one : typed) {
        const content::Kind kind = one.target.kind;
        const int entry = content.find(one.target);
        if (entry == content::none || one.text == fieldText(content, snapshot.editedMod(), kind, entry, one.path))
            continue;
        const content::Field& field = *content::findField(kind, one.path);
        if (field.type == content::FieldType::Id) {
            newIds.push_back(&one);
            continue;
        }
        auto value = edit::fromFieldText(kind, one.path, one.text.toStdString());
        if (!value) {
            return fail(content.entry(kind, entry).name + ", " + fieldLabel(one.path).toStdString() + ": " +
                        value.error().message);
        }
        // Spreadsheets respell what they are given: `TRUE` for `true`.
        if (!value->isNothing() && *value == content::fieldValue(content, kind, entry, one.path))
            continue;
        assignments.push_back({one.target, one.path,
                               value->isNothing() ? emptiedValue(snapshot, kind, entry, field) : *std::move(value)});
    }

    auto assigned = assignments.empty() ? Result<edit::Snapshot>(snapshot) : edit::setFields(snapshot, assignments);
    if (!assigned)
        return tl::unexpected(assigned.error());
    TypedEdit edit{.snapshot = *std::move(assigned), .changed = !assignments.empty() || !newIds.empty()};
    for (const TypedField* newId : newIds) {
        if (const auto renamed = applyRenaming(edit, *newId); !renamed)
            return tl::unexpected(renamed.error());
    }
    return edit;
}

bool applyTyped(Document& document, const QString& title, std::span<const TypedField> typed)
{
    auto edit = withTyped(document.snapshot(), typed);
    if (!edit)
        return document.apply(title, tl::unexpected(edit.error()));
    if (!edit->changed)
        return true;

    std::vector<content::Target> selected = document.selection().entries();
    if (!document.apply(title, std::move(edit->snapshot)))
        return false;
    for (const Renaming& renaming : edit->renamings)
        std::ranges::replace(selected, renaming.before, renaming.after);
    if (!edit->renamings.empty())
        document.selection().set(std::move(selected));
    return true;
}

} // namespace espalier::editor
