#include "editor/storage/changes.h"

#include "editor/storage/location.h"
#include "model/check/patches/baseline_file.h"
#include "model/yaml/parse.h"
#include "model/yaml/read/alias_limit.h"

#include <algorithm>

namespace espalier::storage {
namespace {

using content::SourceFile;
using content::SourceMod;

bool isYaml(const std::string& name)
{
    return isYamlName(QString::fromStdString(name));
}

bool wasRead(const SourceFile& file)
{
    return file.whole || !file.text.empty();
}

/// Where the file of that name stands, or would.
auto positionOf(const std::vector<content::FilePointer>& files, const std::string& name)
{
    return std::ranges::lower_bound(files, name, {}, &SourceFile::name);
}

bool sameEntries(const content::FilePointer& a, const content::FilePointer& b)
{
    const auto sameSection = [](const content::SourceSection& x, const content::SourceSection& y) {
        return x.key == y.key &&
               std::ranges::equal(x.entries, y.entries, {}, &content::SourceEntry::value, &content::SourceEntry::value);
    };
    return a == b || (a->name == b->name && a->text == b->text && a->problems == b->problems &&
                      std::ranges::equal(a->sections, b->sections, sameSection));
}

} // namespace

bool sameBytes(const Bytes& a, const Bytes& b)
{
    return a == b || (a && b && *a == *b);
}

Bytes orEmpty(const Bytes& bytes)
{
    return bytes ? bytes : std::make_shared<const std::string>();
}

Files filesOf(const SourceMod& mod)
{
    Files files;
    for (const auto& [path, asset] : *mod.assets) {
        if (asset.bytes)
            files.emplace_hint(files.end(), path, asset.bytes);
    }
    for (const content::FilePointer& file : mod.files) {
        if (wasRead(*file))
            files.emplace(file->name, Bytes(file, &file->text));
    }
    if (mod.arrangement)
        files.emplace(arrangementName(mod), mod.arrangement);
    if (mod.baseline)
        files.emplace(check::baselineName(mod), mod.baseline);
    return files;
}

Bytes bytesOf(const Files& files, std::string_view name)
{
    const auto found = files.find(name);
    return found == files.end() ? nullptr : found->second;
}

content::FilePointer fileNamed(const SourceMod& mod, const std::string& name)
{
    const auto found = positionOf(mod.files, name);
    return found != mod.files.end() && (*found)->name == name ? *found : nullptr;
}

Changes changesBetween(const Files& before, const Files& after)
{
    Changes changes;
    for (const auto& [name, bytes] : after) {
        if (const Bytes old = bytesOf(before, name); !sameBytes(old, bytes))
            changes.push_back({name, old, bytes});
    }
    for (const auto& [name, bytes] : before) {
        if (!after.contains(name))
            changes.push_back({name, bytes, nullptr});
    }
    std::ranges::sort(changes, {}, &Change::name);
    return changes;
}

Changes editsOf(const SourceMod& mod, const Files& stored)
{
    Changes changes = changesBetween(stored, filesOf(mod));
    const std::string arrangement = arrangementName(mod);
    const std::string baseline = check::baselineName(mod);
    std::optional<std::vector<std::string>> used;
    std::erase_if(changes, [&](const Change& change) {
        if (isYaml(change.name)) {
            // Undo can bring back a version in which the file could not be read. That must not delete it.
            const content::FilePointer file = fileNamed(mod, change.name);
            return file && !wasRead(*file);
        }
        if (change.name == baseline)
            return false;
        if (change.name == arrangement || !change.after)
            return true;
        if (!used)
            used = content::iconPathsOf(mod);
        return !std::ranges::binary_search(*used, change.name);
    });
    return changes;
}

bool hasEdits(const SourceMod& mod, const Files& stored)
{
    const auto isEdited = [&](const content::FilePointer& file) {
        const Bytes old = bytesOf(stored, file->name);
        return wasRead(*file) && !sameBytes(old, Bytes(file, &file->text)) && isYaml(file->name);
    };
    return std::ranges::any_of(mod.files, isEdited) || !editsOf(mod, stored).empty();
}

void applyChanges(Files& files, const Changes& changes)
{
    for (const Change& change : changes) {
        if (change.after)
            files[change.name] = change.after;
        else
            files.erase(change.name);
    }
}

SourceMod withChanges(SourceMod mod, const Changes& changes)
{
    content::Assets assets = *mod.assets;
    for (const Change& change : changes) {
        if (change.name == arrangementName(mod)) {
            mod.arrangement = change.after;
        } else if (change.name == check::baselineName(mod)) {
            mod.baseline = change.after;
        } else if (isYaml(change.name)) {
            const std::size_t allowance =
                yaml::aliasAllowanceAfter({mod.files.cbegin(), positionOf(mod.files, change.name)});
            const auto file = change.after ? parseLike(change.name, *change.after, &mod, allowance) : nullptr;
            std::erase_if(mod.files, [&](const content::FilePointer& old) { return old->name == change.name; });
            if (file)
                mod.files.insert(positionOf(mod.files, change.name), file);
        } else if (change.after) {
            assets[change.name] = {.bytes = change.after};
        } else {
            assets.erase(change.name);
        }
    }
    yaml::shareAliasLimit(mod.files);
    mod.assets = std::make_shared<const content::Assets>(std::move(assets));
    return mod;
}

content::FilePointer parseLike(const std::string& name, std::string text, const SourceMod* previous,
                               std::size_t aliasAllowance)
{
    content::FilePointer old = previous ? fileNamed(*previous, name) : nullptr;
    if (!old || old->text.empty())
        return std::make_shared<const SourceFile>(yaml::parse(name, std::move(text), aliasAllowance));
    if (old->text == text && yaml::readsAlikeWith(*old, aliasAllowance))
        return old;
    return std::make_shared<const SourceFile>(yaml::reparse(*old, std::move(text), aliasAllowance));
}

bool sameMod(const SourceMod& a, const SourceMod& b)
{
    const auto sameAsset = [](const auto& x, const auto& y) {
        return x.first == y.first && x.second.status == y.second.status && sameBytes(x.second.bytes, y.second.bytes);
    };
    return a.problems == b.problems && sameBytes(a.arrangement, b.arrangement) && sameBytes(a.baseline, b.baseline) &&
           std::ranges::equal(a.files, b.files, sameEntries) &&
           (a.assets == b.assets || std::ranges::equal(*a.assets, *b.assets, sameAsset));
}

std::string arrangementName(const SourceMod& mod)
{
    if (mod.form != SourceMod::Form::OneFile || mod.files.empty())
        return "mod.layout";
    const std::string& name = mod.files.front()->name;
    return name.substr(0, name.rfind('.')) + ".layout";
}

} // namespace espalier::storage
