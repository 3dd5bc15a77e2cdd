#include "model/progress/holdings.h"

#include <algorithm>

namespace espalier::progress {
namespace {

/// Under `one_start` it matters which start is taken first, so each one that is held is tried.
class Retracing {
public:
    Retracing(const Rulebook& rules, std::span<const Holding> holdings)
        : m_rules(rules), m_firstStarts(rules.groupCount(), content::none)
    {
        for (const Holding& holding : holdings)
            m_goals.push_back({.rank = static_cast<int>(holding.size()), .holding = &holding});
        for (int group = 0; group < rules.groupCount(); ++group) {
            std::vector<int> held;
            std::ranges::copy_if(rules.rivalStartsIn(group), std::back_inserter(held),
                                 [&](int start) { return !holdings[start].empty(); });
            if (held.size() > 1)
                m_candidates.push_back(std::move(held));
        }
    }

    Reach run() &&
    {
        if (!m_candidates.empty())
            pickFirstStarts();
        return {m_rules, std::move(m_goals), std::move(m_firstStarts)};
    }

private:
    /// In a retrace each step is one rank.
    std::size_t ranksReached() const { return Reach(m_rules, m_goals, m_firstStarts).steps().size(); }
    int& firstStartBeside(int start) { return m_firstStarts[m_rules.groupOf(start)]; }

    void pickFirstStarts()
    {
        // Combinations matter only where such disciplines depend on one another.
        constexpr int mostTries = 256;
        const std::size_t most = ranksReached();
        for (std::vector<int>& starts : m_candidates)
            keepTheBest(starts, most);
        std::vector<int> best;
        std::size_t bestCount = 0;
        for (int attempt = 0; attempt < mostTries && (best.empty() || bestCount < most) && combine(attempt);
             ++attempt) {
            if (const std::size_t count = ranksReached(); best.empty() || count > bestCount) {
                best = m_firstStarts;
                bestCount = count;
            }
        }
        m_firstStarts = std::move(best);
    }

    /// Keeps the starts that lose the least while the other disciplines may start anywhere.
    void keepTheBest(std::vector<int>& starts, std::size_t most)
    {
        std::vector<int> best;
        std::size_t bestCount = 0;
        for (const int start : starts) {
            firstStartBeside(start) = start;
            const std::size_t count = ranksReached();
            if (count > bestCount)
                best.clear();
            bestCount = std::max(bestCount, count);
            if (count == bestCount)
                best.push_back(start);
            if (count == most && m_candidates.size() == 1)
                break;
        }
        firstStartBeside(starts.front()) = content::none;
        starts = std::move(best);
    }

    /// Sets the combination with that number. False if there are not so many.
    bool combine(std::size_t number)
    {
        for (const std::vector<int>& starts : m_candidates) {
            firstStartBeside(starts.front()) = starts[number % starts.size()];
            number /= starts.size();
        }
        return number == 0;
    }

    const Rulebook& m_rules;
    std::vector<Goal> m_goals;
    std::vector<int> m_firstStarts;
    std::vector<std::vector<int>> m_candidates; ///< the held starts of each discipline that has several
};

} // namespace

Reach retrace(const Rulebook& rules, std::span<const Holding> holdings)
{
    return Retracing(rules, holdings).run();
}

} // namespace espalier::progress
