#include "model/edit/skills/link_edits.h"

#include "model/content/links/link_graph.h"
#include "model/content/links/traversal.h"
#include "model/edit/writing/field_writer.h"
#include "model/edit/writing/unknown_keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace espalier::edit {
namespace {

using content::Content;
using content::Prerequisite;

struct Ends {
    int parent = none;
    int child = none;

    bool operator==(const Ends&) const = default;
};

const content::Field& fieldOf(LinkKind kind)
{
    return *findField(Kind::Skill, fieldNameOf(kind));
}

/// The list item as merged, which alone tells whether `draw: badge` is written.
const Prerequisite* findLink(const Content& content, Ends ends, LinkKind kind)
{
    const content::Link* link = ends.parent == none ? nullptr : content.links->find(ends.parent, ends.child, kind);
    return link ? &prerequisiteOf(content, *link) : nullptr;
}

/// The skills from `ends.child` down to `ends.parent`, if the parent needs the child, however indirectly.
std::vector<int> pathBack(const Content& content, Ends ends, Ends ignored)
{
    const content::LinkGraph& graph = *content.links;
    std::vector<bool> gatesSeen(content.disciplines.size());
    std::vector<int> path = content::shortestPath(ends.parent, ends.child, [&](int skill, std::vector<int>& next) {
        const auto follow = [&](int node) {
            for (const content::Link& link : graph.linksInto(node)) {
                if (Ends{link.from, skill} != ignored)
                    next.push_back(link.from);
            }
        };
        follow(skill);
        if (const int discipline = content.skills[skill].discipline; discipline != none && !gatesSeen[discipline]) {
            gatesSeen[discipline] = true;
            follow(graph.gateOf(discipline));
        }
    });
    std::ranges::reverse(path);
    return path;
}

/// `ignored` is a link that this one replaces.
Result<void> checkLink(const Content& content, Ends ends, Ends ignored = {})
{
    if (ends.parent == none || ends.child == none)
        return fail("that skill is gone");
    const content::Skill& child = content.skills[ends.child];
    if (ends.parent == ends.child)
        return fail("a skill cannot require itself");
    if (std::ranges::count(content.links->linksInto(ends.child), ends.parent, &content::Link::from) > 0)
        return fail(fmt::format("{} requires {} already", child.name, content.skills[ends.parent].name));
    const std::vector<int> path = pathBack(content, ends, ignored);
    if (path.empty())
        return {};
    constexpr std::size_t namesShown = 5;
    std::vector<std::string_view> names;
    for (const int index : std::span(path).first(std::min(path.size() - 1, namesShown)))
        names.push_back(content.skills[index].name);
    return fail(fmt::format("that would close a cycle: {}{} → {}", fmt::join(names, " → "),
                            path.size() - 1 > namesShown ? " → …" : "", content.skills[ends.parent].name));
}

/// The item of the child's own entry that makes the link; nothing if a patch does.
Value writtenLink(const Content& content, Ends ends, const content::Field& field)
{
    const content::Skill& child = content.skills[ends.child];
    for (const Value& item : writtenEntry(content, child)[field.name].items()) {
        if (content.findFrom(child.place.mod, Kind::Skill, item["skill"].text()) == ends.parent)
            return item;
    }
    return {};
}

/// A list item for `parent` that keeps the rank, the badge and the unknown keys of an existing link.
Value carriedOver(const Content& content, const Prerequisite& old, Ends ends, const content::Field& field, int parent)
{
    const Prerequisite link{parent, std::min(old.rank, std::optional(content.skills[parent].ranks)), old.badge};
    return withUnknownKeys(field, valueOf(content, link), writtenLink(content, ends, field));
}

Ends endsOf(WorkingCopy& working, const Link& link)
{
    return {working.find({Kind::Skill, link.parent}), working.find({Kind::Skill, link.child})};
}

} // namespace

bool hasLink(const Content& content, const Link& link)
{
    const int child = content.find(Kind::Skill, link.child);
    return child != none && findLink(content, {content.find(Kind::Skill, link.parent), child}, link.kind);
}

Result<void> canLink(const Content& content, std::string_view parent, std::string_view child)
{
    return checkLink(content, {content.find(Kind::Skill, parent), content.find(Kind::Skill, child)});
}

Result<Snapshot> addLink(const Snapshot& snapshot, const Link& link)
{
    return addParents(snapshot, link.child, std::span(&link.parent, 1), link.kind);
}

Result<Snapshot> addParents(const Snapshot& snapshot, const std::string& child, std::span<const std::string> parents,
                            LinkKind kind)
{
    WorkingCopy working(snapshot);
    Ends ends;
    std::vector<Value> ids;
    for (const std::string& parent : parents) {
        ends = endsOf(working, {parent, child});
        if (const auto possible = checkLink(working.content(), ends); !possible) {
            working.refuse(possible.error().message);
            return working.finish();
        }
        ids.push_back(Value::ofText(working.content().skills[ends.parent].id));
    }
    FieldWriter(working).changeList(Kind::Skill, ends.child, fieldOf(kind), {}, ids);
    return working.finish();
}

Result<Snapshot> removeLinks(const Snapshot& snapshot, std::span<const Link> links)
{
    WorkingCopy working(snapshot);
    FieldWriter writer(working);
    std::map<std::pair<int, LinkKind>, std::vector<Value>> parents;
    for (const Link& link : links) {
        const Ends ends = endsOf(working, link);
        if (!working.isRefused() && findLink(working.content(), ends, link.kind))
            parents[{ends.child, link.kind}].push_back(Value::ofText(working.content().skills[ends.parent].id));
    }
    for (const auto& [list, ids] : parents) {
        writer.changeList(Kind::Skill, list.first, fieldOf(list.second), ids, {});
        if (list.second == LinkKind::RequiresAny)
            writer.limitAnyCount(list.first, std::ssize(ids));
    }
    return working.finish();
}

Result<Snapshot> replaceLink(const Snapshot& snapshot, const Link& before, const Link& after)
{
    WorkingCopy working(snapshot);
    const Content& content = working.content();
    const Ends from = endsOf(working, before);
    const Ends to = endsOf(working, after);
    if (working.isRefused() || (from == to && before.kind == after.kind))
        return working.finish();
    const Prerequisite* old = findLink(content, from, before.kind);
    if (!old)
        return fail("that link is gone");
    if (const auto possible = from == to ? Result<void>() : checkLink(content, to, from); !possible)
        return tl::unexpected(possible.error());

    const content::Field& field = fieldOf(before.kind);
    const Value item = carriedOver(content, *old, from, field, to.parent);
    FieldWriter writer(working);
    writer.changeList(Kind::Skill, from.child, field, Value::ofText(content.skills[from.parent].id).items(), {});
    if (!findLink(content, to, after.kind))
        writer.changeList(Kind::Skill, to.child, fieldOf(after.kind), {}, item.items());
    if (before.kind == LinkKind::RequiresAny && !(after.kind == before.kind && from.child == to.child))
        writer.limitAnyCount(from.child, 1);
    return working.finish();
}

Result<Snapshot> switchLinks(const Snapshot& snapshot, std::span<const Link> links, LinkKind kind)
{
    struct Switch {
        std::vector<Value> removed;
        std::vector<Value> added;
    };
    WorkingCopy working(snapshot);
    const Content& content = working.content();
    std::map<std::pair<int, LinkKind>, Switch> byList; // by child and former kind
    for (const Link& link : links) {
        const Ends ends = endsOf(working, link);
        if (working.isRefused() || link.kind == kind)
            continue;
        const Prerequisite* old = findLink(content, ends, link.kind);
        if (!old)
            return fail("that link is gone");
        Switch& items = byList[{ends.child, link.kind}];
        items.removed.push_back(Value::ofText(content.skills[ends.parent].id));
        if (!findLink(content, ends, kind))
            items.added.push_back(carriedOver(content, *old, ends, fieldOf(link.kind), ends.parent));
    }
    FieldWriter writer(working);
    for (const auto& [list, items] : byList) {
        const auto [child, formerKind] = list;
        writer.changeList(Kind::Skill, child, fieldOf(formerKind), items.removed, {});
        if (!items.added.empty())
            writer.changeList(Kind::Skill, child, fieldOf(kind), {}, items.added);
        if (formerKind == LinkKind::RequiresAny)
            writer.limitAnyCount(child, std::ssize(items.removed));
    }
    return working.finish();
}

bool standBetween(const Content& content, std::span<const std::string> ids)
{
    const content::LinkGraph& graph = *content.links;
    std::set<int> among;
    for (const std::string& id : ids)
        among.insert(content.find(Kind::Skill, id));
    bool hasParent = false;
    bool hasChild = false;
    for (const int skill : among) {
        for (const content::Link& link : graph.linksInto(skill))
            hasParent = hasParent || !among.contains(link.from);
        for (const content::Link& link : graph.linksOutOf(skill))
            hasChild = hasChild || (!among.contains(link.to) && !graph.isGate(link.to));
    }
    return hasParent && hasChild;
}

} // namespace espalier::edit
