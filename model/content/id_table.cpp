#include "model/content/id_table.h"

#include "model/content/text.h"

#include <algorithm>

namespace espalier::content {

void IdTable::add(Kind kind, std::string_view local, const Owner& owner)
{
    auto& owners = table(kind)[std::pmr::string(local)];
    const auto order = [](const Owner& one) { return std::pair(one.mod, one.isAlias); };
    owners.insert(std::ranges::upper_bound(owners, order(owner), {}, order), owner);
}

std::span<const IdTable::Owner> IdTable::owners(Kind kind, std::string_view local) const
{
    const auto& known = m_tables[static_cast<std::size_t>(kind)].owners;
    const auto found = known.find(local);
    return found == known.end() ? std::span<const Owner>() : found->second;
}

const IdTable::Owner* IdTable::find(Kind kind, int mod, std::string_view local) const
{
    const auto all = owners(kind, local);
    const auto found = std::ranges::lower_bound(all, mod, {}, &Owner::mod);
    return found != all.end() && found->mod == mod ? &*found : nullptr;
}

const IdTable::Owner* IdTable::find(Kind kind, std::string_view fullId) const
{
    return find(kind, findMod(modPart(fullId)), localPart(fullId));
}

int IdTable::findMod(std::string_view id) const
{
    const auto all = owners(Kind::Mod, id);
    return all.empty() ? none : all.front().index;
}

IdTable::Meaning IdTable::meaning(Kind kind, const Mod& from, std::string_view written) const
{
    if (written.find(':') != std::string_view::npos)
        return {find(kind, written)};
    Meaning meaning{find(kind, from.place.mod, written)};
    if (from.dependencies.empty())
        return meaning;
    for (const Owner& other : owners(kind, written)) {
        if (!from.buildsOn(other.mod) || (meaning.owner && meaning.owner->mod == other.mod))
            continue;
        const bool isOwn = meaning.owner && meaning.owner->mod == from.place.mod;
        // A mod may delete an entry and bring its own in its place.
        if (!meaning.owner || (meaning.owner->index == none && !isOwn))
            meaning.owner = &other;
        else if (other.index != none)
            return {meaning.owner, &other};
    }
    return meaning;
}

void IdTable::renumber(Kind kind, std::span<const int> newIndex, std::span<const Place> deletion)
{
    for (auto& [local, owners] : table(kind)) {
        for (Owner& owner : owners) {
            if (owner.index == none)
                continue;
            owner.deletion = deletion[owner.index];
            owner.index = newIndex[owner.index];
        }
    }
}

} // namespace espalier::content
