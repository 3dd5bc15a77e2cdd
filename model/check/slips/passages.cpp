#include "model/check/slips/passages.h"

#include "model/content/format.h"
#include "model/content/merge/patches.h"
#include "model/content/text.h"

#include <algorithm>
#include <map>

namespace espalier::check {

using content::Kind;

namespace {

std::pair<Kind, int> subjectOfPassage(const Passage* passage)
{
    return {passage->kind, passage->index};
}

Passage patchPassage(const content::Content& content, const content::Written& written)
{
    const std::optional<Kind> kind = patchedKind(written.value());
    if (!kind)
        return {Passage::Type::Patch, written};
    const std::string& target = content::Patch{written, *kind}.target().text();
    return {Passage::Type::Patch, written, *kind, content.findFrom(written.mod, *kind, target)};
}

} // namespace

std::vector<const content::Value*> Passage::fieldMaps() const
{
    if (type == Type::Patch)
        return {&written.value()["set"], &written.value()["add"]};
    if (type == Type::Entry)
        return {&written.value()};
    return {};
}

content::Diagnostic Passage::problem(const content::Content& content, content::Code code, content::Mark mark,
                                     std::string message) const
{
    content::Diagnostic found = content.problem(code, kind, index, written.placeOf(mark), std::move(message));
    if (!found.ids.empty())
        found.message.insert(0, found.ids.front() + ": ");
    return found;
}

Passages::Passages(const content::Content& content)
{
    std::map<std::pair<int, content::SourceIndex>, int> indices;
    for (const Kind kind : content::allKinds) {
        for (int index = 0; index < content.count(kind); ++index)
            indices[{content.entry(kind, index).place.mod, content.entry(kind, index).source}] = index;
    }
    for (int mod = 0; mod < std::ssize(content.mods); ++mod) {
        const auto addSection = [&](std::string_view section, const auto& passageOf) {
            forEachEntry(
                *content.mods[mod].files, section,
                [&](content::SourceIndex at, const content::SourceFile& file, const content::SourceEntry& entry) {
                    m_all.push_back(passageOf(content::Written{mod, &file, &entry, at}));
                });
        };
        // There is no telling what a newer format means.
        if (content.mods[mod].format > content::currentFormat)
            continue;
        for (const Kind kind : content::allKinds) {
            if (formatOf(kind) > formatReadIn(content.mods[mod]))
                continue;
            addSection(sectionOf(kind), [&](const content::Written& written) {
                const auto found = indices.find({mod, written.index});
                const int index = found == indices.end() ? content::none : found->second;
                return Passage{Passage::Type::Entry, written, kind, kind == Kind::Spellbar ? 0 : index};
            });
        }
        addSection(content::patchesSection,
                   [&](const content::Written& written) { return patchPassage(content, written); });
        addSection(content::translationsSection, [&](const content::Written& written) {
            return Passage{Passage::Type::Translations, written, Kind::Mod, mod};
        });
    }
    m_byEntry.reserve(m_all.size());
    for (const Passage& passage : m_all)
        m_byEntry.push_back(&passage);
    std::ranges::stable_sort(m_byEntry, {}, subjectOfPassage);
}

Setting Passages::lastSetting(Kind kind, int index, std::string_view path) const
{
    Setting last;
    for (const Passage* passage : std::ranges::equal_range(m_byEntry, std::pair(kind, index), {}, subjectOfPassage)) {
        for (const content::Value* fields : passage->fieldMaps()) {
            for (const content::Member& member : fields->members()) {
                if (content::pathsOverlap(member.key, path))
                    last = {passage, &member};
            }
        }
    }
    return last;
}

} // namespace espalier::check
