#include "model/balance/search/branch_and_cut.h"

#include <algorithm>

namespace espalier::balance {

BranchAndCut::BranchAndCut(const Program& program, const Objective& objective, Incumbent& incumbent,
                           const StopToken& stop)
    : m_program(program), m_objective(objective), m_incumbent(incumbent), m_relaxation(program, objective, stop),
      m_brancher(program, objective), m_wholeBox(m_relaxation.box().value_or(Box(m_relaxation.point().size())))
{
}

std::optional<double> BranchAndCut::run(Demand demand, std::int64_t mostNodes, const StopToken& stop)
{
    m_relaxation.restart(stop);
    if (demand.variable != none)
        m_relaxation.fix(demand.variable, demand.isSet);
    // A first build, in case the search is stopped before the relaxation is solved. A web needs more than one try.
    m_treeSearch.emplace(m_program, m_relaxation.gradient(m_wholeBox));
    if (!std::exchange(m_hasWandered, true))
        m_treeSearch->wander(m_incumbent, stop);

    std::vector<Node> open{{.mark = m_relaxation.mark()}};
    for (m_nodeCount = 0; !open.empty() && m_nodeCount < mostNodes && !stop.isRequested();) {
        const Node node = open.back();
        open.pop_back();
        if (std::isfinite(node.height) && node.height <= floor())
            continue;
        ++m_nodeCount;
        m_relaxation.undoTo(node.mark);
        m_height = node.height;
        if (node.branch)
            node.branch->applyTo(m_relaxation);
        std::optional<Branch> split = examine(node, stop);
        if (node.branch)
            m_brancher.learn(*node.branch, node.height - std::max(m_height, floor()));
        for (int side = 0; side < 2 && split; ++side) {
            split->isUp = !split->isUp;
            open.push_back({split, m_relaxation.mark(), m_height, node.axisSplits + (split->axis != none)});
        }
    }
    if (open.empty())
        return std::nullopt;
    const double highest = std::ranges::max(open, {}, &Node::height).height;
    return std::min(m_relaxation.valueOf(highest), m_relaxation.mostIn(m_wholeBox));
}

std::optional<Branch> BranchAndCut::examine(const Node& node, const StopToken& stop)
{
    const bool isRoot = !node.branch;
    std::optional<Box> box;
    const auto staysOpen = [&] {
        box = m_relaxation.box();
        return box && m_relaxation.mostIn(*box) > m_incumbent.threshold() && tighten(*box, isRoot, stop);
    };
    bool isOpen = staysOpen();
    if (isOpen && std::isfinite(m_relaxation.height()))
        searchAroundSolution(*box, isRoot, stop);
    // Narrower axes give closer planes, which narrow the axes again.
    for (int round = 0; round < 3 && isOpen && isRoot && hasLooseEstimate(*box); ++round) {
        m_relaxation.narrowAll(floor());
        isOpen = staysOpen();
    }
    if (!isOpen) {
        m_height = -infinity;
        return std::nullopt;
    }
    if (m_height <= floor())
        return std::nullopt;
    m_relaxation.fixByReducedCosts(floor());
    return chooseSplit(*box, node.axisSplits);
}

bool BranchAndCut::tighten(const Box& box, bool isRoot, const StopToken& stop)
{
    constexpr int mostRounds = 200;
    const int patience = isRoot ? 5 : 1;
    for (int round = 0, stalls = 0;; ++round) {
        m_isSolutionBuyable = false;
        const LinearProgram::Outcome outcome = m_relaxation.solve(floor());
        if (outcome != LinearProgram::Outcome::Solved)
            return outcome == LinearProgram::Outcome::GivenUp;
        const double before = std::exchange(m_height, std::min(m_height, m_relaxation.height()));
        const bool isWhole = !m_brancher.splitFraction(m_relaxation);
        const bool isCut = isWhole && cutUnlessBuyable();
        if (m_height <= floor())
            return false;
        // A round pays if it closes a fair share of the gap.
        const double gap = std::isfinite(floor()) ? m_height - floor() : std::abs(m_height) / 10;
        stalls = round == 0 || isWhole || before - m_height > gap / (isRoot ? 200 : 8) ? 0 : stalls + 1;
        if (stalls >= patience || round == mostRounds || stop.isRequested()) {
            if (isCut)
                continue;
            return true;
        }
        const bool hasPlane = m_relaxation.addPlanes(box);
        if (!m_relaxation.addConnectionCuts() && !hasPlane && !isCut)
            return true;
    }
}

bool BranchAndCut::cutUnlessBuyable()
{
    std::vector<double> priorities(m_program.size());
    std::vector<bool> isAllowed(m_program.size());
    for (int variable = 0; variable < m_program.size(); ++variable) {
        priorities[variable] = std::round(m_relaxation.variables()[variable]);
        isAllowed[variable] = priorities[variable] > 0;
    }
    m_incumbent.offer(priorities);
    Ascent& ascent = m_incumbent.ascent();
    const auto firstLeftOut = [&] {
        for (int index = 0; index < m_program.size(); ++index) {
            if (isAllowed[index] && !ascent.isSet(index) && m_program.variables[index].role != Variable::Role::Pick)
                return index;
        }
        return none;
    };
    m_isSolutionBuyable = firstLeftOut() == none;
    if (m_isSolutionBuyable)
        return false;
    ascent.reach(isAllowed);
    const int stranded = firstLeftOut();
    if (stranded == none)
        return false;

    // Any build that has the stranded variable has a first one outside those reached, which they alone must open.
    Row cut{{{stranded, -1}}, 0};
    for (int index = 0; index < m_program.size(); ++index) {
        if (!ascent.isSet(index) && ascent.isOpen(index) && m_program.variables[index].role != Variable::Role::Pick)
            cut.terms.push_back({index});
    }
    m_relaxation.addCut(cut);
    return true;
}

void BranchAndCut::searchAroundSolution(const Box& box, bool isRoot, const StopToken& stop)
{
    constexpr int nodesBetweenSearches = 8;
    if (m_nodeCount % nodesBetweenSearches != 1 || stop.isRequested())
        return;
    const std::vector<double> gains = m_relaxation.gradient(box);
    const double most = std::ranges::max(gains);
    // What the solution leaves out may still fill the last points.
    std::vector<double> priorities(m_relaxation.variables().begin(), m_relaxation.variables().end());
    for (int variable = 0; variable < m_program.size() && most > 0; ++variable)
        priorities[variable] += gains[variable] / most / 1000;
    m_incumbent.offer(priorities);
    if (!m_objective.isLinear())
        m_treeSearch.emplace(m_program, gains);
    for (int round = 0; round < (isRoot ? 10 : 1); ++round)
        m_treeSearch->follow(m_relaxation.variables(), m_incumbent);
}

bool BranchAndCut::hasLooseEstimate(const Box& box)
{
    if (m_objective.isLinear())
        return false;
    const double estimate = m_relaxation.estimateIn(box);
    const double truth = m_relaxation.trueHeight();
    return !std::isfinite(estimate) || estimate - truth > (m_height - floor()) / 2;
}

std::optional<Branch> BranchAndCut::chooseSplit(const Box& box, int axisSplits)
{
    const std::optional<Branch> fraction = m_brancher.splitFraction(m_relaxation);
    int openInfluences = 0;
    for (int variable = 0; variable < m_program.size(); ++variable)
        openInfluences += m_objective.isInfluence[variable] && !m_relaxation.isFixed(variable);
    if (m_isSolutionBuyable && openInfluences == 0)
        return std::nullopt;
    // An axis can be split for ever, so that is worth it only while there are far more builds than boxes.
    if (axisSplits < openInfluences / 2 && hasLooseEstimate(box)) {
        if (const auto split = Brancher::splitAxis(m_relaxation, box, m_wholeBox))
            return split;
    }
    return fraction ? fraction : m_brancher.splitAny(m_relaxation);
}

} // namespace espalier::balance
