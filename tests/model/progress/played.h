#pragma once

#include "model/progress/progress.h"
#include "tests/support/mods.h"
#include "tests/support/skill_rules.h"

namespace espalier::test {

/// A player's progress, by ids. Each command gives the words of its refusal, which are empty if it was carried out.
struct Played {
    explicit Played(std::initializer_list<std::string> mods)
        : progress(std::make_shared<const content::Content>(contentOf(mods)))
    {
    }

    int operator[](std::string_view id) const { return progress.content().lookUp(content::Kind::Skill, id).value(); }

    std::string unlock(std::string_view id) { return words(id, progress.unlock((*this)[id])); }
    std::string grant(std::string_view id) { return words(id, progress.grant((*this)[id])); }
    std::string refund(std::string_view id) { return words(id, progress.refund((*this)[id])); }
    std::string unlockAll(std::initializer_list<std::string_view> ids)
    {
        std::string refusals;
        for (const std::string_view id : ids)
            refusals += unlock(id);
        return refusals;
    }

    std::string words(std::string_view id, const progress::Obstacles& obstacles) const
    {
        return explain(progress.content(), (*this)[id], obstacles);
    }

    progress::Progress progress;
};

} // namespace espalier::test
