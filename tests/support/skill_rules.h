#pragma once

#include "model/progress/progress.h"
#include "tests/support/property.h"

#include <functional>
#include <set>

namespace espalier::test {

/// The mod `m`, with these entries, each in flow style and without its braces. A skill is in `d` unless it says.
std::string skillMod(const std::vector<std::string>& skills, const std::vector<std::string>& disciplines = {"id: d"});

/// A few skills in two disciplines, under a random mix of every rule that the game has no say in. There is no cycle.
std::string randomRulesMod(Dice& dice);

/// The same with every rule of unlocking: webs, starts, tags, options, the pools `points` and `gold`, and the counter
/// `level`. `effects` may give a further field, such as `effects: {power: 2}`, for each skill and option.
std::string randomUnlockingMod(Dice& dice, const std::function<std::string()>& effects = {});

/// The rules as the manual words them, by brute force. It reads only the entries, and shares no logic with Progress.
class RulesOracle {
public:
    using Ranks = std::vector<int>;

    explicit RulesOracle(const content::Content& content, progress::Supplies supplies = {});

    /// `grants` tells the ranks that were not paid for; it may be empty.
    bool canBuy(const Ranks& ranks, int skill, std::span<const progress::Holding> grants = {}) const;
    bool canGrant(const Ranks& ranks, int skill) const;
    /// Whether some order of purchases and grants leads to these holdings.
    bool isAttainable(std::span<const progress::Holding> holdings) const;
    /// All that purchases lead to from these holdings.
    std::set<Ranks> statesFrom(std::span<const progress::Holding> holdings) const;
    /// What these ranks took from a pool, in one discipline or in all.
    std::int64_t paid(const Ranks& ranks, std::span<const progress::Holding> grants, std::string_view pool,
                      int discipline = content::none) const;

    static Ranks ranksOf(std::span<const progress::Holding> holdings);

private:
    int amountOf(int skill, int rank, std::string_view pool) const;
    int countTagged(const Ranks& ranks, int tag, int except) const;
    bool areMet(std::span<const content::Prerequisite> all, const Ranks& ranks, int asker) const;
    bool areMet(std::span<const content::Need> needs, int rank) const;
    bool hasWayIn(const Ranks& ranks, int skill) const;

    const content::Content& m_content;
    progress::Supplies m_supplies;
};

/// A square web whose skills are `s0` and on, row by row. `more` gives further fields by skill.
std::vector<std::string> squareWeb(int side, const std::map<int, std::string>& more);

/// Every state that a player can get to by unlocking alone.
std::vector<progress::Progress> everyPlaythrough(const progress::Progress& start);

} // namespace espalier::test
