#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace espalier::bridges {

/// The same for the same words in any letter case or width, with any spaces around them.
std::string lookUpKey(std::string_view written);

/// A key in which spaces, hyphens, underscores and apostrophes do not count either: `Point-Blank Shot` is
/// `PointBlankShot`.
std::string spellingKey(std::string_view written);

/// Rule books put a source's initials after a name, which lose their raised type in a sheet: `Fire MusicUM`.
std::string_view withoutSourceMark(std::string_view written);

/// Whether a key is what sheets write for no prerequisite: `none`, `-`, `0`, `-1` and the like.
bool meansNone(std::string_view key);

/// What a sheet calls an entry.
struct Label {
    std::string_view words;
    std::string_view scope; ///< tells apart entries with the same words, as a discipline does skills
    bool isWrittenId = false;
};

struct MadeId {
    std::string id;
    bool isLengthened = false; ///< because another label gave the same id
};

/// An id for each label, whatever their order; equal labels share one. Where several give one id, it goes to the one
/// that spells it most plainly, and the others get an ending made from their own words or scope.
std::vector<MadeId> idsOfLabels(std::span<const Label> labels);

} // namespace espalier::bridges
