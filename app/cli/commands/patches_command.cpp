#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "model/check/patches/base_changes.h"
#include "model/content/fields/fields.h"
#include "model/content/text.h"
#include "model/content/value_json.h"
#include "model/edit/patches/patch_review.h"
#include "model/yaml/emit.h"

#include <algorithm>

namespace espalier::cli {
namespace {

using check::ListedPatch;
using content::Value;

std::string_view nameOfState(ListedPatch::State state)
{
    constexpr std::array<std::string_view, 5> names{"unchanged", "changed", "unrecorded", "absent", "unknown"};
    return names[static_cast<std::size_t>(state)];
}

/// `base:sailing/cost`, and with the item for an `add` or a `remove`.
std::string nameOfPatch(const ListedPatch& patch)
{
    std::string name = patch.target.id + '/' + (patch.path.empty() ? "delete" : patch.path);
    if (patch.isItem)
        name += '/' + (patch.value.isScalar() ? patch.value.text() : yaml::emitFlow(patch.value));
    return name;
}

/// Whether a name, which may have a kind before it and may lack the mod or its last parts, covers the patch.
bool covers(std::string_view typed, const ListedPatch& patch)
{
    const std::string name = nameOfPatch(patch);
    const std::string kind = std::string(nameOf(patch.target.kind)) + '/';
    const std::string bare = name.substr(patch.target.id.size() - content::localPart(patch.target.id).size());
    const std::string former = patch.namedId + name.substr(patch.target.id.size());
    return std::ranges::any_of(std::array{name, bare, former, kind + name, kind + bare}, [&](std::string_view whole) {
        const std::string_view rest = whole.substr(std::min(typed.size(), whole.size()));
        // An id may hold dots, so a dot ends only a field.
        const bool endsField = rest.starts_with('.') && rest.size() < name.size() - patch.target.id.size();
        return content::equalIgnoringCase(whole.substr(0, typed.size()), typed) &&
               (rest.empty() || rest.starts_with('/') || endsField);
    });
}

check::PatchFilter coveredBy(const std::vector<std::string>& names)
{
    return [&names](const ListedPatch& patch) {
        return std::ranges::any_of(names, [&](const std::string& name) { return covers(name, patch); });
    };
}

/// Each must mean patches of just one entry.
Result<void> checkPatchNames(const check::PatchList& list, const std::vector<std::string>& names)
{
    for (const std::string& name : names) {
        std::set<content::Target> targets;
        for (const ListedPatch& patch : list.patches()) {
            if (covers(name, patch))
                targets.insert(patch.target);
        }
        const auto inFull = [](const content::Target& one) { return std::string(nameOf(one.kind)) + '/' + one.id; };
        if (targets.empty())
            return fail("there is no patch " + content::inQuotes(name) + "; name it as this command lists it");
        if (targets.size() > 1)
            return fail(content::inQuotes(name) + " could mean " + inFull(*targets.begin()) + " or " +
                        inFull(*targets.rbegin()) + "; give it in full");
    }
    return {};
}

Result<edit::Snapshot> reviewed(const edit::Snapshot& snapshot, const PatchesArguments& arguments)
{
    const check::PatchList list = edit::patchesOf(snapshot);
    return checkPatchNames(list, arguments.keep)
        .and_then([&] { return checkPatchNames(list, arguments.drop); })
        .and_then([&] { return edit::dropPatches(snapshot, coveredBy(arguments.drop)); })
        .map([&](const edit::Snapshot& rest) {
            return edit::keepPatches(rest, arguments.keepAll ? check::PatchFilter(&ListedPatch::hasChanged)
                                                             : coveredBy(arguments.keep));
        });
}

std::string baseAsText(const ListedPatch& patch, const Value& base)
{
    if (patch.isItem && (base.isNothing() || base.isScalar()))
        return base.isNothing() ? "not listed" : "listed";
    if (!patch.path.empty())
        return base.isBlank() ? "unset" : yaml::emitFlow(base);
    if (!patch.hasChanged())
        return "present";
    Value changed = Value::ofMap({});
    for (const std::string_view field : check::changedFields(patch))
        changed = changed.with(field, base[field]);
    return yaml::emitFlow(changed);
}

std::string patchAsText(const ListedPatch& patch)
{
    std::string line = nameOfPatch(patch) + ": " + std::string(nameOf(patch.operation));
    if (patch.operation == ListedPatch::Operation::Set || (!patch.isItem && !patch.value.isNothing()))
        line += ' ' + (patch.value.isNothing() ? "~" : yaml::emitFlow(patch.value));
    if (patch.hasBase())
        line += "; base " + baseAsText(patch, patch.base);
    if (patch.hasChanged())
        line += ", was " + baseAsText(patch, patch.was);
    if (patch.state != ListedPatch::State::Unchanged)
        line += " [" + std::string(nameOfState(patch.state)) + ']';
    return line;
}

Value describePatch(const content::Content& content, const ListedPatch& patch)
{
    const auto text = [](std::string_view words) { return Value::ofText(std::string(words)); };
    std::vector<content::Member> members{{"name", text(nameOfPatch(patch))},
                                         {"kind", text(nameOf(patch.target.kind))},
                                         {"id", text(patch.target.id)},
                                         {"operation", text(nameOf(patch.operation))},
                                         {"field", text(patch.path)},
                                         {"value", patch.value},
                                         {"base", patch.base},
                                         {"state", text(nameOfState(patch.state))},
                                         {"file", text(content.pathOf(patch.place))},
                                         {"line", Value::ofInteger(patch.place.line)}};
    if (patch.hasChanged())
        members.push_back({"was", patch.was});
    return Value::ofMap(std::move(members));
}

void printPatches(const edit::Snapshot& snapshot, bool asJson)
{
    const check::PatchList list = edit::patchesOf(snapshot);
    if (asJson) {
        std::vector<Value> patches;
        patches.reserve(list.patches().size());
        for (const ListedPatch& patch : list.patches())
            patches.push_back(describePatch(snapshot.content(), patch));
        return printJson(Value::ofMap({{"patches", Value::ofList(std::move(patches))}}));
    }
    std::string text;
    for (const ListedPatch& patch : list.patches())
        text += patchAsText(patch) + '\n';
    print(text + std::to_string(list.patches().size()) + (list.patches().size() == 1 ? " patch, " : " patches, ") +
          std::to_string(list.count(ListedPatch::State::Changed)) + " changed in the base");
    tellOfNextSteps(list, snapshot.edited());
}

} // namespace

Status runPatches(const PatchesArguments& arguments)
{
    std::optional<edit::Snapshot> snapshot = loadSnapshot(arguments.mod);
    if (!snapshot)
        return Status::Failed;
    if (arguments.record || arguments.keepAll || !arguments.keep.empty() || !arguments.drop.empty()) {
        if (!snapshot->content().whole) {
            reportReadingErrors(snapshot->content());
            return failWith("nothing was changed, because the mod or its base could not be read");
        }
        const Result<edit::Snapshot> after = reviewed(*snapshot, arguments);
        if (saveEdit(*snapshot, after) != Status::Fine)
            return Status::Failed;
        snapshot = *after;
    }
    printPatches(*snapshot, arguments.json);
    return reportReadingErrors(snapshot->content());
}

} // namespace espalier::cli
