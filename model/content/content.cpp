#include "model/content/content.h"

#include "model/content/merge/id_table.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <utility>

namespace espalier::content {
namespace {

template <typename Visit>
decltype(auto) visitEntries(const Content& content, Kind kind, const Visit& visit)
{
    switch (kind) {
    case Kind::Mod:
        return visit(content.mods);
    case Kind::Discipline:
        return visit(content.disciplines);
    case Kind::Skill:
        return visit(content.skills);
    case Kind::Element:
        return visit(content.elements);
    case Kind::Rule:
        return visit(content.rules);
    case Kind::Spell:
        return visit(content.spells);
    case Kind::Test:
        return visit(content.tests);
    case Kind::Tag:
        return visit(content.tags);
    case Kind::Stat:
        return visit(content.stats);
    case Kind::Build:
        return visit(content.builds);
    case Kind::Spellbar:
        break;
    }
    return visit(std::span(&content.spellbar, 1));
}

int indexOf(const IdTable::Owner* owner)
{
    return owner ? owner->index : none;
}

} // namespace

int Content::count(Kind kind) const
{
    return visitEntries(*this, kind, [](const auto& entries) { return static_cast<int>(entries.size()); });
}

const Entry& Content::entry(Kind kind, int index) const
{
    return visitEntries(*this, kind, [index](const auto& entries) -> const Entry& { return entries[index]; });
}

Entry& Content::entry(Kind kind, int index)
{
    return const_cast<Entry&>(std::as_const(*this).entry(kind, index));
}

int Content::find(Kind kind, std::string_view id) const
{
    if (kind == Kind::Spellbar)
        return 0;
    if (!ids)
        return none;
    return kind == Kind::Mod ? ids->findMod(id) : indexOf(ids->find(kind, id));
}

Result<int> Content::lookUp(Kind kind, std::string_view typed) const
{
    const std::string id = lowered(trimmed(typed));
    int found = find(kind, id);
    if (found != none)
        return found;
    for (const IdTable::Owner& owner : ids ? ids->owners(kind, id) : std::span<const IdTable::Owner>()) {
        if (owner.index == none || (found != none && entry(kind, found).place.mod == owner.mod))
            continue;
        if (found != none)
            return fail(fmt::format("{} could mean {} or {}; give the id in full", inQuotes(typed),
                                    entry(kind, found).id, entry(kind, owner.index).id));
        found = owner.index;
    }
    if (found != none)
        return found;

    std::vector<std::string_view> known;
    known.reserve(count(kind));
    for (int index = 0; index < count(kind); ++index)
        known.push_back(localPart(entry(kind, index).id));
    const std::string_view nearest = nearestSpelling(localPart(id), known);
    return fail(fmt::format("there is no {} {}{}", nameOf(kind), inQuotes(typed),
                            nearest.empty() ? "" : fmt::format("; did you mean {}?", nearest)));
}

int Content::findFrom(int mod, Kind kind, std::string_view written) const
{
    const auto [owner, rival] = ids->meaning(kind, mods[mod], lowered(trimmed(written)));
    return rival && owner->mod != mod ? none : indexOf(owner);
}

std::shared_ptr<const std::string> Content::bytesOf(const Icon& icon) const
{
    if (icon.mod == none)
        return nullptr;
    const Assets& assets = *mods[icon.mod].files->assets;
    const auto found = assets.find(icon.path);
    return found == assets.end() || found->second.status != Asset::Status::Loaded ? nullptr : found->second.bytes;
}

std::string Content::pathOf(const Place& place) const
{
    if (place.mod == none)
        return {};
    const SourceMod& mod = *mods[place.mod].files;
    return place.file ? mod.pathOf(*place.file) : mod.citedFolder();
}

std::string Content::cite(const Place& place) const
{
    return place.mod == none ? "the defaults"
                             : fmt::format("mod {}, {}:{}", mods[place.mod].id, pathOf(place), place.line);
}

Diagnostic Content::problem(Code code, Kind kind, int index, const Place& place, std::string message) const
{
    Diagnostic diagnostic{code, std::move(message), pathOf(place), place.line, place.column};
    if (index != none) {
        diagnostic.subject = Target{kind, entry(kind, index).id};
        if (kind != Kind::Spellbar)
            diagnostic.ids.push_back(diagnostic.subject->id);
    }
    return diagnostic;
}

} // namespace espalier::content
