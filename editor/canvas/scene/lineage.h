#pragma once

#include "qml/shared/tree/tree_scene.h"

namespace espalier::editor {

/// Everything that a skill needs and everything that it leads to, by way of other disciplines too.
class Lineage {
public:
    enum class Kin : std::uint8_t { None, Self, Needed, LedTo };

    /// Its ink covers only what is `seen`.
    Lineage(const painting::TreeScene& treeScene, int skill, const QRectF& seen);

    Kin kinOf(int skill) const { return m_kin[skill]; }
    const painting::Ink& neededInk() const { return m_neededInk; }
    const painting::Ink& ledToInk() const { return m_ledToInk; }

private:
    painting::Ink inkAmong(const painting::TreeScene& treeScene, Kin kin, const QRectF& seen) const;

    std::vector<Kin> m_kin;
    painting::Ink m_neededInk;
    painting::Ink m_ledToInk;
};

} // namespace espalier::editor
