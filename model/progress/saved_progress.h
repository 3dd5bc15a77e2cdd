#pragma once

#include "model/progress/progress.h"

namespace espalier::progress {

struct SavedSkill {
    std::string id;
    Holding holding;
    std::string option; ///< its id; empty if the skill has none
};

/// What `save` writes, in the order of the skills.
std::vector<SavedSkill> ownedSkills(const Progress& progress);

/// What a saved game holds: `{"format": 1, "skills": {"mod:id": ["bought", "granted"]}}`, with a word for each rank.
/// If a skill with options is owned, it is format 2 and also has `"options": {"mod:id": "fury"}`.
/// Points and counters are the game's to save. See content::toJsonText and content::fromJsonText.
content::Value save(const Progress& progress);

/// Replaces what the player owns with what was saved, perhaps under other mods. Aliases are followed and today's
/// prices apply. Ranks that are gone, or that the rules no longer let anyone own together, are refunded; the result
/// is their skills' ids, as saved. An option that is gone gives way to the first. Supplies play no part. On failure
/// nothing changes.
Result<std::vector<std::string>> restore(Progress& progress, const content::Value& saved);
std::vector<std::string> restore(Progress& progress, std::span<const SavedSkill> saved);

/// Gives `after`, which has another content, the skills and supplies of `before`. The result is that of `restore`.
std::vector<std::string> carryInto(Progress& after, const Progress& before);
/// The same player, supplies included, after the content changed.
Progress carryOver(const Progress& before, content::ContentPointer content);

} // namespace espalier::progress
