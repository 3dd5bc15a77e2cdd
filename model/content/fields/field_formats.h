#pragma once

#include "model/content/fields/codec.h"

/// How each type of field is read and written; see ListFormat. `type` is that of the field, or of a list of these.
namespace espalier::content::formats {

using Keys = std::initializer_list<std::string_view>;

Value mapWithoutNothing(std::vector<Member> members);

struct ItemId {
    std::string id; ///< in lower case
    std::string asWritten;
};

/// For an item of a list that is written as its id, or as a map with these keys. `what` names the id in messages.
std::optional<ItemId> readItemId(Reader& reader, const Field& field, const Value& item, Keys keys,
                                 std::string_view what);

struct Text {
    static constexpr FieldType type = FieldType::Text;
    static std::optional<std::string> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const std::string& text);
    static std::string key(const std::string& text) { return text; }
};

struct LongText : Text {
    static constexpr FieldType type = FieldType::LongText;
};

/// Ids are read ahead of all other fields, when entries are registered.
struct Id : Text {
    static constexpr FieldType type = FieldType::Id;
    static std::optional<std::string> read(Reader&, const Field&, const Value&) { return std::nullopt; }
};

struct Word : Text {
    static constexpr FieldType type = FieldType::Word;
    static constexpr FieldType listType = FieldType::Words;
    static std::optional<std::string> read(Reader& reader, const Field& field, const Value& value);
};

struct TierId : Word {
    static constexpr FieldType type = FieldType::Tier;
};

struct Color : Text {
    static constexpr FieldType type = FieldType::Color;
    static std::optional<std::string> read(Reader& reader, const Field& field, const Value& value);
};

struct Key : Text {
    static constexpr FieldType type = FieldType::Key;
    static std::optional<std::string> read(Reader& reader, const Field& field, const Value& value);
};

struct Integer {
    static constexpr FieldType type = FieldType::Integer;
    static std::optional<int> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, int number);
};

struct Boolean {
    static constexpr FieldType type = FieldType::Boolean;
    static std::optional<bool> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, bool truth);
};

struct Choice {
    static constexpr FieldType type = FieldType::Choice;
    static std::optional<int> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, int choice);
};

struct Slots {
    static constexpr FieldType type = FieldType::Slots;
    static std::optional<int> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, int slots);
};

struct Real {
    static constexpr FieldType type = FieldType::Real;
    static std::optional<double> read(Reader& reader, const Field& field, const Value& value);
    /// A whole number is written as an integer.
    static Value write(const Content& content, const Field& field, double number);
};

struct IconPath {
    static constexpr FieldType type = FieldType::Icon;
    static std::optional<Icon> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const Icon& icon);
};

struct PinPlace {
    static constexpr FieldType type = FieldType::Pin;
    static std::optional<Pin> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const Pin& pin);
};

struct Data {
    static constexpr FieldType type = FieldType::Data;
    static std::optional<Value> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const Value& data);
};

struct TierItem {
    static constexpr FieldType listType = FieldType::Tiers;
    static std::optional<Tier> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const Tier& tier);
    static std::string key(const Tier& tier) { return tier.id; }
};

struct DependencyItem {
    static constexpr FieldType listType = FieldType::Dependencies;
    static std::optional<Dependency> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const Dependency& dependency);
    static std::string key(const Dependency& dependency) { return dependency.id; }
};

struct Reference {
    static constexpr FieldType type = FieldType::Reference;
    static constexpr FieldType listType = FieldType::References;
    static std::optional<int> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, int index);
    static int key(int index) { return index; }
};

/// A reference that is silently dropped if it names an optional mod that is absent.
struct SoftReference : Reference {
    static std::optional<int> read(Reader& reader, const Field& field, const Value& value);
};

/// A spell, or the word `none`.
struct ExpectedSpell : Reference {
    static std::optional<int> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, int index);
};

struct PartItem {
    static constexpr FieldType listType = FieldType::Parts;
    static std::optional<Part> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const Part& part);
    static Part key(const Part& part) { return part; }
};

struct UnlockItem {
    static constexpr FieldType listType = FieldType::Unlocks;
    static std::optional<Unlock> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const Unlock& unlock);
    static std::pair<Kind, int> key(const Unlock& unlock) { return {unlock.kind, unlock.index}; }
};

/// The word `main` is read as the empty one, which stands for the main cast button. Format 1 had no such word.
struct ModeWord : Word {
    static std::optional<std::string> read(Reader& reader, const Field& field, const Value& value);
};

/// A lone mode is written as a word.
struct ModeWords : ListFormat<ModeWord> {
    static constexpr FieldType type = FieldType::Words;
    static Value write(const Content& content, const Field& field, const std::vector<std::string>& modes);
};

struct CastModeItem {
    static constexpr FieldType listType = FieldType::CastModes;
    static std::optional<CastMode> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const CastMode& mode);
    static std::string key(const CastMode& mode) { return mode.id; }
};

template <typename Item>
struct ListOf : ListFormat<Item> {
    static constexpr FieldType type = Item::listType;
};

} // namespace espalier::content::formats
