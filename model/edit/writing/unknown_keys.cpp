#include "model/edit/writing/unknown_keys.h"

#include "model/content/text.h"

#include <algorithm>
#include <set>

namespace espalier::edit {
namespace {

using content::Field;
using content::FieldType;

/// The known keys of the field's items; empty if they are not maps. A lone word is the first key's value.
std::vector<std::string_view> keysOfItems(const Field& field)
{
    switch (field.type) {
    case FieldType::Prerequisites:
        return {"skill", "rank", "draw", "tag", "count"};
    case FieldType::Tiers:
        return {"id", "name", "min_spent", "needs"};
    case FieldType::Dependencies:
        return {"id", "version"};
    case FieldType::Pin:
        return {"slot", "row", "x", "y"};
    case FieldType::Options:
        return {"id", "name", "description", "icon", "data", "unlocks", "effects"};
    case FieldType::CastModes:
        return {"id", "name", "key"};
    default:
        return {};
    }
}

std::string nameOfItem(const WorkingCopy& working, const Field& field, const Value& item)
{
    if (field.type == FieldType::Prerequisites && item["skill"].isNothing() && item.isMap())
        return '#' + content::lowered(content::localPart(item["tag"].text()));
    const std::string& word = (item.isMap() ? item[keysOfItems(field).front()] : item).text();
    const int skill =
        field.type == FieldType::Prerequisites ? working.content().findFrom(working.mod(), Kind::Skill, word) : none;
    return skill == none ? content::lowered(word) : working.content().skills[skill].id;
}

} // namespace

const Value& writtenEntry(const content::Content& content, const content::Entry& entry)
{
    return content.mods[entry.place.mod].files->entryAt(entry.source).value;
}

Value withUnknownKeys(const Field& field, Value item, const Value& written)
{
    const std::vector<std::string_view> known = keysOfItems(field);
    for (const content::Member& member : written.members()) {
        if (std::ranges::count(known, content::lowered(member.key)) > 0 || !item[member.key].isNothing())
            continue;
        item = (item.isMap() ? item : Value().with(known.front(), item)).with(member.key, member.value);
    }
    return item;
}

Value keepingUnknownKeys(const WorkingCopy& working, const Field& field, const Value& old, const Value& wanted)
{
    if (keysOfItems(field).empty() || wanted.isBlank() || std::ranges::none_of(old.items(), &Value::isMap))
        return wanted;
    if (field.type == FieldType::Pin)
        return wanted.members().empty() ? wanted : withUnknownKeys(field, wanted, old);

    std::map<std::string, Value> oldItems;
    for (const Value& item : old.items())
        oldItems.emplace(nameOfItem(working, field, item), item);
    std::set<std::string> names;
    for (const Value& item : wanted.items())
        names.insert(nameOfItem(working, field, item));
    const bool mayBeRenamed = keysOfItems(field).front() == "id" && field.type != FieldType::Dependencies &&
                              old.items().size() == wanted.items().size();
    std::vector<Value> items;
    for (const Value& item : wanted.items()) {
        const auto same = oldItems.find(nameOfItem(working, field, item));
        Value former = same == oldItems.end() ? Value() : same->second;
        if (former.isNothing() && mayBeRenamed &&
            !names.contains(nameOfItem(working, field, old.items()[items.size()])))
            former = old.items()[items.size()];
        items.push_back(item.isList() ? item : withUnknownKeys(field, item, former));
    }
    return std::ranges::equal(items, wanted.items()) ? wanted : Value::ofList(std::move(items));
}

} // namespace espalier::edit
