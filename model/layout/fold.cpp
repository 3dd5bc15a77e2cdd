#include "model/layout/fold.h"

#include <algorithm>
#include <tuple>

namespace espalier::layout {
namespace {

void placeSkills(const Spread& spread, Plan& plan, int slots, Folding folding)
{
    const int capacity = (slots + 1) / 2;
    const std::int64_t room = std::int64_t{slots - 1} * slotParts;
    const auto scaled = [&](std::int64_t x) {
        return spread.width <= room ? x + (room - spread.width) / 2 : x * room / spread.width;
    };
    int top = 0;
    std::vector<std::int64_t> positions;
    for (int level = 0; level < sizeOf(spread.levels); ++level) {
        const std::vector<int>& skills = spread.levels[level];
        const int count = sizeOf(skills);
        const int rowCount = (count - 1) / capacity + 1;
        const Lists rows(rowCount, indices(count), [&](int at) {
            if (folding == Folding::Interleaved)
                return at % rowCount;
            return static_cast<int>(std::int64_t{level % 2 == 0 ? at : count - 1 - at} * rowCount / count);
        });
        for (int row = 0; row < rowCount; ++row) {
            positions.clear();
            for (const int at : rows[row])
                positions.push_back(scaled(spread.x[skills[at]]));
            keepApart(positions, 0, room);
            for (int at = 0; at < sizeOf(positions); ++at)
                plan.places[skills[rows[row][at]]] = {top + row,
                                                      static_cast<int>((positions[at] + slotParts / 2) / slotParts)};
        }
        top += rowCount;
    }
}

/// In line with the skill at the narrow end, or failing that just beside it.
void runTrunksFromHubs(Plan& plan)
{
    for (Bundle& bundle : plan.bundles) {
        const std::vector<int>& hub =
            bundle.ends[bundle.ends[Lower].size() < bundle.ends[Upper].size() ? Lower : Upper];
        bundle.trunk = {{0, centreOf(plan.places[hub[hub.size() / 2]].slot)}};
    }
}

void runTrunksDownSides(const Spread& spread, Plan& plan, int slots)
{
    std::vector<int> levelOf(plan.places.size());
    for (int level = 0; level < sizeOf(spread.levels); ++level) {
        for (const int skill : spread.levels[level])
            levelOf[skill] = level;
    }
    const auto rank = [&](int bundle) {
        const auto& [parents, children] = plan.bundles[bundle].ends;
        return std::tuple(levelOf[parents.front()], spread.x[parents.front()], spread.x[children.front()], bundle);
    };
    std::vector<int> bundles = indices(sizeOf(plan.bundles));
    std::ranges::sort(bundles, {}, rank);
    std::vector<int> lanes(spread.levels.size());
    for (const int bundle : bundles) {
        const int level = std::get<0>(rank(bundle));
        const int gap = level % 2 == 0 ? 0 : centreOf(slots - 1);
        plan.bundles[bundle].trunk = {{0, gap + std::min(++lanes[level], slotPitch - 1)}};
    }
}

} // namespace

Plan fold(const Spread& spread, Plan plan, int slots, Folding folding)
{
    plan.places.resize(spread.x.size());
    placeSkills(spread, plan, slots, folding);
    if (folding == Folding::Snaking)
        runTrunksDownSides(spread, plan, slots);
    else
        runTrunksFromHubs(plan);
    clearTrunks(plan, slots);
    return plan;
}

} // namespace espalier::layout
