#include "model/layout/grid/symmetry/mirrored_start.h"

#include "model/layout/grid/bundling.h"
#include "model/layout/grid/order/node_placement.h"
#include "model/layout/grid/symmetry/find_mirror.h"
#include "model/layout/grid/symmetry/mirrored_order.h"

#include <iterator>
#include <ranges>
#include <utility>

namespace espalier::layout {
namespace {

/// A mirror, with symmetric bundles and an order for them.
struct Plan {
    Mirror mirror;
    Solution bundled;
    LayeredGraph layered;
    std::vector<int> images; ///< by node
    Order order;
};

std::vector<int> rowsOfLayers(const Dag& dag, const LayeredGraph& layered)
{
    std::vector<int> rows(layered.count);
    for (int skill = 0; skill < dag.skillCount(); ++skill)
        ++rows[layered.layerOf[skill]];
    for (int& count : rows)
        count = (count + dag.rowCapacity() - 1) / dag.rowCapacity();
    return rows;
}

std::optional<Plan> planFor(const Dag& dag, const Solution& afresh, Mirror mirror, int variant)
{
    Solution bundled = splitBundles(dag, afresh, [&](int link) { return afresh.bundleOf[mirror.links[link]]; });
    LayeredGraph layered(dag, bundled.bundles);
    std::vector<int> images = mirror.skills;
    for (const int bundle : mirror.imagesOfBundles(bundled)) {
        for (int dummy = layered.dummies[bundle].first; dummy <= layered.dummies[bundle].last; ++dummy)
            images.push_back(dummy);
    }
    std::optional<Order> order = orderMirrored(layered, images, variant);
    if (!order)
        return {};
    return Plan{std::move(mirror), std::move(bundled), std::move(layered), std::move(images), std::move(*order)};
}

/// Places the right half of each layer, and reflects it.
class HalfPlacer {
public:
    HalfPlacer(const Dag& dag, const Plan& plan)
        : m_dag(dag), m_plan(plan), m_xs(placeNodes(plan.layered, plan.order)), m_solution(plan.bundled),
          m_runs(plan.layered.nodeCount())
    {
        constexpr int spareSlots = 3;

        std::int64_t reach = 0;
        for (const std::vector<int>& layer : plan.order.layers)
            reach = std::max({reach, distanceOf(layer.back()), std::int64_t{sizeOf(layer)}});
        m_axis = static_cast<int>(std::min<std::int64_t>(reach + spareSlots, (dag.slotLimit() - 1) / 2));
    }

    int slots() const { return 2 * m_axis + 1; }

    std::optional<Solution> place(std::span<const int> rowsOfLayers) &&
    {
        for (int layer = 0, top = 0; layer < sizeOf(rowsOfLayers); top += rowsOfLayers[layer++]) {
            if (!placeSkills(m_plan.order.layers[layer], top, rowsOfLayers[layer]))
                return {};
            placeDummies(m_plan.order.layers[layer], top);
        }
        for (int index = 0; index < sizeOf(m_solution.bundles); ++index) {
            Bundle& bundle = m_solution.bundles[index];
            const Span dummies = m_plan.layered.dummies[index];
            bundle.trunk = {{0, centreOf(m_solution.places[bundle.ends[Lower].front()].slot) + slotPitch / 2}};
            if (!dummies.isEmpty()) {
                bundle.trunk.clear();
                bundle.trunk.append(std::span(m_runs).subspan(dummies.first, dummies.size()));
            } else if (bundle.linkCount() == 1) {
                bundle.trunk = defaultTrunk(m_solution, bundle);
            }
        }
        return std::move(m_solution);
    }

private:
    struct HalfRow {
        int nearest = 1;                                  ///< to the axis, in slots
        std::vector<std::pair<int, std::int64_t>> skills; ///< each with the distance that it wants
    };

    /// From the axis, in slots.
    std::int64_t distanceOf(int node) const
    {
        return (m_xs[node] - m_xs[m_plan.images[node]] + slotPitch) / skillPitch;
    }

    /// The nodes to the right of the axis, from it outward.
    std::span<const int> rightHalfOf(std::span<const int> layer) const
    {
        return layer.last(std::ranges::count_if(layer, [&](int node) { return m_plan.images[node] > node; }));
    }

    bool placeSkills(std::span<const int> layer, int top, int rowCount)
    {
        const auto isSkill = [&](int node) { return node < m_dag.skillCount(); };
        std::vector<HalfRow> rows(rowCount);
        int turn = 0;
        for (const int node : layer) {
            if (isSkill(node) && m_plan.mirror.isOnAxis(node)) {
                m_solution.places[node] = {top + turn, m_axis};
                rows[turn++].nearest = 2;
            }
        }
        const auto isFull = [&](const HalfRow& row) { return row.nearest + 2 * sizeOf(row.skills) > m_axis; };
        std::vector<int> skills;
        std::ranges::copy_if(rightHalfOf(layer), std::back_inserter(skills), isSkill);
        for (int at = 0; at < sizeOf(skills); ++at) {
            if (std::ranges::all_of(rows, isFull))
                return false;
            while (isFull(rows[turn % rowCount]))
                ++turn;
            // The rows of a folded layer are staggered, which leaves room for straight links between the skills.
            const std::int64_t distance =
                rowCount > 1 ? std::int64_t{at + 1} * m_axis / sizeOf(skills) : distanceOf(skills[at]);
            rows[turn++ % rowCount].skills.emplace_back(skills[at], distance);
        }
        for (int row = 0; row < rowCount; ++row)
            placeRow(rows[row], top + row);
        return true;
    }

    void placeRow(const HalfRow& half, int row)
    {
        int nearest = half.nearest;
        int furthest = m_axis - 2 * (sizeOf(half.skills) - 1);
        for (const auto& [skill, wanted] : half.skills) {
            const int distance = static_cast<int>(std::clamp<std::int64_t>(wanted, nearest, furthest));
            m_solution.places[skill] = {row, m_axis + distance};
            m_solution.places[m_plan.images[skill]] = {row, m_axis - distance};
            nearest = distance + 2;
            furthest += 2;
        }
    }

    /// Each runs in the gap after the skill before it.
    void placeDummies(std::span<const int> layer, int row)
    {
        for (const int node : layer)
            m_runs[node] = {row, centreOf(m_axis)};
        int slot = m_axis;
        int inGap = 0;
        for (const int node : rightHalfOf(layer)) {
            if (node < m_dag.skillCount()) {
                slot = m_solution.places[node].slot;
                inGap = 0;
                continue;
            }
            m_runs[node].x = centreOf(slot) + std::min(slotPitch / 2 + inGap++, slotPitch - 1);
            m_runs[m_plan.images[node]].x = centreOf(slots()) - m_runs[node].x;
        }
    }

    const Dag& m_dag;
    const Plan& m_plan;
    std::vector<std::int64_t> m_xs;
    Solution m_solution;
    std::vector<Run> m_runs; ///< by node, for the dummies
    int m_axis = 0;
};

/// Runs the trunk of a bundle that is its own image down the axis if that is free, and gives the other images theirs.
void reflectTrunks(const Mirror& mirror, int slots, Solution& solution)
{
    const std::vector<int> images = mirror.imagesOfBundles(solution);
    for (int bundle = 0; bundle < sizeOf(images); ++bundle) {
        Trunk& trunk = solution.bundles[bundle].trunk;
        if (images[bundle] == bundle)
            trunk = {{0, centreOf(slots / 2)}};
        else if (images[bundle] < bundle)
            trunk = reflected(solution.bundles[images[bundle]].trunk, slots);
    }
    clearTrunks(solution, slots);
}

/// Splits a bundle that cannot run down the axis into one for each side.
Solution splitBlockedBundles(const Dag& dag, const Mirror& mirror, int slots, const Solution& solution)
{
    const std::vector<int> images = mirror.imagesOfBundles(solution);
    const auto sideOf = [&](int link) {
        const int bundle = solution.bundleOf[link];
        if (images[bundle] != bundle || isInLine(solution.bundles[bundle].trunk.front().x))
            return 0;
        const auto signOf = [&](int skill) { return std::clamp(solution.places[skill].slot - slots / 2, -1, 1); };
        return signOf(dag.links[link].to) != 0 ? signOf(dag.links[link].to) : 2 * signOf(dag.links[link].from);
    };
    Solution split = splitBundles(dag, solution, sideOf);
    for (int link = 0; link < sizeOf(dag.links); ++link) {
        if (const int side = sideOf(link); side != 0)
            split.bundles[split.bundleOf[link]].trunk = {{0, centreOf(slots / 2) + side * slotPitch / 4}};
    }
    return split;
}

std::optional<Plan> bestPlan(const Dag& dag, const Solution& bundled, MirrorWanted wanted, std::int64_t work)
{
    constexpr int mostVariants = 24;
    /// However little the search may do, finding the symmetry is worth this much.
    constexpr std::int64_t firstWork = 150'000'000;

    std::optional<Plan> best;
    for (std::int64_t workLeft = firstWork; wanted.variant < mostVariants; ++wanted.variant) {
        std::optional<Mirror> mirror = findMirror(dag, wanted, workLeft);
        std::optional<Plan> plan = mirror ? planFor(dag, bundled, std::move(*mirror), wanted.variant) : std::nullopt;
        if (!plan)
            break;
        workLeft -= plan->order.work;
        if (!best || plan->order.crossings < best->order.crossings)
            best = std::move(plan);
        if (best->order.crossings == 0 || firstWork - workLeft > work)
            break;
    }
    return best;
}

} // namespace

std::optional<MirroredStart> findMirroredStart(const Dag& dag, const Solution& bundled, const LayeredGraph& layered,
                                               std::int64_t work)
{
    const std::vector<int> rows = rowsOfLayers(dag, layered);
    MirrorWanted wanted{std::span(layered.layerOf).first(dag.skillCount()), rows};
    std::optional<Plan> plan = bestPlan(dag, bundled, wanted, work);
    const auto isOtherKind = [&](const Link& link) { return link.kind != dag.links.front().kind; };
    if (!plan && std::ranges::any_of(dag.links, isOtherKind)) {
        wanted.kinds = Kinds::Alike;
        plan = bestPlan(dag, bundled, wanted, work);
    }
    if (!plan)
        return {};
    HalfPlacer placer(dag, *plan);
    const int slots = placer.slots();
    const std::optional<Solution> placed = std::move(placer).place(rows);
    if (!placed)
        return {};
    Solution solution = splitInterruptedFans(dag, *placed);
    reflectTrunks(plan->mirror, slots, solution);
    solution = splitBlockedBundles(dag, plan->mirror, slots, solution);
    reflectTrunks(plan->mirror, slots, solution);
    const bool isFolded = solution.rowCount() > layered.count;
    return MirroredStart{std::move(plan->mirror), std::move(solution), slots, isFolded};
}

} // namespace espalier::layout
