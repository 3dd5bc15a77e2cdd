#include "model/progress/components.h"

#include <algorithm>

namespace espalier::progress {

WantGraph linkGraphOf(const content::Content& content)
{
    WantGraph graph;
    graph.reserve(content.skills.size());
    for (const content::Skill& skill : content.skills) {
        std::vector<Want>& wants = graph.emplace_back();
        wants.reserve(skill.requiresAll.size() + skill.requiresAny.size());
        for (const auto* links : {&skill.requiresAll, &skill.requiresAny}) {
            for (const content::Prerequisite& link : *links)
                wants.push_back({link.skill, link.rank});
        }
    }
    return graph;
}

// Tarjan's algorithm, with a stack of its own.
Components componentsOf(const WantGraph& graph)
{
    struct Visit {
        int node = 0;
        int depth = 0; ///< the size of `open` with the node on top
        std::size_t next = 0;
    };
    Components found{{}, std::vector(graph.size(), content::none), std::vector(graph.size(), false)};
    std::vector<int> lowest(graph.size(), 0);
    std::vector<int> open;
    std::vector<Visit> path;
    int count = 0;

    const auto enter = [&](int node) {
        open.push_back(node);
        lowest[node] = static_cast<int>(open.size());
        path.push_back({node, lowest[node]});
    };
    const auto closeComponent = [&](int depth) {
        for (const int member : std::span(open).subspan(depth - 1)) {
            found.order.push_back(member);
            found.indexOf[member] = count;
        }
        open.resize(depth - 1);
        ++count;
    };
    for (int root = 0; root < std::ssize(graph); ++root) {
        if (lowest[root] == 0)
            enter(root);
        while (!path.empty()) {
            Visit& visit = path.back();
            if (visit.next == graph[visit.node].size()) {
                if (lowest[visit.node] == visit.depth)
                    closeComponent(visit.depth);
                path.pop_back();
                continue;
            }
            const int wanted = graph[visit.node][visit.next].node;
            if (lowest[wanted] == 0) {
                enter(wanted);
                continue;
            }
            if (found.indexOf[wanted] == content::none) {
                lowest[visit.node] = std::min(lowest[visit.node], lowest[wanted]);
                found.inCycle[visit.node] = true;
            }
            ++visit.next;
        }
    }
    return found;
}

} // namespace espalier::progress
