#include "model/edit/spells/pair_edits.h"

#include "model/edit/entries/new_entries.h"
#include "model/spell/from_content.h"

#include <algorithm>

namespace espalier::edit {
namespace {

bool concernsOnePair(const content::Rule& rule, const PairRule& wanted)
{
    if (wanted.ordered && !rule.ordered)
        return false; // the other order keeps it
    // A limit on two elements concerns three pairs: the two together, and each with itself.
    return std::ranges::all_of(spell::partsOf(rule), [](const content::Part& part) { return part.size() == 1; }) &&
           (rule.type != content::Rule::Type::Limit || rule.max == 1);
}

Value fieldsOfPair(const PairRule& rule)
{
    using Type = content::Rule::Type;
    const Value first = Value::ofText(rule.first);
    const Value second = Value::ofText(rule.second);
    const Value both = Value::ofList({first, second});
    const Value ordered = rule.ordered ? Value::ofBoolean(true) : Value();
    switch (rule.type) {
    case Type::Combine:
        return Value::ofMap({{"combine", both}, {"into", Value::ofText(rule.product)}}).with("ordered", ordered);
    case Type::Cancel:
        return Value::ofMap({{"cancel", both}}).with("ordered", ordered);
    case Type::Absorb:
        return Value::ofMap({{"absorb", second}, {"by", first}});
    case Type::Limit:
        break;
    }
    return Value::ofMap({{"limit", rule.first == rule.second ? first : both}, {"max", Value::ofInteger(1)}});
}

Result<Snapshot> rewriteRule(const Snapshot& snapshot, const Target& rule, const PairRule& wanted)
{
    const Value fields = fieldsOfPair(wanted);
    std::vector<Assignment> assignments;
    for (const char* field : {"combine", "into", "cancel", "absorb", "by", "limit", "max", "ordered"})
        assignments.push_back({rule, field, fields[field]});
    if (wanted.type == content::Rule::Type::Absorb || wanted.type == content::Rule::Type::Limit)
        assignments.push_back({rule, "adjacent", {}});
    return setFields(snapshot, assignments);
}

/// Two elements for a new rule to start from: the first pair that does not react yet.
std::pair<int, int> idlePair(const content::Content& content)
{
    spell::InstantBar bar = openBar(content);
    const int count = std::min(content.count(Kind::Element), 32);
    for (int second = 1; second < count; ++second) {
        for (int first = 0; first < second; ++first) {
            if (!reactionOf(bar, first, second))
                return {first, second};
        }
    }
    return {0, 0};
}

} // namespace

std::optional<spell::Fix> reactionOf(spell::InstantBar& bar, int first, int second)
{
    bar.clear();
    bar.press(first);
    bar.press(second);
    if (bar.fixes().empty() || bar.fixes().front().rule < 0)
        return std::nullopt;
    return bar.fixes().front();
}

spell::InstantBar openBar(const content::Content& content)
{
    spell::InstantBar bar(spell::tableOf(content));
    bar.unlockAll();
    return bar;
}

Result<Snapshot> setPairRule(const Snapshot& snapshot, const PairRule& wanted)
{
    const content::Content& content = snapshot.content();
    spell::InstantBar bar = openBar(content);
    const std::optional<spell::Fix> reaction =
        reactionOf(bar, content.find(Kind::Element, wanted.first), content.find(Kind::Element, wanted.second));
    const Value fields = fieldsOfPair(wanted);
    if (!reaction)
        return snapshotOf(addEntries(snapshot, Kind::Rule, {&fields, 1}));

    const content::Rule& old = content.rules[reaction->rule];
    const bool replaces = concernsOnePair(old, wanted);
    // A patch can change another mod's rule, but cannot make it a rule of another kind.
    if (replaces && (old.place.mod == snapshot.editedMod() || old.type == wanted.type))
        return rewriteRule(snapshot, {Kind::Rule, old.id}, wanted);

    const int successor = reaction->rule + (replaces ? 1 : 0);
    const std::string successorId = successor < std::ssize(content.rules) ? content.rules[successor].id : std::string();
    return addEntries(snapshot, Kind::Rule, {&fields, 1})
        .and_then(
            [&](const Added& added) { return moveEntry(added.snapshot, {Kind::Rule, added.ids.front()}, successorId); })
        .and_then(
            [&](const Snapshot& moved) { return replaces ? removeEntries(moved, Kind::Rule, {&old.id, 1}) : moved; });
}

Value fieldsOfNewRule(const content::Content& content, content::Rule::Type type)
{
    const auto [first, second] = idlePair(content);
    const bool isLimit = type == content::Rule::Type::Limit;
    return fieldsOfPair(
        {type, content.elements[first].id, content.elements[isLimit ? first : second].id, content.elements.back().id});
}

} // namespace espalier::edit
