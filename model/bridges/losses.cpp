#include "model/bridges/losses.h"

#include "model/content/fields/fields.h"
#include "model/content/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::bridges {

using content::Kind;

void Losses::add(const std::string& what, const std::string& id)
{
    std::vector<std::string>& ids = m_ids[what];
    if (ids.empty() || ids.back() != id)
        ids.push_back(id);
}

void Losses::addFieldsBut(Kind kind, std::initializer_list<std::string_view> carried)
{
    for (const content::Field& field : content::fieldsOf(kind)) {
        const std::string_view name = field.name;
        // These two only tell Espalier how to read and check an entry.
        if (name == "like" || name == "allow" || std::ranges::find(carried, name) != carried.end())
            continue;
        const std::string what = fmt::format("'{}' of {} is left out", name, content::sectionOf(kind));
        for (int index = 0; index < m_content.count(kind); ++index) {
            const content::Entry& entry = m_content.entry(kind, index);
            if (content::hasField(entry, field))
                add(what, entry.id);
        }
    }
}

void Losses::addEntries(Kind kind)
{
    for (int index = 0; index < m_content.count(kind); ++index)
        add(fmt::format("{} are left out", content::sectionOf(kind)), m_content.entry(kind, index).id);
}

void Losses::addOtherPoolsAndTagCounts(std::string_view exceptTag)
{
    const auto isLost = [&](const content::Prerequisite& one) {
        return one.tag != content::none && content::localPart(m_content.tags[one.tag].id) != exceptTag;
    };
    const auto addTagCounts = [&](const content::Entry& entry, std::span<const content::Prerequisite> required) {
        if (std::ranges::any_of(required, isLost))
            add("counts by tag in 'requires' are left out", entry.id);
    };
    for (const content::Discipline& discipline : m_content.disciplines) {
        addTagCounts(discipline, discipline.requiresAll);
        for (const int index : discipline.skills) {
            const content::Skill& skill = m_content.skills[index];
            addTagCounts(skill, skill.requiresAll);
            if (std::ranges::count(skill.cost.byPool, discipline.pool, &content::Cost::Share::pool) <
                std::ssize(skill.cost.byPool))
                add("costs in other pools than the discipline's own are left out", skill.id);
        }
    }
}

void Losses::addAllButSkillTrees()
{
    for (const Kind kind : {Kind::Element, Kind::Rule, Kind::Spell, Kind::Test, Kind::Build})
        addEntries(kind);
    if (!m_content.spellbar.given.empty())
        add("settings are left out", "spellbar");
    for (const std::string& language : m_content.languages)
        add("translations are left out", language);
}

void Losses::addIconFiles()
{
    for (const content::Mod& mod : m_content.mods) {
        if (!content::iconPathsOf(*mod.files).empty())
            add("icons are given by path only, so copy the files from these mods", mod.id);
    }
}

std::vector<std::string> Losses::notes() const
{
    std::vector<std::string> notes;
    notes.reserve(m_ids.size());
    for (const auto& [what, ids] : m_ids)
        notes.push_back(fmt::format("{}: {}", what, fmt::join(ids, ", ")));
    return notes;
}

void addIconWarnings(std::vector<std::string>& notes, const content::Content& content)
{
    for (const content::Diagnostic& problem : content.problems) {
        if (problem.code == content::Code::MissingIcon || problem.code == content::Code::UnsupportedIcon)
            notes.push_back(content::toLine(problem));
    }
}

} // namespace espalier::bridges
