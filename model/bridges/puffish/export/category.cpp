#include "model/bridges/puffish/export/category.h"

#include "model/bridges/puffish/export/passed_data.h"
#include "model/content/links/link_graph.h"
#include "model/content/look.h"
#include "model/content/text.h"
#include "model/progress/description.h"
#include "model/stats/amounts.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <utility>

namespace espalier::bridges::puffish {

using content::Link;
using content::LinkKind;
using content::Skill;
using content::Value;

namespace {

// In Minecraft's pixels, in which a skill is 26 wide.
constexpr int rankPitch = 16;
constexpr int firstRankOffset = 24;
constexpr int leastPixelsPerUnit = 4;

/// The mod has no ranks. Each rank past the first is a small skill that requires the one before, and they wind
/// through a square to the right of the first.
class CategoryBuilder {
public:
    CategoryBuilder(const content::Content& content, int discipline, const Placement& placement, Losses& losses)
        : m_content(content), m_index(discipline), m_discipline(content.disciplines[discipline]),
          m_placement(placement), m_losses(losses)
    {
        for (const int skill : m_discipline.skills) {
            while (m_rankSquare * m_rankSquare < content.skills[skill].ranks - 1)
                ++m_rankSquare;
        }
    }

    BuiltTree build(const picture::Tree& tree) &&
    {
        const int room = 2 * firstRankOffset + (m_rankSquare - 1) * rankPitch;
        const int scale = m_placement.scale.value_or(std::max(leastPixelsPerUnit, room / (2 * picture::skillSide) + 1));
        const picture::Point middle = m_placement.scale
                                          ? picture::Point{-picture::skillSide / 2, -picture::skillSide / 2}
                                          : picture::Point{tree.origin.x - (picture::skillSide - tree.width) / 2,
                                                           tree.origin.y - (picture::skillSide - tree.height) / 2};
        for (int index = 0; index < tree.skillCount(); ++index) {
            const picture::Point corner = tree.topLefts[index];
            addSkill(m_discipline.skills[index], {(corner.x - middle.x) * scale, (corner.y - middle.y) * scale});
        }
        for (const auto& [a, b] : m_exclusions)
            m_tree.exclusive.emplace_back(nodeId(a, 1), nodeId(b, 1));
        return std::move(m_tree);
    }

private:
    std::string nodeId(int skill, int rank) const
    {
        const auto given = m_placement.ids.find(skill);
        const std::string id = given == m_placement.ids.end() ? ownNodeId(m_content, skill) : given->second;
        return rank == 1 ? id : fmt::format("{}/{}", id, rank);
    }

    /// How the mod comes to offer a skill.
    struct Access {
        std::optional<int> requiredSkills;
        bool isRoot = false;
    };

    /// Gives the number of connections that lead to the child.
    int connect(int child, std::span<const Link> links)
    {
        std::set<std::pair<int, int>> parents;
        for (const Link& link : links) {
            if (m_content.skills[link.from].discipline != m_index)
                m_losses.add("prerequisites in another discipline are left out", m_content.skills[child].id);
            else if (!parents.emplace(link.from, link.rank).second)
                continue;
            else if (!isTwoWay(link.kind))
                m_tree.oneWay.emplace_back(nodeId(link.from, link.rank), nodeId(child, 1));
            else if (link.from < child)
                m_tree.twoWay.emplace_back(nodeId(link.from, 1), nodeId(child, 1));
        }
        return static_cast<int>(parents.size());
    }

    Access connectParents(int index)
    {
        const content::LinkGraph& graph = *m_content.links;
        const Skill& skill = m_content.skills[index];
        if (openingOf(m_content, index).isShut) {
            if (graph.clauseLinksOf(index).empty())
                return {};
            m_losses.add(
                fmt::format("the game opens these by their links, so take '{}' out of their 'requires'", noWayInTag),
                skill.id);
        }
        // A choice that is required anyway is always met.
        const auto isRequired = [&](const Link& link) {
            const Link* required = graph.find(link.from, index, LinkKind::Requires);
            return required && required->rank >= link.rank;
        };
        content::Clause choice = graph.clauseOf(index, LinkKind::RequiresAny);
        const int all = connect(index, graph.clauseOf(index, LinkKind::Requires).links);
        // A root is offered by its connections too, which is how the other starts are reached once one is owned.
        const bool isRoot = all == 0 && (skill.start || choice.links.empty());
        if (isRoot && m_discipline.oneStart && !choice.links.empty())
            choice.needed = skill.anyCount;
        const int needed = leastSkillsFor(choice, isRequired);
        std::vector<Link> choices;
        std::ranges::copy_if(choice.links, std::back_inserter(choices), [&](const Link& link) {
            return isTwoWay(link.kind) || ((needed > 0 || isRoot) && !isRequired(link));
        });
        const int any = connect(index, choices);
        if (all > 0 && any > needed)
            m_losses.add("'requires' beside 'requires_any' becomes one count, which any of the parents can fill",
                         skill.id);
        if (needed > 0 && any > needed && std::cmp_less(choice.alternativeCount(), choice.links.size()))
            m_losses.add("lists within 'requires_any' become one count, which any of the parents can fill", skill.id);
        const int count = all + std::min(any, needed);
        // As a root it would close the starts.
        if (m_discipline.oneStart && !skill.start)
            return {count};
        if (m_discipline.oneStart && all > 0)
            m_losses.add("'one_start' does not hold for a start that has 'requires'", skill.id);
        return {count == 0 ? std::nullopt : std::optional(count), isRoot || count == 0};
    }

    /// Beyond those that are met already.
    static int leastSkillsFor(const content::Clause& choice, const auto& isMet)
    {
        std::vector<int> sizes;
        choice.forEachAlternative([&](std::span<const Link> all) {
            sizes.push_back(static_cast<int>(std::ssize(all) - std::ranges::count_if(all, isMet)));
        });
        std::ranges::sort(sizes);
        sizes.resize(std::min<std::size_t>(choice.needed, sizes.size()));
        return std::accumulate(sizes.begin(), sizes.end(), 0);
    }

    /// Each rank is a skill of its own, and gives what it adds to the one before.
    Value withEffects(const Value& definition, const Skill& skill, int rank)
    {
        const std::span<const Value> given = definition["rewards"].items();
        std::vector<Value> rewards(given.begin(), given.end());
        for (const content::Effect& effect : skill.effects) {
            const std::string& attribute = attributeOf(m_content.stats[effect.stat]);
            if (attribute.empty()) {
                m_losses.add("'effects' of skills is left out", skill.id);
                continue;
            }
            const stats::Amounts now = stats::amountsOf(effect, rank);
            const stats::Amounts before = stats::amountsOf(effect, rank - 1);
            if (effect.add)
                rewards.push_back(rewardFor({attribute, Operation::Add}, now.add - before.add));
            if (effect.percent)
                rewards.push_back(rewardFor({attribute, Operation::Percent}, now.percent - before.percent));
            if (effect.times)
                rewards.push_back(
                    rewardFor({attribute, Operation::Times}, before.times == 0 ? 1 : now.times / before.times));
        }
        return rewards.empty() ? definition : definition.with("rewards", Value::ofList(std::move(rewards)));
    }

    Value definitionOf(int index, int rank, std::optional<int> parents, const Value& data)
    {
        const Skill& skill = m_content.skills[index];
        const int tierSpent = m_discipline.tiers.empty() ? 0 : m_discipline.tiers[skill.tier].minSpent;
        const int spent = std::max(skill.minSpent.wholeAt(rank), tierSpent);
        const std::string description = progress::descriptionAt(m_content, content::Kind::Skill, index, rank);
        const content::Look look = content::lookOf(m_content, index);
        const double size = sizeFor(look.size, m_placement.usualSize);
        const Value fields =
            Value()
                .with("title",
                      Value::ofText(skill.ranks == 1 ? skill.name
                                                     : fmt::format("{} ({}/{})", skill.name, rank, skill.ranks)))
                .with("description", description.empty() ? Value() : Value::ofText(description))
                .with("cost", Value::ofInteger(skill.costOf(rank)))
                .with("required_skills", parents ? Value::ofInteger(*parents) : Value())
                .with("required_spent_points", spent == 0 ? Value() : Value::ofInteger(spent))
                .with("frame", frameFor(look.frame))
                .with("size", size == 1 ? Value() : tidyNumber(size));
        const Value definition = withPuffishData(fields, skill, data,
                                                 {"rewards", "frame", "size", "extra_description", "required_points",
                                                  "required_exclusions", "required_mods"},
                                                 {"definition"}, m_losses);
        return withEffects(rank == 1 ? definition : definition.with("size", Value::ofReal(0.5)), skill, rank);
    }

    void addNode(int skill, int rank, Access access, picture::Point at)
    {
        const Value data = puffishDataOf(m_content, skill);
        m_tree.nodes.push_back({skill, rank, nodeId(skill, rank), at, access.isRoot, data,
                                definitionOf(skill, rank, access.requiredSkills, data)});
    }

    void addSkill(int index, picture::Point centre)
    {
        const Skill& skill = m_content.skills[index];
        addNode(index, 1, connectParents(index), centre);
        for (int rank = 2; rank <= skill.ranks; ++rank) {
            const int row = (rank - 2) / m_rankSquare;
            const int step = (rank - 2) % m_rankSquare;
            const int column = row % 2 == 0 ? step : m_rankSquare - 1 - step;
            addNode(index, rank, {1}, {centre.x + firstRankOffset + column * rankPitch, centre.y + row * rankPitch});
            m_tree.oneWay.emplace_back(nodeId(index, rank - 1), nodeId(index, rank));
            m_losses.add("'ranks' become a chain of small skills, each of which gives the rewards", skill.id);
        }
        for (const Link& exclusion : m_content.links->exclusionsOf(index)) {
            if (m_content.skills[exclusion.from].discipline == m_index)
                m_exclusions.insert(std::minmax(index, exclusion.from));
            else if (exclusion.position != content::none) // it is written on this skill
                m_losses.add("exclusions in another discipline are left out", skill.id);
        }
    }

    const content::Content& m_content;
    int m_index;
    const content::Discipline& m_discipline;
    const Placement& m_placement;
    Losses& m_losses;
    int m_rankSquare = 0;
    BuiltTree m_tree;
    std::set<std::pair<int, int>> m_exclusions;
};

} // namespace

BuiltTree buildTree(const content::Content& content, int discipline, const picture::Tree& tree,
                    const Placement& placement, Losses& losses)
{
    return CategoryBuilder(content, discipline, placement, losses).build(tree);
}

std::string ownNodeId(const content::Content& content, int skill)
{
    const std::string& full = content.skills[skill].id;
    const bool isAtHome =
        content::modPart(full) == content::modPart(content.disciplines[content.skills[skill].discipline].id);
    return isAtHome ? std::string(content::localPart(full)) : full;
}

Opening openingOf(const content::Content& content, int skill)
{
    const Skill& entry = content.skills[skill];
    const bool hasWaysIn = !content.links->clauseLinksOf(skill).empty();
    return {.start = entry.start,
            .anyCount = hasWaysIn ? entry.anyCount : 1,
            .hasWaysIn = hasWaysIn,
            .isShut = std::ranges::any_of(content.links->tagCountsOf(skill), [&](const content::TagCount& count) {
                return content::localPart(content.tags[count.tag].id) == noWayInTag;
            })};
}

Value BuiltNode::json(const std::string& definitionId) const
{
    return Value::ofMap({{"x", Value::ofInteger(at.x)},
                         {"y", Value::ofInteger(at.y)},
                         {"definition", Value::ofText(definitionId)},
                         {"root", Value::ofBoolean(isRoot)}});
}

} // namespace espalier::bridges::puffish
