#include "model/content/fields/key_paths.h"
#include "model/content/fields/reader.h"
#include "model/content/formula/formula.h"
#include "model/content/links/link_graph.h"
#include "model/edit/entry_edits.h"
#include "model/edit/fields/stated_value.h"
#include "model/edit/skills/ways_in.h"
#include "model/edit/writing/field_writer.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::edit {
namespace {

using content::Content;
using content::Field;
using content::Prerequisite;
using content::Skill;

class Removal {
public:
    explicit Removal(WorkingCopy& working) : m_working(working), m_content(working.content()), m_writer(working) {}

    void add(Kind kind, int index) { m_doomed.emplace(kind, index); }

    void carryOut(Orphans orphans)
    {
        addDependants();
        refuseStatsInFormulas();
        if (orphans == Orphans::JoinToGrandparents)
            joinNeighbours();
        for (int index = 0; index < std::ssize(m_content.skills); ++index) {
            if (!goes(Kind::Skill, index) && isWithinReach(Kind::Skill, index))
                mendSkill(index, orphans);
        }
        if (std::ranges::any_of(m_doomed, [this](const auto& one) { return !m_working.owns(one.first, one.second); }))
            patchOthersReferences();
        fixRuleIds(m_working, [this](int rule) { return namesDoomed(m_content.rules[rule]); });
        rewordAll(m_working, withoutDoomed(), Removals::Keep,
                  [this](const Skill& skill) { return !namesDoomed(skill); });
        for (const auto& [kind, index] : m_doomed)
            m_writer.remove(kind, index);
    }

private:
    bool goes(Kind kind, int index) const { return m_doomed.contains({kind, index}); }

    /// Mods that build on the edited one are theirs to mend, and other mods' tests and builds do not see it.
    bool isWithinReach(Kind kind, int index) const
    {
        const int mod = m_content.entry(kind, index).place.mod;
        return mod == m_working.mod() ||
               (kind != Kind::Test && kind != Kind::Build && m_content.mods[m_working.mod()].buildsOn(mod));
    }

    Rewording withoutDoomed() const
    {
        return [this](const Mention& mention) { return goes(mention.kind, mention.index) ? Value() : mention.written; };
    }

    bool anyGoes(std::span<const int> elements) const
    {
        return std::ranges::any_of(elements, [this](int element) { return goes(Kind::Element, element); });
    }

    static std::vector<content::Part> partsOf(const content::Rule& rule)
    {
        std::vector<content::Part> parts{rule.absorb, rule.by, rule.limit, {rule.into}};
        parts.insert(parts.end(), rule.combine.begin(), rule.combine.end());
        parts.insert(parts.end(), rule.cancel.begin(), rule.cancel.end());
        return parts;
    }

    bool namesDoomed(const content::Rule& rule) const
    {
        return std::ranges::any_of(partsOf(rule), [this](const content::Part& part) { return anyGoes(part); });
    }

    bool namesDoomed(const Skill& skill) const
    {
        const bool namesOtherKinds =
            !skill.unlocks.empty() || !skill.options.empty() || anyOfKindGoes(Kind::Tag) || anyOfKindGoes(Kind::Stat);
        return namesOtherKinds || mentionsSkill(skill, [this](int other) { return goes(Kind::Skill, other); });
    }

    bool anyOfKindGoes(Kind kind) const
    {
        const auto first = m_doomed.lower_bound({kind, 0});
        return first != m_doomed.end() && first->first == kind;
    }

    bool allGo(const content::Part& part) const
    {
        return !part.empty() && std::ranges::all_of(part, [this](int element) { return goes(Kind::Element, element); });
    }

    /// There is no telling what a formula should say without one of its stats.
    void refuseStatsInFormulas()
    {
        const auto examine = [this](Kind kind, int index, const content::Formula* formula) {
            if (!formula || goes(kind, index) || !isWithinReach(kind, index))
                return;
            for (const content::Formula::Name& name : formula->names()) {
                if (goes(Kind::Stat, name.stat))
                    m_working.refuse(fmt::format("a formula of the {} {} reads {}; change that first", nameOf(kind),
                                                 m_content.entry(kind, index).name, m_content.stats[name.stat].name));
            }
        };
        const auto examineEffects = [&](Kind kind, int index, std::span<const content::Effect> effects) {
            for (const content::Effect& effect : effects) {
                for (const auto& amount : {effect.add, effect.percent, effect.times})
                    examine(kind, index, amount && !goes(Kind::Stat, effect.stat) ? amount->formula() : nullptr);
            }
        };
        for (int index = 0; index < std::ssize(m_content.stats); ++index)
            examine(Kind::Stat, index, m_content.stats[index].formula.get());
        for (int index = 0; index < std::ssize(m_content.elements); ++index)
            examineEffects(Kind::Element, index, m_content.elements[index].effects);
        for (int index = 0; index < std::ssize(m_content.spells); ++index)
            examineEffects(Kind::Spell, index, m_content.spells[index].effects);
    }

    /// The skills that stay around each piece of a web that goes are joined to the one of them that is nearest to a
    /// start. If a start goes, that one takes over.
    void joinNeighbours()
    {
        std::vector<int> steps;
        std::set<int> seen;
        std::set<std::pair<int, int>> joined;
        for (const auto& [kind, first] : m_doomed) {
            if (kind != Kind::Skill || m_content.links->neighboursOf(first).empty() || seen.contains(first))
                continue;
            if (steps.empty())
                steps = stepsFromStarts(m_content);
            const auto [around, hadStart] = surroundingsOf(first, seen);
            if (around.empty())
                continue;
            const int stem = std::ranges::min(around, {}, [&](int skill) { return steps[skill]; });
            if (hadStart && !m_content.skills[stem].start && isWithinReach(Kind::Skill, stem))
                m_writer.set(Kind::Skill, stem, "start", Value::ofBoolean(true));
            for (const int skill : around) {
                if (skill != stem && !m_content.links->find(stem, skill, LinkKind::Neighbour) &&
                    joined.insert(std::minmax(skill, stem)).second)
                    addNeighbour(skill, stem);
            }
        }
    }

    /// The neighbours that stay around a connected piece that goes, and whether that holds a start.
    std::pair<std::set<int>, bool> surroundingsOf(int first, std::set<int>& seen) const
    {
        std::set<int> around;
        bool hasStart = false;
        seen.insert(first);
        for (std::vector waiting{first}; !waiting.empty();) {
            const int skill = waiting.back();
            waiting.pop_back();
            hasStart = hasStart || m_content.skills[skill].start;
            for (const content::Link& link : m_content.links->neighboursOf(skill)) {
                if (!goes(Kind::Skill, link.from) && isWithinReach(Kind::Skill, link.from))
                    around.insert(link.from);
                else if (goes(Kind::Skill, link.from) && seen.insert(link.from).second)
                    waiting.push_back(link.from);
            }
        }
        return {std::move(around), hasStart};
    }

    void addNeighbour(int skill, int other)
    {
        m_writer.changeList(Kind::Skill, skill, *findField(Kind::Skill, fieldNameOf(LinkKind::Neighbour)), {},
                            Value::ofText(m_content.skills[other].id).items());
        ++m_neighboursGained[skill];
        ++m_neighboursGained[other];
    }

    void addDependants()
    {
        const auto addWhere = [this](Kind kind, const auto& entries, const auto& cannotStay) {
            for (int index = 0; index < std::ssize(entries); ++index) {
                if (cannotStay(entries[index]) && isWithinReach(kind, index))
                    add(kind, index);
            }
        };
        addWhere(Kind::Skill, m_content.skills,
                 [this](const Skill& skill) { return goes(Kind::Discipline, skill.discipline); });
        addWhere(Kind::Rule, m_content.rules, [this](const content::Rule& rule) {
            return std::ranges::any_of(partsOf(rule), [this](const content::Part& part) { return allGo(part); });
        });
        addWhere(Kind::Spell, m_content.spells, [this](const content::Spell& spell) {
            return std::ranges::any_of(spell.recipe, [this](const content::Part& part) { return allGo(part); });
        });
        addWhere(Kind::Test, m_content.tests, [this](const content::Test& test) {
            const auto statGoes = [this](const content::Expectation& one) { return goes(Kind::Stat, one.stat); };
            const bool expectsNothingElse =
                !test.bar && !test.spell && !test.expect.empty() && std::ranges::all_of(test.expect, statGoes);
            return expectsNothingElse || anyGoes(test.press) || (test.bar && anyGoes(*test.bar)) ||
                   goes(Kind::Spell, test.spell.value_or(none));
        });
    }

    /// Gives a skill as its own what it had from one that goes.
    void keepInherited(int index)
    {
        const Skill& skill = m_content.skills[index];
        for (const content::Field& field : fieldsOf(Kind::Skill)) {
            if (!skill.inherited.contains(field))
                continue;
            const auto image = field.type == content::FieldType::Icon ? m_content.bytesOf(skill.icon) : nullptr;
            m_writer.set(Kind::Skill, index, field.name,
                         image ? Value::ofText(m_working.addIcon(skill.icon.path, image))
                               : fieldValue(m_content, Kind::Skill, index, field.name));
        }
    }

    /// The nearest ancestors that stay, above the parents that go: first those needed in any case, then the others.
    std::array<std::vector<Prerequisite>, 2> grandparentsOf(int index) const
    {
        std::array<std::vector<Prerequisite>, 2> found;
        std::set<int> seen{index};
        std::vector<std::pair<int, bool>> waiting{{index, false}};
        for (std::size_t next = 0; next < waiting.size(); ++next) {
            const auto [child, throughAny] = waiting[next];
            for (const content::Link& link : m_content.links->linksInto(child)) {
                if (!seen.insert(link.from).second)
                    continue;
                const bool optional = throughAny || link.kind == content::LinkKind::RequiresAny;
                if (goes(Kind::Skill, link.from))
                    waiting.emplace_back(link.from, optional);
                else if (child != index)
                    found[static_cast<std::size_t>(optional)].push_back(prerequisiteOf(m_content, link));
            }
        }
        return found;
    }

    void mendSkill(int index, Orphans orphans)
    {
        const Skill& skill = m_content.skills[index];
        if (goes(Kind::Skill, skill.like))
            keepInherited(index);
        const auto parentGoes = [this](const Prerequisite& link) { return goes(Kind::Skill, link.skill); };
        const auto choicesGone = std::ranges::count_if(
            skill.requiresAny, [&](const content::Alternative& all) { return std::ranges::all_of(all, parentGoes); });
        std::vector<Prerequisite> parents;
        for (const content::Link& link : m_content.links->linksInto(index))
            parents.push_back(prerequisiteOf(m_content, link));
        const auto neighboursLost =
            std::ranges::count_if(m_content.links->neighboursOf(index),
                                  [this](const content::Link& link) { return goes(Kind::Skill, link.from); }) -
            (m_neighboursGained.contains(index) ? m_neighboursGained.at(index) : 0);
        if (std::ranges::none_of(parents, parentGoes)) {
            if (neighboursLost > 0)
                m_writer.limitAnyCount(index, neighboursLost);
            return;
        }
        std::array<std::vector<Prerequisite>, 2> joined;
        if (orphans == Orphans::JoinToGrandparents)
            joined = grandparentsOf(index);
        const auto& [all, any] = joined;
        addLinks(index, "requires", all);
        addLinks(index, "requires_any", any);
        m_writer.limitAnyCount(index, choicesGone + neighboursLost - std::ssize(any));

        // A tier that came from a parent is written out, or its gates would open unnoticed.
        const auto givesTier = [&](const Prerequisite& link) {
            const Skill& parent = m_content.skills[link.skill];
            return !parentGoes(link) && parent.discipline == skill.discipline && parent.tier == skill.tier;
        };
        const auto someGivesTier = [&](const auto* links) { return std::ranges::any_of(*links, givesTier); };
        if (skill.tier > 0 && skill.tierId.empty() &&
            std::ranges::none_of(std::array{&std::as_const(parents), &all, &any}, someGivesTier))
            m_writer.set(Kind::Skill, index, "tier", fieldValue(m_content, Kind::Skill, index, "tier"));
    }

    void addLinks(int skill, std::string_view field, std::span<const Prerequisite> links)
    {
        std::vector<Value> added;
        added.reserve(links.size());
        for (const Prerequisite& link : links)
            added.push_back(valueOf(m_content, link));
        m_writer.changeList(Kind::Skill, skill, *findField(Kind::Skill, field), {}, added);
    }

    void patchReferences(Kind kind, int index, const Field& field)
    {
        const Value value = statedValue(m_content, kind, index, field.name);
        const Value rest = reworded(m_working, field, value, withoutDoomed());
        if (hasStatKeys(field)) {
            std::vector<Value> stats;
            for (const content::Member& member : value.members()) {
                if (rest[member.key].isNothing())
                    stats.push_back(Value::ofText(member.key));
            }
            return m_writer.removeByPatch(kind, index, field, stats);
        }
        if (rest.isNothing() && !value.isNothing())
            m_writer.clear(kind, index, field.name);
        else if (rest != value)
            m_writer.set(kind, index, field.name, rest);
    }

    void patchOthersReferences()
    {
        for (const Kind kind : content::namedKinds) {
            for (int index = 0; index < m_content.count(kind); ++index) {
                if (m_working.owns(kind, index) || goes(kind, index) || !isWithinReach(kind, index))
                    continue;
                for (const Field& field : fieldsOf(kind)) {
                    if (holdsReferences(field))
                        patchReferences(kind, index, field);
                }
            }
        }
    }

    WorkingCopy& m_working;
    const Content& m_content;
    FieldWriter m_writer;
    std::set<std::pair<Kind, int>> m_doomed;
    std::map<int, int> m_neighboursGained;
};

} // namespace

Result<Snapshot> removeEntries(const Snapshot& snapshot, Kind kind, std::span<const std::string> ids, Orphans orphans)
{
    if (kind == Kind::Mod || kind == Kind::Spellbar)
        return fail(std::string("the ").append(nameOf(kind)).append(" cannot be deleted"));
    WorkingCopy working(snapshot);
    Removal removal(working);
    for (const std::string& id : ids)
        removal.add(kind, working.find({kind, id}));
    if (!working.isRefused())
        removal.carryOut(orphans);
    return working.finish();
}

} // namespace espalier::edit
