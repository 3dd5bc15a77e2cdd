#include "model/pack/writing/merged_json.h"

#include "model/content/fields/fields.h"
#include "model/pack/names.h"

#include <map>

namespace espalier::pack {

using content::Kind;
using content::Member;
using content::Value;

namespace {

using MembersByLanguage = std::map<std::string_view, std::vector<Member>>;

MembersByLanguage textsOf(const content::Entry& entry)
{
    MembersByLanguage fields;
    for (const content::Translation& translation : entry.translations)
        fields[translation.language].push_back({translation.field, Value::ofText(translation.text)});
    return fields;
}

/// For each language, the entries of that kind that have text in it.
MembersByLanguage translatedEntries(const content::Content& content, Kind kind)
{
    MembersByLanguage entries;
    for (int index = 0; index < content.count(kind); ++index) {
        const content::Entry& entry = content.entry(kind, index);
        for (auto& [language, texts] : textsOf(entry))
            entries[language].push_back({entry.id, Value::ofMap(std::move(texts))});
    }
    return entries;
}

/// `change` is given each item of the list under `key`, with its index.
Value withEachItem(const Value& map, std::string_view key, const auto& change)
{
    std::vector<Value> items;
    items.reserve(map[key].items().size());
    for (const Value& item : map[key].items())
        items.push_back(change(item, static_cast<int>(items.size())));
    return items.empty() ? map : map.with(key, Value::ofList(std::move(items)));
}

Value withoutKeys(Value map, std::initializer_list<std::string_view> keys)
{
    for (const std::string_view key : keys)
        map = map.with(key, {});
    return map;
}

} // namespace

Value contentJson(const content::Content& content, const std::function<bool(const content::Icon&)>& hasImage)
{
    const auto withImage = [&](const Value& described, const content::Icon& icon) {
        std::string image = imageName(content, icon);
        return !image.empty() && hasImage(icon) ? described.with("image", Value::ofText(std::move(image))) : described;
    };
    Value all = content::describe(content);
    for (const Kind kind : content::namedKinds) {
        all = withEachItem(all, content::sectionOf(kind), [&](const Value& entry, int index) {
            return withEachItem(withImage(entry, content.entry(kind, index).icon), "options",
                                [&](const Value& option, int number) {
                                    return withImage(option, content.skills[index].options[number].icon);
                                });
        });
    }
    return all;
}

Value layoutJson(const Value& layout, int format)
{
    if (format > 1)
        return layout;
    return withEachItem(layout, "disciplines", [](const Value& discipline, int) {
        return withEachItem(withoutKeys(discipline, {"shape", "direction", "lines"}), "skills",
                            [](const Value& skill, int) { return withoutKeys(skill, {"frame", "size", "color"}); });
    });
}

Value translationsJson(const content::Content& content)
{
    MembersByLanguage sections;
    for (const Kind kind : content::namedKinds) {
        const std::string section(content::sectionOf(kind));
        for (auto& [language, entries] : translatedEntries(content, kind))
            sections[language].push_back({section, Value::ofMap(std::move(entries))});
    }
    for (auto& [language, texts] : textsOf(content.spellbar))
        sections[language].push_back({std::string(content::sectionOf(Kind::Spellbar)), Value::ofMap(std::move(texts))});
    std::vector<Member> languages;
    languages.reserve(content.languages.size());
    for (const std::string& language : content.languages)
        languages.push_back({language, Value::ofMap(std::move(sections[language]))});
    return Value::ofMap(std::move(languages));
}

Value translationsJson(const content::Mod& mod)
{
    std::vector<Member> languages;
    for (auto& [language, texts] : textsOf(mod))
        languages.push_back({std::string(language), Value::ofMap(std::move(texts))});
    return languages.empty() ? Value() : Value::ofMap(std::move(languages));
}

} // namespace espalier::pack
