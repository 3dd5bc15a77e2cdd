#include "editor/preview/saved_builds.h"

#include "editor/document/document.h"
#include "editor/models/fields/entry_names.h"
#include "model/check/builds/recording.h"
#include "model/content/text.h"
#include "model/edit/entries/new_entries.h"
#include "model/progress/saved_progress.h"
#include "qml/bridge/preview.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace espalier::editor {
namespace {

/// Adds a build or, if the edited mod has one of that name, gives that one the fields.
Result<edit::Snapshot> withBuild(const edit::Snapshot& snapshot, const std::string& name,
                                 std::vector<content::Member> fields)
{
    const std::vector<content::Build>& builds = snapshot.content().builds;
    const auto namesake = std::ranges::find_if(builds, [&](const content::Build& build) {
        return build.place.mod == snapshot.editedMod() && content::folded(build.name) == content::folded(name);
    });
    if (namesake == builds.end()) {
        std::erase_if(fields, [](const content::Member& field) { return field.value.isNothing(); });
        return edit::snapshotOf(
            edit::addNamed(snapshot, content::Kind::Build, name, content::Value::ofMap(std::move(fields))));
    }
    std::vector<edit::Assignment> assignments;
    assignments.reserve(fields.size());
    for (const content::Member& field : fields)
        assignments.push_back({{content::Kind::Build, namesake->id}, field.key, field.value});
    return edit::setFields(snapshot, assignments);
}

void saveBuild(Document& document, qml::Preview& preview, const QString& name, bool expectsStats)
{
    using qml::BuildShelf;
    // The preview may be an edit behind.
    const edit::Snapshot& snapshot = document.snapshot();
    const check::Recording recording(progress::carryOver(preview.player()->progress(), snapshot.sharedContent()),
                                     snapshot.editedMod());
    std::vector<content::Member> fields{{"take", recording.take()}, {"have", recording.have()}};
    if (expectsStats) {
        std::vector<int> all(recording.buyer().content().stats.size());
        std::iota(all.begin(), all.end(), 0);
        fields.push_back({"expect", recording.expect(all, stats::Sheet(recording.buyer()).values())});
    }
    BuildShelf& shelf = *preview.skillMenu()->shelf();
    if (!document.apply(BuildShelf::tr("Save Build"), withBuild(snapshot, name.toStdString(), std::move(fields)))) {
        shelf.tell(BuildShelf::tr("The build was not saved."), true);
    } else if (recording.ranksLeftOut() > 0) {
        shelf.tell(BuildShelf::tr("Saved %1 without %2 of its ranks, which a build of this mod cannot buy.")
                       .arg(name, QString::number(recording.ranksLeftOut())),
                   true);
    } else {
        shelf.tell(BuildShelf::tr("Saved %1.").arg(name));
    }
}

/// Worded with names, as the Problems panel words them.
std::vector<content::Diagnostic> problemsOfBuilds(const Document& document)
{
    const EntryNames names(document.content(), document.snapshot().editedMod());
    std::vector<content::Diagnostic> problems;
    for (const content::Diagnostic& problem : document.problems()) {
        if (!problem.subject || problem.subject->kind != content::Kind::Build)
            continue;
        problems.push_back(problem);
        problems.back().message = names.messageOf(problem).toStdString();
    }
    return problems;
}

} // namespace

void linkSavedBuilds(Document& document, qml::Preview& preview)
{
    qml::BuildShelf* shelf = preview.skillMenu()->shelf();
    QObject::connect(shelf, &qml::BuildShelf::saveRequested, &document,
                     [&document, &preview](const QString& name, bool expectsStats) {
                         saveBuild(document, preview, name, expectsStats);
                     });
    const auto showProblems = [&document, shelf] { shelf->setProblems(problemsOfBuilds(document)); };
    QObject::connect(&document, &Document::problemsChanged, shelf, showProblems);
    showProblems();
}

} // namespace espalier::editor
