#include "tests/qml/skilltree/shown_menu.h"
#include "tests/support/mods.h"
#include "tests/support/skill_rules.h"
#include "tests/support/suite.h"

namespace espalier::test {

class PlayerViewTest : public QObject {
    Q_OBJECT

    static content::Content game()
    {
        const std::string stance = "id: s, name: Stance, requires: a, ranks: 2, options: ["
                                   "{id: fury, name: Fury, effects: {damage: 10}}, "
                                   "{id: calm, name: Calm, effects: {crit: 5}}]";
        return contentOf(
            {skillMod({"id: a, name: Aim, ranks: 2, effects: {damage: 2}",
                       "id: b, name: Bow, requires: a, cost: {points: 1, gold: 50}, effects: {damage: {percent: 50}}",
                       stance, "id: far, name: Far Bow, discipline: e", "id: vow, discipline: e, permanent: true"},
                      {"id: d, name: Near", "id: e"}) +
             "stats: [{id: damage, name: Damage, base: 10}, {id: crit, name: Crit, unit: '%', max: 8}]\n"
             "translations: {de: {skills: {a: {name: Zielen}}, stats: {damage: {name: Schaden}}}}\n"});
    }

private Q_SLOTS:
    void whatAModDoesNotUseIsOutOfSight()
    {
        ShownMenu menu(contentOf({skillMod({"id: a"})}));
        menu.preview->showPage(qml::Preview::SpellsPage);
        QVERIFY(menu.item("skill m:a"));
        for (const char* name :
             {"spellsTab", "spellsPage", "language", "showStats", "stats", "supply level", "brokenBuilds"})
            QVERIFY2(!menu.item(QString::fromUtf8(name)), name);
        menu.setContent(contentOf({skillMod({"id: a"}) + "elements: [{id: fire, key: F}]\n"}));
        QVERIFY(menu.item("spellsTab"));
        QTRY_VERIFY(menu.item("spellsPage"));
    }

    void hoveringShowsThePathAndItsChangesAndAClickBuysIt()
    {
        ShownMenu menu(game());
        menu.hover("skill m:b");
        QCOMPARE(menu.textOf("skillToolTip"), u"Bow | Costs 1 point, 50 gold | ✕ Requires Aim | "
                                              u"Cheapest path: 2 steps, costs 2 points, 50 gold | Damage: 10 → 18");
        QCOMPARE(menu.textOf("stat m:damage"), u"▸ | Damage | 10 | → 18");
        menu.click("skill m:b");
        QCOMPARE(menu.textOf("stat m:damage"), u"▸ | Damage | 18");
        QCOMPARE(menu.textOf("spending"), u"2 spent · 50 gold spent");

        menu.click("stat m:damage");
        menu.middleOf("stats");
        QCOMPARE(menu.textOf("stat m:damage 0"), "Base | 10");
        QCOMPARE(menu.textOf("stat m:damage 1"), "Aim, rank 1 | +2");
        QCOMPARE(menu.textOf("stat m:damage 2"), "Bow | +50%");
    }

    void aPathThatIsTooDearBuysNothing()
    {
        ShownMenu menu(game());
        menu.click("supply gold");
        menu.type("49");
        menu.click("skill m:b");
        QCOMPARE(menu.progress().spent(), 0);
        QVERIFY(menu.textOf("skillToolTip").contains(u"Not enough gold (49 left)"));
    }

    void anOptionIsPickedSwappedAndRankedUp()
    {
        ShownMenu menu(game());
        menu.click("skill m:s");
        QCOMPARE(menu.progress().spent(), 0);
        menu.click("choice calm");
        QCOMPARE(menu.progress().owned()[2], (progress::Owned{1, 1}));

        menu.click("skill m:s");
        menu.middleOf("choice fury");
        QCOMPARE(menu.textOf("choice fury"), u"Fury | Damage: 12 → 22\nCrit: 5% → 0%");
        menu.press(Qt::Key_Return);
        QCOMPARE(menu.progress().owned()[2], (progress::Owned{1, 0}));
        QCOMPARE(menu.progress().spent(), 2);

        menu.click("skill m:s");
        menu.click("choice fury");
        QCOMPARE(menu.progress().owned()[2], (progress::Owned{2, 0}));
    }

    void aRespecRefundsOneDisciplineOrAll()
    {
        ShownMenu menu(game());
        QVERIFY(menu.preview->loadBuild(std::vector<std::string>{"a", "b", "far", "vow"}, {}));
        menu.click("respec");
        menu.click("choice discipline");
        QCOMPARE(menu.progress().spentIn(0), 0);
        QCOMPARE(menu.progress().spentIn(1), 2);
        menu.click("respec");
        menu.click("choice all");
        QCOMPARE(menu.progress().spent(), 1);
    }

    void enterGoesFromMatchToMatch()
    {
        ShownMenu menu(game());
        menu.click("search");
        menu.type("BOW");
        QCOMPARE(menu.textOf("matches"), "2 found");
        menu.press(Qt::Key_Return);
        QCOMPARE(menu.menu().current(), "m:b");
        menu.press(Qt::Key_Return);
        QVERIFY(menu.isInView("skill m:far"));
        menu.press(Qt::Key_Escape);
        menu.type("crit");
        QCOMPARE(menu.textOf("matches"), "1 found");
    }

    void theLanguageIsSwitched()
    {
        ShownMenu menu(game());
        menu.click("language");
        menu.click("choice de");
        QTRY_COMPARE(menu.tile("m:a", "name"), "Zielen");
        QCOMPARE(menu.textOf("stat m:damage"), u"▸ | Schaden | 10");
        QCOMPARE(menu.textOf("language"), "Language: Deutsch (de)");
    }

    void loadingReplacesThePlayerAndTellsOfARefusal()
    {
        const ShownMenu menu(game());
        using Takes = std::vector<std::string>;
        QVERIFY(menu.preview->loadBuild(Takes{"a", "s/calm"}, std::vector<content::Supply>{{"points", 3}}));
        QCOMPARE(menu.textOf("spending"), u"2 spent, 1 left · 0 gold spent");
        QVERIFY(!menu.preview->loadBuild(Takes{"a", "nothing"}, {}));
        QCOMPARE(menu.progress().spent(), 2);
        const Result<void> refused = menu.preview->loadBuild(Takes{"b", "far"}, {});
        QVERIFY(!refused);
        QCOMPARE(refused.error().message, "b: requires m:a");
        QCOMPARE(menu.progress().spent(), 1);
        QVERIFY(menu.progress().supplies().empty());
    }

    void obstaclesAreToldWithNames_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("words");
        QTest::newRow("a neighbour") << "neighbours: [p]" << "Requires Pike";
        QTest::newRow("neighbours") << "neighbours: [p, q]" << "Requires 1 of: Pike, Quiver";
        QTest::newRow("lists") << "requires_any: [[p, own], q]" << "Requires 1 of: Pike and Own; Quiver";
        QTest::newRow("a second start") << "start: true" << "You started at Own";
        QTest::newRow("a start with a way in")
            << "start: true, neighbours: [p]" << "You started at Own, so this requires Pike";
        QTest::newRow("a count") << "requires: [{tag: key, count: 2}]"
                                 << "Requires 2 other Keystone skills (you have 1)";
        QTest::newRow("a limit") << "tags: [key]" << "You may have only 1 Keystone skill";
    }

    void obstaclesAreToldWithNames()
    {
        QFETCH(QString, fields);
        QFETCH(QString, words);
        qml::Player player;
        player.setContent(
            std::make_shared<const content::Content>(
                contentOf({skillMod({"id: x, " + fields.toStdString(), "id: own, name: Own, start: true, tags: [key]",
                                     "id: p, name: Pike", "id: q, name: Quiver"},
                                    {"id: d, one_start: true"}) +
                           "tags: [{id: key, name: Keystone, max: 1}]\n"})),
            {});
        player.act([](progress::Progress& progress) { progress.unlock(1); });
        QCOMPARE(qml::SkillWords(player).sentences(player.progress().obstaclesTo(0), 0), QStringList{words});
    }
};

ESPALIER_TEST(PlayerViewTest)

} // namespace espalier::test

#include "player_view_test.moc"
