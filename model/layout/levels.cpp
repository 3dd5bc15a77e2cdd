#include "model/layout/levels.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace espalier::layout {
namespace {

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

/// Saves the last row of a level that would overflow by a few skills, if as many can wait for the next level.
void deferOverflow(const Structure& structure, std::vector<int>& levels)
{
    const int capacity = structure.rowCapacity();
    std::vector<std::vector<int>> skillsOf(std::ranges::max(levels) + 1);
    for (const int skill : structure.order)
        skillsOf[levels[skill]].push_back(skill);
    for (int level = 0; level + 1 < sizeOf(skillsOf); ++level) {
        std::vector<int>& skills = skillsOf[level];
        std::vector<int>& next = skillsOf[level + 1];
        const int overflow = sizeOf(skills) > capacity ? sizeOf(skills) % capacity : 0;
        if (2 * overflow > capacity || next.empty())
            continue;
        std::erase_if(skills, [&](int skill) {
            const auto isTight = [&](int link) { return levels[structure.links[link].to] == level + 1; };
            return structure.tier[skill] != structure.tier[next.front()] ||
                   std::ranges::any_of(structure.linksFrom(skill), isTight);
        });
        for (int at = 0; at < overflow && overflow <= sizeOf(skills); ++at) {
            ++levels[skills[at]];
            next.push_back(skills[at]);
        }
    }
}

/// The longest trunk that gets posts, so that their number stays in proportion to the tree.
int longestWithPosts(std::span<const Span> passed, std::int64_t mostPosts)
{
    std::vector<int> lengths;
    for (const Span& levels : passed)
        lengths.push_back(levels.size());
    std::ranges::sort(lengths);
    for (const int length : lengths) {
        mostPosts -= length;
        if (mostPosts < 0)
            return length - 1;
    }
    return mostRows;
}

} // namespace

Levels::Levels(const Structure& structure, std::span<const Bundle> bundles)
    : skillCount(structure.skillCount()), levelOf(levelsOf(structure))
{
    // The links of a rooted tree must each span one level for it to be folded without a crossing.
    if (structure.compact && sizeOf(structure.links) >= skillCount)
        deferOverflow(structure, levelOf);
    count = std::ranges::max(levelOf) + 1;
    Plan unfolded;
    for (const int level : levelOf)
        unfolded.places.push_back({level, 0});
    std::vector<Span> passed;
    for (const Bundle& bundle : bundles)
        passed.push_back(unfolded.rowsPassedBy(bundle));
    const int longest = longestWithPosts(passed, 1000 + 8 * std::int64_t{skillCount});

    std::vector<std::array<std::vector<int>, 2>> channels;
    for (int bundle = 0; bundle < sizeOf(bundles); ++bundle) {
        const auto [first, last] = passed[bundle];
        const bool hasPosts = last + 1 - first <= longest;
        posts.push_back({itemCount(), itemCount() + (hasPosts ? last - first : -1)});
        if (!hasPosts)
            continue;
        channels.assign(last + 2 - first, {});
        for (const Side side : bothSides) {
            for (const int skill : bundles[bundle].ends[side])
                channels[levelOf[skill] - side + 1 - first][side].push_back(skill);
        }
        for (int level = first; level <= last; ++level) {
            channels[level - first][Lower].push_back(itemCount());
            channels[level + 1 - first][Upper].push_back(itemCount());
            levelOf.push_back(level);
        }
        for (const Side side : bothSides) {
            neighbours[side].resize(itemCount());
            for (const auto& ends : channels) {
                for (const int item : ends[opposite(side)])
                    neighbours[side][item].insert(neighbours[side][item].end(), ends[side].begin(), ends[side].end());
            }
        }
    }
    for (const Side side : bothSides)
        neighbours[side].resize(itemCount());
}

} // namespace espalier::layout
