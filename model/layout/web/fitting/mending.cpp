#include "model/layout/web/fitting/mending.h"

#include "model/layout/web/survey.h"
#include "model/layout/web/web.h"

#include <utility>

namespace espalier::layout::web {

Mender::Mender(const Network& network, Board& board, std::vector<bool> isPinned, std::vector<bool> isDisturbed)
    : m_network(network), m_board(board), m_isPinned(std::move(isPinned)), m_isDisturbed(std::move(isDisturbed))
{
}

void Mender::placeTheRest(Vec spare)
{
    m_board.measureEdges();
    std::vector<int> placed = indices(m_network.nodeCount());
    std::erase_if(placed, [&](int node) { return !m_board.isPlaced(node); });
    placeOutwardFrom(std::move(placed));
    for (int node = 0; node < m_network.nodeCount() && m_board.hasWorkLeft(); ++node) {
        if (!m_board.isPlaced(node)) {
            m_board.place(node, spare);
            placeOutwardFrom({node});
        }
    }
}

void Mender::placeOutwardFrom(std::vector<int> queue)
{
    for (int next = 0; next < sizeOf(queue); ++next) {
        for (const int dart : m_network.dartsFrom(queue[next])) {
            if (const int node = m_network.headOf(dart); !m_board.isPlaced(node) && m_board.hasWorkLeft()) {
                m_board.place(node, {});
                queue.push_back(node);
            }
        }
    }
}

void Mender::makeRoomFor(const std::vector<bool>& wasPlaced)
{
    const std::vector<bool> isPinned = m_isPinned;
    for (int node = 0; node < m_network.nodeCount(); ++node)
        m_isPinned[node] = isPinned[node] || !wasPlaced[node];
    mendDistances();
    m_isPinned = isPinned;
}

bool Mender::mend()
{
    constexpr int mostPassesForCrossings = 6;

    if (std::ranges::find(m_isPinned, false) == m_isPinned.end())
        return true;
    // Each move lowers the number of faults, or of crossings at no more faults, so this ends.
    const auto mendAllDistances = [&] {
        do
            m_board.measureEdges();
        while (mendDistances());
        return m_board.hasWorkLeft();
    };
    bool isMended = mendAllDistances();
    for (int pass = 0; isMended && pass < mostPassesForCrossings && mendCrossings(); ++pass)
        isMended = mendAllDistances();
    return isMended;
}

bool Mender::mendDistances()
{
    m_isTried.assign(m_isPinned.size(), false);
    const std::vector<Vec> before = m_board.at();
    const std::vector<Vec>& at = m_board.at();
    bool hasMoved = false;
    forEachTightSpot(m_network, before, {leastDistance, leastClearance + 0.1}, [&](int node, Edge edge) {
        if (edge.a == edge.b ? areTooNear(at[node], at[edge.a]) : grazes(at[node], at[edge.a], at[edge.b]))
            hasMoved = improveAnyOf({node, edge.a, edge.b}) || hasMoved;
        return m_board.hasWorkLeft();
    });
    return hasMoved;
}

bool Mender::mendCrossings()
{
    if (!m_board.hasWorkToSpare() || std::ranges::find(m_isDisturbed, true) == m_isDisturbed.end())
        return false;
    m_isTried.assign(m_isPinned.size(), false);
    const std::vector<Vec>& at = m_board.at();
    const std::vector<bool> wasDisturbed = m_isDisturbed;
    bool hasMoved = false;
    for (const Edge crossing : crossingsOf(m_network, at)) {
        const Edge one = m_network.edges()[crossing.a];
        const Edge other = m_network.edges()[crossing.b];
        std::vector<int> ends;
        for (const Edge edge : {one, other}) {
            if (wasDisturbed[edge.a] || wasDisturbed[edge.b])
                ends.insert(ends.end(), {edge.a, edge.b});
        }
        if (ends.empty() || !m_board.hasWorkToSpare() || !segmentsCross(at[one.a], at[one.b], at[other.a], at[other.b]))
            continue;
        const bool isFirstTry = !m_isTried[ends[0]] || !m_isTried[ends[1]];
        if (improveAnyOf(ends) || (isFirstTry && (regrowBranch(ends[0], ends[1]) || regrowBranch(ends[1], ends[0]))))
            hasMoved = true;
    }
    return hasMoved;
}

/// Those that the edit disturbed go first, and then those with fewer edges.
bool Mender::improveAnyOf(std::vector<int> nodes)
{
    stableSort(nodes, [&](int node) { return std::pair(!m_isDisturbed[node], m_network.degreeOf(node)); });
    for (const int node : nodes) {
        if (m_isTried[node])
            continue;
        m_isTried[node] = true;
        if (!m_isPinned[node] && m_board.hasWorkLeft() && m_board.improve(node)) {
            m_isDisturbed[node] = true;
            return true;
        }
    }
    return false;
}

/// If little hangs from `root` by way of `first`, grows that again from the root, and keeps it if it crosses less.
bool Mender::regrowBranch(int root, int first)
{
    constexpr int mostNodes = 24;

    std::vector<int> branch{first};
    for (int next = 0; next < sizeOf(branch); ++next) {
        if (m_isPinned[branch[next]])
            return false;
        for (const int dart : m_network.dartsFrom(branch[next])) {
            if (const int node = m_network.headOf(dart);
                node != root && std::ranges::find(branch, node) == branch.end())
                branch.push_back(node);
            if (sizeOf(branch) > mostNodes || !m_board.hasWorkLeft())
                return false;
        }
    }
    std::vector<Vec> spots;
    int saved = 0;
    for (const int node : branch) {
        spots.push_back(m_board.at()[node]);
        saved += m_board.crossingsAt(node);
        m_board.lift(node);
    }
    for (const int node : branch) {
        m_board.place(node, {});
        saved -= m_board.crossingsAt(node);
    }
    for (int index = 0; index < sizeOf(branch) && saved <= 0; ++index)
        m_board.placeAt(branch[index], spots[index]);
    return saved > 0;
}

} // namespace espalier::layout::web
