#include "model/pack/finished.h"

#include "model/content/fields.h"
#include "model/pack/names.h"

namespace espalier::pack {

using content::Kind;
using content::Member;
using content::Value;

namespace {

Value translationsOf(const content::Content& content, Kind kind, const std::string& language)
{
    std::vector<Member> entries;
    for (int index = 0; index < content.count(kind); ++index) {
        const content::Entry& entry = content.entry(kind, index);
        Value fields;
        for (const content::Translation& translation : entry.translations) {
            if (translation.language == language)
                fields = fields.with(translation.field, Value::ofText(translation.text));
        }
        if (!fields.isNothing())
            entries.push_back({entry.id, fields});
    }
    return entries.empty() ? Value() : Value::ofMap(std::move(entries));
}

} // namespace

Value finishedContent(const content::Content& content)
{
    Value all = content::describe(content);
    for (const Kind kind : content::namedKinds) {
        const std::span<const Value> described = all[content::sectionOf(kind)].items();
        std::vector<Value> entries(described.begin(), described.end());
        for (int index = 0; index < std::ssize(entries); ++index) {
            if (std::string image = imageName(content, content.entry(kind, index).icon); !image.empty())
                entries[index] = entries[index].with("image", Value::ofText(std::move(image)));
        }
        all = all.with(content::sectionOf(kind), Value::ofList(std::move(entries)));
    }
    return all;
}

Value finishedTranslations(const content::Content& content)
{
    std::vector<Member> languages;
    for (const std::string& language : content.languages) {
        Value sections = Value::ofMap({});
        for (const Kind kind : content::namedKinds) {
            if (Value entries = translationsOf(content, kind, language); !entries.isNothing())
                sections = sections.with(content::sectionOf(kind), std::move(entries));
        }
        languages.push_back({language, sections});
    }
    return Value::ofMap(std::move(languages));
}

} // namespace espalier::pack
