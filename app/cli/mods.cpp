#include "app/cli/mods.h"

#include "app/cli/output.h"
#include "editor/storage/read/load.h"
#include "editor/storage/write/save.h"
#include "model/check/check.h"
#include "model/content/text.h"
#include "model/edit/patches/patch_review.h"
#include "model/picture/picture.h"

#include <QFileInfo>

#include <algorithm>
#include <map>
#include <ranges>

namespace espalier::cli {
namespace {

storage::Bytes arrangementAfter(const edit::Snapshot& before, const edit::Snapshot& after)
{
    // While some skills cannot be read, a new arrangement would forget their places.
    if (!before.edited().arrangement || !before.content().whole)
        return nullptr;
    const picture::Picture was = picture::open(before.content(), picture::Effort::Best);
    const picture::Picture is = picture::refine(picture::follow(was, after.content()), after.content());
    std::string text = picture::arrangementText(is, after.content(), after.editedMod());
    if (text == picture::arrangementText(was, before.content(), before.editedMod()))
        return nullptr;
    return std::make_shared<const std::string>(std::move(text));
}

Status reportOnlyErrors(std::vector<content::Diagnostic> problems)
{
    std::erase_if(problems, std::not_fn(&content::Diagnostic::isError));
    return report(problems);
}

/// The warnings that an edit added, found by counting those of each code on each entry.
std::vector<content::Diagnostic> addedWarnings(std::span<const content::Diagnostic> before,
                                               std::vector<content::Diagnostic> after)
{
    std::map<std::pair<content::Code, std::optional<content::Target>>, int> growth;
    for (const content::Diagnostic& problem : before)
        --growth[{problem.code, problem.subject}];
    for (const content::Diagnostic& problem : after)
        ++growth[{problem.code, problem.subject}];
    std::erase_if(after, [&](const content::Diagnostic& problem) {
        return problem.isError() || growth[{problem.code, problem.subject}] <= 0;
    });
    return after;
}

/// An edit that breaks the mod is kept, since the next may mend it, but the user is warned.
void tellOfNewProblems(const content::Content& before, const content::Content& after)
{
    const std::vector<content::Diagnostic> problems = check::checkAll(after);
    if (problems.empty())
        return;
    const std::vector<content::Diagnostic> earlier = check::checkAll(before);
    if (std::ranges::count_if(problems, &content::Diagnostic::isError) >
        std::ranges::count_if(earlier, &content::Diagnostic::isError)) {
        tell("espalier: warning: the change is saved, but it adds to the mod's errors");
        reportOnlyErrors(problems);
    }
    report(addedWarnings(earlier, problems));
}

} // namespace

Result<std::vector<content::ModPointer>> loadSources(const std::vector<std::string>& paths)
{
    QStringList named;
    for (const std::string& path : paths)
        named.append(QString::fromStdString(path));
    return storage::loadMods(named);
}

std::optional<content::Content> loadContent(const std::vector<std::string>& paths)
{
    const auto mods = loadSources(paths);
    if (!mods) {
        failWith(mods.error().message);
        return std::nullopt;
    }
    return content::merge(*mods);
}

std::vector<int> namedMods(const content::Content& content, const std::vector<std::string>& paths)
{
    QList<QFileInfo> named;
    for (const std::string& path : paths)
        named.emplace_back(QString::fromStdString(path));
    std::vector<int> mods;
    for (int mod = 0; mod < std::ssize(content.mods); ++mod) {
        if (named.contains(QFileInfo(storage::pathOf(*content.mods[mod].files))))
            mods.push_back(mod);
    }
    return mods;
}

void tellOfNextSteps(const check::PatchList& patches, const content::SourceMod& mod)
{
    using enum check::ListedPatch::State;
    const std::string path = storage::pathOf(mod).toStdString();
    const std::string command = "espalier patches " + (path.find(' ') == std::string::npos ? path : '"' + path + '"');
    const auto isReported = [](const check::ListedPatch& patch) { return patch.hasChanged() && !patch.isAllowed; };
    if (std::ranges::any_of(patches.patches(), isReported))
        tell("espalier: note: the base has changed under a patch; answer with `" + command +
             "` and --keep ID/FIELD, --keep-all or --drop ID/FIELD");
    if (patches.count(Unrecorded) > 0)
        tell("espalier: note: to be told when the base changes a value that a new patch replaces, run `" + command +
             " --record`");
}

void tellOfPatches(const content::Content& content, const std::vector<std::string>& paths)
{
    for (const int mod : namedMods(content, paths)) {
        if (const content::SourceMod& files = *content.mods[mod].files; files.form != content::SourceMod::Form::Pack)
            tellOfNextSteps({content, mod}, files);
    }
}

Status reportErrors(const content::Content& content)
{
    return reportOnlyErrors(check::checkAll(content));
}

Status reportReadingErrors(const content::Content& content)
{
    return reportOnlyErrors(content.problems);
}

std::optional<edit::Snapshot> loadSnapshot(const std::string& path)
{
    auto mod = storage::readForEditing(QString::fromStdString(path));
    if (!mod) {
        failWith(mod.error().message);
        return std::nullopt;
    }
    std::vector mods{std::make_shared<const content::SourceMod>(std::move(*mod))};
    storage::addDependencies(mods);
    return edit::Snapshot(std::move(mods), 0);
}

Status saveEdit(const edit::Snapshot& before, const Result<edit::Snapshot>& after)
{
    const auto saved = after.and_then([&](const edit::Snapshot& edited) {
        return storage::saveMod(before.edited(), edit::recordPatches(edited).edited(),
                                arrangementAfter(before, edited));
    });
    if (!saved)
        return failWith(saved.error().message);
    tellOfNewProblems(before.content(), after->content());
    return Status::Fine;
}

std::vector<std::string> kindNames()
{
    std::vector<std::string> names;
    names.reserve(content::allKinds.size());
    for (const content::Kind kind : content::allKinds)
        names.emplace_back(content::nameOf(kind));
    return names;
}

std::optional<content::Target> findTarget(const EntryArguments& arguments, const edit::Snapshot& snapshot)
{
    const content::Content& content = snapshot.content();
    const content::Kind kind = content::kindNamed(arguments.kind).value_or(content::Kind::Skill);
    if (kind == content::Kind::Spellbar)
        return content::Target{kind};
    const std::string& id = arguments.id;
    const int near = kind == content::Kind::Mod ? content::none : content.findFrom(snapshot.editedMod(), kind, id);
    const Result<int> index = near != content::none ? near : content.lookUp(kind, id);
    if (index)
        return content::Target{kind, content.entry(kind, *index).id};
    // It may stand in the part that could not be read.
    if (!content.whole)
        reportErrors(content);
    failWith(index.error().message);
    return std::nullopt;
}

std::vector<std::string> splitAtCommas(std::string_view list)
{
    std::vector<std::string> items;
    for (const auto part : std::views::split(list, ',')) {
        if (const auto item = content::trimmed({part.begin(), part.end()}); !item.empty())
            items.emplace_back(item);
    }
    return items;
}

} // namespace espalier::cli
