#include "model/bridges/csv/rows/skill_table.h"

#include "model/bridges/csv/rows/named_entries.h"
#include "model/bridges/csv/rows/row_fields.h"
#include "model/bridges/csv/rows/row_groups.h"
#include "model/bridges/csv/rows/tier_order.h"
#include "model/content/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::bridges {
namespace {

using content::Kind;
using content::Value;

struct SheetDiscipline {
    Value entry;
    std::set<std::string> knownTiers;
    std::vector<Value> tiers;
    std::vector<Value> skills;
};

class TableBuilder {
public:
    TableBuilder(const Sheet& sheet, const KnownEntries& known, SheetReport& report)
        : m_sheet(sheet), m_known(known), m_report(report), m_index(sheet, known),
          m_fields(sheet, m_index, known, report)
    {
        for (const content::Field& field : content::fieldsOf(Kind::Skill))
            m_defaults.push_back(content::defaultOf(Kind::Skill, field));
    }

    edit::SkillTable run() &&
    {
        std::vector<Value> skills;
        skills.reserve(m_sheet.rows.size());
        for (int row = 0; row < std::ssize(m_sheet.rows); ++row)
            skills.push_back(skillOf(row));
        const std::vector<RowGroup> groups = groupsOf(m_sheet, skills, m_known);
        for (int row = 0; row < std::ssize(skills); ++row) {
            if (!skills[row].isNothing())
                add(row, skills[row], groups[row]);
        }
        addNotes();

        edit::SkillTable table{.paths = m_fields.paths()};
        for (const SheetDiscipline& discipline : m_disciplines) {
            table.disciplines.push_back(withTiers(discipline));
            table.skills.insert(table.skills.end(), discipline.skills.begin(), discipline.skills.end());
        }
        table.tags = makeNamedEntries(Kind::Tag, table.skills, m_known);
        table.stats = makeNamedEntries(Kind::Stat, table.skills, m_known);
        return table;
    }

private:
    std::string_view written(int row, std::string_view field) const
    {
        return content::trimmed(m_sheet.cell(m_sheet.rows[row], field));
    }

    /// Nothing if the row can have no id.
    Value skillOf(int row)
    {
        const int line = m_sheet.rows[row].line;
        const auto made = m_index.idOf(row);
        if (!made) {
            m_report.addFault(line, made.error().message);
            return {};
        }
        if (made->isLengthened && written(row, "id").empty())
            m_lengthenedIds.push_back(line);
        m_report.lines[made->id] = line;
        const Value fields = m_fields.read(row).with("id", Value::ofText(made->id));
        const bool takesIdAsName = fields["name"].isNothing() && m_index.knownSkillOf(row) == content::none;
        return takesIdAsName ? fields.with("name", namedEntry(made->id, written(row, "id"))["name"]) : fields;
    }

    void add(int row, Value fields, const RowGroup& group)
    {
        if (written(row, "discipline").empty())
            m_withoutDiscipline.push_back(m_sheet.rows[row].line);
        const auto [found, isNew] = m_disciplineIndex.emplace(group.discipline, m_disciplines.size());
        if (isNew)
            m_disciplines.push_back({namedEntry(group.discipline, written(row, "discipline"))});
        SheetDiscipline& discipline = m_disciplines[found->second];
        fields = fields.with("discipline", discipline.entry["id"]);
        if (!group.tier.empty()) {
            fields = fields.with("tier", Value::ofText(group.tier));
            if (discipline.knownTiers.insert(group.tier).second)
                discipline.tiers.push_back(namedEntry(group.tier, written(row, "tier")));
        }

        // In the usual order, however the sheet's columns stand. A default is stated only where it may overrule
        // something.
        const bool keepsDefaults = !fields["like"].isNothing() || m_index.knownSkillOf(row) != content::none;
        std::vector<content::Member> members;
        for (const content::Field& field : content::fieldsOf(Kind::Skill)) {
            if (const Value& value = fields[field.name];
                !value.isNothing() && (keepsDefaults || value != m_defaults[field.index]))
                members.push_back({std::string(field.name), value});
        }
        discipline.skills.push_back(Value::ofMap(std::move(members)));
    }

    Value withTiers(const SheetDiscipline& discipline)
    {
        std::vector<Value> tiers = orderedTiers(discipline.tiers, discipline.skills);
        if (areNumbersOutOfOrder(tiers))
            m_report.notes.insert(fmt::format("the tiers of '{}' follow their skills' prerequisites, not their numbers",
                                              discipline.entry["id"].text()));
        const bool isWeb = std::ranges::any_of(discipline.skills, [](const Value& skill) {
            return !skill["neighbours"].isNothing() || !skill["pin"]["x"].isNothing();
        });
        return discipline.entry.with("shape", isWeb && tiers.empty() ? Value::ofText("web") : Value())
            .with("tiers", tiers.empty() ? Value() : Value::ofList(std::move(tiers)));
    }

    void addNotes()
    {
        m_fields.addNotes();
        if (!m_withoutDiscipline.empty() && m_disciplines.size() > 1 && m_known.content().disciplines.empty())
            m_report.notes.insert(fmt::format("these lines name no discipline, so their skills are in 'main': {}",
                                              fmt::join(m_withoutDiscipline, ", ")));
        if (!m_lengthenedIds.empty())
            m_report.notes.insert(
                fmt::format("these lines would get the id of another, so theirs is longer; give them an "
                            "'id' to keep it as rows come and go: {}",
                            fmt::join(m_lengthenedIds, ", ")));
    }

    const Sheet& m_sheet;
    const KnownEntries& m_known;
    SheetReport& m_report;
    SkillIndex m_index;
    RowFields m_fields;
    std::vector<Value> m_defaults; ///< by field
    std::vector<SheetDiscipline> m_disciplines;
    std::map<std::string, std::size_t> m_disciplineIndex;
    std::vector<int> m_lengthenedIds;     ///< lines whose id had to be lengthened
    std::vector<int> m_withoutDiscipline; ///< lines with no discipline
};

} // namespace

edit::SkillTable skillTableOf(const Sheet& sheet, const KnownEntries& known, SheetReport& report)
{
    return TableBuilder(sheet, known, report).run();
}

} // namespace espalier::bridges
