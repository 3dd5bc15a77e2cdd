#include "model/content/fields/fields.h"
#include "model/content/problems/skill_blame.h"
#include "model/picture/discipline_graph.h"
#include "model/picture/picture.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::picture {
namespace {

std::string wordsFor(const layout::Pin& pin)
{
    return pin.row ? fmt::format("slot {} of row {}", pin.slot, *pin.row) : fmt::format("slot {}", pin.slot);
}

bool isOffTheGrid(const DisciplineGraph& graph, const layout::PinConflict& conflict)
{
    const int slot = graph.layoutGraph().skills[conflict.skill].pin->slot;
    const int slots = graph.layoutGraph().slots;
    return slots != layout::Graph::autoSlots && (slot < 0 || slot >= slots);
}

std::string whyNot(const DisciplineGraph& graph, const layout::PinConflict& conflict)
{
    const layout::Pin& pin = *graph.layoutGraph().skills[conflict.skill].pin;
    if (isOffTheGrid(graph, conflict))
        return fmt::format("the slots are 0 to {}", graph.layoutGraph().slots - 1);
    if (conflict.rival != layout::none) {
        const content::Skill& rival = graph.skill(conflict.rival);
        return fmt::format("{} is pinned to {} ({})", rival.id,
                           wordsFor(*graph.layoutGraph().skills[conflict.rival].pin),
                           graph.content().cite(rival.pin->place));
    }
    if (pin.row < conflict.nearest.row)
        return "the skills that must stand above or beside it need more rows";
    if (pin.row != conflict.nearest.row || pin.slot - conflict.nearest.slot > 2 * graph.skillCount())
        return "that is too far from the other skills";
    return "the skills of its row could not then stand two slots apart";
}

content::Blame blameForAddedSkills(const DisciplineGraph& graph)
{
    content::Blame blame;
    for (int index = 0; index < graph.skillCount(); ++index) {
        if (graph.skill(index).place.mod != graph.discipline().place.mod)
            blame.addEntry(graph.skill(index));
    }
    return blame;
}

content::Blame blameForConflict(const DisciplineGraph& graph, const layout::PinConflict& conflict,
                                content::SkillBlame& blames, const content::Blame& addedSkills)
{
    const content::Skill& skill = graph.skill(conflict.skill);
    if (isOffTheGrid(graph, conflict))
        return content::Blame().addPatches(graph.discipline(), {"slots"}).addPatches(skill, {"discipline"});
    content::Blame blame = blames.above(graph.discipline().skills[conflict.skill]);
    if (conflict.rival != layout::none)
        return blame.add(blames.above(graph.discipline().skills[conflict.rival]));
    // Any skill of the discipline can crowd a row.
    if (!blame.hasWords(skill.place.mod))
        blame.add(blames.within(skill.discipline)).add(addedSkills);
    return blame;
}

content::Diagnostic problemOf(const DisciplineGraph& graph, const layout::PinConflict& conflict,
                              const content::Blame& blame)
{
    const content::Skill& skill = graph.skill(conflict.skill);
    content::Diagnostic problem = graph.content().problem(
        content::Code::PinConflict, content::Kind::Skill, graph.discipline().skills[conflict.skill], skill.pin->place,
        fmt::format("{} cannot be pinned to {}: {}; it stands in {}, so pin it there or remove the pin{}", skill.id,
                    wordsFor(*graph.layoutGraph().skills[conflict.skill].pin), whyNot(graph, conflict),
                    wordsFor(conflict.nearest), blame.words(graph.content(), skill.place.mod)));
    if (conflict.rival != layout::none)
        problem.ids.push_back(graph.skill(conflict.rival).id);
    return problem;
}

/// A pin that is written for the other shape, and so is ignored.
content::Diagnostic problemOfShape(const content::Content& content, int index)
{
    const content::Skill& skill = content.skills[index];
    const content::Discipline& discipline = content.disciplines[skill.discipline];
    const content::Blame blame = content::Blame().addPatches(discipline, {"shape"}).addPatches(skill, {"discipline"});
    const std::optional<content::Pin::Centre>& centre = skill.pin->centre;
    return content.problem(
        content::Code::PinConflict, content::Kind::Skill, index, skill.pin->place,
        fmt::format("{} cannot be pinned to {}: {} is a {}; pin it as in {} or remove the pin{}", skill.id,
                    centre ? fmt::format("x {}, y {}", centre->x, centre->y)
                           : wordsFor({skill.pin->slot, skill.pin->row}),
                    discipline.id, centre ? "grid" : "web, which has no slots",
                    centre ? "{slot: 4, row: 2}" : "{x: 0, y: -16}", blame.words(content, skill.place.mod)));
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
            isMisread(content::Kind::Discipline, discipline, {"slots", "rows", "shape"}))
            continue;
        const bool isWeb = discipline.shape == Shape::Web;
        for (const int skill : discipline.skills) {
            const content::Skill& entry = content.skills[skill];
            if (entry.pin && entry.pin->centre.has_value() != isWeb && !entry.allows(content::Code::PinConflict))
                problems.push_back(problemOfShape(content, skill));
        }
        if (isWeb)
            continue;
        const DisciplineGraph graph(content, index);
        const content::Blame addedSkills = blameForAddedSkills(graph);
        for (const layout::PinConflict& conflict : layout::pinConflicts(graph.layoutGraph())) {
            if (!graph.skill(conflict.skill).allows(content::Code::PinConflict))
                problems.push_back(problemOf(graph, conflict, blameForConflict(graph, conflict, blames, addedSkills)));
        }
    }
    return problems;
}

} // namespace espalier::picture
