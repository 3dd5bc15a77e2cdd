#include "model/layout/shares.h"

#include "model/layout/plan.h"
#include "model/layout/row.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace espalier::layout {
namespace {

/// Deals out the skills of one cohort after another.
class Dealer {
public:
    Dealer(const Structure& structure, std::span<const Place> hints, const Pins& pins, Shares& shares)
        : m_structure(structure), m_hints(hints), m_pins(pins), m_shares(shares),
          m_shareOf(structure.skillCount(), none)
    {
    }

    const std::vector<int>& shareOf() const { return m_shareOf; }

    std::span<Share> deal(int cohort, int floor)
    {
        const std::span<const int> skills = m_structure.cohorts[cohort];
        const int count = (sizeOf(skills) - 1) / m_structure.rowCapacity() + 1;
        m_first = sizeOf(m_shares.all);
        m_shares.all.resize(m_first + count, {.cohort = cohort});
        m_hands.assign(count, {PinnedSlots(m_structure.slotLimit())});
        m_spare = count * m_structure.rowCapacity() - sizeOf(skills);
        m_byPinnedRow.clear();
        m_cursor = 0;

        electRows(skills, floor);
        for (const bool withRow : {true, false}) {
            for (const int skill : skills) {
                if (m_pins[skill] && m_pins[skill]->row.has_value() == withRow)
                    dealPinned(skill, *m_pins[skill]);
            }
        }
        for (const int skill : skills)
            dealIfRoom(skill, handHinting(m_hints[skill].row));
        // A row that fills up must have all its skills in even slots.
        m_byUpset.resize(count);
        for (int hand = 0; hand < count; ++hand)
            m_byUpset[hand] = {m_hands[hand].count + 2 > m_hands[hand].pins.capacity() ? m_hands[hand].inOddSlots : 0,
                               hand};
        std::ranges::sort(m_byUpset);
        auto next = m_byUpset.begin();
        for (const int skill : skills) {
            while (!dealIfRoom(skill, next->second))
                ++next;
        }
        return {m_shares.all.begin() + m_first, m_shares.all.end()};
    }

private:
    struct Hand {
        PinnedSlots pins;
        int count = 0;
        int inOddSlots = 0;
    };

    Share& shareAt(int hand) { return m_shares.all[m_first + hand]; }

    /// The hinted rows with the most skills of the cohort, if possible below what must stand above it.
    void electRows(std::span<const int> skills, int floor)
    {
        m_rows.clear();
        for (const int skill : skills) {
            if (m_hints[skill].isKnown())
                m_rows.push_back(m_hints[skill].row);
        }
        std::ranges::sort(m_rows);
        m_votes.clear();
        for (auto row = m_rows.begin(); row != m_rows.end();) {
            const auto end = std::upper_bound(row, m_rows.end(), *row);
            m_votes.emplace_back(*row <= floor, static_cast<int>(row - end), *row);
            row = end;
        }
        std::ranges::sort(m_votes);
        m_rows.clear();
        for (int hand = 0; hand < std::min(sizeOf(m_hands), sizeOf(m_votes)); ++hand)
            m_rows.push_back(std::get<2>(m_votes[hand]));
        std::ranges::sort(m_rows);
        for (int hand = 0; hand < sizeOf(m_rows); ++hand)
            shareAt(hand).hintedRow = m_rows[hand];
    }

    int handHinting(int row) const
    {
        const auto found = std::ranges::lower_bound(m_rows, row);
        return found != m_rows.end() && *found == row ? static_cast<int>(found - m_rows.begin()) : none;
    }

    bool dealIfRoom(int skill, int hand)
    {
        if (m_shareOf[skill] == none && hand != none && m_hands[hand].count < m_hands[hand].pins.capacity()) {
            m_shareOf[skill] = m_first + hand;
            ++m_hands[hand].count;
            m_hands[hand].inOddSlots += m_hints[skill].slot % 2 == 1;
        }
        return m_shareOf[skill] != none;
    }

    bool holdPin(int skill, int slot, int hand)
    {
        if (hand == none)
            return false;
        PinnedSlots& pins = m_hands[hand].pins;
        const int capacity = pins.capacityWith(slot);
        if (capacity <= m_hands[hand].count || pins.capacity() - capacity > m_spare)
            return false;
        m_spare -= pins.capacity() - capacity;
        pins.add(slot);
        m_shares.held[skill] = shareAt(hand).hasPin = true;
        return dealIfRoom(skill, hand);
    }

    int handForRow(int skill, int row)
    {
        const auto next = m_byPinnedRow.lower_bound(row);
        if (next != m_byPinnedRow.end() && next->first == row)
            return next->second;
        if (m_byPinnedRow.size() == m_hands.size()) {
            const bool takesNext = next == m_byPinnedRow.begin() ||
                                   (next != m_byPinnedRow.end() && next->first - row < row - std::prev(next)->first);
            return (takesNext ? next : std::prev(next))->second;
        }
        int hand = handHinting(row);
        if (hand == none || shareAt(hand).pinnedRow != none)
            hand = handHinting(m_hints[skill].row);
        while (hand == none || shareAt(hand).pinnedRow != none)
            hand = m_cursor++;
        shareAt(hand).pinnedRow = row;
        return m_byPinnedRow[row] = hand;
    }

    void dealPinned(int skill, const Pin& pin)
    {
        constexpr int mostTries = 64;

        if (pin.row) {
            if (const int hand = handForRow(skill, *pin.row); !holdPin(skill, pin.slot, hand))
                dealIfRoom(skill, hand);
            return;
        }
        if (holdPin(skill, pin.slot, handHinting(m_hints[skill].row)))
            return;
        for (int tries = std::min(mostTries, sizeOf(m_hands)); tries > 0; --tries, ++m_cursor) {
            if (holdPin(skill, pin.slot, m_cursor % sizeOf(m_hands)))
                return;
        }
    }

    const Structure& m_structure;
    std::span<const Place> m_hints;
    const Pins& m_pins;
    Shares& m_shares;
    std::vector<int> m_shareOf;

    int m_first = 0;
    int m_spare = 0; ///< seats that pins may still waste
    int m_cursor = 0;
    std::vector<Hand> m_hands;
    std::vector<std::pair<int, int>> m_byUpset;
    std::vector<int> m_rows;
    std::vector<std::tuple<bool, int, int>> m_votes;
    std::map<int, int> m_byPinnedRow;
};

void linkCohorts(const Structure& structure, Shares& shares)
{
    std::vector<int> above;
    const auto add = [&](int upper, int lower) {
        above.push_back(upper);
        shares.successorCohorts.push_back(lower);
        ++shares.predecessorCounts[lower];
    };
    if (structure.compact) {
        for (const Link& link : structure.links)
            add(structure.cohort[link.from], structure.cohort[link.to]);
    } else {
        std::vector<int> latest(structure.treeCount, none);
        for (int cohort = 0; cohort < structure.cohorts.count(); ++cohort) {
            if (const int before = std::exchange(latest[structure.tree[structure.cohorts[cohort].front()]], cohort);
                before != none)
                add(before, cohort);
        }
    }
    shares.successors = Lists(structure.cohorts.count(), indices(sizeOf(above)), [&](int at) { return above[at]; });
}

/// The highest hinted row among each skill and those below it.
std::vector<int> firstHintedRows(const Structure& structure, std::span<const Place> hints)
{
    std::vector<int> rows(structure.skillCount(), mostRows);
    for (auto skill = structure.order.rbegin(); skill != structure.order.rend(); ++skill) {
        for (const int link : structure.linksFrom(*skill))
            rows[*skill] = std::min(rows[*skill], rows[structure.links[link].to]);
        if (hints[*skill].isKnown())
            rows[*skill] = hints[*skill].row;
    }
    return rows;
}

void setDeadlines(const Structure& structure, Shares& shares)
{
    std::vector<int> starts(structure.cohorts.count());
    int tier = structure.tierCount;
    int earliestStart = Share::unhurried;
    int tierEnd = Share::unhurried;
    const auto before = [](int row) { return row == Share::unhurried ? row : row - 1; };
    for (int cohort = structure.cohorts.count() - 1; cohort >= 0; --cohort) {
        if (const int own = structure.tier[structure.cohorts[cohort].front()]; std::exchange(tier, own) != own)
            tierEnd = before(earliestStart);
        int deadline = tierEnd;
        for (const int successor : shares.successors[cohort])
            deadline = std::min(deadline, before(starts[shares.successorCohorts[successor]]));
        starts[cohort] = deadline;
        const std::span<const int> parts = shares.ofCohort[cohort];
        for (auto part = parts.rbegin(); part != parts.rend(); ++part, deadline = before(deadline)) {
            Share& share = shares.all[*part];
            share.deadline = share.pinnedRow == none ? deadline : share.pinnedRow;
            starts[cohort] = std::min({starts[cohort], deadline, share.deadline});
        }
        earliestStart = std::min(earliestStart, starts[cohort]);
    }
}

} // namespace

Shares::Shares(const Structure& structure, std::span<const Place> hints, const Pins& pins)
    : held(structure.skillCount()), predecessorCounts(structure.cohorts.count())
{
    linkCohorts(structure, *this);
    const std::vector<int> firstRows = firstHintedRows(structure, hints);
    const std::vector<Span> treeRows = rowsOfTrees(structure, hints);
    std::vector<int> tops;
    std::ranges::transform(treeRows, std::back_inserter(tops), &Span::first);
    std::ranges::sort(tops);

    Dealer dealer(structure, hints, pins, *this);
    std::vector<int> floors(structure.cohorts.count(), none);
    for (int cohort = 0; cohort < structure.cohorts.count(); ++cohort) {
        const int floor = floors[cohort];
        const int skill = structure.cohorts[cohort].front();
        const std::span<Share> parts = dealer.deal(cohort, floor);
        // A tree that grows down to where another starts gets a new row, by wishing for one that it cannot have.
        const bool meetsNextTree =
            floor >= treeRows[structure.tree[skill]].last && std::ranges::binary_search(tops, floor + 1);
        int wish = meetsNextTree ? floor : floor + 1;
        if (floor == none)
            wish = parts.front().hintedRow == none ? firstRows[skill] : 0;
        int lowest = 0;
        for (Share& share : parts) {
            wish = std::max(wish, share.hintedRow);
            share.wish = share.pinnedRow == none ? wish : std::max(floor, share.pinnedRow);
            lowest = std::max(lowest, share.wish);
        }
        for (const int successor : successors[cohort])
            floors[successorCohorts[successor]] = std::max(floors[successorCohorts[successor]], lowest);
    }
    ofCohort = Lists(structure.cohorts.count(), indices(sizeOf(all)), [&](int share) { return all[share].cohort; });
    members = Lists(sizeOf(all), structure.order, [&](int skill) { return dealer.shareOf()[skill]; });
    setDeadlines(structure, *this);
}

} // namespace espalier::layout
