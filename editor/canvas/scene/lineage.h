#pragma once

#include "qml/shared/tree/tree_scene.h"

namespace espalier::editor {

/// Everything that a skill needs and everything that it leads to, by way of other disciplines too. Among neighbours
/// that would be the whole web, so there it needs the shortest way from a start, and leads to its other neighbours.
class Lineage {
public:
    enum class Kin : std::uint8_t { None, Self, Needed, LedTo };

    /// The scene must outlive it.
    Lineage(const painting::TreeScene& treeScene, int skill);

    Kin kinOf(int skill) const { return m_kin[skill]; }
    /// The links among those that are Needed, or LedTo, as far as they are `seen`.
    const painting::Ink& inkOf(Kin kin, const QRectF& seen);

private:
    void mark(std::span<const int> entries, Kin kin);
    painting::Ink inkAmong(Kin kin) const;

    const painting::TreeScene& m_treeScene;
    std::vector<Kin> m_kin;
    QRectF m_inked;
    painting::Ink m_neededInk;
    painting::Ink m_ledToInk;
};

} // namespace espalier::editor
