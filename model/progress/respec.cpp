#include "model/progress/respec.h"

#include <algorithm>

namespace espalier::progress {
namespace {

/// Drops the bought ranks above that one. False if there are none.
bool dropBoughtAbove(Holding& holding, int rank)
{
    const auto end =
        std::remove(holding.begin() + std::min<std::ptrdiff_t>(rank, std::ssize(holding)), holding.end(), false);
    const bool dropsAny = end != holding.end();
    holding.erase(end, holding.end());
    return dropsAny;
}

/// Tries to drop all ranks at once, and halves what cannot go, so that its time grows with what must stay.
class Respec {
public:
    Respec(const Rulebook& rules, std::vector<Holding> holdings, int discipline)
        : m_rules(rules), m_holdings(std::move(holdings)), m_discipline(discipline)
    {
    }

    std::vector<Holding> run() &&
    {
        while (dropSome(ranksThatMayGo())) {
        }
        return std::move(m_holdings);
    }

private:
    bool mayGo(int skill) const
    {
        const content::Skill& entry = m_rules.content().skills[skill];
        return !entry.permanent && (m_discipline == content::none || entry.discipline == m_discipline);
    }

    /// In the order of buying.
    std::vector<Reach::Step> ranksThatMayGo() const
    {
        std::vector<Reach::Step> ranks = retrace(m_rules, m_holdings).steps();
        std::erase_if(ranks,
                      [this](Reach::Step step) { return !mayGo(step.skill) || m_holdings[step.skill][step.rank - 1]; });
        return ranks;
    }

    bool dropSome(std::span<const Reach::Step> ranks)
    {
        std::vector<Holding> rest = m_holdings;
        bool dropsAny = false;
        for (const auto& [skill, rank] : ranks)
            dropsAny = dropBoughtAbove(rest[skill], rank - 1) || dropsAny;
        if (!dropsAny)
            return false;
        if (dropStranded(rest)) {
            m_holdings = std::move(rest);
            return true;
        }
        if (ranks.size() == 1)
            return false;
        // The later ranks go first, which leaves the short ways to what must stay.
        rest = {};
        const bool droppedLater = dropSome(ranks.subspan(ranks.size() / 2));
        return dropSome(ranks.first(ranks.size() / 2)) || droppedLater;
    }

    /// False if a rank that must stay is stranded.
    bool dropStranded(std::vector<Holding>& holdings) const
    {
        bool isAnyStranded = false;
        for (bool droppedAny = true; droppedAny;) {
            const Reach reach = retrace(m_rules, holdings);
            isAnyStranded = droppedAny = false;
            for (int skill = 0; skill < m_rules.skillCount(); ++skill) {
                if (reach.rankOf(skill) == std::ssize(holdings[skill]))
                    continue;
                isAnyStranded = true;
                droppedAny = (mayGo(skill) && dropBoughtAbove(holdings[skill], reach.rankOf(skill))) || droppedAny;
            }
        }
        return !isAnyStranded;
    }

    const Rulebook& m_rules;
    std::vector<Holding> m_holdings;
    int m_discipline;
};

} // namespace

std::vector<Holding> keptByRespec(const Rulebook& rules, std::vector<Holding> holdings, int discipline)
{
    return Respec(rules, std::move(holdings), discipline).run();
}

} // namespace espalier::progress
