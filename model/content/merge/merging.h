#pragma once

#include "model/content/content.h"
#include "model/content/merge/id_table.h"
#include "model/content/merge/references.h"

namespace espalier::content {

/// An entry as its mod wrote it.
struct Written {
    int mod = none;
    const SourceFile* file = nullptr;
    const SourceEntry* entry = nullptr;
    SourceIndex index;

    const Value& value() const { return entry->value; }
    /// Whether it is a warning that the entry or patch itself asks to keep quiet about.
    bool allows(Code code) const;
    /// A mark of 0 stands for the entry's start.
    Place placeOf(Mark mark = {}) const;
};

/// A patch's change to part of a field: an `add`, a `remove`, or a `set` of one key.
struct Amendment {
    Written patch;
    std::string_view operation;
    const Member* member = nullptr;
};

/// The state that the phases of a merge share.
struct Merging {
    Merging();

    /// A mod's entries in the sections with that key; none if the mod was refused.
    std::vector<Written> writtenIn(int mod, std::string_view section) const;
    Written writtenOf(const Entry& entry) const;
    /// Where the field got its value: in the last patch of it, else in the entry.
    Place placeOfField(const Entry& entry, std::string_view field) const;

    /// About an entry, whose `field` an error marks; `index` may be `none`. Null if the entry allows the warning.
    Diagnostic* report(Code code, Kind kind, int index, const Place& place, std::string message,
                       const Field* field = nullptr);
    /// Without a field, all of them.
    void markMisread(Kind kind, int index, const Field* field);

    /// Counts values that `like` or a patch copies, which a small file can ask for many times over. False, after
    /// one `limit` error, once they are too many.
    bool affordCopy(std::size_t values, const Place& place);

    Content content;
    std::shared_ptr<IdTable> ids;
    DanglingReferences danglingReferences;
    std::vector<bool> refused; ///< by mod
    /// By mod: it lacks a file or a dependency, so there is no telling which ids are missing.
    std::vector<bool> lacking;
    /// Of fields that a skill does not give itself. They are made again on what it takes from `like`.
    std::map<std::pair<int, const Field*>, std::vector<Amendment>> amendments;
    std::size_t copiedValues = 0;
    std::vector<int> faultySkills; ///< that were reported or marked as misread
};

} // namespace espalier::content
