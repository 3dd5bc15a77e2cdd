#include "editor/document/session/replaced_values.h"

#include "model/edit/patches/patch_review.h"

namespace espalier::editor {

void ReplacedValues::remember(const edit::Snapshot& snapshot)
{
    if (check::hasPatches(snapshot.edited()))
        m_baseline = check::PatchList(snapshot.content(), snapshot.editedMod(), m_baseline).baseline();
}

std::optional<edit::Snapshot> ReplacedValues::withChangesNoted(const edit::Snapshot& snapshot) const
{
    using enum check::ListedPatch::State;
    if (!m_baseline || m_baseline == snapshot.edited().baseline)
        return std::nullopt;
    const check::PatchList remembered(snapshot.content(), snapshot.editedMod(), m_baseline);
    if (remembered.count(Changed) == 0 || remembered.count(Changed) == edit::patchesOf(snapshot).count(Changed))
        return std::nullopt;
    return edit::withBaseline(snapshot, remembered.baseline());
}

} // namespace espalier::editor
