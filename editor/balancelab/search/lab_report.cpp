#include "editor/balancelab/search/lab_report.h"

#include "model/stats/replay.h"
#include "model/stats/sheet.h"
#include "model/stats/stat_graph.h"

#include <algorithm>

namespace espalier::editor {
namespace {

void improve(balance::BestBuild& known, const balance::BestBuild& found)
{
    if (known.isProved)
        return;
    const bool isTighter = found.isProved || !known.bound || (found.bound && found.bound < known.bound);
    const std::optional<double> bound = isTighter ? found.bound : known.bound;
    if (found.isProved || found.value > known.value)
        known = found;
    known.bound = bound;
}

void improve(balance::SkillStudy::Finding& known, const balance::SkillStudy::Finding& found)
{
    if (!known.isProved && (found.isProved || found.value > known.value))
        known = found;
}

/// A build for fewer points is one for more as well, so the curve never falls, however far the search has come.
void carryBuildsForward(balance::PowerCurve& curve)
{
    for (std::size_t index = 1; index < curve.points.size(); ++index) {
        const balance::BestBuild& before = curve.points[index - 1].best;
        balance::PowerCurve::Point& point = curve.points[index];
        if (!point.best.isProved && before.value > point.best.value) {
            point.best.value = before.value;
            point.best.takes = before.takes;
            point.newSkill = content::none;
        }
    }
}

/// By skill: whether it has an effect on the stat, or on one that its formula rests on.
std::vector<bool> skillsAffecting(const content::Content& content, int wanted)
{
    const stats::StatGraph graph(content);
    const std::span<const int> order = graph.order();
    std::vector<bool> matters(content.stats.size());
    std::vector<bool> affects(content.skills.size());
    for (std::size_t place = order.size(); place-- > 0;) {
        const int stat = order[place];
        matters[stat] = stat == wanted ||
                        std::ranges::any_of(graph.readersOf(stat), [&](int reader) -> bool { return matters[reader]; });
        for (int term = graph.firstTermOf(stat); matters[stat] && term < graph.firstTermOf(stat + 1); ++term)
            affects[graph.terms()[term].skill] = true;
    }
    return affects;
}

} // namespace

bool LabReport::isCurveProved() const
{
    return setup.chartedPool.empty() || (!curve.points.empty() && curve.provedCount() == std::ssize(curve.points));
}

bool LabReport::areSkillsProved() const
{
    return skills.provedCount() == 2 * std::ssize(content().skills);
}

double LabReport::provedShare() const
{
    const auto share = [](int part, std::size_t whole) { return whole > 0 ? part / static_cast<double>(whole) : 0; };
    const double ofCurve = isCurveProved() ? 1 : share(curve.provedCount(), curve.points.size());
    const double ofSkills = areSkillsProved() ? 1 : share(skills.provedCount(), 2 * content().skills.size());
    return ((best.isProved ? 1 : 0) + ofCurve + ofSkills) / 3;
}

std::int64_t LabReport::spentAt(int point) const
{
    return start->spentFrom(setup.chartedPool) + curve.points[point].spent;
}

std::vector<content::Take> LabReport::allTakesOf(const balance::BestBuild& build) const
{
    std::vector<content::Take> takes;
    if (setup.build != content::none)
        takes = content().builds[setup.build].take;
    takes.insert(takes.end(), build.takes.begin(), build.takes.end());
    return takes;
}

progress::Progress LabReport::playerWith(const balance::BestBuild& build) const
{
    progress::Progress player = *start;
    stats::takeAll(player, build.takes);
    return player;
}

std::optional<LabReport::Worth> LabReport::worthOf(int skill) const
{
    const std::optional<double> share = skills.skills.empty() ? std::nullopt : skills.worthOf(skill);
    if (!share)
        return std::nullopt;
    const auto& [with, without] = skills.skills[skill];
    return Worth{skill, *share == 0 ? 0 : *with.value - *without.value, with.isProved && without.isProved};
}

std::vector<LabReport::Worth> LabReport::traps() const
{
    return outliers(-1, skillsAffecting(content(), setup.stat));
}

std::vector<LabReport::Worth> LabReport::mustHaves() const
{
    return outliers(1, std::vector(content().skills.size(), true));
}

std::vector<LabReport::Worth> LabReport::outliers(int sign, const std::vector<bool>& isCandidate) const
{
    constexpr std::size_t mostListed = 8;
    constexpr double leastShare = 0.01;
    std::vector<Worth> found;
    for (int skill = 0; skill < std::ssize(skills.skills); ++skill) {
        if (isCandidate[skill] && sign * skills.worthOf(skill).value_or(0) >= leastShare)
            found.push_back(*worthOf(skill));
    }
    std::ranges::stable_sort(found, std::greater(), [sign](const Worth& worth) { return sign * worth.amount; });
    found.resize(std::min(found.size(), mostListed));
    return found;
}

void LabReport::learn(const balance::BestBuild& found)
{
    improve(best, found);
}

void LabReport::learn(const balance::PowerCurve& found)
{
    const bool isFirst = curve.points.empty();
    curve.points.resize(found.points.size());
    for (std::size_t index = 0; index < found.points.size(); ++index) {
        balance::PowerCurve::Point& known = curve.points[index];
        const balance::PowerCurve::Point& point = found.points[index];
        known.spent = point.spent;
        if (!known.best.isProved && (point.best.isProved || point.best.value > known.best.value))
            known.newSkill = point.newSkill;
        improve(known.best, point.best);
    }
    carryBuildsForward(curve);
    // The last point may spend everything, as the best build may.
    improve(best, curve.points.back().best);
    improve(curve.points.back().best, best);
    if (isFirst)
        sketchCurve();
}

/// The first takes of the best build are builds too, so every point has one long before its own search.
void LabReport::sketchCurve()
{
    progress::Progress player = *start;
    stats::Sheet sheet(player);
    balance::BestBuild part{.value = sheet[setup.stat]};
    int point = 0;
    for (const content::Take& take : best.takes) {
        stats::take(player, take);
        for (; point < std::ssize(curve.points) && spentAt(point) < player.spentFrom(setup.chartedPool); ++point)
            improve(curve.points[point].best, part);
        sheet.follow(player);
        part.value = sheet[setup.stat];
        part.takes.push_back(take);
    }
    for (; point < std::ssize(curve.points); ++point)
        improve(curve.points[point].best, part);
}

void LabReport::learn(const balance::SkillStudy& found)
{
    skills.startValue = found.startValue;
    skills.skills.resize(found.skills.size());
    for (std::size_t index = 0; index < found.skills.size(); ++index) {
        improve(skills.skills[index].with, found.skills[index].with);
        improve(skills.skills[index].without, found.skills[index].without);
    }
    improve(skills.best, found.best);
    improve(best, found.best);
}

} // namespace espalier::editor
