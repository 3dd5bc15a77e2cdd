#include "model/content/merge/translations.h"

#include "model/content/fields/reader.h"
#include "model/content/limits.h"
#include "model/content/merge/text_history.h"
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

/// A plain text instead of a map translates the name.
const Value& writtenText(const Value& texts, std::string_view field)
{
    return texts.isMap() || field != "name" ? texts[field] : texts;
}

/// Reads one language of one mod.
class LanguageReader {
public:
    LanguageReader(Merging& merging, Reader& reader, TextHistory& history, std::string language)
        : m_content(merging.content), m_reader(reader), m_history(history), m_mod(reader.placeOf({}).mod),
          m_language(std::move(language))
    {
    }

    void readSection(const Member& section)
    {
        const auto kind = kindOfSection(section.key);
        if (kind == Kind::Mod)
            return readEntry(Kind::Mod, m_mod, section.value);
        std::vector known{sectionOf(Kind::Mod)};
        for (const Kind named : namedKinds) {
            if (formatOf(named) <= m_reader.format())
                known.push_back(sectionOf(named));
        }
        if (!kind || std::ranges::find(known, sectionOf(*kind)) == known.end())
            return m_reader.noteUnknownKey(section, known);
        for (const Member& member : membersOfMap(m_reader, section.key, section.value)) {
            const auto* owner = m_content.ids->meaning(*kind, m_content.mods[m_mod], lowered(member.key)).owner;
            if (owner && owner->index == none)
                continue;
            const int index =
                m_reader.resolve({.kind = *kind, .dispensable = true}, Value::ofText(member.key, member.mark));
            if (index != none)
                readEntry(*kind, index, member.value);
        }
    }

private:
    void readEntry(Kind kind, int index, const Value& texts)
    {
        static constexpr std::array<std::string_view, 4> keys{"name", "description", translatedFromKey, "tiers"};
        m_reader.checkKeys(texts, std::span(keys).first(kind == Kind::Discipline ? 4 : 3));
        for (const std::string_view field : std::span(keys).first(2)) {
            const Value& text = writtenText(texts, field);
            if (!text.isScalar() && !text.isNothing())
                m_reader.refuse(field, text, "text");
            else
                add(kind, index, std::string(field), text, translatedFrom(texts, field));
        }
        if (kind == Kind::Discipline)
            readTiers(index, texts["tiers"]);
    }

    void readTiers(int index, const Value& tiers)
    {
        static constexpr std::array<std::string_view, 2> keys{"name", translatedFromKey};
        if (tiers.isMap() || tiers.isBlank()) {
            for (const Member& member : tiers.members()) {
                const Value& name = writtenText(member.value, "name");
                m_reader.checkKeys(member.value, keys);
                if (!name.isScalar() && !name.isNothing())
                    noteFormOfTiers(name);
                else if (const Tier* tier = findTier(m_content.disciplines[index], member))
                    add(Kind::Discipline, index, tier->translatedField(), name, translatedFrom(member.value, "name"));
            }
        } else if (!tiers.items().empty()) {
            noteFormOfTiers(tiers);
        }
    }

    /// Only a warning, since packs exist in which `tiers` is a key that meant nothing.
    void noteFormOfTiers(const Value& value)
    {
        m_reader.note(Code::UnknownKey, value.mark(),
                      "this translates no tier; give each id its text, as in tiers: {master: Meister}");
    }

    const Tier* findTier(const Discipline& discipline, const Member& member)
    {
        const auto tier = std::ranges::find(discipline.tiers, lowered(trimmed(member.key)), &Tier::id);
        if (tier != discipline.tiers.end())
            return &*tier;
        // An unknown tier is no mistake if a patch may have removed it.
        if (std::ranges::count(discipline.patches, "tiers", &PatchRecord::path) > 0)
            return nullptr;
        std::vector<std::string_view> known;
        known.reserve(discipline.tiers.size());
        for (const Tier& other : discipline.tiers)
            known.push_back(other.id);
        if (known.empty())
            m_reader.note(Code::UnknownKey, member.mark, discipline.id + " has no tiers to translate");
        else
            m_reader.noteUnknownKey(member, known);
        return nullptr;
    }

    void add(Kind kind, int index, std::string field, const Value& text, std::optional<std::string> from)
    {
        if (!text.text().empty() && m_history.knowsPresentText(m_mod, kind, index, field))
            m_content.entry(kind, index)
                .translations.push_back({.language = m_language,
                                         .field = std::move(field),
                                         .text = text.text(),
                                         .mod = m_mod,
                                         .translatedFrom = std::move(from)});
    }

    Content& m_content;
    Reader& m_reader;
    TextHistory& m_history;
    int m_mod;
    std::string m_language;
};

void keepLatest(std::vector<Translation>& translations)
{
    const auto key = [](const Translation& one) { return std::tie(one.language, one.field); };
    std::ranges::reverse(translations);
    std::ranges::stable_sort(translations, {}, key);
    translations.erase(std::ranges::unique(translations, {}, key).begin(), translations.end());
}

template <typename Change>
Value withEachMember(const Value& map, const Change& change)
{
    std::vector<Member> members;
    members.reserve(map.members().size());
    for (const Member& member : map.members())
        members.push_back({member.key, change(member)});
    return map.isMap() ? Value::ofMap(std::move(members)) : map;
}

Value textsAlone(const Member& entry)
{
    const Value& texts = entry.value;
    if (!texts.isMap())
        return texts;
    return texts.with(translatedFromKey, {}).with("tiers", withEachMember(texts["tiers"], textsAlone));
}

} // namespace

void readTranslations(Merging& merging)
{
    Content& content = merging.content;
    TextHistory history(merging);
    std::set<std::string> languages;
    for (int mod = 0; mod < std::ssize(content.mods); ++mod) {
        for (const Written& written : merging.writtenIn(mod, translationsSection)) {
            Reader reader(content, written, Kind::Skill);
            for (const Member& member : membersOfMap(reader, translationsSection, written.value())) {
                const auto language = reader.word("a language", Value::ofText(member.key, member.mark));
                if (!language)
                    continue;
                languages.insert(*language);
                LanguageReader languageReader(merging, reader, history, *language);
                for (const Member& section : membersOfMap(reader, *language, member.value))
                    languageReader.readSection(section);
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

void inheritTranslations(Merging& merging, int skill)
{
    static const Field& name = *findField(Kind::Skill, "name");
    static const Field& description = *findField(Kind::Skill, "description");
    Skill& heir = merging.content.skills[skill];
    if (!heir.inherited.contains(name) && !heir.inherited.contains(description))
        return;
    std::vector<Translation> all;
    for (const Translation& translation : merging.content.skills[heir.like].translations) {
        if (!merging.affordCopy((sizeof(Translation) + translation.text.size()) / limits::bytesPerValue, heir.place))
            return;
        if (heir.inherited.contains(translation.field == "name" ? name : description))
            all.push_back({translation.language, translation.field, translation.text, translation.mod, true});
    }
    std::ranges::move(heir.translations, std::back_inserter(all));
    keepLatest(all);
    heir.translations = std::move(all);
}

std::string_view tierOfField(std::string_view field)
{
    const auto [name, tier] = splitPath(field);
    return name == "tiers" ? tier : std::string_view();
}

const std::string* originalText(const Content& content, Kind kind, int index, std::string_view field)
{
    const Entry& entry = content.entry(kind, index);
    if (field == "name" || field == "description")
        return field == "name" ? &entry.name : &entry.description;
    if (kind != Kind::Discipline)
        return nullptr;
    const std::vector<Tier>& tiers = content.disciplines[index].tiers;
    const auto tier = std::ranges::find(tiers, tierOfField(field), &Tier::id);
    return tier == tiers.end() ? nullptr : &tier->name;
}

std::optional<std::string> translatedFrom(const Value& texts, std::string_view field)
{
    const Value& former = texts[translatedFromKey][field];
    return former.isScalar() ? std::optional(former.text()) : std::nullopt;
}

Value withoutTranslatedFrom(const Value& languages)
{
    return withEachMember(languages, [](const Member& language) {
        return withEachMember(language.value, [](const Member& section) {
            return kindOfSection(section.key) == Kind::Mod ? textsAlone(section)
                                                           : withEachMember(section.value, textsAlone);
        });
    });
}

} // namespace espalier::content
