#include "model/content/merge/amendments.h"

#include "model/content/fields/key_paths.h"
#include "model/content/fields/link_formats.h"
#include "model/content/fields/number_formats.h"
#include "model/content/fields/player_formats.h"
#include "model/content/links/link.h"

#include <set>

namespace espalier::content {
namespace {

std::vector<Effect>& effectsIn(Kind kind, Entry& entry)
{
    if (kind == Kind::Skill)
        return static_cast<Skill&>(entry).effects;
    return kind == Kind::Element ? static_cast<Element&>(entry).effects : static_cast<Spell&>(entry).effects;
}

/// Each changed item takes the place of that of its stat. The other stats may be of mods that the patch cannot name.
template <typename Item>
void putByStat(std::vector<Item>& items, const std::vector<Item>& changed)
{
    std::map<int, std::size_t> positions;
    for (std::size_t position = 0; position < items.size(); ++position)
        positions[items[position].stat] = position;
    for (const Item& item : changed) {
        if (const auto found = positions.find(item.stat); found != positions.end())
            items[found->second] = item;
        else
            items.push_back(item);
    }
}

template <typename Format, typename Item>
void amendByStat(Reader& reader, const Field& field, std::vector<Item>& items, const Amendment& amendment)
{
    const Member& member = *amendment.member;
    const std::string_view within = splitPath(member.key).second;
    const bool setsKey = amendment.operation == "set";
    if (amendment.operation == "add" || (setsKey && !member.value.isBlank())) {
        const Value map = setsKey ? Value::ofMap({{std::string(within), member.value, member.mark}}) : member.value;
        return putByStat(items, Format::read(reader, field, map).value_or(std::vector<Item>()));
    }
    std::set<int> going;
    const auto remove = [&](const Value& id) { going.insert(reader.resolve({Kind::Stat, &field}, id)); };
    if (setsKey)
        remove(Value::ofText(std::string(within), member.mark));
    else if (member.value.isMap())
        std::ranges::for_each(member.value.members(),
                              [&](const Member& one) { remove(Value::ofText(one.key, one.mark)); });
    else
        std::ranges::for_each(member.value.items(), remove);
    std::erase_if(items, [&](const Item& item) { return going.contains(item.stat); });
}

/// For a path such as `effects.crit.percent`.
void setAmount(Reader& reader, const Field& field, std::vector<Effect>& effects, const StatKey& key,
               const Member& member)
{
    const auto amount = key.amount == "add"       ? &Effect::add
                        : key.amount == "percent" ? &Effect::percent
                                                  : &Effect::times;
    const Value map =
        Value::ofMap({{std::string(key.id), Value::ofMap({}).with(key.amount, member.value), member.mark}});
    const std::vector<Effect> read = formats::Effects::read(reader, field, map).value_or(std::vector<Effect>());
    const auto present = std::ranges::find(effects, key.stat, &Effect::stat);
    if (present == effects.end()) {
        effects.insert(effects.end(), read.begin(), read.end());
        return;
    }
    (*present).*amount = read.empty() ? std::nullopt : read.front().*amount;
    if (!present->add && !present->percent && !present->times)
        effects.erase(present);
}

void amendEffects(Reader& reader, const Field& field, std::vector<Effect>& effects, const Amendment& amendment)
{
    const StatKey key = statKeyOf(reader.content(), amendment.patch.mod, splitPath(amendment.member->key).second);
    if (key.amount.empty())
        amendByStat<formats::Effects>(reader, field, effects, amendment);
    else
        setAmount(reader, field, effects, key, *amendment.member);
}

/// A skill that is no way in by itself is taken out of the lists that hold it.
void removeAlternatives(Reader& reader, const Field& field, std::vector<Alternative>& all, const Value& value)
{
    using formats::AlternativeItem;
    std::set<std::vector<int>> going;
    const auto removed = formats::ListOf<AlternativeItem>::read(reader, field, value);
    for (const Alternative& alternative : *removed)
        going.insert(AlternativeItem::key(alternative));
    std::set<std::vector<int>> unfound = going;
    std::erase_if(all, [&](const Alternative& alternative) {
        const std::vector<int> key = AlternativeItem::key(alternative);
        unfound.erase(key);
        return going.contains(key);
    });
    for (Alternative& alternative : all)
        std::erase_if(alternative, [&](const Prerequisite& link) { return unfound.contains({link.skill}); });
    std::erase_if(all, [](const Alternative& alternative) { return alternative.empty(); });
}

Value changedKey(const Value& before, std::string_view operation, const Value& value)
{
    if (operation == "set")
        return value.type() == Value::Type::Null ? Value() : value;
    std::vector<Value> items(before.items().begin(), before.items().end());
    for (const Value& item : value.items()) {
        if (operation == "add")
            items.push_back(item);
        else
            std::erase(items, item);
    }
    return Value::ofList(std::move(items));
}

} // namespace

bool takesItems(const Field& field)
{
    return field.codec->add || hasStatKeys(field);
}

void amend(Reader& reader, Kind kind, int index, Entry& entry, const Field& field, const Amendment& amendment)
{
    const Content& content = reader.content();
    const Value& value = amendment.member->value;
    const std::string_view within = splitPath(amendment.member->key).second;
    entry.given.insert(field);
    if (field.type == FieldType::Effects) {
        amendEffects(reader, field, effectsIn(kind, entry), amendment);
    } else if (field.type == FieldType::Expectations) {
        amendByStat<formats::Expectations>(reader, field, static_cast<Build&>(entry).expect, amendment);
    } else if (!within.empty()) {
        const Value before = field.codec->write(content, field, entry);
        const Value changed = changedKey(before.at(within), amendment.operation, value);
        field.codec->copy(*blankEntry(kind), entry);
        field.codec->read(reader, field, withKey(content, none, index, field, before, within, changed), entry);
    } else if (amendment.operation == "add") {
        // A spell that names no mode answers the main button, and goes on doing so.
        if (kind == Kind::Spell && field.name == "mode" && static_cast<Spell&>(entry).modes.empty())
            static_cast<Spell&>(entry).modes.emplace_back();
        field.codec->add(reader, field, value, entry);
    } else if (field.name == fieldNameOf(LinkKind::RequiresAny)) {
        removeAlternatives(reader, field, static_cast<Skill&>(entry).requiresAny, value);
    } else {
        field.codec->remove(reader, field, value, entry);
    }
}

} // namespace espalier::content
