#include "model/edit/patches/patch_review.h"

#include "model/edit/entries/restore_entries.h"
#include "model/edit/writing/working_copy.h"

#include <algorithm>

namespace espalier::edit {
namespace {

template <typename Item>
std::vector<Item> withoutPosition(std::span<const Item> items, int position)
{
    std::vector<Item> rest(items.begin(), items.end());
    rest.erase(rest.begin() + position);
    return rest;
}

/// Nothing if it was the last.
Value withoutMemberAt(const Value& map, int position)
{
    return map.members().size() > 1 ? Value::ofMap(withoutPosition(map.members(), position)) : Value();
}

/// What is left of the value under a key of `set`, `remove` or `add`.
Value withoutPart(const Value& value, const check::ListedPatch& dropped)
{
    if (dropped.part == none)
        return {};
    if (!dropped.isItem && value.isMap())
        return withoutMemberAt(value, dropped.part);
    return value.items().size() > 1 ? Value::ofList(withoutPosition(value.items(), dropped.part)) : Value();
}

Value withoutChange(const Value& patch, const check::ListedPatch& dropped)
{
    const std::string_view operation = nameOf(dropped.operation);
    Value changes;
    if (dropped.member != none) {
        const content::Member& member = patch[operation].members()[dropped.member];
        const Value rest = withoutPart(member.value, dropped);
        changes = rest.isNothing() ? withoutMemberAt(patch[operation], dropped.member)
                                   : patch[operation].with(member.key, rest);
    }
    const Value result = patch.with(operation, changes);
    const auto isGiven = [&result](std::string_view key) { return !result[key].isNothing(); };
    return std::ranges::any_of(check::operationNames, isGiven) ? result : Value();
}

} // namespace

check::PatchList patchesOf(const Snapshot& snapshot)
{
    return {snapshot.content(), snapshot.editedMod()};
}

bool isOwnBaseChange(const Snapshot& snapshot, const content::Diagnostic& diagnostic)
{
    const content::SourceMod& mod = snapshot.edited();
    return diagnostic.code == content::Code::BaseChanged &&
           std::ranges::any_of(mod.files, [&](const auto& file) { return mod.pathOf(*file) == diagnostic.file; });
}

Snapshot withBaseline(const Snapshot& snapshot, const check::BaselineText& baseline)
{
    if (baseline == snapshot.edited().baseline)
        return snapshot;
    content::SourceMod mod = snapshot.edited();
    mod.baseline = baseline;
    return snapshot.withEdited(std::move(mod));
}

Snapshot recordPatches(const Snapshot& snapshot)
{
    return keepPatches(snapshot, {});
}

Snapshot keepPatches(const Snapshot& snapshot, const check::PatchFilter& isKept)
{
    return withBaseline(snapshot, patchesOf(snapshot).baseline(isKept));
}

Result<Snapshot> dropPatches(const Snapshot& snapshot, const check::PatchFilter& isDropped)
{
    const check::PatchList list = patchesOf(snapshot);
    const std::vector<Target> restorable = deletedEntries(snapshot);
    const std::set<Target> deleted(restorable.begin(), restorable.end());
    std::vector<Target> returning;
    WorkingCopy working(snapshot);
    // Last first, so that the positions of the others hold.
    for (std::size_t left = list.patches().size(); left > 0; --left) {
        const check::ListedPatch& patch = list.patches()[left - 1];
        if (!isDropped(patch))
            continue;
        const Target named{patch.target.kind, patch.namedId};
        if (patch.operation == check::PatchChange::Operation::Delete && deleted.contains(named)) {
            returning.push_back(named);
        } else {
            Value& written = working.open(patch.source);
            written = withoutChange(written, patch);
        }
    }
    return working.finish()
        .and_then([&](const Snapshot& next) {
            return returning.empty() ? Result<Snapshot>(next) : restoreEntries(next, returning);
        })
        .map(recordPatches);
}

} // namespace espalier::edit
