#include "tests/support/graph_edits.h"
#include "tests/support/layout_rules.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <map>

namespace {

using namespace espalier;

constexpr std::string_view usage = R"(usage: benchmark_layout [--quick] [--edits] GRAPH...
GRAPH is a number of skills to generate, or a file of {"nodes": [{"id", "requires", "requires_any"}]}.
Each is laid out with depth/13, compact/13 and compact/auto.
  --quick  the quick effort instead of the best
  --edits  also: the 95th percentile of an edit (quick fit and draw), the share of edits that are then refined, the
           share of new leaves that change the slot of more than three others,
           and the crossings after 100 random edits beside those of a fresh layout
)";

constexpr int trials = 100;
constexpr std::size_t mostJudged = 3000;

layout::Graph readGraph(const std::string& source)
{
    if (source.find_first_not_of("0123456789") == std::string::npos)
        return test::gameLikeGraph(std::stoi(source), 1);
    const nlohmann::json nodes = nlohmann::json::parse(std::ifstream(source)).at("nodes");
    std::map<std::string, int> indices;
    for (const nlohmann::json& node : nodes)
        indices.emplace(node.at("id"), indices.size());
    layout::Graph graph{std::vector<layout::Skill>(indices.size())};
    for (const nlohmann::json& node : nodes) {
        std::map<int, LinkKind> parents;
        for (const LinkKind kind : {LinkKind::Requires, LinkKind::RequiresAny}) {
            for (const nlohmann::json& parent : node.value(std::string(fieldNameOf(kind)), nlohmann::json::array()))
                parents.emplace(indices.at(parent), kind);
        }
        for (const auto& [parent, kind] : parents)
            graph.links.push_back({parent, indices.at(node.at("id")), kind});
    }
    return graph;
}

template <typename Work>
double millisecondsOf(Work work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void measureEdits(const test::EditedGraph& start, layout::Effort effort)
{
    std::mt19937 engine(1);
    int upsets = 0;
    for (int trial = 0; trial < trials; ++trial) {
        test::EditedGraph edited = start;
        edited.addLeaf(static_cast<int>(engine() % start.graph.skills.size()));
        edited.refit(effort);
        upsets += test::countMovedSlots(start.arrangement, edited.arrangement) > 3;
    }
    test::EditedGraph edited = start;
    int refined = 0;
    std::vector<double> times;
    for (int trial = 0; trial < trials; ++trial) {
        edited.editAtRandom(engine);
        layout::Fit first;
        times.push_back(millisecondsOf(
            [&] { first = layout::fitAndDraw(edited.graph, edited.arrangement, layout::Effort::Quick).fit; }));
        refined += first.isRough;
        edited.refit(effort);
    }
    std::ranges::sort(times);
    const int fresh = test::countCrossings(layout::draw(edited.graph, layout::arrange(edited.graph, effort)));
    fmt::print(" {:8.2f} {:6}% {:6}% {:7} {:7}", times[trials * 95 / 100 - 1], refined * 100 / trials,
               upsets * 100 / trials, test::countCrossings(layout::draw(edited.graph, edited.arrangement)), fresh);
}

/// False if a rule is broken.
bool measure(const layout::Graph& graph, layout::Effort effort, bool withEdits)
{
    test::EditedGraph start{graph};
    layout::Drawing drawing;
    const double time = millisecondsOf([&] {
        start.arrangement = layout::arrange(graph, effort);
        drawing = layout::draw(graph, start.arrangement);
    });
    const double bends = test::countBends(drawing) / std::max(1.0, static_cast<double>(graph.links.size()));
    fmt::print(" {:7} {:9.1f} {:9} {:5.2f} {:6} {:>8}", graph.skills.size(), time, test::countCrossings(drawing), bends,
               drawing.grid->rowOffsets.size(), test::isMirrored(drawing) ? "yes" : "no");
    if (withEdits)
        measureEdits(start, effort);
    const bool holds =
        graph.skills.size() > mostJudged || test::layoutFaults(graph, start.arrangement, drawing).empty();
    fmt::print("{}\n", holds ? "" : " BREAKS A RULE");
    std::fflush(stdout);
    return holds;
}

} // namespace

int main(int argc, char** argv)
try {
    std::vector<std::string> sources(argv + 1, argv + argc);
    const auto effort = std::erase(sources, "--quick") > 0 ? layout::Effort::Quick : layout::Effort::Best;
    const bool withEdits = std::erase(sources, "--edits") > 0;
    if (sources.empty() || sources.front().starts_with('-')) {
        fmt::print(stderr, "{}", usage);
        return 2;
    }
    fmt::print("{:22} {:12}  skills        ms crossings bends   rows mirrored{}\n", "graph", "mode",
               withEdits ? "  edit ms   rough  upsets  edited   fresh" : "");
    bool holds = true;
    for (const std::string& source : sources) {
        layout::Graph graph = readGraph(source);
        for (const auto& [mode, compact, slots] : {std::tuple("depth/13", false, 13),
                                                   {"compact/13", true, 13},
                                                   {"compact/auto", true, layout::Graph::autoSlots}}) {
            graph.compact = compact;
            graph.slots = slots;
            fmt::print("{:22} {:12}", std::filesystem::path(source).stem().string(), mode);
            holds &= measure(graph, effort, withEdits);
        }
    }
    return holds ? 0 : 1;
} catch (const std::exception& error) {
    fmt::print(stderr, "benchmark_layout: {}\n", error.what());
    return 1;
}
