#include "model/edit/fields/form_edits.h"

#include "model/content/links/link_graph.h"
#include "model/content/text.h"
#include "model/edit/entries/new_entries.h"
#include "model/edit/fields/field_text.h"
#include "model/edit/fields/stated_value.h"
#include "model/edit/skills/link_edits.h"
#include "model/edit/writing/field_writer.h"

#include <algorithm>

namespace espalier::edit {
namespace {

/// None for any other field, and for one whose mistakes must be seen and mended as they are written.
std::optional<LinkKind> twoWayKindOf(const content::Content& content, Kind kind, int index, std::string_view path)
{
    const auto* traits = std::ranges::find(linkKinds, path, &LinkTraits::field);
    if (kind != Kind::Skill || traits == linkKinds.end() || !traits->isTwoWay ||
        misreadValue(content, kind, index, path))
        return std::nullopt;
    return traits->kind;
}

/// Makes a skill's partners those that are listed. None if the text is no list of other skills.
std::optional<Result<Snapshot>> withPartners(const Snapshot& snapshot, const TypedText& typed, LinkKind kind)
{
    const content::Content& content = snapshot.content();
    const int skill = content.find(typed.target);
    const Result<Value> listed = fromFieldText(Kind::Skill, typed.path, typed.text);
    if (!listed)
        return std::nullopt;
    std::set<int> wanted;
    std::vector<std::string> added;
    for (const Value& id : listed->items()) {
        const int partner = content.findFrom(snapshot.editedMod(), Kind::Skill, id.text());
        if (partner == none || partner == skill)
            return std::nullopt;
        if (wanted.insert(partner).second && !content.links->find(partner, skill, kind))
            added.push_back(content.skills[partner].id);
    }
    std::vector<Link> removed;
    for (const content::Link& link : content.links->linksOfKind(skill, kind)) {
        if (!wanted.contains(link.from))
            removed.push_back({content.skills[link.from].id, typed.target.id, kind});
    }
    return (added.empty() ? snapshot : addParents(snapshot, typed.target.id, added, kind))
        .and_then([&](const Snapshot& linked) { return removed.empty() ? linked : removeLinks(linked, removed); });
}

/// Adds the entries that texts ask for, and puts their ids in the texts.
class EntryCreator {
public:
    explicit EntryCreator(Snapshot snapshot) : m_snapshot(std::move(snapshot)) {}

    const Result<Snapshot>& snapshot() const { return m_snapshot; }

    void resolve(TypedText& typed)
    {
        if (typed.text.find(newEntrySign) == std::string::npos ||
            (typed.path != "tags" && typed.path != "effects" && typed.path != "options"))
            return;
        const Result<Value> value = fromFieldText(typed.target.kind, typed.path, typed.text);
        if (!value)
            return;
        if (const Value resolved = typed.path == "effects" ? withStats(*value) : withItems(*value); resolved != *value)
            typed.text = toFieldText(typed.target.kind, typed.path, resolved);
    }

private:
    /// Tags, or options.
    Value withItems(const Value& list)
    {
        std::vector<Value> items;
        for (const Value& item : list.items()) {
            if (item.isMap())
                items.push_back(item.with("effects", withStats(item["effects"])));
            else
                items.push_back(item.text().starts_with(newEntrySign) ? Value::ofText(idFor(Kind::Tag, item.text()))
                                                                      : item);
        }
        return Value::ofList(std::move(items));
    }

    Value withStats(const Value& effects)
    {
        std::vector<content::Member> members(effects.members().begin(), effects.members().end());
        for (content::Member& member : members) {
            if (member.key.starts_with(newEntrySign))
                member.key = idFor(Kind::Stat, member.key);
        }
        return effects.isMap() ? Value::ofMap(std::move(members)) : effects;
    }

    /// An entry of that name may be there already, as when several skills are given one new tag.
    std::string idFor(Kind kind, const std::string& asked)
    {
        const std::string name(content::trimmed(std::string_view(asked).substr(1)));
        if (!m_snapshot || name.empty())
            return asked;
        const content::Content& content = m_snapshot->content();
        for (int index = 0; index < content.count(kind); ++index) {
            if (content.entry(kind, index).name == name)
                return content.entry(kind, index).id;
        }
        const Result<Added> added = addNamed(*m_snapshot, kind, name);
        m_snapshot = snapshotOf(added);
        return added ? added->ids.front() : asked;
    }

    Result<Snapshot> m_snapshot;
};

} // namespace

Value formValue(const content::Content& content, Kind kind, int index, std::string_view path)
{
    Value stated = statedValue(content, kind, index, path);
    const auto linkKind = twoWayKindOf(content, kind, index, path);
    if (!linkKind)
        return stated;
    std::vector<Value> partners(stated.items().begin(), stated.items().end());
    for (const content::Link& link : content.links->linksOfKind(index, *linkKind)) {
        if (link.position < 0)
            partners.push_back(Value::ofText(content.skills[link.from].id));
    }
    return Value::ofList(std::move(partners));
}

std::string formText(const content::Content& content, int editedMod, Kind kind, int index, std::string_view path)
{
    if (!twoWayKindOf(content, kind, index, path))
        return statedText(content, editedMod, kind, index, path);
    return toFieldText(kind, path, formValue(content, kind, index, path), content.mods[editedMod].id);
}

Result<Snapshot> setFormTexts(const Snapshot& snapshot, std::span<const TypedText> typed, const FieldNamer& labelOf)
{
    const content::Content& content = snapshot.content();
    Result<Snapshot> edited = snapshot;
    std::vector<TypedText> others;
    for (const TypedText& one : typed) {
        const int index = content.find(one.target);
        const auto kind = index == none ? std::nullopt : twoWayKindOf(content, one.target.kind, index, one.path);
        if (kind && one.text == formText(content, snapshot.editedMod(), Kind::Skill, index, one.path))
            continue;
        if (auto linked = kind ? withPartners(*edited, one, *kind) : std::nullopt)
            edited = std::move(*linked);
        else
            others.push_back(one);
        if (!edited)
            return edited;
    }
    EntryCreator creator(*edited);
    for (TypedText& one : others)
        creator.resolve(one);
    return creator.snapshot().and_then([&](const Snapshot& ready) { return setTyped(ready, others, labelOf); });
}

Value withoutNewEntries(const Value& map)
{
    std::vector<content::Member> members(map.members().begin(), map.members().end());
    std::erase_if(members, [](const content::Member& member) { return member.key.starts_with(newEntrySign); });
    return map.isMap() ? Value::ofMap(std::move(members)) : map;
}

Result<Snapshot> setOptionIcon(const Snapshot& snapshot, std::span<const Target> skills, int option,
                               std::string_view fileName, std::string bytes)
{
    WorkingCopy working(snapshot);
    FieldWriter writer(working);
    const Value path = Value::ofText(working.addIcon(fileName, std::make_shared<const std::string>(std::move(bytes))));
    for (const Target& skill : skills) {
        const Value stated = statedValue(working.content(), skill, "options");
        std::vector<Value> options(stated.items().begin(), stated.items().end());
        if (option >= std::ssize(options) || !options[option].isMap())
            return fail("that option is gone");
        options[option] = options[option].with("icon", path);
        writer.set(Kind::Skill, working.find(skill), "options", Value::ofList(std::move(options)));
    }
    return working.finish();
}

} // namespace espalier::edit
