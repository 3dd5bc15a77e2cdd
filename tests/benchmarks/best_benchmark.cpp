#include "model/balance/studies.h"
#include "tests/support/mods.h"

#include <fmt/core.h>

#include <ctime>
#include <fstream>
#include <sstream>

/// benchmark_best MOD.yaml STAT POINTS [SECONDS [studies]]: the search alone, in processor time.
namespace {

using namespace espalier;

class Stopwatch {
public:
    explicit Stopwatch(double limit) : m_limit(limit) {}

    double seconds() const { return static_cast<double>(std::clock() - m_start) / CLOCKS_PER_SEC; }
    bool stop_requested() const { return seconds() > m_limit; } // NOLINT(readability-identifier-naming)

private:
    std::clock_t m_start = std::clock();
    double m_limit;
};

void timeStudies(const progress::Progress& player, int stat, double limit)
{
    const Stopwatch forSkills(limit);
    auto finder = balance::BuildFinder::create(player, stat);
    const balance::SkillStudy study = balance::studySkills(*finder, forSkills);
    fmt::print("heat map: {} of {} proved, {:.3f} s\n", study.provedCount(), 2 * study.skills.size(),
               forSkills.seconds());
    const Stopwatch forCurve(limit);
    finder = balance::BuildFinder::create(player, stat);
    const balance::PowerCurve curve = balance::studyPowerCurve(*finder, player.rules().findPool("points"), forCurve);
    fmt::print("chart: {} of {} proved, {:.3f} s\n", curve.provedCount(), curve.points.size(), forCurve.seconds());
}

} // namespace

int main(int count, char** words)
{
    const std::vector<std::string> arguments(words + 1, words + count);
    if (arguments.size() < 3) {
        fmt::print(stderr, "usage: benchmark_best MOD.yaml STAT POINTS [SECONDS [studies]]\n");
        return 2;
    }
    std::ostringstream text;
    text << std::ifstream(arguments[0]).rdbuf();
    progress::Progress player(std::make_shared<const content::Content>(test::contentOf({text.str()})));
    player.supply("points", std::strtol(arguments[2].c_str(), nullptr, 10));
    const double limit = arguments.size() > 3 ? std::strtod(arguments[3].c_str(), nullptr) : 10;
    const Result<int> stat = player.content().lookUp(content::Kind::Stat, arguments[1]);

    const Stopwatch stopwatch(limit);
    Result<balance::BuildFinder> finder =
        stat.and_then([&](int index) { return balance::BuildFinder::create(player, index); });
    if (!finder) {
        fmt::print(stderr, "{}\n", finder.error().message);
        return 1;
    }
    const balance::BestBuild best = finder->find({}, stopwatch);
    fmt::print("best: {:.8g}, {}, bound {:.8g}, {:.3f} s\n", best.value.value_or(0),
               best.isProved ? "proved" : "not proved", best.bound.value_or(0), stopwatch.seconds());
    if (arguments.size() > 4)
        timeStudies(player, *stat, limit);
}
