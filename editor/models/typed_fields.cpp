#include "editor/models/typed_fields.h"

#include "editor/models/field_labels.h"
#include "editor/models/plain_text.h"
#include "model/content/text.h"
#include "model/edit/field_text.h"

#include <QRegularExpression>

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

/// In `data`, numbers by rank may be typed as a cost's are: `1.1, 1.2`.
Result<content::Value> typedValue(const TypedField& typed)
{
    static const QRegularExpression numbers(QStringLiteral(R"(^\s*-?\d+(\.\d+)?(, +-?\d+(\.\d+)?)+\s*$)"));
    const bool byRank = typed.path.starts_with("data.") && typed.text.contains(numbers);
    return edit::fromFieldText(typed.target.kind, typed.path,
                               (byRank ? u'[' + typed.text + u']' : typed.text).toStdString());
}

/// A rule is of one type, so giving it a part of another takes away those that it had.
void dropOtherRuleFields(std::vector<edit::Assignment>& assignments, const TypedField& typed)
{
    using Fields = std::array<std::string_view, 2>;
    static constexpr std::array types{Fields{"combine", "into"}, Fields{"cancel"}, Fields{"absorb", "by"},
                                      Fields{"limit", "max"}};
    const auto holdsIt = [&](const Fields& fields) { return std::ranges::count(fields, typed.path) > 0; };
    if (typed.target.kind != content::Kind::Rule || typed.path == "max" || std::ranges::none_of(types, holdsIt))
        return;
    for (const Fields& fields : types) {
        for (const std::string_view field : fields) {
            if (!field.empty() && !holdsIt(fields))
                assignments.push_back({typed.target, std::string(field), {}});
        }
    }
}

} // namespace

content::Value valueOfTarget(const content::Content& content, const content::Target& target, std::string_view path)
{
    const int entry = content.find(target);
    return entry == content::none ? content::Value() : content::fieldValue(content, target.kind, entry, path);
}

QString fieldText(const content::Content& content, int editedMod, content::Kind kind, int entry, std::string_view path)
{
    const std::string& bareMod = content.mods[editedMod].id;
    if (const std::string& id = content.entry(kind, entry).id; path == "id")
        return toQString(content::modPart(id) == bareMod ? content::localPart(id) : id);
    return toQString(edit::toFieldText(kind, path, content::fieldValue(content, kind, entry, path), bareMod));
}

Result<edit::Snapshot> withTyped(const edit::Snapshot& snapshot, std::span<const TypedField> typed)
{
    const content::Content& content = snapshot.content();
    std::vector<edit::Assignment> assignments;
    std::vector<const TypedField*> newIds;
    for (const TypedField& one : typed) {
        const content::Kind kind = one.target.kind;
        const int entry = content.find(one.target);
        if (entry == content::none || one.text == fieldText(content, snapshot.editedMod(), kind, entry, one.path))
            continue;
        if (one.path == "id") {
            const QString id = fieldText(content, snapshot.editedMod(), kind, entry, one.path);
            if (id.compare(one.text.trimmed(), Qt::CaseInsensitive) != 0)
                newIds.push_back(&one);
            continue;
        }
        const content::Field& field = *content::findField(kind, one.path);
        auto value = typedValue(one);
        const auto valid = value.and_then([&](const content::Value& whole) {
            return field.name == one.path ? content::validate(content, snapshot.editedMod(), kind, field, whole)
                                          : Result<void>();
        });
        if (!valid) {
            return fail(content.entry(kind, entry).name + ", " + fieldLabel(one.path).toStdString() + ": " +
                        valid.error().message);
        }
        if (value->isNothing()) {
            assignments.push_back({one.target, one.path, emptiedValue(snapshot, kind, entry, field)});
        } else if (*value != content::fieldValue(content, kind, entry, one.path)) { // spreadsheets write TRUE for true
            dropOtherRuleFields(assignments, one);
            assignments.push_back({one.target, one.path, *std::move(value)});
        }
    }

    auto edited = assignments.empty() ? Result<edit::Snapshot>(snapshot) : edit::setFields(snapshot, assignments);
    for (const TypedField* newId : newIds) {
        if (edited)
            edited = edit::renameEntry(*edited, newId->target, newId->text.trimmed().toStdString());
    }
    return edited;
}

} // namespace espalier::editor
