#include "model/picture/sheet.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::picture {
namespace {

std::string wordsFor(const layout::Pin& pin)
{
    return pin.row ? fmt::format("slot {} of row {}", pin.slot, *pin.row) : fmt::format("slot {}", pin.slot);
}

std::string whyNot(const Subject& subject, const layout::PinConflict& conflict)
{
    const layout::Pin& pin = *subject.graph().skills[conflict.skill].pin;
    const int slots = subject.graph().slots;
    if (slots != layout::Graph::autoSlots && (pin.slot < 0 || pin.slot >= slots))
        return fmt::format("the slots are 0 to {}", slots - 1);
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

content::Diagnostic problemOf(const Subject& subject, const layout::PinConflict& conflict)
{
    const content::Skill& skill = subject.skill(conflict.skill);
    content::Diagnostic problem = subject.content().problem(
        content::Code::PinConflict, content::Kind::Skill, subject.discipline().skills[conflict.skill], skill.pin->place,
        fmt::format("{} cannot be pinned to {}: {}; it stands in {}, so pin it there or remove the pin", skill.id,
                    wordsFor(*subject.graph().skills[conflict.skill].pin), whyNot(subject, conflict),
                    wordsFor(conflict.nearest)));
    if (conflict.rival != layout::none)
        problem.ids.push_back(subject.skill(conflict.rival).id);
    return problem;
}

} // namespace

std::vector<content::Diagnostic> pinProblems(const content::Content& content)
{
    std::vector<content::Diagnostic> problems;
    const auto isPinned = [&](int skill) { return content.skills[skill].pin.has_value(); };
    for (int index = 0; index < std::ssize(content.disciplines); ++index) {
        if (std::ranges::none_of(content.disciplines[index].skills, isPinned))
            continue;
        const Subject subject(content, index);
        for (const layout::PinConflict& conflict : layout::pinConflicts(subject.graph())) {
            if (!subject.skill(conflict.skill).allows(content::Code::PinConflict))
                problems.push_back(problemOf(subject, conflict));
        }
    }
    return problems;
}

} // namespace espalier::picture
