#include "model/picture/sheet.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::picture {
namespace {

std::string wordsFor(const layout::Pin& pin)
{
    return pin.row ? fmt::format("slot {} of row {}", pin.slot, *pin.row) : fmt::format("slot {}", pin.slot);
}

std::string whyNot(const layout::Pin& pin, const layout::Pin& nearest, int slots)
{
    if (pin.slot < 0 || (slots != layout::Graph::autoSlots && pin.slot >= slots))
        return slots == layout::Graph::autoSlots ? "slots count from 0"
                                                 : fmt::format("the slots are 0 to {}", slots - 1);
    if (pin.row < nearest.row)
        return "the skills that must stand above or beside it need more rows";
    if (pin.row != nearest.row)
        return "its depth has no such row";
    return "other skills in its row would not be two slots apart";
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
        for (const auto& [at, nearest] : layout::pinConflicts(subject.graph())) {
            const content::Skill& skill = subject.skill(at);
            if (skill.allows(content::Code::PinConflict))
                continue;
            const layout::Pin& pin = *subject.graph().skills[at].pin;
            problems.push_back(content.problem(
                content::Code::PinConflict, content::Kind::Skill, subject.discipline().skills[at], skill.pin->place,
                fmt::format("{} cannot be pinned to {}: {}; it stands in {}, so pin it there or remove the pin",
                            skill.id, wordsFor(pin), whyNot(pin, nearest, subject.graph().slots), wordsFor(nearest))));
        }
    }
    return problems;
}

} // namespace espalier::picture
