// Lays out webs and measures them. Each file is {"nodes": [{"id", "start", "neighbours", "requires", "requires_any"}]}.
//
//   benchmark_web [--quick] [--leaves TRIALS] [--save FOLDER] WEB.json...
//
// --leaves adds a leaf to so many random skills, one at a time. --save writes each web again with our centres as "at".

#include "model/layout/support/random.h"
#include "model/layout/web/web.h"
#include "tests/model/web/judge.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>

using namespace espalier;
using namespace espalier::layout;

namespace {

/// Measuring takes quadratic time.
constexpr int mostSkillsMeasured = 20'000;

struct Options {
    Effort effort = Effort::Best;
    int leaves = 100;
    std::filesystem::path folder;
};

Graph graphOf(const nlohmann::json& nodes)
{
    Graph graph;
    std::map<std::string, int> indexOf;
    for (const nlohmann::json& node : nodes) {
        indexOf.emplace(node["id"], indexOf.size());
        graph.skills.push_back({.isStart = node.value("start", false)});
        if (node.contains("pin"))
            graph.skills.back().centre = {node["pin"][0], node["pin"][1]};
    }
    for (const nlohmann::json& node : nodes) {
        for (const LinkTraits& traits : linkKinds) {
            if (!traits.helpsUnlock)
                continue;
            for (const std::string& other : node.value(std::string(traits.field), std::vector<std::string>()))
                graph.links.push_back({indexOf.at(other), indexOf.at(node["id"]), traits.kind});
        }
    }
    return graph;
}

double millisecondsSince(std::clock_t start)
{
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The share of trials that move at most 3 other skills and need no search afterwards, and the median time.
std::string leafFigures(const Graph& graph, const Arrangement& arrangement, int trials)
{
    Random random(1);
    std::vector<double> times;
    int calm = 0;
    for (int trial = 0; trial < trials; ++trial) {
        Graph grown = graph;
        Arrangement hint = arrangement;
        test::addLeaf(grown, hint, random.below(static_cast<int>(graph.skills.size())));
        const std::clock_t start = std::clock();
        const DrawnFit drawn = web::fitAndDraw(grown, hint, Effort::Quick);
        times.push_back(millisecondsSince(start));
        calm += !drawn.fit.isRough && test::countMoved(hint, drawn.fit.arrangement) <= 3;
    }
    std::ranges::sort(times);
    return trials > 0 ? fmt::format("{:6}% {:8.2f}", 100 * calm / trials, times[times.size() / 2]) : std::string();
}

void measure(const std::filesystem::path& file, const Options& options)
{
    nlohmann::json json = nlohmann::json::parse(std::ifstream(file));
    const Graph graph = graphOf(json["nodes"]);
    const std::clock_t start = std::clock();
    const Arrangement arrangement = web::arrange(graph, options.effort);
    const double time = millisecondsSince(start);
    const std::vector<Point> centres = test::centresOf(arrangement);
    fmt::print("{:24} {:6} {:7.0f}", file.stem().string(), centres.size(), time);
    if (std::ssize(centres) <= mostSkillsMeasured) {
        const test::WebMeasures measures = test::measureWeb(graph, centres);
        fmt::print(" {:9} {:6} {:7} {:10.2f} {:6.1f}", measures.crossings, measures.grazes, measures.crowded,
                   measures.unevenness, measures.room);
    }
    fmt::print(" {}\n", leafFigures(graph, arrangement, options.leaves));
    std::fflush(stdout);
    if (options.folder.empty())
        return;
    for (std::size_t skill = 0; skill < centres.size(); ++skill)
        json["nodes"][skill]["at"] = {centres[skill].x, centres[skill].y};
    std::ofstream(options.folder / file.filename()) << json;
}

} // namespace

int main(int count, char** arguments)
{
    fmt::print("{:24} skills  CPU ms crossings grazes crowded unevenness   room  leaves  leaf ms\n", "web");
    Options options;
    for (int index = 1; index < count; ++index) {
        const std::string argument = arguments[index];
        if (argument == "--quick")
            options.effort = Effort::Quick;
        else if (argument == "--leaves" && index + 1 < count)
            options.leaves = std::stoi(arguments[++index]);
        else if (argument == "--save" && index + 1 < count)
            options.folder = arguments[++index];
        else
            measure(argument, options);
    }
}
