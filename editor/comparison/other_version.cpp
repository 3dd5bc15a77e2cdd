#include "editor/comparison/other_version.h"

#include "editor/storage/read/load.h"

#include <algorithm>

namespace espalier::editor {

Result<void> OtherVersion::readOwnMods(const Present& present, const std::stop_token& stop)
{
    if (m_path.isEmpty()) {
        const content::SourceMod& edited = present.snapshot.edited();
        m_savedFiles = present.savedFiles;
        m_ownMods = {std::make_shared<const content::SourceMod>(
            storage::withChanges(edited, storage::changesBetween(storage::filesOf(edited), m_savedFiles)))};
        return {};
    }
    auto mods = storage::readMods(m_path, stop);
    if (!mods)
        return tl::unexpected(mods.error());
    storage::addDependencies(*mods, {.switchedOff = present.switchedOff}, stop);
    if (stop.stop_requested())
        return fail("reading was cancelled");
    m_ownMods = std::move(*mods);
    return {};
}

Result<content::ContentPointer> OtherVersion::contentFor(const Present& present, const std::stop_token& stop)
{
    const bool isFirstUse = m_ownMods.empty();
    if (isFirstUse || (m_path.isEmpty() && present.savedFiles != m_savedFiles)) {
        m_content.reset();
        if (const Result<void> read = readOwnMods(present, stop); !read)
            return tl::unexpected(read.error());
    }
    std::vector others(present.snapshot.mods().begin(), present.snapshot.mods().end());
    others.erase(others.begin() + present.snapshot.editedIndex());
    if (m_content && others == m_mergedWith)
        return m_content;

    std::set<std::string> ownIds;
    for (const content::ModPointer& mod : m_ownMods)
        ownIds.insert(content::headerOf(*mod).id);
    std::vector<content::ModPointer> mods = m_ownMods;
    std::ranges::copy_if(others, std::back_inserter(mods),
                         [&](const content::ModPointer& mod) { return !ownIds.contains(content::headerOf(*mod).id); });
    // The saved mod may need one that the edits have done away with.
    storage::addDependencies(mods, {.switchedOff = present.switchedOff});
    auto merged = std::make_shared<const content::Content>(content::merge(mods));
    if (isFirstUse && !m_path.isEmpty() && !merged->whole) {
        m_ownMods.clear();
        const auto error = std::ranges::find_if(merged->problems, &content::Diagnostic::isError);
        return fail(error == merged->problems.end() ? "part of it cannot be read" : content::toLine(*error));
    }
    m_mergedWith = std::move(others);
    m_content = std::move(merged);
    return m_content;
}

} // namespace espalier::editor
