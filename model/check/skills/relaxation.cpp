#include "model/check/skills/relaxation.h"

#include "model/content/fields/fields.h"

#include <algorithm>
#include <limits>

namespace espalier::check {
namespace {

constexpr int plenty = std::numeric_limits<int>::max();

/// For each discipline, whether a budget or a `min_spent` makes costs matter there.
std::vector<bool> groupsThatCountPoints(const progress::Rulebook& rules)
{
    std::vector<bool> counts(rules.groupCount());
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        const int group = rules.groupOf(skill);
        counts[group] = counts[group] || rules.group(group).budget || rules.minSpentOf(skill) > 0 ||
                        !rules.content().skills[skill].minSpent.isConstant();
    }
    return counts;
}

progress::Outset excuseFaultySkills(const progress::Rulebook& rules, const Cycles& cycles)
{
    const content::Content& content = rules.content();
    const std::vector<bool> countsPoints = groupsThatCountPoints(rules);
    const auto mayLackTag = [](const content::Skill& skill) {
        return isMisread(content::Kind::Skill, skill, {"tags"});
    };
    const bool areTagsInDoubt =
        !content.tags.empty() && (!content.whole || std::ranges::any_of(content.skills, mayLackTag));
    const auto countsTags = [&](int node) { return !rules.links().tagCountsOf(node).empty(); };

    progress::Outset outset(rules);
    outset.spent.assign(rules.groupCount(), content.whole ? 0 : plenty);
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        const content::Skill& entry = content.skills[skill];
        const int group = rules.groupOf(skill);
        const bool priceUnknown = isMisread(content::Kind::Skill, entry, {"cost", "ranks", "like"});
        outset.excused[skill] = cycles.caught[skill] || entry.broken || entry.discipline == content::none ||
                                (priceUnknown && countsPoints[group]) ||
                                (areTagsInDoubt && (countsTags(skill) || countsTags(rules.gateOf(group))));
        if (outset.excused[skill]) {
            outset.ranks[skill] = outset.caps[skill] = plenty;
            outset.spent[group] += priceUnknown ? plenty : rules.priceOf(skill, entry.ranks);
        }
    }
    // A skill without a discipline might belong to any.
    const std::int64_t homeless = outset.spent.back();
    for (std::int64_t& credit : outset.spent)
        credit = std::min<std::int64_t>(credit + homeless, plenty);
    return outset;
}

const progress::Outset& cappedTo(const progress::Reach& reach, progress::Outset& outset)
{
    for (int skill = 0; skill < outset.rules.skillCount(); ++skill)
        outset.caps[skill] = reach.rankOf(skill);
    return outset;
}

} // namespace

Relaxation::Relaxation(const progress::Rulebook& rulebook, const Cycles& cycles)
    : rules(rulebook), outset(excuseFaultySkills(rules, cycles)), reach(outset.reach(outset.caps)),
      floors(cappedTo(reach, outset)), highestMinSpent(rules.groupCount()), mostTagged(rules.content().tags.size())
{
    std::vector<bool> isListed(rules.skillCount());
    for (const auto& [skill, rank] : reach.steps()) {
        int& highest = highestMinSpent[rules.groupOf(skill)];
        highest = std::max(highest, rules.minSpentOf(skill, rank));
        if (!isListed[skill])
            order.push_back(skill);
        isListed[skill] = true;
    }
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        for (const int tag : rules.content().skills[skill].tags)
            mostTagged[tag] += isReached(skill);
    }
}

} // namespace espalier::check
