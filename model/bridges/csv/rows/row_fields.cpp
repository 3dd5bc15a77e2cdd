#include "model/bridges/csv/rows/row_fields.h"

#include "model/bridges/csv/delimited/cell_text.h"
#include "model/bridges/csv/rows/data_cells.h"
#include "model/content/text.h"
#include "model/edit/fields/field_text.h"
#include "model/edit/writing/id_walk.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::bridges {

using content::FieldType;
using content::inQuotes;
using content::Kind;
using content::Value;

namespace {

/// The key of `data` for the conditions that are not understood.
constexpr std::string_view unreadKey = "other_requirements";

bool isFormulaError(std::string_view cell)
{
    constexpr std::array errors{"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"};
    return std::ranges::find(errors, cell) != errors.end();
}

/// Unreal puts a type in front of its paths: `Texture2D'/Game/Oar.Oar'`.
bool leadsOutOfMod(std::string_view icon)
{
    return !content::safePath(icon) || (icon.ends_with('\'') && icon.find("'/") != std::string_view::npos);
}

/// Any words will do, since each becomes a tag.
Value readTags(std::string_view cell)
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

/// Keys of `data` keep their letter case, so this never replaces one.
Value withDataMember(const Value& fields, const std::string& key, Value value)
{
    std::vector<content::Member> members(fields["data"].members().begin(), fields["data"].members().end());
    members.push_back({key, std::move(value)});
    return fields.with("data", Value::ofMap(std::move(members)));
}

/// Several columns, or several phrases, may name one skill.
Value withoutRepeats(const Value& earlier, std::span<const Value> more)
{
    std::vector<Value> links;
    std::set<std::string> seen;
    for (const std::span<const Value> part : {earlier.items(), more}) {
        std::ranges::copy_if(part, std::back_inserter(links),
                             [&](const Value& link) { return !link.isScalar() || seen.insert(link.text()).second; });
    }
    return links.empty() ? Value() : Value::ofList(std::move(links));
}

} // namespace

RowFields::RowFields(const Sheet& sheet, const SkillIndex& index, const KnownEntries& known, SheetReport& report)
    : m_sheet(sheet), m_index(index), m_report(report), m_conditions(sheet, index, known),
      m_styles(numberStylesOf(sheet)), m_mayChoose(!sheet.hasColumn("requires_any") && !sheet.hasColumn("neighbours"))
{
}

Value RowFields::read(int row)
{
    const Cells& cells = m_sheet.rows[row].cells;
    Value fields;
    // Prerequisites come last, since they may add to `needs` and `data`.
    for (const bool takesPrerequisites : {false, true}) {
        for (std::size_t at = 0; at < cells.size(); ++at) {
            const SheetColumn& column = m_sheet.columns[at];
            if (cells[at].empty() || (column.field && column.field->name == "requires") != takesPrerequisites)
                continue;
            auto more = takesPrerequisites ? withPrerequisites(fields, row, at) : withCell(fields, row, at);
            if (more && !column.copyKey.empty())
                more = withData(*more, at, column.copyKey, cells[at]);
            if (more)
                fields = *more;
            else
                m_report.addFault(m_sheet.rows[row].line,
                                  fmt::format("in the column {}: {}", inQuotes(column.heading), more.error().message));
        }
    }
    return fields;
}

Result<Value> RowFields::withCell(const Value& fields, int row, std::size_t at)
{
    const SheetColumn& column = m_sheet.columns[at];
    const std::string& cell = m_sheet.rows[row].cells[at];
    if (column.isLeftOut) {
        if (column.basis != SheetColumn::Basis::Choice)
            m_report.notes.insert(fmt::format("column {} has no heading and is left out", at + 1));
        return fields;
    }
    if (!column.field)
        return withData(fields, at, column.key, cell);
    if (column.field->type == FieldType::Unlocks)
        return withData(fields, at, std::string(column.field->name), cell);
    if (isAmong(column.field->name, "id discipline tier"))
        return fields;
    if (column.field->type == FieldType::Icon && meansNone(lookUpKey(cell)))
        return fields;
    if (column.field->type == FieldType::Icon && leadsOutOfMod(content::trimmed(cell))) {
        m_report.notes.insert(fmt::format("the column {} holds paths that lead out of the mod, such as an engine's; "
                                          "they are kept as data.icon",
                                          inQuotes(column.heading)));
        m_morePaths.insert("data.icon");
        return fields.withAt("data.icon", Value::ofText(cell));
    }
    const std::string path = column.path();
    return readField(row, at, fields.at(path)).map([&](const Value& value) { return fields.withAt(path, value); });
}

Result<Value> RowFields::withData(const Value& fields, std::size_t at, const std::string& key, const std::string& cell)
{
    const SheetColumn& column = m_sheet.columns[at];
    if (!content::lowered(column.heading).starts_with("data.") && column.basis != SheetColumn::Basis::Choice &&
        column.copyKey.empty())
        m_report.notes.insert(
            fmt::format("the column {} is no field of a skill, and is kept as data.{}", inQuotes(column.heading), key));
    if (isFormulaError(cell))
        m_report.notes.insert(fmt::format("the column {} holds the spreadsheet's error {}, which is kept as text",
                                          inQuotes(column.heading), cell));
    return fromDataCell(cell, m_styles[at]).map([&](const Value& value) {
        return withDataMember(fields, key, edit::withPortableSpelling(FieldType::Data, value));
    });
}

Result<Value> RowFields::withPrerequisites(const Value& fields, int row, std::size_t at)
{
    const std::string& cell = m_sheet.rows[row].cells[at];
    const auto listed = readSkills(row, cell, fields["requires"]);
    const std::string lower = content::lowered(cell);
    const bool hasMaps = cell.find('{') != std::string::npos &&
                         (lower.find("skill:") != std::string::npos || lower.find("tag:") != std::string::npos);
    if (listed || hasMaps) {
        return listed.map([&](const Value& links) {
            const bool isGuessed = m_sheet.columns[at].basis == SheetColumn::Basis::Guess;
            // Some engines make a root its own parent, and row 0 may have the 0 that stands for none.
            const auto own = m_index.idOf(row);
            if ((isGuessed || meansNone(lower)) && own && links.items().size() == 1 &&
                links.items()[0].text() == own->id)
                return fields;
            return fields.with("requires", isGuessed ? withoutRepeats(links, {}) : links);
        });
    }
    return m_conditions.read(row, cell, m_mayChoose && fields["requires_any"].isNothing())
        .map([&](const SheetConditions& conditions) { return withConditions(fields, row, conditions); });
}

Value RowFields::withConditions(Value fields, int row, const SheetConditions& conditions)
{
    fields = fields.with("requires", withoutRepeats(fields["requires"], conditions.all));
    if (!conditions.any.empty()) {
        fields = fields.with("requires_any", withoutRepeats({}, conditions.any));
        m_morePaths.insert("requires_any");
        m_choiceLines.push_back(std::to_string(m_sheet.rows[row].line));
    }
    std::vector<content::Member> needs(fields["needs"].members().begin(), fields["needs"].members().end());
    for (const auto& [counter, least] : conditions.needs) {
        if (const Value& stated = fields["needs"][counter]; stated.isNothing())
            needs.push_back({counter, Value::ofInteger(least)});
        else if (stated.toInteger() && stated.toInteger() < least)
            std::ranges::find_if(needs, [&key = counter](const content::Member& need) {
                return content::equalIgnoringCase(need.key, key);
            })->value = Value::ofInteger(least);
        m_counters.insert(counter);
    }
    if (!needs.empty())
        fields = fields.with("needs", Value::ofMap(std::move(needs)));

    std::string unread = fields["data"][unreadKey].text();
    for (const std::string& phrase : conditions.unread) {
        unread += (unread.empty() ? "" : "; ") + phrase;
        if (m_seenUnread.insert(lookUpKey(phrase)).second)
            m_unread.push_back(fmt::format("{} (line {})", inQuotes(phrase), m_sheet.rows[row].line));
    }
    return unread.empty() ? fields : fields.with("data", fields["data"].with(unreadKey, Value::ofText(unread)));
}

Result<Value> RowFields::readField(int row, std::size_t at, const Value& earlier) const
{
    const content::Field& field = *m_sheet.columns[at].field;
    const std::string& cell = m_sheet.rows[row].cells[at];
    const auto typed = [&](std::string_view text) {
        return edit::fromFieldText(Kind::Skill, m_sheet.columns[at].path(), text);
    };
    switch (field.type) {
    case FieldType::Text:
    case FieldType::LongText:
        return Value::ofText(cell);
    case FieldType::Prerequisites:
    case FieldType::References:
        return field.refers == Kind::Tag ? readTags(cell) : readSkills(row, cell, earlier);
    case FieldType::Reference:
        return m_index.resolve(row, cell).map([](const std::string& id) { return Value::ofText(id); });
    case FieldType::Integer:
    case FieldType::ByRank:
    case FieldType::Cost:
    case FieldType::Needs:
    case FieldType::Pin:
        if (meansNone(lookUpKey(cell)) && cell.find_first_of(asciiDigits) == std::string::npos)
            return Value();
        // The commas of a formula part its values.
        return cell.find('(') == std::string::npos ? withPlainIntegers(cell, m_styles[at]).and_then(typed)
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

/// Plain lists, and the `{skill: powder, rank: 2}` of an export.
Result<Value> RowFields::readSkills(int row, const std::string& cell, const Value& earlier) const
{
    std::vector<Value> items(earlier.items().begin(), earlier.items().end());
    const auto ids = m_index.resolveList(row, cell);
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
            const auto id = m_index.resolve(row, one.id.text());
            if (!id && resolved)
                resolved = tl::unexpected(id.error());
            return Value::ofText(id.value_or(""));
        });
    items.insert(items.end(), links.items().begin(), links.items().end());
    return resolved.map([&] { return Value::ofList(std::move(items)); });
}

void RowFields::addNotes()
{
    for (const SheetColumn& column : m_sheet.columns) {
        if (column.basis == SheetColumn::Basis::Guess)
            m_report.notes.insert(
                fmt::format("the column {} is read as '{}'{}", inQuotes(column.heading), column.path(),
                            column.copyKey.empty() ? "" : ", and also kept as data." + column.copyKey));
    }
    if (!m_counters.empty())
        m_report.notes.insert("these prerequisites are read as 'needs', counters that the game supplies: " +
                              abridgedList(std::vector(m_counters.begin(), m_counters.end())));
    if (!m_choiceLines.empty())
        m_report.notes.insert("on these lines any one of several prerequisites is enough, as 'requires_any': " +
                              abridgedList(m_choiceLines));
    if (!m_unread.empty())
        m_report.notes.insert(fmt::format("these conditions are not understood, or only in part, and are kept as "
                                          "data.{} for the game to check: {}",
                                          unreadKey, abridgedList(m_unread)));
}

std::vector<std::string> RowFields::paths() const
{
    std::set<std::string> paths = m_morePaths;
    for (const SheetColumn& column : m_sheet.columns) {
        const bool isUnlocks = column.field && column.field->type == FieldType::Unlocks;
        paths.insert((isUnlocks ? "data." : "") + column.path());
    }
    if (paths.contains("requires"))
        paths.insert(fmt::format("data.{}", unreadKey));
    for (const std::string& counter : m_counters) {
        if (!paths.contains("needs"))
            paths.insert("needs." + counter);
    }
    paths.erase("");
    paths.erase("id");
    return {paths.begin(), paths.end()};
}

} // namespace espalier::bridges
