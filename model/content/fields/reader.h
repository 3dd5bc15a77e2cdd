#pragma once

#include "model/content/fields/fields.h"
#include "model/content/format.h"
#include "model/content/merge/merging.h"

#include <utility>

namespace espalier::content {

/// Reads the values of one written entry in the name of its mod, and notes what is wrong with them.
class Reader {
public:
    /// `kind` and `index` name the merged entry that the values are for, if any.
    Reader(const Content& content, const Written& written, Kind kind, int index = none);

    /// While it lives, errors count against that field alone, and not against the whole entry.
    class FieldScope {
    public:
        FieldScope(Reader& reader, const Field* field) : m_reader(reader) { m_reader.m_field = field; }
        ~FieldScope() { m_reader.m_field = nullptr; }
        FieldScope(const FieldScope&) = delete;
        FieldScope& operator=(const FieldScope&) = delete;

    private:
        Reader& m_reader;
    };

    /// Hands over what was noted, less the warnings that the written entry allows.
    void reportTo(Merging& merging);
    std::span<const Diagnostic> problems() const { return m_problems; }
    bool allows(Code code) const;

    const Content& content() const { return m_content; }
    /// The format whose fields and meanings hold for what is read.
    int format() const;
    Place placeOf(Mark mark) const { return m_written.placeOf(mark); }
    /// Of a byte of a scalar's text.
    Mark markWithin(const Value& scalar, std::size_t offset) const;
    void note(Code code, Mark mark, std::string message);
    /// "cost must be <expected>, not <value>".
    std::nullopt_t refuse(std::string_view name, const Value& value, std::string_view expected);
    void noteUnknownKey(const Member& member, std::span<const std::string_view> known);
    /// Notes every key of a map that is unknown or given twice.
    void checkKeys(const Value& map, std::span<const std::string_view> known);

    std::optional<int> integer(std::string_view name, const Value& value, int least, int most);
    std::optional<double> real(std::string_view name, const Value& value);
    /// Spelled like an id; in lower case.
    std::optional<std::string> word(std::string_view name, const Value& value);
    /// Its index among the choices.
    std::optional<int> choice(std::string_view name, const Value& value, std::span<const std::string_view> choices);

    struct Reference {
        Kind kind = Kind::Skill;
        const Field* field = nullptr;
        bool alsoSpell = false;
        bool dispensable = false;
    };
    /// The entry's index, or `none`.
    int resolve(const Reference& wanted, const Value& value);
    /// Likewise for a stat that a formula names at that offset.
    int resolveName(const Field& field, const Value& formula, std::string id, std::size_t offset);

    struct Unresolved {
        const Field* field = nullptr;
        DanglingReference end;
    };
    std::vector<Unresolved> takeUnresolved() { return std::exchange(m_unresolved, {}); }

private:
    const Content& m_content;
    Written m_written;
    Kind m_kind;
    int m_index;
    const Field* m_field = nullptr;
    std::vector<Diagnostic> m_problems;
    std::vector<const Field*> m_misread;
    std::vector<Unresolved> m_unresolved;
};

/// Adds "did you mean", and the fix that goes with it, unless `word` is empty.
void suggest(Diagnostic& problem, std::string_view word, Fix::Action action = Fix::Action::Replace);

std::vector<std::string_view> fieldNamesOf(Kind kind, int format = currentFormat);

/// Whether what should be one item of a list is a map of items by name, as in `skills: {oars: {...}}`. If so, it gets
/// one error. `fields` are an item's keys, and `idKey` is the one that names it.
bool refuseKeyedList(Reader& reader, std::string_view list, std::string_view idKey, const Value& map,
                     std::span<const std::string_view> fields);

/// The field that a key names; null, after a note, if there is none or its format lacks that form of it.
const Field* fieldForKey(Reader& reader, Kind kind, const Member& member);

/// Fills an entry from a map of fields. Returns those that the map gives.
FieldSet readFields(Reader& reader, Kind kind, const Value& map, Entry& entry);

/// Whether a value says nothing of that field. The word `null` can be an id or a name.
bool isUnset(const Field& field, const Value& value);
/// Likewise for an item of a list that is written as one.
bool isUnsetItem(const Field& field, const Value& item);

} // namespace espalier::content
