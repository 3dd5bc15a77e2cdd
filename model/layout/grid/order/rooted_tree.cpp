#include "model/layout/grid/order/rooted_tree.h"

#include "model/layout/grid/order/branch_offsets.h"

#include <algorithm>
#include <ranges>

namespace espalier::layout {
namespace {

bool isRooted(const Dag& dag)
{
    return std::ranges::all_of(dag.order, [&](int skill) { return dag.linksTo(skill).size() <= 1; });
}

/// Draws a tree like an indented list. A branch that fits the width keeps its tidy shape. One that is too wide runs a
/// trunk down its left edge, with its children indented to the right. Its largest child goes below the trunk's end and
/// is not indented, so the indentation grows only with the logarithm of the tree's size.
class IndentedTree {
public:
    explicit IndentedTree(const Dag& dag)
        : m_dag(dag), m_offsets(offsetsFromParents(dag)), m_branches(dag.skillCount()), m_places(dag.skillCount())
    {
        for (const int skill : std::views::reverse(dag.order)) {
            const Branch& branch = m_branches[skill];
            for (const int link : dag.linksTo(skill)) {
                Branch& above = m_branches[dag.links[link].from];
                above.slots.include(branch.slots.first + m_offsets[skill]);
                above.slots.include(branch.slots.last + m_offsets[skill]);
                above.height = std::max(above.height, branch.height + 1);
                above.size += branch.size;
            }
        }
    }

    std::vector<GridPosition> places() &&
    {
        m_waiting.push_back({m_dag.order.front(), 0});
        while (!m_waiting.empty()) {
            const Task task = m_waiting.back();
            m_waiting.pop_back();
            if (task.left >= m_dag.slotLimit())
                return {};
            indent(task);
        }
        for (const int skill : m_dag.order) {
            if (m_places[skill].isKnown())
                continue;
            const GridPosition parent = m_places[m_dag.links[m_dag.linksTo(skill).front()].from];
            m_places[skill] = {parent.row + 1, parent.slot + m_offsets[skill]};
        }
        return std::move(m_places);
    }

private:
    struct Branch {
        Span slots{0, 0}; ///< counted from its top skill's
        int height = 1;
        int size = 1;
    };
    struct Task {
        int skill;
        int left; ///< the first slot that its branch may use
    };

    bool fits(int skill, int left) const { return left + m_branches[skill].slots.size() <= m_dag.slotLimit(); }

    void shelve(int skill, int left, int row)
    {
        m_places[skill] = {row, left - m_branches[skill].slots.first};
        m_rows = std::max(m_rows, row + m_branches[skill].height);
    }

    void indent(Task task)
    {
        if (fits(task.skill, task.left)) {
            shelve(task.skill, task.left, m_rows);
            return;
        }
        m_places[task.skill] = {m_rows++, task.left};
        std::vector<int> children;
        for (const int link : m_dag.linksFrom(task.skill))
            children.push_back(m_dag.links[link].to);
        const auto largest = std::ranges::max_element(children, {}, [&](int child) { return m_branches[child].size; });
        if (!fits(*largest, task.left + 1)) {
            m_waiting.push_back({*largest, task.left});
            children.erase(largest);
        }
        std::ranges::stable_sort(children, {}, [&](int child) { return m_branches[child].height; });
        int row = m_rows;
        int left = task.left + 1;
        for (const int child : children) {
            if (!fits(child, task.left + 1)) {
                m_waiting.push_back({child, task.left + 1});
                continue;
            }
            if (!fits(child, left)) {
                row = m_rows;
                left = task.left + 1;
            }
            shelve(child, left, row);
            left += m_branches[child].slots.size() + 1;
        }
    }

    const Dag& m_dag;
    std::vector<int> m_offsets;
    std::vector<Branch> m_branches;
    std::vector<GridPosition> m_places;
    std::vector<Task> m_waiting;
    int m_rows = 0;
};

} // namespace

std::vector<GridPosition> indentRootedTree(const Dag& dag)
{
    const bool hasOneTier = dag.tier[dag.order.front()] == dag.tier[dag.order.back()];
    if (!dag.compact || !isRooted(dag) || !hasOneTier)
        return {};
    return IndentedTree(dag).places();
}

std::vector<GridPosition> placeRootedTree(const Dag& dag)
{
    const auto depthOf = [&](int skill) { return dag.depth[skill]; };
    const auto mixesTiers = [&](int a, int b) { return dag.depth[a] == dag.depth[b] && dag.tier[a] != dag.tier[b]; };
    if (!isRooted(dag) || !std::ranges::is_sorted(dag.order, {}, depthOf) ||
        std::ranges::adjacent_find(dag.order, mixesTiers) != dag.order.end())
        return {};
    const std::vector<int> offsets = offsetsFromParents(dag);
    std::vector<GridPosition> places(dag.skillCount(), {0, 0});
    for (const int skill : dag.order) {
        for (const int link : dag.linksTo(skill))
            places[skill] = {dag.depth[skill], places[dag.links[link].from].slot + offsets[skill]};
    }
    const auto [leftmost, rightmost] = std::ranges::minmax(places, {}, &GridPosition::slot);
    if (rightmost.slot - leftmost.slot >= dag.slotLimit())
        return {};
    for (GridPosition& place : places)
        place.slot -= leftmost.slot;
    return places;
}

} // namespace espalier::layout
