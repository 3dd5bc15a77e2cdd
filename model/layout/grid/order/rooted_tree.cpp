#include "model/layout/grid/order/rooted_tree.h"

#include <algorithm>
#include <ranges>

namespace espalier::layout {
namespace {

/// The slots that a branch takes in each of its rows, after Reingold and Tilford.
class Contour {
public:
    int height() const { return sizeOf(m_rows); }
    Span at(int depth) const
    {
        const Span& row = m_rows[height() - 1 - depth];
        return {row.first + m_shift, row.last + m_shift};
    }

    void shift(int slots) { m_shift += slots; }
    void addTop() { m_rows.push_back({-m_shift, -m_shift}); }

    /// How far another must shift to clear this one's right side.
    int clearanceFor(const Contour& right) const
    {
        int shift = 0;
        for (int depth = 0; depth < std::min(height(), right.height()); ++depth)
            shift = std::max(shift, at(depth).last + 2 - right.at(depth).first);
        return shift;
    }

    /// Keeps the taller one's storage, so that the work over a whole tree is linear.
    void join(Contour other)
    {
        if (other.height() > height())
            std::swap(*this, other);
        for (int depth = 0; depth < other.height(); ++depth) {
            const Span own = at(depth);
            const Span added = other.at(depth);
            m_rows[height() - 1 - depth] = {std::min(own.first, added.first) - m_shift,
                                            std::max(own.last, added.last) - m_shift};
        }
    }

private:
    std::vector<Span> m_rows; ///< from the bottom up
    int m_shift = 0;
};

/// Each skill's slot, counted from its parent's.
std::vector<int> offsetsFromParents(const Dag& dag)
{
    std::vector<int> offsets(dag.skillCount());
    std::vector<Contour> contours(dag.skillCount());
    std::vector<int> links;
    for (auto skill = dag.order.rbegin(); skill != dag.order.rend(); ++skill) {
        links.assign(dag.linksFrom(*skill).begin(), dag.linksFrom(*skill).end());
        std::ranges::stable_partition(links, [&](int link) { return dag.links[link].kind == LinkKind::Requires; });
        Contour& contour = contours[*skill];
        int span = 0;
        for (const int link : links) {
            const int child = dag.links[link].to;
            span = contour.clearanceFor(contours[child]);
            span += link == links.back() ? span % 2 : 0;
            contours[child].shift(offsets[child] = span);
            contour.join(std::move(contours[child]));
        }
        for (const int link : links)
            offsets[dag.links[link].to] -= span / 2;
        contour.shift(-span / 2);
        contour.addTop();
    }
    return offsets;
}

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
