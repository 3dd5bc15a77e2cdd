#include "model/layout/pins.h"

#include "model/layout/rows.h"

#include <algorithm>
#include <map>
#include <utility>

namespace espalier::layout {
namespace {

/// Follows the middle skill of each row, since the others may have been displaced.
std::vector<int> mapRows(std::span<const Place> before, std::span<const Place> after)
{
    int count = 0;
    for (const Place& place : before)
        count = std::max(count, place.row + 1);
    const auto rowIn = [](std::span<const Place> places) {
        return [places](int skill) { return places[skill].row + 1; };
    };
    const Lists byNewRow(std::ranges::max(after).row + 2, indices(sizeOf(after)), rowIn(after));
    const Lists byOldRow(count + 1, byNewRow.all(), rowIn(before));

    std::vector<int> rows(count + 1, mostRows);
    for (int row = count - 1; row >= 0; --row) {
        const std::span<const int> skills = byOldRow[row + 1];
        rows[row] = skills.empty() ? rows[row + 1] : after[skills[(skills.size() - 1) / 2]].row;
    }
    return rows;
}

} // namespace

Place furthestPlace(const Structure& structure)
{
    constexpr int allowance = 2000;
    const int count = structure.skillCount();
    return {allowance + count, structure.isAuto() ? allowance + 2 * count : structure.slots - 1};
}

Seating::Seating(const Graph& graph, const Structure& structure) : m_structure(structure), m_pins(graph.skills.size())
{
    if (std::ranges::none_of(graph.skills, [](const Skill& skill) { return skill.pin.has_value(); }))
        return;
    const Place furthest = furthestPlace(structure);
    for (int skill = 0; skill < sizeOf(m_pins); ++skill) {
        if (std::optional<Pin>& pin = m_pins[skill] = graph.skills[skill].pin) {
            pin->slot = std::clamp(pin->slot, 0, furthest.slot);
            if (pin->row)
                pin->row = std::clamp(*pin->row, 0, furthest.row);
        }
    }
    m_proof = seatTightly(structure, std::vector<Place>(m_pins.size()), m_pins);
    for (int skill = 0; skill < sizeOf(m_pins); ++skill) {
        if (std::optional<Pin>& pin = m_pins[skill])
            pin = Pin{m_proof[skill].slot, pin->row ? std::optional(m_proof[skill].row) : std::nullopt};
    }
}

std::vector<Place> Seating::seat(std::vector<Place> hints) const
{
    const auto holdsPins = [&](const std::vector<Place>& places) {
        for (int skill = 0; skill < sizeOf(m_pins) && hasPins(); ++skill) {
            const std::optional<Pin>& pin = m_pins[skill];
            if (pin && places[skill] != Place{pin->row.value_or(places[skill].row), pin->slot})
                return false;
        }
        return true;
    };
    if (std::vector<Place> places = seatNear(m_structure, hints, m_pins); holdsPins(places))
        return places;
    for (int skill = 0; skill < sizeOf(hints); ++skill)
        hints[skill].row = m_proof[skill].row;
    if (std::vector<Place> places = seatNear(m_structure, hints, m_pins); holdsPins(places))
        return places;
    return m_proof;
}

std::vector<int> Seating::legalise(Plan& plan) const
{
    const std::vector<Place> hints = std::exchange(plan.places, seat(plan.places));
    std::vector<int> rows = mapRows(hints, plan.places);
    if (hints != plan.places) {
        for (Bundle& bundle : plan.bundles) {
            int above = 0;
            for (Run& run : bundle.trunk)
                above = run.row = std::max(above, rows[std::min(run.row, sizeOf(rows) - 1)]);
        }
    }
    // Under `auto` a trunk may widen the drawing, but not without end.
    constexpr int overhang = 64;
    const int widest = std::ranges::max(plan.places, {}, &Place::slot).slot;
    clearTrunks(plan, m_structure.isAuto() ? widest + overhang : m_structure.slots);
    return rows;
}

std::vector<PinConflict> Seating::conflictsWith(const Graph& graph) const
{
    std::map<Place, int> holders;
    std::map<int, int> rowHolders; // by cohort
    std::vector<PinConflict> conflicts;
    for (int skill = 0; skill < sizeOf(m_pins); ++skill) {
        if (m_pins[skill] != graph.skills[skill].pin)
            conflicts.push_back({skill, *m_pins[skill]});
        else if (m_pins[skill])
            holders[m_proof[skill]] = skill;
        if (m_pins[skill] && m_pins[skill]->row && m_pins[skill] == graph.skills[skill].pin)
            rowHolders[m_structure.cohort[skill]] = skill;
    }
    for (auto& [skill, nearest, rival] : conflicts) {
        const Pin& pin = *graph.skills[skill].pin;
        const int row = pin.row.value_or(m_proof[skill].row);
        const int slot = std::clamp(pin.slot, 0, mostSlots);
        if (const auto near = holders.lower_bound({row, slot - 1});
            near != holders.end() && near->first <= Place{row, slot + 1})
            rival = near->second;
        else if (const auto peer = rowHolders.find(m_structure.cohort[skill]);
                 peer != rowHolders.end() && pin.row != nearest.row)
            rival = peer->second;
    }
    return conflicts;
}

std::vector<PinConflict> pinConflicts(const Graph& graph)
{
    const Structure structure(graph);
    return Seating(graph, structure).conflictsWith(graph);
}

} // namespace espalier::layout
