#include "editor/document/session/icon_finder.h"

#include "editor/storage/location.h"
#include "editor/storage/read/icons.h"
#include "model/check/patches/baseline_file.h"

#include <algorithm>
#include <utility>

namespace espalier::editor {
namespace {

using content::SourceEntry;
using content::SourceMod;

/// An entry that an edit left alone has the same index as before, counted from the start or from the end. It shares its
/// value with the old one, so that comparing the two costs next to nothing.
std::vector<SourceEntry> entriesNotIn(std::span<const SourceEntry> before, std::span<const SourceEntry> after)
{
    std::ptrdiff_t shift = 0;
    std::ptrdiff_t otherShift = std::ssize(before) - std::ssize(after);
    std::vector<SourceEntry> changed;
    for (std::ptrdiff_t index = 0; index < std::ssize(after); ++index) {
        const auto wasAt = [&](std::ptrdiff_t old) {
            return old >= 0 && old < std::ssize(before) && before[old].value == after[index].value;
        };
        if (wasAt(index + shift))
            continue;
        if (wasAt(index + otherShift))
            std::swap(shift, otherShift);
        else
            changed.push_back(after[index]);
    }
    return changed;
}

/// Undo takes an icon out of the mod but not off the disk, where a new one must not take its name.
void addStoredIcons(SourceMod& mod, const storage::Files& stored)
{
    storage::Changes icons = storage::changesBetween(storage::filesOf(mod), stored);
    std::erase_if(icons, [&](const storage::Change& file) {
        return file.before || file.name == storage::arrangementName(mod) || file.name == check::baselineName(mod) ||
               storage::isYamlName(QString::fromStdString(file.name));
    });
    if (!icons.empty())
        mod = storage::withChanges(std::move(mod), icons);
}

} // namespace

IconFinder::IconFinder(SourceMod opened) : m_last(std::move(opened))
{
    for (std::string& path : content::iconPathsOf(m_last)) {
        if (!m_last.assets->contains(path))
            m_missing.insert(std::move(path));
    }
}

storage::Files IconFinder::complete(SourceMod& mod, const storage::Files& stored)
{
    const bool hasSameIcons = mod.assets == m_last.assets;
    if (!hasSameIcons)
        addStoredIcons(mod, stored);
    storage::Files read;
    if (!mod.folder.empty()) {
        const bool followsLast = hasSameIcons && mod.folder == m_last.folder;
        read = readNamed(mod, content::iconPathsOf(followsLast ? changedEntries(m_last, mod) : mod));
    }
    if (!std::exchange(m_hasInspected, true) || !hasSameIcons)
        storage::refuseBadIcons(mod);
    m_last = mod;
    return read;
}

void IconFinder::lookAgain()
{
    // With no files to compare with, every entry counts as changed.
    if (!std::exchange(m_missing, {}).empty())
        m_last.files.clear();
}

storage::Files IconFinder::readNamed(SourceMod& mod, std::vector<std::string> paths)
{
    std::erase_if(paths,
                  [&](const std::string& path) { return mod.assets->contains(path) || m_missing.contains(path); });
    storage::addIcons(mod, paths);
    storage::Files read;
    for (const std::string& path : paths) {
        if (const auto found = mod.assets->find(path); found == mod.assets->end())
            m_missing.insert(path);
        else if (found->second.bytes)
            read.emplace(path, found->second.bytes);
    }
    return read;
}

SourceMod changedEntries(const SourceMod& before, const SourceMod& after)
{
    SourceMod changed;
    for (const content::FilePointer& file : after.files) {
        const content::FilePointer old = storage::fileNamed(before, file->name);
        if (old == file)
            continue;
        content::SourceFile part{file->name};
        for (std::size_t index = 0; index < file->sections.size(); ++index) {
            const content::SourceSection& section = file->sections[index];
            std::span<const SourceEntry> oldEntries;
            if (old && index < old->sections.size() && old->sections[index].key == section.key)
                oldEntries = old->sections[index].entries;
            part.sections.push_back({section.key, section.mark, entriesNotIn(oldEntries, section.entries)});
        }
        changed.files.push_back(std::make_shared<const content::SourceFile>(std::move(part)));
    }
    return changed;
}

} // namespace espalier::editor
