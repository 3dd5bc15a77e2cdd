#pragma once

#include "model/content/fields/field_formats.h"
#include "model/content/text.h"

#include <set>

/// The formats of amounts, formulas and effects.
namespace espalier::content::formats {

/// Calls `visit(key, member)` for each member of a map that has a value, with its key in lower case. False if the
/// value is no map.
bool forEachNamedValue(Reader& reader, std::string_view name, const Value& map, std::string_view expected,
                       const auto& visit)
{
    if (!map.isMap() && !map.items().empty()) {
        reader.refuse(name, map, expected);
        return false;
    }
    std::set<std::string> seen;
    for (const Member& member : map.members()) {
        if (member.value.isBlank())
            continue;
        if (const auto [key, isNew] = seen.insert(lowered(member.key)); isNew)
            visit(*key, member);
        else
            reader.note(Code::DuplicateKey, member.mark, inQuotes(*key) + " is given twice; remove one");
    }
    return true;
}

/// False for `none` and, after a note, for a stat that an earlier key has named, as `damage` and `mod:damage` do.
bool isFirstMention(Reader& reader, std::set<int>& seen, int stat, const Member& member);

struct StatFormula {
    static constexpr FieldType type = FieldType::Formula;
    static std::optional<std::shared_ptr<const Formula>> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const std::shared_ptr<const Formula>& formula);
};

struct WholeByRank {
    static constexpr FieldType type = FieldType::ByRank;
    static std::optional<ByRank> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const ByRank& amount);
};

struct Price {
    static constexpr FieldType type = FieldType::Cost;
    static std::optional<Cost> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const Cost& cost);
};

struct Needs {
    static constexpr FieldType type = FieldType::Needs;
    static std::optional<std::vector<Need>> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const std::vector<Need>& needs);
};

struct Effects {
    static constexpr FieldType type = FieldType::Effects;
    static std::optional<std::vector<Effect>> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const std::vector<Effect>& effects);
};

} // namespace espalier::content::formats
