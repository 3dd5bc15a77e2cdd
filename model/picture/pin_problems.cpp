#include "model/content/fields.h"
#include "model/content/skill_blame.h"
#include "model/picture/sheet.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::picture {
namespace {

std::string wordsFor(const layout::Pin& pin)
{
    return pin.row ? fmt::format("slot {} of row {}", pin.slot, *pin.row) : fmt::format("slot {}", pin.slot);
}

bool isOffTheGrid(const Subject& subject, const layout::PinConflict& conflict)
{
    const int slot = subject.graph().skills[conflict.skill].pin->slot;
    const int slots = subject.graph().slots;
    return slots != layout::Graph::autoSlots && (slot < 0 || slot >= slots);
}

std::string whyNot(const Subject& subject, const layout::PinConflict& conflict)
{
    const layout::Pin& pin = *subject.graph().skills[conflict.skill].pin;
    if (isOffTheGrid(subject, conflict))
        return fmt::format("the slots are 0 to {}", subject.graph().slots - 1);
    if (conflict.rival != layout::none) {
        const content::Skill& rival = subject.skill(conflict.rival);
        return fmt::format("{} is pinned to {} ({})", rival.id, wordsFor(*subject.graph().skills[conflict.rival].pin),
                           subject.content().cite(rival.pin->place));
    }
    if (pin.row < conflict.nearest.row)
        return "the skills that must stand above or beside it need more rows";
    if (pin.row != conflict.nearest.row || pin.slot - conflict.nearest.slot > 2 * subject.skillCount())
        return "that is too far from the other skills";
    return "the skills of its row could not then stand two slots apart";
}

content::Blame blameForAddedSkills(const Subject& subject)
{
    content::Blame blame;
    for (int index = 0; index < subject.skillCount(); ++index) {
        if (subject.skill(index).place.mod != subject.discipline().place.mod)
            blame.addEntry(subject.skill(index));
    }
    return blame;
}

content::Blame blameForConflict(const Subject& subject, const layout::PinConflict& conflict,
                                content::SkillBlame& blames, const content::Blame& addedSkills)
{
    const content::Skill& skill = subject.skill(conflict.skill);
    if (isOffTheGrid(subject, conflict))
        return content::Blame().addPatches(subject.discipline(), {"slots"}).addPatches(skill, {"discipline"});
    content::Blame blame = blames.above(subject.discipline().skills[conflict.skill]);
    if (conflict.rival != layout::none)
        return blame.add(blames.above(subject.discipline().skills[conflict.rival]));
    // Any skill of the discipline can crowd a row.
    if (!blame.hasWords(skill.place.mod))
        blame.add(blames.within(skill.discipline)).add(addedSkills);
    return blame;
}

content::Diagnostic problemOf(const Subject& subject, const layout::PinConflict& conflict, const content::Blame& blame)
{
    const content::Skill& skill = subject.skill(conflict.skill);
    content::Diagnostic problem = subject.content().problem(
        content::Code::PinConflict, content::Kind::Skill, subject.discipline().skills[conflict.skill], skill.pin->place,
        fmt::format("{} cannot be pinned to {}: {}; it stands in {}, so pin it there or remove the pin{}", skill.id,
                    wordsFor(*subject.graph().skills[conflict.skill].pin), whyNot(subject, conflict),
                    wordsFor(conflict.nearest), blame.words(subject.content(), skill.place.mod)));
    if (conflict.rival != layout::none)
        problem.ids.push_back(subject.skill(conflict.rival).id);
    return problem;
}

} // namespace

std::vector<content::Diagnostic> pinProblems(const content::Content& content)
{
    std::vector<content::Diagnostic> problems;
    const auto isPinned = [&](int skill) { return content.skills[skill].pin.has_value(); };
    content::SkillBlame blames(content, content::SkillBlame::Scope::Discipline,
                               {"requires", "requires_any", "tier", "discipline", "pin", "pin.slot", "pin.row"},
                               {"slots", "rows", "tiers"});
    for (int index = 0; index < std::ssize(content.disciplines); ++index) {
        const content::Discipline& discipline = content.disciplines[index];
        if (std::ranges::none_of(discipline.skills, isPinned) ||
            isMisread(content::Kind::Discipline, discipline, {"slots", "rows"}))
            continue;
        const Subject subject(content, index);
        const content::Blame addedSkills = blameForAddedSkills(subject);
        for (const layout::PinConflict& conflict : layout::pinConflicts(subject.graph())) {
            if (!subject.skill(conflict.skill).allows(content::Code::PinConflict))
                problems.push_back(
                    problemOf(subject, conflict, blameForConflict(subject, conflict, blames, addedSkills)));
        }
    }
    return problems;
}

} // namespace espalier::picture
