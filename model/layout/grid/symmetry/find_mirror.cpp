#include "model/layout/grid/symmetry/find_mirror.h"

#include "model/layout/support/random.h"

#include <utility>

namespace espalier::layout {
namespace {

/// Two colourings. One skill may be the image of another if each has in one what the other has in the other.
using Pairing = std::array<Colours, 2>;

class MirrorFinder {
public:
    MirrorFinder(const Dag& dag, const MirrorWanted& wanted, std::int64_t& workLeft)
        : m_dag(dag), m_wanted(wanted), m_workLeft(workLeft), m_random(wanted.variant),
          m_layers(sizeOf(wanted.axisRoom), dag.order, [&](int skill) { return wanted.layerOf[skill]; })
    {
    }

    std::optional<Mirror> find(Pairing start)
    {
        if (!adopt(std::move(start)))
            return {};
        Mirror mirror{std::vector<int>(m_dag.skillCount())};
        for (const int skill : m_layers.all()) {
            mirror.skills[skill] = chooseImage(skill);
            if (mirror.skills[skill] == none)
                return {};
        }
        // Colours are only hashes, and equal ones prove nothing.
        mirror.links = imagesOfLinks(m_dag, mirror.skills);
        const auto isUndone = [&](int skill) { return mirror.skills[mirror.skills[skill]] == skill; };
        if (std::ranges::count(mirror.links, none) > 0 || !std::ranges::all_of(m_dag.order, isUndone))
            return {};
        return mirror;
    }

private:
    /// The skill itself comes last.
    std::vector<int> candidatesFor(int skill)
    {
        std::vector<int> candidates;
        for (const int other : m_layers[m_wanted.layerOf[skill]]) {
            if (m_pairing[0][skill] == m_pairing[1][other] && m_pairing[1][skill] == m_pairing[0][other])
                candidates.push_back(other);
        }
        m_workLeft -= sizeOf(m_layers[m_wanted.layerOf[skill]]);
        if (m_wanted.variant > 0)
            m_random.shuffle(candidates);
        std::ranges::stable_partition(candidates, [&](int other) { return other != skill; });
        return candidates;
    }

    int chooseImage(int skill)
    {
        const std::vector<int> candidates = candidatesFor(skill);
        for (const int image : candidates) {
            if (m_workLeft < 0)
                break;
            if (candidates.size() == 1 || adopt(pairedWith(skill, image)))
                return image;
        }
        return none;
    }

    Pairing pairedWith(int skill, int image) const
    {
        Pairing pairing = m_pairing;
        pairing[0][skill] = pairing[1][image] = blend(m_pairing[0][skill], 1);
        if (image != skill)
            pairing[1][skill] = pairing[0][image] = blend(m_pairing[1][skill], 2);
        return pairing;
    }

    /// Refines a pairing, and keeps it if every skill can still have an image.
    bool adopt(Pairing pairing)
    {
        const bool areSame = pairing[0] == pairing[1];
        m_workLeft -= refine(m_dag, m_wanted.kinds, pairing[0]);
        if (areSame)
            pairing[1] = pairing[0];
        else
            m_workLeft -= refine(m_dag, m_wanted.kinds, pairing[1]);
        for (int layer = 0; layer < m_layers.count(); ++layer) {
            if (!pairsUp(pairing, layer))
                return false;
        }
        m_pairing = std::move(pairing);
        return true;
    }

    bool pairsUp(const Pairing& pairing, int layer)
    {
        for (int side = 0; side < 2; ++side) {
            m_sorted[side].clear();
            for (const int skill : m_layers[layer])
                m_sorted[side].emplace_back(pairing[side][skill], pairing[1 - side][skill]);
            std::ranges::sort(m_sorted[side]);
        }
        int onAxis = 0;
        const auto& sorted = m_sorted[0];
        for (int at = 0; at < sizeOf(sorted); ++at) {
            if (at + 1 < sizeOf(sorted) && sorted[at] == sorted[at + 1])
                ++at;
            else
                onAxis += sorted[at].first == sorted[at].second;
        }
        return m_sorted[0] == m_sorted[1] && onAxis <= m_wanted.axisRoom[layer];
    }

    const Dag& m_dag;
    const MirrorWanted& m_wanted;
    std::int64_t& m_workLeft;
    Random m_random;
    Lists m_layers;
    Pairing m_pairing;
    std::array<std::vector<std::pair<Colour, Colour>>, 2> m_sorted;
};

} // namespace

std::optional<Mirror> findMirror(const Dag& dag, const MirrorWanted& wanted, std::int64_t& workLeft)
{
    const Colours layers(wanted.layerOf.begin(), wanted.layerOf.end());
    return MirrorFinder(dag, wanted, workLeft).find({layers, layers});
}

std::optional<Mirror> findSwapOfTrees(const Dag& dag, std::int64_t work)
{
    Pairing start;
    for (int skill = 0; skill < dag.skillCount(); ++skill) {
        start[0].push_back(blend(dag.tier[skill], dag.tree[skill]));
        start[1].push_back(blend(dag.tier[skill], 1 - dag.tree[skill]));
    }
    const std::vector<int> noRoom(std::ranges::max(dag.depth) + 1);
    const MirrorWanted wanted{dag.depth, noRoom};
    return MirrorFinder(dag, wanted, work).find(std::move(start));
}

} // namespace espalier::layout
