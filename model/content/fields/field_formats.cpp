#include "model/content/fields/field_formats.h"

#include "model/content/fields/number_formats.h"
#include "model/content/limits.h"
#include "model/content/merge/version.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <cmath>

namespace espalier::content::formats {
namespace {

void checkAsset(Reader& reader, const Icon& icon, Mark mark)
{
    const Assets& assets = *reader.content().mods[icon.mod].files->assets;
    const auto asset = assets.find(icon.path);
    const std::string what = "the icon " + inQuotes(icon.path);
    if (asset == assets.end())
        reader.note(Code::MissingIcon, mark, what + " is not in the mod; its path starts at the mod's folder");
    else if (asset->second.status == Asset::Status::Unreadable)
        reader.note(Code::MissingIcon, mark,
                    what + " cannot be read as an image" +
                        (asset->second.flaw.empty() ? "" : ": " + asset->second.flaw));
    else if (asset->second.status == Asset::Status::OutsideMod)
        reader.note(Code::UnsafePath, mark, what + " is a link to a file outside the mod; copy the file into it");
    else if (asset->second.status == Asset::Status::TooLarge)
        reader.note(Code::Limit, mark,
                    fmt::format("{} is larger than {} pixels a side or {} MiB", what, limits::imageSide,
                                limits::fileBytes >> 20));
    else if (!asset->second.flaw.empty())
        reader.note(Code::UnsupportedIcon, mark,
                    what + " cannot be drawn as it is: " + asset->second.flaw + "; save it as a PNG");
}

std::optional<int> unlessNone(int index)
{
    return index == none ? std::nullopt : std::optional(index);
}

} // namespace

Value mapWithoutNothing(std::vector<Member> members)
{
    std::erase_if(members, [](const Member& member) { return member.value.isNothing(); });
    return Value::ofMap(std::move(members));
}

std::optional<ItemId> readItemId(Reader& reader, const Field& field, const Value& item, Keys keys,
                                 std::string_view what)
{
    if (refuseKeyedList(reader, field.name, "id", item, keys))
        return std::nullopt;
    reader.checkKeys(item, keys);
    const Value& written = item.isMap() ? item["id"] : item;
    auto id = reader.word(what, written);
    return id ? std::optional(ItemId{std::move(*id), written.text()}) : std::nullopt;
}

std::optional<std::string> Text::read(Reader& reader, const Field& field, const Value& value)
{
    if (value.isScalar())
        return value.text();
    return reader.refuse(field.name, value, "text (in quotes if it starts with a bracket or a brace)");
}

Value Text::write(const Content&, const Field& field, const std::string& text)
{
    return text.empty() && field.type != FieldType::LongText ? Value() : Value::ofText(text);
}

std::optional<std::string> Word::read(Reader& reader, const Field& field, const Value& value)
{
    if (field.choices.empty())
        return reader.word(field.name, value);
    const auto choice = reader.choice(field.name, value, field.choices);
    return choice ? std::optional(std::string(field.choices[*choice])) : std::nullopt;
}

std::optional<std::string> Color::read(Reader& reader, const Field& field, const Value& value)
{
    std::string digits = lowered(trimmed(value.text()));
    if (digits.starts_with('#'))
        digits.erase(0, 1);
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() == 6 && digits.find_first_not_of("0123456789abcdef") == std::string::npos)
        return '#' + digits;
    return reader.refuse(field.name, value, "a colour such as \"#ff6a2b\"");
}

std::optional<std::string> Key::read(Reader& reader, const Field& field, const Value& value)
{
    constexpr std::size_t longestName = 16;
    std::string key(trimmed(value.text()));
    if (key.empty() || key.size() > longestName)
        return reader.refuse(field.name, value, "one key of the keyboard, such as Q or F1");
    for (char& letter : key)
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    return key;
}

std::optional<int> Integer::read(Reader& reader, const Field& field, const Value& value)
{
    return reader.integer(field.name, value, field.least, field.most);
}

Value Integer::write(const Content&, const Field&, int number)
{
    return Value::ofInteger(number);
}

std::optional<bool> Boolean::read(Reader& reader, const Field& field, const Value& value)
{
    const auto truth = value.toBoolean();
    return truth ? truth : reader.refuse(field.name, value, "true or false");
}

Value Boolean::write(const Content&, const Field&, bool truth)
{
    return Value::ofBoolean(truth);
}

std::optional<int> Choice::read(Reader& reader, const Field& field, const Value& value)
{
    return reader.choice(field.name, value, field.choices);
}

Value Choice::write(const Content&, const Field& field, int choice)
{
    return Value::ofText(std::string(field.choices[choice]));
}

std::optional<int> Slots::read(Reader& reader, const Field& field, const Value& value)
{
    if (equalIgnoringCase(trimmed(value.text()), "auto"))
        return Discipline::autoSlots;
    const auto slots = value.toInteger();
    if (slots && *slots % 2 == 1 && *slots <= field.most)
        return static_cast<int>(*slots);
    return reader.refuse(field.name, value, fmt::format("auto or an odd number up to {}", field.most));
}

Value Slots::write(const Content&, const Field&, int slots)
{
    return slots == Discipline::autoSlots ? Value::ofText("auto") : Value::ofInteger(slots);
}

std::optional<double> Real::read(Reader& reader, const Field& field, const Value& value)
{
    return reader.real(field.name, value);
}

Value Real::write(const Content&, const Field&, double number)
{
    constexpr double mostExact = 1e15;
    const bool isWhole = std::trunc(number) == number && std::abs(number) < mostExact;
    return isWhole ? Value::ofInteger(static_cast<std::int64_t>(number)) : Value::ofReal(number);
}

std::optional<Icon> IconPath::read(Reader& reader, const Field& field, const Value& value)
{
    if (!value.isScalar())
        return reader.refuse(field.name, value, "the path of an image");
    if (value.isBlank())
        return Icon{};
    auto path = safePath(trimmed(value.text()));
    if (!path) {
        reader.note(Code::UnsafePath, value.mark(),
                    fmt::format("the icon {} is outside the mod; copy the file into it", inQuotes(value.text())));
        return std::nullopt;
    }
    const Place place = reader.placeOf(value.mark());
    Icon icon{place.mod, std::move(*path), place};
    checkAsset(reader, icon, value.mark());
    return icon;
}

Value IconPath::write(const Content& content, const Field& field, const Icon& icon)
{
    return Text::write(content, field, icon.path);
}

std::optional<Pin> PinPlace::read(Reader& reader, const Field& field, const Value& value)
{
    if (value.isMap() && value.members().empty())
        return std::nullopt;
    if (value["slot"].isBlank() && !value["x"].isBlank() && !value["y"].isBlank()) {
        reader.checkKeys(value, Keys{"x", "y"});
        const auto x = reader.integer("x", value["x"], field.least, field.most);
        const auto y = reader.integer("y", value["y"], field.least, field.most);
        if (!x || !y)
            return std::nullopt;
        return Pin{.centre = Pin::Centre{*x, *y}, .place = reader.placeOf(value.mark())};
    }
    if (value["slot"].isBlank())
        return reader.refuse(
            field.name, value,
            "a slot and perhaps a row, as in {slot: 4, row: 2}, or in a web a centre, as in {x: 0, y: -16}");
    reader.checkKeys(value, Keys{"slot", "row"});
    const auto slot = reader.integer("slot", value["slot"], field.least, field.most);
    const auto row =
        value["row"].isBlank() ? std::nullopt : reader.integer("row", value["row"], field.least, field.most);
    return slot ? std::optional(Pin{*slot, row, {}, reader.placeOf(value.mark())}) : std::nullopt;
}

Value PinPlace::write(const Content&, const Field&, const Pin& pin)
{
    if (pin.centre)
        return Value::ofMap({{"x", Value::ofInteger(pin.centre->x)}, {"y", Value::ofInteger(pin.centre->y)}});
    return mapWithoutNothing(
        {{"slot", Value::ofInteger(pin.slot)}, {"row", pin.row ? Value::ofInteger(*pin.row) : Value()}});
}

std::optional<Value> Data::read(Reader& reader, const Field& field, const Value& value)
{
    if (value.isMap() || value.items().empty())
        return value.isMap() ? value : Value();
    return reader.refuse(field.name, value, "a map such as {damage: 2}");
}

Value Data::write(const Content&, const Field&, const Value& data)
{
    return data.isMap() ? data : Value::ofMap({});
}

std::optional<Tier> TierItem::read(Reader& reader, const Field& field, const Value& value)
{
    const auto item = readItemId(reader, field, value, {"id", "name", "min_spent", "needs"}, "a tier's id");
    if (!item)
        return std::nullopt;
    Tier tier{item->id, item->asWritten};
    if (!value["name"].text().empty())
        tier.name = value["name"].text();
    if (!value["min_spent"].isBlank())
        tier.minSpent = reader.integer("min_spent", value["min_spent"], 0, field.most).value_or(0);
    if (!value["needs"].isBlank())
        tier.needs = Needs::read(reader, field, value["needs"]).value_or(std::vector<Need>());
    return tier;
}

Value TierItem::write(const Content& content, const Field& field, const Tier& tier)
{
    return Value::ofMap({{"id", Value::ofText(tier.id)},
                         {"name", Value::ofText(tier.name)},
                         {"min_spent", Value::ofInteger(tier.minSpent)},
                         {"needs", Needs::write(content, field, tier.needs)}});
}

std::optional<Dependency> DependencyItem::read(Reader& reader, const Field& field, const Value& value)
{
    const auto item = readItemId(reader, field, value, {"id", "version"}, "a dependency's id");
    if (!item)
        return std::nullopt;
    Dependency dependency{item->id, {}, field.name != "depends"};
    if (const Value& range = value["version"]; range.isScalar() && isVersionRange(range.text()))
        dependency.version = range.text();
    else if (!range.isBlank())
        reader.refuse("version", range, "a range such as \">=1.1\"");
    return dependency;
}

Value DependencyItem::write(const Content&, const Field&, const Dependency& dependency)
{
    const Value id = Value::ofText(dependency.id);
    return dependency.version.empty() ? id : Value::ofMap({{"id", id}, {"version", Value::ofText(dependency.version)}});
}

std::optional<int> Reference::read(Reader& reader, const Field& field, const Value& value)
{
    return unlessNone(reader.resolve({field.refers, &field}, value));
}

Value Reference::write(const Content& content, const Field& field, int index)
{
    return index == none ? Value() : Value::ofText(content.entry(field.refers, index).id);
}

std::optional<int> SoftReference::read(Reader& reader, const Field& field, const Value& value)
{
    return unlessNone(reader.resolve({.kind = field.refers, .field = &field, .dispensable = true}, value));
}

std::optional<int> ExpectedSpell::read(Reader& reader, const Field& field, const Value& value)
{
    if (value.isBlank() || equalIgnoringCase(value.text(), "none"))
        return reader.content().findFrom(reader.placeOf({}).mod, Kind::Spell, value.text());
    return Reference::read(reader, field, value);
}

Value ExpectedSpell::write(const Content& content, const Field& field, int index)
{
    return index == none ? Value::ofText("none") : Reference::write(content, field, index);
}

std::optional<Part> PartItem::read(Reader& reader, const Field& field, const Value& value)
{
    auto part = ListFormat<Reference>::read(reader, field, value);
    return part->empty() ? std::nullopt : part;
}

Value PartItem::write(const Content& content, const Field& field, const Part& part)
{
    return part.size() == 1 ? Reference::write(content, field, part.front())
                            : ListFormat<Reference>::write(content, field, part);
}

std::optional<Unlock> UnlockItem::read(Reader& reader, const Field& field, const Value& value)
{
    const Content& content = reader.content();
    const Mod& mod = content.mods[reader.placeOf({}).mod];
    const std::string id = lowered(trimmed(value.text()));
    const bool isSpell =
        !content.ids->meaning(Kind::Element, mod, id).owner && content.ids->meaning(Kind::Spell, mod, id).owner;
    const Kind kind = isSpell ? Kind::Spell : Kind::Element;
    const int index =
        reader.resolve({.kind = kind, .field = &field, .alsoSpell = !isSpell, .dispensable = true}, value);
    return index == none ? std::nullopt : std::optional(Unlock{kind, index});
}

Value UnlockItem::write(const Content& content, const Field&, const Unlock& unlock)
{
    return Value::ofText(content.entry(unlock.kind, unlock.index).id);
}

std::optional<std::string> ModeWord::read(Reader& reader, const Field& field, const Value& value)
{
    const auto mode = Word::read(reader, field, value);
    return mode == mainModeWord && reader.format() > 1 ? std::string() : mode;
}

Value ModeWords::write(const Content& content, const Field& field, const std::vector<std::string>& modes)
{
    std::vector<std::string> words = modes;
    std::ranges::replace(words, std::string(), std::string(mainModeWord));
    if (words.size() > 1)
        return ListFormat::write(content, field, words);
    return words.empty() ? Value() : Value::ofText(words.front());
}

std::optional<CastMode> CastModeItem::read(Reader& reader, const Field& field, const Value& value)
{
    const auto item = readItemId(reader, field, value, {"id", "name", "key"}, "a mode's id");
    if (!item)
        return std::nullopt;
    CastMode mode{item->id, value["name"].text().empty() ? item->asWritten : value["name"].text()};
    if (!value["key"].isBlank())
        mode.key = Key::read(reader, {.name = "key"}, value["key"]).value_or("");
    return mode;
}

Value CastModeItem::write(const Content& content, const Field& field, const CastMode& mode)
{
    return mapWithoutNothing({{"id", Value::ofText(mode.id)},
                              {"name", Value::ofText(mode.name)},
                              {"key", Key::write(content, field, mode.key)}});
}

} // namespace espalier::content::formats
