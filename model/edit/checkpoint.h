#pragma once

#include "model/edit/snapshot.h"

namespace espalier::edit {

/// The edited mod of a snapshot, in a form for undo: it shares all unchanged text with the checkpoint before it, so
/// a step costs kilobytes however large the files are.
class Checkpoint {
public:
    explicit Checkpoint(const Snapshot& snapshot, const Checkpoint* previous = nullptr);

    /// `current` with these handles, and these files, icons and baseline in its edited mod. It reads only the entries
    /// that differ.
    Snapshot restore(const Snapshot& current) const;

private:
    using Chunk = std::shared_ptr<const std::string>;
    struct File {
        std::string name;
        std::weak_ptr<const content::SourceFile> parsed;
        std::vector<Chunk> chunks;
        content::FilePointer unreadable; ///< keeps `parsed` alive
    };

    std::vector<std::shared_ptr<const File>> m_files;
    std::shared_ptr<const content::Assets> m_assets;
    std::shared_ptr<const std::string> m_baseline;
    Handles m_handles;
};

} // namespace espalier::edit
