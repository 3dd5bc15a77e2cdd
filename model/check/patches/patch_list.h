#pragma once

#include "model/check/patches/baseline_file.h"

namespace espalier::check {

using PatchFilter = std::function<bool(const ListedPatch&)>;

/// It takes no merging, so a mod without patches pays for nothing else here.
bool hasPatches(const content::SourceMod& mod);

/// A mod's patches of other mods, beside the values that they replace and those that its baseline records. Making one
/// merges the mods that it builds on. Places in it last as long as the mod's files.
class PatchList {
public:
    /// The records of `fallback` serve for the patches of which the mod's baseline has none.
    PatchList(const content::Content& content, int mod, const BaselineText& fallback = {});

    /// In the order written.
    std::span<const ListedPatch> patches() const { return m_patches; }
    int count(ListedPatch::State state) const;
    /// Of the mod's baseline; 0 if it has none.
    int firstDamagedLine() const { return m_firstDamagedLine; }

    /// The baseline with a record for each patch that lacks one, and none for patches that are gone. A value that has
    /// changed is recorded anew only where `isKept` says so.
    BaselineText baseline(const PatchFilter& isKept = {}) const;

private:
    class Comparison;

    /// A patch's lines in the baseline.
    struct Lines {
        std::vector<std::string> recorded;
        std::vector<std::string> accepted; ///< once the base's present value is accepted
    };

    std::vector<ListedPatch> m_patches;
    std::vector<Lines> m_lines; ///< by patch
    /// Of patches that cannot be seen at present, as while a mod is absent or unreadable.
    BaselineLines m_dormantLines;
    BaselineText m_baseline;
    int m_firstDamagedLine = 0;
};

} // namespace espalier::check
