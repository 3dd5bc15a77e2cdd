#pragma once

#include "model/content/content.h"

/// Each field is described once. The reader, patches, the inspector, the tables and the JSON Schema follow from it.
namespace espalier::content {

/// Says what a field's Value looks like, as `fieldValue` gives it and edit::setFields takes it.
enum class FieldType : std::uint8_t {
    Id,            ///< text; changed by edit::renameEntry
    Text,          ///< one line
    LongText,      ///< several lines
    Word,          ///< spelled like an id, but free: a pool, a cast mode
    Words,         ///< a list of those, or of `choices` if there are any
    Integer,       ///< between `least` and `most`
    Real,          ///< any finite number
    Boolean,       ///<
    Choice,        ///< one of `choices`
    Slots,         ///< an odd integer, or `auto`
    ByRank,        ///< an integer, a list with one for each rank, or a formula of `rank`
    Cost,          ///< that, or a map of pools to it
    Formula,       ///< text that reads stats
    Effects,       ///< a map of stats' ids to an amount or to `{add, percent, times}`
    Options,       ///< a list of `{id, name, description, icon, data, unlocks, effects}`
    Takes,         ///< a list of `skill` or `skill/option`
    Expectations,  ///< a map of stats' ids to a number or to text such as `>= 12`
    CastModes,     ///< a list of `{id, name, key}`
    Color,         ///< `#rrggbb`
    Key,           ///< one character, or the name of a key such as `F1`
    Icon,          ///< a path in the mod
    Reference,     ///< an id of the kind `refers`
    References,    ///< a list of those
    Unlocks,       ///< a list of ids of elements and spells
    Prerequisites, ///< a list of skill ids or `{skill, rank, draw}`; also `{tag, count}` in `requires`, and lists in
                   ///< `requires_any`
    Parts,         ///< a list whose items are an element's id or a list of them
    Tier,          ///< the id of one of the discipline's tiers
    Tiers,         ///< a list of `{id, name, min_spent, needs}`
    Needs,         ///< a map of counters to integers, or if `byRank` to what ByRank takes
    Pin,           ///< `{slot, row}` or `{x, y}`
    Dependencies,  ///< a list of mod ids or `{id, version}`
    Data,          ///< a map of anything
};

struct Codec;

struct Field {
    std::string_view name;
    FieldType type = FieldType::Text;
    std::string_view help;
    Kind refers = Kind::Skill;
    std::span<const std::string_view> choices;
    int least = 0;
    int most = 1'000'000'000;
    bool required = false;
    bool inheritable = false; ///< through `like`
    bool analysed = true;     ///< the checks rely on it, so an error in it makes its entry broken
    bool byRank = false;      ///< its amounts may differ by rank
    bool readsStats = false;  ///< its formulas may
    int sinceFormat = 1;      ///< a pack of an earlier format is read without it
    std::string_view otherSpelling;
    const Codec* codec = nullptr;
    std::size_t index = 0; ///< in fieldsOf(kind)

    /// Whether it holds a list, to which patches can `add` and from which they can `remove`.
    bool isList() const;
    /// Whether it holds a map, whose keys a path such as `needs.level` can name.
    bool hasKeys() const;
};

std::span<const Field> fieldsOf(Kind kind);
/// The field that a path such as `data.speed` starts with, in any letter case; null if there is none.
const Field* findField(Kind kind, std::string_view path);

/// What an entry has when it says nothing; nothing if that is no fixed value.
Value defaultOf(Kind kind, const Field& field);

/// A field, or a key within it, as merged: defaults filled in, lists as lists, ids in full. Nothing if it is unset.
Value fieldValue(const Content& content, Kind kind, int index, std::string_view path);
/// All of an entry's fields that way.
Value describe(const Content& content, Kind kind, int index);
/// Everything, by section: what `espalier show` prints.
Value describe(const Content& content);

/// Fails if, written in that mod, the value does not suit the field or names an id that does not exist.
Result<void> validate(const Content& content, int mod, Kind kind, const Field& field, const Value& value);

/// Whether the entry sets the field itself, or takes it from `like`.
inline bool hasField(const Entry& entry, const Field& field)
{
    return (entry.given | entry.inherited).contains(field);
}

/// Whether any of these fields has an error, so that it may not hold what was meant.
bool isMisread(Kind kind, const Entry& entry, std::initializer_list<std::string_view> fields);

struct Origin {
    enum class Type : std::uint8_t { Default, Written, Inherited, Patched };

    Type type = Type::Default;
    int mod = none; ///< whose files gave the value
};

Origin originOf(const Content& content, Kind kind, int index, std::string_view path);

} // namespace espalier::content
