#include "model/edit/entries/restore_entries.h"

#include "model/content/fields/key_paths.h"
#include "model/content/merge/id_table.h"
#include "model/content/merge/patches.h"
#include "model/content/text.h"
#include "model/edit/writing/reference_rewriting.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace espalier::edit {
namespace {

/// The edited mod's deleting patches, and the entries that they delete, numbered.
class Deletions {
public:
    explicit Deletions(const WorkingCopy& working) : m_working(working), m_content(working.content())
    {
        for (const SourceIndex patch : working.entriesIn(content::patchesSection)) {
            if (!working.entry(patch)["delete"].toBoolean().value_or(false))
                continue;
            for (const Kind kind : content::namedKinds)
                note(patch, kind, working.entry(patch)[nameOf(kind)]);
        }
    }

    const std::vector<Target>& targets() const { return m_targets; }
    const std::map<SourceIndex, int>& patches() const { return m_patches; }

    /// The deleted entry that a mod means by an id in a field; `none` if it means no such.
    int meantBy(int mod, const content::Field& field, const Mention& mention) const
    {
        const Owner* owner = deletedOwner(mod, mention.kind, mention.written);
        // An id in `unlocks` that means nothing comes as a spell's.
        if (!owner && mention.kind == Kind::Spell && field.refers != Kind::Spell)
            owner = deletedOwner(mod, Kind::Element, mention.written);
        const auto found = owner ? m_numbers.find(spotOf(*owner)) : m_numbers.end();
        return found == m_numbers.end() ? none : found->second;
    }

    /// The deleted entries that one of them refers to.
    std::vector<int> namedBy(const Target& target, const Value& written) const
    {
        std::vector<int> named;
        const int mod = m_content.find(Kind::Mod, content::modPart(target.id));
        for (const content::Field& field : fieldsOf(target.kind)) {
            if (!holdsReferences(field))
                continue;
            reworded(m_working, field, writtenValue(written, field), [&](const Mention& mention) {
                if (const int number = meantBy(mod, field, mention); number != none)
                    named.push_back(number);
                return mention.written;
            });
        }
        return named;
    }

private:
    using Owner = content::IdTable::Owner;
    /// Where an entry is deleted, which is the same for its id and its aliases.
    using Spot = std::tuple<const content::SourceFile*, int, int>;

    static Spot spotOf(const Owner& owner) { return {owner.deletion.file, owner.deletion.line, owner.deletion.column}; }

    const Owner* deletedOwner(int mod, Kind kind, const Value& id) const
    {
        const std::string meant = content::lowered(content::trimmed(id.text()));
        const Owner* owner = m_content.ids->meaning(kind, m_content.mods[mod], meant).owner;
        return owner && owner->deletion.mod == m_working.mod() ? owner : nullptr;
    }

    void note(SourceIndex patch, Kind kind, const Value& id)
    {
        const Owner* owner = id.isScalar() ? deletedOwner(m_working.mod(), kind, id) : nullptr;
        if (!owner)
            return;
        const auto [known, isNew] = m_numbers.try_emplace(spotOf(*owner), static_cast<int>(m_targets.size()));
        if (isNew) {
            const std::string local = content::lowered(content::localPart(content::trimmed(id.text())));
            m_targets.push_back({kind, m_content.mods[owner->mod].id + ':' + local});
        }
        m_patches[patch] = known->second;
    }

    const WorkingCopy& m_working;
    const content::Content& m_content;
    std::vector<Target> m_targets;
    std::map<Spot, int> m_numbers;
    std::map<SourceIndex, int> m_patches;
};

/// Those asked for, the skills of the disciplines among them, and all that these refer to.
std::set<int> returningWith(const content::Content& content, const Deletions& deletions, const std::set<Target>& asked)
{
    const std::vector<Target>& all = deletions.targets();
    std::map<Target, Value> written = writtenEntries(content, all);
    const auto isAskedDiscipline = [&](int one) {
        return all[one].kind == Kind::Discipline && asked.contains(all[one]);
    };
    std::vector<std::vector<int>> named;
    std::vector<int> waiting;
    for (int number = 0; number < std::ssize(all); ++number) {
        named.push_back(deletions.namedBy(all[number], written[all[number]]));
        if (asked.contains(all[number]) || std::ranges::any_of(named.back(), isAskedDiscipline))
            waiting.push_back(number);
    }
    std::set<int> returning;
    while (!waiting.empty()) {
        const int number = waiting.back();
        waiting.pop_back();
        if (returning.insert(number).second)
            waiting.insert(waiting.end(), named[number].begin(), named[number].end());
    }
    return returning;
}

Value withoutRemovalsOf(const WorkingCopy& working, const Value& patch, const Deletions& deletions,
                        const std::set<int>& returning)
{
    const std::optional<Kind> kind = content::patchedKind(patch);
    if (!kind)
        return patch;
    Value removals = patch["remove"];
    for (const content::Member& list : patch["remove"].members()) {
        const content::Field* field = findField(*kind, list.key);
        if (!field || !holdsReferences(*field))
            continue;
        removals = removals.with(list.key, rewordedPath(working, *field, list, [&](const Mention& mention) {
                                               const int meant = deletions.meantBy(working.mod(), *field, mention);
                                               return returning.contains(meant) ? Value() : mention.written;
                                           }).value);
    }
    return removals == patch["remove"] ? patch : patch.with("remove", removals.members().empty() ? Value() : removals);
}

} // namespace

std::vector<Target> deletedEntries(const Snapshot& snapshot)
{
    const WorkingCopy working(snapshot);
    return Deletions(working).targets();
}

std::map<Target, Value> writtenEntries(const content::Content& content, std::span<const Target> targets)
{
    const std::set<Target> wanted(targets.begin(), targets.end());
    std::set<std::pair<int, Kind>> sections;
    for (const Target& target : targets) {
        if (const int mod = content.find(Kind::Mod, content::modPart(target.id)); mod != none)
            sections.emplace(mod, target.kind);
    }
    std::map<Target, Value> written;
    for (const auto& section : sections) {
        const content::Mod& mod = content.mods[section.first];
        const Kind kind = section.second;
        forEachEntry(*mod.files, sectionOf(kind), [&](SourceIndex, const auto&, const content::SourceEntry& entry) {
            Target target{kind, mod.id + ':' + content::lowered(content::localPart(entry.value["id"].text()))};
            if (wanted.contains(target))
                written.emplace(std::move(target), entry.value);
        });
    }
    return written;
}

Result<Snapshot> restoreEntries(const Snapshot& snapshot, std::span<const Target> targets)
{
    WorkingCopy working(snapshot);
    const Deletions deletions(working);
    const std::set<Target> deleted(deletions.targets().begin(), deletions.targets().end());
    for (const Target& target : targets) {
        if (!deleted.contains(target))
            return fail(fmt::format("the mod {} does not delete {}", working.modId(), target.id));
    }
    const std::set<int> returning = returningWith(working.content(), deletions, {targets.begin(), targets.end()});
    for (const SourceIndex index : working.entriesIn(content::patchesSection)) {
        Value patch = withoutRemovalsOf(working, working.entry(index), deletions, returning);
        const auto deleting = deletions.patches().find(index);
        if (deleting != deletions.patches().end() && returning.contains(deleting->second))
            patch = patch.with("delete", {});
        if (patch != working.entry(index))
            working.open(index) = patch.members().size() > 1 ? patch : Value();
    }
    return working.finish();
}

} // namespace espalier::edit
