#include "model/content/value_json.h"

#include "model/content/limits.h"
#include "model/content/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace espalier::content {
namespace {

using Json = nlohmann::ordered_json;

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

/// Builds Values straight from the parser's events, so that no second tree is held.
class JsonEvents final : public nlohmann::json_sax<Json> {
public:
    explicit JsonEvents(const JsonReading& reading) : m_reading(reading) {}

    tl::expected<Value, JsonFault> read(std::string_view text) &&
    {
        Json::sax_parse(MarkingIterator{text.begin(), &m_line}, MarkingIterator{text.end(), &m_line}, this);
        return std::move(m_result);
    }

    bool null() override { return add(Value()); }
    bool boolean(bool truth) override { return addPlain(truth ? "true" : "false"); }
    bool number_integer(number_integer_t number) override { return addPlain(std::to_string(number)); }
    bool number_unsigned(number_unsigned_t number) override { return addPlain(std::to_string(number)); }
    bool string(string_t& text) override { return add(Value::ofText(text, mark())); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(); }
    bool start_array(std::size_t) override { return open(); }
    bool end_object() override
    {
        return close(m_reading.makeMap(std::move(m_open.back().members), m_open.back().mark));
    }
    bool end_array() override { return close(Value::ofList(std::move(m_open.back().items), m_open.back().mark)); }

    bool number_float(number_float_t, const string_t& spelling) override
    {
        // The parser hands over the decimal point of the program's locale.
        std::string plain = spelling;
        std::ranges::replace(plain, ',', '.');
        return addPlain(std::move(plain));
    }

    bool key(string_t& key) override
    {
        m_open.back().members.push_back({key, Value(), mark()});
        return true;
    }

    bool parse_error(std::size_t, const std::string& token, const Json::exception&) override
    {
        return stop({false, fmt::format("this is not valid JSON, near {}", inQuotes(token)), m_line});
    }

private:
    struct Collection {
        Mark mark;
        std::vector<Value> items;
        std::vector<Member> members;
    };

    Mark mark() const { return {m_line, 1}; }

    bool stop(JsonFault fault)
    {
        m_result = tl::unexpected(std::move(fault));
        return false;
    }

    bool open()
    {
        if (std::ssize(m_open) >= limits::nesting + m_reading.extraNesting)
            return stop({true, fmt::format("values are nested more than {} deep", limits::nesting), m_line});
        m_open.push_back({mark()});
        return true;
    }

    bool close(Value value)
    {
        m_open.pop_back();
        return add(std::move(value));
    }

    bool addPlain(std::string spelling) { return add(Value::ofPlain(std::move(spelling), mark())); }

    bool add(Value value)
    {
        if (m_reading.valuesLeft && --*m_reading.valuesLeft < 0)
            return stop({true, "there are more values than are allowed for a file of this size", m_line});
        if (m_open.empty())
            m_result = std::move(value);
        else if (m_open.back().members.empty())
            m_open.back().items.push_back(std::move(value));
        else
            m_open.back().members.back().value = std::move(value);
        return true;
    }

    const JsonReading& m_reading;
    std::vector<Collection> m_open;
    tl::expected<Value, JsonFault> m_result;
    int m_line = 1;
};

} // namespace

nlohmann::ordered_json toJson(const Value& value)
{
    switch (value.type()) {
    case Value::Type::Null:
        break;
    case Value::Type::Boolean:
        return *value.toBoolean();
    case Value::Type::Integer:
        return *value.toInteger();
    case Value::Type::Real:
        return *value.toReal();
    case Value::Type::Text:
        return value.text();
    case Value::Type::List: {
        Json::array_t items;
        items.reserve(value.items().size());
        for (const Value& item : value.items())
            items.push_back(toJson(item));
        return items;
    }
    case Value::Type::Map: {
        // Appended directly: inserting by key searches the whole map each time.
        Json::object_t members;
        members.reserve(value.members().size());
        for (const Member& member : value.members())
            members.emplace_back(member.key, toJson(member.value));
        return members;
    }
    }
    return nullptr;
}

std::string toJsonText(const Value& value, int indent)
{
    return toJson(value).dump(indent, ' ', false, Json::error_handler_t::replace);
}

Result<Value> fromJsonText(std::string_view text)
{
    return readJson(text, {}).map_error(
        [](const JsonFault& fault) { return Failure{fmt::format("line {}: {}", fault.line, fault.message)}; });
}

tl::expected<Value, JsonFault> readJson(std::string_view text, const JsonReading& reading)
{
    return JsonEvents(reading).read(text);
}

} // namespace espalier::content
