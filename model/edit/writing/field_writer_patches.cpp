#include "model/content/fields/key_paths.h"
#include "model/content/text.h"
#include "model/edit/writing/field_writer.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::edit {

using content::Field;
using content::Member;

namespace {

/// Whether taking back the mod's patch of a plain value would leave this very value.
bool undoesOwnPatch(const WorkingCopy& working, Kind kind, int index, const Field& field, std::string_view path,
                    const Value& value)
{
    const content::Entry& entry = working.content().entry(kind, index);
    const auto concernsPath = [&](const content::PatchRecord& patch) {
        return content::pathsOverlap(patch.path, path);
    };
    const auto isAnother = [&](const content::PatchRecord& patch) {
        return concernsPath(patch) && (patch.place.mod != working.mod() || patch.path != path);
    };
    // A path or a bare id means something else in each mod.
    if (!value.isScalar() || holdsReferences(field) || field.type == content::FieldType::Icon ||
        std::ranges::none_of(entry.patches, concernsPath) || std::ranges::any_of(entry.patches, isAnother))
        return false;
    const Value& written = working.content().mods[entry.place.mod].files->entryAt(entry.source).value.at(path);
    const bool mayInherit = kind == Kind::Skill && working.content().skills[index].like != none;
    if (written.isNothing())
        return !mayInherit && path == field.name && value == defaultOf(kind, field);
    return value == written;
}

} // namespace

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
        return m_working.refuse(
            fmt::format("only the mod {} itself can change that",
                        m_working.content().mods[m_working.content().entry(kind, index).place.mod].id));
    // A patch that repeats the original would override the game's next change to it.
    if (undoesOwnPatch(m_working, kind, index, field, path, value))
        return clearFromPatches(kind, index, path);
    const auto patches = patchesOf(kind, index, !value.isNothing());
    // A key goes into a patch that sets its whole field.
    for (Value* patch : patches) {
        if (const Value& whole = (*patch)["set"][field.name]; path != field.name && !whole.isNothing())
            return setInPatch(*patch, "set", field.name,
                              withKey(m_working.content(), m_working.mod(), index, field, whole,
                                      content::splitPath(path).second, value));
    }
    if (!value.isNothing())
        setInPatch(*patches.back(), "set", path, value);
    clearFromPatches(kind, index, path, value.isNothing() ? nullptr : patches.back());
}

void FieldWriter::removeByPatch(Kind kind, int index, const Field& field, std::span<const Value> ids)
{
    if (ids.empty())
        return;
    Value& patch = *patchesOf(kind, index, true).back();
    setInPatch(patch, "remove", field.name, joined(patch["remove"][field.name], ids));
}

std::span<Value* const> FieldWriter::patchesOf(Kind kind, int index, bool needed)
{
    const auto [known, isNew] = m_patches.try_emplace({kind, index});
    std::vector<Value*>& patches = known->second;
    for (auto [next, end] = m_writtenPatches.equal_range({kind, index}); isNew && next != end; ++next)
        patches.push_back(&m_working.open(next->second));
    if (!needed)
        return patches;
    const content::Entry& entry = m_working.content().entry(kind, index);
    dependOn(entry.place.mod, true);
    if (patches.empty())
        patches.push_back(&m_working.append(content::patchesSection, {}));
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
                const Field* field = findField(kind, member.key);
                const std::string key =
                    field ? canonicalPath(m_working.content(), m_working.mod(), *field, member.key) : member.key;
                if (!spared && key.size() >= path.size() && content::pathsOverlap(key, path))
                    setInPatch(*patch, operation, member.key, {});
            }
        }
        dropIfIdle(*patch);
    }
}

} // namespace espalier::edit
