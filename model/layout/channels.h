#pragma once

#include "model/layout/bar.h"

#include <cstdint>

namespace espalier::layout {

/// A trunk that goes through a channel where its bundle has no bar.
struct Pass {
    int x = 0;
    int bundle = 0;
};

/// The ink in each channel and what stands in each cell of the grid, for the search. Changes to the ink are on trial
/// until they are kept or undone; all that a trial removes comes before all that it adds.
class Channels {
public:
    Channels(int rows, int slots);

    BarMaker& maker() { return m_maker; }
    std::int64_t work() const { return m_work; }
    void addWork(int work) { m_work += work; }

    /// With the ink of other bundles, each pair of bars stacked the better way.
    int crossingsOf(const Bar& bar);
    int crossingsOf(int channel, Pass pass);

    int& skillAt(Place place) { return cell(place.row, place.slot).skill; }
    /// The bundle whose trunk passes in line with that place.
    int trunkAt(Place place) { return cell(place.row, place.slot).trunk; }
    /// Whether a bundle's trunk may pass a row at `x`.
    bool isOpen(int row, int x, int bundle);

    /// Null if the bundle has none in the channel.
    const Bar* findBar(int channel, int bundle) const;
    const Pass* findPass(int channel, int bundle) const;

    void remove(const Bar* bar);
    void remove(int channel, const Pass* pass);
    /// False if the trunk is in the way of a skill or another trunk.
    bool add(const Bar& bar);
    bool add(int channel, Pass pass);

    void keep();
    void undo();

private:
    struct Channel {
        std::vector<Bar> bars;
        std::vector<Pass> passes;
    };
    struct Cell {
        int skill = none;
        int trunk = none;
    };

    Cell& cell(int row, int slot) { return m_cells[static_cast<std::size_t>(row) * m_slots + slot]; }
    void setTrunk(int row, int x, int bundle);
    bool claim(int row, int x, int bundle);

    int m_rows;
    int m_slots;
    std::vector<Channel> m_channels;
    std::vector<Cell> m_cells;
    std::vector<const Bar*> m_overlapping;
    BarMaker m_maker;
    int m_keptPool = 0;
    int m_poolLimit = 0;
    std::int64_t m_work = 0;

    std::vector<Bar> m_removedBars;
    std::vector<std::pair<int, Pass>> m_removedPasses;
    std::vector<int> m_addedBars; ///< their channels
    std::vector<int> m_addedPasses;
    std::vector<std::pair<int*, int>> m_formerTrunks;
};

} // namespace espalier::layout
