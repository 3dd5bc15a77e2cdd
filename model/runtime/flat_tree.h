#pragma once

#include "model/content/content.h"
#include "model/picture/tree.h"
#include "model/runtime/espalier.h"

namespace espalier::runtime {

/// A tree in the form that C reads, with the arrays that it points to. The content must outlive it.
///
/// It is moved to start at 0, 0, since a game that knows only grids looks for nothing left of or above that.
class FlatTree {
public:
    FlatTree(const content::Content& content, int discipline, const picture::Tree& tree);
    FlatTree(FlatTree&&) = default;
    FlatTree& operator=(FlatTree&&) = default;

    const EspalierTree* tree() const { return &m_tree; }
    const EspalierDrawing* drawing() const { return &m_drawing; }

private:
    void addNodes(const content::Content& content, const content::Discipline& discipline, const picture::Tree& tree);
    void addArrows(const content::Content& content, const content::Discipline& discipline, const picture::Tree& tree);
    void addBands(const content::Discipline& discipline, const picture::Tree& tree);

    EspalierTree m_tree{};
    EspalierDrawing m_drawing{};
    std::vector<EspalierNode> m_nodes;
    std::vector<EspalierLook> m_looks;
    std::vector<EspalierArrow> m_arrows;
    std::vector<EspalierLink> m_links;
    std::vector<EspalierPoint> m_points;
    std::vector<EspalierBand> m_bands;
    std::vector<EspalierRect> m_bandRects;
};

/// Its prerequisites and neighbours, and then its exclusions.
std::vector<EspalierLink> linksEndingAt(const content::Content& content, int skill);

} // namespace espalier::runtime
