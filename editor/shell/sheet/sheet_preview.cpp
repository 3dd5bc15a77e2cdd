#include "editor/shell/sheet/sheet_preview.h"

#include "editor/storage/exchange/import_source.h"
#include "model/bridges/csv/csv.h"
#include "model/check/check.h"
#include "qml/shared/tree/poster.h"

#include <algorithm>

namespace espalier::editor {
namespace {

SheetPreview importFor(const SheetRequest& request)
{
    const auto source = storage::readImportSource(bridges::csvFormat, request.path, {.encoding = request.encoding});
    if (!source)
        return {{.faults = {{1, source.error().message}}}, request.target == SheetTarget::OpenMod};
    bridges::ImportSource chosen = *source;
    chosen.columns = request.columns;
    if (request.openMod && request.target != SheetTarget::NewMod) {
        bridges::SheetImport update = bridges::updateFromSheet(chosen, *request.openMod, request.missing);
        if (request.target == SheetTarget::OpenMod || 2 * update.knownRows > std::ssize(update.sheet.rows))
            return {std::move(update), true};
    }
    return {bridges::importSheet(chosen)};
}

/// Of an update, only the trees that it changes, unless it changes none.
std::vector<int> disciplinesToShow(const content::Content& content, const edit::TableChanges& changes)
{
    std::set<int> touched;
    const auto touch = [&](const std::string& id) {
        if (const int skill = content.find(content::Kind::Skill, id); skill != content::none)
            touched.insert(content.skills[skill].discipline);
    };
    std::ranges::for_each(changes.added, touch);
    for (const auto& [id, paths] : changes.changed)
        touch(id);
    // More would be too small to see.
    constexpr std::size_t mostTrees = 24;
    std::vector<int> shown;
    for (int index = 0; index < std::ssize(content.disciplines) && shown.size() < mostTrees; ++index) {
        if (touched.empty() || touched.contains(index))
            shown.push_back(index);
    }
    return shown;
}

} // namespace

SheetPreview previewOf(const SheetRequest& request, const painting::Theme& theme, const std::stop_token& stop)
{
    if (stop.stop_requested())
        return {};
    SheetPreview preview = importFor(request);
    if (!preview.imported.result || stop.stop_requested())
        return preview;
    const content::ContentPointer content = preview.imported.result->sharedContent();
    if (!preview.isUpdate)
        preview.problems = check::checkAll(*content, stop);
    const picture::Picture picture = preview.isUpdate && request.openPicture.content
                                         ? picture::follow(request.openPicture.picture, *content)
                                         : picture::open(*content, picture::Effort::Quick, stop);
    if (stop.stop_requested())
        return preview;
    std::vector<painting::TreeScene> scenes;
    const std::vector<int> shown = disciplinesToShow(*content, preview.imported.changes);
    scenes.reserve(shown.size());
    for (const int discipline : shown)
        scenes.emplace_back(content, discipline, picture.tree(discipline));
    preview.trees = painting::posterPreview(scenes, theme);
    return preview;
}

} // namespace espalier::editor
