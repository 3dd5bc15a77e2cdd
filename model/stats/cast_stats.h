#pragma once

#include "model/stats/sheet.h"

namespace espalier::stats {

/// Works out the stats of one cast after another for a player, as the sheet stood when it was made. The content must
/// outlive it. Each thread needs its own copy.
class CastStats {
public:
    explicit CastStats(Sheet player);

    /// The stats that some element or spell changes, also through formulas; ascending. The rest are the player's.
    std::span<const int> varying() const { return m_varying; }

    /// Every stat, valid until the next call. `bar` holds elements in any order, and `spell` is `none` for a raw cast.
    /// It does not allocate.
    std::span<const double> of(std::span<const int> bar, int spell);
    /// For the last cast; see Sheet::isFinite.
    bool isFinite(int stat) const { return m_finite[stat] != 0; }

private:
    void include(const std::vector<content::Effect>& effects, int rank);

    Sheet m_player;
    std::vector<int> m_varying;
    std::vector<int> m_order; ///< of the varying stats
    std::vector<Amounts> m_totals;
    std::vector<double> m_values;
    std::vector<std::uint8_t> m_finite;
};

} // namespace espalier::stats
