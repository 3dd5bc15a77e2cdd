#pragma once

#include "model/content/content.h"
#include "model/content/links/condition.h"

namespace espalier::content {

/// Every link of some content, by the nodes at its ends. The nodes are the skills, with the same indices, and after
/// them a gate for each discipline. A skill's dependence on its own gate is implied, and is no link.
///
/// It holds no places and does not point into the content, so an edit that leaves the links alone may keep it.
class LinkGraph {
public:
    explicit LinkGraph(const Content& content);
    LinkGraph(const LinkGraph&) = delete;
    LinkGraph& operator=(const LinkGraph&) = delete;

    int skillCount() const { return m_skillCount; }
    int nodeCount() const { return m_nodeCount; }
    bool isGate(int node) const { return node >= m_skillCount; }
    /// The broken skills that have no discipline share the last gate, which is always open.
    int gateOf(int discipline) const { return discipline == none ? m_nodeCount - 1 : m_skillCount + discipline; }
    int disciplineOfGate(int gate) const { return gate == m_nodeCount - 1 ? none : gate - m_skillCount; }

    /// A node's prerequisites, which run one way: clause by clause, and within each as written.
    std::span<const Link> linksInto(int node) const
    {
        return m_into[node].first(m_into[node].size() - m_neighbourCounts[node]);
    }
    /// One link from each neighbour, ascending by `from`.
    std::span<const Link> neighboursOf(int node) const { return m_into[node].last(m_neighbourCounts[node]); }
    /// Both of these together: all links of the node's clauses.
    std::span<const Link> clauseLinksOf(int node) const { return m_into[node]; }
    /// The prerequisites that name a node, ascending by `to`.
    std::span<const Link> linksOutOf(int node) const { return m_outOf[node]; }
    /// One link from each skill that it excludes or that excludes it, ascending by `from`.
    std::span<const Link> exclusionsOf(int skill) const { return m_exclusions[skill]; }
    /// The links of that kind that end at a node.
    std::span<const Link> linksOfKind(int node, LinkKind kind) const;
    /// The first link of that kind; null if there is none.
    const Link* find(int from, int to, LinkKind kind) const;

    /// The clauses that a node's prerequisites and neighbours form, `requires` first. None is empty.
    std::span<const Clause> clausesOf(int node) const { return m_clauses[node]; }
    /// One that needs nothing if the node has no links of that kind.
    Clause clauseOf(int node, LinkKind kind) const;
    /// Those of all nodes, as Link::clause counts them.
    std::span<const Clause> clauses() const { return m_clauses.items; }
    std::span<const TagCount> tagCountsOf(int node) const { return m_tagCounts[node]; }

private:
    /// A list for each node, all in one array.
    template <typename Item>
    struct Lists {
        std::vector<Item> items;
        std::vector<int> starts{0};

        std::span<const Item> operator[](int node) const
        {
            return {items.data() + starts[node], items.data() + starts[node + 1]};
        }
        void endList() { starts.push_back(static_cast<int>(items.size())); }
    };

    void addClauses(const Content& content);
    void addRequires(const Content& content, int node);
    void addWaysIn(const Content& content, int skill, std::span<const Link> neighbours);
    void addLink(const Content& content, const Prerequisite& written, Link link);
    Lists<Link> twoWayLinks(const Content& content, LinkKind kind) const;
    Lists<Link> groupedBy(int Link::* end, std::span<const Link> links) const;

    int m_skillCount;
    int m_nodeCount;
    Lists<Link> m_into;
    std::vector<int> m_neighbourCounts; ///< of the links at the end of each list of m_into
    Lists<Link> m_outOf;
    Lists<Link> m_exclusions;
    Lists<Clause> m_clauses;
    Lists<TagCount> m_tagCounts;
};

/// Sets Content::links from the skills and disciplines, whose lists must name no skill twice.
void buildLinks(Content& content);

/// What a rank of a skill, or a gate, asks by itself. A skill also needs its gate and its tier.
Condition conditionOf(const Content& content, int node, int rank = 1);

/// The skill, or the discipline of a gate.
const Entry& entryOfNode(const Content& content, int node);

/// The item of `requires` or `requires_any` that makes a link.
const Prerequisite& prerequisiteOf(const Content& content, const Link& link);

/// Where a link is written, with the mod that made it.
const Place& placeOf(const Content& content, const Link& link);

} // namespace espalier::content
