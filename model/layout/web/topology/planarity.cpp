#include "model/layout/web/topology/planarity.h"

#include <utility>

namespace espalier::layout::web {
namespace {

/// Back edges that lie on one side, chained by `reference` from the highest return point to the lowest.
struct Interval {
    int low = none;
    int high = none;

    bool isEmpty() const { return low == none && high == none; }
};

struct ConflictPair {
    Interval left;
    Interval right;
};

class LeftRightTest {
public:
    explicit LeftRightTest(const Network& network)
        : m_network(network), m_heights(network.nodeCount(), none), m_parents(network.nodeCount(), none),
          m_darts(network.dartCount())
    {
    }

    bool passes()
    {
        if (m_network.nodeCount() > 2 && m_network.edgeCount() > 3 * m_network.nodeCount() - 6)
            return false;
        orient();
        sortByNesting();
        return walk([this](int dart) { open(dart); }, [this](int dart) { return close(dart); });
    }

    /// After the test has passed.
    Rotation rotation()
    {
        for (const int dart : m_oriented)
            m_darts[dart].nesting *= finalSideOf(dart);
        sortByNesting();

        Rotation rotation{indices(m_network.dartCount()), indices(m_network.dartCount())};
        const auto insertAfter = [&](int before, int dart) {
            rotation.link(dart, rotation.next[before]);
            rotation.link(before, dart);
        };
        for (int node = 0; node < m_network.nodeCount(); ++node) {
            int last = m_parents[node] == none ? none : m_parents[node] ^ 1;
            for (const int dart : m_outgoing[node]) {
                if (last != none)
                    insertAfter(last, dart);
                last = dart;
            }
        }
        std::vector<int> leftmost(m_network.nodeCount());
        std::vector<int> rightmost(m_network.nodeCount());
        const auto embed = [&](int dart) {
            const int head = m_network.headOf(dart);
            if (isTreeDart(dart))
                leftmost[m_network.tailOf(dart)] = rightmost[m_network.tailOf(dart)] = dart;
            else if (m_darts[dart].side > 0)
                insertAfter(rightmost[head], dart ^ 1);
            else
                insertAfter(rotation.previous[std::exchange(leftmost[head], dart ^ 1)], dart ^ 1);
        };
        walk(embed, [](int) { return true; });
        return rotation;
    }

private:
    struct Dart {
        int lowest = 0; ///< height that it returns to
        int secondLowest = 0;
        int nesting = 0;
        int lowestDart = none;
        int reference = none; ///< the dart that `side` is relative to
        int side = 1;
        int stackBottom = 0;
    };

    bool isTreeDart(int dart) const { return m_parents[m_network.headOf(dart)] == dart; }

    void orient()
    {
        std::vector<bool> isOriented(m_network.edgeCount());
        std::vector<int> cursors(m_network.nodeCount());
        for (int root = 0; root < m_network.nodeCount(); ++root) {
            if (m_heights[root] != none)
                continue;
            m_heights[root] = 0;
            m_roots.push_back(root);
            for (int node = root; node != root || cursors[node] < m_network.degreeOf(node);) {
                if (cursors[node] == m_network.degreeOf(node)) {
                    passLowPointsUp(m_parents[node]);
                    node = m_network.tailOf(m_parents[node]);
                } else if (const int dart = m_network.dartsFrom(node)[cursors[node]++]; !isOriented[dart / 2]) {
                    isOriented[dart / 2] = true;
                    node = follow(dart);
                }
            }
        }
    }

    /// Gives the node at which the search goes on.
    int follow(int dart)
    {
        const int tail = m_network.tailOf(dart);
        const int head = m_network.headOf(dart);
        m_oriented.push_back(dart);
        m_darts[dart].lowest = m_darts[dart].secondLowest = m_heights[tail];
        if (m_heights[head] == none) {
            m_parents[head] = dart;
            m_heights[head] = m_heights[tail] + 1;
            return head;
        }
        m_darts[dart].lowest = m_heights[head];
        passLowPointsUp(dart);
        return tail;
    }

    void passLowPointsUp(int dart)
    {
        const int tail = m_network.tailOf(dart);
        Dart& own = m_darts[dart];
        own.nesting = 2 * own.lowest + (own.secondLowest < m_heights[tail] ? 1 : 0);
        if (m_parents[tail] == none)
            return;
        Dart& parent = m_darts[m_parents[tail]];
        if (own.lowest < parent.lowest)
            parent.secondLowest = std::min(std::exchange(parent.lowest, own.lowest), own.secondLowest);
        else
            parent.secondLowest =
                std::min(parent.secondLowest, own.lowest > parent.lowest ? own.lowest : own.secondLowest);
    }

    void sortByNesting()
    {
        m_outgoing = Lists(m_network.nodeCount(), m_oriented, [&](int dart) { return m_network.tailOf(dart); });
        for (int node = 0; node < m_network.nodeCount(); ++node)
            stableSort(m_outgoing[node], [&](int dart) { return m_darts[dart].nesting; });
    }

    /// Depth first over the oriented darts, until `leave` gives false.
    template <typename Enter, typename Leave>
    bool walk(const Enter& enter, const Leave& leave)
    {
        std::vector<int> cursors(m_network.nodeCount());
        for (const int root : m_roots) {
            for (int node = root; node != root || cursors[node] < sizeOf(m_outgoing[node]);) {
                int dart = m_parents[node];
                if (cursors[node] < sizeOf(m_outgoing[node])) {
                    dart = m_outgoing[node][cursors[node]++];
                    enter(dart);
                    if (isTreeDart(dart)) {
                        node = m_network.headOf(dart);
                        continue;
                    }
                }
                if (!leave(dart))
                    return false;
                node = m_network.tailOf(dart);
            }
        }
        return true;
    }

    void open(int dart)
    {
        m_darts[dart].stackBottom = sizeOf(m_stack);
        if (!isTreeDart(dart)) {
            m_darts[dart].lowestDart = dart;
            m_stack.push_back({{}, {dart, dart}});
        }
    }

    bool close(int dart)
    {
        const int tail = m_network.tailOf(dart);
        if (isTreeDart(dart))
            dropBackEdgesTo(tail);
        if (m_darts[dart].lowest >= m_heights[tail])
            return true;
        if (isTreeDart(dart)) {
            const int left = m_stack.back().left.high;
            const int right = m_stack.back().right.high;
            const bool isLeftHigher = left != none && (right == none || m_darts[left].lowest > m_darts[right].lowest);
            m_darts[dart].reference = isLeftHigher ? left : right;
        }
        if (dart != m_outgoing[tail].front())
            return addConstraints(dart, m_darts[m_parents[tail]]);
        m_darts[m_parents[tail]].lowestDart = m_darts[dart].lowestDart;
        return true;
    }

    void append(Interval& interval, Interval lower)
    {
        if (lower.isEmpty())
            return;
        (interval.isEmpty() ? interval.high : m_darts[interval.low].reference) = lower.high;
        interval.low = lower.low;
    }

    bool addConstraints(int dart, const Dart& parent)
    {
        ConflictPair merged;
        for (; sizeOf(m_stack) > m_darts[dart].stackBottom; m_stack.pop_back()) {
            const auto [left, right] = m_stack.back();
            if (!left.isEmpty() && !right.isEmpty())
                return false;
            const Interval own = left.isEmpty() ? right : left;
            if (m_darts[own.low].lowest > parent.lowest)
                append(merged.right, own);
            else
                m_darts[own.low].reference = parent.lowestDart;
        }
        const auto conflicts = [&](Interval interval) {
            return !interval.isEmpty() && m_darts[interval.high].lowest > m_darts[dart].lowest;
        };
        for (; !m_stack.empty(); m_stack.pop_back()) {
            auto [left, right] = m_stack.back();
            if (conflicts(right))
                std::swap(left, right);
            if (conflicts(right))
                return false;
            if (!conflicts(left))
                break;
            append(merged.right, right);
            append(merged.left, left);
        }
        if (!merged.left.isEmpty() || !merged.right.isEmpty())
            m_stack.push_back(merged);
        return true;
    }

    int lowestOf(const ConflictPair& pair) const
    {
        const int left = pair.left.isEmpty() ? pair.right.low : pair.left.low;
        const int right = pair.right.isEmpty() ? pair.left.low : pair.right.low;
        return std::min(m_darts[left].lowest, m_darts[right].lowest);
    }

    void dropBackEdgesTo(int node)
    {
        for (; !m_stack.empty() && lowestOf(m_stack.back()) == m_heights[node]; m_stack.pop_back()) {
            if (const int low = m_stack.back().left.low; low != none)
                m_darts[low].side = -1;
        }
        if (m_stack.empty())
            return;
        const auto trim = [&](Interval& interval, const Interval& opposite) {
            while (interval.high != none && m_network.headOf(interval.high) == node)
                interval.high = m_darts[interval.high].reference;
            if (interval.high == none && interval.low != none) {
                m_darts[interval.low].reference = opposite.low;
                m_darts[std::exchange(interval.low, none)].side = -1;
            }
        };
        trim(m_stack.back().left, m_stack.back().right);
        trim(m_stack.back().right, m_stack.back().left);
    }

    int finalSideOf(int dart)
    {
        for (int each = dart; m_darts[each].reference != none; each = m_darts[each].reference)
            m_chain.push_back(each);
        for (; !m_chain.empty(); m_chain.pop_back()) {
            Dart& each = m_darts[m_chain.back()];
            each.side *= m_darts[std::exchange(each.reference, none)].side;
        }
        return m_darts[dart].side;
    }

    const Network& m_network;
    std::vector<int> m_heights;
    std::vector<int> m_parents; ///< the dart by which the search reached each node
    std::vector<Dart> m_darts;
    std::vector<int> m_roots;
    std::vector<int> m_oriented;
    Lists m_outgoing;
    std::vector<ConflictPair> m_stack;
    std::vector<int> m_chain;
};

} // namespace

Faces::Faces(const Rotation& rotation) : ofDart(rotation.next.size(), none)
{
    std::vector<int> inOrder;
    inOrder.reserve(ofDart.size());
    int count = 0;
    for (int first = 0; first < sizeOf(ofDart); ++first) {
        if (ofDart[first] != none)
            continue;
        for (int dart = first; ofDart[dart] == none; dart = rotation.alongFace(dart)) {
            ofDart[dart] = count;
            inOrder.push_back(dart);
        }
        ++count;
    }
    darts = Lists(count, inOrder, [&](int dart) { return ofDart[dart]; });
}

bool isPlanar(const Network& network)
{
    return LeftRightTest(network).passes();
}

std::optional<Rotation> planarRotationOf(const Network& network)
{
    LeftRightTest test(network);
    return test.passes() ? std::optional(test.rotation()) : std::nullopt;
}

} // namespace espalier::layout::web
