#include "tests/support/skill_rules.h"

#include <fmt/format.h>

#include <set>

namespace espalier::test {
namespace {

std::string randomLinks(Dice& dice, std::span<const int> ranks, int count)
{
    std::set<int> parents;
    for (; count > 0; --count)
        parents.insert(dice.below(ranks.size()));
    std::string links;
    for (const int parent : parents)
        links += fmt::format("{{skill: s{}, rank: {}}}, ", parent, dice.between(1, ranks[parent] + dice.chance(3)));
    return "[" + links + "]";
}

std::string randomDiscipline(Dice& dice, std::string text)
{
    if (dice.chance(50))
        text += fmt::format(", budget: {}", dice.between(3, 11));
    return text + fmt::format(", tiers: [{{id: low}}, {{id: high, min_spent: {}}}]", dice.between(0, 6));
}

} // namespace

std::string skillMod(const std::vector<std::string>& skills, const std::vector<std::string>& disciplines)
{
    std::string text = "mod: {id: m}\ndisciplines:\n";
    for (const std::string& discipline : disciplines)
        text += fmt::format("  - {{{}}}\n", discipline);
    text += "skills:\n";
    for (const std::string& skill : skills)
        text += fmt::format("  - {{{}{}}}\n", skill,
                            skill.find("discipline:") == std::string::npos ? ", discipline: d" : "");
    return text;
}

std::string randomRulesMod(Dice& dice)
{
    const int count = dice.between(3, 8);
    const int firstGated = dice.between(2, count);
    std::vector<int> ranks;
    std::vector<std::string> skills;
    for (int index = 0; index < count; ++index) {
        const int rankCount = dice.chance(25) ? dice.between(2, 3) : 1;
        std::string skill = fmt::format("id: s{}, discipline: {}, ranks: {}, cost: [", index,
                                        index >= firstGated && dice.chance(60) ? "e" : "d", rankCount);
        for (int rank = 0; rank < rankCount; ++rank)
            skill += fmt::format("{}, ", dice.pick(std::array{0, 1, 1, 2, 2, 3}));
        skill += "]";
        if (index > 0 && dice.chance(45))
            skill += ", requires: " + randomLinks(dice, ranks, dice.between(1, 2));
        if (index > 1 && dice.chance(40))
            skill += fmt::format(", requires_any: {}, any_count: {}", randomLinks(dice, ranks, 4), 1 + dice.chance(25));
        if (index > 0 && dice.chance(30))
            skill += fmt::format(", excludes: s{}", dice.below(index));
        if (index > 0 && dice.chance(30))
            skill += fmt::format(", min_spent: {}", dice.between(1, 7));
        if (index > 1 && dice.chance(15))
            skill += ", tier: high";
        skills.push_back(skill);
        ranks.push_back(rankCount);
    }
    const std::string gate = randomLinks(dice, std::span(ranks).first(firstGated), dice.between(0, 2));
    return skillMod(skills, {randomDiscipline(dice, "id: d"), randomDiscipline(dice, "id: e, requires: " + gate)});
}

std::vector<progress::Progress> everyPlaythrough(const progress::Progress& start)
{
    const int skills = start.rules().skillCount();
    std::vector<progress::Progress> states{start};
    std::set<std::string> seen;
    for (std::size_t next = 0; next < states.size(); ++next) {
        for (int skill = 0; skill < skills; ++skill) {
            progress::Progress after = states[next];
            if (!after.unlock(skill).empty())
                continue;
            std::string key;
            for (int each = 0; each < skills; ++each)
                key += static_cast<char>(after.rankOf(each));
            if (seen.insert(key).second)
                states.push_back(std::move(after));
        }
    }
    return states;
}

} // namespace espalier::test
