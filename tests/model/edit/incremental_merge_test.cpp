#include "model/check/check.h"
#include "model/content/fields/fields.h"
#include "model/content/links/mentions.h"
#include "model/content/merge/update.h"
#include "model/edit/entry_edits.h"
#include "model/edit/skills/link_edits.h"
#include "model/yaml/emit.h"
#include "model/yaml/parse.h"
#include "tests/support/mods.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <fmt/core.h>

namespace espalier::test {
namespace {

using content::Kind;
using content::Value;

/// Few, so that ids clash, shadow one another and come back.
std::string someId(Dice& dice)
{
    if (dice.chance(2))
        return "null";
    return fmt::format("{}s{}", dice.chance(10) ? "base:" : "", dice.below(24));
}

std::pair<std::string, std::string> someField(Dice& dice)
{
    const std::array<std::pair<std::string, std::string>, 25> fields{{
        {"requires", someId(dice)},
        {"requires", fmt::format("[{}, {}]", someId(dice), someId(dice))},
        {"requires_any", fmt::format("[{}, {}]", someId(dice), someId(dice))},
        {"excludes", someId(dice)},
        {"like", someId(dice)},
        {"aliases", fmt::format("s{}", dice.below(30))},
        {"name", "Named"},
        {"description", "Described"},
        {"cost", dice.pick(std::array{"2", "[1, 2]", "many"})},
        {"ranks", "2"},
        {"tier", dice.pick(std::array{"low", "high", "null", "none"})},
        {"pin", "{slot: 2}"},
        {"icon", dice.pick(std::array{"a.svg", "b.svg"})},
        {"unlocks", dice.pick(std::array{"fire", "[fire, fire]", "ice"})},
        {"allow", "[duplicate-prerequisite, shadowed-id]"},
        {"colour", "red"},
        {"neighbours", someId(dice)},
        {"requires_any", fmt::format("[[{}, {}], {}]", someId(dice), someId(dice), someId(dice))},
        {"requires", dice.pick(std::array{"{tag: hot}", "[{tag: hot}, {tag: hot, count: 2}]"})},
        {"tags", dice.pick(std::array{"hot", "[hot, hot]", "cold"})},
        {"effects", dice.pick(std::array{"{hp: 2}", "{hp: [1, 2]}", "{hp: {times: 1 + rank}}", "{mana: 1}"})},
        {"options", dice.pick(std::array{"[p, p]", "[{id: p, icon: a.svg, effects: {hp: 1}}, {id: q, unlocks: ice}]"})},
        {"cost", dice.pick(std::array{"{points: 2, gold: 3 * rank}", "2 - rank"})},
        {"needs", "{level: [1, 2]}"},
        {"start", "true"},
    }};
    return dice.pick(fields);
}

std::string someSkill(Dice& dice, int number)
{
    std::map<std::string, std::string> fields;
    for (int count = dice.below(3); count > 0; --count)
        fields.insert(someField(dice));
    std::string text = fmt::format("  - id: s{}\n    discipline: {}\n", number, dice.chance(80) ? "d" : "e");
    for (const auto& [name, value] : fields)
        text += fmt::format("    {}: {}\n", name, value);
    return text;
}

std::string somePatch(Dice& dice)
{
    const auto [name, value] = someField(dice);
    const std::string change =
        fmt::format("{}: {{{}: {}}}", dice.pick(std::array{"set", "add", "remove"}), name, value);
    return fmt::format("  - {{skill: {}, {}}}\n", someId(dice), dice.chance(25) ? "delete: true" : change);
}

std::string someMod(Dice& dice, std::string text, int firstSkill)
{
    text += "skills:\n";
    for (int skill = firstSkill; skill < firstSkill + 12; ++skill)
        text += someSkill(dice, skill);
    return text + "patches:\n" + somePatch(dice) + "translations:\n  de:\n    skills:\n      " + someId(dice) +
           ": Wort\n";
}

/// As in a text editor, which may do anything to a mod.
edit::Snapshot withTextChanged(const edit::Snapshot& snapshot, Dice& dice)
{
    content::SourceMod mod = snapshot.edited();
    std::string text = mod.files.front()->text;
    const std::size_t place = std::min(text.find("  - ", dice.below(text.size())), text.find("translations:"));
    if (place == std::string::npos)
        return snapshot;
    const std::size_t length = dice.chance(50) ? 0 : std::min(text.find("\n  - ", place), text.size()) + 1 - place;
    text.replace(place, length < 100 ? length : 0,
                 text.compare(place, 5, "  - {") == 0 ? somePatch(dice)
                 : dice.chance(70)                    ? someSkill(dice, dice.below(24))
                                                      : dice.pick(std::array{"", "  # a note\n", "  - s3\n"}));
    mod.files.front() = std::make_shared<const content::SourceFile>(yaml::reparse(*mod.files.front(), text));
    return snapshot.withEdited(std::move(mod));
}

Result<edit::Snapshot> editedSomehow(const edit::Snapshot& snapshot, Dice& dice)
{
    const content::Content& content = snapshot.content();
    if (content.skills.empty())
        return snapshot;
    const auto someSkillId = [&] { return content.skills[dice.below(content.skills.size())].id; };
    const content::Target skill{Kind::Skill, someSkillId()};
    const auto [field, text] = someField(dice);
    const Value value = yaml::parseValue(text).value();
    const auto snapshotOf = [](const edit::Added& added) { return added.snapshot; };
    const auto [newKind, newId] = dice.pick(
        std::array{std::pair(Kind::Element, "ice"), std::pair(Kind::Tag, "cold"), std::pair(Kind::Stat, "mana")});
    switch (dice.below(12)) {
    case 0:
        return edit::addEntries(snapshot, Kind::Skill,
                                std::vector{Value().with("discipline", Value::ofText("d")).with(field, value)})
            .map(snapshotOf);
    case 1:
        return edit::removeEntries(snapshot, Kind::Skill, std::vector{skill.id}, edit::Orphans::JoinToGrandparents);
    case 2:
        return edit::renameEntry(snapshot, skill, someId(dice),
                                 dice.pick(std::array{edit::FormerId::Forget, edit::FormerId::KeepAsAlias}));
    case 3:
        return edit::addLink(snapshot, {someSkillId(), skill.id, dice.pick(linkKinds).kind});
    case 4:
        return edit::moveEntry(snapshot, skill, someSkillId());
    case 5:
        return dice.chance(50)
                   ? edit::setIcon(snapshot, std::vector{skill}, "a.svg", text)
                   : edit::addEntries(snapshot, newKind, std::vector{Value().with("id", Value::ofText(newId))})
                         .map(snapshotOf);
    case 6:
        return edit::setTranslation(snapshot, "de", skill, "name", dice.chance(70) ? "Name" : "");
    case 7:
    case 8:
        return edit::setField(snapshot, skill, field, dice.chance(80) ? value : Value());
    default:
        return withTextChanged(snapshot, dice);
    }
}

/// All that a content says, with every place.
std::string everythingIn(const content::Content& content)
{
    std::string text = yaml::emitBlock(content::describe(content));
    const auto add = [&](const content::Place& place) {
        text += fmt::format(" {}:{}", content.cite(place), place.column);
    };
    for (const content::Skill& skill : content.skills) {
        text += fmt::format("\n{} {} {} {}", skill.id, skill.nameIn("de"), skill.tier, skill.broken);
        for (const content::Field& field : fieldsOf(Kind::Skill)) {
            const int index = static_cast<int>(&skill - content.skills.data());
            text += std::to_string(static_cast<int>(originOf(content, Kind::Skill, index, field.name).type));
        }
        for (const content::Place& place : {skill.place, skill.icon.place, skill.pin.value_or(content::Pin()).place})
            add(place);
        for (const content::Option& option : skill.options)
            add(option.icon.place);
        content::forEachWrittenLink(skill, [&](LinkKind, const auto& link) { add(link.place); });
    }
    for (const content::Diagnostic& problem : check::checkAll(content))
        text += '\n' + toLine(problem);
    return text;
}

content::Content readAfresh(const edit::Snapshot& snapshot)
{
    std::vector<content::ModPointer> mods;
    for (const content::ModPointer& mod : snapshot.mods()) {
        content::SourceMod copy = *mod;
        for (content::FilePointer& file : copy.files)
            file = std::make_shared<const content::SourceFile>(yaml::parse(file->name, file->text));
        mods.push_back(std::make_shared<const content::SourceMod>(std::move(copy)));
    }
    return content::merge(mods);
}

} // namespace

class IncrementalMergeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void afterAnyEditsTheContentAndProblemsAreThoseOfAFreshReading()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            const std::string base = someMod(dice,
                                             "mod: {id: base}\ndisciplines: [{id: d, tiers: [low, high]}, {id: e}]\n"
                                             "elements: [{id: fire, key: F}]\ntags: [{id: hot}]\nstats: [{id: hp}]\n",
                                             0);
            std::vector history{edit::Snapshot(
                {modOf(base), modOf(someMod(dice, "mod: {id: more, depends: base}\n", dice.between(10, 12)))},
                dice.below(2))};
            for (int step = 0; step < 12; ++step) {
                // Now and then from an earlier state, as after Undo.
                const edit::Snapshot from = dice.chance(15) ? history.front() : history.back();
                const edit::Snapshot next = editedSomehow(from, dice).value_or(from);
                RC_ASSERT(everythingIn(next.content()) == everythingIn(readAfresh(next)));
                history.push_back(next);
                if (dice.chance(70))
                    history.erase(history.begin());
            }
        }));
    }

    void anEditReadsOnlyTheSkillsThatItChanges()
    {
        std::string text = "mod: {id: m}\ndisciplines: [{id: d}]\ntranslations: {de: {skills: {s7: Sieben}}}\n"
                           "tags: [{id: t}]\nstats: [{id: hp}]\nskills:\n  - {id: s0, discipline: d}\n";
        for (int skill = 1; skill < 200; ++skill)
            text +=
                fmt::format("  - {{id: s{}, discipline: d, requires: s{}, tags: t, cost: 2 * rank, effects: {{hp: 1}}, "
                            "options: [p, q]}}\n",
                            skill, skill - 1);
        edit::Snapshot snapshot = snapshotOf({text});
        content::Merged merged = content::update({}, snapshot.mods());
        QCOMPARE(merged.skillsRead, 200);
        const auto skillsReadAfter = [&](const edit::Snapshot& edited) {
            snapshot = edited;
            merged = content::update(std::move(merged), snapshot.mods());
            return merged.skillsRead;
        };

        // The entry above a change is parsed again with it.
        QCOMPARE(skillsReadAfter(*edit::setField(snapshot, {Kind::Skill, "s50"}, "cost", Value::ofInteger(3))), 2);
        QCOMPARE(skillsReadAfter(*edit::renameEntry(snapshot, {Kind::Skill, "s60"}, "renamed")), 3);
        QCOMPARE(skillsReadAfter(*edit::removeEntries(snapshot, Kind::Skill, std::array<std::string, 1>{"s70"})), 2);
        const Value child = yaml::parseValue("{discipline: d, requires: s80}").value();
        QCOMPARE(skillsReadAfter(edit::addEntries(snapshot, Kind::Skill, std::array{child})->snapshot), 3);
    }
};

ESPALIER_TEST(IncrementalMergeTest)

} // namespace espalier::test

#include "incremental_merge_test.moc"
