#include "editor/models/provisional_id.h"

#include "editor/document/document.h"
#include "model/content/text.h"
#include "model/edit/entry_edits.h"

#include <algorithm>

namespace espalier::editor {
namespace {

/// `new_skill` and `new_skill_3` both come from the stem `new_skill`.
bool comesFromStem(std::string_view id, const std::string& stem)
{
    return id == stem || (id.starts_with(stem + '_') &&
                          id.find_first_not_of("0123456789", stem.size() + 1) == std::string_view::npos);
}

} // namespace

content::Target letIdFollowName(Document& document, const content::Target& target, const QString& mergeKey)
{
    const edit::Snapshot snapshot = document.snapshot();
    const int index = snapshot.content().find(target);
    if (index == content::none)
        return target;
    const content::Entry& entry = snapshot.content().entry(target.kind, index);
    const std::string stem = content::idFromName(entry.name);
    if (!document.provisionalIds().contains({target.kind, entry.id}) || stem.empty() ||
        comesFromStem(content::localPart(entry.id), stem))
        return target;

    const std::string id = edit::freeId(snapshot, target.kind, entry.name);
    Result<edit::Snapshot> edited = edit::renameEntry(snapshot, target, id, edit::FormerId::Forget);
    if (!edited)
        return target;
    content::Target renamed{target.kind, std::string(content::modPart(entry.id)) + ':' + id};

    // With no alias to go by, the selection would drop the entry. The views hear of it once the new id exists.
    Selection& selection = document.selection();
    std::vector<content::Target> selected = selection.entries();
    const bool isSelected = std::ranges::count(selected, target) > 0;
    std::ranges::replace(selected, target, renamed);
    {
        const QSignalBlocker notYet(selection);
        selection.set(std::move(selected), selection.links());
    }
    document.apply(Document::tr("Change Id"), std::move(edited), mergeKey);
    if (isSelected)
        Q_EMIT selection.changed();
    return renamed;
}

} // namespace espalier::editor
