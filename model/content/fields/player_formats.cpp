#include "model/content/fields/player_formats.h"

#include "model/content/fields/number_formats.h"

#include <fmt/core.h>

#include <cmath>

namespace espalier::content::formats {
namespace {

/// In the order of Expectation::Comparison.
constexpr std::array<std::string_view, 6> expectationSigns{"=", "!=", "<", "<=", ">", ">="};

std::optional<Expectation> readExpectation(Reader& reader, const Member& member)
{
    const std::string_view text = trimmed(member.value.text());
    const std::string_view sign = text.substr(0, text.find_first_not_of("=!<>"));
    const auto found = std::ranges::find(expectationSigns, sign.empty() || sign == "==" ? "=" : sign);
    const auto number = Value::ofPlain(std::string(trimmed(text.substr(sign.size())))).toReal();
    if (found == expectationSigns.end() || !number || !std::isfinite(*number))
        return reader.refuse(inQuotes(member.key), member.value, "a number, or a comparison such as \">= 12\"");
    return Expectation{none, static_cast<Expectation::Comparison>(found - expectationSigns.begin()), *number};
}

Value unlessEmpty(const Value& value)
{
    return isBlankOrEmpty(value) ? Value() : value;
}

} // namespace

std::optional<Option> OptionItem::read(Reader& reader, const Field& field, const Value& value)
{
    const auto item = readItemId(reader, field, value,
                                 {"id", "name", "description", "icon", "data", "unlocks", "effects"}, "an option's id");
    if (!item)
        return std::nullopt;
    Option option{item->id, item->asWritten};
    const auto readKey = [&](std::string_view key, auto& member, const auto& readValue) {
        Field part = field;
        part.name = key;
        // A reference that dangles keeps the address of its field.
        const bool holdsIds = key == "unlocks" || key == "effects";
        if (auto read = value[key].isBlank() ? std::nullopt : readValue(reader, holdsIds ? field : part, value[key]))
            member = std::move(*read);
    };
    readKey("name", option.name, Text::read);
    readKey("description", option.description, Text::read);
    readKey("icon", option.icon, IconPath::read);
    readKey("data", option.data, Data::read);
    readKey("unlocks", option.unlocks, ListOf<UnlockItem>::read);
    readKey("effects", option.effects, Effects::read);
    return option;
}

Value OptionItem::write(const Content& content, const Field& field, const Option& option)
{
    return mapWithoutNothing({{"id", Value::ofText(option.id)},
                              {"name", Value::ofText(option.name)},
                              {"description", Text::write(content, field, option.description)},
                              {"icon", IconPath::write(content, field, option.icon)},
                              {"data", unlessEmpty(option.data)},
                              {"unlocks", unlessEmpty(ListOf<UnlockItem>::write(content, field, option.unlocks))},
                              {"effects", unlessEmpty(Effects::write(content, field, option.effects))}});
}

std::optional<Take> TakeItem::read(Reader& reader, const Field& field, const Value& value)
{
    if (!value.isScalar())
        return reader.refuse(field.name, value, "a list of ids, with an option after a slash");
    const std::string_view text = value.text();
    const std::size_t slash = std::min(text.find('/'), text.size());
    const int skill =
        reader.resolve({Kind::Skill, &field}, Value::ofText(std::string(text.substr(0, slash)), value.mark()));
    if (skill == none)
        return std::nullopt;
    return Take{skill, lowered(trimmed(text.substr(std::min(slash + 1, text.size()))))};
}

Value TakeItem::write(const Content& content, const Field&, const Take& take)
{
    return Value::ofText(content.skills[take.skill].id + (take.option.empty() ? "" : '/' + take.option));
}

std::optional<std::vector<Supply>> Supplies::read(Reader& reader, const Field& field, const Value& value)
{
    std::vector<Supply> supplies;
    const auto add = [&](const std::string& name, const Member& member) {
        if (const auto amount = reader.integer(inQuotes(name), member.value, -field.most, field.most))
            supplies.push_back({name, *amount});
    };
    if (!forEachNamedValue(reader, field.name, value, "a map such as {points: 30}", add))
        return std::nullopt;
    return supplies;
}

Value Supplies::write(const Content&, const Field&, const std::vector<Supply>& supplies)
{
    std::vector<Member> members;
    members.reserve(supplies.size());
    for (const auto& [name, amount] : supplies)
        members.push_back({name, Value::ofInteger(amount)});
    return Value::ofMap(std::move(members));
}

std::optional<std::vector<Expectation>> Expectations::read(Reader& reader, const Field& field, const Value& value)
{
    std::vector<Expectation> expectations;
    std::set<int> stats;
    const auto add = [&](const std::string& id, const Member& member) {
        const int stat = reader.resolve({Kind::Stat, &field}, Value::ofText(id, member.mark));
        if (const auto expectation = readExpectation(reader, member);
            expectation && isFirstMention(reader, stats, stat, member))
            expectations.push_back({stat, expectation->comparison, expectation->value});
    };
    if (!forEachNamedValue(reader, field.name, value, "a map such as {damage: \">= 12\"}", add))
        return std::nullopt;
    return expectations;
}

Value Expectations::write(const Content& content, const Field& field, const std::vector<Expectation>& expectations)
{
    std::vector<Member> members;
    members.reserve(expectations.size());
    for (const auto& [stat, comparison, number] : expectations) {
        const std::string_view sign = expectationSigns[static_cast<std::size_t>(comparison)];
        members.push_back({content.stats[stat].id, comparison == Expectation::Comparison::Equal
                                                       ? Real::write(content, field, number)
                                                       : Value::ofText(fmt::format("{} {}", sign, number))});
    }
    return Value::ofMap(std::move(members));
}

} // namespace espalier::content::formats
