#include "model/check/check.h"
#include "model/edit/entries/restore_entries.h"
#include "model/edit/fields/field_text.h"
#include "model/edit/fields/scaling.h"
#include "model/edit/fields/typed_edits.h"
#include "model/edit/fixes/broken_references.h"
#include "model/edit/skills/clipboard.h"
#include "tests/model/edit/edited.h"

namespace espalier::test {
namespace {

using content::Kind;
using content::Target;

const std::string armoury = R"yaml(mod: {id: m}
tags: [{id: fire}]
stats:
  - {id: crit}
  - {id: damage, base: 10}
  - {id: dps, formula: "damage*( 1+[crit] )"}
disciplines: [{id: d}]
skills:
  - {id: a, discipline: d, ranks: 3, tags: [fire], effects: {crit: 2, damage: {percent: [1, 2, 3]}}, description: "+{crit}%"}
  - {id: b, discipline: d, requires: [{tag: fire, count: 1}], options: [{id: fury, effects: {damage: {times: 1.2}}}, focus]}
elements: [{id: x, key: Q, effects: {damage: "min(crit, rank)"}}]
builds: [{id: pyro, take: [a, b/fury], expect: {crit: ">= 2"}}]
)yaml";

edit::Snapshot armouryAddOn(const std::string& more = {})
{
    return snapshotOf({armoury, "mod: {id: more, depends: m}\n" + more});
}

Result<edit::Snapshot> typedInto(const edit::Snapshot& snapshot, Target target, std::string path, std::string text)
{
    return edit::setTyped(snapshot, std::array{edit::TypedText{std::move(target), std::move(path), std::move(text)}});
}

/// Of the mod `m`, with the codes of any problems; or why the edit was refused.
std::string statedAfter(const Result<edit::Snapshot>& edited, const Target& target, std::string_view path)
{
    if (!edited)
        return edited.error().message;
    const content::Content& content = edited->content();
    return edit::statedText(content, 0, target.kind, content.find(target), path) + codesOf(content.problems);
}

QString armouryWith(std::initializer_list<std::pair<QString, QString>> replacements)
{
    QString text = QString::fromStdString(armoury);
    for (const auto& [from, to] : replacements)
        text.replace(from, to);
    return text;
}

} // namespace

class StatEditsTest : public QObject {
    Q_OBJECT

    const edit::Snapshot m_own = snapshotOf({armoury});

private Q_SLOTS:
    void whatIsTypedIsWhatIsShown_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("shown");
        const auto row = [](Kind kind, const char* id, const char* path, const char* typed,
                            const char* shown = nullptr) {
            QTest::addRow("%s %s", path, typed)
                << static_cast<int>(kind) << id << path << typed << (shown ? shown : typed);
        };
        row(Kind::Skill, "m:a", "cost", "max(1, rank - 1)");
        row(Kind::Skill, "m:a", "cost", "points: 1, gold: min(rank, 2) * 10", "points: 1, gold: \"min(rank, 2) * 10\"");
        row(Kind::Skill, "m:a", "cost.gold", "1, 2, 3");
        row(Kind::Skill, "m:a", "min_spent", "0, 2, 4");
        row(Kind::Skill, "m:a", "needs", "level: [5, 10, 15]");
        row(Kind::Skill, "m:a", "needs.level", "5 * rank");
        row(Kind::Skill, "m:a", "effects", "dps: {add: 1, times: 1.5}");
        row(Kind::Skill, "m:a", "effects.m:crit", "percent: 10");
        row(Kind::Skill, "m:a", "effects.crit", "");
        row(Kind::Skill, "m:a", "effects.dps.times", "1.1, 1.2, 1.3");
        row(Kind::Skill, "m:a", "tags", "");
        row(Kind::Skill, "m:a", "pin", "x: -16, y: 0");
        row(Kind::Skill, "m:a", "neighbors", "b");
        row(Kind::Skill, "m:a", "options", "{id: one, name: One, effects: {crit: 1}}, {id: two, name: Two}");
        row(Kind::Skill, "m:b", "requires", "a, {tag: fire, count: 2}");
        row(Kind::Stat, "m:dps", "formula", "max(damage, 1) * crit");
        row(Kind::Stat, "m:crit", "base", "2.5");
        row(Kind::Element, "m:x", "effects.dps", "[crit] * rank", "crit * rank");
        row(Kind::Build, "m:pyro", "take", "a, a, b/focus");
        row(Kind::Build, "m:pyro", "have", "points: 30");
        row(Kind::Build, "m:pyro", "expect", "crit: 2, dps: >= 12", R"(crit: 2, dps: ">= 12")");
        row(Kind::Build, "m:pyro", "expect.dps", "< 5");
        row(Kind::Spellbar, "", "modes", "{id: self, name: Self, key: E}");
    }

    void whatIsTypedIsWhatIsShown()
    {
        QFETCH(int, kind);
        QFETCH(QString, id);
        QFETCH(QString, path);
        QFETCH(QString, typed);
        QFETCH(QString, shown);
        const Target target{static_cast<Kind>(kind), id.toStdString()};
        for (const edit::Snapshot& snapshot : {m_own, armouryAddOn()}) {
            for (const QString& text : {typed, shown}) {
                const auto edited = typedInto(snapshot, target, path.toStdString(), text.toStdString());
                QCOMPARE(QString::fromStdString(statedAfter(edited, target, path.toStdString())).remove(u'"'),
                         QString(shown).remove(u'"'));
            }
        }
    }

    void aMistakeInAFormulaIsRefusedWithItsColumn()
    {
        QVERIFY(textAfter(typedInto(m_own, {Kind::Stat, "m:dps"}, "formula", "crit * * 2")).contains("column 8"));
    }

    void oneEffectIsPatchedAlone()
    {
        const auto patched = typedInto(armouryAddOn(), skillNamed("m:a"), "effects.crit", "5");
        QVERIFY2(textAfter(patched).contains("effects.m:crit"), qPrintable(textAfter(patched)));
        QCOMPARE(textAfter(edit::setField(*patched, skillNamed("m:a"), "effects.crit", {})).contains("effects"), false);
    }

    void listsFollowTheRanks()
    {
        QCOMPARE(statedAfter(typedInto(m_own, skillNamed("m:a"), "ranks", "4"), skillNamed("m:a"), "effects.damage"),
                 "percent: [1, 2, 3, 3]");
        QCOMPARE(statedAfter(typedInto(m_own, skillNamed("m:a"), "needs", "level: [1, 5]"), skillNamed("m:a"),
                             "effects.damage"),
                 "percent: [1, 2]");
    }

    void renamingRewritesEveryMention()
    {
        const auto renamed = [this](Kind kind, const char* id, const char* to) {
            return textAfter(edit::renameEntry(m_own, {kind, id}, to, edit::FormerId::Forget));
        };
        QCOMPARE(renamed(Kind::Stat, "crit", "luck"), armouryWith({{"[crit]", "luck"}, {"crit", "luck"}}));
        QCOMPARE(renamed(Kind::Stat, "damage", "raw-hit"),
                 armouryWith({{"\"damage*", "\"[raw-hit]*"}, {"damage", "raw-hit"}}));
        QCOMPARE(renamed(Kind::Tag, "fire", "heat"), armouryWith({{"fire", "heat"}}));
        QCOMPARE(renamed(Kind::Skill, "b", "c"), armouryWith({{"id: b", "id: c"}, {"b/", "c/"}}));
    }

    void renamingAStatRewritesThePathsOfPatches()
    {
        const std::string more = "stats: [{id: own}]\npatches: [{skill: a, set: {effects.own.times: 2}}]\n";
        const auto renamed = edit::renameEntry(armouryAddOn(more), {Kind::Stat, "own"}, "mine", edit::FormerId::Forget);
        QCOMPARE(textAfter(renamed),
                 "mod: {id: more, depends: m}\n" + QString::fromStdString(more).replace("own", "mine"));
    }

    void takesAndTranslationsFollowARenamedOption()
    {
        const auto translated = edit::setTranslation(m_own, "de", skillNamed("m:b"), "options.fury.name", "Wut");
        const auto renamed = typedInto(translated.value(), skillNamed("m:b"), "options", "rage, focus");
        QCOMPARE(statedAfter(renamed, {Kind::Build, "m:pyro"}, "take"), "a, b/rage");
        const content::Skill& skill = renamed->content().skills[1];
        QCOMPARE(skill.optionNameIn(skill.options[0], "de"), "Wut");
    }

    void aCastModeIsTranslated()
    {
        const auto translated = edit::setTranslation(snapshotOf({"mod: {id: m}\nspellbar: {modes: [self]}\n"}), "de",
                                                     {Kind::Spellbar, ""}, "modes.self", "Selbst");
        QCOMPARE(translated.value().content().spellbar.translations.at(0).text, "Selbst");
    }

    void deletingTakesOutEveryMention()
    {
        const auto without = [](const edit::Snapshot& snapshot, Kind kind, std::vector<std::string> ids) {
            return edit::removeEntries(snapshot, kind, ids);
        };
        for (const edit::Snapshot& snapshot : {m_own, armouryAddOn()}) {
            QCOMPARE(statedAfter(without(snapshot, Kind::Tag, {"m:fire"}), skillNamed("m:b"), "requires"), "");
            const auto rest = without(snapshot, Kind::Stat, {"m:damage", "m:dps"});
            QCOMPARE(statedAfter(rest, skillNamed("m:a"), "effects"), "crit: 2");
            QCOMPARE(textAfter(without(snapshot, Kind::Stat, {"m:damage"})),
                     "refused: a formula of the stat dps reads damage; change that first");
        }
        QCOMPARE(statedAfter(without(m_own, Kind::Skill, {"b"}), {Kind::Build, "m:pyro"}, "take"), "a");
        const auto back = edit::restoreEntries(*without(armouryAddOn(), Kind::Tag, {"m:fire"}),
                                               std::array{Target{Kind::Tag, "m:fire"}});
        QCOMPARE(statedAfter(back, skillNamed("m:a"), "tags"), "fire");
    }

    void fixesMendAnIdWhereverItStands_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("formula") << "\"damage*" << "\"damge*";
        QTest::newRow("key") << "2, damage:" << "2, damge:";
        QTest::newRow("option") << "{damage: {times" << "{damge: {times";
        QTest::newRow("cast") << "min(crit" << "min(crti";
        QTest::newRow("count") << "tag: fire" << "tag: fier";
        QTest::newRow("expect") << "expect: {crit" << "expect: {crti";
    }

    void fixesMendAnIdWhereverItStands()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const edit::Snapshot broken = snapshotOf({QString::fromStdString(armoury).replace(from, to).toStdString()});
        const content::Diagnostic problem = broken.content().problems.at(0);
        QCOMPARE(textAfter(edit::applyFix(broken, problem)), QString::fromStdString(armoury));
        const edit::BrokenReference reference = edit::brokenReferenceOf(broken, problem).value();
        QCOMPARE(textAfter(edit::redirect(broken, reference, edit::replacementsFor(broken, reference).at(0))),
                 QString::fromStdString(armoury));
    }

    void fixesSetFlagsAndMoveRules()
    {
        using Action = content::Fix::Action;
        const content::Diagnostic locked{.subject = skillNamed("m:a"), .fix = content::Fix{Action::SetFlag, "start"}};
        QCOMPARE(statedAfter(edit::applyFix(armouryAddOn(), locked), skillNamed("m:a"), "start"), "true");
        const edit::Snapshot rules = armouryAddOn("rules: [{id: p, limit: x}, {id: q, cancel: [x, x]}]");
        const content::Diagnostic dead{.subject = Target{Kind::Rule, "more:q"},
                                       .fix = content::Fix{Action::MoveBefore, "more:p"}};
        QCOMPARE(edit::applyFix(rules, dead).value().content().rules.at(0).id, "more:q");
    }

    void aCopyKeepsOptionsAndTheirTranslations()
    {
        const edit::Snapshot translated =
            edit::setTranslation(m_own, "de", skillNamed("m:b"), "options.fury.name", "Wut").value();
        const edit::Added pasted =
            edit::pasteSkills(translated, edit::copySkills(translated, std::array<std::string, 1>{"m:b"}), "m:d")
                .value();
        const content::Content& content = pasted.snapshot.content();
        const content::Skill& copy = content.skills[content.find(Kind::Skill, pasted.ids.at(0))];
        QCOMPARE(copy.optionNameIn(copy.options.at(0), "de"), "Wut");
        QCOMPARE(statedAfter(pasted.snapshot, skillNamed(copy.id), "requires"), "{tag: fire, count: 1}");
    }

    void scales_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("scaling");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* path, const char* before, const char* scaling, const char* after) {
            QTest::addRow("%s %s", before, scaling) << path << before << scaling << after;
        };
        row("cost", "1, 5, 10", "*1.1", "1, 6, 11");
        row("cost", "points: 1, gold: 2 * rank", "+2", "points: 3, gold: (2 * rank) + 2");
        row("cost", "1", "-=3", "0");
        row("effects", "crit: 3, damage: {times: 1.2}", "*1.1", "crit: 3.3, damage: {times: 1.22}");
        row("effects.crit", "1, 2, 3", "/2", "0.5, 1, 1.5");
        row("data", "speed: [2, 4], kind: fast", "* 2", "speed: [4, 8], kind: fast");
        row("ranks", "3", "+1", "4");
    }

    void scales()
    {
        QFETCH(QString, path);
        QFETCH(QString, before);
        QFETCH(QString, scaling);
        QFETCH(QString, after);
        const edit::Cell cell{skillNamed("m:a"), path.toStdString()};
        const auto scaled = edit::scaleFields(typedInto(m_own, cell.target, cell.path, before.toStdString()).value(),
                                              {&cell, 1}, edit::parseScaling(scaling.toStdString()).value());
        QCOMPARE(statedAfter(scaled, cell.target, cell.path), after.toStdString());
        QVERIFY(!edit::parseScaling("-2"));
    }

    void slipsAreFoundInTheNewFields_data()
    {
        QTest::addColumn<QString>("codes");
        const auto row = [](const char* text, const char* codes) { QTest::newRow(text) << codes; };
        row("patches: [{skill: a, set: {description: '{damage.percent} {m:crit}'}}]", "");
        row("patches: [{skill: a, set: {description: '{damge}'}}]", "bad-placeholder");
        row("patches: [{skill: b, add: {options: {id: o, description: '{crit}', effects: {crit: 1}}}}]", "");
        row("patches: [{skill: b, add: {options: {id: o, description: '{crit}'}}}]", "bad-placeholder");
        row("skills: [{id: n, discipline: d, effects: {crit:5}}]", "bad-value");
        row("skills: [{id: n, discipline: d, cost: {ponits: 5}}]", "misspelt-name");
        row("builds: [{id: n, have: {ponits: 5}}]", "misspelt-name");
        row("spellbar: {modes: [{id: self, key: Banana}]}", "unknown-key-name");
    }

    void slipsAreFoundInTheNewFields()
    {
        QFETCH(QString, codes);
        QCOMPARE(codesOf(check::checkAll(armouryAddOn(QTest::currentDataTag()).content())), codes.toStdString());
    }
};

ESPALIER_TEST(StatEditsTest)

} // namespace espalier::test

#include "stat_edits_test.moc"
