#include "model/layout/grid/search/mirror_moves.h"

#include <utility>

namespace espalier::layout {

MirrorMoves::MirrorMoves(SearchState& state, const Mirror& mirror)
    : m_state(state), m_solution(state.solution()), m_mirror(mirror), m_bundleImages(mirror.imagesOfBundles(m_solution))
{
    const auto isOffAxis = [&](const Run& run) { return run.x != centreOf(state.slots() / 2); };
    for (const Bundle& bundle : m_solution.bundles)
        m_goesRound.push_back(!m_solution.rowsPassedBy(bundle).isEmpty() &&
                              std::ranges::any_of(bundle.trunk, isOffAxis));
}

bool MirrorMoves::reflect()
{
    if (!reflectSkills())
        return false;
    reflectTrunks();
    return true;
}

bool MirrorMoves::reflectSkills()
{
    const auto imageOfPlace = [&](int skill) {
        return GridPosition{m_solution.places[skill].row, m_state.slots() - 1 - m_solution.places[skill].slot};
    };
    m_moved.clear();
    for (const int skill : m_state.movedSkills()) {
        const int image = m_mirror.skills[skill];
        if (m_solution.places[image] == imageOfPlace(skill))
            continue;
        if (std::ranges::count(m_state.movedSkills(), image) > 0)
            return false;
        m_moved.push_back(skill);
    }
    for (const int skill : m_moved)
        m_state.lift(m_mirror.skills[skill]);
    for (const int skill : m_moved) {
        const auto [row, slot] = imageOfPlace(skill);
        for (int near = std::max(0, slot - 1); near <= std::min(slot + 1, m_state.slots() - 1); ++near) {
            if (m_state.channels().skillAt({row, near}) != none)
                return false;
        }
        m_state.put(m_mirror.skills[skill], {row, slot});
    }
    return true;
}

void MirrorMoves::setTrunk(int bundle, Trunk trunk)
{
    const Span passed = m_solution.rowsPassedBy(m_solution.bundles[bundle]);
    trim(trunk, passed);
    m_state.edit(bundle, {passed.first - 1, passed.last}).trunk = std::move(trunk);
}

void MirrorMoves::reflectTrunks()
{
    m_moved.clear();
    for (int at = 0, count = sizeOf(m_state.changes()); at < count; ++at) {
        const int bundle = m_state.changes()[at].bundle;
        const int image = m_bundleImages[bundle];
        if (m_solution.rowsPassedBy(m_solution.bundles[bundle]).isEmpty() || std::ranges::count(m_moved, image) > 0)
            continue;
        m_moved.push_back(bundle);
        const bool isOnAxis = image == bundle && !m_goesRound[bundle];
        setTrunk(bundle, isOnAxis ? Trunk{{0, centreOf(m_state.slots() / 2)}} : m_solution.bundles[bundle].trunk);
        if (image != bundle)
            setTrunk(image, reflected(m_solution.bundles[bundle].trunk, m_state.slots()));
    }
}

} // namespace espalier::layout
