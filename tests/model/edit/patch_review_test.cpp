#include "model/check/check.h"
#include "model/check/patches/base_changes.h"
#include "model/content/value_json.h"
#include "model/edit/patches/patch_review.h"
#include "tests/model/edit/edited.h"

namespace espalier::test {
namespace {

std::string gameWith(const std::string& a, const std::string& b = "id: b")
{
    return "mod: {id: base}\ndisciplines: [{id: d}]\nstats: [{id: crit}]\nskills:\n  - {discipline: d, " + a +
           "}\n  - {discipline: d, " + b + "}\n  - {id: c, discipline: d}\n";
}

std::string addOnOf(const std::string& patches)
{
    return "mod: {id: m, depends: base, optional_depends: magic}\npatches:\n" + patches + '\n';
}

/// The last mod, with the baseline that `earlier` has.
edit::Snapshot laterThan(const edit::Snapshot& earlier, std::initializer_list<std::string> mods)
{
    return edit::withBaseline(snapshotOf(mods), earlier.edited().baseline);
}

QStringList warningsOf(const edit::Snapshot& snapshot)
{
    QStringList messages;
    for (const content::Diagnostic& problem : check::checkAll(snapshot.content())) {
        if (problem.code == content::Code::BaseChanged)
            messages << QString::fromStdString(problem.message).remove("; keep or drop the patch");
    }
    return messages;
}

const std::string costsFour = addOnOf("  - {skill: base:a, set: {cost: 4}}");

edit::Snapshot recordedAtTwo()
{
    return edit::recordPatches(snapshotOf({gameWith("id: a, cost: 2"), costsFour}));
}

} // namespace

class PatchReviewTest : public QObject {
    Q_OBJECT

    using State = check::ListedPatch::State;

private Q_SLOTS:
    void tellsOfAChangeOnce_data()
    {
        QTest::addColumn<QString>("patch");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const char* patch, const char* before, const char* after,
                            const char* warning) { QTest::newRow(name) << patch << before << after << warning; };
        row("set", "set: {cost: 4}", "cost: 2", "cost: 6",
            "the base has changed cost from 2 to 6, and this patch sets it to 4");
        row("a default", "set: {cost: 4}", "", "cost: 6",
            "the base has changed cost from 1 to 6, and this patch sets it to 4");
        row("a key", "set: {data.speed: ~}", "data: {speed: 1}", "data: {range: 1}",
            "the base has changed data.speed from 1 to unset, and this patch takes it away");
        row("an effect", "add: {effects: {crit: 5}}", "effects: {crit: 1}", "effects: {crit: 9}",
            "the base has changed effects.base:crit from 1 to 9, and this patch sets it to 5");
        row("added", "add: {requires: [b, c]}", "", "requires: b",
            "the base now has base:b in requires, which this patch adds");
        row("removed", "remove: {requires: b}", "requires: [b, c]", "requires: c",
            "the base no longer has base:b in requires, which this patch removes");
        row("in a way in", "remove: {requires_any: b}", "requires_any: [[b, c]]", "requires_any: c",
            "the base no longer has base:b in requires_any, which this patch removes");
        row("deleted", "delete: true", "cost: 2", "cost: 3, ranks: 2",
            "the base has changed the cost, ranks of this skill, which this patch deletes");

        row("another field", "set: {cost: 4}", "ranks: 2", "ranks: 3", "");
        row("another key", "set: {data.speed: 4}", "data: {speed: 1}", "data: {speed: 1, range: 2}", "");
        row("another item", "add: {requires: b}", "", "requires: c", "");
        row("spelling", "set: {data: {}}", "data: {x: 2, y: 0.5}", "data: {y: 0.50, x: 2.0}", "");
        row("order", "set: {requires: []}", "requires: [b, c]", "requires: [C, base:b]", "");
        row("a default written out", "delete: true", "", "cost: 1", "");
        row("allowed", "set: {cost: 4}, allow: base-changed", "cost: 2", "cost: 6", "");
    }

    void tellsOfAChangeOnce()
    {
        QFETCH(QString, patch);
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, warning);
        const std::string addOn = addOnOf("  - {skill: base:a, " + patch.toStdString() + "}");
        const edit::Snapshot first =
            edit::recordPatches(snapshotOf({gameWith("id: a, " + before.toStdString()), addOn}));
        QVERIFY(first.edited().baseline);
        QCOMPARE(warningsOf(first), QStringList());

        const edit::Snapshot updated = laterThan(first, {gameWith("id: a, " + after.toStdString()), addOn});
        QCOMPARE(warningsOf(updated).join('\n').remove("base:a: "), warning);
        QCOMPARE(warningsOf(edit::recordPatches(updated)), warningsOf(updated));
        QCOMPARE(warningsOf(edit::keepPatches(updated, &check::ListedPatch::hasChanged)), QStringList());
        const auto dropped = edit::dropPatches(updated, [](const auto&) { return true; });
        QVERIFY(!check::hasPatches(dropped->edited()) || patch.contains("allow"));
        QVERIFY(!dropped->edited().baseline);
    }

    void changingThePatchCountsAsHavingLooked()
    {
        const edit::Snapshot updated = laterThan(recordedAtTwo(), {gameWith("id: a, cost: 6"), costsFour});
        const auto edited = setField(updated, skillNamed("base:a"), "cost", parsed("8"));
        QCOMPARE(edit::patchesOf(*edited).count(State::Unrecorded), 1);
        const std::string text = *edit::recordPatches(*edited).edited().baseline;
        QCOMPARE(text.substr(text.find('{')), R"({"skill":"base:a","set":"cost","value":8,"base":6})"
                                              "\n");
    }

    void followsRenamedEntries()
    {
        const std::string addOn = addOnOf("  - {skill: a, set: {cost: 4, requires: c}}");
        const edit::Snapshot first = edit::recordPatches(snapshotOf({gameWith("id: a, cost: 2, requires: b"), addOn}));
        const std::string game = gameWith("id: x, aliases: a, cost: 6, requires: y", "id: y, aliases: b");
        const QStringList expected{"base:x: the base has changed cost from 2 to 6, and this patch sets it to 4"};
        QCOMPARE(warningsOf(laterThan(first, {game, addOn})), expected);
        QCOMPARE(warningsOf(laterThan(first, {game, addOnOf("  - {skill: base:x, set: {cost: 4}}")})), expected);

        const edit::Snapshot deleting = snapshotOf({game, addOnOf("  - {skill: a, delete: true}")});
        QCOMPARE(edit::dropPatches(deleting, [](const auto&) { return true; })->content().skills.size(), 3U);
    }

    void aTwoWayLinkMayMoveToTheOtherSkill()
    {
        const std::string addOn = addOnOf("  - {skill: a, remove: {excludes: b}}");
        const edit::Snapshot first = edit::recordPatches(snapshotOf({gameWith("id: a, excludes: b"), addOn}));
        QCOMPARE(warningsOf(laterThan(first, {gameWith("id: a", "id: b, excludes: a"), addOn})).size(), 0);
        QCOMPARE(warningsOf(laterThan(first, {gameWith("id: a"), addOn})).size(), 1);
    }

    void anOptionalModMayComeAndGo()
    {
        const std::string game = gameWith("id: a, cost: 2");
        const auto magic = [](const std::string& spark) {
            return "mod: {id: magic, depends: base}\npatches: [{skill: a, set: {cost: 3}}]\n"
                   "skills: [{id: spark, discipline: d, cost: " +
                   spark + "}]";
        };
        const std::string addOn = costsFour + "  - {skill: magic:spark, set: {cost: 9}}\n";
        const edit::Snapshot with = edit::recordPatches(snapshotOf({game, magic("1"), addOn}));
        const edit::Snapshot without = edit::recordPatches(laterThan(with, {game, addOn}));
        QCOMPARE(edit::patchesOf(without).count(State::Absent), 1);
        QCOMPARE(warningsOf(without), QStringList());
        QCOMPARE(warningsOf(laterThan(without, {game, magic("1"), addOn})), QStringList());
        QCOMPARE(warningsOf(laterThan(without, {game, magic("2"), addOn})).size(), 1);
        QCOMPARE(warningsOf(laterThan(without, {gameWith("id: a, cost: 6"), addOn})).size(), 1);
    }

    void whatCannotBeReadKeepsItsRecords()
    {
        const edit::Snapshot first = recordedAtTwo();
        for (const edit::Snapshot& broken :
             {laterThan(first, {costsFour}), laterThan(first, {gameWith("id: a, cost: lots of"), costsFour}),
              laterThan(first, {gameWith("id: a, cost: 6") + "[", costsFour}),
              laterThan(first, {gameWith("id: a, cost: 2"), addOnOf("  - {skill: [")})}) {
            QCOMPARE(warningsOf(broken), QStringList());
            QCOMPARE(edit::recordPatches(broken).edited().baseline, first.edited().baseline);
        }
    }

    void droppingTakesOnlyWhatIsNamed()
    {
        const edit::Snapshot snapshot =
            snapshotOf({gameWith("id: a"), addOnOf("  - skill: a # mine\n    set: {cost: 4, ranks: 2, data.x: 1}\n"
                                                   "    add: {neighbors: [b, c]}\n  - {skill: b, set: {cost: 4}}")});
        const auto dropped = edit::dropPatches(snapshot, [](const check::ListedPatch& patch) {
            return patch.path == "cost" || patch.path == "data.x" || patch.value.text() == "base:b";
        });
        QCOMPARE(textAfter(dropped).section("patches:\n", 1),
                 "  - skill: a # mine\n    set: {ranks: 2}\n    add: {neighbors: [c]}\n");
    }

    void readsABaselineAsPeopleSaveIt()
    {
        const QString text = QString::fromStdString(*recordedAtTwo().edited().baseline);
        const auto with = [](const std::string& game, const QString& baseline) {
            return edit::withBaseline(snapshotOf({gameWith("id: a, cost: " + game), costsFour}),
                                      std::make_shared<const std::string>(baseline.toStdString()));
        };
        const edit::Snapshot windows = with("6", u'\xfeff' + QString(text).replace("\n", "\r\n"));
        QCOMPARE(warningsOf(windows).size(), 1);
        QCOMPARE(edit::recordPatches(windows).edited().baseline, windows.edited().baseline);

        const QString conflict = "<<<<<<< a\n" + text + "=======\n" + QString(text).replace(":2", ":6") + ">>>>>>> b\n";
        QCOMPARE(warningsOf(with("6", conflict)), QStringList());
        QCOMPARE(warningsOf(with("7", conflict)).size(), 1);

        const auto damage = check::baseChanges(with("6", text.chopped(3)).content());
        QCOMPARE(damage.size(), 1U);
        QCOMPARE(damage.front().file, "m.baseline");
        QCOMPARE(damage.front().line, 3);
    }
};

ESPALIER_TEST(PatchReviewTest)

} // namespace espalier::test

#include "patch_review_test.moc"
