#include "model/layout/web/topology/block_faces.h"

#include "model/layout/web/topology/planarity.h"

#include <utility>

namespace espalier::layout::web {
namespace {

class Flipper {
public:
    Flipper(const Network& block, FaceWishes wishes, std::int64_t work)
        : m_block(block), m_wishes(std::move(wishes)), m_work(work), m_rotation(*planarRotationOf(block)),
          m_faces(m_rotation), m_offsets(block.dartCount())
    {
        if (m_wishes.outerNode != none)
            m_wishes.weights[m_wishes.outerNode] +=
                std::accumulate(m_wishes.weights.begin(), m_wishes.weights.end(), 0);
        weighFaces();
    }

    std::vector<std::vector<int>> faces()
    {
        flipWhileBetter(m_work / 2);
        m_outerDart = m_faces.darts[bestOuterFace()].front();
        flipWhileBetter(0);

        std::vector<std::vector<int>> faces(m_faces.darts.count());
        for (const int dart : m_faces.darts.all())
            faces[m_faces.ofDart[dart]].push_back(m_block.tailOf(dart));
        std::swap(faces.front(), faces[m_faces.ofDart[m_outerDart]]);
        return faces;
    }

private:
    /// A node that two faces share, by the dart on which each leaves it.
    struct Joint {
        int own = none;
        int other = none;
    };

    void weighFaces()
    {
        m_totals.assign(m_faces.darts.count(), 0);
        for (const int dart : m_faces.darts.all()) {
            std::int64_t& total = m_totals[m_faces.ofDart[dart]];
            m_offsets[dart] = total;
            total += m_wishes.weights[m_block.tailOf(dart)];
        }
    }

    int bestOuterFace() const
    {
        const double farthest = std::max(1, std::ranges::max(m_wishes.remoteness));
        const auto scoreOf = [&](int face) {
            double remoteness = 0;
            for (const int dart : m_faces.darts[face])
                remoteness += m_wishes.remoteness[m_block.tailOf(dart)];
            const double bonus = m_wishes.outerNode == none ? remoteness / sizeOf(m_faces.darts[face]) / farthest : 0;
            return static_cast<double>(m_totals[face]) * (1 + bonus);
        };
        return std::ranges::max(indices(m_faces.darts.count()), {}, scoreOf);
    }

    void flipWhileBetter(std::int64_t workToLeave)
    {
        const int count = m_faces.darts.count();
        m_firstJoints.assign(count, {});
        m_lastJoints.assign(count, {});
        for (int face = 0, unchanged = 0; unchanged < count && m_work > workToLeave; face = (face + 1) % count) {
            for (++unchanged; m_work > workToLeave && flipBeside(face);)
                unchanged = 0;
        }
    }

    bool flipBeside(int face)
    {
        std::vector<int> met;
        bool hasFlipped = false;
        for (const int own : m_faces.darts[face]) {
            if (m_block.degreeOf(m_block.tailOf(own)) == 2)
                continue;
            for (int other = m_rotation.next[own]; other != own && !hasFlipped; other = m_rotation.next[other]) {
                --m_work;
                const int opposite = m_faces.ofDart[other];
                const Joint last = std::exchange(m_lastJoints[opposite], {own, other});
                if (last.own == none) {
                    m_firstJoints[opposite] = {own, other};
                    met.push_back(opposite);
                } else {
                    hasFlipped = flipIfBetter(last, {own, other});
                }
            }
            if (hasFlipped)
                break;
        }
        for (const int opposite : met) {
            const Joint last = std::exchange(m_lastJoints[opposite], {});
            if (!hasFlipped && last.own != m_firstJoints[opposite].own)
                hasFlipped = flipIfBetter(last, m_firstJoints[opposite]);
        }
        return hasFlipped;
    }

    /// Of the nodes strictly between the tails of two darts of one face.
    std::int64_t weightBetween(int from, int to) const
    {
        const std::int64_t weight = m_offsets[to] - m_offsets[from] - m_wishes.weights[m_block.tailOf(from)];
        return weight < 0 ? weight + m_totals[m_faces.ofDart[from]] : weight;
    }

    bool flipIfBetter(Joint from, Joint to)
    {
        const int outer = m_outerDart == none ? none : m_faces.ofDart[m_outerDart];
        const auto roomOf = [&](int face) { return face == outer ? std::int64_t{1} << 60 : m_totals[face]; };
        const std::int64_t ownSide = weightBetween(from.own, to.own);
        const std::int64_t otherSide = weightBetween(to.other, from.other);
        const std::int64_t ownRest = roomOf(m_faces.ofDart[from.own]) - ownSide;
        const std::int64_t otherRest = roomOf(m_faces.ofDart[from.other]) - otherSide;
        if (ownSide == otherSide || ownRest == otherRest || (ownSide > otherSide) == (ownRest > otherRest))
            return false;
        if (outer == m_faces.ofDart[from.own])
            m_outerDart = to.own;
        else if (outer == m_faces.ofDart[from.other])
            m_outerDart = from.other;
        flip(from, to);
        return true;
    }

    void flip(Joint from, Joint to)
    {
        std::vector<bool> isReached(m_block.nodeCount());
        isReached[m_block.tailOf(from.own)] = isReached[m_block.tailOf(to.own)] = true;
        std::vector<int> darts = reverseRange(from.own, from.other);
        std::ranges::copy(reverseRange(to.other, to.own), std::back_inserter(darts));
        for (int next = 0; next < sizeOf(darts); ++next) {
            const int node = m_block.headOf(darts[next]);
            if (isReached[node])
                continue;
            isReached[node] = true;
            for (const int dart : m_block.dartsFrom(node)) {
                std::swap(m_rotation.next[dart], m_rotation.previous[dart]);
                darts.push_back(dart);
            }
        }
        if (std::ranges::find(darts, m_outerDart) != darts.end())
            m_outerDart ^= 1;
        m_faces = Faces(m_rotation);
        weighFaces();
        m_work -= m_block.dartCount();
    }

    /// Reverses the darts from `first` up to `end` round their node, and gives them.
    std::vector<int> reverseRange(int first, int end)
    {
        std::vector<int> range;
        for (int dart = first; dart != end; dart = m_rotation.next[dart])
            range.push_back(dart);
        const int before = m_rotation.previous[first];
        for (const int dart : range)
            m_rotation.link(dart, std::exchange(end, dart));
        m_rotation.link(before, end);
        return range;
    }

    const Network& m_block;
    FaceWishes m_wishes;
    std::int64_t m_work;
    Rotation m_rotation;
    Faces m_faces;
    int m_outerDart = none;
    std::vector<std::int64_t> m_offsets; ///< for each dart, the weight along its face before its tail
    std::vector<std::int64_t> m_totals;  ///< of each face
    std::vector<Joint> m_firstJoints;    ///< of the face being searched with each other face
    std::vector<Joint> m_lastJoints;
};

} // namespace

std::vector<std::vector<int>> facesOfBlock(const Network& block, FaceWishes wishes, std::int64_t work)
{
    return Flipper(block, std::move(wishes), work).faces();
}

} // namespace espalier::layout::web
