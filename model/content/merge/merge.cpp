#include "model/content/fields/codec.h"
#include "model/content/fields/reader.h"
#include "model/content/merge/completion.h"
#include "model/content/merge/load_order.h"
#include "model/content/merge/registration.h"
#include "model/content/merge/translations.h"
#include "model/content/problems/repeats.h"
#include "model/content/text.h"

#include <fmt/core.h>

namespace espalier::content {
namespace {

constexpr std::array listedKinds{Kind::Discipline, Kind::Skill, Kind::Element, Kind::Rule, Kind::Spell,
                                 Kind::Test,       Kind::Tag,   Kind::Stat,    Kind::Build};

/// False if there was anything to remark on.
bool readEntry(Merging& merging, Kind kind, int index)
{
    Entry& entry = merging.content.entry(kind, index);
    const Written written = merging.writtenOf(entry);
    Reader reader(merging.content, written, kind, index);
    readFields(reader, kind, written.value(), entry);
    const auto remarks = [&] { return merging.content.problems.size() + merging.danglingReferences.holderCount(); };
    const std::size_t before = remarks();
    reader.reportTo(merging);
    return remarks() == before;
}

/// They are left out, but one run names their other mistakes too.
void readRejected(Merging& merging, Kind kind, std::span<const Written> rejected)
{
    for (const Written& written : rejected) {
        Reader reader(merging.content, written, kind);
        readFields(reader, kind, written.value(), *blankEntry(kind));
        reader.reportTo(merging);
    }
}

/// Each mod's section overrides those before it, field by field.
void readSpellbar(Merging& merging, int mod)
{
    Spellbar& spellbar = merging.content.spellbar;
    FieldSet givenByMod;
    for (const Written& written : merging.writtenIn(mod, sectionOf(Kind::Spellbar))) {
        if (spellbar.place.mod == none) {
            spellbar.place = written.placeOf();
            spellbar.source = written.index;
        }
        Reader reader(merging.content, written, Kind::Spellbar, 0);
        if (!written.value().isMap())
            reader.refuse("spellbar", written.value(), "a map such as {slots: 5}");
        const FieldSet given = readFields(reader, Kind::Spellbar, written.value(), spellbar);
        for (const Field& field : fieldsOf(Kind::Spellbar)) {
            if (!given.contains(field))
                continue;
            const Mark mark = written.value()[field.name].mark();
            const Reader::FieldScope scope(reader, &field);
            if (givenByMod.contains(field))
                reader.note(Code::DuplicateKey, mark,
                            fmt::format("this mod sets the spellbar's {} twice; remove one", field.name));
            spellbar.patches.push_back({std::string(field.name), written.placeOf(mark)});
        }
        givenByMod |= given;
        reader.reportTo(merging);
    }
}

void nameTheNameless(Merging& merging, Kind kind)
{
    for (int index = 0; index < merging.content.count(kind); ++index) {
        Entry& entry = merging.content.entry(kind, index);
        if (!entry.name.empty())
            continue;
        const std::string_view asWritten = trimmed(merging.writtenOf(entry).value()["id"].text());
        entry.name = localPart(asWritten.empty() ? std::string_view(entry.id) : asWritten);
    }
}

} // namespace

Merged update(Merged earlier, std::span<const ModPointer> mods)
{
    Merging merging;
    SkillRecycler recycler(std::move(earlier));
    orderMods(merging, mods);
    const std::vector<Patch> patches = findPatches(merging);
    std::map<Kind, std::vector<Written>> rejected;
    for (const Kind kind : listedKinds)
        rejected[kind] = registerEntries(merging, kind, patches, recycler);

    const std::vector<int> unreadSkills = recycler.relocate(merging);
    for (const Kind kind : listedKinds) {
        if (kind == Kind::Skill) {
            for (const int skill : unreadSkills)
                recycler.noteReading(merging, skill, readEntry(merging, kind, skill));
        } else {
            for (int index = 0; index < merging.content.count(kind); ++index)
                readEntry(merging, kind, index);
        }
        readRejected(merging, kind, rejected[kind]);
    }
    for (int mod = 0; mod < std::ssize(merging.content.mods); ++mod)
        readSpellbar(merging, mod);
    applyPatches(merging, patches);
    readTranslations(merging);
    merging.danglingReferences.reportTo(merging);

    completeSkills(merging);
    completeAmounts(merging);
    completeStats(merging);
    completeTiers(merging);
    completeSpells(merging);
    for (const Kind kind : listedKinds)
        nameTheNameless(merging, kind);
    joinRepeats(merging.content.problems);
    std::vector<SkillReading> readings = recycler.takeReadings(merging);
    return {std::move(merging.content), std::move(readings), static_cast<int>(unreadSkills.size())};
}

Content merge(std::span<const ModPointer> mods)
{
    return update({}, mods).content;
}

} // namespace espalier::content
