#include "model/check/spells/test_stats.h"

#include "model/stats/replay.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::check {

TestStats::Verdict TestStats::judge(const content::Test& test, std::span<const int> bar, int spell)
{
    constexpr spell::Work workPerEntry = 8;
    Verdict verdict;
    if ((test.take.empty() && test.expect.empty()) || !hasSoundSkills(test))
        return verdict;
    if (!m_newSheet) {
        m_newSheet.emplace(m_content);
        m_soundStats = hasSoundStats();
    }
    m_work += workPerEntry * (std::ssize(m_content.skills) + std::ssize(m_content.stats) +
                              std::ssize(m_content.elements) + std::ssize(m_content.spells));
    stats::Sheet sheet = *m_newSheet;
    if (!play(test, sheet, verdict) || !m_soundStats)
        return verdict;

    stats::CastStats cast(std::move(sheet));
    const std::span<const double> values = cast.of(bar, spell);
    for (const std::string& unmet : stats::unmetExpectations(m_content, test, values))
        verdict.faults.push_back("gives a cast whose " + unmet);
    for (const content::Expectation& expectation : test.expect) {
        if (!stats::meets(values[expectation.stat], expectation))
            verdict.ids.push_back(m_content.stats[expectation.stat].id);
    }
    for (int stat = 0; stat < std::ssize(values); ++stat) {
        if (!cast.isFinite(stat) && m_newSheet->isFinite(stat) && m_notFinite.insert(stat).second)
            verdict.notFinite.push_back(stat);
    }
    return verdict;
}

bool TestStats::hasSoundStats() const
{
    for (int stat = 0; stat < std::ssize(m_content.stats); ++stat) {
        const content::Stat& entry = m_content.stats[stat];
        if (entry.broken || entry.formula.get() != m_newSheet->graph().formulaOf(stat))
            return false;
    }
    return std::ranges::none_of(m_content.spells, &content::Spell::broken);
}

bool TestStats::hasSoundSkills(const content::Test& test) const
{
    return std::ranges::none_of(test.take, [this](const content::Take& take) {
        const content::Skill& skill = m_content.skills[take.skill];
        return skill.broken || skill.discipline == content::none || m_content.disciplines[skill.discipline].broken;
    });
}

bool TestStats::play(const content::Test& test, stats::Sheet& sheet, Verdict& verdict)
{
    if (test.take.empty() && test.have.empty())
        return true;
    if (!m_newPlayer)
        m_newPlayer.emplace(content::ContentPointer(content::ContentPointer(), &m_content));
    progress::Progress player = *m_newPlayer;
    const std::vector<stats::Refusal> refusals = stats::replay(player, test);
    if (refusals.empty()) {
        sheet.follow(player);
        return true;
    }
    // Later refusals mostly follow from the first.
    const content::Take& take = test.take[refusals.front().position];
    verdict.faults.push_back(fmt::format("needs a player who takes {}, which is refused: {}",
                                         stats::textOf(m_content, take), refusals.front().reason));
    verdict.ids.push_back(m_content.skills[take.skill].id);
    return false;
}

} // namespace espalier::check
