#include "model/content/fields/key_paths.h"

#include "model/content/merge/id_table.h"
#include "model/content/text.h"

#include <algorithm>

namespace espalier::content {
namespace {

int statNamed(const Content& content, int mod, std::string_view id)
{
    if (mod != none)
        return content.findFrom(mod, Kind::Stat, id);
    const bool isKnown = content.ids && !content.ids->owners(Kind::Stat, lowered(localPart(id))).empty();
    return isKnown ? content.lookUp(Kind::Stat, id).value_or(none) : none;
}

/// How the map spells that stat; as the path does if it lacks it.
std::string_view spellingIn(const Content& content, int mod, const Value& map, const StatKey& key)
{
    const auto found = std::ranges::find_if(map.members(), [&](const Member& member) {
        return key.stat != none && statNamed(content, mod, member.key) == key.stat;
    });
    return found == map.members().end() ? key.id : found->key;
}

Value amountsByName(const Value& effect)
{
    return effect.isMap() ? effect : Value::ofMap({}).with("add", effect);
}

} // namespace

StatKey statKeyOf(const Content& content, int mod, std::string_view within)
{
    const int whole = statNamed(content, mod, within);
    const std::size_t dot = within.rfind('.');
    if (whole == none && dot != std::string_view::npos) {
        for (const std::string_view amount : {"add", "percent", "times"}) {
            if (equalIgnoringCase(within.substr(dot + 1), amount))
                return {within.substr(0, dot), statNamed(content, mod, within.substr(0, dot)), amount};
        }
    }
    return {within, whole};
}

std::string canonicalPath(const Content& content, int mod, const Field& field, std::string_view path)
{
    const auto [name, within] = splitPath(path);
    const StatKey key = hasStatKeys(field) && !within.empty() ? statKeyOf(content, mod, within) : StatKey();
    std::string canonical(field.name);
    if (key.stat == none)
        return canonical.append(path.substr(name.size()));
    return canonical.append(".")
        .append(content.stats[key.stat].id)
        .append(key.amount.empty() ? "" : ".")
        .append(key.amount);
}

Value costByPool(const Content& content, int discipline, const Value& cost)
{
    if (cost.isMap())
        return cost;
    return Value::ofMap({}).with(discipline == none ? Discipline().pool : content.disciplines[discipline].pool, cost);
}

Value valueAtKey(const Content& content, int mod, int index, const Field& field, const Value& whole,
                 std::string_view within)
{
    if (field.type == FieldType::Cost)
        return costByPool(content, content.skills[index].discipline, whole)[within];
    if (!hasStatKeys(field))
        return whole.at(within);
    const StatKey key = statKeyOf(content, mod, within);
    const Value& effect = whole[spellingIn(content, mod, whole, key)];
    return key.amount.empty() ? effect : amountsByName(effect)[key.amount];
}

Value withKey(const Content& content, int mod, int index, const Field& field, const Value& whole,
              std::string_view within, const Value& value)
{
    if (field.type == FieldType::Cost) {
        const int discipline = content.skills[index].discipline;
        const Value shares = costByPool(content, discipline, whole).with(within, value);
        if (shares.members().empty())
            return Value::ofInteger(0);
        // The discipline's own pool alone needs no map.
        const bool isOwnAlone = shares.members().size() == 1 && !whole.isMap() &&
                                shares == costByPool(content, discipline, shares.members().front().value);
        return isOwnAlone ? shares.members().front().value : shares;
    }
    if (!hasStatKeys(field))
        return whole.withAt(within, value);
    const StatKey key = statKeyOf(content, mod, within);
    const std::string_view spelling = spellingIn(content, mod, whole, key);
    if (key.amount.empty())
        return whole.with(spelling, value);
    const Value amounts = amountsByName(whole[spelling]).with(key.amount, value);
    const bool isBare = amounts.members().size() == (amounts["add"].isNothing() ? 0U : 1U);
    return whole.with(spelling, isBare ? amounts["add"] : amounts);
}

const Value& writtenValue(const Value& fields, const Field& field)
{
    const Value& value = fields[field.name];
    return value.isNothing() && !field.otherSpelling.empty() ? fields[field.otherSpelling] : value;
}

} // namespace espalier::content
