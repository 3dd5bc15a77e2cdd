#pragma once

#include "model/content/merge/merging.h"

#include <map>
#include <set>
#include <tuple>

namespace espalier::content {

/// What names and descriptions said before and after each patch. A mod knows the text that it and the mods that it
/// builds on wrote, and its translations are of that text, wherever it stands in the order of loading.
class TextHistory {
public:
    explicit TextHistory(const Merging& merging);

    /// Whether the text that the mod knows is the one that players get. `field` is as in Translation.
    bool knowsPresentText(int mod, Kind kind, int index, const std::string& field);

private:
    /// Stands for a mod that depends on all others, and so knows the final text.
    static constexpr int everyMod = none;

    struct Version {
        int mod = none; ///< that wrote it
        Value value;
    };
    using Key = std::tuple<Kind, int, std::string>;

    void notePatch(Kind kind, int index, const Written& patch);
    void noteParts(Kind kind, int index, int mod, const Value& fields);
    Version versionKnownTo(int mod, const Key& key) const;
    std::string_view textKnownTo(int mod, const Key& key);

    const Merging& m_merging;
    std::map<Key, std::vector<Version>> m_patched;
    std::set<std::pair<Kind, int>> m_hasPartsNoted;
    /// By mod, so that a chain of `like` is walked once. The mods' files hold the text.
    std::map<std::pair<int, Key>, std::string_view> m_known;
};

} // namespace espalier::content
