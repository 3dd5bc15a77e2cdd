#include "model/diff/build_changes.h"

#include "model/stats/replay.h"
#include "model/stats/sheet.h"
#include "model/stats/stat_text.h"

#include <fmt/format.h>

namespace espalier::diff {
namespace {

using content::Kind;

struct Outcome {
    std::string fault;
    stats::Sheet sheet;
};

/// Plays builds on one version, each with a new player.
class BuildPlayer {
public:
    BuildPlayer(const content::Content& content, const Wording& wording)
        : m_content(content), m_newPlayer({content::ContentPointer(), &content}), m_newSheet(content),
          m_naming([&](Kind kind, int index) { return wording.mentionOf(kind, content.entry(kind, index).id); })
    {
    }

    /// What starting a player costs, in skills and stats visited.
    std::int64_t workPerBuild() const
    {
        return std::ssize(m_content.skills) + std::ssize(m_content.stats) + std::ssize(m_newSheet.graph().terms());
    }

    Outcome play(int index) const
    {
        const content::Build& build = m_content.builds[index];
        progress::Progress player = m_newPlayer;
        const std::vector<stats::Refusal> refusals = stats::replay(player, build, m_naming);
        Outcome outcome{{}, m_newSheet};
        outcome.sheet.follow(player);
        if (isMisread(Kind::Build, build, {"take", "have", "expect"})) {
            outcome.fault = "it names something that does not exist, or has another error";
        } else if (!refusals.empty()) {
            // Later refusals mostly follow from the first.
            const auto& [position, reason] = refusals.front();
            outcome.fault =
                fmt::format("it cannot take {} (take {} of {}): {}", m_naming(Kind::Skill, build.take[position].skill),
                            position + 1, build.take.size(), reason);
        } else {
            const std::vector<std::string> unmet =
                stats::unmetExpectations(m_content, build, outcome.sheet.values(), m_naming);
            outcome.fault = fmt::format("{}", fmt::join(unmet, ", and "));
        }
        return outcome;
    }

private:
    const content::Content& m_content;
    progress::Progress m_newPlayer;
    stats::Sheet m_newSheet;
    progress::Naming m_naming;
};

std::vector<StatChange> statChanges(const Matching& matching, const stats::Sheet& before, const stats::Sheet& after)
{
    std::vector<StatChange> changes;
    for (int later = 0; later < std::ssize(matching.after().stats); ++later) {
        const int earlier = matching.earlierOf(Kind::Stat, later);
        if (earlier == content::none || stats::meets(after[later], {.value = before[earlier]}))
            continue;
        const content::Stat& stat = matching.after().stats[later];
        const std::string name = Wording::nameOf(matching.after(), Kind::Stat, later);
        changes.push_back(
            {stat.id, name, before[earlier], after[later],
             fmt::format("{}: {} → {} ({})", name, stats::valueText(matching.before().stats[earlier], before[earlier]),
                         stats::valueText(stat, after[later]),
                         stats::changeText(stat, after[later] - before[earlier]))});
    }
    return changes;
}

} // namespace

void addBuildChanges(Difference& difference, const Matching& matching, const Wording& wording, const StopToken& stop)
{
    // Builds times skills, and builds times stats, could each be huge in a small file.
    constexpr std::int64_t budget = 200'000'000;
    constexpr std::int64_t workPerWrittenByte = 30;

    const content::Content& after = matching.after();
    if (after.builds.empty() || matching.before().builds.empty())
        return;
    const BuildPlayer earlierPlayer(matching.before(), wording);
    const BuildPlayer laterPlayer(after, wording);
    std::int64_t work = 0;
    for (int later = 0; later < std::ssize(after.builds) && !stop.isRequested(); ++later) {
        const int earlier = matching.earlierOf(Kind::Build, later);
        if (earlier == content::none)
            continue;
        if (work > budget) {
            ++difference.unplayedBuilds;
            continue;
        }
        const Outcome was = earlierPlayer.play(earlier);
        const Outcome is = laterPlayer.play(later);
        BuildChange change{after.builds[later].id, Wording::nameOf(after, Kind::Build, later), was.fault, is.fault,
                           statChanges(matching, was.sheet, is.sheet)};
        work += earlierPlayer.workPerBuild() + laterPlayer.workPerBuild();
        for (const StatChange& stat : change.stats)
            work += workPerWrittenByte * std::ssize(stat.words);
        if (change.broke() || change.wasMended() || !change.stats.empty())
            difference.builds.push_back(std::move(change));
    }
}

} // namespace espalier::diff
