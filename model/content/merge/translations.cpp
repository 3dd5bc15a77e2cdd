#include "model/content/merge/translations.h"

#include "model/content/fields/reader.h"
#include "model/content/limits.h"
#include "model/content/merge/text_history.h"
#include "model/content/text.h"

#include <fmt/core.h>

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
        if (kind == Kind::Spellbar && m_reader.format() > 1) {
            m_reader.checkKeys(section.value, std::array{partsFieldOf(*kind)});
            return readParts(*kind, 0, section.value);
        }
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
        const std::array<std::string_view, 4> keys{"name", "description", translatedFromKey, partsFieldOf(kind)};
        const bool hasParts = !keys.back().empty() && findField(kind, keys.back())->sinceFormat <= m_reader.format();
        m_reader.checkKeys(texts, std::span(keys).first(hasParts ? 4 : 3));
        for (const std::string_view field : std::span(keys).first(2)) {
            const Value& text = writtenText(texts, field);
            if (!text.isScalar() && !text.isNothing())
                m_reader.refuse(field, text, "text");
            else
                add(kind, index, std::string(field), text, translatedFrom(texts, field));
        }
        if (hasParts)
            readParts(kind, index, texts);
    }

    void readParts(Kind kind, int index, const Value& texts)
    {
        const std::string_view list = partsFieldOf(kind);
        const Value& parts = texts[list];
        if (!parts.isMap()) {
            if (!isBlankOrEmpty(parts))
                noteFormOfParts(list, parts);
            return;
        }
        std::vector<std::string_view> known;
        std::ranges::transform(namedPartsOf(m_content, kind, index), std::back_inserter(known), &NamedPart::id);
        const std::set<std::string_view> ids(known.begin(), known.end());
        const Entry& entry = m_content.entry(kind, index);
        const bool mayInherit = kind == Kind::Skill && m_content.skills[index].like != none;
        // An unknown part is no mistake if a patch, or a later mod's spellbar, may have removed it.
        const auto isByAnother = [&](const PatchRecord& patch) {
            return patch.path == list && (kind != Kind::Spellbar || patch.place.mod != m_mod);
        };
        for (const Member& member : parts.members()) {
            if (const std::string id = lowered(trimmed(member.key)); ids.contains(id) || mayInherit)
                readPart(kind, index, {list, id}, member.value);
            else if (std::ranges::any_of(entry.patches, isByAnother))
                continue;
            else if (known.empty())
                m_reader.note(
                    Code::UnknownKey, member.mark,
                    fmt::format("{} has no {} to translate", entry.id.empty() ? "the spellbar" : entry.id, list));
            else
                m_reader.noteUnknownKey(member, known);
        }
    }

    void readPart(Kind kind, int index, TextPath path, const Value& texts)
    {
        static constexpr std::array<std::string_view, 3> keys{translatedFromKey, "name", "description"};
        const auto own = std::span(keys).first(kind == Kind::Skill ? 3 : 2);
        m_reader.checkKeys(texts, own);
        for (const std::string_view field : own.subspan(1)) {
            path.text = field;
            if (const Value& text = writtenText(texts, field); !text.isScalar() && !text.isNothing())
                noteFormOfParts(path.list, text);
            else
                add(kind, index, path.field(), text, translatedFrom(texts, field));
        }
    }

    /// Only a warning, since packs exist in which `tiers` is a key that meant nothing.
    void noteFormOfParts(std::string_view list, const Value& value)
    {
        m_reader.note(Code::UnknownKey, value.mark(),
                      fmt::format("this translates no {}; give each id its text, as in {}: {{master: Meister}}",
                                  list.substr(0, list.size() - 1), list));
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
    Value alone = texts.with(translatedFromKey, {});
    for (const Kind kind : {Kind::Discipline, Kind::Skill, Kind::Spellbar}) {
        if (const Value& parts = texts[partsFieldOf(kind)]; parts.isMap())
            alone = alone.with(partsFieldOf(kind), withEachMember(parts, textsAlone));
    }
    return alone;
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
    Skill& heir = merging.content.skills[skill];
    std::vector<Translation> all;
    for (const Translation& translation : merging.content.skills[heir.like].translations) {
        if (!merging.affordCopy((sizeof(Translation) + translation.text.size()) / limits::bytesPerValue, heir.place))
            return;
        if (heir.inherited.contains(*findField(Kind::Skill, translation.field)))
            all.push_back({translation.language, translation.field, translation.text, translation.mod, true});
    }
    std::ranges::move(heir.translations, std::back_inserter(all));
    keepLatest(all);
    heir.translations = std::move(all);
}

void dropTranslationsOfMissingOptions(Skill& skill)
{
    std::erase_if(skill.translations, [&skill](const Translation& translation) {
        const TextPath path = TextPath::of(translation.field);
        return !path.list.empty() && skill.findOption(path.part) == none;
    });
}

std::string_view partsFieldOf(Kind kind)
{
    return kind == Kind::Discipline ? "tiers" : kind == Kind::Skill ? "options" : kind == Kind::Spellbar ? "modes" : "";
}

std::vector<NamedPart> namedPartsOf(const Content& content, Kind kind, int index)
{
    std::vector<NamedPart> parts;
    if (kind == Kind::Discipline) {
        for (const Tier& tier : content.disciplines[index].tiers)
            parts.push_back({tier.id, &tier.name});
    } else if (kind == Kind::Skill) {
        for (const Option& option : content.skills[index].options)
            parts.push_back({option.id, &option.name, &option.description});
    } else if (kind == Kind::Spellbar) {
        for (const CastMode& mode : content.spellbar.modes)
            parts.push_back({mode.id, &mode.name});
    }
    return parts;
}

TextPath TextPath::of(std::string_view field)
{
    const auto [list, rest] = splitPath(field);
    if (rest.empty())
        return {.text = field};
    const std::size_t dot = rest.rfind('.');
    if (list == partsFieldOf(Kind::Skill) && dot != std::string_view::npos)
        return {list, rest.substr(0, dot), rest.substr(dot + 1)};
    return {list, rest};
}

std::string TextPath::field() const
{
    if (list.empty())
        return std::string(text);
    return list == partsFieldOf(Kind::Skill) ? fmt::format("{}.{}.{}", list, part, text)
                                             : fmt::format("{}.{}", list, part);
}

const std::string* originalText(const Content& content, Kind kind, int index, std::string_view field)
{
    const TextPath path = TextPath::of(field);
    const Entry& entry = content.entry(kind, index);
    NamedPart holder;
    if (path.list.empty() && kind != Kind::Spellbar) {
        holder = {{}, &entry.name, &entry.description};
    } else if (path.list == partsFieldOf(kind)) {
        const std::vector<NamedPart> parts = namedPartsOf(content, kind, index);
        if (const auto part = std::ranges::find(parts, path.part, &NamedPart::id); part != parts.end())
            holder = *part;
    }
    return path.text == "name" ? holder.name : path.text == "description" ? holder.description : nullptr;
}

const Value& textsOfPart(const Value& texts, const TextPath& path)
{
    return path.list.empty() ? texts : texts[path.list][path.part];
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
            const std::optional<Kind> kind = kindOfSection(section.key);
            return kind == Kind::Mod || kind == Kind::Spellbar ? textsAlone(section)
                                                               : withEachMember(section.value, textsAlone);
        });
    });
}

} // namespace espalier::content
