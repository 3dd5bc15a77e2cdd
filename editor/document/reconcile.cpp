#include "editor/document/reconcile.h"

#include "editor/storage/location.h"
#include "model/check/patches/baseline_file.h"
#include "model/yaml/merge/three_way.h"

#include <algorithm>
#include <functional>
#include <set>

namespace espalier::editor {
namespace {

/// Null if the two changes cannot both be had.
storage::Bytes mergedBytes(const storage::Change& mine, const content::SourceMod& edited, const storage::Change& theirs,
                           const content::SourceMod& disk)
{
    if (!mine.after || !theirs.after || !storage::isYamlName(QString::fromStdString(mine.name)))
        return nullptr;
    auto merged = yaml::mergeThreeWays(*storage::parseLike(mine.name, mine.before ? *mine.before : "", &edited),
                                       *storage::parseLike(mine.name, *mine.after, &edited),
                                       *storage::parseLike(mine.name, *theirs.after, &disk));
    return merged ? std::make_shared<const std::string>(std::move(merged->text)) : nullptr;
}

/// Whether the edits, brought into the mod on disk, give more of these problems than either side has alone.
bool addsProblems(const edit::Snapshot& snapshot, const content::SourceMod& disk, const storage::Changes& kept,
                  const std::set<content::Code>& codes)
{
    const auto countIn = [&](const edit::Snapshot& version) {
        return std::ranges::count_if(version.content().problems,
                                     [&](const content::Diagnostic& problem) { return codes.contains(problem.code); });
    };
    const std::ptrdiff_t after = countIn(snapshot.withEdited(storage::withChanges(disk, kept)));
    return after > countIn(snapshot) && after > countIn(snapshot.withEdited(disk));
}

/// The name under which they hold, unchanged, a file that they took away; null if there is none.
const std::string* newNameOf(const storage::Change& removal, const storage::Changes& theirs)
{
    const auto moved = std::ranges::find_if(theirs, [&](const storage::Change& file) {
        return !file.before && storage::sameBytes(file.after, removal.before);
    });
    return removal.after || moved == theirs.end() ? nullptr : &moved->name;
}

/// An edit of several files, such as a rename, is given up whole or not at all.
void widenToWholeEdits(Reconciled& result, const edit::Snapshot& snapshot, const content::SourceMod& disk)
{
    if (result.overlapping.isEmpty() ||
        !addsProblems(snapshot, disk, result.withoutOverlaps(), {content::Code::UnknownId}))
        return;
    for (const storage::Change& file : result.kept) {
        if (const QString name = QString::fromStdString(file.name);
            storage::isYamlName(name) && !result.overlapping.contains(name))
            result.overlapping.append(name);
    }
}

} // namespace

storage::Changes Reconciled::withoutOverlaps() const
{
    storage::Changes apart = kept;
    std::erase_if(apart,
                  [&](const storage::Change& file) { return overlapping.contains(QString::fromStdString(file.name)); });
    return apart;
}

Reconciled reconcile(const edit::Snapshot& snapshot, const storage::Files& stored, const content::SourceMod& disk)
{
    const storage::Changes theirs = storage::changesBetween(stored, storage::filesOf(disk));
    Reconciled unmerged{storage::editsOf(snapshot.edited(), stored)};
    const std::string baselineName = check::baselineName(disk);
    if (const auto mine = std::ranges::find(unmerged.kept, baselineName, &storage::Change::name);
        mine != unmerged.kept.end())
        mine->after = check::mergeBaselines(mine->before, mine->after, disk.baseline);
    Reconciled result = unmerged;
    for (storage::Change& mine : result.kept) {
        const auto other = std::ranges::lower_bound(theirs, mine.name, {}, &storage::Change::name);
        if (other == theirs.end() || other->name != mine.name || mine.name == baselineName ||
            storage::sameBytes(other->after, mine.after))
            continue;
        unmerged.overlapping.append(QString::fromStdString(mine.name));
        if (const std::string* name = mine.after ? newNameOf(*other, theirs) : nullptr) {
            mine.name = *name;
            result.merged = true;
        } else if (storage::Bytes both = mergedBytes(mine, snapshot.edited(), *other, disk)) {
            mine.after = std::move(both);
            result.merged = true;
        } else {
            result.overlapping.append(QString::fromStdString(mine.name));
        }
    }
    if (result.merged &&
        addsProblems(snapshot, disk, result.kept, {content::Code::DuplicateId, content::Code::DuplicateKey}))
        result = unmerged;
    widenToWholeEdits(result, snapshot, disk);
    return result;
}

tl::expected<content::SourceMod, QStringList> replayEdits(const edit::Snapshot& from, const edit::Snapshot& to,
                                                          const content::SourceMod& current)
{
    // Without the icons that it does not use, which `current` may have let go of.
    storage::Files start;
    storage::applyChanges(start, storage::editsOf(from.edited(), {}));
    const Reconciled reconciled = reconcile(to, start, current);
    // An icon that was redrawn meanwhile stays so, and is in nobody's way.
    QStringList overlapping = reconciled.overlapping;
    overlapping.removeIf(std::not_fn(storage::isYamlName));
    if (!overlapping.isEmpty())
        return tl::unexpected(overlapping);
    return storage::withChanges(current, reconciled.withoutOverlaps());
}

} // namespace espalier::editor
