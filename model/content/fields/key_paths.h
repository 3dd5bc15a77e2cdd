#pragma once

#include "model/content/fields/fields.h"

/// Paths into the fields whose keys may be spelt in several ways, or that need not be written as maps: `cost.gold`,
/// `effects.crit`, `effects.base:crit.percent` and `expect.dps`. Ids are read as in `mod`, or as typed if that is
/// `none`.
namespace espalier::content {

inline bool hasStatKeys(const Field& field)
{
    return field.type == FieldType::Effects || field.type == FieldType::Expectations;
}

struct StatKey {
    std::string_view id; ///< as written
    int stat = none;
    std::string_view amount; ///< `add`, `percent`, `times`, or empty for the whole effect
};

/// `within` is what follows the field's name. A stat's id may hold dots itself.
StatKey statKeyOf(const Content& content, int mod, std::string_view within);

/// With the field's own name, and a stat's id in full.
std::string canonicalPath(const Content& content, int mod, const Field& field, std::string_view path);

/// A cost as a map. One that is written as an amount is that much of the discipline's own pool.
Value costByPool(const Content& content, int discipline, const Value& cost);

/// What a value of that entry's field has at a key; nothing if it lacks it.
Value valueAtKey(const Content& content, int mod, int index, const Field& field, const Value& whole,
                 std::string_view within);
/// That value with the key set or, by nothing, removed.
Value withKey(const Content& content, int mod, int index, const Field& field, const Value& whole,
              std::string_view within, const Value& value);

/// A field's value in a written map of fields, under either spelling.
const Value& writtenValue(const Value& fields, const Field& field);

} // namespace espalier::content
