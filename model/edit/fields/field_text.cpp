#include "model/edit/fields/field_text.h"

#include "model/content/fields/glued_key.h"
#include "model/content/text.h"
#include "model/edit/writing/reference_rewriting.h"
#include "model/yaml/emit.h"
#include "model/yaml/lines.h"
#include "model/yaml/parse.h"
#include "model/yaml/read/tree_builder.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace espalier::edit {
namespace {

using content::Field;
using content::FieldType;

/// An Amount is a number, a list of them, a formula or a map of those, whichever is typed.
enum class Notation : std::uint8_t { Words, List, Map, Amount, Yaml };

bool isKeyPath(std::string_view path)
{
    return !content::splitPath(path).second.empty();
}

bool takesFormulas(const Field& field)
{
    return field.byRank || field.type == FieldType::Effects || field.type == FieldType::Options;
}

Notation notationOf(const Field& field, std::string_view path)
{
    using enum FieldType;
    if (isKeyPath(path))
        return takesFormulas(field) ? Notation::Amount : Notation::Yaml;
    if (field.type == Cost || field.type == ByRank)
        return Notation::Amount;
    if (field.isList())
        return Notation::List;
    if (field.hasKeys())
        return Notation::Map;
    const bool isPlain = field.type == Integer || field.type == Real || field.type == Boolean || field.type == Slots;
    return isPlain ? Notation::Yaml : Notation::Words;
}

Value withoutMod(const Field& field, std::string_view path, const Value& value, std::string_view mod)
{
    const IdChanger bare = [mod](const WrittenId& written) {
        const std::string& id = written.id.text();
        return content::modPart(id) == mod ? Value::ofText(std::string(content::localPart(id))) : written.id;
    };
    return isKeyPath(path) ? withEachIdInAmounts(field, value, bare) : withEachId(field, value, bare);
}

/// Where the quoted text that starts there ends.
std::size_t endOfQuoted(std::string_view text, std::size_t start)
{
    std::size_t at = start + 1;
    for (; at < text.size() && text[at] != text[start]; ++at)
        at += text[start] == '"' && text[at] == '\\' ? 1 : 0;
    return std::min(at + 1, text.size());
}

/// Likewise for text without quotes, between brackets.
std::size_t endOfUnquoted(std::string_view text, std::size_t start)
{
    std::size_t at = text.find_first_of(",[]{}:", start);
    while (at < text.size() - 1 && text[at] == ':' && !yaml::occursIn(" \t\r\n,[]{}", text.substr(at + 1, 1)))
        at = text.find_first_of(",[]{}:", at + 1);
    return std::min(at, text.size());
}

/// Whether the square bracket there opens a stat's name, as in `[max-hp] * 2`, and no list.
bool opensName(std::string_view text, std::size_t start)
{
    const std::string_view inside = text.substr(start + 1, text.find(']', start) - start - 1);
    const std::string_view id = content::localPart(content::trimmed(inside));
    const std::string_view after = content::trimmed(text.substr(std::min(start + inside.size() + 2, text.size())));
    return content::isId(id) && inside.find_first_of(",[{") == std::string_view::npos &&
           (after.find_first_of("+-*/^<>=!") == 0 ||
            (id.find('-') != std::string_view::npos && !Value::ofPlain(std::string(id)).toReal()));
}

/// Where a formula ends, whose own commas and brackets are none of YAML's. The start itself, if no formula has any.
std::size_t endOfFormula(std::string_view text, std::size_t start, bool readsStats)
{
    if (text[start] == '[' && !(readsStats && opensName(text, start)))
        return start;
    int depth = 0;
    std::size_t at = start;
    for (; at < text.size() && text[at] != '{' && text[at] != '}' && text.substr(at, 2) != ": "; ++at) {
        if (depth == 0 && (text[at] == ',' || text[at] == ']'))
            break;
        depth += (text[at] == '(' || text[at] == '[') - (text[at] == ')' || text[at] == ']');
    }
    return yaml::occursIn(text.substr(start, at - start), "(") || yaml::occursIn(text.substr(start, at - start), "[")
               ? at
               : start;
}

/// Anchors, tags, comments and blocks have no use in a cell, so text that YAML would take for one gets quotes. So does
/// a formula.
std::string withSignsQuoted(const Field& field, std::string_view text)
{
    std::string quoted;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        const bool hasQuotes = text[at] == '"' || text[at] == '\'';
        const bool isSpace = content::trimmed(text.substr(at, 1)).empty();
        // The first sign is the bracket around all.
        const bool mayBeFormula = at > 0 && takesFormulas(field) && !hasQuotes && !isSpace;
        const std::size_t formulaEnd = mayBeFormula ? endOfFormula(text, at, field.readsStats) : at;
        end = hasQuotes ? endOfQuoted(text, at) : std::max(isSpace ? at : endOfUnquoted(text, at), at + 1);
        end = formulaEnd > at ? formulaEnd : end;
        const std::string_view token = text.substr(at, end - at);
        const bool hasSign = formulaEnd > at || token.find_first_of("*&!@%#|>`?") == 0 || token.starts_with("- ") ||
                             yaml::occursIn(token, " #") || yaml::occursIn(token, "\t#");
        quoted += hasSign && !hasQuotes ? yaml::emitQuoted(content::trimmed(token)) : std::string(token);
    }
    return quoted;
}

std::string_view whatItTakes(const Field& field, std::string_view path)
{
    using enum FieldType;
    if (isKeyPath(path) && field.type == Data)
        return "a number, a list such as [1, 2], or text (in quotes if it starts with a bracket, a brace or a quote)";
    if (isKeyPath(path) && field.type == Effects)
        return "a number, one for each rank, a formula, or amounts as in percent: 10";
    if (isKeyPath(path) && !field.byRank)
        return field.type == Expectations ? "a number, or a comparison such as >= 12" : "a whole number";
    switch (isKeyPath(path) ? ByRank : field.type) {
    case ByRank:
    case Cost:
        return "a whole number, one for each rank as in 1, 2, 3, or a formula of rank";
    case Needs:
        return "counters with their least values, as in level: 12, fame: 3";
    case Effects:
        return "stats with their amounts, as in crit: 2, damage: {percent: 10}";
    case Expectations:
        return "stats with what they must come to, as in crit: 5, damage: >= 12";
    case Options:
    case CastModes:
        return "ids, or maps such as {id: fury, name: Fury}, with commas between them";
    case Pin:
        return "a slot and perhaps a row, as in slot: 4, row: 2, or a centre, as in x: 0, y: -16";
    case Data:
        return "keys with their values, as in damage: 2, range: 5";
    case Boolean:
        return "true or false";
    case Real:
        return "a number";
    case Slots:
        return "auto or an odd number";
    default:
        return field.isList() ? "ids with commas between them" : "a whole number";
    }
}

const content::Member* firstLoneKey(const Value& value)
{
    for (const content::Member& member : value.members()) {
        if (const content::Member* lone = member.value.isNothing() ? &member : firstLoneKey(member.value))
            return lone;
    }
    for (const Value& item : value.isList() ? value.items() : std::span<const Value>()) {
        if (const content::Member* lone = firstLoneKey(item))
            return lone;
    }
    return nullptr;
}

/// `bracketed` is what was typed, with the brackets that may be left out.
Result<Value> parseTyped(const Field& field, std::string_view path, std::string_view typed, std::string_view bracketed)
{
    const std::string text = withSignsQuoted(field, bracketed);
    auto value = yaml::parseValue(text);
    const content::Member* lone = value ? firstLoneKey(*value) : nullptr;
    if (value && !lone)
        return value;
    if (lone && content::splitGluedKey(lone->key))
        return fail(content::explainLoneKey(lone->key));
    // A key given twice, or a limit, is told in plain words already.
    const auto problems = yaml::readSyntax(text, {.keepDepth = 0, .rootDepth = 3}).problems;
    if (!problems.empty() &&
        (problems.front().code == content::Code::DuplicateKey || problems.front().code == content::Code::Limit))
        return fail(problems.front().message);
    return fail(fmt::format("{} must be {}, not {}", path, whatItTakes(field, path), content::inQuotes(typed)));
}

Result<Value> parseField(const Field& field, std::string_view path, std::string_view text)
{
    const std::string_view typed = content::trimmed(text);
    if (typed.empty())
        return Value();
    Notation notation = notationOf(field, path);
    if (notation == Notation::Amount &&
        (typed.starts_with('{') || yaml::occursIn(typed, ": ") ||
         (field.type == FieldType::Cost && content::splitGluedKey(typed) && yaml::occursIn(typed, ":"))))
        notation = Notation::Map;
    switch (notation) {
    case Notation::Words:
        return Value::ofText(
            std::string(field.type == FieldType::Text || field.type == FieldType::LongText ? text : typed));
    case Notation::List:
    case Notation::Amount:
        return parseTyped(field, path, typed, fmt::format("[{}]", typed)).map([&](const Value& list) {
            const bool isOneValue =
                list.items().size() == 1 && (list.items().front().isList() || notation == Notation::Amount);
            return isOneValue ? list.items().front() : list;
        });
    case Notation::Map:
        return parseTyped(field, path, typed,
                          typed.starts_with('{') ? std::string(typed) : fmt::format("{{{}}}", typed));
    case Notation::Yaml:
        break;
    }
    // Words that merely hold a # or a colon are meant as they are typed.
    if (typed.find_first_of("[{\"'") == 0)
        return parseTyped(field, path, typed, typed);
    return Value::ofPlain(std::string(typed));
}

/// Links and tiers hold numbers beside ids, and an id such as `007` keeps its spelling.
FieldType typeOfMember(FieldType type, std::string_view key)
{
    using enum FieldType;
    const std::string name = content::lowered(key);
    if (type == Options)
        return name == "data" ? Data : name == "effects" ? Effects : Text;
    if (type != Prerequisites && type != Tiers)
        return type;
    return name == "rank" || name == "count" || name == "min_spent" || name == "needs" ? Integer : Text;
}

Value portableScalar(FieldType type, const Value& value)
{
    using enum FieldType;
    if (type == Boolean || (type == Data && value.type() == Value::Type::Boolean)) {
        const auto truth = value.toBoolean();
        return truth ? Value::ofBoolean(*truth) : value;
    }
    if (type == Data || type == Real || type == Effects || type == Expectations) {
        // Every reader knows hexadecimal, in which colours and masks are easier to read.
        const bool isHexadecimal =
            value.text().starts_with("0x") && value.text().find_first_of("+-") == std::string::npos;
        const auto number = value.type() == Value::Type::Integer && !isHexadecimal ? value.toInteger() : std::nullopt;
        return number ? Value::ofInteger(*number) : value;
    }
    const bool takesIntegers =
        type == Integer || type == ByRank || type == Cost || type == Needs || type == Pin || type == Slots;
    const auto number = takesIntegers ? value.toReal() : std::nullopt;
    const bool isInteger = number && std::trunc(*number) == *number && std::abs(*number) <= Field().most;
    return isInteger ? Value::ofInteger(static_cast<std::int64_t>(*number)) : value;
}

} // namespace

std::string toFieldText(Kind kind, std::string_view path, const Value& value, std::string_view bareMod)
{
    const Field* field = findField(kind, path);
    if (value.isNothing())
        return {};
    const Value shown =
        field && holdsReferences(*field) && !bareMod.empty() ? withoutMod(*field, path, value, bareMod) : value;
    const Notation notation = field ? notationOf(*field, path) : Notation::Yaml;
    if (shown.isScalar() && (notation != Notation::Yaml || (field && field->type == FieldType::Expectations)))
        return shown.text();
    std::string text = yaml::emitInline(shown);
    // A list of one list needs its outer brackets.
    const bool keepsBrackets = notation == Notation::Yaml || notation == Notation::Words ||
                               (shown.isList() && shown.items().size() == 1 &&
                                (shown.items().front().isList() || notation == Notation::Amount));
    return keepsBrackets ? text : text.substr(1, text.size() - 2);
}

Result<Value> fromFieldText(Kind kind, std::string_view path, std::string_view text)
{
    const Field* field = findField(kind, path);
    if (!field)
        return fail(fmt::format("a {} has no field {}", nameOf(kind), content::inQuotes(path)));
    return parseField(*field, path, text).map([&](const Value& value) {
        return withPortableSpelling(field->type, value);
    });
}

Value withPortableSpelling(FieldType type, const Value& value)
{
    if (value.isList()) {
        std::vector<Value> items;
        items.reserve(value.items().size());
        for (const Value& item : value.items())
            items.push_back(withPortableSpelling(type, item));
        return Value::ofList(std::move(items));
    }
    if (!value.isMap())
        return portableScalar(type, value);
    std::vector<content::Member> members(value.members().begin(), value.members().end());
    for (content::Member& member : members)
        member.value = withPortableSpelling(typeOfMember(type, member.key), member.value);
    return Value::ofMap(std::move(members));
}

} // namespace espalier::edit
