#include "model/check/patches/base_changes.h"

#include "model/check/patches/normal_form.h"
#include "model/content/text.h"
#include "model/content/value_json.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::check {
namespace {

std::string valueInShort(const content::Value& value)
{
    if (value.isBlank())
        return "unset";
    if (value.isScalar())
        return value.type() == content::Value::Type::Text ? content::inQuotes(value.text()) : value.text();
    constexpr std::size_t longest = 120;
    std::string text = content::toJsonText(value);
    std::size_t end = std::min(text.size(), longest);
    while (end < text.size() && content::continuesCharacter(text[end]))
        --end;
    return end == text.size() ? text : text.substr(0, end) + "...";
}

std::string wordsForItem(const ListedPatch& patch)
{
    const bool adds = patch.operation == PatchChange::Operation::Add;
    const std::string item = patch.value.isScalar() ? patch.value.text() : valueInShort(patch.value);
    const std::string_view deed = adds ? "adds" : "removes";
    if (patch.base.isNothing())
        return fmt::format("the base no longer has {} in {}, which this patch {}", item, patch.path, deed);
    if (patch.was.isNothing())
        return fmt::format("the base now has {} in {}, which this patch {}", item, patch.path, deed);
    return fmt::format("in {}, the base has changed {} to {}, which this patch {}", patch.path, valueInShort(patch.was),
                       valueInShort(patch.base), deed);
}

std::string wordsForBaseChange(const ListedPatch& patch)
{
    if (patch.operation == PatchChange::Operation::Delete)
        return fmt::format("the base has changed the {} of this {}, which this patch deletes",
                           fmt::join(changedFields(patch), ", "), nameOf(patch.target.kind));
    if (patch.isItem)
        return wordsForItem(patch);
    return fmt::format("the base has changed {} from {} to {}, and this patch {}", patch.path, valueInShort(patch.was),
                       valueInShort(patch.base),
                       patch.value.isBlank() ? "takes it away" : "sets it to " + valueInShort(patch.value));
}

content::Diagnostic baseChangeWarning(const content::Content& content, const ListedPatch& patch)
{
    return {.code = content::Code::BaseChanged,
            .message = fmt::format("{}: {}; keep or drop the patch", patch.target.id, wordsForBaseChange(patch)),
            .file = content.pathOf(patch.place),
            .line = patch.place.line,
            .column = patch.place.column,
            .ids = {patch.target.id},
            .subject = patch.target};
}

} // namespace

std::vector<content::Diagnostic> baseChanges(const content::Content& content, const StopToken& stop)
{
    std::vector<content::Diagnostic> warnings;
    for (int mod = 0; mod < std::ssize(content.mods) && !stop.isRequested(); ++mod) {
        const content::SourceMod& files = *content.mods[mod].files;
        if (!files.baseline || !hasPatches(files))
            continue;
        const PatchList list(content, mod);
        for (const ListedPatch& patch : list.patches()) {
            if (patch.hasChanged() && !patch.isAllowed)
                warnings.push_back(baseChangeWarning(content, patch));
        }
        if (list.firstDamagedLine() > 0) {
            warnings.push_back({.code = content::Code::BaseChanged,
                                .message = "this line is damaged, so a change to the value that it recorded would go "
                                           "unnoticed; restore it, or save the mod to record the present value",
                                .file = files.pathOf({.name = baselineName(files)}),
                                .line = list.firstDamagedLine(),
                                .column = 1});
        }
    }
    return warnings;
}

PatchFilter patchOf(const content::Content& content, const content::Diagnostic& warning)
{
    return [&content, warning](const ListedPatch& patch) {
        return patch.hasChanged() && patch.place.line == warning.line && patch.place.column == warning.column &&
               content.pathOf(patch.place) == warning.file &&
               std::ranges::find(warning.ids, patch.target.id) != warning.ids.end();
    };
}

std::vector<std::string_view> changedFields(const ListedPatch& deletion)
{
    std::vector<std::string_view> names;
    for (const content::Field& field : fieldsOf(deletion.target.kind)) {
        const auto textIn = [&](const content::Value& fields) {
            return NormalForm().textOf(deletion.target.kind, field.name, fields[field.name]);
        };
        if (textIn(deletion.was) != textIn(deletion.base))
            names.push_back(field.name);
    }
    return names;
}

} // namespace espalier::check
