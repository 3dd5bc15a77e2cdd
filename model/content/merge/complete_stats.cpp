#include "model/content/fields/fields.h"
#include "model/content/formula/formula.h"
#include "model/content/links/traversal.h"
#include "model/content/merge/completion.h"
#include "model/content/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::content {
namespace {

void reportFormulaCircle(Merging& merging, std::span<const int> circle)
{
    constexpr std::size_t mostCited = 20;
    const Content& content = merging.content;
    const Field* formula = findField(Kind::Stat, "formula");
    const auto cited = circle.first(std::min(circle.size(), mostCited));
    const auto placeOf = [&](int stat) { return merging.placeOfField(content.stats[stat], formula->name); };
    std::vector<std::string> steps;
    for (const int stat : cited)
        steps.push_back(fmt::format("{} ({})", content.stats[stat].id, content.cite(placeOf(stat))));
    // The mod that loads last is the one that closed it.
    const int blamed = *std::ranges::max_element(circle, {}, [&](int stat) { return placeOf(stat).mod; });
    Diagnostic& problem = *merging.report(
        Code::Cycle, Kind::Stat, blamed, placeOf(blamed),
        circle.size() == 1
            ? fmt::format("the formula of {} reads that stat itself", content.stats[blamed].id)
            : fmt::format("formulas read one another in a circle: {}; change one", fmt::join(steps, ", ")),
        formula);
    for (const int stat : cited) {
        if (stat != blamed)
            problem.ids.push_back(content.stats[stat].id);
    }
    for (const int stat : circle)
        merging.markMisread(Kind::Stat, stat, formula);
}

/// Another mod's patch is not the build's concern, unless the build's mod depends on that one.
bool hasOptionsAsKnownTo(const Content& content, int mod, const Skill& skill)
{
    return !isMisread(Kind::Skill, skill, {"options", "like"}) &&
           std::ranges::none_of(skill.patches, [&](const PatchRecord& patch) {
               return patch.place.mod != mod && !content.mods[mod].buildsOn(patch.place.mod);
           });
}

void checkTakes(Merging& merging, Kind kind, int index, const Build& build)
{
    const Content& content = merging.content;
    for (const Take& take : build.take) {
        const Skill& skill = content.skills[take.skill];
        if (take.option.empty() || skill.findOption(take.option) != none ||
            !hasOptionsAsKnownTo(content, build.place.mod, skill) ||
            (skill.like != none && !hasOptionsAsKnownTo(content, build.place.mod, content.skills[skill.like])))
            continue;
        std::vector<std::string_view> known;
        known.reserve(skill.options.size());
        for (const Option& option : skill.options)
            known.push_back(option.id);
        const std::string_view nearest = nearestSpelling(take.option, known);
        merging.report(Code::UnknownId, kind, index, merging.placeOfField(build, "take"),
                       fmt::format("{}: {} has no option {}{}", build.id, skill.id, inQuotes(take.option),
                                   nearest.empty() ? "" : fmt::format("; did you mean {}?", nearest)),
                       findField(kind, "take"));
        return;
    }
}

} // namespace

void completeStats(Merging& merging)
{
    const Content& content = merging.content;
    const Components components = componentsOf(content.count(Kind::Stat), [&](int stat, std::vector<int>& next) {
        if (const FormulaPointer& formula = content.stats[stat].formula)
            std::ranges::transform(formula->names(), std::back_inserter(next), &Formula::Name::stat);
    });
    for (const std::vector<int>& circle : components.cycles)
        reportFormulaCircle(merging, circle);
    for (int index = 0; index < std::ssize(content.stats); ++index) {
        if (const Stat& stat = content.stats[index]; stat.min && stat.max && *stat.min > *stat.max)
            merging.report(Code::BadValue, Kind::Stat, index,
                           stat.patches.empty() ? merging.placeOfField(stat, "min") : stat.patches.back().place,
                           fmt::format("{}: min is {}, which is above its max of {}", stat.id, *stat.min, *stat.max),
                           findField(Kind::Stat, "min"));
    }
    for (int index = 0; index < std::ssize(content.builds); ++index)
        checkTakes(merging, Kind::Build, index, content.builds[index]);
    for (int index = 0; index < std::ssize(content.tests); ++index)
        checkTakes(merging, Kind::Test, index, content.tests[index]);
}

} // namespace espalier::content
