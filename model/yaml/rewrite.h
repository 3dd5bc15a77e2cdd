#pragma once

#include "model/content/result.h"
#include "model/content/source.h"

#include <set>

namespace espalier::yaml {

/// What becomes of the entries of one section. Indices are those before the change.
struct SectionChange {
    struct Insertion {
        int position = 0; ///< before the entry that is there now
        content::Value value;
        int movedFrom = content::none; ///< one of `removed`, whose spelling and comments it takes
    };

    std::map<int, content::Value> replaced;
    std::set<int> removed;
    std::vector<Insertion> inserted; ///< in order
    std::string newKey;
};

struct FileChange {
    std::map<int, SectionChange> sections;
    std::vector<content::Member> newSections;
    /// Lets a shared value change at its anchor, if all the entries that use it change it alike.
    bool reachesAnchors = false;

    /// An empty change for a section that is left alone.
    const SectionChange& of(int section) const;
};

/// Whether a section of that name is written as a map, and not as a list of entries.
bool holdsOneMap(std::string_view section);
/// What stands after the key of a section with these entries.
content::Value sectionValue(std::string_view section, std::vector<content::Value> entries);

/// Changes the few bytes that it must, reads the result, and fails unless that is exactly what was meant.
Result<content::SourceFile> rewrite(const content::SourceFile& file, const FileChange& change);

} // namespace espalier::yaml
