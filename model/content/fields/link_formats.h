#pragma once

#include "model/content/fields/field_formats.h"

/// The formats of the fields that link skills.
namespace espalier::content::formats {

struct PrerequisiteItem {
    static constexpr FieldType listType = FieldType::Prerequisites;
    static std::optional<Prerequisite> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const Prerequisite& link);
    static std::pair<int, int> key(const Prerequisite& link) { return {link.skill, link.tag}; }
};

struct AlternativeItem {
    static constexpr FieldType listType = FieldType::Prerequisites;
    static std::optional<Alternative> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const Alternative& alternative);
    /// Its skills, ascending.
    static std::vector<int> key(const Alternative& alternative);
};

struct NeighbourItem {
    static constexpr FieldType listType = FieldType::References;
    static std::optional<Partner> read(Reader& reader, const Field& field, const Value& value);
    static Value write(const Content& content, const Field& field, const Partner& partner);
    static int key(const Partner& partner) { return partner.skill; }
};

/// Unlike a neighbour, it may name a skill of an optional mod that is absent.
struct ExclusionItem : NeighbourItem {
    static std::optional<Partner> read(Reader& reader, const Field& field, const Value& value);
};

} // namespace espalier::content::formats
