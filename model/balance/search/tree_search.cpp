#include "model/balance/search/tree_search.h"

#include <algorithm>
#include <numeric>
#include <queue>
#include <ranges>

namespace espalier::balance {
namespace {

/// The price that the whole program would overspend the most; null if there is none.
const Capacity* tightestPrice(const Program& program)
{
    const Capacity* tightest = nullptr;
    double leastShare = infinity;
    for (const Capacity& capacity : program.capacities) {
        double total = 0;
        for (const Term& term : capacity.terms)
            total += term.weight;
        if (capacity.isPrice && total > capacity.most && capacity.most / total < leastShare) {
            leastShare = capacity.most / total;
            tightest = &capacity;
        }
    }
    return tightest;
}

} // namespace

TreeSearch::TreeSearch(const Program& program, std::vector<double> gains)
    : m_program(program), m_gains(std::move(gains)), m_costs(program.size()), m_fed(program.size()),
      m_subtreeSizes(program.size())
{
    constexpr int mostCells = 4'000'000;
    if (const Capacity* price = tightestPrice(program)) {
        const double mostBudget = std::clamp(mostCells / program.size(), 1, 1000);
        const double unit = std::max(1.0, std::ceil(price->most / mostBudget));
        m_budget = static_cast<int>(price->most / unit);
        for (const auto& [variable, weight] : price->terms)
            m_costs[variable] = static_cast<int>(std::min(std::ceil(weight / unit), m_budget + 1.0));
    }
    for (int variable = 0; variable < program.size(); ++variable) {
        const std::span<const Term> feeders = program.variables[variable].feeders();
        m_loopCount += feeders.size() > 1;
        for (const Term& feeder : feeders)
            m_fed[feeder.variable].push_back(variable);
    }
    for (const SkillVariables& skill : program.skills) {
        for (int step = 0; step < skill.rankCount && skill.optionCount > 0; ++step) {
            double best = -infinity;
            for (int option = 0; option < skill.optionCount; ++option)
                best = std::max(best, m_gains[skill.pickAt(option, step)]);
            m_gains[skill.rankAt(step)] += best;
        }
    }
}

void TreeSearch::wander(Incumbent& incumbent, const StopToken& stop)
{
    constexpr int roundsInRun = 40;
    const int rounds = std::min(1 + m_loopCount * m_loopCount / 200, 8000);
    std::vector<double> current(m_program.size());
    std::vector<double> lengths(m_program.size());
    std::vector<double> gains(m_program.size());
    double pointWorth = 0;
    for (int round = 0; round < rounds && !stop.isRequested(); ++round) {
        // A run starts from the best build with shaken gains, which settle as it goes on.
        const int age = round % roundsInRun;
        if (age == 0) {
            std::ranges::fill(current, 0);
            for (const int variable : incumbent.selection())
                current[variable] = 1;
        }
        const double heat = round == 0 ? 0 : std::max(0.0, 1 - 1.5 * age / roundsInRun);
        const double toll = pointWorth * (0.3 + noise());
        for (int variable = 0; variable < m_program.size(); ++variable) {
            const bool isKept = current[variable] > 0 && m_random.below(40) != 0;
            const double length = toll * m_costs[variable] * (0.5 + noise()) - m_gains[variable];
            lengths[variable] = isKept ? pointWorth * noise() / 100 : length;
            gains[variable] = m_gains[variable] * (1 + heat * (noise() - 0.5));
        }
        chooseRivals(current);
        growForest(lengths);
        current = bestInForest(gains);
        incumbent.offer(current);
        pointWorth = std::inner_product(current.begin(), current.end(), m_gains.begin(), 0.0) / std::max(m_budget, 1);
    }
}

void TreeSearch::follow(std::span<const double> solution, Incumbent& incumbent)
{
    std::vector<double> lengths(m_program.size());
    for (int variable = 0; variable < m_program.size(); ++variable)
        lengths[variable] = (1.01 - solution[variable]) * (1 + noise() / 4);
    chooseRivals(solution);
    growForest(lengths);
    incumbent.offer(bestInForest(m_gains));
}

// The forest knows only the one price, so of each set of rivals it is shown no more than may be owned.
void TreeSearch::chooseRivals(std::span<const double> liking)
{
    m_isBarred.assign(m_program.size(), false);
    for (const Capacity& capacity : m_program.capacities) {
        if (capacity.isPrice)
            continue;
        std::vector<std::pair<double, int>> rivals;
        rivals.reserve(capacity.terms.size());
        for (const Term& term : capacity.terms)
            rivals.emplace_back(liking[term.variable] + 1.5 * noise(), term.variable);
        std::ranges::sort(rivals, std::greater());
        for (const auto& [score, variable] : rivals | std::views::drop(static_cast<int>(capacity.most)))
            m_isBarred[variable] = true;
    }
}

// Shortest paths from the variables that need no feed. A gain may shorten a path, but not below nothing.
void TreeSearch::growForest(std::span<const double> lengths)
{
    std::vector<int> parents(m_program.size(), none);
    std::vector<int> depths(m_program.size());
    std::vector<bool> isSeen = m_isBarred;
    std::vector<int> order;
    std::priority_queue<std::pair<double, int>> open;
    const auto see = [&](int variable, int parent, double distance) {
        const int depth = (parent == none ? 0 : depths[parent]) + m_costs[variable];
        if (isSeen[variable] || depth > m_budget)
            return;
        isSeen[variable] = true;
        parents[variable] = parent;
        depths[variable] = depth;
        open.emplace(-std::max(0.0, distance + lengths[variable]), variable);
    };
    for (int index = 0; index < m_program.size(); ++index) {
        const Variable& variable = m_program.variables[index];
        if (!variable.isFed && variable.isPossible && variable.role != Variable::Role::Pick)
            see(index, none, 0);
    }
    while (!open.empty()) {
        const auto [negatedDistance, variable] = open.top();
        open.pop();
        order.push_back(variable);
        m_subtreeSizes[variable] = 1;
        for (const int next : m_fed[variable])
            see(next, variable, -negatedDistance);
    }

    for (const int variable : order | std::views::reverse) {
        if (parents[variable] != none)
            m_subtreeSizes[parents[variable]] += m_subtreeSizes[variable];
    }
    m_preorder.resize(order.size());
    std::vector<int> nextPlaces(m_program.size());
    int nextRootPlace = 0;
    for (const int variable : order) {
        int& place = parents[variable] == none ? nextRootPlace : nextPlaces[parents[variable]];
        m_preorder[place] = variable;
        nextPlaces[variable] = place + 1;
        place += m_subtreeSizes[variable];
    }
}

// In preorder, a variable is either set or skipped with its whole subtree.
std::vector<double> TreeSearch::bestInForest(std::span<const double> gains)
{
    const std::size_t width = m_budget + 1;
    const auto rowAt = [&](std::size_t place) { return std::span(m_table).subspan(place * width, width); };
    m_table.resize((m_preorder.size() + 1) * width);
    std::ranges::fill(rowAt(m_preorder.size()), 0);
    for (std::size_t place = m_preorder.size(); place > 0; --place) {
        const int variable = m_preorder[place - 1];
        const std::span<float> best = rowAt(place - 1);
        const std::span<const float> skipped = rowAt(place - 1 + m_subtreeSizes[variable]);
        const std::span<const float> rest = rowAt(place);
        const std::size_t cost = m_costs[variable];
        const auto gain = static_cast<float>(gains[variable]);
        std::ranges::copy(skipped.first(cost), best.begin());
        for (std::size_t left = cost; left < width; ++left)
            best[left] = std::max(skipped[left], rest[left - cost] + gain);
    }

    std::vector<double> chosen(m_program.size());
    for (std::size_t place = 0, left = m_budget; place < m_preorder.size();) {
        const int variable = m_preorder[place];
        const bool isSet = rowAt(place)[left] > rowAt(place + m_subtreeSizes[variable])[left];
        chosen[variable] = isSet ? 1 : 0;
        left -= isSet ? m_costs[variable] : 0;
        place += isSet ? 1 : m_subtreeSizes[variable];
    }
    for (int index = 0; index < m_program.size(); ++index) {
        if (m_program.variables[index].role == Variable::Role::Pick)
            chosen[index] = m_gains[index];
    }
    return chosen;
}

} // namespace espalier::balance
