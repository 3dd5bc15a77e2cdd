#pragma once

#include "model/layout/channels.h"
#include "model/layout/score.h"

namespace espalier::layout {

struct Frame {
    int rows = 0;
    int slots = 0;
};

/// What an edit may disturb.
struct Homes {
    std::vector<Place> places;  ///< by skill; unknown for one that is free to move. Empty for a fresh layout.
    std::vector<int> prices;    ///< of leaving that slot
    int mostStrays = mostSlots; ///< from their slots
};

/// How a move carries skills across: from `x` to `offset + sign * x`, and `drop` rows down.
struct Motion {
    int offset = 0;
    int sign = 1;
    int drop = 0;
    int cut = none; ///< if there is one, all on the side of it that `offset` leads away from was carried

    int operator()(int x) const { return offset + sign * x; }
    Place operator()(Place place) const { return {place.row + drop, slotAt((*this)(centreOf(place.slot)))}; }
};

/// A legal plan under search. A move is a few changes and then `decide`, which scores only the channels that they
/// touch.
class Board {
public:
    struct Change {
        int bundle;
        Span channels;
    };

    /// The score starts with the bends alone, and follows the moves that are kept.
    Board(const Structure& structure, Plan plan, Frame frame, Homes homes = {});

    /// About the work that a board for this plan takes to set up and score.
    static std::int64_t setupWork(const Plan& plan, int slots);
    /// Makes the score that of the whole plan.
    void scoreAll();
    /// Each crossing also counts for the other bundle.
    Score scoreOf(int bundle);
    std::int64_t bendsPerHundredLinks() const { return 100 * m_score.bends / sizeOf(m_structure.links); }
    bool isScored() const { return m_isScored; }

    const Structure& structure() const { return m_structure; }
    const Plan& plan() const { return m_plan; }
    Plan takePlan() && { return std::move(m_plan); }
    Channels& channels() { return m_channels; }
    int slots() const { return m_slots; }
    int rows() const { return m_rows; }
    const Score& score() const { return m_score; }

    /// A lifted skill keeps its place in the plan, but is off the grid until it is put down.
    void lift(int skill);
    void put(int skill, Place place);
    /// To change its ends or its trunk, within those channels.
    Bundle& edit(int bundle, Span channels);
    void reassign(int link, int bundle);
    int spareBundle();

    std::span<const Change> changes() const { return m_changes; }
    std::span<const int> movedSkills() const { return m_moved; }
    Place placeBefore(int skill) const { return m_keptPlaces[skill]; }
    Span rowsPassedBefore(int bundle) const { return m_summaries[bundle].passed; }

    /// Keeps the move if it is legal and costs no more than `allowance`, and undoes it otherwise.
    bool decide(const Prices& prices, std::int64_t allowance);
    void undo();

private:
    /// What concerns a bundle as a whole.
    struct Summary {
        Span passed{1, -1};
        Score score;
    };
    struct Notes {
        int change = none;
        bool isSaved = false;
    };

    int looksOfSlot(int skill, int slot) const;
    Summary summarise(const Bundle& bundle);
    void touch(int bundle, Span channels);
    Score rescoreSkills(int& strays) const;
    Score removeInk(const Change& change, Span passed);
    bool addInk(Score& delta, const Prices& prices, std::int64_t allowance);
    void endMove();

    const Structure& m_structure;
    Plan m_plan;
    int m_slots;
    int m_rows;
    Homes m_homes;
    Channels m_channels;
    Score m_score;
    bool m_isScored = false;
    int m_strays = 0;
    std::vector<Place> m_keptPlaces;
    std::vector<Summary> m_summaries;
    std::vector<int> m_spares;

    std::vector<int> m_moved;
    std::vector<bool> m_isMoved;
    std::vector<Change> m_changes;
    std::vector<Notes> m_notes;
    std::vector<std::pair<int, Bundle>> m_savedBundles; ///< reused from move to move, to keep their storage
    int m_savedCount = 0;
    std::vector<std::pair<int, int>> m_formerBundles; ///< link and bundle

    std::vector<Summary> m_newSummaries;
    std::vector<Bar> m_newBars;
    std::vector<std::pair<int, Pass>> m_newPasses;
};

} // namespace espalier::layout
