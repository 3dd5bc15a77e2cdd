#pragma once

#include "model/picture/tree_layout.h"

#include <deque>

namespace espalier::picture {

/// The arrangements that the mods have saved, as docs/layout.md describes them. Lines that make no sense are skipped.
class SavedArrangements {
public:
    explicit SavedArrangements(const content::Content& content);

    /// From the section that places the most of the discipline. If a `dependent` mod is given, only the sections of its
    /// dependencies count.
    layout::Arrangement hintFor(const DisciplineGraph& graph, int discipline, int dependent = content::none) const;

    /// A hash of the sections that a mod's dependencies have for a discipline; empty if they have none. The mod saves
    /// it, and its own section is ignored once the hash differs.
    std::string dependencyDigest(int mod, int discipline) const;

private:
    struct Section {
        int mod = 0;
        std::string shape;
        std::string dependencyDigest; ///< as it was when the section was saved
        std::vector<std::string_view> lines;
        std::uint32_t digest = 0;
    };

    Section& sectionFor(int mod, int discipline, std::string_view details);
    void read(int mod, std::string_view text);
    bool isInDependency(const Section& section, int mod) const;

    const content::Content& m_content;
    std::deque<std::string> m_texts; ///< the sections' lines point into these, or into the mods' own if flat
    std::vector<std::vector<Section>> m_sections; ///< by discipline, in the mods' order
};

} // namespace espalier::picture
