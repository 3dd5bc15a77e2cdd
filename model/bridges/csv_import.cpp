#include "model/bridges/csv.h"
#include "model/bridges/csv_cells.h"
#include "model/bridges/roster.h"
#include "model/bridges/tier_order.h"
#include "model/content/text.h"
#include "model/edit/field_text.h"
#include "model/yaml/emit.h"
#include "model/yaml/parse.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

namespace espalier::bridges {

using content::FieldType;
using content::inQuotes;
using content::Kind;
using content::Value;

namespace {

constexpr std::size_t mostFaults = 50;

/// An entry that a sheet mentions by some words, which are its name unless they are its id.
Value namedEntry(const std::string& id, std::string_view words)
{
    const bool isName = !words.empty() && words != id && !words.ends_with(':' + id);
    return Value().with("id", Value::ofText(id)).with("name", isName ? Value::ofText(std::string(words)) : Value());
}

/// Spreadsheets format 2 as `2.00` or `2,00`. In `1,000` the mark may group thousands or part two ranks.
Result<std::string_view> withoutNumberFormat(std::string_view cell)
{
    const std::size_t mark = cell.find_first_of(".,");
    if (mark == std::string_view::npos || cell.find_first_not_of("0123456789", mark + 1) != std::string_view::npos)
        return cell;
    const std::string_view digits = cell.substr(mark + 1);
    if (digits.size() == 3)
        return fail(fmt::format("{} can be read in two ways; write numbers without a thousands separator, and a "
                                "space after each comma of a list",
                                inQuotes(cell)));
    return digits.find_first_not_of('0') == std::string_view::npos ? cell.substr(0, mark) : cell;
}

/// The id of the skill whose entry holds that line; empty if there is none.
std::string_view skillAt(const content::Content& content, std::string_view file, int line)
{
    std::string_view id;
    for (const content::Skill& skill : content.skills) {
        if (skill.place.file->name == file && skill.place.line <= line)
            id = skill.id;
    }
    return id;
}

struct SheetDiscipline {
    Value entry;
    IdMaker tierIds{"tier"};
    std::set<std::string> knownTiers;
    std::vector<Value> tiers;
    std::vector<Value> skills;
};

class SheetImporter {
public:
    SheetImporter(const ImportSource& source, const Sheet& sheet) : m_source(source), m_sheet(sheet), m_roster(sheet) {}

    Result<Imported> run() &&
    {
        m_notes.insert(m_sheet.notes.begin(), m_sheet.notes.end());
        for (int row = 0; row < std::ssize(m_sheet.rows); ++row)
            addSkill(row);
        if (!m_homeless.empty() && m_disciplines.size() > 1)
            m_notes.insert(fmt::format("these lines name no discipline, so their skills are in 'main': {}",
                                       fmt::join(m_homeless, ", ")));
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

    SheetDiscipline& disciplineFor(std::string_view words)
    {
        const std::string& id = m_disciplineIds.idFor(words.empty() ? "main" : words);
        const auto [found, isNew] = m_disciplineIndex.emplace(id, m_disciplines.size());
        if (isNew)
            m_disciplines.push_back({namedEntry(id, words)});
        return m_disciplines[found->second];
    }

    static Value tierFor(SheetDiscipline& discipline, std::string_view words)
    {
        const std::string& id = discipline.tierIds.idFor(words);
        if (discipline.knownTiers.insert(id).second)
            discipline.tiers.push_back(namedEntry(id, words));
        return Value::ofText(id);
    }

    /// Plain lists, and the `{skill: powder, rank: 2}` of an export.
    Result<Value> readSkills(int row, const std::string& cell, const Value& earlier) const
    {
        std::vector<Value> items(earlier.items().begin(), earlier.items().end());
        const auto ids = m_roster.resolveList(row, cell);
        if (ids) {
            for (const std::string& id : *ids)
                items.push_back(Value::ofText(id));
            return items.empty() ? Value() : Value::ofList(std::move(items));
        }
        const auto written = edit::fromFieldText(Kind::Skill, "requires", cell);
        if (!written || cell.find_first_of("[{\"'") == std::string::npos)
            return tl::unexpected(ids.error());
        for (const Value& item : written->items()) {
            const auto id = m_roster.resolve(row, (item.isMap() ? item["skill"] : item).text());
            if (!id)
                return tl::unexpected(id.error());
            items.push_back(item.isMap() ? item.with("skill", Value::ofText(*id)) : Value::ofText(*id));
        }
        return Value::ofList(std::move(items));
    }

    Result<Value> readField(int row, const content::Field& field, const std::string& cell, const Value& earlier) const
    {
        const auto typed = [&](std::string_view text) { return edit::fromFieldText(Kind::Skill, field.name, text); };
        switch (field.type) {
        case FieldType::Text:
        case FieldType::LongText:
            return Value::ofText(cell);
        case FieldType::Prerequisites:
        case FieldType::References:
            return readSkills(row, cell, earlier);
        case FieldType::Reference:
            return m_roster.resolve(row, cell).map([](const std::string& id) { return Value::ofText(id); });
        case FieldType::Integer:
        case FieldType::Cost:
            return withoutNumberFormat(cell).and_then(typed);
        default:
            return typed(cell);
        }
    }

    Value withData(const Value& data, const SheetColumn& column, const std::string& cell)
    {
        if (column.heading.empty()) {
            m_notes.insert(
                fmt::format("column {} has no heading and is left out", &column - m_sheet.columns.data() + 1));
            return data;
        }
        if (!content::lowered(column.heading).starts_with("data."))
            m_notes.insert(fmt::format("the column {} is no field of a skill, and is kept as data.{}",
                                       inQuotes(column.heading), column.dataKey));
        std::vector<content::Member> members(data.members().begin(), data.members().end());
        members.push_back({column.dataKey, fromDataCell(cell, m_sheet.separator == ';')});
        return Value::ofMap(std::move(members));
    }

    void addSkill(int index)
    {
        const Row& row = m_sheet.rows[index];
        const auto id = m_roster.idOf(index);
        if (!id)
            return addFault(row.line, id.error().message);
        const std::string_view home = content::trimmed(m_sheet.cell(row, "discipline"));
        if (home.empty())
            m_homeless.push_back(row.line);
        SheetDiscipline& discipline = disciplineFor(home);
        Value fields =
            namedEntry(*id, content::trimmed(m_sheet.cell(row, "id"))).with("discipline", discipline.entry["id"]);

        for (std::size_t at = 0; at < row.cells.size(); ++at) {
            const SheetColumn& column = m_sheet.columns[at];
            const std::string& cell = row.cells[at];
            if (cell.empty() || (column.field && (column.field->name == "id" || column.field->name == "discipline")))
                continue;
            if (!column.field)
                fields = fields.with("data", withData(fields["data"], column, cell));
            else if (column.field->type == FieldType::Tier)
                fields = fields.with("tier", tierFor(discipline, content::trimmed(cell)));
            else if (column.field->type == FieldType::Unlocks)
                fields = fields.with("data", withData(fields["data"], {column.heading, nullptr, "unlocks"}, cell));
            else if (const auto value = readField(index, *column.field, cell, fields[column.field->name]))
                fields = fields.with(column.field->name, *value);
            else
                addFault(row.line,
                         fmt::format("in the column {}: {}", inQuotes(column.heading), value.error().message));
        }

        // In the usual order and without defaults, however the sheet's columns stand.
        Value skill;
        for (const content::Field& field : content::fieldsOf(Kind::Skill)) {
            if (!fields["like"].isNothing() || fields[field.name] != content::defaultOf(Kind::Skill, field))
                skill = skill.with(field.name, fields[field.name]);
        }
        discipline.skills.push_back(std::move(skill));
        m_lines[*id] = row.line;
    }

    Value withTiers(const SheetDiscipline& discipline)
    {
        std::vector<Value> tiers = orderedTiers(discipline.tiers, discipline.skills);
        if (areNumbersOutOfOrder(tiers))
            m_notes.insert(fmt::format("the tiers of '{}' follow their skills' prerequisites, not their numbers",
                                       discipline.entry["id"].text()));
        return discipline.entry.with("tiers", tiers.empty() ? Value() : Value::ofList(std::move(tiers)));
    }

    content::SourceMod writeMod()
    {
        if (m_disciplines.empty())
            disciplineFor({});
        const auto section = [](std::string_view key, Value value) {
            return yaml::emitBlock(Value().with(key, std::move(value)));
        };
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
        const Value header = namedEntry(IdMaker("mod").freshId(m_source.modName), m_source.modName)
                                 .with("version", Value::ofText("0.1.0"));
        texts["mod.yaml"] =
            section("mod", header) + '\n' + section("disciplines", Value::ofList(std::move(disciplines)));
        if (m_source.oneFile)
            texts["mod.yaml"] += '\n' + section("skills", Value::ofList(std::move(skills)));

        content::SourceMod mod{.form = m_source.oneFile ? content::SourceMod::Form::OneFile
                                                        : content::SourceMod::Form::Folder};
        for (auto& [name, text] : texts)
            mod.files.push_back(std::make_shared<const content::SourceFile>(yaml::parse(name, std::move(text))));
        return mod;
    }

    /// The reader of mods judges the values, and its errors are traced back to the sheet's lines. Links that close a
    /// cycle are easier to mend on the canvas, so they pass.
    void addMergeFaults(const content::SourceMod& mod)
    {
        const std::array mods{std::make_shared<const content::SourceMod>(mod)};
        const content::Content merged = content::merge(mods);
        for (const content::Diagnostic& problem : merged.problems) {
            if (problem.isError() && problem.code != content::Code::Cycle && m_faults.size() <= mostFaults)
                addFault(lineOf(problem.subject ? problem.subject->id : ""), citingRows(problem.message, merged));
        }
    }

    int lineOf(std::string_view skillId) const
    {
        const auto line = m_lines.find(content::localPart(skillId));
        return line == m_lines.end() ? 1 : line->second;
    }

    /// A message cites other places in the mod's files, which are never written if there is a fault.
    std::string citingRows(std::string message, const content::Content& merged) const
    {
        const std::string start = fmt::format("mod {}, ", merged.mods.front().id);
        for (std::size_t at = message.find(start); at != std::string::npos; at = message.find(start, at + 1)) {
            const std::string_view cited = std::string_view(message).substr(at + start.size());
            const std::size_t colon = cited.find(':');
            if (colon == std::string_view::npos)
                break;
            int line = 0;
            const char* end = std::from_chars(cited.data() + colon + 1, cited.data() + cited.size(), line).ptr;
            const int row = lineOf(skillAt(merged, cited.substr(0, colon), line));
            message.replace(at, end - &message[at], fmt::format("line {}", row));
        }
        return message;
    }

    const ImportSource& m_source;
    const Sheet& m_sheet;
    Roster m_roster;
    IdMaker m_disciplineIds{"discipline"};
    std::vector<SheetDiscipline> m_disciplines;
    std::map<std::string, std::size_t> m_disciplineIndex;
    std::map<std::string, int, std::less<>> m_lines; ///< by skill id
    std::vector<int> m_homeless;                     ///< lines with no discipline
    std::set<std::string> m_notes;
    std::vector<std::string> m_faults;
};

} // namespace

Result<Imported> readCsv(const ImportSource& source)
{
    return readSheet(source.text, source.path).and_then([&](const Sheet& sheet) {
        return SheetImporter(source, sheet).run();
    });
}

} // namespace espalier::bridges
