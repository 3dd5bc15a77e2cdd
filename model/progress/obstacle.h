#pragma once

#include "model/content/content.h"

#include <functional>

namespace espalier::progress {

/// One reason why a rank cannot be taken or given back.
struct Obstacle {
    enum class Type : std::uint8_t {
        TopRank,       ///< every rank is owned already
        Requires,      ///< `skill` at the rank `needed`
        RequiresAny,   ///< `needed` of the skill's `requires_any`; it has no neighbours
        Excluded,      ///< by `skill`, which is owned
        MinSpent,      ///< `needed` points spent in the discipline
        Needs,         ///< the counter `name` at `needed`
        Budget,        ///< the price is `needed`, and the discipline's budget leaves `have`
        Points,        ///< the price is `needed`, and the pool `name` holds `have`
        NotOwned,      ///< there is nothing to give back
        NeededBy,      ///< `skill` could not have been bought without it
        NoWayIn,       ///< `needed` of the skill's ways in, among which are neighbours
        OtherStart,    ///< the start `skill` is owned, so this one takes `needed` ways in; 0 if it has too few
        TagCount,      ///< `needed` other skills with the `tag`
        TagMax,        ///< `needed` skills with the `tag` are owned, and no more may be
        Permanent,     ///< it is never refunded
        UnknownOption, ///< the skill has no option `name`
    };
    /// Whose rule it is.
    enum class Owner : std::uint8_t { Skill, Tier, Discipline };

    Type type = Type::TopRank;
    Owner owner = Owner::Skill;
    int skill = content::none;
    std::string name;
    std::int64_t needed = 0;
    std::int64_t have = 0;
    int tag = content::none;

    bool isPrice() const { return type == Type::Budget || type == Type::Points; }
    bool operator==(const Obstacle&) const = default;
};

/// Empty if nothing stands in the way.
using Obstacles = std::vector<Obstacle>;

/// What to call an entry, such as its name in the player's language.
using Naming = std::function<std::string(content::Kind kind, int index)>;

/// Names in that language, where there is a translation. The content must outlive the result.
Naming namesIn(const content::Content& content, std::string language = {});

/// In plain English, with full ids unless there is a naming: `requires tides:cannons; costs 2, but the pool points
/// holds 1`.
std::string explain(const content::Content& content, int skill, const Obstacles& obstacles, const Naming& naming = {});

} // namespace espalier::progress
