#include "model/balance/studies.h"

#include "model/stats/sheet.h"

#include <algorithm>
#include <map>

namespace espalier::balance {
namespace {

using content::none;

/// Calls `round(effort)` with more and more, until it has nothing left to prove.
void withGrowingEffort(const StopToken& stop, const auto& round)
{
    for (std::int64_t effort = 20; !stop.isRequested() && !round(effort);)
        effort *= 20;
}

std::map<int, int> rankCountsOf(std::span<const content::Take> takes)
{
    std::map<int, int> counts;
    for (const content::Take& take : takes)
        ++counts[take.skill];
    return counts;
}

int greatestNewSkill(const BuildFinder& finder, const BestBuild& before, const BestBuild& after)
{
    const progress::Progress& player = finder.player();
    std::map<int, int> countsBefore = rankCountsOf(before.takes);
    progress::Progress built = player;
    for (const content::Take& take : after.takes)
        built.unlock(take.skill, take.option);
    stats::Sheet sheet(built);
    int greatest = none;
    double lowest = sheet[finder.stat()];
    for (const auto& [skill, count] : rankCountsOf(after.takes)) {
        if (count <= countsBefore[skill])
            continue;
        sheet.set(skill, player.rankOf(skill) + countsBefore[skill], built.optionOf(skill));
        if (sheet[finder.stat()] < lowest) {
            lowest = sheet[finder.stat()];
            greatest = skill;
        }
        sheet.set(skill, built.rankOf(skill), built.optionOf(skill));
    }
    return greatest;
}

class SkillExaminer {
public:
    SkillExaminer(BuildFinder& finder, const StopToken& stop, const StudyObserver<SkillStudy>& observe)
        : m_finder(finder), m_stop(stop), m_observe(observe), m_hints(2 * finder.player().content().skills.size())
    {
        m_study.skills.resize(finder.player().content().skills.size());
        m_study.startValue = stats::Sheet(finder.player())[finder.stat()];
    }

    SkillStudy run() &&
    {
        withGrowingEffort(m_stop, [this](std::int64_t effort) {
            // The best build settles one finding of every skill, so it is worth far more effort.
            if (!m_study.best.isProved)
                share(m_finder.find({.hint = m_study.best.takes, .effort = 20 * effort}, m_stop), true);
            for (int index = 0; index < std::ssize(m_hints) && !m_stop.isRequested(); ++index)
                examine(index, effort);
            return m_study.best.isProved && m_study.provedCount() == std::ssize(m_hints);
        });
        return std::move(m_study);
    }

private:
    /// The findings are numbered skill by skill, `without` first.
    SkillStudy::Finding& findingAt(int index)
    {
        SkillStudy::Skill& skill = m_study.skills[index / 2];
        return index % 2 == 1 ? skill.with : skill.without;
    }

    void examine(int index, std::int64_t effort)
    {
        if (findingAt(index).isProved)
            return;
        Question question{.hint = m_hints[index] ? *m_hints[index] : m_study.best.takes, .effort = effort};
        (index % 2 == 1 ? question.withSkill : question.withoutSkill) = index / 2;
        const BestBuild found = m_finder.find(question, m_stop);
        findingAt(index).isProved = found.isProved;
        share(found, false);
    }

    /// A build has or lacks every skill, so it tells something of each.
    void share(const BestBuild& build, bool isOverall)
    {
        BestBuild& best = m_study.best;
        if (isOverall) {
            best = build;
        } else if (!best.isProved && build.value > best.value) {
            best.value = build.value;
            best.takes = build.takes;
        }
        const auto takes = std::make_shared<const std::vector<content::Take>>(build.takes);
        const std::map<int, int> counts = rankCountsOf(build.takes);
        const bool isBest = best.isProved && build.value >= best.value;
        for (int skill = 0; skill < std::ssize(m_study.skills) && build.value; ++skill) {
            const int index = 2 * skill + (counts.contains(skill) || m_finder.player().rankOf(skill) > 0);
            SkillStudy::Finding& finding = findingAt(index);
            finding.isProved = finding.isProved || isBest;
            if (build.value > finding.value) {
                finding.value = build.value;
                m_hints[index] = takes;
            }
        }
        if (m_observe)
            m_observe(m_study);
    }

    BuildFinder& m_finder;
    const StopToken& m_stop;
    const StudyObserver<SkillStudy>& m_observe;
    SkillStudy m_study;
    std::vector<std::shared_ptr<const std::vector<content::Take>>> m_hints;
};

} // namespace

int PowerCurve::provedCount() const
{
    return static_cast<int>(std::ranges::count_if(points, [](const Point& point) { return point.best.isProved; }));
}

std::vector<int> PowerCurve::jumps() const
{
    constexpr int neighbourhood = 3;
    constexpr double leastExcess = 1.4;
    const int count = static_cast<int>(points.size());
    const auto riseAt = [this](int index) {
        const auto& [before, after] = std::pair(points[index - 1].best.value, points[index].best.value);
        return before && after ? *after - *before : 0;
    };
    std::vector<int> found;
    for (int index = 1; index < count; ++index) {
        std::vector<double> near;
        for (int other = std::max(1, index - neighbourhood); other <= std::min(count - 1, index + neighbourhood);
             ++other)
            near.push_back(riseAt(other));
        std::ranges::sort(near);
        if (points[index].newSkill != none && riseAt(index) > leastExcess * near[(near.size() - 1) / 2])
            found.push_back(index);
    }
    std::ranges::stable_sort(found, std::greater(), riseAt);
    return found;
}

PowerCurve studyPowerCurve(BuildFinder& finder, int pool, const StopToken& stop,
                           const StudyObserver<PowerCurve>& observe)
{
    const progress::Progress& player = finder.player();
    const std::int64_t left = std::max<std::int64_t>(0, player.balanceOf(player.rules().pools()[pool]).value_or(0));
    const std::int64_t steps = std::min<std::int64_t>(left, mostCurveSteps);
    PowerCurve curve;
    for (std::int64_t step = 0; step <= steps; ++step)
        curve.points.push_back({step == 0 ? 0 : left / steps * step + left % steps * step / steps});

    withGrowingEffort(stop, [&](std::int64_t effort) {
        const BestBuild nothing;
        const BestBuild* before = &nothing;
        for (PowerCurve::Point& point : curve.points) {
            if (stop.isRequested())
                break;
            if (!point.best.isProved) {
                const BestBuild& hint = point.best.value > before->value ? point.best : *before;
                point.best =
                    finder.find({.pool = pool, .mostSpent = point.spent, .hint = hint.takes, .effort = effort}, stop);
            }
            point.newSkill = greatestNewSkill(finder, *before, point.best);
            before = &point.best;
            if (observe)
                observe(curve);
        }
        return curve.provedCount() == std::ssize(curve.points);
    });
    return curve;
}

int SkillStudy::provedCount() const
{
    int count = 0;
    for (const Skill& skill : skills)
        count += skill.with.isProved + skill.without.isProved;
    return count;
}

std::optional<double> SkillStudy::worthOf(int skill) const
{
    const auto& [with, without] = skills[skill];
    if (!with.value || !without.value || !best.value)
        return std::nullopt;
    const double difference = *with.value - *without.value;
    if (std::abs(difference) <= relativeTolerance * std::abs(*best.value))
        return 0;
    return difference / std::max(*best.value - startValue, std::abs(difference));
}

SkillStudy studySkills(BuildFinder& finder, const StopToken& stop, const StudyObserver<SkillStudy>& observe)
{
    return SkillExaminer(finder, stop, observe).run();
}

} // namespace espalier::balance
