#pragma once

#include "model/content/links/mentions.h"
#include "model/edit/writing/id_walk.h"
#include "model/edit/writing/working_copy.h"

#include <algorithm>

namespace espalier::edit {

/// An id as it stands in a value, with what it means in the edited mod.
struct Mention {
    Kind kind = Kind::Skill;
    int index = none; ///< `none` if it means nothing
    Value written;
    bool isEmbedded = false; ///< as in WrittenId
};

/// Gives what is to stand in a mention's place; nothing takes it out.
using Rewording = std::function<Value(const Mention&)>;

/// As an item of `requires`.
Value valueOf(const content::Content& content, const content::Prerequisite& link);

/// A field's value with each id in it reworded. See `withEachId`.
Value reworded(const WorkingCopy& working, const content::Field& field, const Value& value, const Rewording& reword);
/// The same for a field's path and the value at it, since a key within `effects` is an id too. If the key goes, the
/// path is empty.
content::Member rewordedPath(const WorkingCopy& working, const content::Field& field, const content::Member& member,
                             const Rewording& reword);
/// The same for each field in a map of them.
Value rewordedFields(const WorkingCopy& working, Kind kind, const Value& fields, const Rewording& reword);

/// Whether a skill's own fields name a skill of which `isMeant` holds.
template <typename Predicate>
bool mentionsSkill(const content::Skill& skill, const Predicate& isMeant)
{
    bool isMentioned = isMeant(skill.like);
    content::forEachWrittenLink(skill,
                                [&](LinkKind, const auto& link) { isMentioned = isMentioned || isMeant(link.skill); });
    return isMentioned;
}

enum class Removals : std::uint8_t { Reword, Keep };

/// The same for an entry, a patch or the translations, by the key of its section.
Value rewordedEntry(const WorkingCopy& working, std::string_view section, const Value& entry, const Rewording& reword,
                    Removals removals = Removals::Reword);

/// Rewords every mention in the edited mod: in entries, patches and translations. `removals` concerns the lists
/// under a patch's `remove`. Skills of which `isUnconcerned` holds are passed over, which saves reading them.
void rewordAll(WorkingCopy& working, const Rewording& reword, Removals removals = Removals::Reword,
               const std::function<bool(const content::Skill&)>& isUnconcerned = {});

/// How the edited mod writes the id of its own entry: bare, unless that could also mean a dependency's.
std::string spellingOfOwn(const WorkingCopy& working, Kind kind, std::string_view local);
std::string spellingOf(const WorkingCopy& working, Kind kind, int index);

/// Before the edited mod takes an id that a dependency has too, writes its mentions of that one in full.
void unshadow(WorkingCopy& working, Kind kind, std::string_view local);

/// Writes down the made-up ids of rules that something names, before a change to their parts makes up others.
void fixRuleIds(WorkingCopy& working, const std::function<bool(int rule)>& changes);

} // namespace espalier::edit
