#include "model/layout/rooted.h"

#include <algorithm>
#include <ranges>

namespace espalier::layout {
namespace {

/// The slots that a branch takes in each of its rows, after Reingold and Tilford.
class Outline {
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
    int clearanceFor(const Outline& right) const
    {
        int shift = 0;
        for (int depth = 0; depth < std::min(height(), right.height()); ++depth)
            shift = std::max(shift, at(depth).last + 2 - right.at(depth).first);
        return shift;
    }

    /// Keeps the taller one's storage, so that the work over a whole tree is linear.
    void join(Outline other)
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
std::vector<int> offsetsFromParents(const Structure& structure)
{
    std::vector<int> offsets(structure.skillCount());
    std::vector<Outline> outlines(structure.skillCount());
    std::vector<int> links;
    for (auto skill = structure.order.rbegin(); skill != structure.order.rend(); ++skill) {
        links.assign(structure.linksFrom(*skill).begin(), structure.linksFrom(*skill).end());
        std::ranges::stable_partition(links, [&](int link) { return !structure.links[link].anyOf; });
        Outline& outline = outlines[*skill];
        int span = 0;
        for (const int link : links) {
            const int child = structure.links[link].to;
            span = outline.clearanceFor(outlines[child]);
            span += link == links.back() ? span % 2 : 0;
            outlines[child].shift(offsets[child] = span);
            outline.join(std::move(outlines[child]));
        }
        for (const int link : links)
            offsets[structure.links[link].to] -= span / 2;
        outline.shift(-span / 2);
        outline.addTop();
    }
    return offsets;
}

bool isRooted(const Structure& structure)
{
    return std::ranges::all_of(structure.order, [&](int skill) { return structure.linksTo(skill).size() <= 1; });
}

/// A branch that fits keeps its tidy shape. One that is too wide runs a trunk down its left edge, with its branches on
/// shelves to the right and the largest below the trunk's end, so that a slot is lost only where the size halves.
class Hanger {
public:
    explicit Hanger(const Structure& structure)
        : m_structure(structure), m_offsets(offsetsFromParents(structure)), m_branches(structure.skillCount()),
          m_places(structure.skillCount())
    {
        for (const int skill : std::views::reverse(structure.order)) {
            const Branch& branch = m_branches[skill];
            for (const int link : structure.linksTo(skill)) {
                Branch& above = m_branches[structure.links[link].from];
                above.slots.include(branch.slots.first + m_offsets[skill]);
                above.slots.include(branch.slots.last + m_offsets[skill]);
                above.height = std::max(above.height, branch.height + 1);
                above.size += branch.size;
            }
        }
    }

    std::vector<Place> places() &&
    {
        m_waiting.push_back({m_structure.order.front(), 0});
        while (!m_waiting.empty()) {
            const Task task = m_waiting.back();
            m_waiting.pop_back();
            if (task.left >= m_structure.slotLimit())
                return {};
            hang(task);
        }
        for (const int skill : m_structure.order) {
            if (m_places[skill].isKnown())
                continue;
            const Place parent = m_places[m_structure.links[m_structure.linksTo(skill).front()].from];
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

    bool fits(int skill, int left) const { return left + m_branches[skill].slots.size() <= m_structure.slotLimit(); }

    void shelve(int skill, int left, int row)
    {
        m_places[skill] = {row, left - m_branches[skill].slots.first};
        m_rows = std::max(m_rows, row + m_branches[skill].height);
    }

    void hang(Task task)
    {
        if (fits(task.skill, task.left)) {
            shelve(task.skill, task.left, m_rows);
            return;
        }
        m_places[task.skill] = {m_rows++, task.left};
        std::vector<int> children;
        for (const int link : m_structure.linksFrom(task.skill))
            children.push_back(m_structure.links[link].to);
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

    const Structure& m_structure;
    std::vector<int> m_offsets;
    std::vector<Branch> m_branches;
    std::vector<Place> m_places;
    std::vector<Task> m_waiting;
    int m_rows = 0;
};

} // namespace

std::vector<Place> hangRootedTree(const Structure& structure)
{
    const bool hasOneTier = structure.tier[structure.order.front()] == structure.tier[structure.order.back()];
    if (!structure.compact || !isRooted(structure) || !hasOneTier)
        return {};
    return Hanger(structure).places();
}

std::vector<Place> placeRootedTree(const Structure& structure)
{
    const auto depthOf = [&](int skill) { return structure.depth[skill]; };
    const auto mixesTiers = [&](int a, int b) {
        return structure.depth[a] == structure.depth[b] && structure.tier[a] != structure.tier[b];
    };
    if (!isRooted(structure) || !std::ranges::is_sorted(structure.order, {}, depthOf) ||
        std::ranges::adjacent_find(structure.order, mixesTiers) != structure.order.end())
        return {};
    const std::vector<int> offsets = offsetsFromParents(structure);
    std::vector<Place> places(structure.skillCount(), {0, 0});
    for (const int skill : structure.order) {
        for (const int link : structure.linksTo(skill))
            places[skill] = {structure.depth[skill], places[structure.links[link].from].slot + offsets[skill]};
    }
    const auto [leftmost, rightmost] = std::ranges::minmax(places, {}, &Place::slot);
    if (rightmost.slot - leftmost.slot >= structure.slotLimit())
        return {};
    for (Place& place : places)
        place.slot -= leftmost.slot;
    return places;
}

} // namespace espalier::layout
