#include "model/content/fields/fields.h"
#include "model/content/merge/translations.h"
#include "model/content/text.h"
#include "model/edit/entry_edits.h"
#include "model/edit/translations/written_texts.h"
#include "model/edit/writing/field_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace espalier::edit {
namespace {

using content::Member;

Value unlessEmpty(const Value& map)
{
    return map.members().empty() ? Value() : map;
}

/// Puts texts into the edited mod's sections of translations, in time that is linear in both.
class TranslationWriter {
public:
    explicit TranslationWriter(WorkingCopy& working) : m_working(working) {}

    void add(int index, const Translated& translated)
    {
        m_texts[content::lowered(translated.language)][translated.target.kind][index].push_back({&translated});
    }

    void write()
    {
        std::vector<Value*> sections;
        for (const SourceIndex index : m_working.entriesIn(content::translationsSection))
            sections.push_back(&m_working.open(index));
        if (sections.empty())
            sections.push_back(&m_working.append(content::translationsSection, {}));
        for (const Home home : {Home::Text, Home::Entry, Home::Language}) {
            m_home = home;
            for (Value* section : sections)
                *section = withLanguages(*section, false);
        }
        *sections.front() = withLanguages(*sections.front(), true);
    }

private:
    /// A text goes wherever it is written already, else to the first place that has its entry, else its language.
    enum class Home : std::uint8_t { Text, Entry, Language };

    struct Pending {
        const Translated* translated = nullptr;
        bool isPlaced = false;
    };
    using ByEntry = std::map<int, std::vector<Pending>>;
    using ByKind = std::map<Kind, ByEntry>;

    /// A map's members while they change. Those that become nothing go, and a map with no change stays as it is.
    class Members {
    public:
        explicit Members(const Value& map) : m_map(map) {}

        void put(const Member& old, Value value)
        {
            const bool isSame = value == old.value;
            m_changed = m_changed || !isSame;
            if (!value.isNothing() || isSame)
                m_members.push_back({old.key, std::move(value)});
        }
        void append(std::string key, Value value)
        {
            if (!value.isNothing())
                put({std::move(key), {}}, std::move(value));
        }
        Value finish() && { return m_changed ? unlessEmpty(Value::ofMap(std::move(m_members))) : m_map; }

    private:
        Value m_map;
        std::vector<Member> m_members;
        bool m_changed = false;
    };

    Value withEntry(Value texts, std::vector<Pending>& pending) const
    {
        for (auto& [translated, isPlaced] : pending) {
            if (m_home == Home::Text ? hasText(texts, translated->field) : !isPlaced && !translated->text.empty()) {
                texts = withText(texts, *translated);
                isPlaced = true;
            }
        }
        return texts;
    }

    Value withSection(Kind kind, const Value& section, ByEntry& entries) const
    {
        if (kind == Kind::Mod || kind == Kind::Spellbar)
            return section.isNothing() && m_home != Home::Language ? section
                                                                   : withEntry(section, entries.begin()->second);
        Members members(section);
        for (const Member& member : section.members()) {
            const auto entry = entries.find(m_working.content().findFrom(m_working.mod(), kind, member.key));
            members.put(member, entry == entries.end() ? member.value : withEntry(member.value, entry->second));
        }
        if (m_home == Home::Language) {
            for (auto& [index, pending] : entries)
                members.append(spellingOf(m_working, kind, index), withEntry({}, pending));
        }
        return std::move(members).finish();
    }

    Value withLanguage(Value language, ByKind& kinds) const
    {
        for (auto& [kind, entries] : kinds) {
            const Value before = language[sectionOf(kind)];
            if (Value after = withSection(kind, before, entries); after != before)
                language = unlessEmpty(language.with(sectionOf(kind), std::move(after)));
        }
        return language;
    }

    Value withLanguages(const Value& languages, bool addRest)
    {
        Members members(languages);
        for (const Member& member : languages.members()) {
            const auto texts = m_texts.find(content::lowered(member.key));
            members.put(member, texts == m_texts.end() ? member.value : withLanguage(member.value, texts->second));
        }
        if (addRest) {
            for (auto& [language, kinds] : m_texts)
                members.append(language, withLanguage({}, kinds));
        }
        return std::move(members).finish();
    }

    WorkingCopy& m_working;
    std::map<std::string, ByKind> m_texts;
    Home m_home = Home::Text;
};

/// A translation takes effect only if its mod depends on the mod that wrote the original.
void dependOnAuthors(const WorkingCopy& working, FieldWriter& writer, Kind kind, int index, std::string_view field)
{
    const content::Content& content = working.content();
    const std::string_view path = content::splitPath(field).first;
    writer.dependOn(content.entry(kind, index).place.mod, true);
    while (index != none) {
        const content::Entry& entry = content.entry(kind, index);
        const bool inherits = entry.inherited.contains(*findField(kind, path));
        const auto last = std::find_if(entry.patches.rbegin(), entry.patches.rend(), [&](const auto& patch) {
            return patch.path == path || (inherits && patch.path == "like");
        });
        // A later mod's patch of the tiers or the options need not concern this one's name.
        if (last != entry.patches.rend() &&
            (path != content::partsFieldOf(kind) || !content.mods[last->place.mod].buildsOn(working.mod())))
            writer.dependOn(last->place.mod, true);
        index = inherits ? content.skills[index].like : none;
    }
}

} // namespace

Result<Snapshot> setTranslations(const Snapshot& snapshot, std::span<const Translated> texts)
{
    WorkingCopy working(snapshot);
    FieldWriter fields(working);
    TranslationWriter writer(working);
    for (const Translated& translated : texts) {
        const Kind kind = translated.target.kind;
        const int index = working.find(translated.target);
        if (!content::isId(translated.language))
            working.refuse(
                fmt::format("{} is no language code, such as de or pt-br", content::inQuotes(translated.language)));
        if (working.isRefused())
            return working.finish();
        const bool isNamed = std::ranges::find(content::namedKinds, kind) != content::namedKinds.end();
        if (!isNamed && kind != Kind::Spellbar && (kind != Kind::Mod || index != working.mod()))
            return fail("only the names and descriptions of this mod and of entries can be translated");
        if (!translated.text.empty()) {
            if (!originalText(working.content(), kind, index, translated.field))
                return fail(fmt::format("{} has no {} to translate", working.content().entry(kind, index).id,
                                        content::inQuotes(translated.field)));
            dependOnAuthors(working, fields, kind, index, translated.field);
        }
        writer.add(index, translated);
    }
    writer.write();
    return working.finish();
}

Result<Snapshot> setTranslation(const Snapshot& snapshot, std::string_view language, const Target& target,
                                std::string_view field, std::string_view text)
{
    const Translated translated{std::string(language), target, std::string(field), std::string(text)};
    return setTranslations(snapshot, std::span(&translated, 1));
}

} // namespace espalier::edit
