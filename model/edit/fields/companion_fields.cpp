#include "model/edit/fields/companion_fields.h"

#include "model/content/amounts.h"
#include "model/content/fields/codec.h"
#include "model/content/links/link_graph.h"
#include "model/content/text.h"
#include "model/edit/fields/stated_value.h"

#include <algorithm>
#include <array>
#include <set>

namespace espalier::edit {
namespace {

std::vector<Assignment> ruleCompanions(const Snapshot& snapshot, const Target& target, std::string_view path)
{
    using Fields = std::array<std::string_view, 2>;
    static constexpr std::array types{Fields{"combine", "into"}, Fields{"cancel"}, Fields{"absorb", "by"},
                                      Fields{"limit", "max"}};
    const auto holdsIt = [&](const Fields& fields) { return std::ranges::count(fields, path) > 0; };
    if (path == "max" || std::ranges::none_of(types, holdsIt))
        return {};

    const content::Content& content = snapshot.content();
    const int index = content.find(target);
    const content::Rule& rule = content.rules[index];
    std::vector<Assignment> companions;
    // Setting `into` on a cancel rule turns it into a combine rule of the same parts.
    if (path == "into" && rule.combine.empty() && !rule.cancel.empty())
        companions.push_back({target, "combine", fieldValue(content, Kind::Rule, index, "cancel")});
    const auto drop = [&](std::string_view field) {
        if (rule.place.mod == snapshot.editedMod())
            companions.push_back({target, std::string(field), {}});
        else if (field != "max" && !statedValue(content, Kind::Rule, index, field).items().empty())
            companions.push_back(
                {target, std::string(field), field == "into" ? Value::ofPlain("~") : Value::ofList({})});
    };
    for (const Fields& fields : types) {
        for (const std::string_view field : fields) {
            if (!field.empty() && !holdsIt(fields))
                drop(field);
        }
    }
    const bool keepsOrder = holdsIt(types[0]) || holdsIt(types[1]);
    for (const auto& [field, isSet] : {std::pair("ordered", rule.ordered), std::pair("adjacent", rule.adjacent)}) {
        if (isSet && !keepsOrder)
            companions.push_back(
                {target, field, rule.place.mod == snapshot.editedMod() ? Value() : Value::ofBoolean(false)});
    }
    return companions;
}

/// Each list by rank is shortened, or its last number is repeated. Those that are inherited follow by themselves.
std::vector<Assignment> listsForRanks(const content::Content& content, const Target& target, int ranks,
                                      std::string_view sparedField = {})
{
    content::Skill skill = content.skills[content.find(target)];
    std::set<std::string_view> fields;
    forEachAmount(skill, [&](std::string_view name, content::ByRank& amount) {
        if (misfits(amount, ranks) && name != sparedField && skill.given.contains(*findField(Kind::Skill, name))) {
            amount = fittedTo(amount, ranks);
            fields.insert(name);
        }
    });
    std::vector<Assignment> companions;
    for (const std::string_view name : fields) {
        const content::Field& field = *findField(Kind::Skill, name);
        companions.push_back({target, std::string(name), field.codec->write(content, field, skill)});
    }
    return companions;
}

int givenItemCount(const Value& list)
{
    return static_cast<int>(std::ranges::count_if(list.items(), [](const Value& item) { return !item.isBlank(); }));
}

int longestListIn(const Value& amounts)
{
    int longest = amounts.isList() ? givenItemCount(amounts) : 0;
    for (const content::Member& member : amounts.members())
        longest = std::max(longest, longestListIn(member.value));
    return longest;
}

std::vector<Assignment> skillCompanions(const Snapshot& snapshot, const Target& target, std::string_view path,
                                        const Value& value)
{
    static const content::Field& ranksField = *findField(Kind::Skill, "ranks");
    const content::Content& content = snapshot.content();
    const int index = content.find(target);
    const content::Skill& skill = content.skills[index];
    const bool own = skill.place.mod == snapshot.editedMod();
    const content::Field* field = findField(Kind::Skill, path);
    if (field && (field->byRank || field->type == content::FieldType::Effects)) {
        const int count = longestListIn(value);
        if (count <= 1 || count == skill.ranks || count > ranksField.most)
            return {};
        std::vector<Assignment> companions = listsForRanks(content, target, count, path);
        companions.push_back({target, "ranks", Value::ofInteger(count)});
        return companions;
    }
    if (path == "requires_any") {
        const auto ways =
            std::max<std::int64_t>(givenItemCount(value) + std::ssize(content.links->neighboursOf(index)), 1);
        if (skill.anyCount > ways)
            return {{target, "any_count", own && ways == 1 ? Value() : Value::ofInteger(ways)}};
    }
    if (field != &ranksField)
        return {};
    if (const auto ranks = value.toInteger(); ranks >= 1 && ranks <= ranksField.most)
        return listsForRanks(content, target, static_cast<int>(*ranks));
    if (!own || !value.isNothing())
        return {};
    return listsForRanks(content, target, skill.like == content::none ? 1 : content.skills[skill.like].ranks);
}

} // namespace

std::vector<Assignment> companionsOf(const Snapshot& snapshot, const Assignment& assignment)
{
    const std::string path = content::lowered(assignment.path);
    if (assignment.target.kind == Kind::Skill)
        return skillCompanions(snapshot, assignment.target, path, assignment.value);
    if (assignment.target.kind == Kind::Rule && !assignment.value.isBlank() && !assignment.value.items().empty())
        return ruleCompanions(snapshot, assignment.target, path);
    return {};
}

} // namespace espalier::edit
