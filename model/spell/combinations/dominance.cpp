#include "model/spell/combinations/dominance.h"

#include <algorithm>
#include <cmath>

namespace espalier::spell {
namespace {

/// Goes through the outcomes from the shortest on, and compares each only with the front: those that no earlier one
/// matches or beats. Whatever another beats, one of these beats in no more presses.
class DominanceSearch {
public:
    DominanceSearch(const Combinations& combinations, std::span<const int> lessIsBetter, const ExploreOptions& options)
        : m_combinations(combinations), m_options(options), m_longest(combinations.outcomeCount()),
          m_shortestRows(combinations.outcomeCount(), -1), m_beaters(combinations.outcomeCount(), -1)
    {
        for (const int stat : combinations.varyingStats())
            m_signs.push_back(std::ranges::count(lessIsBetter, stat) > 0 ? -1 : 1);
        for (int row = 1; row < combinations.size(); ++row) {
            const int outcome = combinations.outcomeAt(row);
            m_longest[outcome] = combinations.pressCountAt(row);
            if (m_shortestRows[outcome] < 0) {
                m_shortestRows[outcome] = row;
                m_order.push_back(outcome);
            }
        }
    }

    Dominance run() &&
    {
        Dominance found{.beaters = std::vector(m_combinations.size(), -1)};
        found.complete = buildFront() && std::ranges::all_of(m_front, [this](int outcome) { return judge(outcome); }) &&
                         std::ranges::all_of(m_others, [this](int outcome) { return judge(outcome); });
        for (int row = 1; row < m_combinations.size(); ++row) {
            const int beater = m_beaters[m_combinations.outcomeAt(row)];
            if (beater >= 0 && m_combinations.pressCountAt(beater) < m_combinations.pressCountAt(row)) {
                found.beaters[row] = beater;
                ++found.beaten;
            }
        }
        return found;
    }

private:
    enum class Verdict : std::uint8_t { WorseOnSome, Same, Better };

    bool mayGoOn() const { return m_work <= m_options.budget && !m_options.stop.isRequested(); }
    int shortestOf(int outcome) const { return m_combinations.pressCountAt(m_shortestRows[outcome]); }

    Verdict compare(int challenger, int outcome)
    {
        constexpr double roundingError = 1e-12;
        const std::span<const double> theirs = m_combinations.valuesOf(challenger);
        const std::span<const double> ours = m_combinations.valuesOf(outcome);
        Verdict verdict = Verdict::Same;
        for (std::size_t stat = 0; stat < ours.size(); ++stat) {
            ++m_work;
            const double lead = m_signs[stat] * (theirs[stat] - ours[stat]);
            if (std::abs(lead) <= roundingError * std::abs(ours[stat]))
                continue;
            if (lead < 0)
                return Verdict::WorseOnSome;
            verdict = Verdict::Better;
        }
        return verdict;
    }

    bool buildFront()
    {
        for (const int outcome : m_order) {
            if (!mayGoOn())
                return false;
            const bool isShorterThanSome = shortestOf(outcome) < m_combinations.pressCountAt(m_combinations.size() - 1);
            const bool leads = isShorterThanSome && std::ranges::all_of(m_front, [&](int earlier) {
                                   return compare(earlier, outcome) == Verdict::WorseOnSome;
                               });
            (leads ? m_front : m_others).push_back(outcome);
        }
        return true;
    }

    bool judge(int outcome)
    {
        for (const int challenger : m_front) {
            if (shortestOf(challenger) >= m_longest[outcome])
                break;
            if (compare(challenger, outcome) == Verdict::Better) {
                m_beaters[outcome] = m_shortestRows[challenger];
                break;
            }
        }
        return mayGoOn();
    }

    const Combinations& m_combinations;
    const ExploreOptions& m_options;
    std::vector<double> m_signs;
    std::vector<int> m_longest;      // by outcome: the most presses that one of its rows takes
    std::vector<int> m_shortestRows; // by outcome, leaving out the empty bar
    std::vector<int> m_beaters;      // by outcome: a row
    std::vector<int> m_order;
    std::vector<int> m_front;
    std::vector<int> m_others;
    Work m_work = 0;
};

} // namespace

Dominance findDominance(const Combinations& combinations, std::span<const int> lessIsBetter,
                        const ExploreOptions& options)
{
    return DominanceSearch(combinations, lessIsBetter, options).run();
}

} // namespace espalier::spell
