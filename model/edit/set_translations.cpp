#include "model/content/text.h"
#include "model/edit/entry_edits.h"
#include "model/edit/field_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace espalier::edit {
namespace {

using content::Member;

Value unlessEmpty(const Value& map)
{
    return map.members().empty() ? Value() : map;
}

Value withText(const Value& texts, const Translated& translated)
{
    // A text alone is the name.
    const Value map = texts.isScalar() ? Value().with("name", texts) : texts;
    return unlessEmpty(map.with(translated.field, translated.text.empty() ? Value() : Value::ofText(translated.text)));
}

using TextsByEntry = std::multimap<int, const Translated*>;

/// Changes the entries that the section has, and takes those out of `texts`; with `addRest`, it gains the others.
Value withTexts(const Draft& draft, Kind kind, const Value& section, TextsByEntry& texts, bool addRest)
{
    const auto translate = [&texts](int index, Value value) {
        for (auto [next, end] = texts.equal_range(index); next != end; next = texts.erase(next))
            value = withText(value, *next->second);
        return value;
    };
    if (kind == Kind::Mod)
        return section.isNothing() && !addRest ? section : translate(draft.mod(), section);
    std::vector<Member> members;
    const auto keep = [&members](std::string key, Value value) {
        if (!value.isNothing())
            members.push_back({std::move(key), std::move(value)});
    };
    for (const Member& member : section.members())
        keep(member.key, translate(draft.content().findFrom(draft.mod(), kind, member.key), member.value));
    while (addRest && !texts.empty()) {
        const int index = texts.begin()->first;
        keep(spellingOf(draft, kind, index), translate(index, {}));
    }
    return unlessEmpty(Value::ofMap(std::move(members)));
}

} // namespace

Result<Snapshot> setTranslations(const Snapshot& snapshot, std::span<const Translated> texts)
{
    Draft draft(snapshot);
    FieldWriter writer(draft);
    std::map<std::pair<std::string, Kind>, TextsByEntry> groups;
    for (const Translated& translated : texts) {
        const Kind kind = translated.target.kind;
        const int index = draft.find(translated.target);
        if (!content::isId(translated.language))
            draft.refuse(
                fmt::format("{} is no language code, such as de or pt-br", content::inQuotes(translated.language)));
        if (draft.isRefused())
            return draft.finish();
        const bool isNamed = std::ranges::find(content::namedKinds, kind) != content::namedKinds.end();
        if ((translated.field != "name" && translated.field != "description") ||
            !(isNamed || (kind == Kind::Mod && index == draft.mod())))
            return fail("only the names and descriptions of this mod and of entries can be translated");
        writer.dependOn(draft.content().entry(kind, index).place.mod, true);
        groups[{content::lowered(translated.language), kind}].emplace(index, &translated);
    }

    std::vector<Value*> sections;
    for (const SourceIndex index : draft.entriesIn(content::translationsSection))
        sections.push_back(&draft.open(index));
    if (sections.empty())
        sections.push_back(&draft.append(content::translationsSection, {}));
    for (auto& [group, remaining] : groups) {
        const auto& [language, kind] = group;
        const auto change = [&, &language = language, kind = kind, &remaining = remaining](Value& languages,
                                                                                           bool addRest) {
            const Value before = languages[language][sectionOf(kind)];
            if (const Value after = withTexts(draft, kind, before, remaining, addRest); after != before)
                languages = unlessEmpty(
                    languages.with(language, unlessEmpty(languages[language].with(sectionOf(kind), after))));
        };
        Value* home = sections.front();
        for (Value* section : sections | std::views::reverse) {
            home = (*section)[language].isNothing() ? home : section;
            change(*section, false);
        }
        change(*home, true);
    }
    return draft.finish();
}

Result<Snapshot> setTranslation(const Snapshot& snapshot, std::string_view language, const Target& target,
                                std::string_view field, std::string_view text)
{
    const Translated translated{std::string(language), target, std::string(field), std::string(text)};
    return setTranslations(snapshot, std::span(&translated, 1));
}

} // namespace espalier::edit
