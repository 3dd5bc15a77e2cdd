#include "model/content/merge/merging.h"

#include "model/content/fields/reader.h"
#include "model/content/format.h"
#include "model/content/limits.h"
#include "model/content/problems/blame.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::content {

bool Written::allows(Code code) const
{
    return severityOf(code) == Severity::Warning &&
           std::ranges::any_of(value()["allow"].items(),
                               [code](const Value& item) { return equalIgnoringCase(item.text(), nameOf(code)); });
}

Place Written::placeOf(Mark mark) const
{
    if (mark.line == 0)
        mark = value().mark();
    return {mod, file, mark.line + entry->lineShift, mark.column};
}

Merging::Merging() : ids(std::make_shared<IdTable>())
{
    content.ids = ids;
}

std::vector<Written> Merging::writtenIn(int mod, std::string_view section) const
{
    std::vector<Written> found;
    const std::optional<Kind> kind = kindOfSection(section);
    if (!refused[mod] && (!kind || formatOf(*kind) <= formatReadIn(content.mods[mod]))) {
        std::size_t count = 0;
        for (const FilePointer& file : content.mods[mod].files->files) {
            for (const SourceSection& one : file->sections)
                count += equalIgnoringCase(one.key, section) ? one.entries.size() : 0;
        }
        found.reserve(count);
        forEachEntry(*content.mods[mod].files, section,
                     [&](SourceIndex index, const SourceFile& file, const SourceEntry& entry) {
                         found.push_back({mod, &file, &entry, index});
                     });
    }
    return found;
}

Written Merging::writtenOf(const Entry& entry) const
{
    const int mod = entry.place.mod;
    return {mod, entry.place.file, &content.mods[mod].files->entryAt(entry.source), entry.source};
}

Place Merging::placeOfField(const Entry& entry, std::string_view field) const
{
    if (const auto patch = lastPatchOf(entry, field))
        return *patch;
    const Written written = writtenOf(entry);
    return written.placeOf(written.value()[field].mark());
}

Diagnostic* Merging::report(Code code, Kind kind, int index, const Place& place, std::string message,
                            const Field* field)
{
    if (index != none && content.entry(kind, index).allows(code))
        return nullptr;
    if (kind == Kind::Skill && index != none)
        faultySkills.push_back(index);
    if (severityOf(code) == Severity::Error)
        markMisread(kind, index, field);
    return &content.problems.emplace_back(content.problem(code, kind, index, place, std::move(message)));
}

void Merging::markMisread(Kind kind, int index, const Field* field)
{
    if (index == none)
        return;
    if (kind == Kind::Skill)
        faultySkills.push_back(index);
    Entry& entry = content.entry(kind, index);
    if (field)
        entry.misread.insert(*field);
    else
        entry.misread = FieldSet::all();
    entry.broken = entry.broken || !field || field->analysed;
}

bool Merging::affordCopy(std::size_t values, const Place& place)
{
    if (copiedValues > limits::copiedValues)
        return false;
    copiedValues += values;
    if (copiedValues <= limits::copiedValues)
        return true;
    content.whole = false;
    report(Code::Limit, Kind::Mod, none, place,
           fmt::format("like and patches copy more than {} values", limits::copiedValues));
    return false;
}

} // namespace espalier::content
