#pragma once

#include "model/content/entries.h"

#include <memory_resource>
#include <span>
#include <unordered_map>

namespace espalier::content {

/// Every id that the mods define, by kind and by its part after the colon. All ids here are in lower case.
class IdTable {
public:
    struct Owner {
        int mod = none;
        int index = none; ///< in Content; `none` if deleted or malformed
        bool isAlias = false;
        Place deletion;
    };

    /// Who a reference, as a mod writes it, could mean.
    struct Meaning {
        const Owner* owner = nullptr;
        /// A dependency's entry of the same bare id: shadowed if `owner` is the mod's own, else ambiguous.
        const Owner* rival = nullptr;
    };

    void reserve(Kind kind, std::size_t count) { table(kind).reserve(count); }
    void add(Kind kind, std::string_view local, const Owner& owner);

    std::span<const Owner> owners(Kind kind, std::string_view local) const;
    /// An id in use wins over a former one.
    const Owner* find(Kind kind, int mod, std::string_view local) const;
    const Owner* find(Kind kind, std::string_view fullId) const;
    int findMod(std::string_view id) const;
    Meaning meaning(Kind kind, const Mod& from, std::string_view written) const;

    /// Moves entries to new indices; those with a `deletion` have none.
    void renumber(Kind kind, std::span<const int> newIndex, std::span<const Place> deletion);

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    using Owners = std::pmr::unordered_map<std::pmr::string, std::pmr::vector<Owner>, Hash, std::equal_to<>>;
    /// Each edit builds the table anew, so it is laid out in one piece and freed at once.
    struct Table {
        std::pmr::monotonic_buffer_resource memory;
        Owners owners{&memory};
    };

    Owners& table(Kind kind) { return m_tables[static_cast<std::size_t>(kind)].owners; }

    std::array<Table, allKinds.size()> m_tables;
};

} // namespace espalier::content
