#include "model/stats/replay.h"

#include "model/content/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace espalier::stats {
namespace {

std::string noSuchOption(const content::Skill& skill, std::string_view option)
{
    constexpr std::size_t mostListed = 8;
    std::string text = fmt::format("{} has no option {}", skill.id, content::inQuotes(option));
    for (std::size_t index = 0; index < std::min(skill.options.size(), mostListed); ++index)
        text.append(index == 0 ? "; it has " : ", ").append(skill.options[index].id);
    return skill.options.size() > mostListed ? text + " and more" : text;
}

} // namespace

Result<content::Take> lookUpTake(const content::Content& content, std::string_view typed)
{
    const std::size_t slash = std::min(typed.find('/'), typed.size());
    const Result<int> skill = content.lookUp(content::Kind::Skill, content::trimmed(typed.substr(0, slash)));
    if (!skill)
        return tl::unexpected(skill.error());
    std::string option = content::lowered(content::trimmed(typed.substr(std::min(slash + 1, typed.size()))));
    if (!option.empty() && content.skills[*skill].findOption(option) == content::none)
        return fail(noSuchOption(content.skills[*skill], option));
    return content::Take{*skill, std::move(option)};
}

std::string textOf(const content::Content& content, const content::Take& take)
{
    return content.skills[take.skill].id + (take.option.empty() ? "" : '/' + take.option);
}

std::string take(progress::Progress& progress, const content::Take& take, const progress::Naming& naming)
{
    const content::Skill& skill = progress.content().skills[take.skill];
    const int option = skill.findOption(take.option);
    const bool onlySwaps = option != content::none && option != progress.optionOf(take.skill) &&
                           progress.rankOf(take.skill) == skill.ranks;
    return explain(progress.content(), take.skill,
                   onlySwaps ? progress.swapOption(take.skill, take.option) : progress.unlock(take.skill, take.option),
                   naming);
}

std::vector<Refusal> replay(progress::Progress& progress, const content::Build& build, const progress::Naming& naming)
{
    for (const auto& [name, amount] : build.have)
        progress.supply(name, amount);
    return takeAll(progress, build.take, naming);
}

std::vector<Refusal> takeAll(progress::Progress& progress, std::span<const content::Take> takes,
                             const progress::Naming& naming)
{
    std::vector<Refusal> refusals;
    for (int position = 0; position < std::ssize(takes); ++position) {
        if (std::string reason = take(progress, takes[position], naming); !reason.empty())
            refusals.push_back({position, std::move(reason)});
    }
    return refusals;
}

std::vector<content::Take> takesOf(const progress::Progress& progress)
{
    const std::vector<progress::Holding> holdings = progress.holdings();
    const progress::Reach reach = retrace(progress.rules(), holdings);
    std::vector<int> ranks(holdings.size());
    std::vector<content::Take> takes;
    for (const auto& [skill, rank] : reach.steps()) {
        const int option = progress.optionOf(skill);
        for (; ranks[skill] < rank; ++ranks[skill]) {
            const bool picks = option != content::none && ranks[skill] == 0;
            takes.push_back({skill, picks ? progress.content().skills[skill].options[option].id : ""});
        }
    }
    return takes;
}

bool meets(double value, const content::Expectation& expectation)
{
    constexpr double tolerance = 1e-9;
    const double wanted = expectation.value;
    const bool isEqual = std::abs(value - wanted) <= tolerance * std::max({1.0, std::abs(value), std::abs(wanted)});
    switch (expectation.comparison) {
        using enum content::Expectation::Comparison;
    case Equal:
        break;
    case NotEqual:
        return !isEqual;
    case Less:
        return !isEqual && value < wanted;
    case LessOrEqual:
        return isEqual || value < wanted;
    case Greater:
        return !isEqual && value > wanted;
    case GreaterOrEqual:
        return isEqual || value > wanted;
    }
    return isEqual;
}

std::vector<std::string> unmetExpectations(const content::Content& content, const content::Build& build,
                                           std::span<const double> stats, const progress::Naming& naming)
{
    // In the order of Expectation::Comparison.
    constexpr std::array<std::string_view, 6> wishes{"be",         "not be",       "be less than",
                                                     "be at most", "be more than", "be at least"};
    std::vector<std::string> unmet;
    for (const content::Expectation& expectation : build.expect) {
        // With enough digits that the value, if copied into the mod, is met.
        if (!meets(stats[expectation.stat], expectation)) {
            unmet.push_back(fmt::format(
                "{} is {:.12g}, but should {} {:.12g}",
                naming ? naming(content::Kind::Stat, expectation.stat) : content.stats[expectation.stat].id,
                stats[expectation.stat], wishes[static_cast<std::size_t>(expectation.comparison)], expectation.value));
        }
    }
    return unmet;
}

} // namespace espalier::stats
