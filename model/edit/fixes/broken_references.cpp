#include "model/edit/fixes/broken_references.h"

#include "model/content/merge/id_table.h"
#include "model/content/text.h"
#include "model/edit/fields/stated_value.h"
#include "model/edit/writing/field_writer.h"

#include <algorithm>

namespace espalier::edit {
namespace {

using content::Content;
using content::Field;
using content::FieldType;
using content::Member;
using Role = BrokenReference::Role;

/// Whether a written id is the broken one, bare or in full.
bool isSpellingOf(const Content& content, const BrokenReference& broken, std::string_view written)
{
    const std::string id = content::lowered(content::trimmed(written));
    if (id == broken.id)
        return true;
    const auto [bare, full] = std::minmax({content::modPart(id), content::modPart(broken.id)});
    return content::localPart(id) == content::localPart(broken.id) && bare.empty() &&
           content.ids->findMod(full) != none;
}

/// A mention in `unlocks` that means nothing counts as a spell's.
bool isMentionOf(const Content& content, const BrokenReference& broken, const Mention& mention)
{
    return broken.role != Role::Tier && mention.index == none &&
           mention.kind == (broken.role == Role::Unlock ? Kind::Spell : broken.kind) &&
           isSpellingOf(content, broken, mention.written.text());
}

/// The mod whose patch deleted the entry; `none` if there never was one.
int deleterOf(const Snapshot& snapshot, const BrokenReference& broken)
{
    const Content& content = snapshot.content();
    const auto ownerAs = [&](Kind kind) {
        return content.ids->meaning(kind, content.mods[snapshot.editedMod()], broken.id).owner;
    };
    const auto* owner = ownerAs(broken.kind);
    if (!owner && broken.role == Role::Unlock)
        owner = ownerAs(Kind::Spell);
    return owner ? owner->deletion.mod : none;
}

/// Where both ids are translated, the text of the one that exists stands.
void dropSupersededTranslations(WorkingCopy& working, const BrokenReference& broken, int replacement)
{
    const auto meaningOf = [&](const Member& text) {
        return working.content().findFrom(working.mod(), broken.kind, text.key);
    };
    for (const SourceIndex index : working.entriesIn(content::translationsSection)) {
        const Value languages = working.entry(index);
        for (const Member& language : languages.members()) {
            const Value& texts = language.value[sectionOf(broken.kind)];
            if (std::ranges::count(texts.members(), replacement, meaningOf) == 0)
                continue;
            for (const Member& text : texts.members()) {
                if (meaningOf(text) != none || !isSpellingOf(working.content(), broken, text.key))
                    continue;
                Value& opened = working.open(index);
                opened =
                    opened.with(language.key, language.value.with(sectionOf(broken.kind), texts.with(text.key, {})));
            }
        }
    }
}

Result<Snapshot> mendOwnFiles(const Snapshot& snapshot, const BrokenReference& broken, const Target* replacement)
{
    // Rewording would also turn a spell's patch into an element's, so then the fields are mended one by one.
    if (broken.role == Role::Tier || (broken.role == Role::Unlock && replacement && replacement->kind == Kind::Element))
        return snapshot;
    // If the edited mod deletes the entry, its patches that name it are meant to stay.
    const int deleter = deleterOf(snapshot, broken);
    if (deleter == snapshot.editedMod())
        return snapshot;
    WorkingCopy working(snapshot);
    Value spelling;
    if (const int index = replacement ? working.find(*replacement) : none; index != none) {
        spelling = Value::ofText(spellingOf(working, replacement->kind, index));
        dropSupersededTranslations(working, broken, index);
    }
    const auto reword = [&](const Mention& mention) {
        return isMentionOf(working.content(), broken, mention) ? spelling : mention.written;
    };
    rewordAll(working, reword, deleter == none ? Removals::Reword : Removals::Keep);
    return working.finish();
}

bool isWritable(const Snapshot& snapshot, Kind kind, const content::Entry& entry)
{
    return entry.place.mod == snapshot.editedMod() ||
           (kind != Kind::Test && !snapshot.content().mods[entry.place.mod].buildsOn(snapshot.editedMod()));
}

/// What a field should say instead; none if it does not hold the id.
std::optional<Value> mendedValue(const Snapshot& snapshot, const BrokenReference& broken, Kind kind, int index,
                                 const Field& field, const Value& replacement)
{
    const Content& content = snapshot.content();
    if (field.type == FieldType::Tier && broken.role == Role::Tier) {
        const int holder = content.find(*broken.holder);
        const content::Skill& skill = content.skills[index];
        const bool isIt =
            holder != none && skill.discipline == content.skills[holder].discipline && skill.tierId == broken.id;
        return isIt ? std::optional(replacement) : std::nullopt;
    }
    const Value stated =
        broken.role == Role::Tier ? Value() : misreadValue(content, kind, index, field.name).value_or(Value());
    const Value mended = withEachId(field, stated, [&](const WrittenId& written) {
        const bool fits =
            broken.role == Role::Unlock ? written.maybeSpell : written.kind == broken.kind && !written.maybeSpell;
        const bool isIt = fits && isSpellingOf(content, broken, written.id.text()) &&
                          meaningIn(content, snapshot.editedMod(), written).second == none;
        return isIt ? replacement : written.id;
    });
    return mended == stated ? std::nullopt : std::optional(mended);
}

void mendEntry(const Snapshot& snapshot, FieldWriter& writer, const BrokenReference& broken, Kind kind, int index,
               const Value& replacement)
{
    for (const Field& field : fieldsOf(kind)) {
        const auto mended = mendedValue(snapshot, broken, kind, index, field, replacement);
        if (mended && mended->isNothing())
            writer.clear(kind, index, field.name);
        else if (mended)
            writer.set(kind, index, field.name, *mended);
    }
}

Result<Snapshot> mendMergedFields(const Snapshot& snapshot, const BrokenReference& broken, const Target* replacement)
{
    WorkingCopy working(snapshot);
    FieldWriter writer(working);
    const Value id = replacement ? Value::ofText(replacement->id) : Value();
    for (const Kind kind : content::allKinds) {
        for (int index = 0; index < working.content().count(kind); ++index) {
            const content::Entry& entry = working.content().entry(kind, index);
            if (!entry.misread.empty() && isWritable(snapshot, kind, entry))
                mendEntry(snapshot, writer, broken, kind, index, id);
        }
    }
    return working.finish();
}

Result<Snapshot> mendEverywhere(const Snapshot& snapshot, const BrokenReference& broken, const Target* replacement)
{
    return mendOwnFiles(snapshot, broken, replacement).and_then([&](const Snapshot& mended) {
        return mendMergedFields(mended, broken, replacement);
    });
}

} // namespace

int mentionsOf(const Snapshot& snapshot, const BrokenReference& broken)
{
    if (deleterOf(snapshot, broken) == snapshot.editedMod())
        return 0;
    WorkingCopy working(snapshot);
    int count = 0;
    rewordAll(working, [&](const Mention& mention) {
        count += isMentionOf(working.content(), broken, mention) ? 1 : 0;
        return mention.written;
    });
    return count;
}

Result<Snapshot> redirect(const Snapshot& snapshot, const BrokenReference& broken, const Target& replacement)
{
    return mendEverywhere(snapshot, broken, &replacement);
}

Result<Snapshot> dropMentions(const Snapshot& snapshot, const BrokenReference& broken)
{
    const auto isBadValue = [](const content::Diagnostic& problem) { return problem.code == content::Code::BadValue; };
    return mendEverywhere(snapshot, broken, nullptr).and_then([&](const Snapshot& after) -> Result<Snapshot> {
        const std::vector<content::Diagnostic>& problems = after.content().problems;
        if (std::ranges::count_if(problems, isBadValue) <=
            std::ranges::count_if(snapshot.content().problems, isBadValue))
            return after;
        return fail(std::find_if(problems.rbegin(), problems.rend(), isBadValue)->message);
    });
}

} // namespace espalier::edit
