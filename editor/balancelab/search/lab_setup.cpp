#include "editor/balancelab/search/lab_setup.h"

#include "model/stats/replay.h"
#include "model/stats/stat_graph.h"

#include <algorithm>
#include <limits>
#include <set>

namespace espalier::editor {
namespace {

using content::none;

int clampedToInt(std::int64_t amount)
{
    return static_cast<int>(std::min<std::int64_t>(amount, std::numeric_limits<int>::max()));
}

/// Of those that skills change: the first that a build expects, the last with a formula, which tends to sum the others
/// up, or else the first.
int likeliestStat(const content::Content& content)
{
    const stats::StatGraph graph(content);
    std::vector<bool> isChanged(content.stats.size());
    for (const int stat : graph.order()) {
        if (!isChanged[stat] && graph.firstTermOf(stat) == graph.firstTermOf(stat + 1))
            continue;
        isChanged[stat] = true;
        for (const int reader : graph.readersOf(stat))
            isChanged[reader] = true;
    }
    for (const content::Build& build : content.builds) {
        if (!build.expect.empty() && isChanged[build.expect.front().stat])
            return build.expect.front().stat;
    }
    int likeliest = none;
    for (int stat = 0; stat < std::ssize(content.stats); ++stat) {
        if (isChanged[stat] && (likeliest == none || graph.formulaOf(stat)))
            likeliest = stat;
    }
    return std::max(likeliest, 0);
}

struct PoolUse {
    std::int64_t price = 0;  ///< of all skills
    std::int64_t budget = 0; ///< of the disciplines whose own it is
    bool isBudgeted = true;  ///< each of them has one
};

std::vector<PoolUse> poolUses(const progress::Rulebook& rules)
{
    const content::Content& content = rules.content();
    std::vector<PoolUse> uses(rules.pools().size());
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        for (const auto& [pool, amount] : rules.pricesBetween(skill, 0, content.skills[skill].ranks))
            uses[pool].price = clampedToInt(uses[pool].price + amount);
    }
    for (int group = 0; group < std::ssize(content.disciplines); ++group) {
        const content::Discipline& discipline = content.disciplines[group];
        PoolUse& use = uses[rules.poolOf(group)];
        use.budget += discipline.budget.value_or(0);
        use.isBudgeted = use.isBudgeted && (discipline.budget || discipline.skills.empty());
    }
    return uses;
}

/// What each pool and counter is in the first build that has it.
std::map<std::string, int> amountsInBuilds(const content::Content& content)
{
    std::map<std::string, int> amounts;
    for (const content::Build& build : content.builds) {
        for (const auto& [name, amount] : build.have)
            amounts.emplace(name, amount);
    }
    return amounts;
}

std::vector<LabSetup::Supply> usualSupplies(const content::Content& content)
{
    const progress::Rulebook rules(content);
    const std::map<std::string, int> inBuilds = amountsInBuilds(content);
    const auto inBuild = [&](const std::string& name) {
        const auto found = inBuilds.find(name);
        return found == inBuilds.end() ? std::nullopt : std::optional(found->second);
    };

    std::vector<LabSetup::Supply> supplies;
    std::set<std::string> counters(rules.counters().begin(), rules.counters().end());
    for (const auto& entry : inBuilds) {
        const auto follows = [&](const content::Stat& stat) { return stats::followsCounter(stat, entry.first); };
        if (std::ranges::any_of(content.stats, follows))
            counters.insert(entry.first);
    }
    const std::vector<PoolUse> uses = poolUses(rules);
    for (std::size_t pool = 0; pool < uses.size(); ++pool) {
        const PoolUse& use = uses[pool];
        if (use.price == 0)
            continue;
        const std::string& name = rules.pools()[pool];
        const std::optional<int> stated = use.isBudgeted && use.budget > 0 ? clampedToInt(use.budget) : inBuild(name);
        // With half of what everything costs, a player has the most to choose.
        supplies.push_back({name, true, stated.value_or(clampedToInt((use.price + 1) / 2)), !stated});
        counters.erase(name);
    }
    for (const std::string& name : counters)
        supplies.push_back({name, false, inBuild(name)});
    return supplies;
}

} // namespace

Result<progress::Progress> LabSetup::player() const
{
    progress::Progress player(content);
    for (const Supply& supply : supplies)
        player.supply(supply.name, supply.amount);
    if (build == none)
        return player;
    const content::Build& start = content->builds[build];
    const std::vector<stats::Refusal> refusals = stats::takeAll(player, start.take);
    if (refusals.empty())
        return player;
    const content::Skill& skill = content->skills[start.take[refusals.front().position].skill];
    return fail(start.name + " cannot take " + skill.name + ": " + refusals.front().reason);
}

LabSetup setUpLab(content::ContentPointer content, const LabChoices& choices)
{
    LabSetup setup{.stat = content->find(content::Kind::Stat, choices.stat),
                   .build = content->find(content::Kind::Build, choices.build),
                   .supplies = usualSupplies(*content)};
    if (setup.stat == none)
        setup.stat = likeliestStat(*content);

    std::map<std::string, std::optional<int>> amounts = choices.amounts;
    if (setup.build != none) {
        for (const auto& [name, amount] : content->builds[setup.build].have)
            amounts.emplace(name, amount);
    }
    for (LabSetup::Supply& supply : setup.supplies) {
        if (const auto given = amounts.find(supply.name); given != amounts.end()) {
            supply.amount = given->second;
            supply.isGuessed = false;
        }
        if (supply.isPool && supply.amount && (setup.chartedPool.empty() || supply.name == choices.chartedPool))
            setup.chartedPool = supply.name;
    }
    setup.content = std::move(content);
    return setup;
}

} // namespace espalier::editor
