#include "model/pack/entries_json.h"

#include "model/content/limits.h"
#include "model/content/text.h"
#include "model/content/value_json.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace espalier::pack {

using content::Code;
using content::Member;
using content::Value;

namespace {

constexpr std::string_view plainKey = "$plain";

Value spelledOut(const Value& value)
{
    if (value.isList()) {
        std::vector<Value> items;
        std::ranges::transform(value.items(), std::back_inserter(items), spelledOut);
        return Value::ofList(std::move(items));
    }
    if (value.isMap()) {
        std::vector<Member> members;
        for (const Member& member : value.members())
            members.push_back({member.key.starts_with('$') ? '$' + member.key : member.key, spelledOut(member.value)});
        return Value::ofMap(std::move(members));
    }
    if (value.isNothing() || value.type() == Value::Type::Text ||
        (value.type() != Value::Type::Null && content::toJsonText(value) == value.text()))
        return value;
    return Value::ofMap({{std::string(plainKey), Value::ofText(value.text())}});
}

std::vector<std::string_view> sectionNames()
{
    std::vector<std::string_view> names;
    std::ranges::transform(content::allKinds, std::back_inserter(names), content::sectionOf);
    names.insert(names.end(), {content::patchesSection, content::translationsSection});
    return names;
}

class PartWriter {
public:
    void add(std::string_view section, const std::string& entry)
    {
        if (m_parts.empty() || m_parts.back().size() + entry.size() > limits::fileBytes / 2)
            m_parts.push_back(fmt::format("{{\"{}\": [\n", section));
        else
            m_parts.back() += section == m_section ? ",\n" : fmt::format("\n], \"{}\": [\n", section);
        m_parts.back() += entry;
        m_section = section;
    }

    std::vector<std::string> finish() &&
    {
        for (std::string& part : m_parts)
            part += "\n]}\n";
        return std::move(m_parts);
    }

private:
    std::vector<std::string> m_parts;
    std::string_view m_section;
};

/// Walks a text for the JSON parser, which does not itself say where a value stands.
struct MarkingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    std::string_view::const_iterator at;
    int* line = nullptr;

    const char& operator*() const { return *at; }
    MarkingIterator& operator++()
    {
        *line += *at++ == '\n';
        return *this;
    }
    bool operator==(const MarkingIterator& other) const { return at == other.at; }
};

class ValueBuilder final : public nlohmann::json::json_sax_t {
public:
    explicit ValueBuilder(Allowance& allowance) : m_allowance(allowance) {}

    OrRefusal<Value> read(std::string_view json)
    {
        if (nlohmann::json::sax_parse(MarkingIterator{json.begin(), &m_line}, MarkingIterator{json.end(), &m_line},
                                      this))
            return m_root;
        m_refusal.line = m_line;
        return tl::unexpected(m_refusal);
    }

    bool null() override { return add({}); }
    bool boolean(bool truth) override { return add(Value::ofPlain(truth ? "true" : "false", mark())); }
    bool number_integer(std::int64_t number) override { return add(Value::ofPlain(std::to_string(number), mark())); }
    bool number_unsigned(std::uint64_t number) override { return add(Value::ofPlain(std::to_string(number), mark())); }
    bool number_float(double /*number*/, const std::string& spelling) override
    {
        // The parser hands over the decimal point of the game's locale.
        std::string plain = spelling;
        std::ranges::replace(plain, ',', '.');
        return add(Value::ofPlain(std::move(plain), mark()));
    }
    bool string(std::string& text) override { return add(Value::ofText(text, mark())); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }

    bool key(std::string& key) override
    {
        m_open.back().members.push_back({key, {}, mark()});
        return true;
    }

    bool end_object() override
    {
        Open map = close();
        if (map.members.size() == 1 && map.members[0].key == plainKey)
            return add(Value::ofPlain(map.members[0].value.text(), map.mark));
        for (Member& member : map.members) {
            if (member.key.starts_with("$$"))
                member.key.erase(0, 1);
        }
        return add(Value::ofMap(std::move(map.members), map.mark));
    }

    bool end_array() override
    {
        Open list = close();
        return add(Value::ofList(std::move(list.items), list.mark));
    }

    bool parse_error(std::size_t /*position*/, const std::string& token,
                     const nlohmann::json::exception& /*error*/) override
    {
        return stop({Code::Syntax, fmt::format("this is not valid JSON, near {}", content::inQuotes(token))});
    }

private:
    struct Open {
        bool isMap = false;
        content::Mark mark;
        std::vector<Member> members;
        std::vector<Value> items;
    };

    content::Mark mark() const { return {m_line, 1}; }

    bool stop(Refusal refusal)
    {
        m_refusal = std::move(refusal);
        return false;
    }

    bool open(bool isMap)
    {
        // A section is always a list here, and `$plain` is a map: two levels that the mod's own text need not have.
        if (std::ssize(m_open) == limits::nesting + 2)
            return stop({Code::Limit, fmt::format("values are nested more than {} deep", limits::nesting)});
        m_open.push_back({isMap, mark()});
        return true;
    }

    Open close()
    {
        Open last = std::move(m_open.back());
        m_open.pop_back();
        return last;
    }

    bool add(Value value)
    {
        if (const auto spent = m_allowance.spend(1); !spent)
            return stop(spent.error());
        if (m_open.size() == 2 && --m_allowance.entries < 0)
            return stop({Code::Limit, fmt::format("the pack has more than {} entries", limits::entries)});
        if (m_open.empty())
            m_root = std::move(value);
        else if (m_open.back().isMap)
            m_open.back().members.back().value = std::move(value);
        else
            m_open.back().items.push_back(std::move(value));
        return true;
    }

    Allowance& m_allowance;
    std::vector<Open> m_open;
    Value m_root;
    Refusal m_refusal;
    int m_line = 1;
};

} // namespace

std::vector<std::string> writeEntries(const content::SourceMod& mod)
{
    PartWriter writer;
    for (const std::string_view name : sectionNames()) {
        for (const content::FilePointer& file : mod.files) {
            for (const content::SourceSection& section : file->sections) {
                if (!content::equalIgnoringCase(section.key, name))
                    continue;
                for (const content::SourceEntry& entry : section.entries)
                    writer.add(name, content::toJsonText(spelledOut(entry.value)));
            }
        }
    }
    return std::move(writer).finish();
}

Allowance::Allowance(std::size_t packBytes)
    : values(static_cast<std::int64_t>(limits::aliasedValues + 2 * packBytes)), entries(limits::entries)
{
}

OrRefusal<void> Allowance::spend(std::size_t count)
{
    values -= static_cast<std::int64_t>(count);
    if (values < 0)
        return refuse(Code::Limit, fmt::format("the pack unpacks to more than {} values and two for each of its bytes",
                                               limits::aliasedValues));
    return {};
}

OrRefusal<Value> readJson(const std::string& name, std::string_view json, Allowance& allowance)
{
    auto value = ValueBuilder(allowance).read(json);
    if (!value)
        value.error().member = name;
    else if (!value->isMap())
        return refuse(Code::Syntax, "the file does not hold a JSON object", name);
    return value;
}

content::SourceFile toSourceFile(std::string name, const Value& sections)
{
    content::SourceFile file{.name = std::move(name)};
    for (const Member& member : sections.members()) {
        content::SourceSection& section = file.sections.emplace_back(content::SourceSection{member.key, member.mark});
        for (const Value& entry : member.value.items())
            section.entries.push_back({entry});
    }
    return file;
}

} // namespace espalier::pack
