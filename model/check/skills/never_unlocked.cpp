#include "model/check/skills/never_unlocked.h"

#include "model/content/fields/fields.h"
#include "model/content/problems/blame.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::check {

std::vector<content::Diagnostic> neverUnlocked(const progress::Rulebook& rules)
{
    const content::Content& content = rules.content();
    std::vector<content::Diagnostic> found;
    const auto examine = [&](content::Kind kind, const auto& entries) {
        std::optional<std::map<int, content::Blame>> lostUnlockers;
        for (int index = 0; index < std::ssize(entries); ++index) {
            const auto& entry = entries[index];
            if (!entry.locked || !rules.unlockersOf(kind, index).empty())
                continue;
            if (!lostUnlockers)
                lostUnlockers = blameForLostReferences(content, content::Kind::Skill, "unlocks", kind);
            // The mod that locked it is the one that can put it right.
            const content::Place place = lastPatchOf(entry, "locked").value_or(entry.place);
            found.push_back(content.problem(
                content::Code::NeverUnlocked, kind, index, place,
                fmt::format("{} {} is locked, and no skill unlocks it; add it to the `unlocks` of one{}",
                            content::nameOf(kind), entry.id, (*lostUnlockers)[index].words(content, place.mod))));
        }
    };
    // The skill that unlocks it may be in a file that could not be read, or misspell it.
    const auto isUnclear = [](const content::Skill& skill) {
        return isMisread(content::Kind::Skill, skill, {"unlocks", "options"});
    };
    if (content.whole && std::ranges::none_of(content.skills, isUnclear)) {
        examine(content::Kind::Element, content.elements);
        examine(content::Kind::Spell, content.spells);
    }
    return found;
}

} // namespace espalier::check
