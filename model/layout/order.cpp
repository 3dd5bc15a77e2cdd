#include "model/layout/order.h"

#include "model/layout/score.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace espalier::layout {
namespace {

constexpr std::int64_t spacing = 2 * slotParts;
constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max() / 4;

/// With compact rows a skill then sinks towards its children if that shortens more links than it stretches.
std::vector<int> levelsOf(const Structure& structure)
{
    if (!structure.compact)
        return structure.cohort;
    std::vector<int> levels(structure.skillCount());
    std::vector<int> tierEnds(structure.tierCount);
    int tier = none;
    int top = 0;
    int count = 0;
    for (const int skill : structure.order) {
        if (std::exchange(tier, structure.tier[skill]) != structure.tier[skill])
            top = count;
        levels[skill] = top;
        for (const int link : structure.linksTo(skill))
            levels[skill] = std::max(levels[skill], levels[structure.links[link].from] + 1);
        tierEnds[tier] = count = std::max(count, levels[skill] + 1);
    }
    for (auto skill = structure.order.rbegin(); skill != structure.order.rend(); ++skill) {
        if (structure.linksFrom(*skill).size() < structure.linksTo(*skill).size())
            continue;
        levels[*skill] = tierEnds[structure.tier[*skill]] - 1;
        for (const int link : structure.linksFrom(*skill))
            levels[*skill] = std::min(levels[*skill], levels[structure.links[link].to] - 1);
    }
    return levels;
}

std::vector<int> walkOrder(const Structure& structure, int variant)
{
    Random random(variant);
    std::vector<int> walked;
    std::vector<bool> isWalked(structure.skillCount());
    std::vector<int> stack{variant == 0 ? structure.order.front() : random.pick(structure.order)};
    while (!stack.empty()) {
        const int skill = stack.back();
        stack.pop_back();
        if (isWalked[skill])
            continue;
        isWalked[skill] = true;
        walked.push_back(skill);
        const int first = sizeOf(stack);
        for (const Side side : {Lower, Upper}) {
            for (const bool anyOf : {false, true}) {
                for (const int link : structure.linksAt[side][skill]) {
                    if (structure.links[link].anyOf == anyOf)
                        stack.push_back(endOf(structure.links[link], opposite(side)));
                }
            }
        }
        std::reverse(stack.begin() + first, stack.end());
        for (int at = first + 1; variant != 0 && at < sizeOf(stack); ++at)
            std::swap(stack[at], stack[random.between(first, at)]);
    }
    return walked;
}

/// Draws each skill of a level to the middle of its neighbours at those ends of its links.
void attract(const Structure& structure, std::vector<int>& level, std::span<const Side> ends, bool reorders,
             std::vector<std::int64_t>& x)
{
    for (const int skill : level) {
        std::int64_t sum = 0;
        int count = 0;
        for (const Side end : ends) {
            for (const int link : structure.linksAt[opposite(end)][skill]) {
                sum += x[endOf(structure.links[link], end)];
                ++count;
            }
        }
        if (count > 0)
            x[skill] = sum / count;
    }
    if (reorders)
        std::ranges::stable_sort(level, {}, [&](int skill) { return x[skill]; });
    std::vector<std::int64_t> positions;
    positions.reserve(level.size());
    for (const int skill : level)
        positions.push_back(x[skill]);
    keepApart(positions, -unbounded, unbounded);
    for (int at = 0; at < sizeOf(level); ++at)
        x[level[at]] = positions[at];
}

} // namespace

/// Pools adjacent violators: neighbours that are too close become a block, which stands at the mean of their wishes.
void keepApart(std::span<std::int64_t> positions, std::int64_t low, std::int64_t high)
{
    struct Block {
        std::int64_t sum;
        int count;

        std::int64_t start() const { return sum / count; }
    };
    std::vector<Block> blocks;
    for (int at = 0; at < sizeOf(positions); ++at) {
        Block block{positions[at] - at * spacing, 1};
        for (; !blocks.empty() && blocks.back().start() > block.start(); blocks.pop_back())
            block = {block.sum + blocks.back().sum, block.count + blocks.back().count};
        blocks.push_back(block);
    }
    int at = 0;
    for (const Block& block : blocks) {
        const std::int64_t start = std::clamp(block.start(), low, high - (sizeOf(positions) - 1) * spacing);
        for (const int end = at + block.count; at < end; ++at)
            positions[at] = start + at * spacing;
    }
}

Spread spreadOut(const Structure& structure, int variant)
{
    const std::vector<int> levels = levelsOf(structure);
    Spread spread{std::vector<std::vector<int>>(std::ranges::max(levels) + 1),
                  std::vector<std::int64_t>(levels.size())};
    for (const int skill : walkOrder(structure, variant))
        spread.levels[levels[skill]].push_back(skill);
    std::erase_if(spread.levels, [](const std::vector<int>& level) { return level.empty(); });
    for (const std::vector<int>& level : spread.levels) {
        for (int at = 0; at < sizeOf(level); ++at)
            spread.x[level[at]] = (2 * at - sizeOf(level)) * slotParts;
    }

    const auto sweep = [&](Side from, std::span<const Side> ends, bool reorders) {
        for (int step = 0; step < sizeOf(spread.levels); ++step)
            attract(structure, spread.levels[from == Upper ? step : sizeOf(spread.levels) - 1 - step], ends, reorders,
                    spread.x);
    };
    for (int round = 0; round < T(SWEEPS, 4); ++round) {
        for (const Side from : {Lower, Upper})
            sweep(from, {&from, 1}, true);
    }
    for (int round = 0; round < T(RELAX, 4); ++round) {
        for (const Side from : {Upper, Lower})
            sweep(from, bothSides, false);
    }

    const auto [least, greatest] = std::ranges::minmax(spread.x);
    for (std::int64_t& x : spread.x)
        x -= least;
    spread.width = greatest - least;
    return spread;
}

} // namespace espalier::layout
