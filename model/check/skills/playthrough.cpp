#include "model/check/skills/playthrough.h"

#include "model/progress/search/playthrough.h"

#include <algorithm>
#include <ranges>

namespace espalier::check {
namespace {

using progress::Playthrough;

enum class Interest : std::uint8_t { None, LeadsToUnreached, Unreached };

std::vector<Interest> interestsOf(const Relaxation& relaxed, const std::vector<bool>& reached)
{
    const content::LinkGraph& links = relaxed.rules.links();
    std::vector<Interest> interests(links.nodeCount(), Interest::None);
    const auto isWanted = [&](const content::Link& link) { return interests[link.to] != Interest::None; };
    for (const int skill : relaxed.order | std::views::reverse) {
        if (!reached[skill])
            interests[skill] = Interest::Unreached;
        else if (std::ranges::any_of(relaxed.rules.linksHelpedBy(skill), isWanted))
            interests[skill] = Interest::LeadsToUnreached;
        if (interests[skill] != Interest::None)
            interests[relaxed.rules.gateOf(relaxed.rules.groupOf(skill))] = Interest::LeadsToUnreached;
    }
    return interests;
}

/// Returns how many skills it was the first to reach.
int playGreedily(const Relaxation& relaxed, Playthrough& play, std::vector<bool>& reached)
{
    const std::vector<Interest> interests = interestsOf(relaxed, reached);
    int gained = 0;
    for (const int skill : relaxed.order) {
        const auto isPreferred = [&](const content::Link& link) { return interests[link.from] > interests[skill]; };
        const int ranks = play.capOf(skill);
        const int group = relaxed.rules.groupOf(skill);
        const bool needsPoints =
            !relaxed.rules.group(group).budget && play.reservedIn(group) < relaxed.highestMinSpent[group];
        if ((interests[skill] == Interest::None && !needsPoints) || play.conflictOf(skill, ranks) ||
            std::ranges::any_of(relaxed.rules.links().exclusionsOf(skill), isPreferred) || !play.isOpen(skill))
            continue;
        play.plan(skill, ranks);
        play.buyPlanned(skill);
        gained += !reached[skill];
        reached[skill] = true;
    }
    play.rewind(0);
    return gained;
}

/// Depth first, so that ways which begin alike share those purchases.
void walkShortestWays(const Relaxation& relaxed, Playthrough& play, std::vector<bool>& reached)
{
    std::vector<std::vector<int>> onward(relaxed.rules.skillCount());
    std::vector<std::pair<int, std::size_t>> toVisit; // with the mark of the way there
    for (const int skill : relaxed.floors.order) {
        if (const int via = relaxed.floors.via[skill]; via != content::none)
            onward[via].push_back(skill);
        else
            toVisit.emplace_back(skill, 0);
    }
    while (!toVisit.empty()) {
        const auto [skill, mark] = toVisit.back();
        toVisit.pop_back();
        play.rewind(mark);
        if (play.conflictOf(skill, 1) || !play.isOpen(skill))
            continue;
        play.plan(skill, 1);
        play.buyPlanned(skill);
        reached[skill] = true;
        for (const int next : onward[skill])
            toVisit.emplace_back(next, play.mark());
    }
    play.rewind(0);
}

} // namespace

std::vector<bool> reachedGreedily(const Relaxation& relaxed)
{
    constexpr int mostGames = 12;
    std::vector<bool> reached(relaxed.rules.skillCount(), false);
    Playthrough play(relaxed.outset);
    walkShortestWays(relaxed, play, reached);
    std::ptrdiff_t left = std::ssize(relaxed.order) - std::count(reached.begin(), reached.end(), true);
    for (int game = 0; game < mostGames && left > 0; ++game) {
        const int gained = playGreedily(relaxed, play, reached);
        left = gained > 0 ? left - gained : 0;
    }
    return reached;
}

} // namespace espalier::check
