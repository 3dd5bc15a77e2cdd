#include "qml/shared/theme.h"
#include "tests/qml/skilltree/shown_menu.h"
#include "tests/support/mods.h"
#include "tests/support/skill_rules.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace espalier::test {

class SkillMenuTest : public QObject {
    Q_OBJECT

    using Tree = qml::ShownTree;

    static content::Content game()
    {
        return contentOf(
            {skillMod({"id: a, name: Aim, ranks: 2, cost: [1, 2], description: 'Hits {odds}%.', data: {odds: [60, 80]}",
                       "id: b, name: Bow, requires: {skill: a, rank: 2}, excludes: c", "id: c, name: Club, requires: a",
                       "id: secret, requires: b, visible: available",
                       "id: top, requires: c, tier: high, needs: {fame: 1}", "id: far, discipline: e"},
                      {"id: d, tiers: [{id: low}, {id: high, name: Master, needs: {level: 5}}]",
                       "id: e, name: Elsewhere, pool: lore, requires: c"})});
    }

    static content::Content chain(int length)
    {
        std::vector<std::string> skills{"id: s0"};
        for (int index = 1; index < length; ++index)
            skills.push_back("id: s" + std::to_string(index) + ", requires: s" + std::to_string(index - 1));
        return contentOf({skillMod(skills)});
    }

    /// The colour of the arrow that comes straight down into a skill.
    static QString inkAbove(const ShownMenu& menu, const QString& name)
    {
        return menu.colorAt(menu.middleOf(name) - QPoint(0, qRound(52 * menu.menu().tree()->zoom())));
    }

    static QString openInk() { return painting::Theme::light().accent.name(); }
    static QString lockedInk(const QColor& link = painting::Theme::light().link)
    {
        return painting::mixed(link, painting::Theme::light().background, 0.4).name();
    }

private Q_SLOTS:
    void clicksUnlockRefundGrantAndReset()
    {
        ShownMenu menu(game());
        QCOMPARE(menu.tile("m:a", "standing"), Tree::Available);
        QCOMPARE(menu.tile("m:c", "standing"), Tree::Locked);
        menu.click("skill m:a");
        menu.click("skill m:c");
        QCOMPARE(menu.tile("m:a", "standing"), Tree::Owned);
        QCOMPARE(menu.tile("m:c", "standing"), Tree::Mastered);
        QCOMPARE(menu.tile("m:b", "excluded"), true);
        QCOMPARE(menu.textOf("spending"), "2 spent");

        menu.click("skill m:a", Qt::RightButton);
        QVERIFY(menu.textOf("skillToolTip").endsWith(u"Refund Club first"));
        menu.click("refundMode");
        menu.click("skill m:c");
        QCOMPARE(menu.tile("m:c", "rank"), 0);

        menu.click("skill m:b", Qt::LeftButton, Qt::ShiftModifier);
        menu.click("grantMode");
        menu.click("skill m:top");
        QCOMPARE(menu.tile("m:b", "rank"), 1);
        QCOMPARE(menu.tile("m:top", "rank"), 1);
        QCOMPARE(menu.textOf("spending"), "1 spent");

        menu.click("respec");
        menu.click("choice reset");
        QCOMPARE(menu.tile("m:top", "rank"), 0);
        QCOMPARE(menu.textOf("spending"), "0 spent");
    }

    void quickClicksEachTakeARank()
    {
        ShownMenu menu(game());
        QTest::mouseDClick(menu.window.windowHandle(), Qt::LeftButton, {},
                           menu.preview->mapTo(&menu.window, menu.middleOf("skill m:a")));
        QCOMPARE(menu.tile("m:a", "rank"), 2);
    }

    void theToolTipShowsBothRanksAndWhatIsMissing()
    {
        ShownMenu menu(game());
        menu.hover("skill m:b");
        QTRY_COMPARE(menu.textOf("skillToolTip"),
                     u"Bow | Costs 1 | Cannot be had with Club | ✕ Requires Aim at rank 2 | "
                     u"Cheapest path: 3 steps, costs 4");
        menu.hover("skill m:a");
        menu.click("skill m:a");
        QCOMPARE(menu.textOf("skillToolTip"), "Aim | Rank 1 of 2 | Hits 60%. | Next rank, costs 2 | Hits 80%.");
        menu.hover("spending");
        QTRY_VERIFY(!menu.item("skillToolTip"));
    }

    void fieldsSupplyPointsAndCounters()
    {
        ShownMenu menu(game());
        QVERIFY(menu.item("supply fame"));
        menu.click("supply points");
        menu.press(Qt::Key_2);
        menu.click("supply level");
        menu.press(Qt::Key_4);
        QCOMPARE(menu.textOf("tier 1"), "Needs level 5 (you have 4)");
        menu.press(Qt::Key_Up);
        QVERIFY(!menu.item("tier 1"));

        menu.click("skill m:a");
        menu.click("skill m:a");
        QCOMPARE(menu.textOf("spending"), "1 spent, 1 left");
        QVERIFY(menu.textOf("skillToolTip").endsWith(u"Not enough points (1 left)"));
        menu.click("supply points");
        menu.press(Qt::Key_Backspace);
        menu.press(Qt::Key_Delete);
        QCOMPARE(menu.textOf("spending"), "1 spent");
    }

    void tabsShowDisciplinesAndTheirGates()
    {
        ShownMenu menu(game());
        menu.click("tab m:e");
        QCOMPARE(menu.textOf("notice"), "Requires Club");
        QCOMPARE(menu.tile("m:far", "standing"), Tree::Locked);
        QVERIFY(menu.item("supply lore"));
        QVERIFY(!menu.item("skill m:a"));
        menu.preview->setDiscipline("m:d");
        QVERIFY(menu.item("skill m:a"));
        QVERIFY(!menu.item("notice"));
    }

    void aHiddenSkillAppearsOnceItIsAvailable()
    {
        ShownMenu menu(game());
        for (const char* name : {"skill m:a", "skill m:a", "skill m:b"}) {
            QVERIFY(!menu.item("skill m:secret"));
            menu.click(QString::fromUtf8(name));
        }
        QCOMPARE(menu.tile("m:secret", "standing"), Tree::Available);
    }

    void keysReachItOnlyWithTheFocusAndTabLeadsOut()
    {
        ShownMenu menu(game());
        menu.press(Qt::Key_Down);
        menu.press(Qt::Key_Space);
        QCOMPARE(menu.outside->text(), " ");
        QVERIFY(!menu.item("focusRing"));

        int tabs = 0;
        for (; tabs < 20 && !menu.item("skillTree")->hasActiveFocus(); ++tabs)
            menu.press(Qt::Key_Tab);
        QVERIFY(menu.item("focusRing"));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Space, Qt::Key_Return, Qt::Key_Delete, Qt::Key_Down})
            menu.press(key);
        QCOMPARE(menu.tile("m:a", "rank"), 1);
        QVERIFY(menu.tile("m:b", "current").toBool() || menu.tile("m:c", "current").toBool());
        QVERIFY(menu.item("skillToolTip"));

        for (; tabs < 20 && !menu.outside->hasFocus(); ++tabs)
            menu.press(Qt::Key_Tab);
        QVERIFY(menu.outside->hasFocus());
        QVERIFY(!menu.item("focusRing"));
    }

    void onlyWhatIsInViewExistsAndTheArrowsFollowThePan()
    {
        ShownMenu menu(chain(3000));
        QCOMPARE(inkAbove(menu, "skill m:s1"), lockedInk());
        menu.click("skill m:s0");
        menu.hover("spending");
        QCOMPARE(inkAbove(menu, "skill m:s1"), openInk());

        menu.menu().tree()->panBy({0, -1e9});
        QVERIFY(menu.isInView("skill m:s2999"));
        QCOMPARE_LT(menu.tileCount(), 20);
        QCOMPARE(inkAbove(menu, "skill m:s2999"), lockedInk());
    }

    void noArrowIsLitTowardsASkillThatCannotBeHad_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("ink");
        QTest::newRow("nothing in the way") << "requires: a" << openInk();
        QTest::newRow("excluded") << "requires: a, excludes: owned" << lockedInk();
        QTest::newRow("another prerequisite") << "requires: [a, far]" << lockedInk();
        QTest::newRow("too few of several")
            << "requires_any: [a, far], any_count: 2" << lockedInk(painting::Theme::light().markedLink);
        QTest::newRow("too little spent") << "requires: a, min_spent: 5" << lockedInk();
        QTest::newRow("too dear") << "requires: a, cost: 20" << lockedInk();
    }

    void noArrowIsLitTowardsASkillThatCannotBeHad()
    {
        QFETCH(QString, fields);
        QFETCH(QString, ink);
        ShownMenu menu(
            contentOf({skillMod({"id: a", "id: owned", "id: b, " + fields.toStdString(), "id: far, discipline: e"},
                                {"id: d, budget: 10", "id: e"})}));
        menu.click("skill m:a");
        menu.click("skill m:owned");
        menu.hover("spending");
        QCOMPARE(inkAbove(menu, "skill m:b"), ink);
    }

    void aWideTreeOpensOnASkill()
    {
        ShownMenu menu(contentOf({skillMod({"id: a, pin: {slot: 0}", "id: b, requires: a, pin: {slot: 60}",
                                            "id: hidden, discipline: e, visible: owned, pin: {slot: 30}",
                                            "id: west, discipline: e, visible: owned, pin: {slot: 0}",
                                            "id: low, discipline: e, pin: {slot: 60, row: 30}"},
                                           {"id: d, slots: 61", "id: e, slots: 61"})}));
        QVERIFY(menu.isInView("skill m:a"));
        menu.click("tab m:e");
        QVERIFY(menu.isInView("skill m:low"));
        menu.click("tab m:d");
        QVERIFY(menu.isInView("skill m:a"));

        menu.setContent(contentOf(
            {skillMod({"id: a, pin: {slot: 60}", "id: b, visible: owned, pin: {slot: 0}"}, {"id: d, slots: 61"})}));
        QTRY_VERIFY(menu.isInView("skill m:a"));
    }

    void manyDisciplinesArriveInOneStep()
    {
        ShownMenu menu(game());
        QAbstractItemModel* tabs = menu.preview->preview().skillMenu()->disciplines();
        const QSignalSpy insertions(tabs, &QAbstractItemModel::rowsInserted);
        const QSignalSpy removals(tabs, &QAbstractItemModel::rowsRemoved);
        std::vector<std::string> disciplines{"id: d"};
        for (int index = 1; index < 50; ++index)
            disciplines.push_back("id: d" + std::to_string(index));
        menu.setContent(contentOf({skillMod({"id: a"}, disciplines)}));
        QTRY_COMPARE(tabs->rowCount(), 50);
        QCOMPARE(insertions.size(), 1);
        menu.setContent(game());
        QTRY_COMPARE(tabs->rowCount(), 2);
        QCOMPARE(removals.size(), 2);
    }

    void editsShowAndThePlayerKeepsTheirSkills()
    {
        ShownMenu menu(game());
        menu.click("skill m:a");
        menu.setContent(contentOf({skillMod({"id: new", "id: aim, aliases: a, cost: 7"}) +
                                   "translations: {de: {skills: {aim: {name: Zielen}}}}\n"}));
        QTRY_COMPARE(menu.tile("m:aim", "rank"), 1);
        QCOMPARE(menu.textOf("spending"), "7 spent");
        menu.preview->setLanguage("de");
        QTRY_COMPARE(menu.tile("m:aim", "name"), "Zielen");
        menu.setContent(contentOf({"mod: {id: m}"}));
        QTRY_COMPARE(menu.textOf("notice"), "There are no skills yet");
        QCOMPARE(menu.tileCount(), 0);
    }

    void doesNoWorkWhileHidden()
    {
        ShownMenu menu(game());
        ShownMenu control(game());
        const QSignalSpy refreshes(menu.preview->preview().skillMenu(), &qml::SkillMenu::refreshed);
        menu.preview->hide();
        menu.setContent(chain(3));
        menu.preview->setDiscipline("m:d");
        // By the time a visible menu shows a later edit, the hidden one would have shown its own.
        control.setContent(chain(3));
        QTRY_VERIFY(control.item("skill m:s2"));
        QCOMPARE(refreshes.size(), 0);
        menu.preview->show();
        QTRY_VERIFY(menu.item("skill m:s2"));
        QCOMPARE_GT(refreshes.size(), 0);
    }

    void markupShowsAsTyped()
    {
        ShownMenu menu(contentOf({skillMod({"id: a, name: '<b>%2</b>', description: '<img src=x>'"},
                                           {"id: d, name: '<i>d</i>', tiers: [{id: t, name: '<u>t</u>'}]"})}));
        menu.hover("skill m:a");
        QTRY_COMPARE(menu.textOf("skillToolTip"), "<b>%2</b> | Costs 1 | <img src=x>");
        const QList<QQuickItem*> texts = menu.itemsWhere([](QQuickItem* item) { return item->inherits("QQuickText"); });
        for (const QQuickItem* text : texts)
            QCOMPARE(text->property("textFormat").toInt(), Qt::PlainText);
    }

    void aFullRowFitsTheView()
    {
        const ShownMenu menu(contentOf({skillMod({"id: root", "id: a, requires: root", "id: b, requires: root",
                                                  "id: c, requires: root", "id: e, requires: root"})}),
                             {360, 500});
        for (const char* name : {"skill m:a", "skill m:b", "skill m:c", "skill m:e"})
            QVERIFY2(menu.isInView(QString::fromUtf8(name)), name);
    }

    void followsThePalette()
    {
        ShownMenu menu(game());
        const QPoint blank = menu.middleOf("skillTree") + QPoint(-240, 200);
        QCOMPARE(menu.colorAt(blank), painting::Theme::light().background.name());
        QPalette dark(QColor(40, 42, 46));
        dark.setColor(QPalette::Base, QColor(20, 21, 23));
        menu.window.setPalette(dark);
        QCOMPARE(menu.colorAt(blank), painting::Theme::dark().background.name());
    }
};

ESPALIER_TEST(SkillMenuTest)

} // namespace espalier::test

#include "skill_menu_test.moc"
