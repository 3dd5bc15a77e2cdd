#pragma once

#include "model/check/skills/relaxation.h"
#include "model/progress/search/route_search.h"

namespace espalier::check {

using progress::DeadEnd;

struct Verdict {
    enum class Type : std::uint8_t { Reachable, Unreachable, Unknown };

    Type type = Type::Unknown;
    DeadEnd why;
};

/// Decides exactly whether a player can come to own a skill or to open a gate. Each answer shortens later searches, and
/// all share one allowance of work.
class SkillSearch {
public:
    explicit SkillSearch(const Relaxation& relaxed);

    /// Looks briefly for ways to the skills of webs that are not `reached`, the farthest first, since each way that it
    /// finds settles all the skills on it.
    void surveyWebs(const std::vector<bool>& reached);
    /// Unknown if it takes more work than is allowed for one search, or than is left for all.
    Verdict find(int node);
    /// For a skill known to be out of reach.
    void ruleOut(int skill) { m_search.ruleOut(skill); }

private:
    progress::Route search(int node, std::int64_t workAllowed);
    DeadEnd whyNeverOpen(int skill) const;

    const Relaxation& m_relaxed;
    progress::RouteSearch m_search;
    std::vector<bool> m_wasBought; ///< by node, on the way to another
    std::int64_t m_workLeft;
    std::int64_t m_workForOne; ///< so that one hard skill leaves work for the others
};

} // namespace espalier::check
