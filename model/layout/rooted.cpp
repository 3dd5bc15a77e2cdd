#include "model/layout/rooted.h"

#include <algorithm>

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

} // namespace

std::vector<Place> placeRootedTree(const Structure& structure)
{
    const auto depthOf = [&](int skill) { return structure.depth[skill]; };
    const auto hasTwoParents = [&](int skill) { return structure.linksTo(skill).size() > 1; };
    const auto mixesTiers = [&](int a, int b) {
        return structure.depth[a] == structure.depth[b] && structure.tier[a] != structure.tier[b];
    };
    if (std::ranges::any_of(structure.order, hasTwoParents) || !std::ranges::is_sorted(structure.order, {}, depthOf) ||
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
