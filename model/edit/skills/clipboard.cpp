#include "model/edit/skills/clipboard.h"

#include "model/content/fields/fields.h"
#include "model/content/links/link_graph.h"
#include "model/content/merge/translations.h"
#include "model/content/text.h"
#include "model/edit/translations/written_texts.h"
#include "model/edit/writing/reference_rewriting.h"
#include "model/edit/writing/unknown_keys.h"
#include "model/yaml/emit.h"
#include "model/yaml/merge/comments.h"
#include "model/yaml/parse.h"

#include <algorithm>

namespace espalier::edit {
namespace {

using content::Field;
using content::Member;

enum class Taking : std::uint8_t { Copy, CopyWithOuterLinks, Cut };

/// Writes skills as YAML that does not depend on the mod that they come from.
class Clipper {
public:
    Clipper(const Snapshot& snapshot, std::span<const std::string> ids, Taking taking)
        : m_working(snapshot), m_content(snapshot.content()), m_taking(taking)
    {
        std::set<std::string> used;
        for (const std::string& id : ids) {
            const int index = m_content.find(Kind::Skill, id);
            if (index == none || m_ids.contains(index))
                continue;
            std::string local(content::localPart(m_content.skills[index].id));
            while (!used.insert(local).second)
                local += '_';
            m_ids[index] = local;
        }
    }

    Clipping clip()
    {
        std::vector<Value> skills;
        yaml::EntryLines comments;
        for (const auto& [index, id] : m_ids) {
            const content::Skill& skill = m_content.skills[index];
            const content::SourceEntry& source = m_content.mods[skill.place.mod].files->entryAt(skill.source);
            if (std::string lines = yaml::commentedLinesOf(*skill.place.file, source); !lines.empty())
                comments[{0, static_cast<int>(skills.size())}] = std::move(lines);
            skills.push_back(withClippedIcons(skill, entryOf(index).with("id", Value::ofText(id))));
        }
        const Value sections = Value().with(sectionOf(Kind::Skill), Value::ofList(std::move(skills)));
        std::string text = yaml::emitBlock(sections.with(content::translationsSection, translations()));
        if (const auto file = yaml::parse({}, comments.empty() ? "" : text); file.whole && !comments.empty())
            text = yaml::withComments(file, comments).text;
        return {std::move(text), std::move(m_icons)};
    }

    CutRecord record(const Snapshot& rest) const
    {
        CutRecord cut{m_working.modId()};
        for (const auto& [index, id] : m_ids) {
            cut.skills.push_back(m_content.skills[index].id);
            rewordedFields(m_working, Kind::Skill, writtenEntry(m_content, m_content.skills[index]),
                           [&cut](const Mention& mention) {
                               if (mention.index == none)
                                   cut.unresolved.insert(mention.written.text());
                               return mention.written;
                           });
        }
        std::map<std::string_view, std::string_view> before;
        for (const content::FilePointer& file : m_working.files().files)
            before[file->name] = file->text;
        for (const content::FilePointer& file : rest.edited().files) {
            if (before[file->name] != file->text)
                cut.files.push_back({file->name, std::string(before[file->name]), file->text});
        }
        return cut;
    }

private:
    bool isTaken(const Field& field) const
    {
        return field.name != "pin" && field.name != "like" && (field.name != "aliases" || m_taking == Taking::Cut);
    }

    Value spelling(const Mention& mention) const
    {
        if (mention.index == none)
            return {};
        if (mention.kind != Kind::Skill)
            return Value::ofText(spellingOf(m_working, mention.kind, mention.index));
        if (m_ids.contains(mention.index))
            return Value::ofText(m_ids.at(mention.index));
        return m_taking != Taking::Copy ? Value::ofText(m_content.skills[mention.index].id) : Value();
    }

    /// Those that stay behind and write the link on their side.
    std::vector<Value> outerPartnersOf(int index, const Field& field) const
    {
        std::vector<Value> ids;
        const auto* traits = std::ranges::find(linkKinds, field.name, &LinkTraits::field);
        if (m_taking == Taking::Copy || traits == linkKinds.end() || !traits->isTwoWay)
            return ids;
        for (const content::Link& link : m_content.links->linksOfKind(index, traits->kind)) {
            if (link.position == none && !m_ids.contains(link.from))
                ids.push_back(Value::ofText(m_content.skills[link.from].id));
        }
        return ids;
    }

    Value entryOf(int index) const
    {
        const content::Skill& skill = m_content.skills[index];
        const Value& written = writtenEntry(m_content, skill);
        std::vector<Member> members;
        for (const Field& field : fieldsOf(Kind::Skill)) {
            const std::vector<Value> partners = outerPartnersOf(index, field);
            if ((!hasField(skill, field) && partners.empty()) || !isTaken(field))
                continue;
            Value value = fieldValue(m_content, Kind::Skill, index, field.name);
            if (!partners.empty()) {
                std::vector<Value> items(value.items().begin(), value.items().end());
                items.insert(items.end(), partners.begin(), partners.end());
                value = Value::ofList(std::move(items));
            }
            if (!value.isNothing())
                members.push_back(
                    {std::string(field.name), keepingUnknownKeys(m_working, field, written[field.name], value)});
        }
        std::ranges::copy_if(written.members(), std::back_inserter(members),
                             [](const Member& member) { return !findField(Kind::Skill, member.key); });
        return rewordedFields(m_working, Kind::Skill, Value::ofMap(std::move(members)),
                              [this](const Mention& mention) { return spelling(mention); });
    }

    Value withClippedIcons(const content::Skill& skill, const Value& entry)
    {
        std::vector<Value> options;
        for (const Value& option : entry["options"].items())
            options.push_back(option.with("icon", clipIcon(skill.options[options.size()].icon)));
        return entry.with("icon", clipIcon(skill.icon))
            .with("options", options.empty() ? Value() : Value::ofList(std::move(options)));
    }

    /// Two mods may have different images at one path.
    Value clipIcon(const content::Icon& icon)
    {
        if (icon.path.empty())
            return {};
        const auto [path, isNew] = m_iconPaths.try_emplace({icon.mod, icon.path}, icon.path);
        if (const auto bytes = isNew ? m_content.bytesOf(icon) : nullptr) {
            while (!m_icons.try_emplace(path->second, *bytes).second)
                path->second.insert(0, m_content.mods[icon.mod].id + '/');
        }
        return Value::ofText(path->second);
    }

    Value translations() const
    {
        std::map<std::string, std::vector<Member>> byLanguage;
        for (const auto& [index, id] : m_ids) {
            for (const content::Translation& translation : m_content.skills[index].translations) {
                std::vector<Member>& skills = byLanguage[translation.language];
                if (skills.empty() || skills.back().key != id)
                    skills.push_back({id});
                skills.back().value = withText(skills.back().value, {.field = translation.field,
                                                                     .text = translation.text,
                                                                     .translatedFrom = translation.translatedFrom});
            }
        }
        std::vector<Member> languages;
        languages.reserve(byLanguage.size());
        for (auto& [language, skills] : byLanguage)
            languages.push_back({language, Value().with(sectionOf(Kind::Skill), Value::ofMap(std::move(skills)))});
        return languages.empty() ? Value() : Value::ofMap(std::move(languages));
    }

    WorkingCopy m_working;
    const content::Content& m_content;
    Taking m_taking;
    std::map<int, std::string> m_ids; ///< in the text, by the skill's index
    std::map<std::pair<int, std::string>, std::string> m_iconPaths;
    std::map<std::string, std::string> m_icons;
};

} // namespace

Clipping copySkills(const Snapshot& snapshot, std::span<const std::string> ids, OuterLinks outer)
{
    return Clipper(snapshot, ids, outer == OuterLinks::Keep ? Taking::CopyWithOuterLinks : Taking::Copy).clip();
}

Result<Cut> cutSkills(const Snapshot& snapshot, std::span<const std::string> ids)
{
    return removeEntries(snapshot, Kind::Skill, ids).map([&](const Snapshot& rest) {
        Clipper clipper(snapshot, ids, Taking::Cut);
        Clipping clipping = clipper.clip();
        clipping.cut = clipper.record(rest);
        for (const std::string& id : clipping.cut->skills)
            clipping.cut->handles.push_back(snapshot.handleOf({Kind::Skill, id}));
        return Cut{rest, std::move(clipping)};
    });
}

} // namespace espalier::edit
