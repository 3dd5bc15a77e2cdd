#include "model/edit/entries/new_entries.h"

#include "model/content/fields/fields.h"
#include "model/content/links/link_graph.h"
#include "model/edit/skills/ways_in.h"

#include <algorithm>

namespace espalier::edit {

Result<Added> addNamed(const Snapshot& snapshot, Kind kind, std::string name, const Value& fields)
{
    std::vector<content::Member> members{{"name", Value::ofText(std::move(name))}};
    members.insert(members.end(), fields.members().begin(), fields.members().end());
    return addEntries(snapshot, kind, std::vector{Value::ofMap(std::move(members))});
}

Result<Snapshot> snapshotOf(const Result<Added>& added)
{
    return added.map([](const Added& result) { return result.snapshot; });
}

Value fieldsOfChild(const content::Content& content, int parent, content::LinkKind kind)
{
    const content::Skill& skill = content.skills[parent];
    return Value::ofMap({{"discipline", Value::ofText(content.disciplines[skill.discipline].id)},
                         {std::string(fieldNameOf(kind)), Value::ofList({Value::ofText(skill.id)})}});
}

Value fieldsOfSibling(const content::Content& content, int skill)
{
    Value fields = Value::ofMap({});
    for (const char* field : {"discipline", "requires", "requires_any", "any_count", "tier"}) {
        const Value value = fieldValue(content, Kind::Skill, skill, field);
        if (originOf(content, Kind::Skill, skill, field).type != content::Origin::Type::Default &&
            !value.items().empty())
            fields = fields.with(field, value);
    }
    // In a web, a sibling hangs from the neighbour that is nearest to a start.
    const std::span<const content::Link> neighbours = content.links->neighboursOf(skill);
    if (!neighbours.empty()) {
        const std::vector<int> steps = stepsFromStarts(content);
        const int nearest =
            std::ranges::min(neighbours, {}, [&](const content::Link& link) { return steps[link.from]; }).from;
        const Value stem = Value::ofText(content.skills[steps[nearest] < steps[skill] ? nearest : skill].id);
        fields = fields.with(fieldNameOf(LinkKind::Neighbour), Value::ofList({stem})).with("any_count", {});
    }
    return fields;
}

Result<Value> requiredFields(const content::Content& content, Kind kind, int discipline)
{
    if (kind == Kind::Skill) {
        if (content.disciplines.empty())
            return fail("Add a discipline first, for the skill to belong to.");
        return Value::ofMap({{"discipline", Value::ofText(content.disciplines[discipline].id)}});
    }
    if (kind != Kind::Rule && kind != Kind::Spell)
        return Value::ofMap({});
    if (content.elements.empty())
        return fail("Add an element first: rules and spells are made of elements.");
    const Value first = Value::ofText(content.elements.front().id);
    const Value last = Value::ofText(content.elements.back().id);
    return Value::ofMap({{kind == Kind::Rule ? "cancel" : "recipe", Value::ofList({first, last})}});
}

Value freeElementKey(const content::Content& content)
{
    for (const char letter : std::string_view("QWERASDF1234ZXCV")) {
        const std::string key(1, letter);
        if (std::ranges::count(content.elements, key, &content::Element::key) == 0)
            return Value::ofText(key);
    }
    return {};
}

} // namespace espalier::edit
