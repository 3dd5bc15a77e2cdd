#include "model/bridges/freeciv/registry/registry_editor.h"

#include "model/content/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace espalier::bridges::freeciv {

using content::Value;

namespace {

bool isShownToPlayers(std::string_view key)
{
    constexpr std::array<std::string_view, 3> keys{"name", "helptext", "bonus_message"};
    return std::ranges::find(keys, key) != keys.end();
}

bool isTable(const Value& value)
{
    return value.isList() && std::ranges::all_of(value.items(), &Value::isList);
}

bool isRow(const Value& value)
{
    return !value.items().empty() && std::ranges::all_of(value.items(), [](const Value& item) {
        return item.isScalar() && (item.type() != Value::Type::Real || std::isfinite(item.toReal().value_or(NAN)));
    });
}

std::string spelt(std::string_view key, const Value& scalar, std::size_t column)
{
    switch (scalar.type()) {
    case Value::Type::Boolean:
        return scalar.toBoolean().value_or(false) ? "TRUE" : "FALSE";
    case Value::Type::Integer:
        return std::to_string(scalar.toInteger().value_or(0));
    case Value::Type::Real:
        return fmt::format("{:f}", scalar.toReal().value_or(0));
    default:
        const std::string quoted = '"' + escaped(scalar.text(), column) + '"';
        return isShownToPlayers(key) ? "_(" + quoted + ')' : quoted;
    }
}

std::string separatorOf(std::string_view key, std::size_t column)
{
    return isShownToPlayers(key) ? ",\n" + std::string(column, ' ') : ", ";
}

std::string speltRow(std::string_view key, std::span<const Value> items, std::size_t column)
{
    std::string text;
    for (const Value& item : items)
        text += (text.empty() ? "" : separatorOf(key, column)) + spelt(key, item, column);
    return text;
}

std::string speltValue(std::string_view key, const Value& value, std::size_t column)
{
    if (!isTable(value))
        return speltRow(key, value.items(), column);
    const std::string margin(column, ' ');
    std::string text;
    for (const Value& row : value.items())
        text += (text.empty() ? "{ " : margin + "  ") + speltRow({}, row.items(), column) + '\n';
    return text + margin + '}';
}

/// `lead` is the key with its `=`.
std::string speltEntry(const std::string& lead, std::string_view key, const Value& value)
{
    return lead + speltValue(key, value, lead.size()) + '\n';
}

/// A key with the indent of another entry, and its `=` in the same column.
std::string leadLike(std::string_view lines, std::string_view key)
{
    const std::size_t sign = lines.find('=');
    const std::string_view indent = lines.substr(0, lines.find_first_not_of(" \t"));
    if (lines[sign - 1] != ' ' && lines[sign - 1] != '\t')
        return fmt::format("{}{}=", indent, key);
    return fmt::format("{}{:{}} = ", indent, key, std::max<std::size_t>(sign - indent.size() - 1, 1));
}

std::string withReplacements(std::string_view text, std::vector<Replacement> replacements)
{
    const std::string_view lineBreak = text.substr(0, text.find('\n')).ends_with('\r') ? "\r\n" : "\n";
    std::ranges::stable_sort(replacements, {},
                             [](const Replacement& one) { return std::pair(one.range.begin, one.range.end); });
    std::string result;
    std::size_t position = 0;
    for (const auto& [range, replacement] : replacements) {
        result += Range{position, range.begin}.in(text);
        for (const char byte : replacement) {
            if (byte == '\n')
                result += lineBreak;
            else
                result += byte;
        }
        position = range.end;
    }
    return result.append(text.substr(position));
}

} // namespace

bool isWritable(std::string_view key, const Value& value)
{
    return content::isId(key) && !value.items().empty() &&
           (isTable(value) ? std::ranges::all_of(value.items(), isRow) : isRow(value));
}

void RegistryEditor::set(const Section& section, std::string_view key, const Value& value, std::string_view after)
{
    const Entry* entry = section.find(key);
    if (!entry && !value.isNothing())
        insert(section, key, value, after);
    else if (entry && value.isNothing())
        m_replacements[entry->file].push_back({entry->lines});
    else if (entry && entry->value != value)
        change(*entry, value);
}

void RegistryEditor::insert(const Section& section, std::string_view key, const Value& value, std::string_view after)
{
    const Entry* above = section.find(after);
    if (!above && !section.entries.empty())
        above = &section.entries.back();
    const Block place = above ? Block{above->file, above->lines} : section.blocks.front();
    const std::string_view lines = place.lines.in(textOf(place.file));
    const std::string entry = speltEntry(above ? leadLike(lines, key) : fmt::format("{} = ", key), key, value);
    // A file's last line may lack its line break, and then so does the new one.
    m_replacements[place.file].push_back(
        {{place.lines.end, place.lines.end}, lines.ends_with('\n') ? entry : '\n' + entry.substr(0, entry.size() - 1)});
}

void RegistryEditor::change(const Entry& entry, const Value& value)
{
    std::vector<Replacement>& replacements = m_replacements[entry.file];
    const std::size_t column = entry.written.begin - startOfLine(textOf(entry.file), entry.written.begin);
    if (entry.tokens.empty() || isTable(value))
        return replacements.push_back({entry.written, speltValue(entry.key, value, column)});

    // Items that stay at the end keep their place, and the others are paired from the start.
    std::span<const Token> tokens = entry.tokens;
    std::span<const Value> items = value.items();
    while (tokens.size() > 1 && items.size() > 1 && tokens.back().value == items.back()) {
        tokens = tokens.first(tokens.size() - 1);
        items = items.first(items.size() - 1);
    }
    const std::size_t paired = std::min(tokens.size(), items.size());
    for (std::size_t index = 0; index < paired; ++index)
        change(entry, tokens[index], items[index]);
    const Range surplus{tokens[paired - 1].whole.end, tokens.back().whole.end};
    if (items.size() > paired)
        replacements.push_back(
            {surplus, separatorOf(entry.key, column) + speltRow(entry.key, items.subspan(paired), column)});
    else if (tokens.size() > paired)
        replacements.push_back({surplus});
}

void RegistryEditor::change(const Entry& entry, const Token& token, const Value& value)
{
    if (token.value == value)
        return;
    m_replacements[entry.file].push_back(token.body && value.type() == Value::Type::Text
                                             ? respelling(textOf(entry.file), *token.body, value.text())
                                             : Replacement{token.whole, spelt(entry.key, value, 0)});
}

void RegistryEditor::remove(const Section& section)
{
    for (auto [file, lines] : section.blocks) {
        // The blank line above goes too, so that adding and removing a section leave the file as it was.
        const std::size_t above = startOfLine(textOf(file), std::max<std::size_t>(lines.begin, 1) - 1);
        if (Range{above, lines.begin}.in(textOf(file)).find_first_not_of(" \t\r\n") == std::string_view::npos)
            lines.begin = above;
        m_replacements[file].push_back({lines});
    }
}

void RegistryEditor::append(std::string_view name, std::span<const content::Member> entries)
{
    m_appended += fmt::format("\n[{}]\n", name);
    for (const content::Member& entry : entries)
        m_appended += speltEntry(fmt::format("{:11} = ", entry.key), entry.key, entry.value);
}

FileSet RegistryEditor::finish() &&
{
    if (const std::string_view main = textOf(0); !m_appended.empty())
        m_replacements[0].push_back({{main.size(), main.size()}, (main.ends_with('\n') ? "" : "\n") + m_appended});
    FileSet files;
    files.reserve(m_replacements.size());
    for (int file = 0; file < std::ssize(m_replacements); ++file)
        files.push_back({m_registry.files[file].name, withReplacements(textOf(file), std::move(m_replacements[file]))});
    return files;
}

} // namespace espalier::bridges::freeciv
