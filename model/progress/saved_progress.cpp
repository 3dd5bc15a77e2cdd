#include "model/progress/saved_progress.h"

#include "model/content/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace espalier::progress {
namespace {

constexpr int plainFormat = 1;
constexpr int formatWithOptions = 2;
constexpr std::string_view boughtWord = "bought";
constexpr std::string_view grantedWord = "granted";

Result<std::vector<SavedSkill>> readSaved(const content::Value& saved)
{
    const std::optional<std::int64_t> format = saved["format"].toInteger();
    if (format > formatWithOptions) {
        return fail(fmt::format("this progress was saved in format {}, and only those up to {} are known", *format,
                                formatWithOptions));
    }
    if (format < plainFormat || !saved["skills"].isMap())
        return fail("this is not saved progress, which has a `format` and a map of `skills`");

    std::map<std::string, std::string> options;
    for (const content::Member& member : saved["options"].members())
        options[content::lowered(member.key)] = content::lowered(member.value.text());

    std::vector<SavedSkill> skills;
    for (const content::Member& member : saved["skills"].members()) {
        SavedSkill& skill = skills.emplace_back(SavedSkill{member.key, {}, options[content::lowered(member.key)]});
        for (const content::Value& rank : member.value.items()) {
            if (rank.text() != boughtWord && rank.text() != grantedWord)
                return fail(fmt::format("a rank of {} is neither bought nor granted", content::inQuotes(member.key)));
            skill.holding.push_back(rank.text() == grantedWord);
        }
    }
    return skills;
}

} // namespace

std::vector<SavedSkill> ownedSkills(const Progress& progress)
{
    std::vector<SavedSkill> owned;
    for (int index = 0; index < std::ssize(progress.content().skills); ++index) {
        if (progress.rankOf(index) == 0)
            continue;
        const content::Skill& skill = progress.content().skills[index];
        const int option = progress.optionOf(index);
        owned.push_back({skill.id, progress.holdingOf(index), option == content::none ? "" : skill.options[option].id});
    }
    return owned;
}

std::vector<std::string> restore(Progress& progress, std::span<const SavedSkill> saved)
{
    const content::Content& content = progress.content();
    std::vector<Holding> holdings(content.skills.size());
    std::vector<std::string_view> options(content.skills.size());
    std::vector<int> skills;
    for (const SavedSkill& each : saved) {
        const int skill = content.find(content::Kind::Skill, content::lowered(each.id));
        // Two former skills may have become one, which keeps the higher rank.
        if (skill != content::none && each.holding.size() > holdings[skill].size()) {
            holdings[skill] = each.holding;
            options[skill] = each.option;
        }
        skills.push_back(skill);
    }
    for (std::size_t skill = 0; skill < holdings.size(); ++skill)
        holdings[skill].resize(std::min<std::size_t>(holdings[skill].size(), content.skills[skill].ranks));

    progress.replaceHoldings(holdings);
    for (int skill = 0; skill < std::ssize(options); ++skill) {
        if (!options[skill].empty())
            progress.swapOption(skill, options[skill]);
    }

    std::vector<std::string> refunded;
    for (std::size_t index = 0; index < saved.size(); ++index) {
        if (skills[index] == content::none || progress.rankOf(skills[index]) < std::ssize(saved[index].holding))
            refunded.push_back(saved[index].id);
    }
    return refunded;
}

content::Value save(const Progress& progress)
{
    using content::Value;
    const Value bought = Value::ofText(std::string(boughtWord));
    const Value granted = Value::ofText(std::string(grantedWord));
    std::vector<content::Member> skills;
    std::vector<content::Member> options;
    for (SavedSkill& skill : ownedSkills(progress)) {
        if (!skill.option.empty())
            options.push_back({skill.id, Value::ofText(std::move(skill.option))});
        std::vector<Value> ranks;
        for (const bool isGranted : skill.holding)
            ranks.push_back(isGranted ? granted : bought);
        skills.push_back({std::move(skill.id), Value::ofList(std::move(ranks))});
    }
    std::vector<content::Member> saved{{"format", Value::ofInteger(options.empty() ? plainFormat : formatWithOptions)},
                                       {"skills", Value::ofMap(std::move(skills))}};
    if (!options.empty())
        saved.push_back({"options", Value::ofMap(std::move(options))});
    return Value::ofMap(std::move(saved));
}

Result<std::vector<std::string>> restore(Progress& progress, const content::Value& saved)
{
    return readSaved(saved).map([&](const auto& skills) { return restore(progress, skills); });
}

std::vector<std::string> carryInto(Progress& after, const Progress& before)
{
    std::vector<std::string> refunded;
    if (const std::vector<SavedSkill> owned = ownedSkills(before); !owned.empty())
        refunded = restore(after, owned);
    for (const auto& [name, value] : before.supplies())
        after.supply(name, value);
    return refunded;
}

Progress carryOver(const Progress& before, content::ContentPointer content)
{
    Progress after(std::move(content));
    carryInto(after, before);
    return after;
}

} // namespace espalier::progress
