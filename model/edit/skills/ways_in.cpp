#include "model/edit/skills/ways_in.h"

#include "model/content/links/link_graph.h"
#include "model/edit/writing/field_writer.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace espalier::edit {
namespace {

using content::Content;

/// Follows links from the nodes that are open, breadth first. Points, counters and exclusions do not stop it.
class Spreading {
public:
    static constexpr int never = std::numeric_limits<int>::max();

    explicit Spreading(const Content& content)
        : m_content(content), m_links(*content.links), m_steps(m_links.nodeCount(), never),
          m_isStart(m_links.nodeCount())
    {
        for (int node = m_links.nodeCount() - 1; node >= 0; --node)
            offer(node, 0);
        spread();
    }

    bool reaches(int skill) const { return m_steps[skill] != never; }
    std::vector<int> steps() && { return std::move(m_steps); }

    /// False if the skill would stay locked even so.
    bool makeStart(int skill)
    {
        m_isStart[skill] = true;
        offer(skill, m_queue.empty() ? 1 : m_steps[m_queue.back()] + 1);
        m_isStart[skill] = reaches(skill);
        spread();
        return reaches(skill);
    }

private:
    void offer(int node, int step)
    {
        const auto isMet = [&](const content::Link& link) { return m_steps[link.from] < step; };
        const auto holds = [&](const content::Clause& clause) {
            return (m_isStart[node] && clause.isChoice()) || clause.holds(isMet);
        };
        if (reaches(node) || (!m_links.isGate(node) && !reaches(m_links.gateOf(m_content.skills[node].discipline))) ||
            !std::ranges::all_of(m_links.clausesOf(node), holds))
            return;
        m_steps[node] = step;
        m_queue.push_back(node);
    }

    void spread()
    {
        for (; m_next < m_queue.size(); ++m_next) {
            const int node = m_queue[m_next];
            const int step = m_steps[node] + 1;
            for (const content::Link& link : m_links.linksOutOf(node))
                offer(link.to, step);
            for (const content::Link& link : m_links.neighboursOf(node))
                offer(link.from, step);
            const int discipline = m_links.isGate(node) && step > 1 ? m_links.disciplineOfGate(node) : none;
            if (discipline != none) {
                for (const int skill : m_content.disciplines[discipline].skills)
                    offer(skill, step);
            }
        }
    }

    const Content& m_content;
    const content::LinkGraph& m_links;
    std::vector<int> m_steps;
    std::vector<bool> m_isStart;
    std::vector<int> m_queue;
    std::size_t m_next = 0;
};

bool needsWayIn(const Content& content, int skill)
{
    return content.links->clauseOf(skill, LinkKind::RequiresAny).needed > 0;
}

} // namespace

Result<Snapshot> keepOpen(const Content& before, const Snapshot& after, std::string_view preferred)
{
    const Content& content = after.content();
    std::vector<int> closed;
    for (int skill = 0; skill < std::ssize(content.skills); ++skill) {
        if (content.links->neighboursOf(skill).empty() || content.skills[skill].start)
            continue;
        if (const int former = before.find(Kind::Skill, content.skills[skill].id);
            former != none && !needsWayIn(before, former) && !before.skills[former].start)
            closed.push_back(skill);
    }
    if (closed.empty())
        return after;
    std::ranges::stable_partition(closed, [&](int skill) { return content.skills[skill].id == preferred; });

    WorkingCopy working(after);
    FieldWriter writer(working);
    Spreading spreading(content);
    // One start may bring within reach what another requires.
    for (bool hasOpened = true; std::exchange(hasOpened, false);) {
        for (const int skill : closed) {
            if (!spreading.reaches(skill) && spreading.makeStart(skill)) {
                writer.set(Kind::Skill, skill, "start", Value::ofBoolean(true));
                hasOpened = true;
            }
        }
    }
    return working.finish();
}

std::vector<int> stepsFromStarts(const Content& content)
{
    return Spreading(content).steps();
}

} // namespace espalier::edit
