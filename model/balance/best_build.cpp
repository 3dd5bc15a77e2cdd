#include "model/balance/best_build.h"

#include "model/balance/program/translation.h"
#include "model/balance/search/branch_and_cut.h"

namespace espalier::balance {

struct BuildFinder::State {
    State(progress::Progress start, int wanted, Program rules, Objective aim, stats::Sheet sheet)
        : player(std::move(start)), stat(wanted), program(std::move(rules)), objective(std::move(aim)),
          incumbent(program, objective, std::move(sheet), stat)
    {
    }

    /// Nothing if no build can meet the question.
    std::optional<Demand> demandOf(const Question& question) const
    {
        const bool isWanted = question.withSkill != none;
        const int index = isWanted ? question.withSkill : question.withoutSkill;
        if (index == none)
            return Demand();
        const SkillVariables& skill = program.skills[index];
        const bool isOwned = skill.ownedRank > 0;
        if (!isOwned && skill.rankCount > 0 && program.variables[skill.first].isPossible)
            return Demand{skill.first, isWanted};
        return isOwned == isWanted ? std::optional(Demand()) : std::nullopt;
    }

    void limitPools(const Question& question)
    {
        for (Capacity& capacity : program.capacities) {
            if (capacity.pool == none)
                continue;
            std::int64_t most = player.balanceOf(player.rules().pools()[capacity.pool]).value_or(0);
            if (capacity.pool == question.pool)
                most = std::min(most, question.mostSpent);
            capacity.most = static_cast<double>(std::max<std::int64_t>(most, 0));
        }
    }

    progress::Progress player;
    int stat;
    Program program;
    Objective objective;
    Incumbent incumbent;
    std::optional<BranchAndCut> search;
};

Result<BuildFinder> BuildFinder::create(const progress::Progress& player, int stat)
{
    Result<Program> program = programOf(player);
    if (!program)
        return tl::unexpected(program.error());
    stats::Sheet sheet(player);
    Result<Objective> objective = objectiveOf(*program, sheet, stat);
    if (!objective)
        return tl::unexpected(objective.error());
    return BuildFinder(
        std::make_unique<State>(player, stat, std::move(*program), std::move(*objective), std::move(sheet)));
}

BuildFinder::BuildFinder(std::unique_ptr<State> state) : m_state(std::move(state)) {}
BuildFinder::~BuildFinder() = default;
BuildFinder::BuildFinder(BuildFinder&& other) noexcept = default;
BuildFinder& BuildFinder::operator=(BuildFinder&& other) noexcept = default;

const progress::Progress& BuildFinder::player() const
{
    return m_state->player;
}

int BuildFinder::stat() const
{
    return m_state->stat;
}

BestBuild BuildFinder::find(const Question& question, const StopToken& stop)
{
    State& state = *m_state;
    const std::optional<Demand> demand = state.demandOf(question);
    if (!demand)
        return {.isProved = true};
    Incumbent& incumbent = state.incumbent;
    // The search narrows its sums for good when it is made, so that is done with the full pools.
    if (!state.search && state.program.size() > 0)
        state.search.emplace(state.program, state.objective, incumbent, stop);
    state.limitPools(question);
    incumbent.restart(*demand);
    incumbent.offer(incumbent.prioritiesOf({}));
    incumbent.offer(incumbent.prioritiesOf(question.hint));
    const std::optional<double> bound = state.search ? state.search->run(*demand, question.effort, stop) : std::nullopt;
    incumbent.trim();

    BestBuild best{.isProved = !bound || *bound <= incumbent.threshold(), .takes = incumbent.takes()};
    if (std::isfinite(incumbent.value()))
        best.value = incumbent.value();
    if (best.isProved)
        best.bound = best.value;
    else if (std::isfinite(*bound))
        best.bound = bound;
    return best;
}

} // namespace espalier::balance
