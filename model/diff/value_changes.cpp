#include "model/diff/value_changes.h"

#include "model/content/fields/key_paths.h"
#include "model/content/text.h"
#include "model/diff/order.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace espalier::diff {
namespace {

using content::FieldType;
using content::Kind;
using content::none;
using content::Value;

/// Calls `visit(key, before, after)` for each key of either map. Letter case counts.
void forEachKey(const Value& before, const Value& after, const auto& visit)
{
    std::map<std::string, std::pair<Value, Value>> values;
    for (const content::Member& member : before.members())
        values[member.key].first = member.value;
    for (const content::Member& member : after.members())
        values[member.key].second = member.value;
    for (const auto& [key, versions] : values)
        visit(key, versions.first, versions.second);
}

/// As `==`, but `1.5` is `1.50`, `true` is `True`, and `null` is nothing.
bool isSameValue(const Value& before, const Value& after)
{
    if (before.type() != after.type())
        return false;
    switch (before.type()) {
        using enum Value::Type;
    case Null:
        return true;
    case Boolean:
        return before.toBoolean() == after.toBoolean();
    case Integer:
        return before == after || (before.toInteger() && before.toInteger() == after.toInteger());
    case Real:
        return before == after || (before.toReal() && before.toReal() == after.toReal());
    case List:
        return std::ranges::equal(before.items(), after.items(), isSameValue);
    case Map: {
        bool isSame = true;
        forEachKey(before, after,
                   [&](const auto&, const Value& was, const Value& is) { isSame = isSame && isSameValue(was, is); });
        return isSame;
    }
    case Text:
        break;
    }
    return before == after;
}

/// What makes an item the same one, though its details may differ.
std::string identityOf(const Value& item)
{
    if (item.isList()) {
        std::vector<Value> identities;
        identities.reserve(item.items().size());
        for (const Value& one : item.items())
            identities.push_back(Value::ofText(identityOf(one)));
        return keyOf(Value::ofList(std::move(identities)));
    }
    if (item["tag"].isScalar())
        return "tag " + item["tag"].text();
    for (const std::string_view key : {"id", "skill"}) {
        if (item[key].isScalar())
            return item[key].text();
    }
    return item.isMap() ? keyOf(item) : item.text();
}

/// For each later item, the position of the same one among the earlier; `none` if it is new.
std::vector<int> earlierPositions(std::span<const Value> before, std::span<const Value> after)
{
    // Matching the ends first tells which copy of a repeated item has gone.
    const int shorter = static_cast<int>(std::min(before.size(), after.size()));
    const int growth = static_cast<int>(std::ssize(after) - std::ssize(before));
    std::vector<int> positions(after.size(), none);
    int first = 0;
    for (; first < shorter && before[first] == after[first]; ++first)
        positions[first] = first;
    int end = static_cast<int>(before.size());
    for (; std::min(end, end + growth) > first && before[end - 1] == after[end - 1 + growth]; --end)
        positions[end - 1 + growth] = end - 1;

    std::multimap<std::string, int> waiting;
    for (int position = first; position < end; ++position)
        waiting.emplace(identityOf(before[position]), position);
    for (int position = first; position < end + growth; ++position) {
        const std::string identity = identityOf(after[position]);
        if (const auto found = waiting.lower_bound(identity); found != waiting.end() && found->first == identity) {
            positions[position] = found->second;
            waiting.erase(found);
        }
    }
    return positions;
}

/// A bare amount is an effect's `add`.
Value asEffect(const Value& amounts)
{
    return amounts.isMap() ? amounts : Value::ofMap({{"add", amounts}});
}

} // namespace

FieldPath FieldPath::of(const content::Field& field)
{
    return {field, std::string(field.name), Wording::labelOf(field.name)};
}

std::string FieldPath::labelOfPart(std::string_view list, std::string_view name)
{
    return fmt::format("{} {}", list.substr(0, list.size() - (list.ends_with('s') ? 1 : 0)), name);
}

void ValueComparer::compare(const FieldPath& at, const Value& before, const Value& after, bool hasOrder)
{
    const FieldType type = at.field.type;
    if (type == FieldType::LongText && isSameDescription(before.text(), after.text()))
        return;
    // A pin is one place, and a recipe or a row of key presses reads best whole.
    const bool isSequence =
        type == FieldType::Parts || (hasOrder && type == FieldType::References && at.field.refers == Kind::Element);
    if (at.field.hasKeys() && type != FieldType::Pin && (before.isMap() || after.isMap()))
        compareKeys(at, before, after, false);
    else if (at.field.isList() && !isSequence)
        compareItems(at, before, after, hasOrder);
    else if (keyOf(before, hasOrder) != keyOf(after, hasOrder))
        addWhole(FieldChange::Type::Set, at, before, after);
}

void ValueComparer::list(const FieldPath& at, const Value& value, Change change)
{
    const bool isAdded = change == Change::Added;
    add({FieldChange::Type::Set, at.path, isAdded ? Value() : value, isAdded ? value : Value(),
         fmt::format("{}: {}", at.label, m_wording.ofValue(at.field, value))});
}

void ValueComparer::addWhole(FieldChange::Type type, const FieldPath& at, const Value& before, const Value& after)
{
    std::string was = m_wording.ofValue(at.field, before);
    std::string is = m_wording.ofValue(at.field, after);
    // As for a test that expects an empty bar, and one that expects nothing of it.
    if (was == is) {
        was = keyOf(before, true);
        is = keyOf(after, true);
    }
    const std::string_view how = type == FieldChange::Type::Reordered ? " in a new order" : "";
    add({type, at.path, before, after, fmt::format("{}{}: {} → {}", at.label, how, was, is)});
}

FieldPath ValueComparer::pathOfKey(const FieldPath& at, const std::string& key, bool isWithin) const
{
    FieldPath inner{at.field, at.path + '.' + key, at.label};
    if (at.field.type == FieldType::Data) {
        inner.label += '.' + Wording::shortened(key);
    } else if (isWithin) {
        inner.label += " (" + key + ")";
    } else if (at.field.type == FieldType::Effects) {
        inner.label.pop_back();
        inner.label += " on " + m_wording.mentionOf(Kind::Stat, key);
    } else {
        inner.label += ' ' + (hasStatKeys(at.field) ? m_wording.mentionOf(Kind::Stat, key) : key);
    }
    return inner;
}

void ValueComparer::compareKeys(const FieldPath& at, const Value& before, const Value& after, bool isWithin)
{
    forEachKey(before, after, [&](const std::string& key, const Value& was, const Value& is) {
        if (isSameValue(was, is))
            return;
        const FieldPath inner = pathOfKey(at, key, isWithin);
        if (was.isMap() && is.isMap()) {
            compareKeys(inner, was, is, true);
        } else if (at.field.type == FieldType::Effects && (was.isMap() || is.isMap()) && !was.isNothing() &&
                   !is.isNothing()) {
            compareKeys(inner, asEffect(was), asEffect(is), true);
        } else {
            add({FieldChange::Type::Set, inner.path, was, is,
                 fmt::format("{}: {} → {}", inner.label, m_wording.ofKey(at.field, was),
                             m_wording.ofKey(at.field, is))});
        }
    });
}

void ValueComparer::compareItems(const FieldPath& at, const Value& before, const Value& after, bool hasOrder)
{
    const std::span<const Value> earlier = before.items();
    const std::span<const Value> later = after.items();
    const std::vector<int> positions = earlierPositions(earlier, later);
    std::vector<bool> isKept(earlier.size());
    std::vector<Value> gained;
    for (std::size_t position = 0; position < later.size(); ++position) {
        if (positions[position] == none) {
            gained.push_back(later[position]);
            continue;
        }
        isKept[positions[position]] = true;
        compareItem(at, earlier[positions[position]], later[position]);
    }
    std::vector<Value> lost;
    for (std::size_t position = 0; position < earlier.size(); ++position) {
        if (!isKept[position])
            lost.push_back(earlier[position]);
    }

    if (const Value items = Value::ofList(std::move(gained)); !items.items().empty())
        add({FieldChange::Type::Gained,
             at.path,
             {},
             items,
             at.label + ": gained " + m_wording.ofValue(at.field, items)});
    if (const Value items = Value::ofList(std::move(lost)); !items.items().empty())
        add({FieldChange::Type::Lost, at.path, items, {}, at.label + ": lost " + m_wording.ofValue(at.field, items)});
    if (hasOrder && std::ranges::count(outOfOrder(positions), true) > 0)
        addWhole(FieldChange::Type::Reordered, at, before, after);
}

void ValueComparer::compareItem(const FieldPath& at, const Value& before, const Value& after)
{
    if (before == after)
        return;
    if (!after["name"].isScalar()) {
        if (keyOf(before) != keyOf(after))
            addWhole(FieldChange::Type::Set, at, Value::ofList({before}), Value::ofList({after}));
        return;
    }
    // A tier, an option or a cast mode, whose keys mean what a skill's or an element's fields do.
    const std::string label = FieldPath::labelOfPart(at.label, Wording::nameOf(after));
    forEachKey(before, after, [&](const std::string& key, const Value& was, const Value& is) {
        static constexpr content::Field anyOther{.type = FieldType::Word};
        const content::Field* field = findField(Kind::Skill, key);
        const FieldPath inner{field ? *field : anyOther, fmt::format("{}.{}.{}", at.path, after["id"].text(), key),
                              label + ", " + Wording::labelOf(key)};
        compare(inner, was, is, !inner.field.isList());
    });
}

/// Renaming a stat also rewrites the placeholders that name it.
bool ValueComparer::isSameDescription(std::string_view before, std::string_view after) const
{
    const auto nameOneStat = [this](std::string_view was, std::string_view is) {
        const content::StatKey earlier = statKeyOf(m_matching.before(), none, content::trimmed(was));
        const content::StatKey later = statKeyOf(m_matching.after(), none, content::trimmed(is));
        return earlier.stat != none && later.stat != none && earlier.amount == later.amount &&
               m_matching.laterOf(Kind::Stat, earlier.stat) == later.stat;
    };
    for (bool isInBraces = false;;) {
        const std::size_t wasEnd = before.find_first_of("{}");
        const std::size_t isEnd = after.find_first_of("{}");
        if (wasEnd == std::string_view::npos || isEnd == std::string_view::npos || before[wasEnd] != after[isEnd])
            return before == after;
        const std::string_view was = before.substr(0, wasEnd);
        const std::string_view is = after.substr(0, isEnd);
        if (was != is && !(isInBraces && before[wasEnd] == '}' && nameOneStat(was, is)))
            return false;
        isInBraces = before[wasEnd] == '{';
        before.remove_prefix(wasEnd + 1);
        after.remove_prefix(isEnd + 1);
    }
}

} // namespace espalier::diff
