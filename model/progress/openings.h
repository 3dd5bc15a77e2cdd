#pragma once

#include "model/progress/rulebook.h"

#include <queue>

namespace espalier::progress {

template <typename Item>
using MinHeap = std::priority_queue<Item, std::vector<Item>, std::greater<>>;

/// Counts down what each skill lacks as links are met and tagged skills are owned, in time linear in all links. A skill
/// is open once its clauses, its counts by tag and its discipline's gate hold.
class Openings {
public:
    explicit Openings(const Rulebook& rules);

    /// Each is to be called at most once for a link, or for a skill.
    void meet(const content::Link& link);
    void countTagsOf(int skill);

    bool isOpen(int node) const { return m_lacking[node] == 0; }
    /// For a start, which is open without.
    bool hasWayIn(int skill) const { return m_hasWayIn[skill]; }

    /// The next skill that opened, or start that got a way in; `none` if there is no news.
    int nextWoken() { return m_told < m_woken.size() ? m_woken[m_told++] : content::none; }
    void wake(int skill) { m_woken.push_back(skill); }

private:
    struct TagWaiter {
        int count = 0;
        int node = 0;
        bool countsItself = false;

        auto operator<=>(const TagWaiter&) const = default;
    };

    void meetOne(int node);

    const Rulebook& m_rules;
    std::vector<int> m_firstAlternatives; ///< by clause, into m_unmetLinks
    std::vector<int> m_unmetLinks;        ///< by alternative
    std::vector<int> m_shortfalls;        ///< by clause, the alternatives still to be met
    std::vector<int> m_lacking;           ///< by node: each unmet clause and count by tag, and a shut gate
    std::vector<bool> m_hasWayIn;
    std::vector<bool> m_isCounted;
    std::vector<int> m_tagged;
    std::vector<MinHeap<TagWaiter>> m_tagWaiters;
    std::vector<int> m_woken;
    std::size_t m_told = 0;
};

} // namespace espalier::progress
