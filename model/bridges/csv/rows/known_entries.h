#pragma once

#include "model/edit/snapshot.h"

#include <unordered_map>

namespace espalier::bridges {

/// The entries of the mods that a sheet updates, by the words that the sheet may have for them.
class KnownEntries {
public:
    /// None, for a sheet that makes a new mod.
    KnownEntries();
    /// The snapshot must outlive this.
    explicit KnownEntries(const edit::Snapshot& snapshot);

    const content::Content& content() const { return *m_content; }

    /// Present or former, bare or in full; `none` if there is no such entry.
    int withId(content::Kind kind, std::string_view written) const;
    std::span<const int> named(content::Kind kind, std::string_view words) const;
    /// By the words as an id, then as a name, and then by the id that they would give a new entry.
    int find(content::Kind kind, std::string_view words, std::string_view madeId) const;

private:
    const content::Content* m_content;
    int m_mod = content::none;
    std::map<content::Kind, std::unordered_map<std::string, std::vector<int>>> m_byName;
};

} // namespace espalier::bridges
