#pragma once

#include "model/progress/search/floors.h"
#include "model/progress/search/playthrough.h"

namespace espalier::progress {

/// Finds ranks to buy beside a plan, where that is held up for points.
class Fillers {
public:
    Fillers(const Outset& outset, const Floors& floors, Playthrough& play);

    /// An open skill whose next rank may help one that waits in the group, or none. With a `gap`, one that costs some
    /// of those points and no more comes first, so that the first solution is usually the cheapest.
    int next(int group, std::optional<std::int64_t> gap);

    /// How often the skill's next rank may have shut out another filler. If that has not changed by the time it is
    /// taken back, to leave it out can open no other way.
    std::int64_t timesInTheWay(int skill) const;

private:
    int nextWithin(int group, std::optional<std::int64_t> gap);
    bool canBuy(int skill);
    void findFeedingGroups();

    const Outset& m_outset;
    const Rulebook& m_rules;
    Playthrough& m_play;
    std::vector<std::vector<int>> m_skills;        ///< by group, the nearest first
    std::vector<std::vector<int>> m_feedingGroups; ///< the others whose skills can help to open one of each
    std::vector<std::int64_t> m_lastTaken;         ///< in m_skills; set through Playthrough::change

    std::vector<std::int64_t> m_rivalRefusals;  ///< by skill
    std::vector<std::int64_t> m_tagRefusals;    ///< by tag
    std::vector<std::int64_t> m_budgetRefusals; ///< by group
    std::int64_t m_poolRefusals = 0;
};

} // namespace espalier::progress
