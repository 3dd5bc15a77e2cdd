#include "model/layout/grid/order/branch_offsets.h"

#include "model/layout/grid/symmetry/palindrome.h"
#include "model/layout/support/span.h"

#include <map>
#include <ranges>
#include <utility>

namespace espalier::layout {
namespace {

/// The slots that a branch takes in each of its rows, after Reingold and Tilford.
class Contour {
public:
    int height() const { return sizeOf(m_rows); }
    Span at(int depth) const
    {
        const Span row = oriented(m_rows[height() - 1 - depth]);
        return {row.first + m_shift, row.last + m_shift};
    }

    void shift(int slots) { m_shift += slots; }
    void flip()
    {
        m_isFlipped = !m_isFlipped;
        m_shift = -m_shift;
    }
    void addTop() { m_rows.push_back(stored({0, 0})); }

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
            m_rows[height() - 1 - depth] = stored({std::min(own.first, added.first), std::max(own.last, added.last)});
        }
    }

private:
    Span oriented(Span row) const { return m_isFlipped ? Span{-row.last, -row.first} : row; }
    Span stored(Span row) const { return oriented({row.first - m_shift, row.last - m_shift}); }

    std::vector<Span> m_rows; ///< from the bottom up
    int m_shift = 0;
    bool m_isFlipped = false;
};

class BranchPlacer {
public:
    explicit BranchPlacer(const Dag& dag) : m_dag(dag), m_shapeOf(dag.skillCount()), m_contours(dag.skillCount())
    {
        for (const int skill : std::views::reverse(dag.order)) {
            m_shapeOf[skill] = shapeOf(keysOf(skill));
            BranchShape& shape = m_shapes[m_shapeOf[skill]];
            const std::vector<int> children = childrenOf(skill, shape.keys);
            m_contours[skill] = shape.isSymmetric ? packOutward(children, shape) : packFromLeft(children, shape);
            m_contours[skill].addTop();
        }
    }

    std::vector<int> offsets() const
    {
        std::vector<int> offsets(m_dag.skillCount());
        std::vector<bool> isFlipped(m_dag.skillCount());
        for (const int skill : m_dag.order) {
            const BranchShape& shape = m_shapes[m_shapeOf[skill]];
            const int count = sizeOf(shape.keys);
            const bool flips = isFlipped[skill] && !shape.isSymmetric;
            const std::vector<int> children =
                childrenOf(skill, flips ? std::vector(shape.keys.rbegin(), shape.keys.rend()) : shape.keys);
            for (int at = 0; at < count; ++at) {
                offsets[children[at]] = flips ? -shape.offsets[count - 1 - at] : shape.offsets[at];
                isFlipped[children[at]] = shape.isSymmetric ? 2 * at >= count : flips;
            }
        }
        return offsets;
    }

private:
    static constexpr int kindCount = static_cast<int>(linkKinds.size());

    /// What equal branches share. A child's key tells its shape and the kind of its link.
    struct BranchShape {
        std::vector<int> keys;    ///< from left to right
        bool isSymmetric = false; ///< then the children on the right are flipped
        std::vector<int> offsets;
    };

    std::vector<int> keysOf(int skill) const
    {
        std::vector<int> keys;
        for (const int link : m_dag.linksFrom(skill))
            keys.push_back(m_shapeOf[m_dag.links[link].to] * kindCount + static_cast<int>(m_dag.links[link].kind));
        return keys;
    }

    std::vector<int> childrenOf(int skill, std::span<const int> keys) const
    {
        std::vector<int> children = indicesFor(keys, keysOf(skill));
        for (int& child : children)
            child = m_dag.links[m_dag.linksFrom(skill)[child]].to;
        return children;
    }

    int shapeOf(std::vector<int> keys)
    {
        std::vector<int> sorted = keys;
        std::ranges::sort(sorted);
        const auto [known, isNew] = m_shapesByKeys.try_emplace(std::move(sorted), sizeOf(m_shapes));
        if (!isNew)
            return known->second;
        const int count = sizeOf(keys);
        const std::optional<std::vector<int>> palindrome = palindromeOf(keys);
        const bool isSymmetric =
            palindrome && (count % 2 == 0 || m_shapes[(*palindrome)[count / 2] / kindCount].isSymmetric);
        // Otherwise links of one kind stand together, so that they share a bundle.
        stableSort(keys, [](int key) { return key % kindCount; });
        m_shapes.push_back({isSymmetric ? *palindrome : keys, isSymmetric, std::vector<int>(count)});
        return known->second;
    }

    Contour packFromLeft(std::span<const int> children, BranchShape& shape)
    {
        Contour contour;
        int span = 0;
        for (int at = 0; at < sizeOf(children); ++at) {
            Contour& child = m_contours[children[at]];
            span = contour.clearanceFor(child);
            span += at + 1 == sizeOf(children) ? span % 2 : 0;
            child.shift(shape.offsets[at] = span);
            contour.join(std::move(child));
        }
        for (int& offset : shape.offsets)
            offset -= span / 2;
        contour.shift(-span / 2);
        return contour;
    }

    Contour packOutward(std::span<const int> children, BranchShape& shape)
    {
        const int count = sizeOf(children);
        Contour contour = count % 2 == 1 ? std::move(m_contours[children[count / 2]]) : Contour();
        for (int at = count / 2 - 1; at >= 0; --at) {
            Contour& left = m_contours[children[at]];
            Contour& right = m_contours[children[count - 1 - at]];
            right.flip();
            const int distance = std::max(contour.clearanceFor(right), (left.clearanceFor(right) + 1) / 2);
            left.shift(shape.offsets[at] = -distance);
            right.shift(shape.offsets[count - 1 - at] = distance);
            contour.join(std::move(left));
            contour.join(std::move(right));
        }
        return contour;
    }

    const Dag& m_dag;
    std::vector<int> m_shapeOf;
    std::vector<Contour> m_contours;
    std::vector<BranchShape> m_shapes;
    std::map<std::vector<int>, int> m_shapesByKeys;
};

} // namespace

std::vector<int> offsetsFromParents(const Dag& dag)
{
    return BranchPlacer(dag).offsets();
}

} // namespace espalier::layout
