#include "model/layout/grid/search/bundle_moves.h"

namespace espalier::layout {

/// A random position in the gap to the left or right of a slot's middle.
int BundleMoves::beside(int x)
{
    return x + m_random.eitherWay(m_random.between(1, slotPitch - 1));
}

int BundleMoves::randomX(const Bundle& bundle, int x)
{
    const int roll = m_random.below(100);
    if (roll < 45) {
        x = centreOf(m_solution.places[m_random.pick(bundle.ends[m_random.below(2)])].slot);
        return roll < 25 ? x : beside(x);
    }
    return x + m_random.eitherWay(1 + m_random.exponential(slotPitch));
}

void BundleMoves::setRun(int bundle, int run, int x)
{
    const Bundle& ink = m_solution.bundles[bundle];
    const Span rows = rowsOfRun(ink.trunk, run, m_solution.rowsPassedBy(ink));
    m_state.edit(bundle, {rows.first - 1, rows.last}).trunk[run].x = std::clamp(x, 1, centreOf(m_state.slots()) - 1);
}

/// Moves each run that meets a skill or another trunk into a gap, and trims the trunk, as SearchState requires.
void BundleMoves::unblock(int bundle)
{
    const Bundle& ink = m_solution.bundles[bundle];
    const Span passed = m_solution.rowsPassedBy(ink);
    for (int run = 0; run < sizeOf(ink.trunk); ++run) {
        const int x = ink.trunk[run].x;
        const Span rows = isInLine(x) ? rowsOfRun(ink.trunk, run, passed) : Span{};
        for (int row = rows.first; row <= rows.last; ++row) {
            if (!m_state.channels().isOpen(row, x, bundle)) {
                setRun(bundle, run, beside(x));
                break;
            }
        }
    }
    if (ink.trunk.size() > 1)
        trim(m_state.edit(bundle, {mostRows, none}).trunk, passed);
}

bool BundleMoves::moveTrunk(int link)
{
    const int bundle = m_solution.bundleOf[link];
    const Span passed = m_state.rowsPassedBefore(bundle);
    if (passed.isEmpty())
        return false;
    const Bundle& ink = m_solution.bundles[bundle];
    const int row = m_random.between(passed.first, passed.last);
    int run = ink.runAt(row);
    int x = randomX(ink, ink.trunk[run].x);
    if (ink.trunk.size() > 1 && m_random.chance(25)) {
        x = ink.trunk[run == 0 || (run + 1 < sizeOf(ink.trunk) && m_random.chance(50)) ? run + 1 : run - 1].x;
    } else if (row > rowsOfRun(ink.trunk, run, passed).first && m_random.chance(12)) {
        Trunk& trunk = m_state.edit(bundle, {row - 1, row - 1}).trunk;
        trunk.insert(run + 1, {row, trunk[run].x});
        run += m_random.below(2);
    }
    setRun(bundle, run, x);
    unblock(bundle);
    return true;
}

void BundleMoves::straighten(int bundle, int slot)
{
    const int x = centreOf(slot);
    const Span passed = m_solution.rowsPassedBy(m_solution.bundles[bundle]);
    m_state.edit(bundle, {passed.first - 1, passed.last}).trunk = {{0, x}};
    for (int row = passed.first - 1; row <= passed.last + 1 && !passed.isEmpty(); ++row) {
        const int rival = m_state.channels().trunkAt({row, slot});
        if (rival != none && rival != bundle && m_solution.bundles[rival].xAt(row) == x) {
            setRun(rival, m_solution.bundles[rival].runAt(row), beside(x));
            unblock(rival);
        }
    }
}

void BundleMoves::transfer(Slice slice, int target, Side growing)
{
    const Dag& dag = m_state.dag();
    const Side across = opposite(slice.side);
    m_across = m_solution.bundles[slice.bundle].ends[across];
    Span rows{m_solution.places[slice.skill].row, m_solution.places[slice.skill].row};
    for (const int skill : m_across)
        rows = {std::min(rows.first, m_solution.places[skill].row), std::max(rows.last, m_solution.places[skill].row)};
    for (const int link : dag.linksAt[slice.side][slice.skill]) {
        if (m_solution.bundleOf[link] == slice.bundle)
            m_state.reassign(link, target);
    }

    Bundle& from = m_state.edit(slice.bundle, {rows.first, rows.last - 1});
    Bundle& to = m_state.edit(target, {rows.first, rows.last - 1});
    if (to.isEmpty() || m_state.rowsPassedBefore(target).isEmpty()) {
        const int x = from.xAt(rows.first + 1);
        to.trunk = {{0, x}};
        to.kind = from.kind;
    }
    const bool wasEmpty = to.isEmpty();
    if (wasEmpty || growing == slice.side)
        to.ends[slice.side].push_back(slice.skill);
    if (wasEmpty || growing == across)
        to.ends[across].append(m_across);
    from.ends[slice.side].remove(slice.skill);
    if (from.ends[slice.side].empty())
        from.ends[across].clear();
}

bool BundleMoves::regroup(int link)
{
    const Dag& dag = m_state.dag();
    const Side side = m_random.pick(bothSides);
    const Slice slice{m_solution.bundleOf[link], side, endOf(dag.links[link], side)};
    const Side shared = m_random.pick(bothSides);
    int target = m_solution.bundleOf[m_random.pick(dag.linksAt[shared][endOf(dag.links[link], shared)])];

    const bool splits = target == slice.bundle;
    if (splits) {
        if (m_solution.bundles[slice.bundle].ends[side].size() == 1 || !m_random.chance(35))
            return false;
        target = m_state.spareBundle();
    } else {
        // The slice and the target must have the same ends on the shared side.
        const Bundle& from = m_solution.bundles[slice.bundle];
        const Ends& ends = m_solution.bundles[target].ends[shared];
        const bool fits = shared == side ? ends.size() == 1 : std::ranges::is_permutation(ends, from.ends[shared]);
        if (!fits || m_solution.bundles[target].kind != from.kind)
            return false;
    }
    const bool isNewTrunk = splits || m_state.rowsPassedBefore(target).isEmpty();
    transfer(slice, target, opposite(shared));
    if (const Bundle& to = m_solution.bundles[target]; splits || (isNewTrunk && m_random.chance(50)))
        setRun(target, 0, randomX(to, to.trunk.front().x));
    unblock(target);
    return true;
}

/// Moves a trunk along with its skills. False unless they all moved alike.
bool BundleMoves::carry(int bundle, Transform transform)
{
    const auto wasCarried = [&](int skill) {
        return m_solution.places[skill] == transform(m_state.placeBefore(skill));
    };
    const Span passed = m_state.rowsPassedBefore(bundle);
    const auto& [parents, children] = m_solution.bundles[bundle].ends;
    if (passed.isEmpty() || (transform.cut == none &&
                             !(std::ranges::all_of(parents, wasCarried) && std::ranges::all_of(children, wasCarried))))
        return false;
    for (Run& run : m_state.edit(bundle, {passed.first - 2, passed.last + 1}).trunk) {
        if (transform.cut == none ||
            (transform.offset < 0 ? run.x > transform.cut - slotPitch : run.x < transform.cut + slotPitch))
            run = {run.row + transform.drop, std::clamp(transform(run.x), 1, centreOf(m_state.slots()) - 1)};
    }
    unblock(bundle);
    return true;
}

void BundleMoves::follow(int bundle)
{
    const Bundle& ink = m_solution.bundles[bundle];
    const Span passed = m_solution.rowsPassedBy(ink);
    if (passed.isEmpty())
        return;
    if (m_state.rowsPassedBefore(bundle).isEmpty()) {
        setRun(bundle, 0, centreOf(m_solution.places[m_random.pick(ink.ends[m_random.below(2)])].slot));
        unblock(bundle);
        return;
    }
    for (const Side side : bothSides) {
        for (const int skill : ink.ends[side]) {
            const GridPosition place = m_solution.places[skill];
            const int before = centreOf(m_state.placeBefore(skill).slot);
            if (before == centreOf(place.slot))
                continue;
            const int run = ink.runAt(std::clamp(place.row + 1 - 2 * side, passed.first, passed.last));
            const int offset = ink.trunk[run].x - before;
            const int odds = offset == 0 ? 85 : 20;
            if (std::abs(offset) < 2 * slotPitch && m_random.chance(odds / sizeOf(ink.ends[side]))) {
                setRun(bundle, run, centreOf(place.slot) + offset);
                unblock(bundle);
                return;
            }
        }
    }
    if (const Span before = m_state.rowsPassedBefore(bundle); passed.first < before.first || passed.last > before.last)
        unblock(bundle);
}

void BundleMoves::followSkills(Transform transform)
{
    for (int at = 0, count = sizeOf(m_state.changes()); at < count; ++at) {
        if (const int bundle = m_state.changes()[at].bundle; !carry(bundle, transform))
            follow(bundle);
    }
    for (const int skill : m_state.movedSkills()) {
        if (const int bundle = m_state.channels().trunkAt(m_solution.places[skill]); bundle != none)
            unblock(bundle);
    }
}

} // namespace espalier::layout
