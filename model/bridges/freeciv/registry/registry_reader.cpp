#include "model/bridges/freeciv/registry/registry.h"
#include "model/bridges/freeciv/registry/scanner.h"
#include "model/bridges/freeciv/registry/strings.h"
#include "model/content/limits.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>

namespace espalier::bridges::freeciv {

using content::Value;

namespace {

/// Sections, includes and values together. The largest rulesets have a few thousand.
constexpr int mostParts = 1'000'000;

/// An export writes these files, so the name must not be able to hit anything but a part of a ruleset.
bool isRulesetInFolder(const std::string& name)
{
    return content::safePath(name) == name && content::lowered(name).ends_with(".ruleset") &&
           ('/' + name).find("/.") == std::string::npos;
}

Value listOf(std::span<const Token> tokens)
{
    std::vector<Value> items;
    items.reserve(tokens.size());
    for (const Token& token : tokens)
        items.push_back(token.value);
    return Value::ofList(std::move(items));
}

class RegistryReader {
public:
    RegistryReader(std::string path, const NeighbourReader& readNeighbour) : m_readNeighbour(readNeighbour)
    {
        m_registry.path = std::move(path);
    }

    Result<Registry> run(File main) &&
    {
        return readFile(std::move(main), 0).map([this] {
            for (std::size_t file = 0; file < m_texts.size(); ++file)
                m_registry.files[file].bytes = std::move(m_texts[file]);
            return std::move(m_registry);
        });
    }

private:
    /// A file that is being read.
    struct Input {
        int file;
        Scanner scanner;
    };

    tl::unexpected<Failure> failAt(int file, int line, std::string_view message) const
    {
        return fail(fmt::format("{}: {}", m_registry.cite(file, line), message));
    }

    Result<void> readFile(File source, int depth)
    {
        const int file = static_cast<int>(m_registry.files.size());
        m_names.insert(content::lowered(source.name));
        m_registry.files.push_back({std::move(source.name)});
        const std::string_view text = m_texts.emplace_back(std::move(source.bytes));
        m_bytes += text.size();
        if (m_bytes > limits::fileBytes)
            return failAt(file, 1, fmt::format("the ruleset is larger than {} MiB", limits::fileBytes >> 20));
        if (text.find('\0') != std::string_view::npos)
            return failAt(file, 1, "this is UTF-16 or no text at all; Freeciv reads only UTF-8");
        if (text.find('\n') == std::string_view::npos && text.find('\r') != std::string_view::npos)
            return failAt(file, 1, "its lines end with CR alone; Freeciv reads only LF and CRLF");

        for (Input input{file, Scanner(text)}; !input.scanner.atEnd();) {
            const std::size_t begin = input.scanner.position();
            const int line = input.scanner.line();
            if (input.scanner.takeLineEnd())
                continue;
            const auto include = input.scanner.takeInclude();
            if (!include)
                return failAt(file, line, include.error().message);
            if (*include) {
                if (auto followed = follow({**include, file, line}, depth); !followed)
                    return followed;
            } else if (const auto read = input.scanner.take("[") ? readHeading(input, begin) : readEntry(input, begin);
                       !read) {
                // A lost quote shows only on a later line.
                const int now = input.scanner.line();
                const std::string start = now == line ? "" : fmt::format(", in the entry that starts on line {}", line);
                return failAt(file, now, read.error().message + start);
            }
        }
        return {};
    }

    Result<void> countPart()
    {
        ++m_parts;
        if (m_parts > mostParts)
            return fail(fmt::format("the ruleset has more than {} sections, includes and values", mostParts));
        return {};
    }

    Result<void> follow(UnreadInclude include, int depth)
    {
        if (const auto counted = countPart(); !counted)
            return failAt(include.file, include.line, counted.error().message);
        if (depth >= limits::nesting)
            return failAt(include.file, include.line, fmt::format("includes go more than {} deep", limits::nesting));
        m_isBlockOpen = false;
        // Freeciv looks in its data folders, so a name starts with that of the ruleset's own, whatever it is called
        // here.
        const std::string whole = content::safePath(include.name).value_or("");
        for (const std::string& name : {whole, whole.substr(whole.find('/') + 1)}) {
            if (!isRulesetInFolder(name) || m_names.contains(content::lowered(name)))
                continue;
            Result<std::optional<std::string>> found = m_readNeighbour(name);
            if (!found)
                return failAt(include.file, include.line, found.error().message);
            if (*found)
                return readFile({name, std::move(**found)}, depth + 1).map([this] { m_isBlockOpen = false; });
        }
        m_registry.unread.push_back(std::move(include));
        return {};
    }

    Result<void> readHeading(Input& input, std::size_t begin)
    {
        const int line = input.scanner.line();
        const auto name = input.scanner.takeUpTo(']');
        if (!name)
            return fail("the section's name has no closing ]");
        if (!input.scanner.takeLineEnd())
            return input.scanner.expected("the end of the line");
        const auto [known, isNew] = m_sectionIndex.emplace(*name, m_registry.sections.size());
        if (isNew)
            m_registry.sections.push_back({asText(*name), line});
        m_section = known->second;
        m_registry.sections[known->second].blocks.push_back({input.file, {begin, input.scanner.position()}});
        m_isBlockOpen = true;
        return countPart();
    }

    /// Within a value, an include could bring half of it, so it is not followed.
    Result<void> skipBlankLines(Input& input)
    {
        while (!input.scanner.atEnd()) {
            const int line = input.scanner.line();
            if (input.scanner.takeLineEnd())
                continue;
            Scanner ahead = input.scanner;
            const auto include = ahead.takeInclude();
            if (!include || !*include)
                break;
            input.scanner = ahead;
            m_registry.unread.push_back({**include, input.file, line});
            if (auto counted = countPart(); !counted)
                return counted;
        }
        return {};
    }

    /// Values with commas between them, to the end of their last line.
    Result<std::vector<Token>> readValues(Input& input)
    {
        std::vector<Token> tokens;
        do {
            Result<Token> token = skipBlankLines(input).and_then([this] { return countPart(); }).and_then([&] {
                return input.scanner.takeValue();
            });
            if (!token)
                return tl::unexpected(token.error());
            tokens.push_back(std::move(*token));
        } while (input.scanner.take(","));
        if (!input.scanner.takeLineEnd())
            return input.scanner.expected("a comma or the end of the line");
        return tokens;
    }

    Result<void> readTable(Input& input, Entry& entry)
    {
        entry.written.begin = input.scanner.position() - 1;
        std::vector<Value> rows;
        do {
            const auto row = readValues(input);
            if (!row)
                return tl::unexpected(row.error());
            rows.push_back(listOf(*row));
            if (auto skipped = skipBlankLines(input); !skipped)
                return skipped;
            if (input.scanner.atEnd())
                return fail("the table has no closing }");
        } while (!input.scanner.take("}"));
        entry.written.end = input.scanner.position();
        entry.value = Value::ofList(std::move(rows));
        if (!input.scanner.takeLineEnd())
            return input.scanner.expected("the end of the line");
        return {};
    }

    Result<void> readValue(Input& input, Entry& entry)
    {
        if (input.scanner.take("{"))
            return readTable(input, entry);
        return readValues(input).map([&entry](std::vector<Token> tokens) {
            entry.value = tokens.size() == 1 ? tokens.front().value : listOf(tokens);
            entry.written = {tokens.front().whole.begin, tokens.back().whole.end};
            entry.tokens = std::move(tokens);
        });
    }

    Result<void> readEntry(Input& input, std::size_t begin)
    {
        Entry entry{.file = input.file, .line = input.scanner.line()};
        const Result<std::string> key = input.scanner.takeKey();
        if (!key)
            return tl::unexpected(key.error());
        if (!m_section)
            return fail(fmt::format("the entry {} stands before any [section]", content::inQuotes(*key)));
        if (auto read = skipBlankLines(input).and_then([&] { return readValue(input, entry); }); !read)
            return read;
        entry.key = *key;
        entry.lines = {begin, input.scanner.position()};
        Section& section = m_registry.sections[*m_section];
        if (!m_isBlockOpen)
            section.blocks.push_back({input.file, entry.lines});
        m_isBlockOpen = true;
        section.blocks.back().lines.end = entry.lines.end;
        section.entries.push_back(std::move(entry));
        return {};
    }

    const NeighbourReader& m_readNeighbour;
    Registry m_registry;
    std::deque<std::string> m_texts; ///< by file; they stay in place while others are added
    std::set<std::string> m_names;   ///< of the files, in lower case
    std::map<std::string, std::size_t> m_sectionIndex;
    std::optional<std::size_t> m_section;
    bool m_isBlockOpen = false;
    std::size_t m_bytes = 0;
    int m_parts = 0;
};

} // namespace

const Entry* Section::find(std::string_view key) const
{
    const auto found =
        std::ranges::find_if(entries, [key](const Entry& entry) { return content::equalIgnoringCase(entry.key, key); });
    return found == entries.end() ? nullptr : &*found;
}

Value Section::valueOf(std::string_view key) const
{
    const Entry* entry = find(key);
    return entry ? entry->value : Value();
}

const Section* Registry::find(std::string_view name) const
{
    const auto found = std::ranges::find(sections, name, &Section::name);
    return found == sections.end() ? nullptr : &*found;
}

std::string Registry::cite(int file, int line) const
{
    const std::string folder = path.substr(0, path.find_last_of("/\\") + 1);
    return fmt::format("{}:{}", file == 0 ? path : folder + files[file].name, line);
}

Result<Registry> readRegistry(File main, std::string path, const NeighbourReader& readNeighbour)
{
    return RegistryReader(std::move(path), readNeighbour).run(std::move(main));
}

} // namespace espalier::bridges::freeciv
