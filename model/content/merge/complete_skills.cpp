#include "model/content/amounts.h"
#include "model/content/fields/codec.h"
#include "model/content/fields/reader.h"
#include "model/content/limits.h"
#include "model/content/links/link_graph.h"
#include "model/content/links/traversal.h"
#include "model/content/merge/amendments.h"
#include "model/content/merge/completion.h"
#include "model/content/merge/translations.h"
#include "model/content/text.h"

#include <fmt/format.h>

#include <set>

namespace espalier::content {
namespace {

void dropRepeatedItems(Merging& merging, int index)
{
    Skill& skill = merging.content.skills[index];
    std::set<int> tags;
    std::erase_if(skill.tags, [&](int tag) { return !tags.insert(tag).second; });
    const auto dropRepeats = [](std::vector<Unlock>& unlocks) {
        std::set<std::pair<Kind, int>> seen;
        std::erase_if(unlocks, [&](const Unlock& unlock) { return !seen.emplace(unlock.kind, unlock.index).second; });
    };
    dropRepeats(skill.unlocks);
    for (Option& option : skill.options)
        dropRepeats(option.unlocks);
    std::set<std::string> ids;
    std::erase_if(skill.options, [&](const Option& option) {
        static const Field& field = *findField(Kind::Skill, "options");
        const bool isRepeat = !ids.insert(option.id).second;
        if (isRepeat && skill.given.contains(field))
            merging.report(Code::DuplicateId, Kind::Skill, index, merging.placeOfField(skill, field.name),
                           fmt::format("{} has two options {}; change one", skill.id, option.id), &field);
        return isRepeat;
    });
}

Value withInheritedKeys(const Value& own, const Value& inherited)
{
    std::vector<Member> members(own.members().begin(), own.members().end());
    std::set<std::string_view> keys;
    for (const Member& member : own.members())
        keys.insert(member.key);
    std::ranges::copy_if(inherited.members(), std::back_inserter(members),
                         [&](const Member& member) { return !keys.contains(member.key); });
    return Value::ofMap(std::move(members));
}

void inheritErrors(Merging& merging, int index, const Skill& model)
{
    const Skill& skill = merging.content.skills[index];
    // If the model's own `like` is in doubt, so is all that it does not give itself.
    const FieldSet doubtful =
        isMisread(Kind::Skill, model, {"like"}) ? model.misread | (FieldSet::all() - model.given) : model.misread;
    for (const Field& field : fieldsOf(Kind::Skill)) {
        if (field.inheritable && doubtful.contains(field) && !skill.given.contains(field))
            merging.markMisread(Kind::Skill, index, &field);
    }
}

std::size_t valuesCopiedFrom(const Skill& model)
{
    std::size_t bytes = model.name.size() + model.description.size() + model.icon.path.size();
    std::size_t values = model.cost.byPool.size() + model.tags.size() + model.effects.size();
    for (const Cost::Share& share : model.cost.byPool)
        bytes += share.pool.size();
    for (const Option& option : model.options) {
        bytes += sizeof(Option) + option.id.size() + option.name.size() + option.description.size() +
                 option.icon.path.size();
        values += option.unlocks.size() + option.effects.size();
    }
    return values + bytes / limits::bytesPerValue;
}

/// Takes a field whole, with its lists fitted to the heir's ranks, and with what patches have changed in it.
void inheritField(Merging& merging, int index, const Field& field, std::span<const Amendment> amendments)
{
    Skill& skill = merging.content.skills[index];
    field.codec->copy(merging.content.skills[skill.like], skill);
    forEachAmount(skill, [&](std::string_view holder, ByRank& amount) {
        if (misfits(amount, skill.ranks) && holder == field.name && merging.affordCopy(skill.ranks, skill.place))
            amount = fittedTo(amount, skill.ranks);
    });
    for (const Amendment& amendment : amendments) {
        // What is wrong with it was reported when the patch was applied.
        Reader reader(merging.content, amendment.patch, Kind::Skill, index);
        if (merging.affordCopy(valuesCopiedFrom(skill), skill.place))
            amend(reader, Kind::Skill, index, skill, field, amendment);
    }
}

void inherit(Merging& merging, int index)
{
    static const Field& ranks = *findField(Kind::Skill, "ranks");
    Skill& skill = merging.content.skills[index];
    const Skill& model = merging.content.skills[skill.like];
    if (!merging.affordCopy(valuesCopiedFrom(model) + (skill.data.isMap() ? model.data.members().size() : 0),
                            skill.place))
        return;
    if (!model.misread.empty())
        inheritErrors(merging, index, model);
    if (!skill.given.contains(ranks))
        skill.ranks = model.ranks;
    for (const Field& field : fieldsOf(Kind::Skill)) {
        if (!field.inheritable || !hasField(model, field))
            continue;
        const auto amended = merging.amendments.find({index, &field});
        if (amended != merging.amendments.end())
            inheritField(merging, index, field, amended->second);
        else if (!skill.given.contains(field))
            inheritField(merging, index, field, {});
        else if (field.type == FieldType::Data)
            skill.data = withInheritedKeys(skill.data, model.data);
        else
            continue;
        skill.inherited.insert(field);
    }
    inheritTranslations(merging, index);
}

void cutLikeCircle(Merging& merging, std::span<const int> circle)
{
    constexpr std::size_t stepsCited = 20;
    Content& content = merging.content;
    std::vector<std::string> steps;
    for (const int index : circle.first(std::min(circle.size(), stepsCited))) {
        const Skill& skill = content.skills[index];
        steps.push_back(fmt::format("{} is like {} ({})", skill.id, content.skills[skill.like].id,
                                    content.cite(merging.placeOfField(skill, "like"))));
    }
    merging.report(Code::Cycle, Kind::Skill, circle.back(), merging.placeOfField(content.skills[circle.back()], "like"),
                   fmt::format("like goes round in a circle: {}; remove one", fmt::join(steps, ", ")),
                   findField(Kind::Skill, "like"));
    content.skills[circle.back()].like = none;
}

void inheritAll(Merging& merging)
{
    auto& skills = merging.content.skills;
    const Components components = componentsOf(merging.content.count(Kind::Skill), [&](int skill, auto& next) {
        if (skills[skill].like != none)
            next.push_back(skills[skill].like);
    });
    auto circle = components.cycles.begin();
    for (const int index : components.postOrder) {
        if (circle != components.cycles.end() && index == circle->back())
            cutLikeCircle(merging, *circle++);
        if (skills[index].like != none)
            inherit(merging, index);
    }
}

void findOwnShare(Cost& cost, std::string_view pool)
{
    if (cost.byPool.empty())
        return;
    const auto own = std::ranges::find(cost.byPool, pool, &Cost::Share::pool);
    cost.own = own == cost.byPool.end() ? ByRank(0) : own->amount;
}

void checkSkill(Merging& merging, int index)
{
    static const Field& discipline = *findField(Kind::Skill, "discipline");
    const Skill& skill = merging.content.skills[index];
    if (!skill.given.contains(discipline))
        merging.report(Code::BadValue, Kind::Skill, index, merging.placeOfField(skill, "discipline"),
                       skill.id + " has no discipline; give it one", &discipline);
}

} // namespace

void completeSkills(Merging& merging)
{
    Content& content = merging.content;
    inheritAll(merging);
    dropRepeatedLinks(merging);
    for (int index = 0; index < std::ssize(content.skills); ++index) {
        checkSkill(merging, index);
        dropRepeatedItems(merging, index);
        dropTranslationsOfMissingOptions(content.skills[index]);
        if (const int discipline = content.skills[index].discipline; discipline != none) {
            content.disciplines[discipline].skills.push_back(index);
            findOwnShare(content.skills[index].cost, content.disciplines[discipline].pool);
        }
    }
    buildLinks(content);
}

} // namespace espalier::content
