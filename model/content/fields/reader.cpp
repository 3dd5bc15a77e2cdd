#include "model/content/fields/reader.h"

#include "model/content/fields/codec.h"
#include "model/content/fields/scalar_marks.h"
#include "model/content/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace espalier::content {
namespace {

std::string shownAs(const Value& value)
{
    if (value.isList() || value.isMap())
        return value.isList() ? "a list" : "a map of keys";
    return value.isNothing() ? "empty" : inQuotes(value.text());
}

void noteRepeatedKey(Reader& reader, const Member& member, std::string_view why = "as keys ignore letter case")
{
    reader.note(Code::DuplicateKey, member.mark,
                fmt::format("{} is given twice, {}; remove one", inQuotes(member.key), why));
}

} // namespace

Reader::Reader(const Content& content, const Written& written, Kind kind, int index)
    : m_content(content), m_written(written), m_kind(kind), m_index(index)
{
}

int Reader::format() const
{
    return formatReadIn(m_content.mods[m_written.mod]);
}

Mark Reader::markWithin(const Value& scalar, std::size_t offset) const
{
    return content::markWithin(m_written, scalar, offset);
}

bool Reader::allows(Code code) const
{
    return m_written.allows(code);
}

void Reader::reportTo(Merging& merging)
{
    for (const Field* field : std::exchange(m_misread, {}))
        merging.markMisread(m_kind, m_index, field);
    for (Diagnostic& problem : std::exchange(m_problems, {}))
        merging.content.problems.push_back(std::move(problem));
    for (auto& [field, end] : takeUnresolved())
        merging.danglingReferences.add({m_kind, field ? m_index : none, field}, std::move(end));
}

void Reader::note(Code code, Mark mark, std::string message)
{
    if (allows(code))
        return;
    Diagnostic problem = m_content.problem(code, m_kind, m_index, placeOf(mark), std::move(message));
    if (!problem.ids.empty())
        problem.message.insert(0, problem.ids.front() + ": ");
    if (problem.isError())
        m_misread.push_back(m_field);
    m_problems.push_back(std::move(problem));
}

std::nullopt_t Reader::refuse(std::string_view name, const Value& value, std::string_view expected)
{
    note(Code::BadValue, value.mark(), fmt::format("{} must be {}, not {}", name, expected, shownAs(value)));
    return std::nullopt;
}

void Reader::noteUnknownKey(const Member& member, std::span<const std::string_view> known)
{
    if (allows(Code::UnknownKey))
        return;
    note(Code::UnknownKey, member.mark, fmt::format("the key {} means nothing here", inQuotes(member.key)));
    Diagnostic& problem = m_problems.back();
    suggest(problem, nearestSpelling(splitPath(member.key).first, known), Fix::Action::RenameKey);
    if (!problem.fix && std::ranges::find(known, "data") != known.end())
        problem.message += "; the game's own fields go under data";
    else if (!problem.fix)
        problem.message += fmt::format("; the keys are {}", fmt::join(known, ", "));
}

void Reader::checkKeys(const Value& map, std::span<const std::string_view> known)
{
    std::vector<bool> seen(known.size());
    for (const Member& member : map.members()) {
        const auto found = std::ranges::find(known, lowered(member.key));
        if (found == known.end())
            noteUnknownKey(member, known);
        else if (seen[found - known.begin()])
            noteRepeatedKey(*this, member);
        else
            seen[found - known.begin()] = true;
    }
}

std::optional<int> Reader::integer(std::string_view name, const Value& value, int least, int most)
{
    const auto number = value.toReal();
    if (number && *number >= least && *number <= most && std::trunc(*number) == *number)
        return static_cast<int>(*number);
    if (most == Field().most && !(number && *number > most))
        return refuse(name, value, fmt::format("a whole number of {} or more", least));
    return refuse(name, value, fmt::format("a whole number from {} to {}", least, most));
}

std::optional<double> Reader::real(std::string_view name, const Value& value)
{
    const auto number = value.toReal();
    return number && std::isfinite(*number) ? number : refuse(name, value, "a number");
}

std::optional<std::string> Reader::word(std::string_view name, const Value& value)
{
    const std::string_view text = trimmed(value.text());
    if (isId(text))
        return lowered(text);
    return refuse(name, value, "a word of ASCII letters, digits, _, - and .");
}

std::optional<int> Reader::choice(std::string_view name, const Value& value, std::span<const std::string_view> choices)
{
    const auto found = std::ranges::find(choices, lowered(trimmed(value.text())));
    if (found != choices.end())
        return static_cast<int>(found - choices.begin());
    refuse(name, value, fmt::format("one of {}", fmt::join(choices, ", ")));
    suggest(m_problems.back(), nearestSpelling(value.text(), choices));
    return std::nullopt;
}

int Reader::resolve(const Reference& wanted, const Value& value)
{
    if (!value.isScalar()) {
        refuse(wanted.field ? wanted.field->name : nameOf(wanted.kind), value, "an id");
        return none;
    }
    std::string id = lowered(trimmed(value.text()));
    const Mod& mod = m_content.mods[m_written.mod];
    const auto [owner, rival] = m_content.ids->meaning(wanted.kind, mod, id);
    if (!owner && value.isBlank())
        return none;
    const bool own = owner && owner->mod == m_written.mod;
    const bool sound = owner && owner->index != none && (own || mod.buildsOn(owner->mod)) &&
                       (!rival || (own && allows(Code::ShadowedId)));
    if (!sound)
        m_unresolved.push_back(
            {wanted.field, {wanted.kind, std::move(id), placeOf(value.mark()), wanted.alsoSpell, wanted.dispensable}});
    return owner && (own || !rival) ? owner->index : none;
}

int Reader::resolveName(const Field& field, const Value& formula, std::string id, std::size_t offset)
{
    const std::size_t known = m_unresolved.size();
    const int stat = resolve({Kind::Stat, &field}, Value::ofText(std::move(id)));
    if (m_unresolved.size() > known) {
        m_unresolved.back().end.place = placeOf(markWithin(formula, offset));
        m_unresolved.back().end.inFormula = true;
    }
    return stat;
}

void suggest(Diagnostic& problem, std::string_view word, Fix::Action action)
{
    if (word.empty())
        return;
    problem.message += fmt::format("; did you mean {}?", word);
    problem.fix = Fix{action, std::string(word), fmt::format("Change to {}", word)};
}

std::vector<std::string_view> fieldNamesOf(Kind kind, int format)
{
    std::vector<std::string_view> names;
    for (const Field& field : fieldsOf(kind)) {
        if (field.sinceFormat <= format)
            names.push_back(field.name);
    }
    return names;
}

bool refuseKeyedList(Reader& reader, std::string_view list, std::string_view idKey, const Value& map,
                     std::span<const std::string_view> fields)
{
    const auto isField = [&](const Member& member) { return std::ranges::count(fields, lowered(member.key)) > 0; };
    const bool hasFields = std::ranges::any_of(map.members(), isField);
    const auto isEntry = [&](const Member& member) {
        return member.value.isMap() || (!hasFields && isId(member.key) && nearestSpelling(member.key, fields).empty());
    };
    const auto first = std::ranges::find_if_not(map.members(), isField);
    if (first == map.members().end() || !isId(localPart(first->key)) || !std::ranges::all_of(map.members(), isEntry))
        return false;
    reader.note(Code::BadValue, first->mark,
                fmt::format("{0} must be a list, not a map by name; start each with a dash, as in - {{{1}: {2}, ...}}",
                            list, idKey, first->key));
    return true;
}

const Field* fieldForKey(Reader& reader, Kind kind, const Member& member)
{
    const Field* field = findField(kind, member.key);
    const int format = reader.format();
    if (!field || field->sinceFormat > format) {
        reader.noteUnknownKey(member, fieldNamesOf(kind, format));
        return nullptr;
    }
    if (format < currentFormat && formatOfForm(*field, member) > format) {
        const Reader::FieldScope scope(reader, field);
        reader.note(Code::BadValue, member.value.mark(),
                    fmt::format("a pack of format {} cannot have {} in this form", format, field->name));
        return nullptr;
    }
    return field;
}

FieldSet readFields(Reader& reader, Kind kind, const Value& map, Entry& entry)
{
    FieldSet seen;
    FieldSet given;
    for (const Member& member : map.members()) {
        const Field* field = fieldForKey(reader, kind, member);
        if (!field)
            continue;
        const Reader::FieldScope scope(reader, field);
        if (member.key.size() != splitPath(member.key).first.size()) {
            reader.note(Code::UnknownKey, member.mark,
                        fmt::format("a key such as {} works only in a patch; nest it under {}", inQuotes(member.key),
                                    field->name));
        } else if (!seen.insert(*field)) {
            if (field->otherSpelling.empty())
                noteRepeatedKey(reader, member);
            else
                noteRepeatedKey(reader, member, "in one spelling or the other");
        } else if (!isUnset(*field, member.value)) {
            given.insert(*field);
            field->codec->read(reader, *field, member.value, entry);
        }
    }
    entry.given |= given;
    return given;
}

bool isUnset(const Field& field, const Value& value)
{
    using enum FieldType;
    const bool takesWords = field.type == Id || field.type == Text || field.type == Reference || field.type == Tier ||
                            (field.isList() && field.type != Dependencies && field.type != Tiers &&
                             field.type != Words && field.type != Options && field.type != CastModes);
    if (value.type() == Value::Type::Text)
        return value.text().empty() && field.type != LongText && field.type != Icon;
    return value.isBlank() && !(takesWords && value.text().size() > 1);
}

bool isUnsetItem(const Field& field, const Value& item)
{
    // `tiers: null` says that there are none, but in the list the word is a tier's id.
    using enum FieldType;
    const bool namesParts = field.type == Tiers || field.type == Options || field.type == CastModes;
    return isUnset(field, item) && !(namesParts && isId(item.text()));
}

} // namespace espalier::content
