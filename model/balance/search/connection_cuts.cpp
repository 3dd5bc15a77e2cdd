#include "model/balance/search/connection_cuts.h"

#include <algorithm>
#include <map>

namespace espalier::balance {
namespace {

constexpr double leastFlow = 1e-6;
constexpr double leastViolation = 0.02;

} // namespace

ConnectionCuts::ConnectionCuts(const Program& program)
    : m_arcsOut(program.size()), m_reachedBy(program.size()), m_isVisited(program.size())
{
    for (int to = 0; to < program.size(); ++to) {
        m_firstArcs.push_back(static_cast<int>(m_arcs.size()));
        const std::span<const Term> feeders = program.variables[to].feeders();
        for (const Term& feeder : feeders) {
            m_arcsOut[feeder.variable].push_back(static_cast<int>(m_arcs.size()));
            m_arcs.push_back({feeder.variable, to, feeders.size() == 1 ? to : program.size() + m_arcColumnCount++});
        }
    }
    m_firstArcs.push_back(static_cast<int>(m_arcs.size()));
    m_flows.resize(m_arcs.size() + program.variables.size());
}

std::span<const ConnectionCuts::Arc> ConnectionCuts::arcsInto(int variable) const
{
    return {m_arcs.data() + m_firstArcs[variable], m_arcs.data() + m_firstArcs[variable + 1]};
}

std::vector<Row> ConnectionCuts::arcRows() const
{
    std::vector<Row> rows;
    for (int to = 0; to < std::ssize(m_arcsOut); ++to) {
        if (arcsInto(to).size() < 2)
            continue;
        Row entering{{{to, -1}}, 0, 0};
        for (const Arc& arc : arcsInto(to)) {
            entering.terms.push_back({arc.column});
            // A link is used in one direction at most.
            Row used{{{arc.column}, {arc.from, -1}}, -infinity, 0};
            const std::span<const Arc> back = arcsInto(arc.from);
            if (const auto reverse = std::ranges::find(back, to, &Arc::from); reverse != back.end() && back.size() > 1)
                used.terms.push_back({reverse->column});
            rows.push_back(std::move(used));
        }
        rows.push_back(std::move(entering));
    }
    return rows;
}

std::vector<Row> ConnectionCuts::separate(std::span<const double> solution)
{
    std::vector<int> targets;
    for (int variable = 0; variable < std::ssize(m_arcsOut); ++variable) {
        if (arcsInto(variable).size() > 1 && solution[variable] > leastViolation)
            targets.push_back(variable);
    }
    std::ranges::stable_sort(targets, std::greater(), [&](int variable) { return solution[variable]; });

    std::vector<Row> cuts;
    std::vector<bool> isBehindCut(m_arcsOut.size());
    m_isFedFully.assign(m_arcsOut.size(), false);
    for (const int target : targets) {
        if (isBehindCut[target])
            continue;
        if (canFeed(target, solution[target] - leastViolation, solution)) {
            m_isFedFully[target] = solution[target] > 1 - leastFlow;
            continue;
        }
        cuts.push_back(cutAroundVisited(target));
        for (const int variable : m_visited)
            isBehindCut[variable] = true;
    }
    return cuts;
}

bool ConnectionCuts::canFeed(int target, double amount, std::span<const double> solution)
{
    for (const int index : m_flowing)
        m_flows[index] = 0;
    m_flowing.clear();
    while (amount > leastFlow) {
        const int source = findSource(target, solution);
        if (source == none)
            return false;
        const auto forEachStep = [&](const auto& visit) {
            visit(static_cast<int>(m_arcs.size()) + source, source, true);
            for (int at = source; at != target;) {
                const Arc& arc = m_arcs[m_reachedBy[at]];
                visit(m_reachedBy[at], arc.column, arc.from == at);
                at = arc.from == at ? arc.to : arc.from;
            }
        };
        double sent = amount;
        forEachStep([&](int index, int column, bool isForward) {
            sent = std::min(sent, isForward ? solution[column] - m_flows[index] : m_flows[index]);
        });
        forEachStep([&](int index, int, bool isForward) {
            m_flows[index] += isForward ? sent : -sent;
            m_flowing.push_back(index);
        });
        amount -= sent;
    }
    return true;
}

// Breadth first, backwards through the residual network.
int ConnectionCuts::findSource(int target, std::span<const double> solution)
{
    for (const int variable : m_visited)
        m_isVisited[variable] = false;
    m_visited.clear();
    const auto visit = [this](int variable, int arc) {
        if (m_isVisited[variable])
            return;
        m_isVisited[variable] = true;
        m_reachedBy[variable] = arc;
        m_visited.push_back(variable);
    };
    visit(target, none);
    for (std::size_t next = 0; next < m_visited.size();) {
        const int at = m_visited[next++];
        if ((arcsInto(at).empty() || m_isFedFully[at]) && solution[at] - m_flows[m_arcs.size() + at] > leastFlow)
            return at;
        for (int arc = m_firstArcs[at]; arc < m_firstArcs[at + 1]; ++arc) {
            if (solution[m_arcs[arc].column] - m_flows[arc] > leastFlow)
                visit(m_arcs[arc].from, arc);
        }
        for (const int arc : m_arcsOut[at]) {
            if (m_flows[arc] > leastFlow)
                visit(m_arcs[arc].to, arc);
        }
    }
    return none;
}

Row ConnectionCuts::cutAroundVisited(int target) const
{
    std::map<int, double> weights{{target, -1}};
    for (const int variable : m_visited) {
        if (arcsInto(variable).empty())
            ++weights[variable];
        for (const Arc& arc : arcsInto(variable)) {
            if (!m_isVisited[arc.from])
                ++weights[arc.column];
        }
    }
    Row cut{.low = 0};
    for (const auto& [column, weight] : weights)
        cut.terms.push_back({column, weight});
    return cut;
}

} // namespace espalier::balance
