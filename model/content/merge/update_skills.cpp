#include "model/content/merge/update_skills.h"

#include "model/content/fields/fields.h"
#include "model/content/links/mentions.h"
#include "model/content/text.h"

#include <algorithm>

namespace espalier::content {
namespace {

std::size_t referenceCount(const Skill& skill)
{
    // Counts by tag are in `requires` too.
    std::size_t count = skill.unlocks.size() + skill.requiresAll.size();
    forEachWrittenLink(skill, [&count](LinkKind, const auto&) { ++count; });
    return count;
}

/// Whether `moveTo` knows every place in the skill, and every index of another.
/// A field that is not listed is safe: it is read again.
bool isRelocatable(const Skill& skill)
{
    static const FieldSet known = [] {
        FieldSet fields;
        for (const char* name :
             {"id",   "name",    "description", "icon",         "aliases",    "data",     "allow",     "discipline",
              "cost", "ranks",   "requires",    "requires_any", "any_count",  "excludes", "min_spent", "needs",
              "tier", "visible", "unlocks",     "pin",          "neighbours", "start",    "permanent", "frame",
              "size", "color",   "tags",        "effects",      "options"})
            fields.insert(*findField(Kind::Skill, name));
        return fields;
    }();
    // The tier `null` is dropped or kept, depending on the discipline.
    return (skill.given - known).empty() && skill.tierId != "null";
}

/// False if the skill mentions one that has no new index.
bool moveTo(Skill& skill, std::span<const int> newIndices, int addedLines)
{
    const auto move = [&](Place& place) {
        place.file = skill.place.file;
        place.line += addedLines;
    };
    bool isWhole = true;
    forEachWrittenLink(skill, [&](LinkKind, auto& link) {
        link.skill = newIndices[link.skill];
        isWhole = isWhole && link.skill != none;
        move(link.place);
    });
    for (Prerequisite& item : skill.requiresAll) {
        if (item.tag != none)
            move(item.place);
    }
    if (skill.icon.mod != none)
        move(skill.icon.place);
    for (Option& option : skill.options) {
        if (option.icon.mod != none)
            move(option.icon.place);
    }
    if (skill.pin)
        move(skill.pin->place);
    return isWhole;
}

/// Resets a skill to its unread state, with only its id and place.
void blank(Skill& skill)
{
    Skill fresh;
    fresh.id = std::move(skill.id);
    fresh.place = skill.place;
    fresh.source = skill.source;
    skill = std::move(fresh);
}

/// Calls `visit(earlierOwners)` for each id that no longer means the same. `isSettled(owner, isEarlier)` spares the
/// look-up for an id whose only owner is known to have kept it.
void forEachChangedId(const IdTable& earlier, const IdTable& now, Kind kind, const auto& newIndexOf,
                      const auto& isSettled, const auto& visit)
{
    const auto isSame = [&](const IdTable::Owner& before, const IdTable::Owner& after) {
        return before.mod == after.mod && before.isAlias == after.isAlias &&
               (before.index == none ? none : newIndexOf(before.index)) == after.index;
    };
    for (const IdTable* table : {&earlier, &now}) {
        table->forEach(kind, [&](std::string_view local, std::span<const IdTable::Owner> owners) {
            if (owners.size() == 1 && isSettled(owners.front(), table == &earlier))
                return;
            if (!std::ranges::equal(earlier.owners(kind, local), now.owners(kind, local), isSame))
                visit(earlier.owners(kind, local));
        });
    }
}

} // namespace

int SkillRecycler::recognise(const Written& written)
{
    const auto isAt = [&](int index) {
        return index >= m_next && index < std::ssize(m_earlier.readings) &&
               m_earlier.readings[index].written == written.value().members().data();
    };
    if (m_earlier.readings.empty())
        return none;
    const IdTable& ids = *m_earlier.content.ids;
    int index = m_next;
    if (!isAt(index)) {
        const auto* owner =
            ids.find(Kind::Skill, written.mod, localPart(lowered(trimmed(written.value()["id"].text()))));
        index = owner ? owner->index : none;
    }
    if (!isAt(index) || earlierSkill(index).place.mod != written.mod)
        return none;
    m_next = index + 1;
    return index;
}

std::vector<Skill> SkillRecycler::rearrange(std::vector<int> earlierIndices)
{
    m_earlierIndices = std::move(earlierIndices);
    std::vector<Skill> skills = std::move(m_earlier.content.skills);
    const int earlierCount = static_cast<int>(skills.size());
    const int count = static_cast<int>(m_earlierIndices.size());

    std::vector<bool> isRecognised(earlierCount);
    for (const int index : m_earlierIndices) {
        if (index != none)
            isRecognised[index] = true;
    }
    for (int index = 0; index < earlierCount; ++index) {
        if (!isRecognised[index])
            m_unrecognised.emplace_back(index, std::move(skills[index].id));
    }

    // The earlier indices ascend, so in these two orders no skill is overwritten before it has moved.
    skills.resize(std::max(earlierCount, count));
    for (int index = 0; index < count; ++index) {
        if (m_earlierIndices[index] > index)
            skills[index] = std::move(skills[m_earlierIndices[index]]);
    }
    for (int index = count - 1; index >= 0; --index) {
        if (m_earlierIndices[index] != none && m_earlierIndices[index] < index)
            skills[index] = std::move(skills[m_earlierIndices[index]]);
    }
    skills.resize(count);
    for (int index = 0; index < std::min(earlierCount, count); ++index) {
        if (m_earlierIndices[index] == none)
            skills[index] = {};
    }
    return skills;
}

/// Whether all that reading a skill depends on, other skills apart, is as it was.
bool SkillRecycler::hasSameSurroundings(const Content& content) const
{
    const auto isSameMod = [](const Mod& a, const Mod& b) {
        return a.id == b.id && a.dependencies == b.dependencies && a.files->form == b.files->form &&
               a.format == b.format;
    };
    // Until a skill has the id `null`, that word is no reference at all.
    bool isSame = std::ranges::equal(m_earlier.content.mods, content.mods, isSameMod) &&
                  content.ids->owners(Kind::Skill, "null").empty();
    for (const Kind kind : {Kind::Discipline, Kind::Element, Kind::Spell, Kind::Tag, Kind::Stat}) {
        if (isSame)
            forEachChangedId(
                *m_earlier.content.ids, *content.ids, kind, std::identity(), [](auto&&...) { return false; },
                [&isSame](auto&&) { isSame = false; });
    }
    return isSame;
}

/// By earlier index; `none` for a skill that is gone, or whose id or alias may now name another.
std::vector<int> SkillRecycler::newIndices(const Content& content) const
{
    std::vector<int> recognised(m_earlier.readings.size(), none);
    for (int index = 0; index < std::ssize(m_earlierIndices); ++index) {
        if (m_earlierIndices[index] != none)
            recognised[m_earlierIndices[index]] = index;
    }
    std::vector<int> found = recognised;
    for (const auto& [index, id] : m_unrecognised)
        found[index] = content.find(Kind::Skill, id);

    std::vector<int> certain = found;
    const auto isSettled = [&](const IdTable::Owner& owner, bool isEarlier) {
        return !owner.isAlias && owner.index != none &&
               (isEarlier ? recognised : m_earlierIndices)[owner.index] != none;
    };
    forEachChangedId(
        *m_earlier.content.ids, *content.ids, Kind::Skill, [&found](int index) { return found[index]; }, isSettled,
        [&certain](std::span<const IdTable::Owner> owners) {
            for (const IdTable::Owner& owner : owners) {
                if (owner.index != none)
                    certain[owner.index] = none;
            }
        });
    return certain;
}

std::vector<int> SkillRecycler::relocate(Merging& merging)
{
    Content& content = merging.content;
    const bool canReuse = !m_earlier.readings.empty() && hasSameSurroundings(content);
    const std::vector<int> indices = canReuse ? newIndices(content) : std::vector<int>();
    const auto isSameIcon = [&](const Icon& icon) {
        return icon.mod == none ||
               content.mods[icon.mod].files->assets == m_earlier.content.mods[icon.mod].files->assets;
    };

    std::vector<int> unread;
    m_readings.resize(content.skills.size());
    for (int index = 0; index < std::ssize(content.skills); ++index) {
        Skill& skill = content.skills[index];
        const int earlier = m_earlierIndices[index];
        SkillReading& reading = m_readings[index];
        if (earlier != none)
            reading = m_earlier.readings[earlier];
        const int lineShift = merging.writtenOf(skill).entry->lineShift;
        if (canReuse && reading.isReusable && isSameIcon(skill.icon) &&
            std::ranges::all_of(skill.options, isSameIcon, &Option::icon) &&
            moveTo(skill, indices, lineShift - reading.lineShift)) {
            // Later phases fill these in again.
            skill.translations.clear();
            skill.tier = 0;
            if (reading.isNameless)
                skill.name.clear();
        } else {
            unread.push_back(index);
            if (earlier != none)
                blank(skill);
        }
        reading.lineShift = lineShift;
    }
    return unread;
}

void SkillRecycler::noteReading(const Merging& merging, int skill, bool wasClean)
{
    const Skill& read = merging.content.skills[skill];
    const SourceEntry& entry = *merging.writtenOf(read).entry;
    m_readings[skill] = {.written = entry.value.members().data(),
                         .lineShift = entry.lineShift,
                         .references = referenceCount(read),
                         .isReusable = wasClean && isRelocatable(read),
                         .isNameless = read.name.empty()};
}

std::vector<SkillReading> SkillRecycler::takeReadings(const Merging& merging)
{
    for (const int skill : merging.faultySkills)
        m_readings[skill].isReusable = false;
    for (std::size_t index = 0; index < m_readings.size(); ++index) {
        const Skill& skill = merging.content.skills[index];
        if (!skill.patches.empty() || referenceCount(skill) != m_readings[index].references)
            m_readings[index].isReusable = false;
    }
    return std::move(m_readings);
}

} // namespace espalier::content
