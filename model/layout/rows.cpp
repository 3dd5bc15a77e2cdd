#include "model/layout/rows.h"

#include "model/layout/row.h"
#include "model/layout/spread.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <queue>
#include <tuple>
#include <utility>

namespace espalier::layout {
namespace {

/// Fills the rows from the top with the shares whose predecessors are seated.
class Usher {
public:
    Usher(const Structure& structure, std::span<const Place> hints, const Pins& pins, bool tight)
        : m_structure(structure), m_hints(hints), m_pins(pins), m_tight(tight), m_shares(structure, hints, pins),
          m_seated(m_shares.all.size()), m_places(structure.skillCount()), m_row(structure.slotLimit()),
          m_unseatedInTier(structure.tierCount), m_awaitingTier(structure.tierCount)
    {
        for (int cohort = 0; cohort < structure.cohorts.count(); ++cohort) {
            m_unseatedInCohort.push_back(sizeOf(m_shares.ofCohort[cohort]));
            m_unseatedInTier[tierOf(cohort)] += m_unseatedInCohort.back();
            if (m_shares.predecessorCounts[cohort] == 0)
                m_awaitingTier[tierOf(cohort)].push_back(cohort);
        }
        for (const Share& share : m_shares.all)
            m_lastPinnedRow = std::max(m_lastPinnedRow, share.pinnedRow);
    }

    std::vector<Place> seatAll()
    {
        for (int row = 0; admit(); ++row) {
            m_row.clear();
            fill(m_urgent, row, true);
            while (!m_ready.empty() && m_seated[std::get<2>(m_ready.top())])
                m_ready.pop();
            if (m_tight) {
                fill(m_ready, Share::unhurried, true);
            } else if (!m_ready.empty()) {
                // Above a pinned row nothing moves up to close a gap.
                if (const int wish = std::get<0>(m_ready.top()); wish <= row || row > m_lastPinnedRow)
                    fill(m_ready, wish, false);
            }
            for (const auto [slot, skill] : m_row.seats())
                m_places[skill] = {row, slot};
        }
        return std::move(m_places);
    }

private:
    using Ticket = std::tuple<int, int, int>;  ///< when it is due, its rank among equals, and the share
    using Waiting = std::tuple<int, int, int>; ///< its rank, the slot that it wishes for, and the skill
    using Queue = std::priority_queue<Ticket, std::vector<Ticket>, std::greater<>>;

    int tierOf(int cohort) const { return m_structure.tier[m_structure.cohorts[cohort].front()]; }
    bool hasHintedSlot(int skill) const { return m_hints[skill].slot != none; }
    bool staysInRow(int skill, const Share& share) const
    {
        return m_hints[skill].isKnown() && m_hints[skill].row == share.hintedRow;
    }

    /// Queues what the last row has made ready. False once all are seated.
    bool admit()
    {
        while (m_tier < m_structure.tierCount && m_unseatedInTier[m_tier] == 0)
            ++m_tier;
        if (m_tier == m_structure.tierCount)
            return false;
        for (const int cohort : m_awaitingTier[m_tier]) {
            for (const int index : m_shares.ofCohort[cohort]) {
                const Share& share = m_shares.all[index];
                if (share.deadline != Share::unhurried)
                    m_urgent.emplace(share.deadline, share.pinnedRow == none, index);
                if (share.pinnedRow == none)
                    m_ready.emplace(m_tight ? share.deadline : share.wish, rankOf(index), index);
            }
        }
        m_awaitingTier[m_tier].clear();
        return true;
    }

    /// Pinned shares come first, and then those that only ask to stay where they are.
    int rankOf(int index) const
    {
        const Share& share = m_shares.all[index];
        const auto stays = [&](int skill) { return m_hints[skill].row == share.wish && hasHintedSlot(skill); };
        if (share.hasPin)
            return 0;
        return std::ranges::all_of(m_shares.members[index], stays) ? 1 : 2;
    }

    void fill(Queue& queue, int due, bool isPressed)
    {
        constexpr int mostRefusals = 16;

        m_refused.clear();
        for (; !queue.empty() && std::get<0>(queue.top()) <= due && sizeOf(m_refused) < mostRefusals; queue.pop()) {
            const int index = std::get<2>(queue.top());
            if (m_seated[index])
                continue;
            if (m_row.seats().empty() || (hasRoomFor(index) && (isPressed || isWelcome(index))))
                seat(index);
            else
                m_refused.push_back(queue.top());
        }
        for (auto [when, rank, index] : m_refused)
            queue.emplace(when + (!isPressed && triesNextRow(index, when)), rank, index);
    }

    /// With compact rows, a skill that had to move anyway looks a little further down before it takes a new row.
    bool triesNextRow(int index, int refusedAt) const
    {
        constexpr int reach = 3;

        const int skill = m_shares.members[index].front();
        const int wish = m_shares.all[index].wish;
        return m_structure.compact && m_hints[skill].row != wish && refusedAt < wish + reach &&
               !m_structure.isLone(skill);
    }

    /// A share whose row is pinned gives up the slots that it cannot have there.
    bool hasRoomFor(int index)
    {
        const Share& share = m_shares.all[index];
        const int needed = sizeOf(m_row.seats()) + sizeOf(m_shares.members[index]);
        if (needed > m_row.pins().capacity() || !share.hasPin)
            return needed <= m_row.pins().capacity();
        // A copy is needed only where the share's own pins may stand in each other's way.
        std::optional<PinnedSlots> trial;
        if (m_shares.members[index].size() > 1)
            trial = m_row.pins();
        for (const int skill : m_shares.members[index]) {
            if (!m_shares.held[skill])
                continue;
            if ((trial ? *trial : m_row.pins()).capacityWith(m_pins[skill]->slot) < needed) {
                if (share.pinnedRow == none)
                    return false;
                m_shares.held[skill] = false;
            } else if (trial) {
                trial->add(m_pins[skill]->slot);
            }
        }
        return true;
    }

    /// Whether a share can join the row without moving others or scattering among them.
    bool isWelcome(int index) const
    {
        constexpr int reach = 6;

        const Share& share = m_shares.all[index];
        const std::span<const int> skills = m_shares.members[index];
        if (m_structure.compact || m_structure.isLone(skills.front())) {
            const int wish = wishOf(skills.front());
            const int slot = m_row.nearestFree(wish);
            return slot != none && (m_hints[skills.front()].row == share.wish || std::abs(slot - wish) <= reach);
        }
        int left = m_structure.slotLimit();
        int right = 0;
        int arrivals = 0;
        for (const int skill : skills) {
            const int wish = wishOf(skill);
            if (!m_row.isFree(wish))
                return false;
            left = std::min(left, wish);
            right = std::max(right, wish);
            arrivals += !staysInRow(skill, share);
        }
        const auto isRoomy = [&](int end, int step) {
            return m_row.isFree(end + 2 * step) && m_row.isFree(end + 2 * step * arrivals);
        };
        return arrivals == 0 || right - left >= 3 * (sizeOf(skills) - 1) || isRoomy(left, -1) || isRoomy(right, 1);
    }

    int wishOf(int skill) const
    {
        if (m_pins[skill])
            return m_pins[skill]->slot;
        return hasHintedSlot(skill) ? m_hints[skill].slot : meanSlotAround(skill);
    }

    /// Of its parents, or else of its children.
    int meanSlotAround(int skill) const
    {
        for (const Side side : {Lower, Upper}) {
            std::int64_t sum = 0;
            int count = 0;
            for (const int link : m_structure.linksAt[side][skill]) {
                const int other = endOf(m_structure.links[link], opposite(side));
                const int slot = (side == Lower ? m_places[other] : m_hints[other]).slot;
                sum += std::max(slot, 0);
                count += slot != none;
            }
            if (count > 0)
                return static_cast<int>(sum / count);
        }
        return m_structure.slots / 2;
    }

    void seat(int index)
    {
        const Share& share = m_shares.all[index];
        m_waiting.clear();
        for (const int skill : m_shares.members[index]) {
            if (!m_shares.held[skill]) {
                const int rank = staysInRow(skill, share) ? 1 : 2 + !hasHintedSlot(skill);
                m_waiting.emplace_back(m_pins[skill] ? 0 : rank, wishOf(skill), skill);
                continue;
            }
            for (const Row::Seat evicted : m_row.pin(skill, m_pins[skill]->slot))
                m_waiting.emplace_back(1, evicted.slot, evicted.skill);
        }
        if (m_row.seats().empty() && !m_tight)
            keepOrder();
        std::ranges::sort(m_waiting);
        for (auto& [rank, wish, skill] : m_waiting) {
            if (rank == 0 || m_row.isFree(wish))
                m_row.seat(std::exchange(skill, none), wish);
        }
        for (const auto& [rank, wish, skill] : m_waiting) {
            if (skill != none)
                m_row.seat(skill, wish);
        }
        finish(index);
    }

    /// Where skills from several rows meet in one, they close ranks, which crosses fewer links than filling the gaps.
    void keepOrder()
    {
        const auto hasRank = [&](int rank) {
            return std::ranges::count(m_waiting, rank, [](const Waiting& each) { return std::get<0>(each); }) > 0;
        };
        if (!hasRank(2) || hasRank(0))
            return;
        std::ranges::sort(m_waiting, {}, [&](const Waiting& each) {
            return std::tuple(std::get<1>(each), meanSlotAround(std::get<2>(each)), std::get<2>(each));
        });
        std::vector<Spaced> row;
        row.reserve(m_waiting.size());
        for (const auto& [rank, wish, skill] : m_waiting)
            row.push_back({centreOf(wish)});
        keepApart(row, centreOf(0), centreOf(m_structure.slotLimit() - 1));
        for (int at = 0; at < sizeOf(row); ++at)
            std::get<1>(m_waiting[at]) = slotAt(static_cast<int>(row[at].x) + slotPitch / 2);
    }

    void finish(int index)
    {
        const int cohort = m_shares.all[index].cohort;
        m_seated[index] = true;
        --m_unseatedInTier[m_tier];
        if (--m_unseatedInCohort[cohort] > 0)
            return;
        for (const int successor : m_shares.successors[cohort]) {
            if (const int next = m_shares.successorCohorts[successor]; --m_shares.predecessorCounts[next] == 0)
                m_awaitingTier[tierOf(next)].push_back(next);
        }
    }

    const Structure& m_structure;
    std::span<const Place> m_hints;
    const Pins& m_pins;
    bool m_tight;
    Shares m_shares;

    std::vector<bool> m_seated;
    std::vector<Place> m_places;
    Row m_row;
    int m_tier = 0;
    int m_lastPinnedRow = none;
    std::vector<int> m_unseatedInCohort;
    std::vector<int> m_unseatedInTier;
    std::vector<std::vector<int>> m_awaitingTier;
    Queue m_ready;
    Queue m_urgent;
    std::vector<Ticket> m_refused;
    std::vector<Waiting> m_waiting;
};

} // namespace

std::vector<Place> seatNear(const Structure& structure, std::span<const Place> hints, const Pins& pins)
{
    return Usher(structure, hints, pins, false).seatAll();
}

std::vector<Place> seatTightly(const Structure& structure, std::span<const Place> hints, const Pins& pins)
{
    return Usher(structure, hints, pins, true).seatAll();
}

} // namespace espalier::layout
