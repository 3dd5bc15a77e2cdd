#pragma once

#include "model/progress/progress.h"

namespace espalier::check {

/// A player, as the fields of a build or a test of one mod. It sees only that mod and its dependencies.
/// A build has no grants, so a granted rank is bought, or else left out too. A field with no items is nothing.
class Recording {
public:
    Recording(progress::Progress player, int mod);

    /// The player that replaying the fields gives, in the content that the mod sees.
    const progress::Progress& buyer() const { return m_buyer; }
    /// From the player's content to the buyer's; `none` for an entry that the mod cannot see.
    int indexOf(content::Kind kind, int index) const;
    int ranksLeftOut() const { return m_ranksLeftOut; }

    content::Value take() const;
    content::Value have() const;
    /// `values` has one for every stat of the buyer's content.
    content::Value expect(std::span<const int> stats, std::span<const double> values) const;

private:
    progress::Progress m_player; ///< keeps its content alive, which the buyer may share
    progress::Progress m_buyer;
    std::vector<content::Value> m_takes;
    int m_ranksLeftOut = 0;
};

} // namespace espalier::check
