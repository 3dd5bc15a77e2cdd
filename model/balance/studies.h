#pragma once

#include "model/balance/best_build.h"

#include <functional>

/// Many searches that together answer a designer's question. Each study first gives every search a little effort and
/// then more, until all are proved, so that a stopped study has a rough answer everywhere.
namespace espalier::balance {

/// Called after each search with the study so far, on the study's thread.
template <typename Study>
using StudyObserver = std::function<void(const Study&)>;

/// The best value against the points spent.
struct PowerCurve {
    struct Point {
        std::int64_t spent = 0; ///< at most
        BestBuild best;
        /// Of the skills that it has more of than the point before, the one that adds most; else `none`.
        int newSkill = content::none;
    };

    std::vector<Point> points; ///< from no points up to all that the player has left

    int provedCount() const;
    /// The points that rise well above the usual step, the steepest first.
    std::vector<int> jumps() const;
};

/// A pool that holds more is sampled at so many even steps.
inline constexpr int mostCurveSteps = 200;

/// `pool` is one of Rulebook::pools, with which the finder's player must be supplied.
PowerCurve studyPowerCurve(BuildFinder& finder, int pool, const StopToken& stop = {},
                           const StudyObserver<PowerCurve>& observe = {});

/// For each skill, the best build that has it and the best that lacks it.
struct SkillStudy {
    struct Finding {
        std::optional<double> value; ///< nothing if no such build was found
        bool isProved = false;
    };
    struct Skill {
        Finding with;
        Finding without;
    };

    BestBuild best;
    double startValue = 0;     ///< before anything more is taken
    std::vector<Skill> skills; ///< as Content::skills

    /// Of two findings for each skill.
    int provedCount() const;
    /// What a skill is worth, as a share of all that the best build gains. Below 0 for a trap, which costs every build
    /// that takes it; above 0 for a skill that the best builds cannot do without. Nothing if either build is lacking.
    std::optional<double> worthOf(int skill) const;
};

SkillStudy studySkills(BuildFinder& finder, const StopToken& stop = {}, const StudyObserver<SkillStudy>& observe = {});

} // namespace espalier::balance
