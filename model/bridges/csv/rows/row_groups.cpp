#include "model/bridges/csv/rows/row_groups.h"

#include "model/bridges/csv/rows/row_ids.h"

#include <algorithm>

namespace espalier::bridges {
namespace {

using content::Kind;
using content::Value;

/// The discipline of each skill that is known, or has been given one.
class Homes {
public:
    explicit Homes(const KnownEntries& known) : m_known(known) {}

    void add(const Value& skill, const std::string& discipline) { m_given.emplace(skill["id"].text(), discipline); }

    /// Its own, or else that of its first prerequisite; empty if neither has one.
    std::string nearest(const Value& skill) const
    {
        std::string home = of(skill["id"]);
        for (const std::string_view field : {"requires", "requires_any", "neighbours"}) {
            if (const auto links = skill[field].items(); home.empty() && !links.empty())
                home = of(links.front().isMap() ? links.front()["skill"] : links.front());
        }
        return home;
    }

private:
    std::string of(const Value& id) const
    {
        if (const auto given = m_given.find(id.text()); given != m_given.end())
            return given->second;
        const int skill = m_known.withId(Kind::Skill, id.text());
        const int discipline = skill == content::none ? skill : m_known.content().skills[skill].discipline;
        return discipline == content::none ? std::string() : m_known.content().disciplines[discipline].id;
    }

    const KnownEntries& m_known;
    std::unordered_map<std::string, std::string> m_given;
};

std::vector<RowGroup> disciplinesOf(const Sheet& sheet, std::span<const Value> skills, const KnownEntries& known)
{
    std::vector<Label> labels;
    labels.reserve(sheet.rows.size());
    for (const Row& row : sheet.rows)
        labels.push_back({sheet.disciplineOf(row)});
    const std::vector<content::Discipline>& present = known.content().disciplines;
    Homes homes(known);
    std::vector<RowGroup> groups;
    for (const MadeId& made : idsOfLabels(labels)) {
        const std::size_t row = groups.size();
        const int index = known.find(Kind::Discipline, labels[row].words, made.id);
        std::string id = index == content::none ? made.id : present[index].id;
        if (!present.empty() && lookUpKey(sheet.cell(sheet.rows[row], "discipline")).empty()) {
            id = homes.nearest(skills[row]);
            if (id.empty())
                id = groups.empty() ? present.front().id : groups.back().discipline;
        }
        homes.add(skills[row], id);
        groups.push_back({id});
    }
    return groups;
}

/// The ids of a known discipline's tiers, by their ids and names.
std::map<std::string, std::string> knownTiersOf(const std::string& discipline, const KnownEntries& known)
{
    std::map<std::string, std::string> ids;
    if (const int index = known.withId(Kind::Discipline, discipline); index != content::none) {
        for (const content::Tier& tier : known.content().disciplines[index].tiers) {
            ids[tier.id] = tier.id;
            ids.emplace(lookUpKey(tier.name), tier.id);
        }
    }
    return ids;
}

} // namespace

std::vector<RowGroup> groupsOf(const Sheet& sheet, std::span<const Value> skills, const KnownEntries& known)
{
    std::vector<RowGroup> groups = disciplinesOf(sheet, skills, known);
    std::map<std::string, std::pair<std::vector<std::size_t>, std::vector<Label>>> tiersByDiscipline;
    for (std::size_t row = 0; row < groups.size(); ++row) {
        if (const std::string_view tier = sheet.cell(sheet.rows[row], "tier"); !lookUpKey(tier).empty()) {
            auto& [rows, tiers] = tiersByDiscipline[groups[row].discipline];
            rows.push_back(row);
            tiers.push_back({tier});
        }
    }
    for (const auto& [discipline, named] : tiersByDiscipline) {
        const auto& [rows, tiers] = named;
        const std::vector<MadeId> ids = idsOfLabels(tiers);
        const std::map<std::string, std::string> knownTiers = knownTiersOf(discipline, known);
        for (std::size_t at = 0; at < rows.size(); ++at) {
            const auto found = knownTiers.find(lookUpKey(tiers[at].words));
            groups[rows[at]].tier = found == knownTiers.end() ? ids[at].id : found->second;
        }
    }
    return groups;
}

} // namespace espalier::bridges
