#pragma once

#include "model/content/entries.h"
#include "model/content/result.h"

namespace espalier::content {

class IdTable;
class LinkGraph;

/// An entry that a patch deleted.
struct Deletion {
    Kind kind = Kind::Skill;
    std::string id;
    int mod = none; ///< that defined it
    Value written;
    Place place; ///< of the patch
};

/// A stack of mods, merged. Deleted entries are gone; mods, rules and spells stand in the order in which they apply.
struct Content {
    std::vector<Mod> mods;
    std::vector<Discipline> disciplines;
    std::vector<Skill> skills;
    Spellbar spellbar;
    std::vector<Element> elements;
    std::vector<Rule> rules;
    std::vector<Spell> spells;
    std::vector<Test> tests;
    std::vector<Tag> tags;
    std::vector<Stat> stats;
    std::vector<Build> builds;
    std::vector<std::string> languages; ///< sorted
    std::vector<Deletion> deletions;

    /// What reading and merging found. check::checkAll adds what takes analysis.
    std::vector<Diagnostic> problems;
    /// False if a file or a dependency could not be read, so that entries may be missing.
    bool whole = true;

    std::shared_ptr<const IdTable> ids;
    /// Never null. See links/link_graph.h.
    std::shared_ptr<const LinkGraph> links = noLinks();

    static std::shared_ptr<const LinkGraph> noLinks();

    int count(Kind kind) const;
    const Entry& entry(Kind kind, int index) const;
    Entry& entry(Kind kind, int index);

    /// By full id in lower case, present or former; `none` if there is none.
    int find(Kind kind, std::string_view id) const;
    int find(const Target& target) const { return find(target.kind, target.id); }
    /// By an id typed outside any mod: in any letter case, and without `mod:` if only one mod has it.
    Result<int> lookUp(Kind kind, std::string_view typed) const;
    /// By an id as it would be written in that mod's files.
    int findFrom(int mod, Kind kind, std::string_view written) const;

    /// The file's bytes; null if there is no icon or it could not be loaded.
    std::shared_ptr<const std::string> bytesOf(const Icon& icon) const;

    std::string pathOf(const Place& place) const;
    /// `mod tides, tides/skills.yaml:12`, for messages that involve more than one place.
    std::string cite(const Place& place) const;
    /// A diagnostic about an entry, whose id leads `ids`. The caller asks Entry::allows first.
    Diagnostic problem(Code code, Kind kind, int index, const Place& place, std::string message) const;
};

using ContentPointer = std::shared_ptr<const Content>;

/// Never fails: whatever is wrong is in `problems`, and the rest is there. Mods load after their dependencies,
/// otherwise in the order given.
Content merge(std::span<const ModPointer> mods);

} // namespace espalier::content
