#pragma once

#include "model/stats/replay.h"
#include "model/stats/sheet.h"
#include "tests/support/mods.h"
#include "tests/support/skill_rules.h"

namespace espalier::test {

/// A player of the mod `m`, with a sheet that follows them. Skills are as for `skillMod`, and `more` is further YAML.
struct StatRig {
    StatRig(const std::vector<std::string>& skills, const std::string& more)
        : progress(std::make_shared<const content::Content>(contentOf({skillMod(skills) + '\n' + more + '\n'}))),
          sheet(progress)
    {
    }

    const content::Content& content() const { return progress.content(); }
    int skill(std::string_view id) const { return content().lookUp(content::Kind::Skill, id).value(); }
    int stat(std::string_view id) const { return content().lookUp(content::Kind::Stat, id).value(); }
    double operator[](std::string_view id) const { return sheet[stat(id)]; }

    /// Gives the words of the refusals.
    std::string take(std::initializer_list<std::string_view> takes)
    {
        std::string refusals;
        for (const std::string_view typed : takes)
            refusals += stats::take(progress, stats::lookUpTake(content(), typed).value());
        sheet.follow(progress);
        return refusals;
    }

    progress::Progress progress;
    stats::Sheet sheet;
};

} // namespace espalier::test
