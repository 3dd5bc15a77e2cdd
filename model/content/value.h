#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace espalier::content {

/// A position in a text, counted from 1; 0 where there is no text.
struct Mark {
    int line = 0;
    int column = 0;

    bool operator==(const Mark&) const = default;
};

struct Member;

/// An immutable tree of what YAML and JSON can hold; copies share it. A scalar keeps its spelling, so that the
/// field that reads it decides whether `007` is a number or a name.
class Value {
public:
    enum class Type : std::uint8_t { Null, Boolean, Integer, Real, Text, List, Map };

    /// Nothing: an empty value, as opposed to the word `null`, which has the type Null but is a scalar.
    Value() = default;

    static Value ofText(std::string text, Mark mark = {});
    /// A scalar as typed without quotes; YAML 1.2's core schema gives its type.
    static Value ofPlain(std::string spelling, Mark mark = {});
    static Value ofInteger(std::int64_t number);
    static Value ofReal(double number);
    static Value ofBoolean(bool truth);
    static Value ofList(std::vector<Value> items, Mark mark = {});
    static Value ofMap(std::vector<Member> members, Mark mark = {});

    Type type() const;
    bool isNothing() const { return !m_node; }
    /// Nothing, or one of the ways to write it: `~`, `null`, `""`.
    bool isBlank() const { return type() == Type::Null || (isScalar() && text().empty()); }
    bool isScalar() const { return m_node && !isList() && !isMap(); }
    bool isList() const { return type() == Type::List; }
    bool isMap() const { return type() == Type::Map; }
    Mark mark() const;

    /// A scalar's spelling, whatever its type; empty for anything else.
    const std::string& text() const;
    /// These read the spelling, quoted or not.
    std::optional<std::int64_t> toInteger() const;
    std::optional<double> toReal() const;
    std::optional<bool> toBoolean() const;

    /// A list's items. Any other value but nothing stands for a list of one.
    std::span<const Value> items() const;
    std::span<const Member> members() const;

    /// The member with this key in any letter case, the exact spelling first; nothing if there is none.
    const Value& operator[](std::string_view key) const;
    /// Follows keys joined by dots, such as `data.speed`.
    const Value& at(std::string_view path) const;
    /// A map with that member replaced, appended or, if `value` is nothing, removed.
    Value with(std::string_view key, Value value) const;
    /// As `with`, along a path. Maps are made as needed, and those left empty are removed.
    Value withAt(std::string_view path, Value value) const;

    /// Compares what is meant: marks and the order of keys do not count.
    bool operator==(const Value& other) const;

private:
    struct Node;
    explicit Value(std::shared_ptr<const Node> node) : m_node(std::move(node)) {}

    std::shared_ptr<const Node> m_node;
};

struct Member {
    std::string key;
    Value value;
    Mark mark; ///< of the key
};

} // namespace espalier::content
