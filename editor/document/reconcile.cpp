#include "editor/document/reconcile.h"

#include "editor/storage/location.h"
#include "model/yaml/three_way.h"

#include <algorithm>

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

std::ptrdiff_t duplicatesIn(const edit::Snapshot& snapshot)
{
    return std::ranges::count_if(snapshot.content().problems, [](const content::Diagnostic& problem) {
        return problem.code == content::Code::DuplicateId || problem.code == content::Code::DuplicateKey;
    });
}

bool addsDuplicates(const edit::Snapshot& snapshot, const content::SourceMod& disk, const storage::Changes& kept)
{
    const std::ptrdiff_t after = duplicatesIn(snapshot.withEdited(storage::withChanges(disk, kept)));
    return after > duplicatesIn(snapshot) && after > duplicatesIn(snapshot.withEdited(disk));
}

} // namespace

Reconciled reconcile(const edit::Snapshot& snapshot, const storage::Files& stored, const content::SourceMod& disk)
{
    const storage::Changes theirs = storage::changesBetween(stored, storage::filesOf(disk));
    Reconciled unmerged{storage::editsOf(snapshot.edited(), stored)};
    Reconciled result = unmerged;
    for (storage::Change& mine : result.kept) {
        const auto other = std::ranges::lower_bound(theirs, mine.name, {}, &storage::Change::name);
        if (other == theirs.end() || other->name != mine.name || storage::sameBytes(other->after, mine.after))
            continue;
        unmerged.overlapping.append(QString::fromStdString(mine.name));
        if (storage::Bytes both = mergedBytes(mine, snapshot.edited(), *other, disk)) {
            mine.after = std::move(both);
            result.merged = true;
        } else {
            result.overlapping.append(QString::fromStdString(mine.name));
        }
    }
    return result.merged && addsDuplicates(snapshot, disk, result.kept) ? unmerged : result;
}

} // namespace espalier::editor
