#pragma once

#include "model/content/fields/field_formats.h"

/// The formats of what a player picks, takes and has, and of what is then expected.
namespace espalier::content::formats {

struct OptionItem {
    static constexpr FieldType listType = FieldType::Options;
    static std::optional<Option> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const Option& option);
    static std::string key(const Option& option) { return option.id; }
};

struct TakeItem {
    static constexpr FieldType listType = FieldType::Takes;
    static std::optional<Take> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const Take& take);
    static int key(const Take& take) { return take.skill; }
};

struct Supplies {
    static constexpr FieldType type = FieldType::Needs;
    static std::optional<std::vector<Supply>> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const std::vector<Supply>& supplies);
};

struct Expectations {
    static constexpr FieldType type = FieldType::Expectations;
    static std::optional<std::vector<Expectation>> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const std::vector<Expectation>& expectations);
};

} // namespace espalier::content::formats
