#include "editor/spelllab/pair_edits.h"

#include "model/edit/entry_edits.h"
#include "model/spell/from_content.h"

#include <algorithm>

namespace espalier::editor {
namespace {

bool concernsOnePair(const content::Rule& rule)
{
    // A limit on two elements also keeps each from doubling.
    return std::ranges::all_of(spell::partsOf(rule), [](const content::Part& part) { return part.size() == 1; }) &&
           (rule.type != content::Rule::Type::Limit || rule.max == 1);
}

Result<edit::Snapshot> rewriteRule(const edit::Snapshot& snapshot, const content::Target& rule, const PairRule& wanted)
{
    const content::Value fields = fieldsOfPair(wanted);
    std::vector<edit::Assignment> assignments;
    for (const char* field : {"combine", "into", "cancel", "absorb", "by", "limit", "max"})
        assignments.push_back({rule, field, fields[field]});
    return edit::setFields(snapshot, assignments);
}

} // namespace

content::Value fieldsOfPair(const PairRule& rule)
{
    using content::Value;
    using Type = content::Rule::Type;
    const Value first = Value::ofText(rule.first);
    const Value second = Value::ofText(rule.second);
    const Value both = Value::ofList({first, second});
    switch (rule.type) {
    case Type::Combine:
        return Value::ofMap({{"combine", both}, {"into", Value::ofText(rule.product)}});
    case Type::Cancel:
        return Value::ofMap({{"cancel", both}});
    case Type::Absorb:
        return Value::ofMap({{"absorb", second}, {"by", first}});
    case Type::Limit:
        break;
    }
    return Value::ofMap({{"limit", rule.first == rule.second ? first : both}, {"max", Value::ofInteger(1)}});
}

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

Result<edit::Snapshot> setPairRule(const edit::Snapshot& snapshot, const PairRule& wanted)
{
    using content::Kind;
    const content::Content& content = snapshot.content();
    spell::InstantBar bar = openBar(content);
    const std::optional<spell::Fix> reaction =
        reactionOf(bar, content.find(Kind::Element, wanted.first), content.find(Kind::Element, wanted.second));
    const content::Value fields = fieldsOfPair(wanted);
    if (!reaction)
        return edit::addEntries(snapshot, Kind::Rule, {&fields, 1}).map([](const edit::Added& added) {
            return added.snapshot;
        });

    const content::Rule& old = content.rules[reaction->rule];
    // A patch can change another mod's rule, but cannot make it a rule of another kind.
    if (concernsOnePair(old) && (old.place.mod == snapshot.editedMod() || old.type == wanted.type))
        return rewriteRule(snapshot, {Kind::Rule, old.id}, wanted);

    const int successor = reaction->rule + (concernsOnePair(old) ? 1 : 0);
    const std::string successorId = successor < std::ssize(content.rules) ? content.rules[successor].id : std::string();
    return edit::addEntries(snapshot, Kind::Rule, {&fields, 1})
        .and_then([&](const edit::Added& added) {
            return edit::moveEntry(added.snapshot, {Kind::Rule, added.ids.front()}, successorId);
        })
        .and_then([&](const edit::Snapshot& moved) {
            return concernsOnePair(old) ? edit::removeEntries(moved, Kind::Rule, {&old.id, 1}) : moved;
        });
}

} // namespace espalier::editor
