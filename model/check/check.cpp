#include "model/check/check.h"

#include "model/check/builds/broken_builds.h"
#include "model/check/builds/not_finite.h"
#include "model/check/patches/base_changes.h"
#include "model/check/skills/never_unlocked.h"
#include "model/check/skills/redundant_prerequisites.h"
#include "model/check/skills/unreachable.h"
#include "model/check/slips/bad_placeholders.h"
#include "model/check/slips/key_names.h"
#include "model/check/slips/lost_values.h"
#include "model/check/slips/misspelt_names.h"
#include "model/check/spells/spell_problems.h"
#include "model/content/problems/repeats.h"
#include "model/picture/picture.h"

#include <algorithm>
#include <tuple>

namespace espalier::check {
namespace {

bool isAllowed(const content::Content& content, const content::Diagnostic& problem)
{
    const int index = problem.subject && !problem.isError() ? content.find(*problem.subject) : content::none;
    return index != content::none && content.entry(problem.subject->kind, index).allows(problem.code);
}

} // namespace

std::vector<content::Diagnostic> checkAll(const content::Content& content, const StopToken& stop)
{
    std::vector<content::Diagnostic> all = content.problems;
    const auto run = [&](const auto& check) {
        if (!stop.isRequested())
            std::ranges::move(check(), std::back_inserter(all));
    };
    const Passages passages(content);
    addLostValues(all, content, passages);
    run([&] { return misspeltNames(content, passages); });
    run([&] { return badPlaceholders(content, passages); });
    run([&] { return unknownKeyNames(content, passages); });
    run([&] { return baseChanges(content, stop); });

    const progress::Rulebook rules(content);
    const Cycles cycles = findCycles(rules);
    run([&] { return cycles.problems; });
    run([&] { return unreachableSkills(rules, cycles, stop); });
    run([&] { return redundantPrerequisites(content, cycles); });
    run([&] { return neverUnlocked(rules); });
    run([&] { return notFiniteNumbers(content); });
    run([&] { return brokenBuilds(content, stop); });
    run([&] { return picture::pinProblems(content); });
    run([&] { return spellProblems(content, stop); });

    std::erase_if(all, [&](const content::Diagnostic& problem) { return isAllowed(content, problem); });
    content::joinRepeats(all);
    std::ranges::stable_sort(all, {}, [](const content::Diagnostic& problem) {
        return std::tie(problem.file, problem.line, problem.column);
    });
    return all;
}

} // namespace espalier::check
