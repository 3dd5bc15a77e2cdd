#include "model/content/merge/patches.h"

#include "model/content/fields/codec.h"
#include "model/content/fields/key_paths.h"
#include "model/content/fields/nesting.h"
#include "model/content/links/link.h"
#include "model/content/links/mentions.h"
#include "model/content/merge/amendments.h"
#include "model/content/text.h"
#include "model/content/value_json.h"

#include <fmt/format.h>

namespace espalier::content {
namespace {

constexpr std::array<std::string_view, 3> operationKeys{"set", "remove", "add"};

std::string textIgnoringOrder(const Value& value)
{
    if (!value.isList())
        return toJsonText(value);
    std::vector<std::string> items;
    std::ranges::transform(value.items(), std::back_inserter(items), textIgnoringOrder);
    std::ranges::sort(items);
    return fmt::format("[{}]", fmt::join(items, ","));
}

/// What names the items of a list, or the stats of a map; sorted.
std::vector<std::string> bareIdsIn(const Field& field, const Value& value)
{
    std::vector<std::string> ids;
    const auto add = [&ids](std::string_view id) { ids.push_back(lowered(localPart(id))); };
    if (hasStatKeys(field) && value.isMap()) {
        std::ranges::for_each(value.members(), add, &Member::key);
    } else {
        for (const Value& item : value.items())
            add(item.isMap()    ? item["skill"].text() + item["tag"].text() + item["id"].text()
                : item.isList() ? textIgnoringOrder(item)
                                : item.text());
    }
    std::ranges::sort(ids);
    return ids;
}

class Patcher {
public:
    explicit Patcher(Merging& merging) : m_merging(merging), m_content(merging.content) {}

    void apply(const Patch& patch)
    {
        const int index = findTarget(patch);
        if (index == none)
            return;
        Reader reader(m_content, patch.written, patch.kind, index);
        for (const std::string_view operation : operationKeys) {
            const Value& changes = patch.written.value()[operation];
            if (!changes.isMap() && !changes.isBlank() && !changes.items().empty())
                reader.refuse(operation, changes, "a map of fields");
            for (const Member& member : changes.members()) {
                const Field* field = fieldForKey(reader, patch.kind, member);
                const Reader::FieldScope scope(reader, field);
                if (field && isPatchable(reader, *field, operation, member) && fitsNesting(reader, operation, member))
                    change(reader, {patch.kind, index, field}, {patch.written, operation, &member});
                reader.reportTo(m_merging);
            }
        }
        reader.reportTo(m_merging);
    }

    void reportConflicts()
    {
        for (const auto& [holder, conflicts] : m_conflicts) {
            for (const auto& [earlier, later] : conflicts) {
                const std::string& winner = m_content.mods[later.place.mod].id;
                m_merging.report(Code::PatchConflict, holder.kind, holder.index, later.place,
                                 fmt::format("{}: {} is changed by mod {} and by {}; {} wins only because it loads "
                                             "later, so let one depend on the other",
                                             m_content.entry(holder.kind, holder.index).id, inQuotes(later.member->key),
                                             winner, m_content.cite(earlier.place), winner));
            }
        }
    }

private:
    using Holder = DanglingReferences::Holder;

    struct Change {
        std::string_view operation;
        const Member* member = nullptr;
        Place place;
        std::string path; ///< canonical
    };

    struct Conflict {
        Change earlier;
        Change later;
    };

    bool buildsOn(int mod, int other) const { return mod == other || m_content.mods[mod].buildsOn(other); }

    int findTarget(const Patch& patch)
    {
        const int mod = patch.written.mod;
        Reader reader(m_content, patch.written, patch.kind);
        const std::string id = lowered(trimmed(patch.target().text()));
        const IdTable::Owner* owner = m_merging.ids->meaning(patch.kind, m_content.mods[mod], id).owner;
        int index = none;
        if (!owner || owner->deletion.mod == none || (owner->deletion.mod < mod && !patch.deletes())) {
            index = reader.resolve({.kind = patch.kind, .dispensable = true}, patch.target());
        } else if (!patch.deletes() && !buildsOn(owner->deletion.mod, mod)) {
            reader.note(Code::PatchConflict, patch.target().mark(),
                        fmt::format("mod {} patches {}, which is then deleted by {}", m_content.mods[mod].id, id,
                                    m_content.cite(owner->deletion)));
        }
        reader.reportTo(m_merging);
        return index;
    }

    static bool isPatchable(Reader& reader, const Field& field, std::string_view operation, const Member& member)
    {
        using enum FieldType;
        const bool nested = !splitPath(member.key).second.empty();
        std::string_view objection;
        if (field.type == Id || field.name == "aliases")
            objection = "cannot be patched: only the mod that defines an entry names it";
        else if (nested && !field.hasKeys())
            objection = "has no keys within it";
        else if (operation != "set" && (nested ? field.type != Data : !takesItems(field)))
            objection = "is not a list; use set";
        if (!objection.empty())
            reader.note(Code::BadValue, member.mark, fmt::format("{} {}", field.name, objection));
        return objection.empty();
    }

    static bool fitsNesting(Reader& reader, std::string_view operation, const Member& member)
    {
        if (splitPath(member.key).second.empty())
            return true;
        const bool becomesItem = operation != "set" && !member.value.isList();
        const auto fits = checkNesting(member.key, becomesItem ? Value::ofList({member.value}) : member.value);
        if (!fits)
            reader.note(Code::Limit, member.mark, fits.error().message);
        return fits.has_value();
    }

    void change(Reader& reader, const Holder& holder, const Amendment& amendment)
    {
        const Field& field = *holder.field;
        const std::string_view operation = amendment.operation;
        const Member& member = *amendment.member;
        Entry& entry = m_content.entry(holder.kind, holder.index);
        const Change change{operation, &member, reader.placeOf(member.mark),
                            canonicalPath(m_content, amendment.patch.mod, field, member.key)};
        const bool isWhole = splitPath(member.key).second.empty();
        std::vector<Change>& history = m_history[holder];

        // Appending is the one change whose cost does not grow with what is there.
        const bool appends = operation == "add" && isWhole && field.isList();
        const Value before = appends ? Value() : field.codec->write(m_content, field, entry);
        if (!appends &&
            !m_merging.affordCopy(before.items().size() + before.members().size() + history.size(), change.place))
            return;

        if (isWhole && operation == "set")
            set(reader, holder, member.value);
        else
            changePart(reader, holder, amendment);

        if (operation == "set")
            settleConflicts(holder, change);
        std::vector<Change>& removals = m_removals[holder];
        if (!appends || m_merging.affordCopy(removals.size(), change.place)) {
            const Change* rival = rivalOf(field, appends ? removals : history, change);
            if (rival && !reader.allows(Code::PatchConflict) && (appends || !stillMeans(holder, before)))
                m_conflicts[holder].push_back({*rival, change});
        }
        history.push_back(change);
        if (operation == "remove")
            removals.push_back(change);
        entry.patches.push_back({change.path, change.place, operation == "set"});
    }

    void changePart(Reader& reader, const Holder& holder, const Amendment& amendment)
    {
        const Field& field = *holder.field;
        const Member& member = *amendment.member;
        Entry& entry = m_content.entry(holder.kind, holder.index);
        // `like` merges data key by key in any case.
        if (holder.kind == Kind::Skill && field.inheritable && field.type != FieldType::Data &&
            (!entry.given.contains(field) || m_merging.amendments.contains({holder.index, &field})))
            m_merging.amendments[{holder.index, &field}].push_back(amendment);
        amend(reader, holder.kind, holder.index, entry, field, amendment);
        if (amendment.operation == "remove")
            removeFromPartners(reader, holder, member.value);
        if (amendment.operation == "remove" || member.value.isBlank())
            excuseRemoved(reader, holder);
    }

    void set(Reader& reader, const Holder& holder, const Value& value)
    {
        const Field& field = *holder.field;
        Entry& entry = m_content.entry(holder.kind, holder.index);
        m_merging.danglingReferences.forget(holder);
        m_merging.amendments.erase({holder.index, &field});
        field.codec->copy(*blankEntry(holder.kind), entry);
        entry.given.erase(field);
        if (!isUnset(field, value)) {
            entry.given.insert(field);
            field.codec->read(reader, field, value, entry);
        }
    }

    /// Removing a reference to a deleted entry is the way to repair it, so that is no error.
    void excuseRemoved(Reader& reader, const Holder& holder)
    {
        for (Reader::Unresolved& unresolved : reader.takeUnresolved()) {
            const Mod& mod = m_content.mods[unresolved.end.place.mod];
            const auto* owner = m_merging.ids->meaning(unresolved.end.wanted, mod, unresolved.end.id).owner;
            const bool mended = m_merging.danglingReferences.forget(holder, unresolved.end.id);
            unresolved.end.dispensable = true;
            if (owner ? owner->index != none : !mended)
                m_merging.danglingReferences.add(holder, std::move(unresolved.end));
        }
    }

    /// A link that holds both ways may be written on the other skill.
    void removeFromPartners(const Reader& reader, const Holder& holder, const Value& others)
    {
        const auto link = std::ranges::find(linkKinds, holder.field->name, &LinkTraits::field);
        if (holder.kind != Kind::Skill || link == linkKinds.end() || !link->isTwoWay)
            return;
        const Place place = reader.placeOf({});
        for (const Value& id : others.items()) {
            const int other = m_content.findFrom(place.mod, Kind::Skill, id.text());
            if (other == none)
                continue;
            std::vector<Partner>& partners = writtenPartners(m_content.skills[other], link->kind);
            if (m_merging.affordCopy(partners.size(), place) &&
                std::erase_if(partners, [&](const Partner& one) { return one.skill == holder.index; }) > 0)
                m_content.skills[other].patches.push_back({std::string(link->field), place});
        }
    }

    static bool shareAnItem(const Field& field, const Value& a, const Value& b)
    {
        const std::vector<std::string> ids = bareIdsIn(field, a);
        return std::ranges::any_of(bareIdsIn(field, b),
                                   [&](const auto& id) { return std::ranges::binary_search(ids, id); });
    }

    /// The latest change that this one overrides, if an unrelated mod made it.
    const Change* rivalOf(const Field& field, std::span<const Change> history, const Change& change) const
    {
        const auto earlier = std::find_if(history.rbegin(), history.rend(), [&](const Change& other) {
            return pathsOverlap(other.path, change.path) &&
                   (change.operation == "set" ||
                    ((change.operation != other.operation || (hasStatKeys(field) && change.operation == "add")) &&
                     shareAnItem(field, other.member->value, change.member->value)));
        });
        return earlier == history.rend() || buildsOn(change.place.mod, earlier->place.mod) ? nullptr : &*earlier;
    }

    bool stillMeans(const Holder& holder, const Value& before) const
    {
        const Field& field = *holder.field;
        const Value now = field.codec->write(m_content, field, m_content.entry(holder.kind, holder.index));
        if (field.type == FieldType::Key)
            return folded(now.text()) == folded(before.text());
        const bool orderCounts = !field.isList() || field.type == FieldType::Tiers ||
                                 field.type == FieldType::Options || field.type == FieldType::Takes ||
                                 (field.name == "recipe" && m_content.spells[holder.index].match == Match::Exact);
        return orderCounts ? now == before : textIgnoringOrder(now) == textIgnoringOrder(before);
    }

    /// A `set` by a mod that depends on both sides of a conflict resolves it.
    void settleConflicts(const Holder& holder, const Change& change)
    {
        std::erase_if(m_conflicts[holder], [&](const Conflict& conflict) {
            const std::string& key = conflict.later.path;
            return change.path.size() <= key.size() && pathsOverlap(change.path, key) &&
                   buildsOn(change.place.mod, conflict.earlier.place.mod) &&
                   buildsOn(change.place.mod, conflict.later.place.mod);
        });
    }

    Merging& m_merging;
    Content& m_content;
    std::map<Holder, std::vector<Change>> m_history;
    std::map<Holder, std::vector<Change>> m_removals;
    std::map<Holder, std::vector<Conflict>> m_conflicts;
};

} // namespace

std::optional<Kind> patchedKind(const Value& patch)
{
    const auto kind = std::ranges::find_if(namedKinds, [&](Kind one) { return patch[nameOf(one)].isScalar(); });
    return kind == namedKinds.end() ? std::nullopt : std::optional(*kind);
}

std::vector<Patch> findPatches(Merging& merging)
{
    std::vector<Patch> patches;
    for (int mod = 0; mod < std::ssize(merging.content.mods); ++mod) {
        std::vector<Kind> kinds;
        std::ranges::copy_if(namedKinds, std::back_inserter(kinds),
                             [&](Kind kind) { return formatOf(kind) <= formatReadIn(merging.content.mods[mod]); });
        std::vector<std::string_view> keys{"set", "add", "remove", "delete", "allow"};
        for (const Kind kind : kinds)
            keys.push_back(nameOf(kind));
        for (const Written& written : merging.writtenIn(mod, patchesSection)) {
            Reader reader(merging.content, written, Kind::Skill);
            if (refuseKeyedList(reader, patchesSection, "skill", written.value(), keys)) {
                reader.reportTo(merging);
                continue;
            }
            reader.checkKeys(written.value(), keys);
            const auto isNamed = [&](Kind kind) { return !written.value()[nameOf(kind)].isNothing(); };
            if (std::ranges::count_if(kinds, isNamed) == 1)
                patches.push_back({written, *std::ranges::find_if(kinds, isNamed)});
            else
                reader.note(Code::BadValue, {},
                            "a patch names one skill, discipline, element, rule, spell, tag, stat or build, as in "
                            "skill: base:sailing");
            if (const Value& deletes = written.value()["delete"]; !deletes.isBlank() && !deletes.toBoolean())
                reader.refuse("delete", deletes, "true or false");
            reader.reportTo(merging);
        }
    }
    return patches;
}

void applyPatches(Merging& merging, std::span<const Patch> patches)
{
    Patcher patcher(merging);
    for (const Patch& patch : patches)
        patcher.apply(patch);
    patcher.reportConflicts();
}

} // namespace espalier::content
