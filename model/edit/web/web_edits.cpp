#include "model/edit/web/web_edits.h"

#include "model/edit/skills/clipboard.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace espalier::edit {

Result<Snapshot> pinAt(const Snapshot& snapshot, const Placement& skills)
{
    const content::Content& content = snapshot.content();
    std::vector<Assignment> pins;
    for (const auto& [id, centre] : skills) {
        const int index = content.find(Kind::Skill, id);
        if (index != content::none && content.skills[index].pin && content.skills[index].pin->centre == centre)
            continue;
        pins.push_back({{Kind::Skill, id},
                        "pin",
                        Value::ofMap({{"x", Value::ofInteger(centre.x)}, {"y", Value::ofInteger(centre.y)}})});
    }
    return setFields(snapshot, pins);
}

Result<Added> repeatAround(const Snapshot& snapshot, const Placement& skills, Centre centre, int count)
{
    if (count < 2 || count > mostArms)
        return fail(fmt::format("skills can be repeated from 2 to {} times", mostArms));
    const content::Content& content = snapshot.content();
    // Skills are pasted in the order of the content.
    std::map<int, Centre> centres;
    for (const PlacedSkill& skill : skills) {
        if (const int index = content.find(Kind::Skill, skill.id); index != content::none && skill.centre != centre)
            centres.emplace(index, skill.centre);
    }
    if (centres.empty())
        return fail("select skills away from the centre to repeat them");
    const int discipline = content.skills[centres.begin()->first].discipline;
    Placement arm;
    std::vector<std::string> ids;
    for (const auto& [index, place] : centres) {
        if (discipline == content::none || content.skills[index].discipline != discipline)
            return fail("only skills of one discipline can be repeated together");
        arm.push_back({ids.emplace_back(content.skills[index].id), place});
    }

    const Clipping clipping = copySkills(snapshot, ids, OuterLinks::Keep);
    Added added{snapshot};
    Placement all = skills;
    for (int number = 1; number < count; ++number) {
        auto pasted = pasteSkills(added.snapshot, clipping, content.disciplines[discipline].id);
        if (!pasted)
            return pasted;
        added.snapshot = pasted->snapshot;
        for (std::size_t position = 0; const PlacedSkill& turned : rotated(arm, centre, 360.0 * number / count))
            all.push_back({added.ids.emplace_back(pasted->ids[position++]), turned.centre});
    }
    return pinAt(added.snapshot, all).map([&added](const Snapshot& pinned) { return Added{pinned, added.ids}; });
}

} // namespace espalier::edit
