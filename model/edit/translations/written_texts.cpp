#include "model/edit/translations/written_texts.h"

#include "model/content/merge/translations.h"
#include "model/content/text.h"

namespace espalier::edit {
namespace {

using content::TextPath;

Value asMapOfTexts(const Value& texts)
{
    return texts.isScalar() ? Value().with("name", texts) : texts;
}

/// A map that is left empty goes.
Value withMember(const Value& map, std::string_view key, Value value)
{
    const Value changed = map.with(key, std::move(value));
    return changed.members().empty() ? Value() : changed;
}

Value withOwnText(const Value& texts, std::string_view field, const Translated& translated)
{
    const Value map = asMapOfTexts(texts);
    const bool removes = translated.text.empty();
    const Value text = map[field].text() == translated.text ? map[field] : Value::ofText(translated.text);
    const Value from = translated.translatedFrom && !removes ? Value::ofText(*translated.translatedFrom) : Value();
    return withMember(map.with(field, removes ? Value() : text), content::translatedFromKey,
                      withMember(map[content::translatedFromKey], field, from));
}

} // namespace

bool hasText(const Value& texts, std::string_view field)
{
    const TextPath path = TextPath::of(field);
    return !asMapOfTexts(textsOfPart(texts, path))[path.text].isNothing();
}

Value withText(const Value& texts, const Translated& translated)
{
    const TextPath path = TextPath::of(translated.field);
    Value part = withOwnText(textsOfPart(texts, path), path.text, translated);
    if (path.list.empty())
        return part;
    const bool isNameAlone = part.members().size() == 1 && !part["name"].isNothing();
    return withMember(asMapOfTexts(texts), path.list,
                      withMember(texts[path.list], path.part, isNameAlone ? part["name"] : part));
}

std::vector<Translated> textsIn(const std::string& language, const Target& target, const Value& texts)
{
    std::vector<Translated> found;
    const auto addPart = [&](TextPath path, const Value& part) {
        const Value fields = asMapOfTexts(part);
        for (const std::string_view field : {"name", "description"}) {
            path.text = field;
            if (const std::string& text = fields[field].text(); !text.empty())
                found.push_back(
                    {language, target, content::lowered(path.field()), text, content::translatedFrom(fields, field)});
        }
    };
    addPart({}, texts);
    const std::string_view list = content::partsFieldOf(target.kind);
    for (const content::Member& part : texts[list].members())
        addPart({list, part.key}, part.value);
    return found;
}

} // namespace espalier::edit
