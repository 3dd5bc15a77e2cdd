#pragma once

#include "model/edit/snapshot.h"

namespace espalier::editor {

/// Remembers what the patches that are not saved with a record yet replace, so that a base game that changes while the
/// add-on is open does not go unnoticed.
class ReplacedValues {
public:
    /// To be called before the other mods are replaced.
    void remember(const edit::Snapshot& snapshot);
    /// The snapshot with what was remembered in its baseline, if the base has changed any of that.
    std::optional<edit::Snapshot> withChangesNoted(const edit::Snapshot& snapshot) const;

private:
    std::shared_ptr<const std::string> m_baseline;
};

} // namespace espalier::editor
