#include "model/content/value_json.h"

#include "model/content/limits.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace espalier::content {
namespace {

using Json = nlohmann::ordered_json;

/// Builds Values straight from the parser's events, so that no second tree is held.
class JsonEvents final : public nlohmann::json_sax<Json> {
public:
    Result<Value> result;

    bool null() override { return add(Value()); }
    bool boolean(bool truth) override { return add(Value::ofBoolean(truth)); }
    bool number_integer(number_integer_t number) override { return add(Value::ofInteger(number)); }
    bool number_unsigned(number_unsigned_t number) override { return add(Value::ofPlain(std::to_string(number))); }
    bool number_float(number_float_t, const string_t& spelling) override { return add(Value::ofPlain(spelling)); }
    bool string(string_t& text) override { return add(Value::ofText(text)); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(); }
    bool start_array(std::size_t) override { return open(); }
    bool end_object() override { return close(Value::ofMap(std::move(m_open.back().members))); }
    bool end_array() override { return close(Value::ofList(std::move(m_open.back().items))); }

    bool key(string_t& key) override
    {
        m_open.back().members.push_back({key, Value()});
        return true;
    }

    bool parse_error(std::size_t, const std::string&, const Json::exception& error) override
    {
        result = fail(error.what());
        return false;
    }

private:
    struct Collection {
        std::vector<Value> items;
        std::vector<Member> members;
    };

    bool open()
    {
        if (std::ssize(m_open) >= limits::nesting)
            result = fail(fmt::format("values are nested more than {} deep", limits::nesting));
        m_open.emplace_back();
        return result.has_value();
    }

    bool close(Value value)
    {
        m_open.pop_back();
        return add(std::move(value));
    }

    bool add(Value value)
    {
        if (m_open.empty())
            result = std::move(value);
        else if (m_open.back().members.empty())
            m_open.back().items.push_back(std::move(value));
        else
            m_open.back().members.back().value = std::move(value);
        return true;
    }

    std::vector<Collection> m_open;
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
    JsonEvents events;
    Json::sax_parse(text, &events);
    return std::move(events.result);
}

} // namespace espalier::content
