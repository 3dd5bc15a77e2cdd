#include "editor/document/own_stack.h"

#include "editor/storage/load.h"
#include "model/check/check.h"

#include <algorithm>

namespace espalier::editor {

DrawnStack shownStack(const Document& document)
{
    return {document.snapshot(), document.drawn().picture, document.problems(), document.anchor()};
}

DrawnStack ownStack(DrawnStack shown, const std::stop_token& stop)
{
    const edit::Snapshot& snapshot = shown.snapshot;
    storage::Search search;
    for (const content::ModPointer& mod : snapshot.mods())
        search.atHand.emplace(content::headerOf(*mod).id, mod);
    std::vector mods{snapshot.mods()[snapshot.editedIndex()]};
    storage::addDependencies(mods, search, stop);
    if (std::ranges::is_permutation(mods, snapshot.mods()))
        return shown;

    content::SourceMod edited = snapshot.edited();
    edited.arrangement = shown.anchor ? shown.anchor
                                      : std::make_shared<const std::string>(picture::arrangementText(
                                            shown.picture, snapshot.content(), snapshot.editedMod()));
    mods.front() = std::make_shared<const content::SourceMod>(std::move(edited));
    const edit::Snapshot own(std::move(mods), 0);
    return {own, picture::open(own.content(), picture::Effort::Best, stop), check::checkAll(own.content(), stop)};
}

} // namespace espalier::editor
