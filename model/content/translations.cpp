#include "model/content/translations.h"

#include "model/content/reader.h"
#include "model/content/text.h"

#include <algorithm>
#include <set>

namespace espalier::content {
namespace {

std::span<const Member> membersOfMap(Reader& reader, std::string_view name, const Value& value)
{
    if (!value.isMap() && !value.isBlank() && !value.items().empty())
        reader.refuse(name, value, "a map, as in de: {skills: {broadside: {name: Breitseite}}}");
    return value.members();
}

void translateEntry(Reader& reader, const std::string& language, const Value& texts, Entry& entry)
{
    static constexpr std::array<std::string_view, 2> fields{"name", "description"};
    reader.checkKeys(texts, fields);
    for (const std::string_view field : fields) {
        // A text alone is the name.
        const Value& text = texts.isMap() || field != "name" ? texts[field] : texts;
        if (!text.isScalar() && !text.isNothing())
            reader.refuse(field, text, "text");
        else if (!text.text().empty())
            entry.translations.push_back({language, std::string(field), text.text()});
    }
}

void translateSection(Merging& merging, Reader& reader, const std::string& language, const Member& section)
{
    Content& content = merging.content;
    const int mod = reader.placeOf({}).mod;
    const auto kind = kindOfSection(section.key);
    if (kind == Kind::Mod)
        return translateEntry(reader, language, section.value, content.mods[mod]);
    if (std::ranges::find(namedKinds, kind) == namedKinds.end()) {
        std::vector known{sectionOf(Kind::Mod)};
        std::ranges::transform(namedKinds, std::back_inserter(known), sectionOf);
        return reader.noteUnknownKey(section, known);
    }
    for (const Member& member : membersOfMap(reader, section.key, section.value)) {
        const auto* owner = merging.ids->meaning(*kind, content.mods[mod], lowered(member.key)).owner;
        if (owner && owner->index == none)
            continue;
        const int index = reader.resolve({.kind = *kind, .dispensable = true}, Value::ofText(member.key, member.mark));
        if (index != none)
            translateEntry(reader, language, member.value, content.entry(*kind, index));
    }
}

void keepLatest(std::vector<Translation>& translations)
{
    const auto key = [](const Translation& one) { return std::tie(one.language, one.field); };
    std::ranges::reverse(translations);
    std::ranges::stable_sort(translations, {}, key);
    translations.erase(std::ranges::unique(translations, {}, key).begin(), translations.end());
}

} // namespace

void readTranslations(Merging& merging)
{
    Content& content = merging.content;
    std::set<std::string> languages;
    for (int mod = 0; mod < std::ssize(content.mods); ++mod) {
        for (const Written& written : merging.writtenIn(mod, translationsSection)) {
            Reader reader(content, written, Kind::Skill);
            for (const Member& member : membersOfMap(reader, translationsSection, written.value())) {
                const auto language = reader.word("a language", Value::ofText(member.key, member.mark));
                if (!language)
                    continue;
                languages.insert(*language);
                for (const Member& section : membersOfMap(reader, *language, member.value))
                    translateSection(merging, reader, *language, section);
            }
            reader.reportTo(merging);
        }
    }
    content.languages.assign(languages.begin(), languages.end());
    for (const Kind kind : allKinds) {
        for (int index = 0; !languages.empty() && index < content.count(kind); ++index)
            keepLatest(content.entry(kind, index).translations);
    }
}

} // namespace espalier::content
