#include "model/check/builds/broken_builds.h"

#include "model/check/builds/seen_by.h"
#include "model/stats/replay.h"
#include "model/stats/sheet.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

namespace espalier::check {
namespace {

using content::Code;
using content::Kind;

/// A build, as one mod sees it.
struct BuildClaim {
    int build = content::none;
    content::Place place; ///< of the build, or of that mod's patch
};

std::map<int, std::vector<BuildClaim>> claimsByMod(const content::Content& content)
{
    std::map<int, std::vector<BuildClaim>> claims;
    for (int index = 0; index < std::ssize(content.builds); ++index) {
        const auto claim = [&](const content::Place& place) {
            std::vector<BuildClaim>& ofMod = claims[place.mod];
            if (ofMod.empty() || ofMod.back().build != index)
                ofMod.push_back({index, place});
        };
        claim(content.builds[index].place);
        for (const content::PatchRecord& patch : content.builds[index].patches)
            claim(patch.place);
    }
    return claims;
}

/// Such an entry has its own error, and a default in place of what was meant.
bool isMisread(const content::Entry& entry)
{
    return entry.broken || !entry.misread.empty();
}

bool hasSoundStats(const stats::StatGraph& graph)
{
    const std::vector<content::Stat>& stats = graph.content().stats;
    return std::ranges::none_of(graph.order(), [&](int stat) {
        return isMisread(stats[stat]) || stats[stat].formula.get() != graph.formulaOf(stat);
    });
}

bool hasSoundRulesFor(const content::Content& content, const content::Build& build)
{
    return content.whole && !isMisread(build) && std::ranges::none_of(build.take, [&](const content::Take& take) {
               const content::Skill& skill = content.skills[take.skill];
               return isMisread(skill) || skill.discipline == content::none ||
                      isMisread(content.disciplines[skill.discipline]);
           });
}

class BuildJudge {
public:
    BuildJudge(const content::Content& content, const StopToken& stop) : m_content(content), m_stop(stop) {}

    std::vector<content::Diagnostic> run() &&
    {
        for (const auto& [mod, claims] : claimsByMod(m_content)) {
            if (!judgeAll(mod, claims))
                break;
        }
        return std::move(m_problems);
    }

private:
    /// In skills visited. Each mod with builds is merged again, and each build starts a new player.
    static constexpr std::int64_t budget = 200'000'000;
    static constexpr std::int64_t workPerMergedEntry = 200;

    content::ContentPointer seenBy(int mod)
    {
        content::ContentPointer seen = contentSeenBy(m_content, mod);
        for (const Kind kind : content::allKinds)
            m_work += seen.get() == &m_content ? 0 : workPerMergedEntry * seen->count(kind);
        return seen;
    }

    bool judgeAll(int mod, std::span<const BuildClaim> claims)
    {
        if (!mayGoOn(claims.front()))
            return false;
        const content::ContentPointer seen = seenBy(mod);
        const progress::Progress newPlayer(seen);
        const stats::Sheet newSheet(*seen);
        const bool soundStats = hasSoundStats(newSheet.graph());
        for (const BuildClaim& claim : claims) {
            const int index = seen->find(Kind::Build, m_content.builds[claim.build].id);
            if (index == content::none || !hasSoundRulesFor(*seen, seen->builds[index]))
                continue;
            if (!mayGoOn(claim))
                return false;
            m_work += std::ssize(seen->skills) + std::ssize(seen->stats) + std::ssize(newSheet.graph().terms());
            progress::Progress player = newPlayer;
            if (judgeTakes(claim, seen->builds[index], player) && soundStats)
                judgeStats(claim, seen->builds[index], player, newSheet);
        }
        return true;
    }

    /// Later refusals mostly follow from the first, so only that is told.
    bool judgeTakes(const BuildClaim& claim, const content::Build& build, progress::Progress& player)
    {
        const std::vector<stats::Refusal> refusals = stats::replay(player, build);
        if (refusals.empty())
            return true;
        const auto& [position, reason] = refusals.front();
        const content::Take& take = build.take[position];
        report(Code::BuildBroken, claim,
               fmt::format("the build {} cannot take {} (take {} of {}): {}", build.id,
                           stats::textOf(player.content(), take), position + 1, build.take.size(), reason))
            .ids.push_back(player.content().skills[take.skill].id);
        return false;
    }

    void judgeStats(const BuildClaim& claim, const content::Build& build, const progress::Progress& player,
                    const stats::Sheet& newSheet)
    {
        const content::Content& seen = player.content();
        stats::Sheet sheet = newSheet;
        sheet.follow(player);
        if (const auto unmet = stats::unmetExpectations(seen, build, sheet.values()); !unmet.empty()) {
            content::Diagnostic& problem = report(
                Code::BuildBroken, claim, fmt::format("in the build {}, {}", build.id, fmt::join(unmet, ", and ")));
            for (const content::Expectation& expectation : build.expect) {
                if (!stats::meets(sheet[expectation.stat], expectation))
                    problem.ids.push_back(seen.stats[expectation.stat].id);
            }
        }
        for (int stat = 0; stat < std::ssize(seen.stats); ++stat) {
            const content::Stat& entry = seen.stats[stat];
            if (sheet.isFinite(stat) || !newSheet.isFinite(stat) || entry.allows(Code::NotFinite) ||
                build.allows(Code::NotFinite) || !m_notFinite.insert(entry.id).second)
                continue;
            report(Code::NotFinite, claim,
                   fmt::format("in the build {}, {} is no finite number, so it counts as 0", build.id, entry.id))
                .ids.push_back(entry.id);
        }
    }

    bool mayGoOn(const BuildClaim& claim)
    {
        if (m_work > budget) {
            report(Code::NotAnalysed, claim,
                   fmt::format("the builds take too long, so {} and later ones were not replayed; use fewer builds",
                               m_content.builds[claim.build].id));
        }
        return m_work <= budget && !m_stop.isRequested();
    }

    content::Diagnostic& report(Code code, const BuildClaim& claim, std::string message)
    {
        return m_problems.emplace_back(
            m_content.problem(code, Kind::Build, claim.build, claim.place, std::move(message)));
    }

    const content::Content& m_content;
    const StopToken& m_stop;
    std::int64_t m_work = 0;
    std::set<std::string> m_notFinite; ///< the stats that were reported
    std::vector<content::Diagnostic> m_problems;
};

} // namespace

std::vector<content::Diagnostic> brokenBuilds(const content::Content& content, const StopToken& stop)
{
    return BuildJudge(content, stop).run();
}

} // namespace espalier::check
