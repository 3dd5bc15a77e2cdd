#include "model/edit/entries/rename_placeholders.h"

#include "model/content/fields/key_paths.h"
#include "model/content/merge/patches.h"
#include "model/content/text.h"

#include <algorithm>
#include <utility>

namespace espalier::edit {
namespace {

using content::Member;

Value withEachValue(const Value& map, const auto& change)
{
    std::vector<Member> members(map.members().begin(), map.members().end());
    for (Member& member : members)
        member.value = change(std::as_const(member));
    return std::ranges::equal(members, map.members(), {}, &Member::value, &Member::value)
               ? map
               : Value::ofMap(std::move(members));
}

class PlaceholderRenamer {
public:
    PlaceholderRenamer(WorkingCopy& working, int stat, std::string_view newId)
        : m_working(working), m_content(working.content()), m_stat(stat), m_newId(newId)
    {
    }

    void run()
    {
        for (const Kind kind : kinds) {
            changeSection(sectionOf(kind),
                          [&](const Value& entry) { return inFields(kind, entry["id"].text(), entry); });
        }
        changeSection(content::patchesSection, [this](const Value& patch) {
            const std::optional<Kind> kind = content::patchedKind(patch);
            return withEachValue(patch, [&](const Member& operation) {
                return kind ? inFields(*kind, patch[nameOf(*kind)].text(), operation.value) : operation.value;
            });
        });
        changeSection(content::translationsSection, [this](const Value& languages) {
            return withEachValue(languages, [this](const Member& language) {
                return withEachValue(language.value, [this](const Member& section) { return inTranslations(section); });
            });
        });
    }

private:
    static constexpr std::array kinds{Kind::Skill, Kind::Element, Kind::Spell};

    void changeSection(std::string_view section, const auto& change)
    {
        for (const SourceIndex index : m_working.entriesIn(section)) {
            if (Value changed = change(m_working.entry(index)); changed != m_working.entry(index))
                m_working.open(index) = std::move(changed);
        }
    }

    Value inTranslations(const Member& section) const
    {
        const std::optional<Kind> kind = content::kindOfSection(section.key);
        return withEachValue(section.value, [&](const Member& texts) {
            return kind ? inFields(*kind, texts.key, texts.value) : texts.value;
        });
    }

    Value inFields(Kind kind, std::string_view id, const Value& fields) const
    {
        const int index = std::ranges::count(kinds, kind) > 0 ? m_content.findFrom(m_working.mod(), kind, id) : none;
        return index == none ? fields : inTexts(fields, m_content.entry(kind, index).data);
    }

    /// Of an entry, an option, a translation or the text that one was made from.
    Value inTexts(const Value& fields, const Value& data) const
    {
        return withEachValue(fields, [&](const Member& member) {
            const std::string key = content::lowered(member.key);
            if (key == "description" && member.value.isScalar())
                return inText(member.value, {data, fields["data"]});
            if (key == "translated_from")
                return inTexts(member.value, data);
            if (key != "options")
                return member.value;
            if (!member.value.isList())
                return member.value["id"].isNothing()
                           ? withEachValue(member.value,
                                           [&](const Member& option) { return inTexts(option.value, data); })
                           : inTexts(member.value, data);
            std::vector<Value> options;
            for (const Value& option : member.value.items())
                options.push_back(inTexts(option, data));
            return Value::ofList(std::move(options));
        });
    }

    Value inText(const Value& written, std::initializer_list<Value> data) const
    {
        std::string text;
        std::string_view rest = written.text();
        for (std::size_t close = 0; (close = rest.find('}')) != std::string_view::npos; rest.remove_prefix(close + 1)) {
            const std::size_t open = rest.rfind('{', close);
            const std::string_view name = open == std::string_view::npos
                                              ? std::string_view()
                                              : content::trimmed(rest.substr(open + 1, close - open - 1));
            const content::StatKey key = content::statKeyOf(m_content, m_working.mod(), name);
            if (key.stat != m_stat ||
                !std::ranges::all_of(data, [name](const Value& one) { return one.at(name).isNothing(); })) {
                text += rest.substr(0, close + 1);
                continue;
            }
            const std::string_view local = content::localPart(key.id);
            const auto start = static_cast<std::size_t>(local.data() - rest.data());
            text.append(rest.substr(0, start))
                .append(m_newId)
                .append(rest.substr(start + local.size(), close + 1 - start - local.size()));
        }
        text += rest;
        return text == written.text() ? written : Value::ofText(std::move(text));
    }

    WorkingCopy& m_working;
    const content::Content& m_content;
    int m_stat;
    std::string_view m_newId;
};

} // namespace

void renamePlaceholders(WorkingCopy& working, int stat, std::string_view newId)
{
    PlaceholderRenamer(working, stat, newId).run();
}

} // namespace espalier::edit
