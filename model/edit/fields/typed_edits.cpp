#include "model/edit/fields/typed_edits.h"

#include "model/content/fields/key_paths.h"
#include "model/content/text.h"
#include "model/edit/fields/companion_fields.h"
#include "model/edit/fields/field_text.h"
#include "model/edit/fields/stated_value.h"
#include "model/edit/writing/id_walk.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace espalier::edit {
namespace {

using content::Field;
using content::FieldType;

/// Emptying a field removes its value, or writes an empty one where an inherited or unpatched one would return.
Value emptiedValue(const Snapshot& snapshot, Kind kind, int index, const Field& field)
{
    const content::Content& content = snapshot.content();
    const bool foreign = content.entry(kind, index).place.mod != snapshot.editedMod();
    const bool borrows = kind == Kind::Skill && field.inheritable && content.skills[index].like != content::none;
    if (!foreign && !borrows)
        return {};
    if (field.type == FieldType::LongText)
        return Value::ofText({});
    if (field.type == FieldType::Needs || hasStatKeys(field))
        return Value::ofMap({});
    if (field.isList())
        return Value::ofList({});
    const bool isBrokenThere = foreign && !field.required && misreadValue(content, kind, index, field.name) &&
                               originOf(content, kind, index, field.name).mod != snapshot.editedMod();
    return isBrokenThere ? Value::ofPlain("~") : Value();
}

/// Such as `1.1, 1.2`. Without the space it could be one number, with a decimal comma.
bool isNumbersByRank(std::string_view text)
{
    int count = 0;
    for (std::size_t start = 0; start != std::string_view::npos; ++count) {
        const std::size_t end = text.find(", ", start);
        const std::string_view number = content::trimmed(text.substr(start, end - start));
        if (number.find_first_not_of("-.0123456789") != std::string_view::npos ||
            !Value::ofPlain(std::string(number)).toReal())
            return false;
        start = end == std::string_view::npos ? end : end + 1;
    }
    return count > 1;
}

/// In `data`, numbers by rank may be typed as a cost's are.
Result<Value> typedValue(const TypedText& typed, const Field& field)
{
    const bool byRank =
        field.type == FieldType::Data && typed.path.size() > field.name.size() && isNumbersByRank(typed.text);
    return fromFieldText(typed.target.kind, typed.path, byRank ? '[' + typed.text + ']' : typed.text);
}

/// Refuses what no later edit of another field could make right.
Result<void> checkTyped(const Snapshot& snapshot, Kind kind, int index, const Field& field, const Value& value)
{
    const content::Content& content = snapshot.content();
    if (field.type == FieldType::Parts && kind == Kind::Rule && value.items().size() == 1)
        return fail(fmt::format("{} takes two or more parts", field.name));
    bool namesItself = false;
    withEachId(field, value, [&](const WrittenId& written) {
        namesItself = namesItself || meaningIn(content, snapshot.editedMod(), written) == std::pair(kind, index);
        return written.id;
    });
    if (namesItself)
        return fail(fmt::format("a {} cannot name itself", nameOf(kind)));
    return validateChange(content, snapshot.editedMod(), kind, index, field, value);
}

/// Refuses an edit that duplicates an alias or the id of a tier or an option, or sets too new a format. Only merging
/// finds these.
Result<Snapshot> unlessItClashes(const Snapshot& before, const Snapshot& after)
{
    const auto isClash = [](const content::Diagnostic& problem) {
        return problem.code == content::Code::DuplicateId || problem.code == content::Code::NewerFormat;
    };
    const std::vector<content::Diagnostic>& problems = after.content().problems;
    if (std::ranges::count_if(problems, isClash) <= std::ranges::count_if(before.content().problems, isClash))
        return after;
    return fail(std::find_if(problems.rbegin(), problems.rend(), isClash)->message);
}

/// Also sets the companion fields, unless they were typed too.
Result<Snapshot> setWithCompanions(const Snapshot& snapshot, std::span<const Assignment> typed)
{
    std::set<std::pair<Target, std::string>> taken;
    for (const Assignment& one : typed)
        taken.emplace(one.target, content::lowered(one.path));
    std::vector<Assignment> all;
    for (const Assignment& one : typed) {
        for (Assignment& companion : companionsOf(snapshot, one)) {
            if (taken.emplace(companion.target, companion.path).second)
                all.push_back(std::move(companion));
        }
    }
    all.insert(all.end(), typed.begin(), typed.end());
    return setFields(snapshot, all).and_then([&](const Snapshot& after) { return unlessItClashes(snapshot, after); });
}

/// None if it is what the field says already.
Result<std::optional<Value>> changeOf(const Snapshot& snapshot, const TypedText& typed, int index, const Field& field)
{
    const Kind kind = typed.target.kind;
    return typedValue(typed, field).and_then([&](const Value& value) -> Result<std::optional<Value>> {
        if (value.isNothing())
            return content::splitPath(typed.path).second.empty() ? emptiedValue(snapshot, kind, index, field) : Value();
        // Spreadsheets write TRUE for true.
        if (value == statedValue(snapshot.content(), kind, index, typed.path))
            return std::nullopt;
        if (typed.path.size() > field.name.size())
            return value;
        return checkTyped(snapshot, kind, index, field, value).map([&] { return std::optional(value); });
    });
}

} // namespace

std::string statedText(const content::Content& content, int editedMod, Kind kind, int index, std::string_view path)
{
    const std::string& bareMod = content.mods[editedMod].id;
    if (const std::string& id = content.entry(kind, index).id; content::equalIgnoringCase(path, "id"))
        return std::string(content::modPart(id) == bareMod ? content::localPart(id) : id);
    const std::optional<Value> misread = misreadValue(content, kind, index, path);
    if (misread && misread->isScalar() && findField(kind, path)->type != FieldType::Reference)
        return misread->text();
    return toFieldText(kind, path, misread ? *misread : fieldValue(content, kind, index, path), bareMod);
}

Result<Snapshot> setTyped(const Snapshot& snapshot, std::span<const TypedText> typed, const FieldNamer& labelOf)
{
    const content::Content& content = snapshot.content();
    std::vector<Assignment> assignments;
    std::vector<const TypedText*> newIds;
    for (const TypedText& one : typed) {
        const Kind kind = one.target.kind;
        const Field* field = findField(kind, one.path);
        if (!field)
            return fail(fmt::format("a {} has no field {}", nameOf(kind), content::inQuotes(one.path)));
        const int index = content.find(one.target);
        if (index == content::none)
            continue;
        const std::string stated = statedText(content, snapshot.editedMod(), kind, index, one.path);
        if (content::equalIgnoringCase(one.path, "id")) {
            if (!content::equalIgnoringCase(stated, content::trimmed(one.text)))
                newIds.push_back(&one);
            continue;
        }
        if (one.text == stated)
            continue;
        auto change = changeOf(snapshot, one, index, *field);
        if (!change) {
            return fail(fmt::format("{}, {}: {}", kind == Kind::Spellbar ? "Spellbar" : content.entry(kind, index).name,
                                    labelOf ? labelOf(one.path) : one.path, change.error().message));
        }
        if (*change)
            assignments.push_back({one.target, one.path, std::move(**change)});
    }

    auto edited = assignments.empty() ? Result<Snapshot>(snapshot) : setWithCompanions(snapshot, assignments);
    for (const TypedText* newId : newIds) {
        if (edited)
            edited = renameEntry(*edited, newId->target, newId->text);
    }
    return edited;
}

} // namespace espalier::edit
