#pragma once

#include "model/progress/search/dead_end.h"
#include "model/progress/search/outset.h"

namespace espalier::progress {

/// An imagined player, whose every step can be taken back. A rank is first planned, which reserves its price and shuts
/// out its rivals, and bought once the skill is open.
class Playthrough {
public:
    explicit Playthrough(const Outset& outset);

    /// Both count what was owned at the outset.
    int planned(int skill) const { return static_cast<int>(m_planned[skill]); }
    int owned(int skill) const { return static_cast<int>(m_owned[skill]); }
    /// The highest rank that may still be planned.
    int capOf(int skill) const { return static_cast<int>(m_caps[skill]); }
    std::int64_t reservedIn(int group) const { return m_reserved[group]; }
    Outlay outlay() const { return m_outlay; }
    std::span<const Reach::Step> purchases() const { return std::span(m_purchases).first(m_purchaseCount); }

    /// Whether its next rank can be bought now. The three after it are parts of that.
    bool isOpen(int skill) { return gapOf(skill) <= 0 && !waitsForStart(skill) && hasLinks(skill); }
    bool hasLinks(int skill);
    std::int64_t gapOf(int skill) const;
    bool waitsForStart(int skill) const;
    bool isGateOpen(int group) const;

    /// The start that comes before its rivals; none while that is undecided.
    int firstStartIn(int group) const { return static_cast<int>(m_firstStarts[group]); }
    /// Whether it is a rival start that may still become the first.
    bool canBeFirst(int skill) const;
    void makeFirst(int skill) { change(m_firstStarts[m_rules.groupOf(skill)], skill); }
    void barFromBeingFirst(int skill) { change(m_isBarred[skill], 1); }

    /// How many more skills with the tag may be planned; none if it has no `max`.
    std::optional<std::int64_t> roomIn(int tag) const;
    /// What the plan has against this rank: an exclusion, a full tag, a budget or a pool.
    std::optional<DeadEnd> conflictOf(int skill, int rank);
    void plan(int skill, int rank);
    /// Buys the planned ranks of an open skill, as far as `min_spent` allows.
    void buyPlanned(int skill);
    void cap(int skill, int rank) { change(m_caps[skill], rank); }
    /// For a skill known to be out of reach. It is never taken back.
    void ruleOut(int skill) { m_caps[skill] = m_outset.ranks[skill]; }
    /// How far it could get if what is not planned yet ruled out nothing. `first` is tried as its group's first start.
    Reach prospects(int first = content::none);

    /// Changes any variable so that `rewind` restores it.
    void change(std::int64_t& variable, std::int64_t value);
    std::size_t mark() const { return m_trail.size(); }
    void rewind(std::size_t mark);

    /// Counts links looked at, so that a search is bounded by work and not by the clock.
    std::int64_t work() const { return m_work; }
    void addWork(std::size_t steps) { m_work += static_cast<std::int64_t>(steps); }
    std::int64_t workOfProspects() const { return m_workOfProspects; }

private:
    bool hasTagCounts(int node) const;
    bool overdrawsPool(int skill, int rank) const;
    void buyUpTo(int skill, int rank);

    const Outset& m_outset;
    const Rulebook& m_rules;
    std::vector<std::int64_t> m_planned;
    std::vector<std::int64_t> m_owned;
    std::vector<std::int64_t> m_caps;
    std::vector<std::int64_t> m_isBarred;
    std::vector<std::int64_t> m_reserved;
    std::vector<std::int64_t> m_spent;
    std::vector<std::int64_t> m_gateLacking;
    std::vector<std::int64_t> m_firstStarts;
    std::vector<std::int64_t> m_taggedPlanned;
    std::vector<std::int64_t> m_taggedOwned;
    std::vector<std::int64_t> m_drawn; ///< by pool, if any sets a limit
    Outlay m_outlay;
    std::vector<Reach::Step> m_purchases;
    std::int64_t m_purchaseCount = 0;
    std::vector<std::pair<std::int64_t*, std::int64_t>> m_trail;
    std::int64_t m_work = 0;
    std::int64_t m_workOfProspects = 0;
};

} // namespace espalier::progress
