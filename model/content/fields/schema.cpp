#include "model/content/fields/schema.h"

#include "model/content/fields/fields.h"
#include "model/content/fields/schema_values.h"
#include "model/content/merge/amendments.h"
#include "model/content/merge/translations.h"

#include <fmt/format.h>

namespace espalier::content {
namespace {

using namespace schemas;

/// The part of the schema that does not follow from the table of fields. Other YAML readers may take an id or a name
/// for a number or a boolean.
constexpr std::string_view schemaFrame = R"json({
  "$schema": "http://json-schema.org/draft-07/schema#",
  "title": "A file of an Espalier mod",
  "type": ["object", "array", "null"],
  "maxItems": 0,
  "patternProperties": {"^(x-|[._$])": {}},
  "additionalProperties": false,
  "definitions": {
    "empty": {"type": ["null", "string"], "maxLength": 0},
    "text": {"type": ["string", "number", "boolean", "null"]},
    "word": {"type": ["string", "number", "boolean", "null"], "pattern": "^(\\s*[A-Za-z0-9_.-]+\\s*)?$"},
    "id": {"type": ["string", "number", "boolean", "null"],
           "pattern": "^(\\s*([A-Za-z0-9_.-]+:)?[A-Za-z0-9_.-]+\\s*)?$"},
    "take": {"type": ["string", "number", "boolean", "null"],
             "pattern": "^(\\s*([A-Za-z0-9_.-]+:)?[A-Za-z0-9_.-]+\\s*(/\\s*[A-Za-z0-9_.-]*\\s*)?)?$"},
    "real": {"type": ["number", "string"], "pattern": "^\\s*([+-]?[0-9.]+([eE][+-]?[0-9]+)?|0[xo][0-9A-Fa-f]+)\\s*$"},
    "expectation": {"type": ["number", "string"], "pattern": "^\\s*([<>]=?|[!=]?=)?\\s*[+-]?[0-9.][0-9A-Fa-fxo.+-]*\\s*$"},
    "formula": {"type": ["string", "number"], "maxLength": 1000},
    "formula-of-rank": {"type": "string", "maxLength": 1000, "pattern": "[Rr][Aa][Nn][Kk]|[*/^(<>]|[0-9]\\s*[+-]"}
  }})json";

/// A key with no value that ends in a number, as in `{level:5}`.
constexpr std::string_view gluedKeys = R"json({"[:= \uff1a]\\s*-?[0-9.]+$": {"not": {"type": "null"}}})json";

Value definition(std::string_view name)
{
    return referenceTo(fmt::format("#/definitions/{}", name));
}

Value orEmpty(const Value& schema)
{
    return anyOf({schema, definition("empty")});
}

/// A map whose keys are the author's own.
Value mapOf(const Value& values)
{
    return parsed(R"({"type": ["object", "array", "string", "null"], "maxItems": 0, "maxLength": 0})")
        .with("additionalProperties", values);
}

Value schemaOfType(const Field& field)
{
    using enum FieldType;
    switch (field.type) {
    case Id:
    case Reference:
        return definition("id");
    case Word:
    case Tier:
        return definition("word");
    case Text:
    case LongText:
    case Key:
    case Icon:
        return definition("text");
    case Words:
        return oneOrMore(field.choices.empty() ? definition("word") : orEmpty(keyword(field.choices)));
    case Integer:
        return wholeNumber(field.least, field.most);
    case Boolean:
        return truth();
    case Choice:
        return keyword(field.choices);
    case Slots:
        return anyOf({keyword(std::array<std::string_view, 1>{"auto"}), oddNumber(field.most)});
    case ByRank:
        return definition("by-rank");
    case Cost:
        return anyOf({definition("by-rank"), mapOf(orEmpty(definition("by-rank")))});
    case Real:
        return definition("real");
    case Formula:
        return definition("formula");
    case Effects:
        return definition(field.readsStats ? "cast-effects" : "effects");
    case Options:
        return oneOrMore(anyOf({definition("word"), definition("option")}));
    case Takes:
        return oneOrMore(definition("take"));
    case Expectations:
        return mapOf(orEmpty(definition("expectation")));
    case CastModes:
        return oneOrMore(anyOf({definition("word"), definition("cast-mode")}));
    case Color:
        return parsed(R"({"type": ["string", "number"], "format": "color",
                          "pattern": "^\\s*#?([0-9A-Fa-f]{3}){1,2}\\s*$"})");
    case References:
    case Unlocks:
        return oneOrMore(definition("id"));
    case Prerequisites:
        if (field.name == "requires_any")
            return oneOrMore(oneOrMore(anyOf({definition("id"), definition("prerequisite")})));
        return oneOrMore(anyOf({definition("id"), definition("prerequisite"), definition("tag-count")}));
    case Parts:
        return oneOrMore(oneOrMore(definition("id")));
    case Tiers:
        return oneOrMore(anyOf({definition("word"), definition("tier")}));
    case Dependencies:
        return oneOrMore(anyOf({definition("word"), definition("dependency")}));
    case Needs:
        return definition(field.byRank ? "needs-by-rank" : "needs");
    case Pin:
        return anyOf({definition("pin"), definition("centre")});
    case Data:
        break;
    }
    return definition("data");
}

class SchemaWriter {
public:
    Value write() &&
    {
        defineValues();
        std::vector<Member> sections;
        sections.reserve(allKinds.size());
        for (const Kind kind : allKinds)
            sections.push_back({std::string(sectionOf(kind)), oneOrMore(defineEntry(kind))});
        std::vector<Value> patches{definition("empty"), parsed(R"({"type": "object", "maxProperties": 0})")};
        for (const Kind kind : namedKinds)
            patches.push_back(definePatch(kind));
        sections.push_back({std::string(patchesSection), oneOrMore(anyOf(std::move(patches)))});
        sections.push_back({std::string(translationsSection), oneOrMore(mapOf(defineLanguage()))});
        return withKeys(m_schema, "#", Value::ofMap(std::move(sections)));
    }

private:
    Value define(std::string_view name, const Value& schema)
    {
        m_schema = m_schema.with("definitions", m_schema["definitions"].with(name, schema));
        return definition(name);
    }

    /// A map with these keys alone, or an empty value.
    Value defineRecord(std::string_view name, std::vector<Member> keys, std::span<const std::string_view> required = {},
                       const Value& base = mapOf(Value::ofBoolean(false)))
    {
        return define(
            name,
            requiring(withKeys(base, fmt::format("#/definitions/{}", name), Value::ofMap(std::move(keys))), required));
    }

    void defineValues()
    {
        using Names = std::initializer_list<std::string_view>;
        const int most = Field().most;
        const Field& pin = *findField(Kind::Skill, "pin");
        const Value text = definition("text");
        define("data", mapOf({}).with("patternProperties", parsed(gluedKeys)));
        define("needs", mapOf(orEmpty(wholeNumber(-most, most))).with("patternProperties", parsed(gluedKeys)));
        defineRecord("pin",
                     {{"slot", wholeNumber(pin.least, pin.most)}, {"row", orEmpty(wholeNumber(pin.least, pin.most))}},
                     Names{"slot"});
        defineRecord("prerequisite",
                     {{"skill", definition("id")},
                      {"rank", orEmpty(wholeNumber(1, most))},
                      {"draw", orEmpty(keyword(Names{"arrow", "badge"}))}},
                     Names{"skill"});
        defineRecord("tier",
                     {{"id", definition("word")},
                      {"name", text},
                      {"min_spent", orEmpty(wholeNumber(0, most))},
                      {"needs", definition("needs")}},
                     Names{"id"});
        defineRecord("centre", {{"x", wholeNumber(pin.least, pin.most)}, {"y", wholeNumber(pin.least, pin.most)}},
                     Names{"x", "y"});
        defineRecord("tag-count", {{"tag", definition("id")}, {"count", orEmpty(wholeNumber(1, most))}}, Names{"tag"});
        defineRecord("cast-mode", {{"id", definition("word")}, {"name", text}, {"key", text}}, Names{"id"});
        const auto byRank = [](const Value& number, std::string_view formula = "formula-of-rank") {
            return anyOf({oneOrMore(orEmpty(number)), definition(formula)});
        };
        define("by-rank", byRank(wholeNumber(0, most)));
        define("needs-by-rank", mapOf(byRank(wholeNumber(-most, most))).with("patternProperties", parsed(gluedKeys)));
        defineEffects("effect", byRank(definition("real")));
        defineEffects("cast-effect", byRank(definition("real"), "formula"));
        defineRecord("option",
                     {{"id", definition("word")},
                      {"name", text},
                      {"description", text},
                      {"icon", text},
                      {"data", definition("data")},
                      {"unlocks", oneOrMore(definition("id"))},
                      {"effects", definition("effects")}},
                     Names{"id"});
        defineRecord("dependency", {{"id", definition("word")}, {"version", text}}, Names{"id"});
    }

    void defineEffects(std::string_view name, const Value& amount)
    {
        const Value effect = defineRecord(name, {{"add", amount}, {"percent", amount}, {"times", amount}});
        define(fmt::format("{}s", name), mapOf(anyOf({amount, effect})));
    }

    static void addKey(std::vector<Member>& keys, const Field& field, const Value& schema)
    {
        keys.push_back({std::string(field.name), schema});
        if (!field.otherSpelling.empty())
            keys.push_back({std::string(field.otherSpelling), schema});
    }

    Value defineEntry(Kind kind)
    {
        std::vector<Member> keys;
        std::vector<std::string_view> required;
        for (const Field& field : fieldsOf(kind)) {
            const Value fallback = defaultOf(kind, field);
            addKey(keys, field,
                   orEmpty(schemaOfType(field))
                       .with("description", Value::ofText(std::string(field.help)))
                       .with("default", fallback.isScalar() ? fallback : Value()));
            if (field.required)
                required.push_back(field.name);
        }
        return defineRecord(sectionOf(kind), std::move(keys), required);
    }

    Value definePatch(Kind kind)
    {
        const auto fieldNamed = [kind](std::string_view name) {
            return definition(fmt::format("{}/properties/{}", sectionOf(kind), name));
        };
        std::vector<Member> fields;
        std::vector<Member> lists;
        std::vector<std::string_view> maps;
        for (const Field& field : fieldsOf(kind)) {
            if (field.type == FieldType::Id || field.name == "aliases")
                continue;
            addKey(fields, field, fieldNamed(field.name));
            if (field.hasKeys())
                maps.push_back(field.name);
            // Stats are added as a map, and removed by their ids.
            if (takesItems(field))
                addKey(lists, field,
                       field.isList() ? fieldNamed(field.name)
                                      : anyOf({fieldNamed(field.name), oneOrMore(definition("id"))}));
        }
        const auto withPathsInto = [](std::span<const std::string_view> names) {
            return mapOf(Value::ofBoolean(false))
                .with("patternProperties", Value().with(fmt::format("^({})\\.", inAnyCase(names)), Value::ofMap({})));
        };
        const std::string_view name = nameOf(kind);
        const Value items = defineRecord(fmt::format("{}-items", name), std::move(lists), {},
                                         withPathsInto(std::array<std::string_view, 1>{"data"}));
        const Value values = defineRecord(fmt::format("{}-values", name), std::move(fields), {}, withPathsInto(maps));
        return defineRecord(fmt::format("{}-patch", name),
                            {{std::string(name), definition("id")},
                             {"set", values},
                             {"add", items},
                             {"remove", items},
                             {"delete", orEmpty(truth())},
                             {"allow", fieldNamed("allow")}},
                            {&name, 1});
    }

    Value defineLanguage()
    {
        const Value text = definition("text");
        // A plain text instead of a map translates the name.
        const auto defineTexts = [&](std::string_view name, std::vector<Member> keys) {
            return anyOf({text, defineRecord(name, std::move(keys))});
        };
        std::vector<Member> keys{{"name", text}, {"description", text}};
        const Member original{"translated_from", defineRecord("original", keys)};
        keys.push_back(original);
        const Value translated = defineTexts("translated", keys);
        const Value named = defineTexts("translated-part", {{"name", text}, original});
        const auto partsOf = [&](Kind kind) {
            return Member{std::string(partsFieldOf(kind)), mapOf(kind == Kind::Skill ? translated : named)};
        };
        std::vector<Member> sections{{"mod", translated},
                                     {"spellbar", defineRecord("translated-spellbar", {partsOf(Kind::Spellbar)})}};
        for (const Kind kind : namedKinds) {
            Value texts = translated;
            if (!partsFieldOf(kind).empty()) {
                std::vector<Member> withParts = keys;
                withParts.push_back(partsOf(kind));
                texts = defineTexts(fmt::format("translated-{}", nameOf(kind)), std::move(withParts));
            }
            sections.push_back({std::string(sectionOf(kind)), mapOf(texts)});
        }
        return defineRecord("language", std::move(sections));
    }

    Value m_schema = parsed(schemaFrame);
};

} // namespace

Value modSchema()
{
    return SchemaWriter().write();
}

} // namespace espalier::content
