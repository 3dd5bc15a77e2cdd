#pragma once

#include "model/content/fields/fields.h"

#include <map>

namespace espalier::diff {

/// One entry by its index in each version; `none` in the one that lacks it.
struct EntryPair {
    content::Kind kind = content::Kind::Skill;
    int earlier = content::none;
    int later = content::none;
};

/// Which entry of the later version each of the earlier one has become. Entries go by their ids, present or former,
/// and rules and tests that have none by what they say. The contents must outlive it.
class Matching {
public:
    Matching(const content::Content& before, const content::Content& after);

    const content::Content& before() const { return m_before; }
    const content::Content& after() const { return m_after; }

    /// These give `none` for an entry that was removed or added.
    int laterOf(content::Kind kind, int earlier) const { return pairsOf(kind).later[earlier]; }
    int earlierOf(content::Kind kind, int later) const { return pairsOf(kind).earlier[later]; }
    std::span<const int> earlierIndices(content::Kind kind) const { return pairsOf(kind).earlier; }

    /// An id that changes only with its mod's, or that nobody wrote, does not count.
    bool isRenamed(const EntryPair& pair) const;

    /// A field's value in the earlier version, with the ids that the later one gives to the same entries.
    content::Value withLaterIds(const content::Field& field, const content::Value& value) const;

    /// Whether the files of two icons, one from each version, show the same. Line ends in an SVG do not count.
    bool isSamePicture(const content::Icon& earlier, const content::Icon& later) const;

private:
    struct Pairs {
        std::vector<int> later;   ///< by earlier index
        std::vector<int> earlier; ///< by later index
    };

    const Pairs& pairsOf(content::Kind kind) const { return m_pairs[static_cast<std::size_t>(kind)]; }
    /// Unless either is `none` or has a partner already.
    void join(const EntryPair& pair);

    void matchMods();
    bool isSameMod(int earlier, int later) const;
    void matchByIds(content::Kind kind);
    /// With no `fields`, by all of them.
    void matchByFields(content::Kind kind, std::initializer_list<std::string_view> fields);
    int findInLaterMod(content::Kind kind, int earlier, std::string_view localId) const;

    const content::Content& m_before;
    const content::Content& m_after;
    std::array<Pairs, content::allKinds.size()> m_pairs;
    bool m_idsDiffer = false;
    /// By their bytes, since thousands of skills may share an icon.
    mutable std::map<std::pair<const std::string*, const std::string*>, bool> m_samePictures;
};

} // namespace espalier::diff
