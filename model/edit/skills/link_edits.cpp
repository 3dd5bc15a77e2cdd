#include "model/edit/skills/link_edits.h"

#include "model/content/links/link_graph.h"
#include "model/content/links/mentions.h"
#include "model/content/links/traversal.h"
#include "model/edit/skills/ways_in.h"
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

const content::Link* findLink(const Content& content, Ends ends, LinkKind kind)
{
    return ends.parent == none ? nullptr : content.links->find(ends.parent, ends.child, kind);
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
Result<void> checkLink(const Content& content, Ends ends, LinkKind kind, Ends ignored = {})
{
    if (ends.parent == none || ends.child == none)
        return fail("that skill is gone");
    const content::Skill& child = content.skills[ends.child];
    const std::string& parent = content.skills[ends.parent].name;
    if (ends.parent == ends.child)
        return fail(isTwoWay(kind) ? "a skill cannot be linked to itself" : "a skill cannot require itself");
    const Ends reversed{ends.child, ends.parent};
    const bool isReplaced = ends == ignored || reversed == ignored;
    if (!isReplaced && findLink(content, ends, LinkKind::Neighbour))
        return fail(fmt::format("{} and {} are neighbours already", child.name, parent));
    if (!isReplaced && kind == LinkKind::Excludes && findLink(content, ends, kind))
        return fail(fmt::format("{} excludes {} already", child.name, parent));
    const auto needs = [&](Ends pair) {
        return pair != ignored &&
               std::ranges::count(content.links->linksInto(pair.child), pair.parent, &content::Link::from) > 0;
    };
    if (needs(ends))
        return fail(fmt::format("{} requires {} already", child.name, parent));
    if (isTwoWay(kind))
        return needs(reversed) ? fail(fmt::format("{} requires {} already", parent, child.name)) : Result<void>();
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
    for (const Value& alternative : writtenEntry(content, child)[field.name].items()) {
        for (const Value& item : alternative.items()) {
            if (content.findFrom(child.place.mod, Kind::Skill, item["skill"].text()) == ends.parent)
                return item;
        }
    }
    return {};
}

Ends endsOf(WorkingCopy& working, const Link& link)
{
    return {working.find({Kind::Skill, link.parent}), working.find({Kind::Skill, link.child})};
}

/// Gathers the changes to each list, so that it is written once.
class LinkChanges {
public:
    explicit LinkChanges(WorkingCopy& working) : m_working(working), m_content(working.content()) {}

    /// `item` is what the child is to list, if that is more than the parent's id.
    void add(Ends ends, LinkKind kind, const Value& item = {})
    {
        if (!m_added.emplace(pairOf(ends, kind), kind).second)
            return;
        // A link that holds both ways goes where it needs no patch.
        if (isTwoWay(kind) && !m_working.owns(Kind::Skill, ends.child) && m_working.owns(Kind::Skill, ends.parent))
            std::swap(ends.parent, ends.child);
        m_lists[{ends.child, kind}].added.push_back(item.isNothing() || isTwoWay(kind) ? idOf(ends.parent) : item);
        countWays(ends, kind, -1);
    }

    void remove(Ends ends, LinkKind kind)
    {
        if (!m_removed.emplace(pairOf(ends, kind), kind).second)
            return;
        if (!isTwoWay(kind)) {
            m_lists[{ends.child, kind}].removed.push_back(idOf(ends.parent));
            return;
        }
        for (const auto [other, holder] : {ends, Ends{ends.child, ends.parent}}) {
            if (std::ranges::count(writtenPartners(m_content.skills[holder], kind), other, &content::Partner::skill) >
                0)
                m_lists[{holder, kind}].removed.push_back(idOf(other));
        }
        countWays(ends, kind, 1);
    }

    /// A list item for `parent` that keeps the rank, the badge and the unknown keys of an existing link.
    Value carriedOver(const content::Link& link, int parent) const
    {
        if (isTwoWay(link.kind))
            return idOf(parent);
        const Prerequisite& old = prerequisiteOf(m_content, link);
        const Prerequisite moved{parent, std::min(old.rank, std::optional(m_content.skills[parent].ranks)), old.badge};
        const content::Field& field = fieldOf(link.kind);
        return withUnknownKeys(field, valueOf(m_content, moved), writtenLink(m_content, {link.from, link.to}, field));
    }

    Result<Snapshot> finish(const Snapshot& before, std::string_view preferredStart = {})
    {
        FieldWriter writer(m_working);
        for (const auto& [list, items] : m_lists) {
            const auto [skill, kind] = list;
            writer.changeList(Kind::Skill, skill, fieldOf(kind), items.removed, items.added);
            if (kind == LinkKind::RequiresAny)
                m_waysLost[skill] +=
                    std::ranges::count_if(m_content.skills[skill].requiresAny,
                                          [this, child = skill](const auto& all) { return allGo(all, child); });
        }
        for (const auto& [skill, lost] : m_waysLost) {
            if (lost > 0)
                writer.limitAnyCount(skill, lost);
        }
        const bool joins = std::ranges::count(m_added, LinkKind::Neighbour, &Key::second) > 0;
        return m_working.finish().and_then(
            [&](const Snapshot& after) { return joins ? keepOpen(before.content(), after, preferredStart) : after; });
    }

private:
    using Key = std::pair<std::pair<int, int>, LinkKind>;

    struct Items {
        std::vector<Value> removed;
        std::vector<Value> added;
    };

    static std::pair<int, int> pairOf(Ends ends, LinkKind kind)
    {
        return isTwoWay(kind) && ends.child < ends.parent ? std::pair(ends.child, ends.parent)
                                                          : std::pair(ends.parent, ends.child);
    }

    Value idOf(int skill) const { return Value::ofText(m_content.skills[skill].id); }

    bool allGo(const content::Alternative& alternative, int child) const
    {
        return std::ranges::all_of(alternative, [&](const Prerequisite& link) {
            return m_removed.contains({{link.skill, child}, LinkKind::RequiresAny});
        });
    }

    void countWays(Ends ends, LinkKind kind, int lost)
    {
        if (kind == LinkKind::RequiresAny || kind == LinkKind::Neighbour)
            m_waysLost[ends.child] += lost;
        if (kind == LinkKind::Neighbour)
            m_waysLost[ends.parent] += lost;
    }

    WorkingCopy& m_working;
    const Content& m_content;
    std::map<std::pair<int, LinkKind>, Items> m_lists; ///< by the skill that writes them
    std::set<Key> m_added;
    std::set<Key> m_removed;
    std::map<int, std::ptrdiff_t> m_waysLost;
};

/// Puts another skill in the place of one that a list within `requires_any` holds.
Result<Snapshot> replaceInAlternative(const Snapshot& snapshot, const content::Link& old, const Value& item)
{
    const Content& content = snapshot.content();
    const Value all = fieldValue(content, Kind::Skill, old.to, fieldNameOf(old.kind));
    std::vector<Value> alternatives(all.items().begin(), all.items().end());
    const content::Alternative& merged = content.skills[old.to].requiresAny[old.position];
    const Value former = alternatives[old.position];
    std::vector<Value> items(former.items().begin(), former.items().end());
    items[std::ranges::find(merged, old.from, &Prerequisite::skill) - merged.begin()] = item;
    alternatives[old.position] = Value::ofList(std::move(items));
    WorkingCopy working(snapshot);
    FieldWriter(working).set(Kind::Skill, old.to, fieldNameOf(old.kind), Value::ofList(std::move(alternatives)));
    return working.finish();
}

} // namespace

bool hasLink(const Content& content, const Link& link)
{
    const int child = content.find(Kind::Skill, link.child);
    return child != none && findLink(content, {content.find(Kind::Skill, link.parent), child}, link.kind);
}

Result<void> canLink(const Content& content, std::string_view parent, std::string_view child, LinkKind kind)
{
    return checkLink(content, {content.find(Kind::Skill, parent), content.find(Kind::Skill, child)}, kind);
}

LinkKind defaultLinkKind(const Content& content, int skill)
{
    const int discipline = content.skills[skill].discipline;
    if (discipline == none || content.disciplines[discipline].shape != Shape::Web)
        return LinkKind::Requires;
    std::ptrdiff_t lead = 0;
    for (const int other : content.disciplines[discipline].skills)
        lead += std::ssize(content.links->neighboursOf(other)) - 2 * std::ssize(content.links->linksInto(other));
    return lead >= 0 ? LinkKind::Neighbour : LinkKind::Requires;
}

Result<Snapshot> addLink(const Snapshot& snapshot, const Link& link)
{
    return addParents(snapshot, link.child, std::span(&link.parent, 1), link.kind);
}

Result<Snapshot> addParents(const Snapshot& snapshot, const std::string& child, std::span<const std::string> parents,
                            LinkKind kind)
{
    WorkingCopy working(snapshot);
    LinkChanges changes(working);
    std::string_view first;
    for (const std::string& parent : parents) {
        const Ends ends = endsOf(working, {parent, child});
        if (const auto possible = checkLink(working.content(), ends, kind); !possible) {
            working.refuse(possible.error().message);
            return working.finish();
        }
        changes.add(ends, kind);
        first = first.empty() ? working.content().skills[ends.parent].id : first;
    }
    return changes.finish(snapshot, first);
}

Result<Snapshot> removeLinks(const Snapshot& snapshot, std::span<const Link> links)
{
    WorkingCopy working(snapshot);
    LinkChanges changes(working);
    for (const Link& link : links) {
        const Ends ends = endsOf(working, link);
        if (!working.isRefused() && findLink(working.content(), ends, link.kind))
            changes.remove(ends, link.kind);
    }
    return changes.finish(snapshot);
}

Result<Snapshot> replaceLink(const Snapshot& snapshot, const Link& before, const Link& after)
{
    WorkingCopy working(snapshot);
    const Content& content = working.content();
    const Ends from = endsOf(working, before);
    const Ends to = endsOf(working, after);
    const bool hasSameEnds = from == to || (isTwoWay(before.kind) && from == Ends{to.child, to.parent});
    if (working.isRefused() || (hasSameEnds && before.kind == after.kind))
        return working.finish();
    const content::Link* old = findLink(content, from, before.kind);
    if (!old)
        return fail("that link is gone");
    const bool staysPrerequisite = from == to && !isTwoWay(before.kind) && !isTwoWay(after.kind);
    if (const auto possible = staysPrerequisite ? Result<void>() : checkLink(content, to, after.kind, from); !possible)
        return tl::unexpected(possible.error());

    LinkChanges changes(working);
    const Value item = changes.carriedOver(*old, to.parent);
    if (before.kind == LinkKind::RequiresAny && after.kind == before.kind && from.child == to.child &&
        content.skills[from.child].requiresAny[old->position].size() > 1)
        return replaceInAlternative(snapshot, *old, item);
    changes.remove(from, before.kind);
    if (!findLink(content, to, after.kind))
        changes.add(to, after.kind, item);
    return changes.finish(snapshot, content.skills[to.parent].id);
}

Result<Snapshot> switchLinks(const Snapshot& snapshot, std::span<const Link> links, LinkKind kind)
{
    WorkingCopy working(snapshot);
    const Content& content = working.content();
    LinkChanges changes(working);
    // A link that held both ways comes to point away from the starts, so that those of a loop close no cycle.
    const bool directs = !isTwoWay(kind) && std::ranges::any_of(links, isTwoWay, &Link::kind);
    const std::vector<int> steps = directs ? stepsFromStarts(content) : std::vector<int>();
    for (const Link& link : links) {
        Ends ends = endsOf(working, link);
        if (working.isRefused() || link.kind == kind)
            continue;
        const content::Link* old = findLink(content, ends, link.kind);
        if (!old)
            return fail("that link is gone");
        changes.remove(ends, link.kind);
        if (directs && isTwoWay(link.kind)) {
            if (std::pair(steps[ends.child], ends.child) < std::pair(steps[ends.parent], ends.parent))
                std::swap(ends.parent, ends.child);
            if (const auto possible = checkLink(content, ends, kind, ends); !possible)
                return tl::unexpected(possible.error());
        }
        if (!findLink(content, ends, kind))
            changes.add(ends, kind, changes.carriedOver(*old, ends.parent));
    }
    return changes.finish(snapshot);
}

bool standBetween(const Content& content, std::span<const std::string> ids)
{
    const content::LinkGraph& graph = *content.links;
    std::set<int> among;
    for (const std::string& id : ids)
        among.insert(content.find(Kind::Skill, id));
    among.erase(none);
    std::set<int> neighbours;
    bool hasParent = false;
    bool hasChild = false;
    for (const int skill : among) {
        for (const content::Link& link : graph.linksInto(skill))
            hasParent = hasParent || !among.contains(link.from);
        for (const content::Link& link : graph.linksOutOf(skill))
            hasChild = hasChild || (!among.contains(link.to) && !graph.isGate(link.to));
        for (const content::Link& link : graph.neighboursOf(skill)) {
            if (!among.contains(link.from))
                neighbours.insert(link.from);
        }
    }
    return (hasParent && hasChild) || neighbours.size() > 1;
}

} // namespace espalier::edit
