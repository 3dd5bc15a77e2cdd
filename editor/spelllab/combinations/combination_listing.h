#pragma once

#include "model/spell/combinations/dominance.h"
#include "model/spell/combinations/row_order.h"
#include "model/spell/combinations/spread.h"

namespace espalier::editor {

enum class CombinationColumn : std::uint8_t { Bar, Keys, Spell, Stat, Beater };

/// What the user asks of the Combinations page. It holds ids and no indices, so that it stays valid after edits.
struct CombinationQuery {
    enum class Show : std::uint8_t { All, Spells, Beaten };

    std::string mode;
    std::string build; ///< empty for a new player
    std::vector<std::string> lessIsBetter;
    std::string filter;
    Show show = Show::All;
    CombinationColumn sortColumn = CombinationColumn::Keys;
    std::string sortStat;
    spell::SortOrder order = spell::SortOrder::Ascending;
    std::string plottedStat; ///< by default the first that varies

    bool listsSameCasts(const CombinationQuery& other) const { return mode == other.mode && build == other.build; }
    bool operator==(const CombinationQuery&) const = default;
};

/// The answer to a query.
struct CombinationListing {
    content::ContentPointer content;
    CombinationQuery query;
    std::shared_ptr<const spell::Combinations> all;
    std::shared_ptr<const spell::Dominance> dominance;
    std::vector<int> rows; ///< those that pass the filter, in order
    int plottedStat = content::none;
    std::vector<spell::Spread> spreads;

    bool hasStats() const { return !all->varyingStats().empty(); }
};

using ListingPointer = std::shared_ptr<const CombinationListing>;

/// Takes over what still holds of `earlier`, which may be null. Null if it is stopped. Safe to call on any thread.
ListingPointer listCombinations(content::ContentPointer content, const CombinationQuery& query,
                                const ListingPointer& earlier, const StopToken& stop);

} // namespace espalier::editor
