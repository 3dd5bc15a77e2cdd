#include "model/layout/grid/search/skill_moves.h"

namespace espalier::layout {

SkillMoves::SkillMoves(SearchState& state, const Pins& pins, Random& random)
    : m_state(state), m_dag(state.dag()), m_pins(pins), m_random(random), m_tierOfRow(state.rows())
{
    for (int skill = 0; skill < m_dag.skillCount(); ++skill)
        m_tierOfRow[placeOf(skill).row] = m_dag.tier[skill];
    for (int row = 1; row < state.rows(); ++row)
        m_tierOfRow[row] = std::max(m_tierOfRow[row], m_tierOfRow[row - 1]);
}

int SkillMoves::randomNeighbour(int skill)
{
    const std::span<const int> below = m_dag.linksFrom(skill);
    const std::span<const int> above = m_dag.linksTo(skill);
    if (m_dag.isLone(skill))
        return skill;
    const int choice = m_random.below(sizeOf(below) + sizeOf(above));
    return choice < sizeOf(below) ? m_dag.links[below[choice]].to : m_dag.links[above[choice - sizeOf(below)]].from;
}

int SkillMoves::randomRow(int skill)
{
    if (!m_dag.compact)
        return placeOf(m_random.pick(m_dag.cohorts[m_dag.cohort[skill]])).row;
    Span rows{0, m_state.rows() - 1};
    for (const int link : m_dag.linksTo(skill))
        rows.first = std::max(rows.first, placeOf(m_dag.links[link].from).row + 1);
    for (const int link : m_dag.linksFrom(skill))
        rows.last = std::min(rows.last, placeOf(m_dag.links[link].to).row - 1);
    const int own = placeOf(skill).row;
    const int near = m_random.chance(50) ? own : placeOf(randomNeighbour(skill)).row;
    const int row = std::clamp(near + m_random.eitherWay(1 + m_random.exponential(3)), rows.first, rows.last);
    return m_tierOfRow[row] == m_dag.tier[skill] ? row : own;
}

int SkillMoves::randomSlot(int skill)
{
    if (m_pins[skill])
        return m_pins[skill]->slot;
    const int near = m_random.chance(30) ? skill : randomNeighbour(skill);
    const int step = m_random.eitherWay((near == skill) + m_random.exponential(2));
    return std::clamp(placeOf(near).slot + step, 0, m_state.slots() - 1);
}

bool SkillMoves::pinAdmits(int skill, GridPosition place) const
{
    const std::optional<Pin>& pin = m_pins[skill];
    return !pin || (pin->slot == place.slot && pin->row.value_or(place.row) == place.row);
}

bool SkillMoves::rowAdmits(int skill, int row) const
{
    const auto isAbove = [&](int link) { return placeOf(m_dag.links[link].from).row < row; };
    const auto isBelow = [&](int link) { return placeOf(m_dag.links[link].to).row > row; };
    return m_tierOfRow[row] == m_dag.tier[skill] && std::ranges::all_of(m_dag.linksTo(skill), isAbove) &&
           std::ranges::all_of(m_dag.linksFrom(skill), isBelow);
}

/// Pushes the skills on one side of a place away from it, beginning with `occupant` if there is one.
bool SkillMoves::pushAside(GridPosition from, int step, int occupant)
{
    const auto isInside = [&](int slot) { return slot >= 0 && slot < m_state.slots(); };
    const auto skillAt = [&](int slot) { return isInside(slot) ? m_state.channels().skillAt({from.row, slot}) : none; };
    int carried = occupant != none ? occupant : skillAt(from.slot + step);
    for (int pushes = 0; carried != none; ++pushes) {
        from.slot += 2 * step;
        if (pushes == 3 || !isInside(from.slot) || !pinAdmits(carried, from))
            return false;
        const int next = std::max(skillAt(from.slot), skillAt(from.slot + step));
        if (next != none)
            m_state.lift(next);
        m_state.lift(carried);
        m_state.put(carried, from);
        carried = next;
    }
    return true;
}

/// Puts down a lifted skill.
bool SkillMoves::insert(int skill, GridPosition place, int occupantStep)
{
    if (place.slot < 0 || place.slot >= m_state.slots() || !pinAdmits(skill, place))
        return false;
    const int occupant = m_state.channels().skillAt(place);
    if (occupant != none)
        m_state.lift(occupant);
    if (!pushAside(place, occupantStep, occupant) || !pushAside(place, -occupantStep, none))
        return false;
    m_state.put(skill, place);
    return true;
}

/// Swaps a lifted skill with another.
bool SkillMoves::swap(int skill, int other)
{
    const GridPosition from = placeOf(skill);
    const GridPosition to = placeOf(other);
    if (!pinAdmits(skill, to) || !pinAdmits(other, from))
        return false;
    m_state.lift(other);
    m_state.put(skill, to);
    m_state.put(other, from);
    if (to.row == from.row)
        return true;
    return m_dag.compact ? rowAdmits(other, from.row) : m_dag.cohort[other] == m_dag.cohort[skill];
}

std::optional<Transform> SkillMoves::moveOne(int skill)
{
    const GridPosition from = placeOf(skill);
    const int row = m_random.chance(72) ? randomRow(skill) : from.row;
    const GridPosition to{row, row != from.row && m_random.chance(25) ? from.slot : randomSlot(skill)};
    if (to == from)
        return {};
    m_state.lift(skill);
    int other = none;
    for (int slot = std::max(0, to.slot - 1); slot <= std::min(to.slot + 1, m_state.slots() - 1); ++slot)
        other = std::max(other, m_state.channels().skillAt({row, slot}));
    const int backwards = to.slot < from.slot ? 1 : -1;
    const bool isDone = other == none || m_random.chance(30)
                            ? insert(skill, to, row == from.row ? backwards : m_random.eitherWay(1))
                            : swap(skill, other);
    return isDone ? std::optional(Transform{}) : std::nullopt;
}

/// Puts down a lifted skill in a free place of another row, about as far across.
bool SkillMoves::moveToFreePlace(int skill)
{
    constexpr int mostTries = 6;
    constexpr int reach = 12;

    const GridPosition from = placeOf(skill);
    const auto isEmpty = [&](int row, int slot) {
        return slot < 0 || slot >= m_state.slots() || m_state.channels().skillAt({row, slot}) == none;
    };
    for (int tries = 0; tries < mostTries; ++tries) {
        const int row = randomRow(skill);
        m_state.channels().addWork(4 * reach);
        for (int turn = 0; turn <= 2 * reach && row != from.row; ++turn) {
            const int slot = from.slot + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
            if (slot >= 0 && slot < m_state.slots() && isEmpty(row, slot - 1) && isEmpty(row, slot) &&
                isEmpty(row, slot + 1))
                return insert(skill, {row, slot}, 1);
        }
    }
    return false;
}

/// A full row has its skills in the even slots, so a skill gets an odd one only if a neighbour leaves.
bool SkillMoves::moveToOddSlot(int skill)
{
    const GridPosition from = placeOf(skill);
    const int near = m_random.chance(60) ? from.slot - m_random.below(2) : randomSlot(skill);
    const GridPosition to{m_random.chance(60) ? from.row : randomRow(skill),
                          std::clamp(near | 1, 0, m_state.slots() - 1)};
    m_state.lift(skill);
    if (m_random.chance(40))
        return insert(skill, to, m_random.eitherWay(1));
    m_cluster.clear();
    for (int slot = std::max(0, to.slot - 1); slot <= std::min(to.slot + 1, m_state.slots() - 1); ++slot) {
        if (const int other = m_state.channels().skillAt({to.row, slot}); other != none) {
            m_state.lift(other);
            m_cluster.push_back(other);
        }
    }
    return insert(skill, to, 1) && std::ranges::all_of(m_cluster, [&](int other) { return moveToFreePlace(other); });
}

bool SkillMoves::openColumn(int skill, int bundle)
{
    if (m_random.chance(placeOf(skill).slot % 2 == 0 ? 80 : 30) && !moveToOddSlot(skill))
        return false;
    const int slot = placeOf(skill).slot;
    const int outwards = 2 * slot < m_state.slots() ? -1 : 1;
    const Span passed = m_state.solution().rowsPassedBy(m_state.solution().bundles[bundle]);
    m_state.channels().addWork(2 * passed.size());
    for (int row = passed.first; row <= passed.last; ++row) {
        const int blocker = m_state.channels().skillAt({row, slot});
        if (blocker == none)
            continue;
        m_state.lift(blocker);
        if (blocker == skill || !insert(blocker, {row, slot + outwards}, outwards))
            return false;
    }
    return true;
}

std::span<const int> SkillMoves::lineUpChain(int link)
{
    m_cluster = {m_dag.links[link].from, m_dag.links[link].to};
    for (const Side side : bothSides) {
        for (int more = m_random.exponential(4); more > 0; --more) {
            const std::span<const int> links =
                m_dag.linksAt[opposite(side)][side == Upper ? m_cluster.front() : m_cluster.back()];
            if (links.empty() || !m_dag.isChained(m_dag.links[links.front()].from, m_dag.links[links.front()].to))
                break;
            m_cluster.insert(side == Upper ? m_cluster.begin() : m_cluster.end(),
                             endOf(m_dag.links[links.front()], side));
        }
    }
    const int guide = m_random.pick(m_cluster);
    const int slot = m_random.chance(40) ? placeOf(guide).slot : randomSlot(guide);
    const bool changesRows = !m_dag.compact && m_random.chance(50);
    for (const int member : m_cluster) {
        const int row = changesRows ? randomRow(member) : placeOf(member).row;
        m_state.lift(member);
        if (!insert(member, {row, slot}, m_random.eitherWay(1)))
            return {};
    }
    return m_cluster;
}

/// Grows a random cluster from a skill. A neighbour is likelier to join the fewer other links it has.
void SkillMoves::gather(int skill, int most)
{
    m_cluster.assign(1, skill);
    const int upOnly = m_random.below(3);
    for (int next = 0; next < sizeOf(m_cluster); ++next) {
        const int member = m_cluster[next];
        for (const Side side : bothSides) {
            if (member == skill && side == upOnly)
                continue;
            for (const int link : m_dag.linksAt[side][member]) {
                if (sizeOf(m_cluster) == most)
                    return;
                const int other = endOf(m_dag.links[link], opposite(side));
                const int holds = sizeOf(m_dag.linksAt[opposite(side)][other]);
                if (m_random.below(holds) == 0 && std::ranges::find(m_cluster, other) == m_cluster.end())
                    m_cluster.push_back(other);
            }
        }
    }
}

std::optional<Transform> SkillMoves::carryCluster(Transform transform)
{
    for (const int member : m_cluster)
        m_state.lift(member);
    for (const int member : m_cluster) {
        const GridPosition before = m_state.placeBefore(member);
        const GridPosition to = transform(before);
        if (to.row < 0 || to.row >= m_state.rows() || !insert(member, to, to.slot < before.slot ? 1 : -1))
            return {};
    }
    const auto keepsOrder = [&](int member) { return rowAdmits(member, placeOf(member).row); };
    return transform.drop == 0 || std::ranges::all_of(m_cluster, keepsOrder) ? std::optional(transform) : std::nullopt;
}

std::optional<Transform> SkillMoves::moveCluster(int skill)
{
    gather(skill, 2 + m_random.exponential(3));
    const int drop = m_dag.compact && m_random.chance(45) ? m_random.eitherWay(1) : 0;
    const int slot = drop != 0 && m_random.chance(60) ? placeOf(skill).slot : randomSlot(skill);
    const int sign = m_random.chance(25) ? -1 : 1;
    return carryCluster({centreOf(slot) - sign * centreOf(placeOf(skill).slot), sign, drop});
}

std::optional<Transform> SkillMoves::moveHalf(int skill)
{
    const GridPosition from = placeOf(skill);
    const bool isBelow = m_random.chance(50);
    const int side = m_random.eitherWay(1);
    Span slots{from.slot, from.slot};
    m_cluster.clear();
    for (int other = 0; other < m_dag.skillCount(); ++other) {
        const GridPosition place = placeOf(other);
        if (side * (isBelow ? place.row - from.row : place.slot - from.slot) < 0)
            continue;
        m_cluster.push_back(other);
        slots = {std::min(slots.first, place.slot), std::max(slots.last, place.slot)};
    }
    m_state.channels().addWork(4 * m_dag.skillCount());
    if (!isBelow)
        return carryCluster({.offset = -side * slotPitch, .cut = centreOf(from.slot)});
    if (m_random.chance(25))
        return carryCluster({centreOf(slots.first) + centreOf(slots.last), -1});
    if (m_dag.compact && m_random.chance(30))
        return carryCluster({.drop = -side});
    const int shift = m_random.eitherWay(1);
    if (slots.first + shift < 0 || slots.last + shift >= m_state.slots())
        return {};
    return carryCluster({shift * slotPitch});
}

} // namespace espalier::layout
