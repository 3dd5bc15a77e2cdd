#include "model/progress/openings.h"

namespace espalier::progress {

Openings::Openings(const Rulebook& rules)
    : m_rules(rules), m_lacking(rules.links().nodeCount()), m_hasWayIn(rules.skillCount()),
      m_isCounted(rules.skillCount()), m_tagged(rules.content().tags.size()), m_tagWaiters(m_tagged.size())
{
    const content::LinkGraph& links = rules.links();
    for (const content::Clause& clause : links.clauses()) {
        const int node = clause.links.front().to;
        m_firstAlternatives.push_back(static_cast<int>(m_unmetLinks.size()));
        clause.forEachAlternative([this](auto all) { m_unmetLinks.push_back(static_cast<int>(all.size())); });
        m_shortfalls.push_back(clause.needed > 0 ? clause.needed : rules.waysInOf(node).needed);
        m_lacking[node] += clause.needed > 0;
    }
    for (int node = 0; node < links.nodeCount(); ++node) {
        for (const content::TagCount& asked : links.tagCountsOf(node)) {
            m_tagWaiters[asked.tag].push({asked.count, node});
            ++m_lacking[node];
        }
    }
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        m_lacking[skill] += !isOpen(rules.gateOf(rules.groupOf(skill)));
        if (isOpen(skill))
            wake(skill);
    }
}

void Openings::meet(const content::Link& link)
{
    if (--m_unmetLinks[m_firstAlternatives[link.clause] + link.alternative] != 0 || --m_shortfalls[link.clause] != 0)
        return;
    if (m_rules.links().clauses()[link.clause].needed > 0)
        return meetOne(link.to);
    m_hasWayIn[link.to] = true;
    wake(link.to);
}

void Openings::countTagsOf(int skill)
{
    m_isCounted[skill] = true;
    for (const int tag : m_rules.content().skills[skill].tags) {
        ++m_tagged[tag];
        for (auto& waiters = m_tagWaiters[tag]; !waiters.empty() && waiters.top().count <= m_tagged[tag];) {
            const TagWaiter waiter = waiters.top();
            waiters.pop();
            if (!waiter.countsItself && m_rules.hasTag(waiter.node, tag) && m_isCounted[waiter.node])
                waiters.push({waiter.count + 1, waiter.node, true});
            else
                meetOne(waiter.node);
        }
    }
}

void Openings::meetOne(int node)
{
    if (--m_lacking[node] != 0)
        return;
    if (!m_rules.links().isGate(node))
        return wake(node);
    for (const int skill : m_rules.group(m_rules.groupOf(node)).skills)
        meetOne(skill);
}

} // namespace espalier::progress
