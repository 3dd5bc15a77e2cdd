#include "model/content/text.h"
#include "model/edit/field_writer.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::edit {

using content::Field;
using content::Member;

void FieldWriter::setInPatch(Value& patch, std::string_view operation, std::string_view key, const Value& value)
{
    const Value fields = patch[operation].with(key, value);
    patch = patch.with(operation, fields.members().empty() ? Value() : fields);
}

void FieldWriter::dropIfIdle(Value& patch)
{
    if (patch.members().size() <= 1)
        patch = {};
}

void FieldWriter::setByPatch(Kind kind, int index, const Field& field, std::string_view path, const Value& value)
{
    if (std::ranges::find(content::namedKinds, kind) == content::namedKinds.end() || field.name == "aliases")
        return m_draft.refuse(fmt::format("only the mod {} itself can change that",
                                          m_draft.content().mods[m_draft.content().entry(kind, index).place.mod].id));
    const auto patches = patchesOf(kind, index, !value.isNothing());
    // A key goes into a patch that sets its whole field.
    for (Value* patch : patches) {
        if (const Value& whole = (*patch)["set"][field.name]; path != field.name && !whole.isNothing())
            return setInPatch(*patch, "set", field.name, whole.withAt(content::splitPath(path).second, value));
    }
    if (!value.isNothing())
        setInPatch(*patches.back(), "set", path, value);
    clearFromPatches(kind, index, path, value.isNothing() ? nullptr : patches.back());
}

std::span<Value* const> FieldWriter::patchesOf(Kind kind, int index, bool needed)
{
    const auto [known, isNew] = m_patches.try_emplace({kind, index});
    std::vector<Value*>& patches = known->second;
    for (auto [next, end] = m_writtenPatches.equal_range({kind, index}); isNew && next != end; ++next)
        patches.push_back(&m_draft.open(next->second));
    if (!needed)
        return patches;
    const content::Entry& entry = m_draft.content().entry(kind, index);
    dependOn(entry.place.mod, true);
    if (patches.empty())
        patches.push_back(&m_draft.append(content::patchesSection, {}));
    if (patches.back()->members().empty())
        *patches.back() = Value().with(nameOf(kind), Value::ofText(entry.id));
    return patches;
}

void FieldWriter::clearFromPatches(Kind kind, int index, std::string_view path, const Value* sparing)
{
    for (Value* patch : patchesOf(kind, index, false)) {
        for (const std::string_view operation : {"set", "add", "remove"}) {
            const Value fields = (*patch)[operation];
            for (const Member& member : fields.members()) {
                const bool spared =
                    patch == sparing && operation == "set" && content::equalIgnoringCase(member.key, path);
                if (!spared && member.key.size() >= path.size() && content::pathsOverlap(member.key, path))
                    setInPatch(*patch, operation, member.key, {});
            }
        }
        dropIfIdle(*patch);
    }
}

} // namespace espalier::edit
