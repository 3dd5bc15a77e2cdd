#include "model/edit/field_text.h"

#include "model/content/text.h"
#include "model/edit/reference_rewriting.h"
#include "model/yaml/emit.h"
#include "model/yaml/parse.h"

#include <fmt/core.h>

namespace espalier::edit {
namespace {

using content::Field;
using content::FieldType;

enum class Shape : std::uint8_t { Words, List, Map, Yaml };

Shape shapeOf(const Field& field, std::string_view path)
{
    using enum FieldType;
    if (path.size() > field.name.size())
        return Shape::Yaml;
    if (field.isList() || field.type == Cost)
        return Shape::List;
    if (field.type == Needs || field.type == Pin || field.type == Data)
        return Shape::Map;
    return field.type == Integer || field.type == Boolean || field.type == Slots ? Shape::Yaml : Shape::Words;
}

Value withoutMod(const Value& value, std::string_view mod)
{
    if (value.isMap())
        return value.with("skill", withoutMod(value["skill"], mod));
    if (!value.isList())
        return value.isScalar() && content::modPart(value.text()) == mod
                   ? Value::ofText(std::string(content::localPart(value.text())))
                   : value;
    std::vector<Value> items;
    for (const Value& item : value.items())
        items.push_back(withoutMod(item, mod));
    return Value::ofList(std::move(items));
}

} // namespace

std::string toFieldText(Kind kind, std::string_view path, const Value& value, std::string_view bareMod)
{
    const Field* field = findField(kind, path);
    if (value.isNothing())
        return {};
    const Value shown = field && holdsReferences(*field) && !bareMod.empty() ? withoutMod(value, bareMod) : value;
    const Shape shape = field ? shapeOf(*field, path) : Shape::Yaml;
    if (shown.isScalar() && shape != Shape::Yaml)
        return shown.text();
    std::string text = yaml::emitInline(shown);
    // A list of one list needs its outer brackets.
    const bool keepsBrackets = shape == Shape::Yaml || shape == Shape::Words ||
                               (shown.isList() && shown.items().size() == 1 && shown.items().front().isList());
    return keepsBrackets ? text : text.substr(1, text.size() - 2);
}

Result<Value> fromFieldText(Kind kind, std::string_view path, std::string_view text)
{
    const Field* field = findField(kind, path);
    if (!field)
        return fail(fmt::format("a {} has no field {}", nameOf(kind), content::inQuotes(path)));
    const std::string_view typed = content::trimmed(text);
    if (typed.empty())
        return Value();
    switch (shapeOf(*field, path)) {
    case Shape::Words:
        return Value::ofText(
            std::string(field->type == FieldType::Text || field->type == FieldType::LongText ? text : typed));
    case Shape::List:
        // Such as a spreadsheet's #DIV/0!, which would start a comment.
        if (typed.starts_with('#'))
            return Value::ofText(std::string(typed));
        return yaml::parseValue(fmt::format("[{}]", typed)).map([&](const Value& list) {
            const bool isOneValue =
                list.items().size() == 1 && (list.items().front().isList() || field->type == FieldType::Cost);
            return isOneValue ? list.items().front() : list;
        });
    case Shape::Map:
        return yaml::parseValue(typed.starts_with('{') ? std::string(typed) : fmt::format("{{{}}}", typed));
    case Shape::Yaml:
        break;
    }
    // Words that merely hold a # or a colon are meant as they are typed.
    if (typed.find_first_of("[{\"'") == 0)
        return yaml::parseValue(typed);
    return Value::ofPlain(std::string(typed));
}

} // namespace espalier::edit
