#include "model/layout/fold.h"

#include "model/layout/spread.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace espalier::layout {
namespace {

/// Centres the positions on the slots, squeezing them if need be. Gives the number of slots.
int fitToSlots(std::vector<std::int64_t>& xs, int slotLimit)
{
    constexpr int spareSlots = 9;

    const std::int64_t width = std::ranges::max(xs);
    const int slots = static_cast<int>(std::min<std::int64_t>(slotLimit, (width / slotPitch * 6 / 5 + spareSlots) | 1));
    const std::int64_t room = std::int64_t{slots - 1} * slotPitch;
    for (std::int64_t& x : xs)
        x = centreOf(0) + (width <= room ? x + (room - width) / 2 : x * room / width);
    return slots;
}

void placeSkills(const Order& order, std::span<const std::int64_t> xs, Folding folding, Folded& folded)
{
    const int capacity = (folded.slots + 1) / 2;
    std::vector<Place>& places = folded.plan.places;
    int top = 0;
    bool startsLeft = true;
    std::vector<Spaced> row;
    for (std::vector<int> skills : order.levels) {
        std::erase_if(skills, [&](int item) { return item >= sizeOf(places); });
        const int count = sizeOf(skills);
        const int rowCount = (count + capacity - 1) / capacity;
        const Lists rows(rowCount, indices(count), [&](int at) {
            if (folding == Folding::Interleaved)
                return at % rowCount;
            return static_cast<int>(std::int64_t{startsLeft ? at : count - 1 - at} * rowCount / count);
        });
        for (int index = 0; index < rowCount; ++index, ++top) {
            row.clear();
            for (const int at : rows[index])
                row.push_back({xs[skills[at]]});
            keepApart(row, centreOf(0), centreOf(folded.slots - 1));
            for (int at = 0; at < sizeOf(row); ++at)
                places[skills[rows[index][at]]] = {top, slotAt(static_cast<int>(row[at].x) + slotPitch / 2)};
        }
        startsLeft = !startsLeft;
    }
}

int hubOf(const Bundle& bundle)
{
    const std::vector<int>& hubs = bundle.ends[bundle.ends[Lower].size() < bundle.ends[Upper].size() ? Lower : Upper];
    return hubs[hubs.size() / 2];
}

/// Straight through the middle post, or in line with the skill at the narrow end if that is near.
void runTrunksByPosts(const Levels& levels, std::span<const std::int64_t> xs, Plan& plan)
{
    for (int bundle = 0; bundle < sizeOf(plan.bundles); ++bundle) {
        const int hub = hubOf(plan.bundles[bundle]);
        const Span posts = levels.posts[bundle];
        const auto x = static_cast<int>(xs[posts.isEmpty() ? hub : (posts.first + posts.last) / 2]);
        const int inLine = centreOf(plan.places[hub].slot);
        plan.bundles[bundle].trunk = {{0, std::abs(x - inLine) < slotPitch * 2 / 5 ? inLine : x}};
    }
}

void runTrunksDownSides(const Levels& levels, const Order& order, Folded& folded)
{
    std::vector<int> positions(levels.itemCount());
    for (const std::vector<int>& level : order.levels) {
        for (int at = 0; at < sizeOf(level); ++at)
            positions[level[at]] = at;
    }
    std::vector<Bundle>& bundles = folded.plan.bundles;
    const auto rank = [&](int bundle) {
        const auto& [parents, children] = bundles[bundle].ends;
        return std::tuple(levels.levelOf[parents.front()], positions[parents.front()], positions[children.front()],
                          bundle);
    };
    std::vector<int> ranked = indices(sizeOf(bundles));
    std::ranges::sort(ranked, {}, rank);
    std::vector<int> lanes(levels.count);
    for (const int bundle : ranked) {
        const int level = std::get<0>(rank(bundle));
        const int gap = level % 2 == 0 ? 0 : centreOf(folded.slots - 1);
        bundles[bundle].trunk = {{0, gap + std::min(++lanes[level], slotPitch - 1)}};
    }
}

} // namespace

Folded fold(const Levels& levels, const Order& order, Plan plan, int slotLimit, Folding folding)
{
    std::vector<std::int64_t> xs = spreadOut(levels, order);
    Folded folded{std::move(plan), fitToSlots(xs, slotLimit)};
    folded.plan.places.resize(levels.skillCount);
    placeSkills(order, xs, folding, folded);
    if (folding == Folding::Snaking)
        runTrunksDownSides(levels, order, folded);
    else
        runTrunksByPosts(levels, xs, folded.plan);
    clearTrunks(folded.plan, folded.slots);
    return folded;
}

} // namespace espalier::layout
