#include "tests/support/skill_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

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

/// A number, a list or a formula.
std::string randomByRank(Dice& dice, int ranks, int most)
{
    if (ranks == 1 || dice.chance(40))
        return std::to_string(dice.between(0, most));
    if (dice.chance(30))
        return fmt::format("\"{} * rank / 2\"", dice.between(1, most));
    std::string list = "[";
    for (int rank = 0; rank < ranks; ++rank)
        list += fmt::format("{}, ", dice.between(0, most));
    return list + "]";
}

std::string randomLink(Dice& dice, std::span<const int> ranks)
{
    const int parent = dice.below(ranks.size());
    return dice.chance(30) ? fmt::format("{{skill: s{}, rank: {}}}", parent, dice.between(1, ranks[parent]))
                           : fmt::format("s{}", parent);
}

std::string randomTagCount(Dice& dice)
{
    const char tag = dice.chance(50) ? 't' : 'u';
    return fmt::format("{{tag: {}, count: {}}}", tag, 1 + dice.chance(30));
}

/// One-way links lead only from the earlier skills, whose ranks are given.
std::string randomWaysTo(Dice& dice, std::span<const int> earlier, int webChance)
{
    std::string required = dice.chance(12) ? randomTagCount(dice) + ", " : "";
    if (!earlier.empty() && dice.chance(25))
        required += randomLink(dice, earlier);
    std::string fields = ", requires: [" + required + "]";
    if (earlier.empty())
        return fields;
    if (dice.chance(25)) {
        fields += ", requires_any: [";
        for (int left = dice.between(1, 3); left > 0; --left) {
            const std::string link = randomLink(dice, earlier);
            fields += (dice.chance(35) ? fmt::format("[{}, {}]", link, randomLink(dice, earlier)) : link) + ", ";
        }
        fields += "]";
    }
    if (dice.chance(webChance)) {
        fields += ", neighbours: [";
        for (int left = dice.between(1, 2); left > 0; --left)
            fields += fmt::format("s{}, ", dice.below(earlier.size()));
        fields += "]";
    }
    if (dice.chance(10))
        fields += ", any_count: 2";
    if (dice.chance(15))
        fields += fmt::format(", excludes: s{}", dice.below(earlier.size()));
    return fields;
}

std::string randomAmounts(Dice& dice, int ranks)
{
    const std::string points = randomByRank(dice, ranks, 3);
    std::string fields = ", cost: " + points;
    if (dice.chance(25))
        fields = fmt::format(", cost: {{points: {}, gold: {}}}", points, randomByRank(dice, ranks, 4));
    if (dice.chance(20))
        fields += ", min_spent: " + randomByRank(dice, ranks, 5);
    if (dice.chance(15))
        fields += fmt::format(", needs: {{level: {}}}", randomByRank(dice, ranks, 5));
    return fields + (dice.chance(5) ? ", tier: high" : "");
}

std::string randomWebDiscipline(Dice& dice, std::string text)
{
    text += dice.chance(50) ? ", one_start: true" : "";
    text += dice.chance(25) ? ", link_rank: max" : "";
    text += dice.chance(15) ? ", pool: gold" : "";
    return randomDiscipline(dice, std::move(text));
}

bool isGrantIn(std::span<const progress::Holding> grants, int skill, int rank)
{
    return !grants.empty() && rank <= std::ssize(grants[skill]) && grants[skill][rank - 1];
}

bool namesPartner(std::span<const content::Partner> partners, int skill)
{
    return std::ranges::find(partners, skill, &content::Partner::skill) != partners.end();
}

template <typename CanRaise>
std::set<RulesOracle::Ranks> closureOf(RulesOracle::Ranks first, const CanRaise& canRaise)
{
    std::set<RulesOracle::Ranks> states{first};
    for (std::vector<RulesOracle::Ranks> open{std::move(first)}; !open.empty();) {
        const RulesOracle::Ranks state = std::move(open.back());
        open.pop_back();
        for (int skill = 0; skill < std::ssize(state); ++skill) {
            RulesOracle::Ranks after = state;
            ++after[skill];
            if (!states.contains(after) && canRaise(state, skill)) {
                states.insert(after);
                open.push_back(std::move(after));
            }
        }
    }
    return states;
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

std::string randomUnlockingMod(Dice& dice, const std::function<std::string()>& effects)
{
    const auto more = [&] { return effects ? ", " + effects() : ""; };
    const int count = dice.between(3, 8);
    const int firstGated = dice.between(2, count);
    const int webChance = dice.pick(std::array{0, 50, 90});
    std::vector<int> ranks;
    std::vector<std::string> skills;
    for (int index = 0; index < count; ++index) {
        const int rankCount = dice.chance(25) ? dice.between(2, 3) : 1;
        std::string skill = fmt::format("id: s{}, discipline: {}, ranks: {}", index,
                                        index >= firstGated && dice.chance(60) ? "e" : "d", rankCount);
        skill += randomAmounts(dice, rankCount);
        skill += randomWaysTo(dice, ranks, webChance);
        skill += dice.chance(index == 0 ? 85 : 25) ? ", start: true" : "";
        skill += dice.pick(std::array{"", "", ", tags: t", ", tags: u", ", tags: [t, u]"});
        skill += dice.chance(10) ? ", permanent: true" : "";
        if (dice.chance(15)) {
            const std::string first = more();
            skill += fmt::format(", options: [{{id: one{}}}, {{id: two{}}}]", first, more());
        }
        skills.push_back(skill + more());
        ranks.push_back(rankCount);
    }
    std::string gate = dice.chance(15) ? randomTagCount(dice) + ", " : "";
    gate += dice.chance(40) ? randomLink(dice, std::span(ranks).first(firstGated)) : "";
    const std::string mod = skillMod(
        skills, {randomWebDiscipline(dice, "id: d"), randomWebDiscipline(dice, "id: e, requires: [" + gate + "]")});
    return mod + fmt::format("tags: [{{id: t}}, {{id: u, max: {}}}]\n", dice.pick(std::array{1, 2, 2, 3, 1, 0}));
}

RulesOracle::RulesOracle(const content::Content& content, progress::Supplies supplies)
    : m_content(content), m_supplies(std::move(supplies))
{
}

bool RulesOracle::canGrant(const Ranks& ranks, int skill) const
{
    const content::Skill& entry = m_content.skills[skill];
    for (int other = 0; other < std::ssize(ranks); ++other) {
        if (ranks[other] > 0 &&
            (namesPartner(entry.excludes, other) || namesPartner(m_content.skills[other].excludes, skill)))
            return false;
    }
    return ranks[skill] < entry.ranks && std::ranges::all_of(
                                             entry.tags,
                                             [&](int tag) {
                                                 return !m_content.tags[tag].max ||
                                                        countTagged(ranks, tag, skill) < *m_content.tags[tag].max;
                                             });
}

bool RulesOracle::canBuy(const Ranks& ranks, int skill, std::span<const progress::Holding> grants) const
{
    const content::Skill& entry = m_content.skills[skill];
    const content::Discipline& discipline = m_content.disciplines[entry.discipline];
    const content::Tier tier = discipline.tiers.empty() ? content::Tier() : discipline.tiers[entry.tier];
    const int rank = ranks[skill] + 1;
    if (!canGrant(ranks, skill) || !areMet(entry.requiresAll, ranks, skill) || !hasWayIn(ranks, skill) ||
        !areMet(discipline.requiresAll, ranks, content::none) || !areMet(entry.needs, rank) ||
        !areMet(discipline.needs, 1) || !areMet(tier.needs, 1))
        return false;
    const std::int64_t spent = paid(ranks, grants, discipline.pool, entry.discipline);
    if (spent < tier.minSpent || spent < entry.minSpent.wholeAt(rank) ||
        (discipline.budget && spent + amountOf(skill, rank, discipline.pool) > *discipline.budget))
        return false;
    return std::ranges::all_of(m_supplies, [&](const auto& supply) {
        const int amount = amountOf(skill, rank, supply.first);
        return amount == 0 || paid(ranks, grants, supply.first) + amount <= supply.second;
    });
}

bool RulesOracle::isAttainable(std::span<const progress::Holding> holdings) const
{
    const auto canRaise = [&](const Ranks& ranks, int skill) {
        return ranks[skill] < std::ssize(holdings[skill]) &&
               (holdings[skill][ranks[skill]] ? canGrant(ranks, skill) : canBuy(ranks, skill, holdings));
    };
    return closureOf(Ranks(holdings.size()), canRaise).contains(ranksOf(holdings));
}

std::set<RulesOracle::Ranks> RulesOracle::statesFrom(std::span<const progress::Holding> holdings) const
{
    return closureOf(ranksOf(holdings), [&](const Ranks& ranks, int skill) { return canBuy(ranks, skill, holdings); });
}

std::int64_t RulesOracle::paid(const Ranks& ranks, std::span<const progress::Holding> grants, std::string_view pool,
                               int discipline) const
{
    std::int64_t sum = 0;
    for (int skill = 0; skill < std::ssize(ranks); ++skill) {
        const bool counts = discipline == content::none || m_content.skills[skill].discipline == discipline;
        for (int rank = 1; counts && rank <= ranks[skill]; ++rank)
            sum += isGrantIn(grants, skill, rank) ? 0 : amountOf(skill, rank, pool);
    }
    return sum;
}

RulesOracle::Ranks RulesOracle::ranksOf(std::span<const progress::Holding> holdings)
{
    Ranks ranks(holdings.size());
    std::ranges::transform(holdings, ranks.begin(),
                           [](const auto& holding) { return static_cast<int>(holding.size()); });
    return ranks;
}

int RulesOracle::amountOf(int skill, int rank, std::string_view pool) const
{
    const content::Skill& entry = m_content.skills[skill];
    if (entry.cost.byPool.empty())
        return m_content.disciplines[entry.discipline].pool == pool ? entry.cost.own.wholeAt(rank) : 0;
    const auto share = std::ranges::find(entry.cost.byPool, pool, &content::Cost::Share::pool);
    return share == entry.cost.byPool.end() ? 0 : share->amount.wholeAt(rank);
}

int RulesOracle::countTagged(const Ranks& ranks, int tag, int except) const
{
    int count = 0;
    for (int skill = 0; skill < std::ssize(ranks); ++skill)
        count += skill != except && ranks[skill] > 0 && std::ranges::count(m_content.skills[skill].tags, tag) > 0;
    return count;
}

bool RulesOracle::areMet(std::span<const content::Prerequisite> all, const Ranks& ranks, int asker) const
{
    const bool needsTopRanks =
        asker != content::none &&
        m_content.disciplines[m_content.skills[asker].discipline].linkRank == content::LinkRank::Max;
    return std::ranges::all_of(all, [&](const content::Prerequisite& each) {
        if (each.tag != content::none)
            return countTagged(ranks, each.tag, asker) >= each.count;
        return ranks[each.skill] >= each.rank.value_or(needsTopRanks ? m_content.skills[each.skill].ranks : 1);
    });
}

bool RulesOracle::areMet(std::span<const content::Need> needs, int rank) const
{
    return std::ranges::all_of(needs, [&](const content::Need& need) {
        return !m_supplies.contains(need.counter) || m_supplies.at(need.counter) >= need.least.wholeAt(rank);
    });
}

bool RulesOracle::hasWayIn(const Ranks& ranks, int skill) const
{
    const content::Skill& entry = m_content.skills[skill];
    std::ptrdiff_t ways = std::ssize(entry.requiresAny);
    std::ptrdiff_t owned =
        std::ranges::count_if(entry.requiresAny, [&](const auto& all) { return areMet(all, ranks, skill); });
    bool isStarted = false;
    for (int index = 0; index < std::ssize(ranks); ++index) {
        const content::Skill& other = m_content.skills[index];
        const bool isNeighbour = namesPartner(entry.neighbours, index) || namesPartner(other.neighbours, skill);
        ways += isNeighbour;
        owned += isNeighbour && ranks[index] > 0;
        isStarted = isStarted || (other.start && other.discipline == entry.discipline && ranks[index] > 0);
    }
    const bool isFree =
        entry.start ? ranks[skill] > 0 || !isStarted || !m_content.disciplines[entry.discipline].oneStart : ways == 0;
    return isFree || owned >= entry.anyCount;
}

std::vector<std::string> squareWeb(int side, const std::map<int, std::string>& more)
{
    std::vector<std::string> skills;
    for (int index = 0; index < side * side; ++index) {
        const std::string left = index % side > 0 ? fmt::format("s{}, ", index - 1) : "";
        const std::string above = index >= side ? fmt::format("s{}", index - side) : "";
        skills.push_back(fmt::format("id: s{}, neighbours: [{}{}]{}", index, left, above,
                                     more.contains(index) ? ", " + more.at(index) : ""));
    }
    return skills;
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
