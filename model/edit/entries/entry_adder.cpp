#include "model/edit/entries/entry_adder.h"

#include "model/base/file_names.h"
#include "model/content/fields/key_paths.h"
#include "model/content/limits.h"
#include "model/content/links/link_graph.h"
#include "model/content/merge/id_table.h"
#include "model/content/slug.h"
#include "model/content/text.h"
#include "model/edit/skills/ways_in.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::edit {
namespace {

using content::Member;

/// The id of each new entry; empty for a rule or a test that has none.
std::vector<std::string> idsFor(WorkingCopy& working, Kind kind, std::span<const Value> entries, IdMaker& maker)
{
    std::vector<std::string> ids;
    for (const Value& entry : entries) {
        const std::string& id = ids.emplace_back(content::lowered(content::localPart(entry["id"].text())));
        if (id.empty())
            continue;
        if (!content::isId(id))
            working.refuse(fmt::format("{} is no id; use ASCII letters, digits, _, - and .", content::inQuotes(id)));
        else if (working.content().ids->find(kind, working.mod(), id) || !maker.take(id))
            working.refuse(fmt::format("there is a {} {} already", nameOf(kind), id));
        unshadow(working, kind, id);
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (ids[index].empty() && kind != Kind::Rule && kind != Kind::Test)
            ids[index] = maker.make(content::idFromName(entries[index]["name"].text()));
    }
    return ids;
}

/// The entry, validated, with its id first and its references as the edited mod writes them.
Value prepared(WorkingCopy& working, FieldWriter& writer, Kind kind, const Value& entry, const std::string& id,
               const IdMaker& newIds)
{
    const auto newIdIn = [&](const Mention& mention) {
        std::string written = content::lowered(mention.written.text());
        if (content::modPart(written) == working.modId())
            written = std::string(content::localPart(written));
        return mention.kind == kind && newIds.has(written) ? written : std::string();
    };
    std::vector<Member> members;
    if (!id.empty())
        members.push_back({"id", Value::ofText(id)});
    for (Member member : entry.members()) {
        const content::Field* field = findField(kind, member.key);
        if (member.value.isNothing() || content::equalIgnoringCase(member.key, "id"))
            continue;
        Value checkable = member.value;
        if (field && holdsReferences(*field)) {
            checkable = reworded(working, *field, member.value, [&](const Mention& mention) {
                return newIdIn(mention).empty() ? mention.written : Value();
            });
            member.value = reworded(working, *field, member.value, [&](const Mention& mention) {
                const std::string newId = newIdIn(mention);
                return newId.empty() ? writer.spelled({.type = content::FieldType::Reference, .refers = mention.kind},
                                                      mention.written)
                                     : Value::ofText(spellingOfOwn(working, kind, newId));
            });
        }
        if (const auto valid =
                field ? validate(working.content(), working.mod(), kind, *field, checkable) : Result<void>();
            !valid)
            working.refuse(id.empty() ? valid.error().message : fmt::format("{}: {}", id, valid.error().message));
        members.push_back(std::move(member));
    }
    if (members.empty())
        working.refuse(fmt::format("a new {} needs some fields", nameOf(kind)));
    return Value::ofMap(std::move(members));
}

int firstParentOf(const content::Content& content, int skill)
{
    const auto links = content.links->linksInto(skill);
    if (links.empty() && !content.skills[skill].neighbours.empty())
        return content.skills[skill].neighbours.front().skill;
    return links.empty() ? none : links.front().from;
}

/// Chooses where new skills are written. Were all put last, any two branches that add one would conflict in version
/// control, so a skill follows its siblings or else its parent. Those added together stay together.
class SkillFiler {
public:
    explicit SkillFiler(WorkingCopy& working) : m_working(working) {}

    void append(const Value& skill)
    {
        const std::string& written = skill["discipline"].text();
        const int discipline = m_working.content().findFrom(m_working.mod(), Kind::Discipline, written);
        auto [neighbour, isFirst] = m_neighbours.try_emplace(discipline);
        if (isFirst && discipline != none)
            neighbour->second = neighbourOf(skill, discipline);

        const std::string stem = content::idFromName(content::localPart(written));
        if (neighbour->second)
            m_working.append(sectionOf(Kind::Skill), skill, {}, neighbour->second);
        else if (m_working.files().form == content::SourceMod::Form::Folder && !stem.empty())
            m_working.append(sectionOf(Kind::Skill), skill, fmt::format("skills/{}.yaml", portableStem(stem)));
        else
            m_working.append(sectionOf(Kind::Skill), skill);
    }

private:
    int parentOf(const Value& skill) const
    {
        for (const LinkTraits& traits : linkKinds) {
            const auto links = writtenValue(skill, *findField(Kind::Skill, traits.field)).items();
            if (traits.helpsUnlock && !links.empty()) {
                const Value& parent = links.front().isMap() ? links.front()["skill"] : links.front();
                return m_working.content().findFrom(m_working.mod(), Kind::Skill, parent.text());
            }
        }
        return none;
    }

    /// The entry to write it after; none if the edited mod has no skill of that discipline yet.
    std::optional<SourceIndex> neighbourOf(const Value& skill, int discipline) const
    {
        const int parent = parentOf(skill);
        std::optional<SourceIndex> last;
        std::optional<SourceIndex> lastRelative;
        for (const int index : m_working.content().disciplines[discipline].skills) {
            const content::Skill& other = m_working.content().skills[index];
            if (other.place.mod != m_working.mod() || !other.place.file->whole)
                continue;
            last = other.source;
            if (parent != none && (index == parent || firstParentOf(m_working.content(), index) == parent))
                lastRelative = other.source;
        }
        return lastRelative ? lastRelative : last;
    }

    WorkingCopy& m_working;
    std::map<int, std::optional<SourceIndex>> m_neighbours; ///< by discipline
};

/// The ids that merging made up for the entries that the mod now ends with.
std::vector<std::string> lastIds(const Snapshot& snapshot, Kind kind, std::size_t count)
{
    std::map<SourceIndex, std::string> own;
    for (int index = 0; index < snapshot.content().count(kind); ++index) {
        if (const content::Entry& entry = snapshot.content().entry(kind, index);
            entry.place.mod == snapshot.editedMod() && entry.place.file->whole)
            own[entry.source] = entry.id;
    }
    std::vector<std::string> ids;
    for (auto entry = std::prev(own.end(), static_cast<std::ptrdiff_t>(std::min(count, own.size())));
         entry != own.end(); ++entry)
        ids.push_back(entry->second);
    return ids;
}

} // namespace

std::string IdMaker::make(std::string_view wanted)
{
    std::string id = content::isId(wanted) ? content::lowered(wanted) : std::string(nameOf(m_kind));
    // If `sail_2` is taken, the next is `sail_3` and not `sail_2_2`.
    const std::size_t digits = id.find_last_not_of("0123456789");
    const bool isNumbered = digits != std::string::npos && digits > 0 && digits + 1 < id.size() && id[digits] == '_';
    const std::string stem = id.substr(0, std::min(isNumbered ? digits : id.size(), limits::idBytes / 2));
    int& number = m_lastNumber.try_emplace(stem, 1).first->second;
    while (!m_content.ids->owners(m_kind, id).empty() || !take(id))
        id = fmt::format("{}_{}", stem, ++number);
    return id;
}

Result<Added> finishWithEntries(WorkingCopy& working, Kind kind, std::span<const Value> entries)
{
    if (kind == Kind::Mod || kind == Kind::Spellbar)
        return fail(fmt::format("there is only one {}", nameOf(kind)));
    IdMaker maker(working.content(), kind);
    std::vector<std::string> ids = idsFor(working, kind, entries, maker);
    FieldWriter writer(working);
    SkillFiler filer(working);
    for (std::size_t index = 0; index < entries.size() && !working.isRefused(); ++index) {
        const Value entry = prepared(working, writer, kind, entries[index], ids[index], maker);
        if (kind == Kind::Skill)
            filer.append(entry);
        else
            working.append(sectionOf(kind), entry);
        ids[index].insert(0, working.modId() + ':');
        working.noteId({.kind = kind, .to = ids[index]});
    }
    // Merging the result is dear, so only entries with neighbours ask for it.
    const bool joins =
        kind == Kind::Skill && std::ranges::any_of(entries, [](const Value& entry) {
            return !writtenValue(entry, *findField(Kind::Skill, fieldNameOf(LinkKind::Neighbour))).isNothing();
        });
    const auto keepingOpen = [&](const Snapshot& after) { return joins ? keepOpen(working.content(), after) : after; };
    return working.finish().and_then(keepingOpen).map([&](Snapshot snapshot) {
        if (kind == Kind::Rule || kind == Kind::Test)
            ids = lastIds(snapshot, kind, entries.size());
        return Added{std::move(snapshot), std::move(ids)};
    });
}

Result<Added> addEntries(const Snapshot& snapshot, Kind kind, std::span<const Value> entries)
{
    WorkingCopy working(snapshot);
    return finishWithEntries(working, kind, entries);
}

std::string freeId(const Snapshot& snapshot, Kind kind, std::string_view name)
{
    return IdMaker(snapshot.content(), kind).make(content::idFromName(name));
}

} // namespace espalier::edit
