#pragma once

#include "editor/storage/changes.h"
#include "model/edit/snapshot.h"

#include <QString>

#include <set>
#include <stop_token>

namespace espalier::editor {

/// The version that a document is compared with. It is read and merged on first use, and again only if it must be.
/// One thread at a time may use it.
class OtherVersion {
public:
    /// What the session holds at one moment.
    struct Present {
        edit::Snapshot snapshot;
        storage::Files savedFiles;
        std::set<std::string> switchedOff; ///< the ids of mods
    };

    /// A folder, a YAML file or a pack; empty for the last save.
    explicit OtherVersion(QString path) : m_path(std::move(path)) {}

    /// Mods that the editor shows beside the edited one, and that this version lacks, join it and so do not differ.
    /// A version at a path fails unless all of it can be read.
    Result<content::ContentPointer> contentFor(const Present& present, const std::stop_token& stop);

private:
    Result<void> readOwnMods(const Present& present, const std::stop_token& stop);

    QString m_path;
    storage::Files m_savedFiles;
    std::vector<content::ModPointer> m_ownMods;
    std::vector<content::ModPointer> m_mergedWith; ///< the editor's other mods
    content::ContentPointer m_content;
};

} // namespace espalier::editor
