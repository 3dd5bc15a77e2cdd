#include "model/edit/fields/companion_fields.h"

#include "model/content/text.h"
#include "model/edit/fields/stated_value.h"

#include <algorithm>
#include <array>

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
    return companions;
}

/// The costs for that many ranks: the list is shortened, or its last number is repeated.
Value costsForRanks(const content::Skill& skill, std::int64_t ranks)
{
    std::vector<Value> costs;
    for (int rank = 1; rank <= ranks; ++rank)
        costs.push_back(Value::ofInteger(skill.costOf(rank)));
    return costs.size() == 1 ? costs.front() : Value::ofList(std::move(costs));
}

std::vector<Assignment> skillCompanions(const Snapshot& snapshot, const Target& target, std::string_view path,
                                        const Value& value)
{
    const content::Content& content = snapshot.content();
    const int index = content.find(target);
    const content::Skill& skill = content.skills[index];
    const bool own = skill.place.mod == snapshot.editedMod();
    const std::int64_t count = std::ranges::count_if(value.items(), [](const Value& item) { return !item.isBlank(); });
    if (path == "cost" && count > 1 && count != skill.ranks)
        return {{target, "ranks", Value::ofInteger(count)}};
    if (path == "requires_any" && skill.anyCount > std::max<std::int64_t>(count, 1))
        return {
            {target, "any_count", own && count <= 1 ? Value() : Value::ofInteger(std::max<std::int64_t>(count, 1))}};
    if (path != "ranks" || skill.cost.own.listed().empty() ||
        originOf(content, Kind::Skill, index, "cost").type == content::Origin::Type::Inherited)
        return {};
    if (const auto ranks = value.toInteger())
        return {{target, "cost", costsForRanks(skill, *ranks)}};
    if (!own || !value.isNothing())
        return {};
    return {{target, "cost", costsForRanks(skill, skill.like == content::none ? 1 : content.skills[skill.like].ranks)}};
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
