#include "model/spell/from_content.h"
#include "qml/bridge/spellbar/animation_chart.h"
#include "tests/support/mods.h"
#include "tests/support/spells_page.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QQuickItem>
#include <QSignalSpy>

namespace espalier::test {

class SpellsPageTest : public QObject {
    Q_OBJECT

    static content::ContentPointer arcana() { return contentAt(inSourceTree("app/examples/arcana")); }
    static content::ContentPointer table(const std::string& rest)
    {
        return snapshotOf({"mod: {id: m}\nelements: [{id: a, key: A}, {id: b, key: F2}, {id: c}, {id: d, key: D, "
                           "locked: true}]\n" +
                           rest})
            .sharedContent();
    }

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("\\.qml")); }

    void keysMakeSteamAndSpaceCastsIt()
    {
        SpellsPage page(arcana());
        const QAbstractItemModelTester tokens(page.playground().tokens());
        const QAbstractItemModelTester log(page.playground().log());
        page.type("qe");
        QCOMPARE(page.bar(), "Steam");
        QCOMPARE(page.orbs(), "Fire Water");
        QCOMPARE(page.item("cast:").property("text"), "Scald");
        QTRY_VERIFY(page.playground().isAtRest());
        QCOMPARE(page.orbs(), "Steam");

        page.press(Qt::Key_Space);
        QCOMPARE(page.bar(), "");
        QCOMPARE(page.item("castName").property("text"), "Scald");
        QTRY_COMPARE(page.orbs(), "");

        page.type("1");
        page.press(Qt::Key_Backspace);
        QCOMPARE(page.bar(), "");
    }

    void thePreviewsKeysGiveWayToElements()
    {
        const auto keyed = [](const std::string& elements) {
            return snapshotOf(
                       {"mod: {id: m}\nelements: [{id: a, key: Space}, {id: b, key: backspace}" + elements + "]"})
                .sharedContent();
        };
        SpellsPage page(table(""));
        QCOMPARE(page.item("cast:").property("hint"), "Space");
        QCOMPARE(page.item("clearBar").property("hint"), "Backspace");

        page.setContent(keyed(""));
        QCOMPARE(page.item("cast:").property("hint"), "Enter");
        QCOMPARE(page.item("clearBar").property("hint"), "Delete");
        page.press(Qt::Key_Space);
        page.press(Qt::Key_Backspace);
        page.press(Qt::Key_Return);
        QCOMPARE(page.item("castName").property("text"), "Raw a + b");
        page.press(Qt::Key_Space);
        page.press(Qt::Key_Delete);
        QCOMPARE(page.bar(), "");

        page.setContent(keyed(", {id: c, key: Enter}, {id: d, key: Delete}"));
        QCOMPARE(page.item("cast:").property("hint"), "Home");
        QCOMPARE(page.item("clearBar").property("hint"), "End");
        page.setContent(keyed(", {id: c, key: Return}, {id: d, key: Del}, {id: e, key: Home}, {id: f, key: End}"));
        QCOMPARE(page.item("cast:").property("hint"), "Click");
        QCOMPARE(page.item("clearBar").property("hint"), "Click");
    }

    void anElementGetsItsKeyByAnyUsualName_data()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("Enter") << Qt::Key_Return;
        QTest::newRow("Return") << Qt::Key_Enter;
        QTest::newRow("Delete") << Qt::Key_Delete;
        QTest::newRow("Escape") << Qt::Key_Escape;
        QTest::newRow("PageUp") << Qt::Key_PageUp;
        QTest::newRow("Tab") << Qt::Key_Tab;
    }

    void anElementGetsItsKeyByAnyUsualName()
    {
        QFETCH(Qt::Key, key);
        const std::string name = QTest::currentDataTag();
        SpellsPage page(snapshotOf({"mod: {id: m}\nelements: [{id: a, key: " + name + "}]"}).sharedContent());
        page.press(key);
        page.press(key);
        QCOMPARE(page.bar(), "a a");
    }

    void buttonsDoWhatKeysDo()
    {
        SpellsPage page(arcana());
        page.click("key:arcana:shield");
        page.click("key:arcana:earth");
        QCOMPARE(page.bar(), "Shield Earth");
        page.click("cast:self");
        QCOMPARE(page.item("castName").property("text"), "Stoneskin");
        page.click("key:arcana:cold");
        page.press(Qt::Key_Space); // casts, and does not click the last button again
        QCOMPARE(page.item("castName").property("text"), "Raw Cold");
        page.click("key:arcana:cold");
        page.click("clearBar");
        QCOMPARE(page.bar(), "");
    }

    void keysGoToThePreviewOnlyWhileItHasTheFocus()
    {
        SpellsPage page(arcana());
        QLineEdit other(&page.widget());
        other.show();
        other.setFocus();
        page.type("q");
        QCOMPARE(other.text(), "q");
        QCOMPARE(page.bar(), "");
        QVERIFY(page.items("focusRing").isEmpty());
        page.click("spellScene", 0.02);
        page.type("q");
        QCOMPARE(page.bar(), "Fire");
        QCOMPARE(page.items("focusRing").size(), 1);
    }

    void eachModeHasANamedButtonAndAKey()
    {
        SpellsPage page(table("spellbar: {modes: [{id: area, name: Around me, key: Z}, {id: self, key: A}]}\n"
                              "spells: [{id: nova, recipe: [a], mode: area}, {id: mend, recipe: [a], mode: self},\n"
                              "         {id: lob, recipe: [a], mode: far}]"));
        QCOMPARE(page.item("cast:area").property("text"), "Around me");
        QCOMPARE(page.item("cast:area").property("hint"), "Z");
        QCOMPARE(page.item("cast:self").property("hint"), "X");
        QCOMPARE(page.item("cast:far").property("hint"), "C");
        page.type("a");
        QCOMPARE(page.item("cast:area").property("text"), "nova");
        QCOMPARE(page.item("cast:area").property("hint"), "Z · Around me");
        for (const auto& [keys, spell] : {std::pair<QString, QString>("z", "nova"), {"ax", "mend"}, {"ac", "lob"}}) {
            page.type(keys);
            QCOMPARE(page.playground().lastCast()["name"], spell);
        }

        page.setContent(table("spellbar: {modes: [{id: area, key: Space}]}"));
        QCOMPARE(page.item("cast:").property("hint"), "Enter");
    }

    void aCastsStatsFollowTheBarAndThePlayer()
    {
        SpellsPage page(snapshotOf({"mod: {id: m}\nstats: [{id: speed}, {id: damage, base: 1, unit: hp}]\n"
                                    "disciplines: [{id: magic}]\n"
                                    "skills: [{id: s, discipline: magic, effects: {damage: {percent: 50}}}]\n"
                                    "elements: [{id: a, key: A, effects: {damage: 10}}]\n"
                                    "spells: [{id: blast, recipe: [a, a], effects: {damage: {times: 2}}}]"})
                            .sharedContent());
        const auto shown = [&] { return page.item("castStat").property("stat").toMap()["text"].toString(); };
        QCOMPARE(shown(), "1 hp");
        QCOMPARE(page.items("castStat").size(), 1);
        page.type("a");
        QCOMPARE(shown(), "11 hp");
        page.type("a");
        QCOMPARE(shown(), "42 hp");
        page.widget().preview().player()->act([](progress::Progress& progress) { progress.grant(0); });
        QCOMPARE(shown(), "63 hp");
        page.driver().step(0);
        page.driver().cast(0);
        QCOMPARE(shown(), "63 hp");
        page.driver().step(2);
        QCOMPARE(shown(), "1.5 hp");

        page.setContent(table(""));
        QVERIFY(page.items("castStat").isEmpty());
    }

    void theOrbitStandsBesideTheBarAndNothingGoesBehindTheCaster()
    {
        SpellsPage page(arcana());
        page.driver().step(0);
        page.click("bothViews");
        page.type("qe");
        QCOMPARE(page.orbs(), "Fire Water Fire Water");
        const auto boxOf = [&](const QString& name) {
            const QQuickItem& item = page.item(name);
            return item.mapRectToScene(item.boundingRect());
        };
        QCOMPARE_LE(boxOf("animatedBar").right(), boxOf("orbit").left());
        for (int frame = 0; frame < 70; ++frame) {
            page.driver().step(0.1);
            QVERIFY(!boxOf("caster").contains(page.items("orb").last()->mapToScene({})));
        }
    }

    void aSliderReplaysTheLastKeysInFull()
    {
        SpellsPage page(arcana(), {800, 500});
        page.driver().step(0);
        page.type("q");
        page.driver().step(0.2);
        page.type("e");
        page.click("timingTab");
        page.driver().step(1);
        QCOMPARE(page.items("curve").size(), 3);
        const QSignalSpy tuned(&page.playground(), &qml::SpellPlayground::tuneRequested);
        page.click("max_backlog_ms", 0.3);
        QCOMPARE(page.bar(), "");
        page.driver().step(0.1);
        QCOMPARE(page.bar(), "Fire");
        page.click("move_ms", 0.3);
        page.driver().step(2);
        QCOMPARE(page.bar(), "Steam");
        QCOMPARE(tuned.value(0).value(0), "max_backlog_ms");
    }

    void stressCastsSoThatTheBarKeepsReacting()
    {
        SpellsPage page(table("spellbar: {slots: 3, keep_after_cast: true}"));
        page.driver().step(0);
        const QSignalSpy casts(&page.playground(), &qml::SpellPlayground::lastCastChanged);
        page.click("stress");
        page.driver().step(5);
        QCOMPARE_GE(casts.size(), 60 / 4 - 1);
    }

    void aRuleEditShowsAtTheNextPress()
    {
        SpellsPage page(table(""));
        page.type("a");
        page.setContent(table("rules: [{combine: [a, b], into: c}]"));
        QCOMPARE(page.orbs(), "a");
        page.press(Qt::Key_F2);
        QCOMPARE(page.bar(), "c");
        page.setContent(snapshotOf({"mod: {id: m}"}).sharedContent());
        QCOMPARE(page.orbs(), "");
        page.type("a");
        QCOMPARE(page.bar(), "");
    }

    void followingTheSkillTreeOffersOnlyWhatIsUnlocked()
    {
        SpellsPage page(table("disciplines: [{id: magic}]\nskills: [{id: s, discipline: magic, unlocks: [d]}, {id: t, "
                              "discipline: magic, unlocks: [zap]}]\n"
                              "spells: [{id: zap, recipe: [d], locked: true}]"));
        page.click("followSkills");
        page.type("d");
        QCOMPARE(page.bar(), "");
        QVERIFY(!page.item("key:m:d").isEnabled());

        qml::Player& player = *page.widget().preview().player();
        player.act([](progress::Progress& progress) { progress.grant(0); });
        page.type("d");
        QCOMPARE(page.bar(), "d");
        QCOMPARE(page.item("cast:").property("text"), "Cast");
        player.act([](progress::Progress& progress) { progress.grant(1); });
        QCOMPARE(page.item("cast:").property("text"), "zap");
    }

    void theOrbitShowsTheSameAnimations()
    {
        SpellsPage page(arcana());
        page.driver().step(0);
        page.type("q3");
        page.driver().step(0.2);
        QCOMPARE(page.orbs(), "Fire Cold");
        const QVariant place = page.items("orb").last()->property("place");
        page.click("orbitView");
        QCOMPARE(page.orbs(), "Fire Cold");
        QCOMPARE(page.items("orb").last()->property("place"), place);
        page.driver().step(0.15);
        QCOMPARE(page.items("puff").size(), 2);
        page.driver().step(0.3);
        QCOMPARE(page.orbs(), "");
    }

    void theLogShowsTheInstantBarAndLinksToRules()
    {
        SpellsPage page(arcana());
        const QSignalSpy asked(&page.playground(), &qml::SpellPlayground::ruleRequested);
        QVERIFY(page.items("instantBar").isEmpty());
        page.click("logTab");
        page.type("qe");
        QCOMPARE(page.items("instantBar").size(), 1);
        QCOMPARE(page.item("fix").property("text"), "Fire + Water make Steam");
        page.click("fix");
        QCOMPARE(asked.value(0).value(0), "arcana:boil");
    }

    void theGraphCanBePausedSteppedSlowedAndReplayed()
    {
        SpellsPage page(arcana());
        page.click("graphTab");
        page.click("pause");
        page.type("qe");
        QCOMPARE(dynamic_cast<qml::AnimationChart&>(page.item("animationChart")).count(), 6);
        page.driver().tick(1);
        QCOMPARE(page.driver().time(), 0);
        const QImage before = page.grab("animationChart");
        page.click("step");
        QCOMPARE(page.driver().time(), 1.0 / 60);
        QVERIFY(page.grab("animationChart") != before);

        page.click("slow");
        page.click("pause");
        const qreal start = page.driver().time();
        page.driver().tick(1);
        QVERIFY(page.driver().time() - start < 0.2);
        page.click("slow");
        QTRY_COMPARE(page.orbs(), "Steam");

        page.press(Qt::Key_Space);
        const QSignalSpy presses(&page.playground(), &qml::SpellPlayground::pressed);
        const QSignalSpy casts(&page.playground(), &qml::SpellPlayground::lastCastChanged);
        page.click("replay");
        QTRY_COMPARE(casts.size(), 1);
        QCOMPARE(presses.size(), 2);
        QCOMPARE(page.playground().lastCast()["name"], "Scald");
    }

    void stressMashesAtTheChosenRate()
    {
        SpellsPage page(arcana());
        page.driver().step(0);
        page.click("stressRate", 0.4);
        const int rate = page.driver().property("stressRate").toInt();
        QVERIFY(rate > 20);
        const QSignalSpy presses(&page.playground(), &qml::SpellPlayground::pressed);
        page.click("stress");
        page.driver().step(0.999);
        QCOMPARE(presses.size(), rate);
        page.click("stress");
        page.driver().step(0.6);
        QCOMPARE(presses.size(), rate);
        QCOMPARE(page.orbs(), page.bar());
    }

    void markupInANameShowsAsTyped()
    {
        SpellsPage page(table("spells: [{id: s, name: '<b>x</b> %1', recipe: [a]}]"));
        page.type("a ");
        QCOMPARE(page.item("castName").property("text"), "<b>x</b> %1");
        QCOMPARE(page.item("castName").property("textFormat").toInt(), int{Qt::PlainText});
    }
};

ESPALIER_TEST(SpellsPageTest)

} // namespace espalier::test

#include "spells_page_test.moc"
