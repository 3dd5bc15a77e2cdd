#include "model/content/fields/fields.h"
#include "model/content/merge/completion.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace espalier::content {
namespace {

/// Empty if nothing is wrong.
std::string_view faultOf(const Rule& rule, std::ptrdiff_t types)
{
    using enum Rule::Type;
    if (types != 1)
        return "a rule has exactly one of combine, cancel, absorb and limit";
    if (rule.combine.size() == 1 || rule.cancel.size() == 1)
        return "combine and cancel take two or more parts";
    if ((rule.type == Combine) != (rule.into != none))
        return "combine and into go together, as in {combine: [fire, water], into: steam}";
    if ((rule.type == Absorb) == rule.by.empty())
        return "absorb and by go together, as in {absorb: lightning, by: water}";
    if ((rule.ordered || rule.adjacent) && rule.type != Combine && rule.type != Cancel)
        return "ordered and adjacent go only with combine and cancel";
    return {};
}

void dropRepeatedModes(Merging& merging)
{
    Spellbar& spellbar = merging.content.spellbar;
    std::set<std::string> seen;
    std::erase_if(spellbar.modes, [&](const CastMode& mode) {
        const bool isRepeat = !seen.insert(mode.id).second;
        if (isRepeat)
            merging.report(Code::DuplicateId, Kind::Spellbar, 0, merging.placeOfField(spellbar, "modes"),
                           fmt::format("the spellbar has two modes {}; change one", mode.id),
                           findField(Kind::Spellbar, "modes"));
        return isRepeat;
    });
    for (Spell& spell : merging.content.spells) {
        seen.clear();
        std::erase_if(spell.modes, [&](const std::string& mode) { return !seen.insert(mode).second; });
    }
}

} // namespace

void completeSpells(Merging& merging)
{
    Content& content = merging.content;
    const auto report = [&](Kind kind, int index, std::string_view fault) {
        const Entry& entry = content.entry(kind, index);
        if (!entry.broken && !fault.empty())
            merging.report(Code::BadValue, kind, index,
                           entry.patches.empty() ? entry.place : entry.patches.back().place,
                           fmt::format("{}: {}", entry.id, fault));
    };
    for (int index = 0; index < std::ssize(content.rules); ++index) {
        Rule& rule = content.rules[index];
        const std::array has{!rule.combine.empty(), !rule.cancel.empty(), !rule.absorb.empty(), !rule.limit.empty()};
        rule.type = static_cast<Rule::Type>((std::ranges::find(has, true) - has.begin()) % has.size());
        report(Kind::Rule, index, faultOf(rule, std::ranges::count(has, true)));
    }
    for (int index = 0; index < std::ssize(content.spells); ++index) {
        if (content.spells[index].recipe.empty())
            report(Kind::Spell, index, "a spell needs a recipe of one or more elements");
    }
    for (int index = 0; index < std::ssize(content.tests); ++index) {
        if (const Test& test = content.tests[index]; !test.bar && !test.spell && test.expect.empty())
            report(Kind::Test, index, "a test needs a bar, a spell or stats to expect");
    }
    dropRepeatedModes(merging);
}

} // namespace espalier::content
