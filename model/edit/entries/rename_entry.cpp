#include "model/content/merge/id_table.h"
#include "model/content/text.h"
#include "model/edit/entries/rename_placeholders.h"
#include "model/edit/entry_edits.h"
#include "model/edit/writing/reference_rewriting.h"

#include <fmt/core.h>

namespace espalier::edit {
namespace {

void renameMod(WorkingCopy& working, const std::string& id)
{
    rewordAll(working, [&](const Mention& mention) {
        const std::string& written = mention.written.text();
        const bool isOwn = content::equalIgnoringCase(content::modPart(written), working.modId());
        return isOwn ? Value::ofText(fmt::format("{}:{}", id, content::localPart(written))) : mention.written;
    });
    working.noteId({Kind::Mod, working.modId(), id});
    for (const Kind kind : content::namedKinds) {
        for (int index = 0; index < working.content().count(kind); ++index) {
            if (const std::string& old = working.content().entry(kind, index).id; working.owns(kind, index))
                working.noteId({kind, old, fmt::format("{}:{}", id, content::localPart(old))});
        }
    }
}

Value withAlias(const Value& entry, std::string_view added, std::string_view dropped)
{
    std::vector<Value> aliases;
    for (const Value& alias : entry["aliases"].items()) {
        if (!alias.isBlank() && !content::equalIgnoringCase(alias.text(), dropped))
            aliases.push_back(alias);
    }
    if (!added.empty())
        aliases.push_back(Value::ofText(std::string(added)));
    else if (aliases.size() == entry["aliases"].items().size())
        return entry;
    return entry.with("aliases", aliases.empty() ? Value() : Value::ofList(std::move(aliases)));
}

} // namespace

Result<Snapshot> renameEntry(const Snapshot& snapshot, const Target& target, std::string_view newId, FormerId formerId)
{
    WorkingCopy working(snapshot);
    const Kind kind = target.kind;
    const int index = working.find(target);
    if (working.isRefused())
        return working.finish();
    const content::Entry& entry = working.content().entry(kind, index);
    std::string id = content::lowered(content::trimmed(newId));
    if (content::modPart(id) == working.modId())
        id.erase(0, working.modId().size() + 1);

    if (!findField(kind, "id") || entry.source.file == none)
        return fail(fmt::format("this {} has no id to change", nameOf(kind)));
    if (!working.owns(kind, index))
        return fail(fmt::format("{} belongs to another mod, which alone can rename it", entry.id));
    if (!content::isId(id))
        return fail(fmt::format("{} is no id; use ASCII letters, digits, _, - and .", content::inQuotes(newId)));
    if (id == content::localPart(entry.id))
        return snapshot;
    const auto* twin = working.content().ids->find(kind, working.mod(), id);
    if (kind == Kind::Mod ? working.content().find(kind, id) != none : twin && twin->index != index)
        return fail(fmt::format("a {} has, or had, the id {} already", nameOf(kind), id));
    // References in the part that was not read would be left behind.
    for (const content::FilePointer& file : working.files().files) {
        if (!file->whole && kind == Kind::Mod)
            return fail(fmt::format("mend {} first, since it may name the mod", file->name));
    }

    if (kind == Kind::Mod) {
        renameMod(working, id);
    } else {
        unshadow(working, kind, id);
        fixRuleIds(working, [kind](int) { return kind == Kind::Element; });
        const Value spelling = Value::ofText(spellingOfOwn(working, kind, id));
        rewordAll(
            working,
            [&](const Mention& mention) {
                return mention.kind == kind && mention.index == index ? spelling : mention.written;
            },
            Removals::Reword,
            [&](const content::Skill& skill) {
                return kind == Kind::Skill && !mentionsSkill(skill, [index](int other) { return other == index; });
            });
        if (kind == Kind::Stat)
            renamePlaceholders(working, index, id);
        working.noteId({kind, entry.id, fmt::format("{}:{}", working.modId(), id)});
    }
    Value& written = working.open(entry.source);
    written = written.with("id", Value::ofText(id));
    if (kind != Kind::Mod)
        written = withAlias(written, formerId == FormerId::KeepAsAlias ? content::localPart(entry.id) : "", id);
    return working.finish();
}

} // namespace espalier::edit
