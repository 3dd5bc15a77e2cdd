#pragma once

#include "model/check/patches/listed_patch.h"

#include <set>

/// `mod.baseline`, which records the values that a mod's patches replace: a line of JSON for each, sorted, with blank
/// lines between them so that git can merge changes to neighbouring ones.
namespace espalier::check {

/// Null where there is no file.
using BaselineText = std::shared_ptr<const std::string>;

/// `mod.baseline`, or `<name>.baseline` for a one-file mod.
std::string baselineName(const content::SourceMod& mod);

/// It holds only while the patch stays as it is, so changing a patch counts as having looked at the base.
struct BaselineRecord : PatchChange {
    content::Value base;
    std::string patchedBy; ///< see ListedPatch
};

struct ReadBaseline {
    std::vector<BaselineRecord> records;
    int firstDamagedLine = 0; ///< 0 if there is none
};

/// Both sides of an unresolved merge conflict are read.
ReadBaseline readBaseline(const BaselineText& text);

using BaselineLines = std::set<std::string, std::less<>>;

std::string baselineLine(const BaselineRecord& record);
/// Null if there are no lines, and `present` itself if it has just these.
BaselineText baselineOf(const BaselineLines& lines, const BaselineText& present);

/// `theirs` with the lines that `mine` has gained and lost since `before`. It cannot fail.
BaselineText mergeBaselines(const BaselineText& before, const BaselineText& mine, const BaselineText& theirs);

} // namespace espalier::check
