#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "editor/storage/write/save.h"
#include "model/edit/patches/patch_review.h"
#include "model/picture/picture.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace espalier::cli {
namespace {

picture::Effort effortNamed(std::string_view name)
{
    return name == "quick" ? picture::Effort::Quick : picture::Effort::Best;
}

/// A line for each row, with each skill's slot and id.
std::string rowsAsText(const picture::Tree& tree)
{
    std::map<layout::GridPosition, std::string_view> ids;
    for (int skill = 0; skill < tree.skillCount(); ++skill)
        ids.emplace(tree.placeOf(skill), tree.ids[skill]);
    std::string text =
        fmt::format("{} (slots: {}, rows: {})", tree.discipline, tree.slotCount(), tree.grid->rowOffsets.size());
    int row = layout::none;
    for (const auto& [place, id] : ids) {
        if (std::exchange(row, place.row) != place.row)
            text += fmt::format("\n  row {}:", row);
        text += fmt::format("  {} {}", place.slot, id);
    }
    return text;
}

/// A line for each skill, with its centre.
std::string centresAsText(const picture::Tree& tree)
{
    std::string text = fmt::format("{} (web)", tree.discipline);
    for (int skill = 0; skill < tree.skillCount(); ++skill) {
        const auto [left, top] = tree.topLefts[skill];
        text +=
            fmt::format("\n  {}, {}: {}", left + picture::skillSide / 2, top + picture::skillSide / 2, tree.ids[skill]);
    }
    return text;
}

} // namespace

Status runLayout(const LayoutArguments& arguments)
{
    const std::optional<content::Content> content = loadContent(arguments.mods);
    if (!content)
        return Status::Failed;
    const picture::Picture picture = picture::open(*content, effortNamed(arguments.effort));
    if (arguments.json) {
        printJson(picture::describe(picture, *content));
    } else {
        for (int discipline = 0; discipline < picture.treeCount(); ++discipline) {
            const std::shared_ptr<const picture::Tree> tree = picture.tree(discipline);
            print(tree->grid ? rowsAsText(*tree) : centresAsText(*tree));
        }
    }
    report(picture::pinProblems(*content));
    return reportErrors(*content);
}

Status runTidy(const TidyArguments& arguments)
{
    const std::optional<edit::Snapshot> snapshot = loadSnapshot(arguments.mod);
    if (!snapshot)
        return Status::Failed;
    const content::Content& content = snapshot->content();
    if (!content.whole) {
        reportErrors(content);
        return failWith("the arrangement was not saved, because some skills could not be read");
    }
    const picture::Picture picture = picture::tidy(content, effortNamed(arguments.effort));
    const auto text =
        std::make_shared<const std::string>(picture::arrangementText(picture, content, snapshot->editedMod()));
    if (const Result<void> saved = storage::saveMod(snapshot->edited(), edit::recordPatches(*snapshot).edited(), text);
        !saved)
        return failWith(saved.error().message);
    report(picture::pinProblems(content));
    return reportErrors(content);
}

} // namespace espalier::cli
