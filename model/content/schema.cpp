#include "model/content/schema.h"

#include "model/content/fields.h"
#include "model/content/value_json.h"

#include <fmt/format.h>

namespace espalier::content {
namespace {

/// What does not follow from the table of fields. Ids and names may look like numbers or truths to other readers.
constexpr std::string_view schemaFrame = R"json({
  "$schema": "http://json-schema.org/draft-07/schema#",
  "title": "A file of an Espalier mod",
  "type": ["object", "null"],
  "patternProperties": {"^(x-|[._$])": {}},
  "additionalProperties": false,
  "definitions": {
    "text": {"type": ["string", "number", "boolean", "null"]},
    "id": {"type": ["string", "number", "boolean", "null"], "pattern": "^([A-Za-z0-9_.-]+:)?[A-Za-z0-9_.-]+$"},
    "needs": {"type": "object", "additionalProperties": {"type": "integer"}},
    "pin": {"type": "object", "required": ["slot"], "additionalProperties": false,
            "properties": {"slot": {"type": "integer"}, "row": {"type": "integer"}}},
    "prerequisite": {"anyOf": [{"$ref": "#/definitions/id"}, {
      "type": "object", "required": ["skill"], "additionalProperties": false,
      "properties": {"skill": {"$ref": "#/definitions/id"}, "rank": {"type": "integer", "minimum": 1},
                     "draw": {"enum": ["arrow", "badge"]}}}]},
    "tier": {"anyOf": [{"$ref": "#/definitions/id"}, {
      "type": "object", "required": ["id"], "additionalProperties": false,
      "properties": {"id": {"$ref": "#/definitions/id"}, "name": {"$ref": "#/definitions/text"},
                     "min_spent": {"type": "integer", "minimum": 0}, "needs": {"$ref": "#/definitions/needs"}}}]},
    "dependency": {"anyOf": [{"$ref": "#/definitions/id"}, {
      "type": "object", "required": ["id"], "additionalProperties": false,
      "properties": {"id": {"$ref": "#/definitions/id"}, "version": {"$ref": "#/definitions/text"}}}]},
    "translated": {"type": ["object", "string", "null"], "additionalProperties": false,
      "properties": {"name": {"$ref": "#/definitions/text"}, "description": {"$ref": "#/definitions/text"}}}
  }})json";

std::string definition(std::string_view name)
{
    return fmt::format(R"({{"$ref": "#/definitions/{}"}})", name);
}

std::string oneOrMore(const std::string& item)
{
    return fmt::format(R"({{"anyOf": [{{"type": "array", "items": {0}}}, {0}]}})", item);
}

std::string schemaOfType(const Field& field)
{
    std::string integer =
        fmt::format(R"({{"type": "integer", "minimum": {}, "maximum": {}}})", field.least, field.most);
    std::string choice = fmt::format(R"({{"enum": ["{}"]}})", fmt::join(field.choices, R"(", ")"));
    using enum FieldType;
    switch (field.type) {
    case Id:
    case Word:
    case Reference:
    case Tier:
        return definition("id");
    case Text:
    case LongText:
    case Key:
    case Icon:
        return definition("text");
    case Words:
        return oneOrMore(field.choices.empty() ? definition("id") : choice);
    case Integer:
        return integer;
    case Boolean:
        return R"({"type": "boolean"})";
    case Choice:
        return choice;
    case Slots:
        return fmt::format(R"({{"anyOf": [{{"const": "auto"}}, {{"allOf": [{}], "not": {{"multipleOf": 2}}}}]}})",
                           integer);
    case Cost:
        return oneOrMore(integer);
    case Color:
        return R"({"type": "string", "format": "color", "pattern": "^#?([0-9A-Fa-f]{3}){1,2}$"})";
    case References:
    case Unlocks:
        return oneOrMore(definition("id"));
    case Prerequisites:
        return oneOrMore(definition("prerequisite"));
    case Parts:
        return oneOrMore(oneOrMore(definition("id")));
    case Tiers:
        return oneOrMore(definition("tier"));
    case Dependencies:
        return oneOrMore(definition("dependency"));
    case Needs:
        return definition("needs");
    case Pin:
        return definition("pin");
    case Data:
        break;
    }
    return R"({"type": "object"})";
}

Value parsedSchema(std::string_view json)
{
    return fromJsonText(json).value();
}

Value objectWith(const Value& properties)
{
    return parsedSchema(R"({"type": ["object", "null"], "additionalProperties": false})")
        .with("properties", properties);
}

Value propertiesOf(Kind kind, bool listsOnly = false)
{
    Value properties;
    for (const Field& field : fieldsOf(kind)) {
        if (listsOnly && !field.isList())
            continue;
        const Value fallback = defaultOf(kind, field);
        properties = properties.with(
            field.name, parsedSchema(fmt::format(R"({{"anyOf": [{}, {{"type": "null"}}]}})", schemaOfType(field)))
                            .with("description", Value::ofText(std::string(field.help)))
                            .with("default", fallback.isScalar() ? fallback : Value()));
    }
    return properties;
}

Value schemaOfEntry(Kind kind)
{
    std::vector<Value> required;
    for (const Field& field : fieldsOf(kind)) {
        if (field.required)
            required.push_back(Value::ofText(std::string(field.name)));
    }
    return objectWith(propertiesOf(kind)).with("required", required.empty() ? Value() : Value::ofList(required));
}

Value schemaOfPatch(Kind kind)
{
    const auto changes = [kind](bool listsOnly) {
        return objectWith(propertiesOf(kind, listsOnly))
            .with("patternProperties", parsedSchema(R"({"^(data|needs|pin)\\.": {}})"));
    };
    const Value properties = Value::ofMap({{std::string(nameOf(kind)), parsedSchema(definition("id"))},
                                           {"set", changes(false)},
                                           {"add", changes(true)},
                                           {"remove", changes(true)},
                                           {"delete", parsedSchema(R"({"type": "boolean"})")},
                                           {"allow", propertiesOf(kind)["allow"]}});
    return objectWith(properties).with("required", Value::ofList({Value::ofText(std::string(nameOf(kind)))}));
}

} // namespace

Value modSchema()
{
    Value schema = parsedSchema(schemaFrame);
    const auto addSection = [&](std::string_view section, const Value& entry, bool isList) {
        const std::string reference = definition(section);
        schema = schema.with("definitions", schema["definitions"].with(section, entry))
                     .with("properties",
                           schema["properties"].with(section, parsedSchema(isList ? oneOrMore(reference) : reference)));
    };
    for (const Kind kind : allKinds)
        addSection(sectionOf(kind), schemaOfEntry(kind), kind != Kind::Mod && kind != Kind::Spellbar);

    const auto mapOf = [](const Value& values) {
        return parsedSchema(R"({"type": ["object", "null"]})").with("additionalProperties", values);
    };
    const Value translated = parsedSchema(definition("translated"));
    std::vector<Value> patches;
    Value language = Value().with("mod", translated);
    for (const Kind kind : namedKinds) {
        patches.push_back(schemaOfPatch(kind));
        language = language.with(sectionOf(kind), mapOf(translated));
    }
    addSection(patchesSection, Value().with("anyOf", Value::ofList(patches)), true);
    addSection(translationsSection, mapOf(objectWith(language)), false);
    return schema;
}

} // namespace espalier::content
