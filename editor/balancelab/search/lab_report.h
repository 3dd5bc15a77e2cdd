#pragma once

#include "editor/balancelab/search/lab_setup.h"
#include "model/balance/studies.h"

namespace espalier::editor {

/// All that the lab has found so far for one setup. Skills are indices into the setup's content.
struct LabReport {
    /// The best build with a skill, less the best without it.
    struct Worth {
        int skill = content::none;
        double amount = 0;
        bool isProved = false;
    };

    LabSetup setup;
    std::string failure; ///< why there can be no search; empty if there can
    std::optional<progress::Progress> start;
    balance::BestBuild best;
    balance::PowerCurve curve;
    balance::SkillStudy skills;

    const content::Content& content() const { return *setup.content; }
    const content::Stat& stat() const { return content().stats[setup.stat]; }

    bool isCurveProved() const;
    bool areSkillsProved() const;
    bool isComplete() const { return !failure.empty() || (best.isProved && isCurveProved() && areSkillsProved()); }
    /// From 0 to 1.
    double provedShare() const;

    /// With what the start has spent.
    std::int64_t spentAt(int point) const;
    /// Those of the start first.
    std::vector<content::Take> allTakesOf(const balance::BestBuild& build) const;
    progress::Progress playerWith(const balance::BestBuild& build) const;

    /// Nothing while either build is lacking.
    std::optional<Worth> worthOf(int skill) const;
    /// Of the skills that affect the stat, and so tempt a player, the few that cost a build most; the worst first.
    std::vector<Worth> traps() const;
    /// The few that a build can least do without.
    std::vector<Worth> mustHaves() const;

    /// Each keeps whatever is known to be better, so that a search that begins again loses nothing.
    void learn(const balance::BestBuild& found);
    void learn(const balance::PowerCurve& found);
    void learn(const balance::SkillStudy& found);

private:
    void sketchCurve();
    std::vector<Worth> outliers(int sign, const std::vector<bool>& isCandidate) const;
};

using LabReportPointer = std::shared_ptr<const LabReport>;

} // namespace espalier::editor
