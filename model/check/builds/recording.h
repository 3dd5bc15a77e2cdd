#pragma once

#include "model/progress/progress.h"

namespace espalier::check {

/// A player, as the fields of a build or a test of one mod. Skills and stats that the mod cannot see are left out.
/// A build has no grants, so a granted rank is bought, or else left out too. A field with no items is nothing.
class Recording {
public:
    Recording(const progress::Progress& player, int mod);

    /// The player that replaying the fields gives.
    const progress::Progress& buyer() const { return m_buyer; }
    int ranksLeftOut() const { return m_ranksLeftOut; }

    content::Value take() const;
    content::Value have() const;
    /// `values` has one for every stat of the content.
    content::Value expect(std::span<const int> stats, std::span<const double> values) const;

private:
    bool sees(const content::Entry& entry) const;

    progress::Progress m_buyer;
    int m_mod;
    std::vector<content::Value> m_takes;
    int m_ranksLeftOut = 0;
};

} // namespace espalier::check
