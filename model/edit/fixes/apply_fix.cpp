#include "model/content/text.h"
#include "model/content/value_json.h"
#include "model/edit/entry_edits.h"
#include "model/edit/writing/reference_rewriting.h"
#include "model/edit/writing/working_copy.h"

#include <algorithm>

namespace espalier::edit {
namespace {

using content::Fix;
using content::Mark;
using content::Member;

int fileOf(const Snapshot& snapshot, const content::Diagnostic& diagnostic)
{
    const content::SourceMod& mod = snapshot.edited();
    const auto file =
        std::ranges::find_if(mod.files, [&](const auto& one) { return mod.pathOf(*one) == diagnostic.file; });
    return file == mod.files.end() || !(*file)->whole ? none : static_cast<int>(file - mod.files.begin());
}

std::optional<Value> fixed(const Value& value, Mark mark, const Fix& fix);

/// A key with no value is replaced by the keys of a map in JSON, where null takes a key out.
Value withKeysOf(Value map, std::string_view json)
{
    const Value changes = content::fromJsonText(json).value_or(Value());
    for (const Member& change : changes.members())
        map = map.with(change.key, change.value);
    return map;
}

std::optional<Value> fixedMap(const Value& map, Mark mark, const Fix& fix)
{
    std::vector<Member> members(map.members().begin(), map.members().end());
    for (Member& member : members) {
        if (fix.action != Fix::Action::Remove && member.mark == mark) {
            const bool replaces = fix.action == Fix::Action::Replace;
            if (replaces && fix.text.starts_with('{'))
                return withKeysOf(map, fix.text);
            // A translation has its entry's id for a key, and that may hold dots.
            member.key.replace(0, replaces ? member.key.size() : content::splitPath(member.key).first.size(), fix.text);
            return map[member.key].isNothing() ? std::optional(Value::ofMap(members)) : std::nullopt;
        }
        if (const auto changed = fixed(member.value, mark, fix)) {
            // A prerequisite is nothing without its skill.
            const bool losesSkill = changed->isNothing() && content::equalIgnoringCase(member.key, "skill");
            return losesSkill || (changed->isNothing() && members.size() == 1) ? Value()
                                                                               : map.with(member.key, *changed);
        }
    }
    return std::nullopt;
}

/// None if the mark is not within the value.
std::optional<Value> fixed(const Value& value, Mark mark, const Fix& fix)
{
    if (fix.action != Fix::Action::RenameKey && value.mark() == mark &&
        (value.isScalar() || !value["skill"].isNothing()))
        return fix.action == Fix::Action::Remove ? Value() : Value::ofText(fix.text);
    if (!value.isList())
        return fixedMap(value, mark, fix);
    for (std::ptrdiff_t index = 0; index < std::ssize(value.items()); ++index) {
        const auto changed = fixed(value.items()[index], mark, fix);
        if (!changed)
            continue;
        std::vector<Value> items(value.items().begin(), value.items().end());
        items[index] = *changed;
        if (changed->isNothing())
            items.erase(items.begin() + index);
        return items.empty() ? Value() : Value::ofList(std::move(items));
    }
    return std::nullopt;
}

bool changesSubject(const Fix& fix)
{
    return fix.action == Fix::Action::SetFlag || fix.action == Fix::Action::MoveBefore;
}

/// For an id within a key, a formula, a take or a count by tag. The same entry if the diagnostic is about no such.
Value withEmbeddedIdFixed(const WorkingCopy& working, std::string_view section, const Value& entry,
                          const content::Diagnostic& diagnostic)
{
    using enum content::Code;
    if ((diagnostic.code != UnknownId && diagnostic.code != DeletedId && diagnostic.code != ShadowedId) ||
        diagnostic.ids.empty())
        return entry;
    const Fix& fix = *diagnostic.fix;
    return rewordedEntry(working, section, entry, [&](const Mention& mention) {
        const std::string_view written = content::trimmed(mention.written.text());
        const bool isAtFault =
            diagnostic.code == ShadowedId ? content::modPart(written).empty() : mention.index == none;
        if (!mention.isEmbedded || !isAtFault ||
            !content::equalIgnoringCase(content::localPart(written), content::localPart(diagnostic.ids.back())))
            return mention.written;
        return fix.action == Fix::Action::Remove ? Value() : Value::ofText(fix.text);
    });
}

/// The last entry of the file that starts at or before the diagnostic's place.
std::optional<SourceIndex> entryAround(const content::SourceFile& source, int file,
                                       const content::Diagnostic& diagnostic)
{
    std::optional<SourceIndex> found;
    for (int section = 0; section < std::ssize(source.sections); ++section) {
        for (int index = 0; const content::SourceEntry& entry : source.sections[section].entries) {
            const Mark start = entry.value.mark();
            if (std::pair(start.line + entry.lineShift, start.column) <= std::pair(diagnostic.line, diagnostic.column))
                found = SourceIndex{file, section, index};
            ++index;
        }
    }
    return found;
}

} // namespace

bool canFix(const Snapshot& snapshot, const content::Diagnostic& diagnostic)
{
    if (!diagnostic.fix || snapshot.edited().form == content::SourceMod::Form::Pack)
        return false;
    if (!changesSubject(*diagnostic.fix))
        return fileOf(snapshot, diagnostic) != none;
    // Another mod's entry is patched, unless that mod loads later.
    const content::Content& content = snapshot.content();
    const int index = diagnostic.subject ? content.find(*diagnostic.subject) : none;
    return index != none &&
           !content.mods[content.entry(diagnostic.subject->kind, index).place.mod].buildsOn(snapshot.editedMod());
}

Result<Snapshot> applyFix(const Snapshot& snapshot, const content::Diagnostic& diagnostic)
{
    if (!canFix(snapshot, diagnostic))
        return fail("this problem has no fix in the edited mod");
    if (diagnostic.fix->action == Fix::Action::SetFlag)
        return setField(snapshot, *diagnostic.subject, diagnostic.fix->text, Value::ofBoolean(true));
    if (diagnostic.fix->action == Fix::Action::MoveBefore)
        return moveEntry(snapshot, *diagnostic.subject, diagnostic.fix->text);

    WorkingCopy working(snapshot);
    const int file = fileOf(snapshot, diagnostic);
    const auto& sections = snapshot.edited().files[file]->sections;
    if (const auto around = entryAround(*snapshot.edited().files[file], file, diagnostic)) {
        const Value& entry = working.entry(*around);
        if (Value changed = withEmbeddedIdFixed(working, sections[around->section].key, entry, diagnostic);
            changed != entry) {
            working.open(*around) = std::move(changed);
            return working.finish();
        }
    }
    for (int section = 0; section < std::ssize(sections); ++section) {
        if (sections[section].mark == Mark{diagnostic.line, diagnostic.column} &&
            diagnostic.fix->action == Fix::Action::RenameKey) {
            working.renameSection({file, section}, diagnostic.fix->text);
            return working.finish();
        }
        for (int index = 0; index < std::ssize(sections[section].entries); ++index) {
            const content::SourceEntry& entry = sections[section].entries[index];
            if (auto changed =
                    fixed(entry.value, {diagnostic.line - entry.lineShift, diagnostic.column}, *diagnostic.fix)) {
                working.open({file, section, index}) = std::move(*changed);
                return working.finish();
            }
        }
    }
    return fail("the fix does not fit what stands there now");
}

} // namespace espalier::edit
