#include "model/bridges/puffish/category.h"

#include "model/content/links/link_graph.h"
#include "model/content/text.h"
#include "model/progress/description.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <utility>

namespace espalier::bridges {

using content::Link;
using content::LinkKind;
using content::Member;
using content::Skill;
using content::Value;

namespace {

// In Minecraft's pixels, in which a skill is 26 wide.
constexpr int rankPitch = 16;
constexpr int firstRankOffset = 24;
constexpr int leastPixelsPerUnit = 4;

Value puffishIcon(const content::Entry& entry, Losses& losses)
{
    const Value& data = entry.data["puffish"];
    if (data["icon"].isMap())
        return data["icon"];
    std::string item = data[data["icon"].isNothing() ? "item" : "icon"].text();
    if (item.empty()) {
        item = "minecraft:book";
        if (!entry.icon.path.empty())
            losses.add("a data pack holds no images, so a book stands in until data.puffish.icon is set", entry.id);
    }
    return Value::ofMap({{"type", Value::ofText("item")}, {"data", Value::ofMap({{"item", Value::ofText(item)}})}});
}

/// The mod has no ranks. Each rank past the first is a small skill that requires the one before, and they wind
/// through a square to the right of the first.
class CategoryBuilder {
public:
    CategoryBuilder(const content::Content& content, int discipline, Losses& losses)
        : m_content(content), m_index(discipline), m_discipline(content.disciplines[discipline]), m_losses(losses)
    {
        for (const int skill : m_discipline.skills) {
            while (m_rankSquare * m_rankSquare < content.skills[skill].ranks - 1)
                ++m_rankSquare;
        }
    }

    PuffishTree build(const picture::Tree& tree) &&
    {
        const int room = 2 * firstRankOffset + (m_rankSquare - 1) * rankPitch;
        const int scale = std::max(leastPixelsPerUnit, room / (2 * picture::skillSide) + 1);
        for (int index = 0; index < tree.skillCount(); ++index) {
            const picture::Point corner = tree.topLefts[index];
            addSkill(m_discipline.skills[index],
                     {(corner.x - tree.origin.x + (picture::skillSide - tree.width) / 2) * scale,
                      (corner.y - tree.origin.y + (picture::skillSide - tree.height) / 2) * scale});
        }
        std::vector<Value> exclusive;
        exclusive.reserve(m_exclusions.size());
        for (const auto& [a, b] : m_exclusions)
            exclusive.push_back(pairOf(nodeId(a, 1), nodeId(b, 1)));
        const Value normal =
            Value()
                .with("unidirectional", Value::ofList(std::move(m_links)))
                .with("bidirectional", m_twoWayLinks.empty() ? Value() : Value::ofList(std::move(m_twoWayLinks)));
        return {Value::ofMap(std::move(m_definitions)), Value::ofMap(std::move(m_nodes)),
                Value::ofMap({{"normal", normal},
                              {"exclusive", Value::ofMap({{"bidirectional", Value::ofList(std::move(exclusive))}})}})};
    }

private:
    static Value pairOf(std::string a, std::string b)
    {
        return Value::ofList({Value::ofText(std::move(a)), Value::ofText(std::move(b))});
    }

    /// Saved worlds hold these ids, so an id must not depend on which other skills exist.
    std::string nodeId(int skill, int rank) const
    {
        const std::string& full = m_content.skills[skill].id;
        const std::string_view id =
            content::modPart(full) == content::modPart(m_discipline.id) ? content::localPart(full) : full;
        return rank == 1 ? std::string(id) : fmt::format("{}/{}", id, rank);
    }

    /// How the mod comes to offer a skill.
    struct Access {
        int requiredSkills = 0;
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
                m_links.push_back(pairOf(nodeId(link.from, link.rank), nodeId(child, 1)));
            else if (link.from < child)
                m_twoWayLinks.push_back(pairOf(nodeId(link.from, 1), nodeId(child, 1)));
        }
        return static_cast<int>(parents.size());
    }

    Access connectParents(int index)
    {
        const content::LinkGraph& graph = *m_content.links;
        const Skill& skill = m_content.skills[index];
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
            return isTwoWay(link.kind) || (needed > 0 && !isRequired(link));
        });
        const int any = connect(index, choices);
        if (all > 0 && any > needed)
            m_losses.add("'requires' beside 'requires_any' becomes one count, which any of the parents can fill",
                         skill.id);
        if (any > needed && std::cmp_less(choice.alternativeCount(), choice.links.size()))
            m_losses.add("lists within 'requires_any' become one count, which any of the parents can fill", skill.id);
        const int count = all + std::min(any, needed);
        if (m_discipline.oneStart && (isRoot || count == 0) != skill.start)
            m_losses.add("'one_start' holds for the skills that have no parents, and not for the starts", skill.id);
        return {count, isRoot || count == 0};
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

    Value definitionOf(const Skill& skill, int rank, int parents)
    {
        const int tierSpent = m_discipline.tiers.empty() ? 0 : m_discipline.tiers[skill.tier].minSpent;
        const int spent = std::max(skill.minSpent.wholeAt(rank), tierSpent);
        const std::string description = progress::descriptionAt(m_content, content::Kind::Skill,
                                                                m_content.find(content::Kind::Skill, skill.id), rank);
        const Value fields =
            Value()
                .with("title",
                      Value::ofText(skill.ranks == 1 ? skill.name
                                                     : fmt::format("{} ({}/{})", skill.name, rank, skill.ranks)))
                .with("description", description.empty() ? Value() : Value::ofText(description))
                .with("cost", Value::ofInteger(skill.costOf(rank)))
                .with("required_skills", parents == 0 ? Value() : Value::ofInteger(parents))
                .with("required_spent_points", spent == 0 ? Value() : Value::ofInteger(spent));
        const Value definition = withPuffishData(fields, skill,
                                                 {"rewards", "frame", "size", "extra_description", "required_points",
                                                  "required_exclusions", "required_mods"},
                                                 {}, m_losses);
        return rank == 1 ? definition : definition.with("size", Value::ofReal(0.5));
    }

    void addNode(int skill, int rank, Access access, picture::Point at)
    {
        const std::string id = nodeId(skill, rank);
        m_definitions.push_back({id, definitionOf(m_content.skills[skill], rank, access.requiredSkills)});
        m_nodes.push_back({id, Value::ofMap({{"x", Value::ofInteger(at.x)},
                                             {"y", Value::ofInteger(at.y)},
                                             {"definition", Value::ofText(id)},
                                             {"root", Value::ofBoolean(access.isRoot)}})});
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
            m_links.push_back(pairOf(nodeId(index, rank - 1), nodeId(index, rank)));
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
    Losses& m_losses;
    int m_rankSquare = 0;
    std::vector<Member> m_definitions;
    std::vector<Member> m_nodes;
    std::vector<Value> m_links;
    std::vector<Value> m_twoWayLinks;
    std::set<std::pair<int, int>> m_exclusions;
};

} // namespace

PuffishTree toPuffishTree(const content::Content& content, int discipline, const picture::Tree& tree, Losses& losses)
{
    return CategoryBuilder(content, discipline, losses).build(tree);
}

Value withPuffishData(Value fields, const content::Entry& entry, std::initializer_list<std::string_view> passed,
                      std::initializer_list<std::string_view> readElsewhere, Losses& losses)
{
    fields = fields.with("icon", puffishIcon(entry, losses));
    for (const Member& member : entry.data.members()) {
        if (!content::equalIgnoringCase(member.key, "puffish") || !member.value.isMap())
            losses.add(fmt::format("{} is left out", content::inQuotes("data." + member.key)), entry.id);
    }
    for (const Member& member : entry.data["puffish"].members()) {
        const std::string key = content::lowered(member.key);
        const auto isAmong = [&](std::initializer_list<std::string_view> keys) {
            return std::ranges::find(keys, key) != keys.end();
        };
        const std::span<const Value> items = member.value.items();
        // The mod would take a lone value in place of a list for an empty list, without a word.
        if (isAmong(passed))
            fields =
                fields.with(key, isAmong({"rewards", "required_mods"}) ? Value::ofList({items.begin(), items.end()})
                                                                       : member.value);
        else if (!isAmong(readElsewhere) && !isAmong({"icon", "item"}))
            losses.add(fmt::format("{} is no field of Pufferfish's Skills and is left out",
                                   content::inQuotes("data.puffish." + key)),
                       entry.id);
    }
    return fields;
}

} // namespace espalier::bridges
