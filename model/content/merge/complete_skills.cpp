#include "model/content/fields/codec.h"
#include "model/content/fields/reader.h"
#include "model/content/limits.h"
#include "model/content/links/link_graph.h"
#include "model/content/links/traversal.h"
#include "model/content/merge/completion.h"
#include "model/content/merge/translations.h"
#include "model/content/problems/skill_blame.h"
#include "model/content/text.h"

#include <fmt/format.h>

#include <set>

namespace espalier::content {
namespace {

/// Lists that name a skill twice.
class RepeatFinder {
public:
    explicit RepeatFinder(Merging& merging) : m_merging(merging), m_seen(merging.content.skills.size()) {}

    /// `linkOf` gives an item's one link, or null if it has none or several.
    template <typename Item, typename LinkOf>
    void dropRepeats(Kind kind, int index, std::vector<Item>& items, const LinkOf& linkOf)
    {
        ++m_round;
        int kept = 0;
        for (Item& item : items) {
            const Prerequisite* link = linkOf(item);
            if (link && m_seen[link->skill].round == m_round) {
                Prerequisite& first = *linkOf(items[m_seen[link->skill].position]);
                // Two mods may well add the same link.
                if (first.place.mod == link->place.mod)
                    warn(kind, index, *link, "is listed twice", link->rank.value_or(1) <= first.rank.value_or(1));
                first.rank = std::max(first.rank, link->rank);
                continue;
            }
            if (link)
                m_seen[link->skill] = {m_round, kept};
            std::swap(items[kept++], item);
        }
        items.resize(kept);
    }

    void dropRepeats(Kind kind, int index, std::vector<Prerequisite>& links)
    {
        dropRepeats(kind, index, links, [](Prerequisite& link) { return link.tag == none ? &link : nullptr; });
    }

    void dropRepeats(int index, LinkKind kind, std::vector<Partner>& partners, std::string_view fault)
    {
        ++m_round;
        std::erase_if(partners, [&](const Partner& partner) {
            if (partner.skill == index)
                m_merging.report(Code::BadValue, Kind::Skill, index, partner.place,
                                 fmt::format("{} {}; remove that", m_merging.content.skills[index].id, fault),
                                 findField(Kind::Skill, fieldNameOf(kind)));
            return partner.skill == index || std::exchange(m_seen[partner.skill].round, m_round) == m_round;
        });
    }

    void dropRepeats(int index)
    {
        Skill& skill = m_merging.content.skills[index];
        const auto loneLink = [](Alternative& all) { return all.size() == 1 ? all.data() : nullptr; };
        for (Alternative& alternative : skill.requiresAny)
            dropRepeats(Kind::Skill, index, alternative);
        dropRepeats(Kind::Skill, index, skill.requiresAny, loneLink);
        dropRepeats(Kind::Skill, index, skill.requiresAll);
        for (Alternative& alternative : skill.requiresAny) {
            const Prerequisite* link = loneLink(alternative);
            if (link && m_seen[link->skill].round == m_round &&
                skill.requiresAll[m_seen[link->skill].position].rank.value_or(1) >= link->rank.value_or(1))
                warn(Kind::Skill, index, *link, "stands in both requires and requires_any", false,
                     Blame().addPatches(skill, {"requires"}));
        }
        dropRepeats(index, LinkKind::Excludes, skill.excludes, "excludes itself");
        dropRepeats(index, LinkKind::Neighbour, skill.neighbours, "is its own neighbour");
        std::set<int> tags;
        std::erase_if(skill.tags, [&](int tag) { return !tags.insert(tag).second; });
        std::set<std::pair<Kind, int>> unlocked;
        std::erase_if(skill.unlocks,
                      [&](const Unlock& unlock) { return !unlocked.emplace(unlock.kind, unlock.index).second; });
    }

private:
    struct Seen {
        int round = 0;
        int position = 0;
    };

    void warn(Kind kind, int index, const Prerequisite& link, std::string_view fault, bool removable,
              const Blame& blame = {})
    {
        const Content& content = m_merging.content;
        const std::string& parent = content.skills[link.skill].id;
        if (Diagnostic* problem = m_merging.report(Code::DuplicatePrerequisite, kind, index, link.place,
                                                   fmt::format("{}: {} {}; remove one{}", content.entry(kind, index).id,
                                                               parent, fault, blame.words(content, link.place.mod)))) {
            problem->ids.push_back(parent);
            if (removable)
                problem->fix = Fix{Fix::Action::Remove, {}, "Remove the repeat"};
        }
    }

    Merging& m_merging;
    std::vector<Seen> m_seen;
    int m_round = 0;
};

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

void inherit(Merging& merging, int index)
{
    Skill& skill = merging.content.skills[index];
    const Skill& model = merging.content.skills[skill.like];
    const std::size_t bytes = model.name.size() + model.description.size() + model.icon.path.size();
    if (!merging.affordCopy(bytes / limits::bytesPerValue + model.cost.byPool.size() +
                                (skill.data.isMap() ? model.data.members().size() : 0),
                            skill.place))
        return;
    if (!model.misread.empty())
        inheritErrors(merging, index, model);
    for (const Field& field : fieldsOf(Kind::Skill)) {
        const bool own = skill.given.contains(field);
        if (!field.inheritable || !hasField(model, field) || (own && field.type != FieldType::Data))
            continue;
        skill.inherited.insert(field);
        if (own)
            skill.data = withInheritedKeys(skill.data, model.data);
        else
            field.codec->copy(model, skill);
    }
    inheritTranslations(merging, index);
    // An inherited list of costs is fitted to the heir's ranks, by cutting it or by repeating its last number.
    static const Field& cost = *findField(Kind::Skill, "cost");
    const auto ranks = static_cast<std::size_t>(skill.ranks);
    const std::span<const double> listed = skill.cost.own.listed();
    if (!skill.given.contains(cost) && listed.size() > 1 && listed.size() != ranks &&
        merging.affordCopy(ranks, skill.place)) {
        std::vector<double> fitted(listed.begin(), listed.end());
        fitted.resize(ranks, listed.back());
        skill.cost.own = ByRank(std::move(fitted));
    }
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
    static const Field& cost = *findField(Kind::Skill, "cost");
    static const Field& discipline = *findField(Kind::Skill, "discipline");
    const Skill& skill = merging.content.skills[index];
    if (skill.cost.own.listed().size() > 1 && std::ssize(skill.cost.own.listed()) != skill.ranks &&
        skill.given.contains(cost) && !isMisread(Kind::Skill, skill, {"cost", "ranks", "like"})) {
        const Content& content = merging.content;
        merging.report(
            Code::BadValue, Kind::Skill, index, merging.placeOfField(skill, "cost"),
            fmt::format("{}: cost lists {} numbers, but ranks is {} ({}); give one cost, or one for each rank{}",
                        skill.id, skill.cost.own.listed().size(), skill.ranks,
                        content.cite(merging.placeOfField(skill, "ranks")),
                        blameThroughLike(content, index, "ranks").words(content, skill.place.mod)));
    }
    if (!skill.given.contains(discipline))
        merging.report(Code::BadValue, Kind::Skill, index, merging.placeOfField(skill, "discipline"),
                       skill.id + " has no discipline; give it one", &discipline);
}

} // namespace

void completeSkills(Merging& merging)
{
    Content& content = merging.content;
    inheritAll(merging);
    RepeatFinder repeats(merging);
    for (int index = 0; index < std::ssize(content.disciplines); ++index)
        repeats.dropRepeats(Kind::Discipline, index, content.disciplines[index].requiresAll);
    for (int index = 0; index < std::ssize(content.skills); ++index) {
        checkSkill(merging, index);
        repeats.dropRepeats(index);
        if (const int discipline = content.skills[index].discipline; discipline != none) {
            content.disciplines[discipline].skills.push_back(index);
            findOwnShare(content.skills[index].cost, content.disciplines[discipline].pool);
        }
    }
    buildLinks(content);
}

} // namespace espalier::content
