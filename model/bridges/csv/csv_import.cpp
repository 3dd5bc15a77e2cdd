#include "model/bridges/csv/csv.h"
#include "model/bridges/csv/data_cells.h"
#include "model/bridges/csv/delimited/cell_text.h"
#include "model/bridges/csv/named_entries.h"
#include "model/bridges/csv/sheet_problems.h"
#include "model/bridges/csv/skill_index.h"
#include "model/bridges/csv/tier_order.h"
#include "model/content/text.h"
#include "model/edit/fields/field_text.h"
#include "model/edit/writing/id_walk.h"
#include "model/yaml/emit.h"
#include "model/yaml/parse.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace espalier::bridges {

using content::FieldType;
using content::inQuotes;
using content::Kind;
using content::Value;

namespace {

constexpr std::size_t mostFaults = 50;

bool isFormulaError(std::string_view cell)
{
    constexpr std::array errors{"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"};
    return std::ranges::find(errors, cell) != errors.end();
}

/// The ids of a row's discipline and tier.
struct RowGroup {
    std::string discipline;
    std::string tier; ///< empty if the row names none
};

std::vector<RowGroup> groupsOf(const Sheet& sheet)
{
    std::vector<Label> disciplines;
    disciplines.reserve(sheet.rows.size());
    for (const Row& row : sheet.rows)
        disciplines.push_back({sheet.disciplineOf(row)});
    std::vector<RowGroup> groups;
    std::map<std::string, std::pair<std::vector<std::size_t>, std::vector<Label>>> tiersByDiscipline;
    for (const MadeId& discipline : idsOfLabels(disciplines)) {
        if (const std::string_view tier = sheet.cell(sheet.rows[groups.size()], "tier"); !lookUpKey(tier).empty()) {
            auto& [rows, tiers] = tiersByDiscipline[discipline.id];
            rows.push_back(groups.size());
            tiers.push_back({tier});
        }
        groups.push_back({discipline.id});
    }
    for (const auto& [discipline, named] : tiersByDiscipline) {
        const auto& [rows, tiers] = named;
        const std::vector<MadeId> ids = idsOfLabels(tiers);
        for (std::size_t at = 0; at < rows.size(); ++at)
            groups[rows[at]].tier = ids[at].id;
    }
    return groups;
}

struct SheetDiscipline {
    Value entry;
    std::set<std::string> knownTiers;
    std::vector<Value> tiers;
    std::vector<Value> skills;
};

class SheetImporter {
public:
    SheetImporter(const ImportSource& source, const Sheet& sheet)
        : m_source(source), m_sheet(sheet), m_skillIndex(sheet), m_groups(groupsOf(sheet)),
          m_styles(numberStylesOf(sheet))
    {
    }

    Result<Imported> run() &&
    {
        m_notes.insert(m_sheet.notes.begin(), m_sheet.notes.end());
        for (int row = 0; row < std::ssize(m_sheet.rows); ++row)
            addSkill(row);
        if (!m_withoutDiscipline.empty() && m_disciplines.size() > 1)
            m_notes.insert(fmt::format("these lines name no discipline, so their skills are in 'main': {}",
                                       fmt::join(m_withoutDiscipline, ", ")));
        if (!m_lengthenedIds.empty())
            m_notes.insert(fmt::format("these lines would get the id of another, so theirs is longer; give them an "
                                       "'id' to keep it as rows come and go: {}",
                                       fmt::join(m_lengthenedIds, ", ")));
        Imported imported;
        if (m_faults.empty()) {
            imported.mod = writeMod();
            addMergeFaults(imported.mod);
        }
        imported.notes.assign(m_notes.begin(), m_notes.end());
        if (m_faults.empty())
            return imported;
        return fail(fmt::format("{}", fmt::join(m_faults, "\n")));
    }

private:
    void addFault(int line, const std::string& message)
    {
        if (m_faults.size() < mostFaults)
            m_faults.push_back(fmt::format("{}:{}: {}", m_source.path, line, message));
        else if (m_faults.size() == mostFaults)
            m_faults.emplace_back("and more");
    }

    SheetDiscipline& disciplineFor(const std::string& id, std::string_view words)
    {
        const auto [found, isNew] = m_disciplineIndex.emplace(id, m_disciplines.size());
        if (isNew)
            m_disciplines.push_back({namedEntry(id, words)});
        return m_disciplines[found->second];
    }

    static Value tierFor(SheetDiscipline& discipline, const std::string& id, std::string_view words)
    {
        if (id.empty())
            return {};
        if (discipline.knownTiers.insert(id).second)
            discipline.tiers.push_back(namedEntry(id, words));
        return Value::ofText(id);
    }

    /// Plain lists, and the `{skill: powder, rank: 2}` of an export.
    Result<Value> readSkills(int row, const std::string& cell, const Value& earlier) const
    {
        std::vector<Value> items(earlier.items().begin(), earlier.items().end());
        const auto ids = m_skillIndex.resolveList(row, cell);
        if (ids) {
            for (const std::string& id : *ids)
                items.push_back(Value::ofText(id));
            return items.empty() ? Value() : Value::ofList(std::move(items));
        }
        const auto written = edit::fromFieldText(Kind::Skill, "requires", withPlainListBreaks(cell));
        if (!written || cell.find_first_of("[{\"'") == std::string::npos)
            return tl::unexpected(ids.error());
        Result<void> resolved;
        const Value links =
            edit::withEachId(*findField(Kind::Skill, "requires"), *written, [&](const edit::WrittenId& one) {
                if (one.kind != Kind::Skill)
                    return one.id;
                const auto id = m_skillIndex.resolve(row, one.id.text());
                if (!id && resolved)
                    resolved = tl::unexpected(id.error());
                return Value::ofText(id.value_or(""));
            });
        items.insert(items.end(), links.items().begin(), links.items().end());
        return resolved.map([&] { return Value::ofList(std::move(items)); });
    }

    /// Any words will do, since each becomes a tag.
    static Value readTags(std::string_view cell)
    {
        std::vector<Value> tags;
        const bool hasBrackets = cell.starts_with('[') && cell.ends_with(']');
        cell = hasBrackets ? cell.substr(1, cell.size() - 2) : cell;
        for (std::size_t start = 0; start < cell.size();) {
            const ListBreak next = findListBreak(cell, start);
            std::string_view tag = content::trimmed(cell.substr(start, next.begin - start));
            if (tag.size() > 1 && tag.starts_with('"') && tag.ends_with('"'))
                tag = tag.substr(1, tag.size() - 2);
            if (!tag.empty() && tag != "-")
                tags.push_back(Value::ofText(std::string(tag)));
            start = next.end;
        }
        return tags.empty() ? Value() : Value::ofList(std::move(tags));
    }

    Result<Value> readField(int row, std::size_t column, const Value& earlier) const
    {
        const content::Field& field = *m_sheet.columns[column].field;
        const std::string& cell = m_sheet.rows[row].cells[column];
        const auto typed = [&](std::string_view text) { return edit::fromFieldText(Kind::Skill, field.name, text); };
        switch (field.type) {
        case FieldType::Text:
        case FieldType::LongText:
            return Value::ofText(cell);
        case FieldType::Prerequisites:
        case FieldType::References:
            return field.refers == Kind::Tag ? readTags(cell) : readSkills(row, cell, earlier);
        case FieldType::Reference:
            return m_skillIndex.resolve(row, cell).map([](const std::string& id) { return Value::ofText(id); });
        case FieldType::Integer:
        case FieldType::ByRank:
        case FieldType::Cost:
        case FieldType::Needs:
        case FieldType::Pin:
            // The commas of a formula part its values.
            return cell.find('(') == std::string::npos ? withPlainIntegers(cell, m_styles[column]).and_then(typed)
                                                       : typed(cell);
        case FieldType::Options:
            return typed(cell.starts_with('{') ? cell : withPlainListBreaks(cell)).map([](const Value& options) {
                // A sheet has no elements or spells to unlock.
                return edit::withEachId(*findField(Kind::Skill, "options"), options,
                                        [](const edit::WrittenId& one) { return one.maybeSpell ? Value() : one.id; });
            });
        default:
            return typed(field.isList() ? withPlainListBreaks(cell) : cell);
        }
    }

    Result<Value> withData(const Value& data, std::size_t at, const std::string& cell)
    {
        const SheetColumn& column = m_sheet.columns[at];
        if (column.heading.empty()) {
            m_notes.insert(fmt::format("column {} has no heading and is left out", at + 1));
            return data;
        }
        const std::string key = column.field ? std::string(column.field->name) : column.dataKey;
        if (!content::lowered(column.heading).starts_with("data."))
            m_notes.insert(fmt::format("the column {} is no field of a skill, and is kept as data.{}",
                                       inQuotes(column.heading), key));
        if (isFormulaError(cell))
            m_notes.insert(fmt::format("the column {} holds the spreadsheet's error {}, which is kept as text",
                                       inQuotes(column.heading), cell));
        return fromDataCell(cell, m_styles[at]).map([&](const Value& value) {
            std::vector<content::Member> members(data.members().begin(), data.members().end());
            members.push_back({key, edit::withPortableSpelling(FieldType::Data, value)});
            return Value::ofMap(std::move(members));
        });
    }

    Value withCells(Value fields, int index)
    {
        const Row& row = m_sheet.rows[index];
        for (std::size_t at = 0; at < row.cells.size(); ++at) {
            const SheetColumn& column = m_sheet.columns[at];
            const bool isData = !column.field || column.field->type == FieldType::Unlocks;
            const std::string_view key = isData ? "data" : column.field->name;
            if (row.cells[at].empty() || key == "id" || key == "discipline" || key == "tier")
                continue;
            if (const auto value =
                    isData ? withData(fields[key], at, row.cells[at]) : readField(index, at, fields[key]))
                fields = fields.with(key, *value);
            else
                addFault(row.line,
                         fmt::format("in the column {}: {}", inQuotes(column.heading), value.error().message));
        }
        return fields;
    }

    void addSkill(int index)
    {
        const Row& row = m_sheet.rows[index];
        const auto made = m_skillIndex.idOf(index);
        if (!made)
            return addFault(row.line, made.error().message);
        const auto written = [&](std::string_view field) { return content::trimmed(m_sheet.cell(row, field)); };
        if (made->isLengthened && written("id").empty())
            m_lengthenedIds.push_back(row.line);
        if (written("discipline").empty())
            m_withoutDiscipline.push_back(row.line);
        const RowGroup& group = m_groups[index];
        SheetDiscipline& discipline = disciplineFor(group.discipline, written("discipline"));
        const Value fields = withCells(namedEntry(made->id, written("id"))
                                           .with("discipline", discipline.entry["id"])
                                           .with("tier", tierFor(discipline, group.tier, written("tier"))),
                                       index);

        // In the usual order and without defaults, however the sheet's columns stand.
        Value skill;
        for (const content::Field& field : content::fieldsOf(Kind::Skill)) {
            if (!fields["like"].isNothing() || fields[field.name] != content::defaultOf(Kind::Skill, field))
                skill = skill.with(field.name, fields[field.name]);
        }
        discipline.skills.push_back(std::move(skill));
        m_lines[made->id] = row.line;
    }

    Value withTiers(const SheetDiscipline& discipline)
    {
        std::vector<Value> tiers = orderedTiers(discipline.tiers, discipline.skills);
        if (areNumbersOutOfOrder(tiers))
            m_notes.insert(fmt::format("the tiers of '{}' follow their skills' prerequisites, not their numbers",
                                       discipline.entry["id"].text()));
        const bool isWeb = std::ranges::any_of(discipline.skills, [](const Value& skill) {
            return !skill["neighbours"].isNothing() || !skill["pin"]["x"].isNothing();
        });
        return discipline.entry.with("shape", isWeb && tiers.empty() ? Value::ofText("web") : Value())
            .with("tiers", tiers.empty() ? Value() : Value::ofList(std::move(tiers)));
    }

    content::SourceMod writeMod()
    {
        if (m_disciplines.empty())
            disciplineFor("main", {});
        const auto section = [](std::string_view key, Value value) {
            return yaml::emitBlock(Value().with(key, std::move(value)));
        };
        std::vector<Value*> allSkills;
        for (SheetDiscipline& discipline : m_disciplines) {
            for (Value& skill : discipline.skills)
                allSkills.push_back(&skill);
        }
        std::string named;
        for (const Kind kind : {Kind::Tag, Kind::Stat}) {
            if (std::vector<Value> entries = makeNamedEntries(kind, allSkills); !entries.empty())
                named += '\n' + section(sectionOf(kind), Value::ofList(std::move(entries)));
        }
        std::vector<Value> disciplines;
        std::vector<Value> skills;
        std::map<std::string, std::string> texts;
        for (const SheetDiscipline& discipline : m_disciplines) {
            disciplines.push_back(withTiers(discipline));
            const std::string& id = discipline.entry["id"].text();
            if (m_source.oneFile)
                skills.insert(skills.end(), discipline.skills.begin(), discipline.skills.end());
            else // a name that starts with a dot would hide the file
                texts[fmt::format("skills/{}{}.yaml", id.starts_with('.') ? "_" : "", id)] +=
                    section("skills", Value::ofList(discipline.skills));
        }
        const std::string modId = idsOfLabels(std::array{Label{m_source.modName}}).front().id;
        const Value header = namedEntry(modId, m_source.modName).with("version", Value::ofText("0.1.0"));
        texts["mod.yaml"] =
            section("mod", header) + '\n' + section("disciplines", Value::ofList(std::move(disciplines))) + named;
        if (m_source.oneFile)
            texts["mod.yaml"] += '\n' + section("skills", Value::ofList(std::move(skills)));

        content::SourceMod mod{.form = m_source.oneFile ? content::SourceMod::Form::OneFile
                                                        : content::SourceMod::Form::Folder};
        for (auto& [name, text] : texts)
            mod.files.push_back(std::make_shared<const content::SourceFile>(yaml::parse(name, std::move(text))));
        return mod;
    }

    /// A cycle is imported all the same, because it is easier to mend on the canvas.
    void addMergeFaults(const content::SourceMod& mod)
    {
        for (const content::Diagnostic& problem : problemsInSheet(mod, m_source.path, m_lines)) {
            if (problem.isError() && problem.code != content::Code::Cycle)
                addFault(std::max(problem.line, 1), problem.message);
        }
    }

    const ImportSource& m_source;
    const Sheet& m_sheet;
    SkillIndex m_skillIndex;
    std::vector<RowGroup> m_groups;    ///< by row
    std::vector<NumberStyle> m_styles; ///< by column
    std::vector<SheetDiscipline> m_disciplines;
    std::map<std::string, std::size_t> m_disciplineIndex;
    SheetLines m_lines;
    std::vector<int> m_lengthenedIds;     ///< lines whose id had to be lengthened
    std::vector<int> m_withoutDiscipline; ///< lines with no discipline
    std::set<std::string> m_notes;
    std::vector<std::string> m_faults;
};

} // namespace

Result<Imported> readCsv(const ImportSource& source)
{
    const auto text = source.decode(source.files.front().bytes);
    if (!text)
        return fail(
            fmt::format("{}:{}: this is not UTF-8 text; save the sheet as \"CSV UTF-8\"", source.path, text.error()));
    return readSheet(*text, source.path).and_then([&](const Sheet& sheet) {
        return SheetImporter(source, sheet).run();
    });
}

} // namespace espalier::bridges
