#pragma once

#include "model/progress/holdings.h"
#include "model/progress/obstacle.h"

#include <set>

namespace espalier::progress {

enum class Standing : std::uint8_t {
    Locked,    ///< not owned, and its first rank cannot be taken now
    Available, ///< not owned, and it can
    Owned,     ///< at some rank below the top
    Mastered,  ///< at its top rank
};

/// How a skill is owned.
struct Owned {
    int rank = 0;
    int option = content::none; ///< an index into Skill::options, while a choice node is owned

    bool operator==(const Owned&) const = default;
};

/// Pools and counters by name, in lower case.
using Supplies = std::map<std::string, std::int64_t, std::less<>>;

/// What one player owns, and every rule about what they may take next. Skills are indices into the content.
/// A copy shares the content and the rulebook, and takes eight bytes a skill.
class Progress {
public:
    explicit Progress(content::ContentPointer content);

    const content::Content& content() const { return *m_content; }
    const Rulebook& rules() const { return *m_rules; }

    /// Sets a counter, or all the points ever earned in a pool. What is not supplied sets no limit.
    void supply(std::string_view name, std::optional<std::int64_t> value);
    const Supplies& supplies() const { return m_supplies; }

    int rankOf(int skill) const { return m_owned[skill].rank; }
    int optionOf(int skill) const { return m_owned[skill].option; }
    /// By skill. See ChangeTracker.
    std::span<const Owned> owned() const { return m_owned; }
    Holding holdingOf(int skill) const;
    std::vector<Holding> holdings() const;
    /// How many skills with the tag are owned.
    int countTagged(int tag) const { return m_tagged[tag]; }
    Standing standingOf(int skill) const;
    /// Follows `visible`. A skill that lacks only points counts as available, so that spending them hides nothing.
    bool isVisible(int skill) const;

    /// These two count only what each skill took from its discipline's own pool.
    std::int64_t spent() const;
    std::int64_t spentIn(int discipline) const { return m_spent[discipline]; }
    /// All that was taken from a pool. Rulebook::pools lists them.
    std::int64_t spentFrom(std::string_view pool) const;
    /// What is left of a pool; none if it is not supplied.
    std::optional<std::int64_t> balanceOf(std::string_view pool) const;

    /// Whether an element or a spell may be used: it is not `locked`, or an owned skill or its option unlocks it.
    bool isUnlocked(content::Kind kind, int index) const;

    /// All that stands between the player and the skill's next rank.
    Obstacles obstaclesTo(int skill) const;
    Obstacles obstaclesToDiscipline(int discipline) const;
    Obstacles obstaclesToTier(int discipline, int tier) const;
    Obstacles obstaclesToRefund(int skill) const;

    /// Buys the next rank. Like `grant` and `refund`, it changes nothing if it returns obstacles.
    Obstacles unlock(int skill) { return unlock(skill, {}); }
    /// Also picks the option with that id. With none, a first rank picks the first, and a later one changes nothing.
    Obstacles unlock(int skill, std::string_view option);
    /// Gives the next rank for nothing, whatever it requires. Only an exclusion, a tag's `max` or the top rank stops
    /// it.
    Obstacles grant(int skill) { return grant(skill, {}); }
    Obstacles grant(int skill, std::string_view option);
    /// Picks another option of an owned skill, for nothing.
    Obstacles swapOption(int skill, std::string_view option);
    /// Gives the highest rank back, unless the skill is permanent or what remains could not have been bought without
    /// it.
    Obstacles refund(int skill);
    /// Refunds every bought rank that can go, in one discipline or in all, and returns how many. Grants, permanent
    /// skills and the other disciplines stay, with what they need.
    int respec(int discipline = content::none);
    /// Starts anew, without even granted ranks and permanent skills. What was supplied stays.
    void reset();
    /// Starts anew with as much of these holdings, one for each skill, as the rules allow, whatever is supplied.
    /// Choice nodes get their first option.
    void replaceHoldings(std::span<const Holding> holdings);

private:
    Obstacles takeUnless(Obstacles found, int skill, std::string_view option, bool isGranted);
    /// Adds the next rank or removes the highest, and keeps all sums in step.
    void addRank(int skill, bool isGranted);
    void removeRank(int skill);
    void account(int skill, bool isGranted, int sign);
    void addLinks(const content::Condition& condition, Obstacle::Owner owner, Obstacles& found) const;
    void addTagCounts(int node, Obstacle::Owner owner, Obstacles& found) const;
    void addOtherStart(int skill, Obstacles& found) const;
    void addAmounts(const content::Condition& condition, int group, Obstacle::Owner owner, Obstacles& found) const;
    void addRivals(int skill, Obstacles& found) const;
    void addPrice(int skill, Obstacles& found) const;

    content::ContentPointer m_content;
    std::shared_ptr<const Rulebook> m_rules;
    Supplies m_supplies;
    std::vector<Owned> m_owned;
    std::set<std::pair<int, int>> m_grants; ///< skills and ranks
    std::vector<int> m_tagged;
    std::vector<std::int64_t> m_spent;     ///< by Rulebook::groupOf
    std::vector<std::int64_t> m_poolSpent; ///< as Rulebook::pools
};

/// Tells a follower, such as a stat sheet, which skills changed. It compares memory, which takes under a microsecond
/// for 2,000 skills, and so it may be shown any progress of the same content: a copy, or an earlier state.
class ChangeTracker {
public:
    /// The skills whose rank or option differs from the last call's, ascending. At first nothing counts as owned.
    std::span<const int> changesIn(const Progress& progress);

private:
    std::vector<Owned> m_seen;
    std::vector<int> m_changed;
};

} // namespace espalier::progress
