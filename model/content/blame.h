#pragma once

#include "model/content/content.h"

#include <map>

namespace espalier::content {

using FieldNames = std::vector<std::string_view>;

/// Where a patch last changed the field, if any did.
std::optional<Place> lastPatchOf(const Entry& entry, std::string_view field);

/// What add-ons did to the entries that a problem involves, for the end of its message. It keeps the first few deeds
/// of the first few mods, so add the likeliest causes first. The content must outlive it.
class Blame {
public:
    Blame& addPatches(const Entry& entry, const FieldNames& fields);
    /// The sections that gave these fields of the spellbar their values.
    Blame& addSettings(const Spellbar& spellbar, const FieldNames& fields);
    /// That the entry exists at all.
    Blame& addEntry(const Entry& entry);
    Blame& addDeletion(const Deletion& deletion);
    Blame& add(const Blame& other);

    /// `; cost of base:oar is patched (mod nerf, nerf.yaml:3)` for each deed. The entries and settings of the mod that
    /// has the problem are no news, and are left out.
    std::string words(const Content& content, int ownMod) const;
    bool hasWords(int ownMod) const;

private:
    struct Deed {
        enum class Type : std::uint8_t { Patch, Setting, Addition, Deletion };

        Type type = Type::Patch;
        std::string_view id;
        std::string_view field;
        const Place* place = nullptr;

        bool isNewsTo(int mod) const { return type == Type::Patch || type == Type::Deletion || place->mod != mod; }
    };

    Blame& add(const Deed& deed);

    std::vector<Deed> m_deeds;
};

/// For each entry that others once named in this field, the patches that deleted them or changed the field: the skills
/// that a discipline lost, or those that unlocked a spell.
std::map<int, Blame> blameForLostReferences(const Content& content, Kind holder, std::string_view field, Kind named);

} // namespace espalier::content
