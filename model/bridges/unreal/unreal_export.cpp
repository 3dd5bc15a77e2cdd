#include "model/bridges/losses.h"
#include "model/bridges/unreal/unreal.h"
#include "model/bridges/unreal/unreal_rows.h"
#include "model/content/fields/fields.h"
#include "model/content/links/link_graph.h"
#include "model/content/look.h"
#include "model/content/value_json.h"
#include "model/progress/description.h"
#include "model/progress/rulebook.h"

#include <nlohmann/json.hpp>

#include <set>

namespace espalier::bridges {

using content::Kind;
using content::LinkKind;

namespace {

using UnrealRow = nlohmann::ordered_json;

/// Unreal reads an FText that starts like one of its text macros as that macro.
std::string unrealText(const std::string& text)
{
    for (const std::string_view macro : {"NSLOCTEXT", "LOCTEXT", "LOCTABLE", "LOCGEN_", "INVTEXT"}) {
        if (text.starts_with(macro))
            return "INVTEXT(" + content::toJsonText(content::Value::ofText(text)) + ')';
    }
    return text;
}

UnrealRow unrealPoint(picture::Point point)
{
    return {{"X", point.x}, {"Y", point.y}};
}

UnrealRow unrealNeeds(const std::vector<content::Need>& needs)
{
    UnrealRow map = UnrealRow::object();
    for (const content::Need& need : needs)
        map[need.counter] = need.least.wholeAt(1);
    return map;
}

int longestList(const content::Value& data)
{
    int longest = static_cast<int>(data.items().size());
    for (const content::Member& member : data.members())
        longest = std::max(longest, longestList(member.value));
    return longest;
}

/// The columns that skills and disciplines share. `Name` is the row's key, so the row structs have no such member.
UnrealRow unrealEntry(const content::Content& content, content::Kind kind, const content::Entry& entry, int ranks)
{
    const int index = content.find(kind, entry.id);
    std::vector<std::string> descriptions;
    for (int rank = 1; rank <= ranks; ++rank)
        descriptions.push_back(unrealText(progress::descriptionAt(content, kind, index, rank)));
    while (descriptions.size() > 1 && descriptions.back() == descriptions[descriptions.size() - 2])
        descriptions.pop_back();
    return {{"Name", entry.id},
            {"DisplayName", unrealText(entry.name)},
            {"Descriptions", descriptions},
            {"Icon", content.bytesOf(entry.icon) ? entry.icon.path : std::string()},
            {"Aliases", entry.aliases},
            {"Data", entry.data.isNothing() ? "{}" : content::toJsonText(entry.data)}};
}

class UnrealTables {
public:
    explicit UnrealTables(const pack::Shipment& shipment) : m_content(shipment.content)
    {
        for (int index = 0; index < std::ssize(m_content.disciplines); ++index)
            addDiscipline(index, *shipment.picture.tree(index));
    }

    const UnrealRow& skills() const { return m_skills; }
    const UnrealRow& disciplines() const { return m_disciplines; }

private:
    UnrealRow links(int node, LinkKind kind) const
    {
        UnrealRow list = UnrealRow::array();
        for (const content::Link& link : m_content.links->linksOfKind(node, kind)) {
            UnrealRow path = UnrealRow::array();
            if (const auto arrow = m_arrows.find({link.from, link.to}); arrow != m_arrows.end())
                std::ranges::transform(arrow->second->points, std::back_inserter(path), unrealPoint);
            else if (const auto back = m_arrows.find({link.to, link.from}); back != m_arrows.end() && isTwoWay(kind))
                std::transform(back->second->points.rbegin(), back->second->points.rend(), std::back_inserter(path),
                               unrealPoint);
            list.push_back({{"Skill", m_content.skills[link.from].id},
                            {"Rank", link.rank},
                            {"Way", link.alternative},
                            {"Path", path}});
        }
        return list;
    }

    static UnrealRow tiers(const content::Discipline& discipline, const picture::Tree& tree)
    {
        UnrealRow list = UnrealRow::array();
        for (const content::Tier& tier : discipline.tiers) {
            list.push_back({{"Id", tier.id},
                            {"DisplayName", unrealText(tier.name)},
                            {"MinSpent", tier.minSpent},
                            {"Needs", unrealNeeds(tier.needs)},
                            {"Top", 0},
                            {"Bottom", 0}});
        }
        for (const picture::Band& band : tree.bands) {
            if (!list.empty())
                list.at(band.tier).update({{"Top", band.begin}, {"Bottom", band.end}});
        }
        return list;
    }

    void addDiscipline(int index, const picture::Tree& tree)
    {
        const content::Discipline& discipline = m_content.disciplines[index];
        UnrealRow row = unrealEntry(m_content, content::Kind::Discipline, discipline, 1);
        row.update({{"Requires", links(m_content.links->gateOf(index), LinkKind::Requires)},
                    {"Needs", unrealNeeds(discipline.needs)},
                    {"Pool", discipline.pool},
                    {"Budget", discipline.budget.value_or(-1)},
                    {"Tiers", tiers(discipline, tree)},
                    {"OneStart", discipline.oneStart},
                    {"Shape", content::fieldValue(m_content, Kind::Discipline, index, "shape").text()},
                    {"Direction", content::fieldValue(m_content, Kind::Discipline, index, "direction").text()},
                    {"Origin", unrealPoint(tree.origin)},
                    {"Slots", tree.slotCount()},
                    {"Size", unrealPoint({tree.width, tree.height})}});
        m_disciplines.push_back(std::move(row));

        for (const picture::Arrow& arrow : tree.arrows)
            m_arrows[{discipline.skills[arrow.from], discipline.skills[arrow.to]}] = &arrow;
        for (int drawn = 0; drawn < std::ssize(discipline.skills); ++drawn)
            addSkill(discipline.skills[drawn], tree, drawn);
    }

    void addSkill(int index, const picture::Tree& tree, int drawn)
    {
        const content::Skill& skill = m_content.skills[index];
        UnrealRow unlocks = UnrealRow::array();
        for (const content::Unlock& unlock : skill.unlocks)
            unlocks.push_back(m_content.entry(unlock.kind, unlock.index).id);
        UnrealRow tags = UnrealRow::array();
        for (const int tag : skill.tags)
            tags.push_back(m_content.tags[tag].id);
        const content::Look look = lookOf(m_content, index);
        std::set<std::string> excluded;
        for (const content::Link& exclusion : m_content.links->exclusionsOf(index))
            excluded.insert(m_content.skills[exclusion.from].id);

        UnrealRow row =
            unrealEntry(m_content, content::Kind::Skill, skill,
                        skill.effects.empty() ? std::clamp(longestList(skill.data), 1, skill.ranks) : skill.ranks);
        row.update({{"Discipline", m_content.disciplines[skill.discipline].id},
                    {"Ranks", skill.ranks},
                    {"Costs", progress::costsByRank(skill)},
                    {"Requires", links(index, LinkKind::Requires)},
                    {"RequiresAny", links(index, LinkKind::RequiresAny)},
                    {"Neighbours", links(index, LinkKind::Neighbour)},
                    {"Start", skill.start},
                    {"AnyCount", skill.anyCount},
                    {"Excludes", excluded},
                    {"MinSpent", skill.minSpent.wholeAt(1)},
                    {"Needs", unrealNeeds(skill.needs)},
                    {"Tier", skill.tier},
                    {"Visible", content::fieldValue(m_content, Kind::Skill, index, "visible").text()},
                    {"Unlocks", unlocks},
                    {"Permanent", skill.permanent},
                    {"Tags", tags},
                    {"Frame", content::frameNames[static_cast<std::size_t>(look.frame)]},
                    {"Size", content::sizeNames[static_cast<std::size_t>(look.size)]},
                    {"Color", look.color},
                    {"Depth", tree.depths[drawn]},
                    {"Row", tree.placeOf(drawn).row},
                    {"Slot", tree.placeOf(drawn).slot},
                    {"TopLeft", unrealPoint(tree.topLefts[drawn])}});
        m_skills.push_back(std::move(row));
    }

    const content::Content& m_content;
    std::map<std::pair<int, int>, const picture::Arrow*> m_arrows; ///< by parent and child
    UnrealRow m_skills = UnrealRow::array();
    UnrealRow m_disciplines = UnrealRow::array();
};

std::string tableText(const UnrealRow& rows)
{
    std::string text;
    for (const UnrealRow& row : rows)
        text += (text.empty() ? "[\n" : ",\n") + row.dump(-1, ' ', false, UnrealRow::error_handler_t::replace);
    return text + "\n]\n";
}

std::vector<std::string> unrealLosses(const content::Content& content)
{
    Losses losses(content);
    losses.addAllButSkillTrees();
    losses.addFieldsBut(Kind::Skill,
                        {"id",        "discipline",   "name",      "description", "icon",      "cost",       "ranks",
                         "requires",  "requires_any", "any_count", "excludes",    "min_spent", "needs",      "tier",
                         "visible",   "unlocks",      "pin",       "aliases",     "data",      "neighbours", "start",
                         "permanent", "tags",         "frame",     "size",        "color"});
    losses.addFieldsBut(Kind::Discipline,
                        {"id", "name", "description", "icon", "requires", "needs", "slots", "rows", "pool", "budget",
                         "tiers", "aliases", "data", "shape", "direction", "lines", "one_start", "link_rank"});
    losses.addFieldsBut(Kind::Tag, {"id", "frame", "size", "color"});
    losses.addEntries(Kind::Stat);
    losses.addOtherPoolsAndTagCounts();
    const auto isConstant = [](const content::Need& need) { return need.least.isConstant(); };
    for (const content::Skill& skill : content.skills) {
        if (skill.ranks > 1 && !(skill.minSpent.isConstant() && std::ranges::all_of(skill.needs, isConstant)))
            losses.add("'min_spent' and 'needs' are those of the first rank", skill.id);
    }
    losses.addIconFiles();
    return losses.notes();
}

} // namespace

Result<Exported> writeUnreal(const pack::Shipment& shipment, std::string_view stem)
{
    if (shipment.content.skills.empty())
        return fail("there are no skills, and Unreal refuses a DataTable with no rows");
    const UnrealTables tables(shipment);
    Exported exported{.notes = unrealLosses(shipment.content)};
    exported.files.push_back({std::string(stem) + ".json", tableText(tables.skills())});
    exported.files.push_back({std::string(stem) + "Disciplines.json", tableText(tables.disciplines())});
    exported.files.push_back({"EspalierRows.h", unrealRowsText});
    addIconWarnings(exported.notes, shipment.content);
    return exported;
}

} // namespace espalier::bridges
