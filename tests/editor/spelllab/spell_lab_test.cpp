#include "editor/panels/views/entry_table_view.h"
#include "editor/spelllab/combinations/combinations_page.h"
#include "editor/spelllab/combinations/spread_plot.h"
#include "editor/spelllab/spell_lab.h"
#include "model/edit/entry_edits.h"
#include "qml/bridge/preview.h"
#include "qml/shared/icons/icons.h"
#include "tests/editor/panels/driver.h"
#include "tests/support/spells_page.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QQuickItem>
#include <QSignalSpy>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QToolButton>

namespace espalier::test {

constexpr char kitchen[] = R"(mod: {id: m}
elements:
  - {id: fire, name: Fire, key: Q}
  - {id: water, name: Water, key: E}
  - {id: salt, name: Salt, key: R}
  - {id: steam, name: Steam}
rules:
  - {id: boil, combine: [fire, water], into: steam} # the classic
  - {id: soak, absorb: salt, by: [water, steam]}
spells:
  - {id: scald, name: Scald, recipe: [steam]}
  - {id: broth, name: Broth, recipe: [fire, water]}
)";

constexpr char forge[] = R"(mod: {id: m}
spellbar: {slots: 2, modes: [{id: area, name: Around}]}
stats: [{id: damage, name: Damage}, {id: mana, name: Mana}]
disciplines: [{id: d}]
skills: [{id: might, discipline: d, effects: {damage: {percent: 50}}}]
builds: [{id: strong, name: Strong, take: [might]}]
elements:
  - {id: fire, name: Fire, key: Q, effects: {damage: 10, mana: 1}}
  - {id: ash, name: Ash, key: W, effects: {damage: 1, mana: 2}}
spells:
  - {id: inferno, name: Inferno, recipe: [fire, fire], effects: {damage: {times: 5}}}
  - {id: cloud, name: Cloud, recipe: [ash], match: contains, mode: [main, area]}
)";

class SpellLabTest : public QObject {
    Q_OBJECT

    using Kind = content::Kind;

    struct Lab : Bench<editor::SpellLab, QWidget> {
        explicit Lab(std::initializer_list<std::string> mods = {kitchen}) : Bench(mods)
        {
            for (editor::KeyedModel* model : panel.findChildren<editor::KeyedModel*>())
                new QAbstractItemModelTester(model, &panel);
            new QAbstractItemModelTester(panel.findChild<QTableView*>("combinations")->model(), &panel);
        }

        QAbstractItemView& open(const QString& title, const QString& viewName)
        {
            auto& tabs = *panel.findChild<QTabBar*>();
            for (int tab = 0; tab < tabs.count(); ++tab) {
                if (tabs.tabText(tab) == title)
                    click(tabs, tabs.tabRect(tab).center());
            }
            QCoreApplication::processEvents();
            return *panel.findChild<QAbstractItemView*>(viewName);
        }

        editor::EntryTableView& table(const QString& title)
        {
            return dynamic_cast<editor::EntryTableView&>(open(title, title.toLower() + "Table"));
        }

        void pushButton(const QString& text)
        {
            for (QToolButton* button : panel.findChildren<QToolButton*>()) {
                if (button->isVisible() && button->text().startsWith(text))
                    return click(*button);
            }
        }

        void choosePair(int row, int column, const QStringList& path)
        {
            QAbstractItemView& matrix = open("Matrix", "elementMatrix");
            click(matrix, matrix.model()->index(row, column));
            for (const QString& item : path)
                chooseMenuItem(item);
        }

        QAbstractItemView& combinations() { return open("Combinations", "combinations"); }

        void choose(const QString& box, const QString& item)
        {
            auto& choice = *panel.findChild<QComboBox*>(box);
            choice.setCurrentText(item);
            Q_EMIT choice.activated(choice.currentIndex());
        }

        void activate()
        {
            panel.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&panel));
        }

        QStringList sentences() { return columnTexts(table("Rules"), 0); }

        /// A preview that follows the document, as in the editor.
        std::unique_ptr<SpellsPage> openPreview()
        {
            auto page = std::make_unique<SpellsPage>(document.snapshot().sharedContent());
            QObject::connect(&document, &editor::Document::contentChanged, &page->widget(),
                             [this, page = page.get()] { page->setContent(document.snapshot().sharedContent()); });
            panel.attach(page->widget().preview());
            return page;
        }
    };

private Q_SLOTS:
    void rulesReadAsSentencesAndAreDraggedIntoOrder()
    {
        Lab lab;
        QCOMPARE(lab.sentences(), (QStringList{"Fire and Water make Steam.", "Water or Steam absorbs Salt."}));
        const QHeaderView& numbers = *lab.table("Rules").verticalHeader();
        const auto at = [&](int row, int down) {
            return numbers.mapTo(&lab.panel, QPoint(8, numbers.sectionViewportPosition(row) + down));
        };
        QWindow* window = lab.panel.windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, at(1, 16));
        for (const int down : {22, 14, 6, 4})
            QTest::mouseMove(window, at(0, down));
        QTest::mouseRelease(window, Qt::LeftButton, {}, at(0, 4));
        QCOMPARE(lab.sentences().first(), "Water or Steam absorbs Salt.");
        lab.document.undoStack().undo();
        QCOMPARE(textOf(lab.document), kitchen);
    }

    void aModWithNoSpellsShowsOnlyTheElements()
    {
        Lab lab({"mod: {id: m}\n"});
        const QTabBar& tabs = *lab.panel.findChild<QTabBar*>();
        QVERIFY(!tabs.isVisible());

        lab.pushButton("Add Element");
        QTRY_VERIFY(QApplication::activeModalWidget() && QApplication::activeModalWidget()->isActiveWindow());
        enter("Sun");
        lab.activate();
        QVERIFY(tabs.isVisible());

        lab.table("Rules");
        lab.document.undoStack().undo();
        QVERIFY(!tabs.isVisible());
        QCOMPARE(tabs.tabText(tabs.currentIndex()), "Elements");
    }

    void aTableIsBuiltFromNothing()
    {
        Lab lab({"mod: {id: m}\nspellbar: {slots: 3}\n"});
        lab.table("Rules");
        lab.pushButton("Add Rule");
        chooseMenuItem("Cancel");
        QCOMPARE(lab.refusals, QStringList{"Add an element first."});

        lab.table("Elements");
        for (const char* name : {"Sun", "Moon"}) {
            lab.pushButton("Add Element");
            QTRY_VERIFY(QApplication::activeModalWidget() && QApplication::activeModalWidget()->isActiveWindow());
            enter(QString::fromUtf8(name));
            lab.activate();
        }
        QCOMPARE(fieldOf(lab.document, Kind::Element, "moon", "key"), "W");

        lab.table("Rules");
        lab.pushButton("Add Rule");
        chooseMenuItem("Cancel");
        QCOMPARE(lab.sentences(), QStringList{"Sun and Moon cancel each other."});

        lab.table("Spells");
        lab.pushButton("Add Spell");
        QTRY_VERIFY(QApplication::activeModalWidget() && QApplication::activeModalWidget()->isActiveWindow());
        enter("Dawn");
        QCOMPARE(lab.document.content().spells.at(0).id, "m:dawn");
    }

    void theMatrixMakesAndEditsRules()
    {
        Lab lab;
        const QAbstractItemModel& matrix = *lab.open("Matrix", "elementMatrix").model();
        QCOMPARE(matrix.index(1, 0).data(), "Steam");
        QCOMPARE(matrix.index(2, 1).data(), "Water absorbs");
        QCOMPARE(matrix.index(0, 2).data().toString(), "");

        lab.choosePair(0, 2, {"Fire and Salt make", "Steam"});
        QCOMPARE(matrix.index(2, 0).data(), "Steam");
        lab.choosePair(0, 1, {"They cancel"});
        QVERIFY(textOf(lab.document).contains("{id: boil, cancel: [fire, water]} # the classic"));
        lab.choosePair(2, 1, {"Salt absorbs Water"}); // Steam keeps the rule that it shared with Water
        QCOMPARE(lab.sentences(), (QStringList{"Fire and Water cancel each other.", "Salt absorbs Water.",
                                               "Water or Steam absorbs Salt.", "Fire and Salt make Steam."}));
        lab.choosePair(0, 1, {"Delete the rule"});
        QCOMPARE(matrix.index(0, 1).data().toString(), "");
    }

    void anElementWithoutAnIconLooksAsInThePreview()
    {
        Lab lab;
        const auto page = lab.openPreview();
        const QAbstractItemModel& matrix = *lab.open("Matrix", "elementMatrix").model();
        const auto inLab = matrix.headerData(0, Qt::Horizontal, Qt::DecorationRole).value<QImage>();
        const QImage inPreview = painting::iconImage(page->playground().iconOf(0), inLab.width());
        QVERIFY(!inPreview.isNull());
        QCOMPARE(inLab, inPreview);
    }

    void theMatrixMakesARuleForOneOrder()
    {
        Lab lab;
        lab.choosePair(1, 0, {"Only Water then Fire", "They make", "Salt"});
        const QAbstractItemModel& matrix = *lab.open("Matrix", "elementMatrix").model();
        QCOMPARE(matrix.index(1, 0).data(), "Salt");
        QCOMPARE(matrix.index(0, 1).data(), "Steam");
        QCOMPARE(lab.sentences().first(), "Water then Fire make Salt.");

        lab.choosePair(1, 0, {"Water absorbs Fire"});
        QCOMPARE(lab.sentences().first(), "Water absorbs Fire.");
        QVERIFY(!textOf(lab.document).contains("ordered"));
    }

    void aDeadRulesFixRevivesIt()
    {
        Lab lab({"mod: {id: m}\nelements: [{id: a, key: A}, {id: b, key: B}]\nrules: [{id: any, cancel: [a, b]}]\n",
                 "mod: {id: x, depends: [m]}\nrules: [{id: r, combine: [b, a], into: a, ordered: true}]\n"});
        QCOMPARE(lab.document.problems().size(), 1U);
        const content::Diagnostic dead = lab.document.problems().front();
        QCOMPARE(dead.fix.value().action, content::Fix::Action::MoveBefore);
        QVERIFY(lab.document.apply("Fix", edit::moveEntry(lab.document.snapshot(), *dead.subject, dead.fix->text)));
        QVERIFY(settle(lab.document));
        QCOMPARE(lab.document.content().rules.front().id, "x:r");
        QCOMPARE(lab.document.problems().size(), 0U);
    }

    void combinationsAreSortedFilteredAndExported()
    {
        Lab lab({forge});
        auto& table = dynamic_cast<QTableView&>(lab.combinations());
        QTRY_COMPARE(columnTexts(table, 1), (QStringList{"", "Q", "W", "Q Q", "Q W", "W Q", "W W"}));
        click(table, cellShowing(table, "Ash"));
        table.sortByColumn(3, Qt::DescendingOrder);
        QTRY_COMPARE(columnTexts(table, 3), (QStringList{"100", "11", "11", "10", "2", "1", "0"}));
        QCOMPARE(table.currentIndex().data(), "Ash");

        auto& page = *lab.panel.findChild<editor::CombinationsPage*>();
        page.findChild<QLineEdit*>("filter")->setText("ash mana > 2");
        QTRY_COMPARE(columnTexts(table, 0), (QStringList{"Fire, Ash", "Ash, Fire", "Ash, Ash"}));
        lab.choose("caster", "Strong");
        QTRY_COMPARE(columnTexts(table, 3), (QStringList{"16.5", "16.5", "3"}));

        const QTemporaryDir folder;
        page.exportTo(folder.filePath("bars.csv"));
        QTRY_VERIFY(page.findChild<QLabel*>("footnote")->text().startsWith("Exported"));
        QFile file(folder.filePath("bars.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().split('\n').value(3), "m:ash m:ash,m:ash m:ash,W W,2,m:cloud,3,4");
    }

    void combinationsNameWhatIsBeatenAndPlayFromThePlot()
    {
        Lab lab({forge});
        const auto preview = lab.openPreview();
        lab.activate();
        QAbstractItemView& table = lab.combinations();
        QTRY_COMPARE(table.model()->rowCount(), 7);
        auto& plot = *lab.panel.findChild<editor::SpreadPlot*>();
        QTRY_VERIFY(plot.isVisible());
        click(plot, plot.positionOf(3).toPoint());
        QCOMPARE(table.currentIndex().data(), "Fire, Fire");
        QTRY_COMPARE(preview->playground().lastCast()["name"], "Inferno");

        lab.pushButton("Less Is Better");
        chooseMenuItem("Mana");
        lab.choose("shownBars", "Beaten only");
        QTRY_COMPARE(columnTexts(table, 0), QStringList{"Ash, Ash"});
        QCOMPARE(columnTexts(table, 5), QStringList{"Q"});
    }

    void withoutStatsCombinationsShowNone()
    {
        Lab lab;
        QAbstractItemView& table = lab.combinations();
        QTRY_VERIFY(table.model()->rowCount() > 0);
        QCOMPARE(table.model()->columnCount(), 3);
        QVERIFY(!lab.panel.findChild<editor::SpreadPlot*>()->isVisible());
        QVERIFY(!lab.panel.findChild<QComboBox*>("castMode")->isVisible());
    }

    void aSpellMadeFromABarIsTheOneThatItCasts()
    {
        Lab lab({forge});
        QAbstractItemView& table = lab.combinations();
        QTRY_COMPARE(table.model()->rowCount(), 7);
        lab.choose("castMode", "Around");
        QTRY_COMPARE(columnTexts(table, 2).value(3), "");
        click(table, cellShowing(table, "Ash, Fire"));
        lab.pushButton("Make a Spell");
        QTRY_VERIFY(QApplication::activeModalWidget() && QApplication::activeModalWidget()->isActiveWindow());
        enter("Cinders");
        lab.activate();
        QVERIFY2(textOf(lab.document).contains("name: Cinders, recipe: [ash, fire], mode: area}"),
                 qPrintable(textOf(lab.document)));
        QCOMPARE(lab.document.undoStack().count(), 1);
        lab.combinations();
        QTRY_COMPARE(columnTexts(table, 2), (QStringList{"", "", "Cloud", "", "Cloud", "Cinders", "Cloud"}));
    }

    void aRecordedTestExpectsTheCastsStats()
    {
        Lab lab({forge});
        const auto page = lab.openPreview();
        page->widget().preview().player()->act([](progress::Progress& player) { player.unlock(0); });
        page->type("qq ");
        page->click("recordTest");
        QCOMPARE(fieldOf(lab.document, Kind::Test, "test-1", "take"), "[m:might]");
        QCOMPARE(lab.document.content().tests.at(0).expect.at(0).value, 150.0);
        QVERIFY(settle(lab.document));
        QCOMPARE(lab.document.problems().size(), 0U);
    }

    void theMatrixPatchesAnotherModsRule()
    {
        Lab lab({kitchen, "mod: {id: extra, depends: [m]}\n"});
        lab.choosePair(0, 1, {"Fire and Water make", "Salt"});
        QVERIFY(textOf(lab.document).contains("rule: m:boil"));
        QCOMPARE(lab.sentences().first(), "Fire and Water make Salt.");
        lab.choosePair(0, 1, {"They cancel"});
        QCOMPARE(lab.sentences(), (QStringList{"Fire and Water cancel each other.", "Water or Steam absorbs Salt."}));
        QVERIFY(lab.document.content().problems.empty());
    }

    void theSpellBookPlaysASpell()
    {
        Lab lab;
        const auto page = lab.openPreview();
        lab.activate();
        const QSignalSpy raised(&lab.panel, &editor::SpellLab::previewRequested);
        QAbstractItemView& book = lab.open("Spell Book", "spellBook");
        QTRY_COMPARE(columnTexts(book, 1), (QStringList{"Q E", ""}));
        QCOMPARE(columnTexts(book, 3).last(), "No bar that can be reached fits it.");
        click(book, cellShowing(book, "Scald"));
        QVERIFY(!raised.isEmpty());
        QTRY_COMPARE(page->playground().lastCast()["name"], "Scald");
    }

    void aRecordedTestRunsLive()
    {
        Lab lab;
        const auto page = lab.openPreview();
        page->type("rqe ");
        page->click("recordTest");
        QVERIFY2(textOf(lab.document).contains("{press: [salt, fire, water], bar: [steam], spell: scald}"),
                 qPrintable(textOf(lab.document)));
        lab.activate();
        const auto result = [&] { return columnTexts(lab.table("Tests"), 4).value(0); };
        QTRY_VERIFY(result().contains("Passes"));
        lab.choosePair(0, 1, {"They cancel"});
        QTRY_VERIFY(result().contains("leaves [Salt] where the test expects [Steam]"));

        click(lab.table("Tests"), lab.table("Tests").model()->index(0, 4));
        lab.pushButton("Play");
        QTRY_COMPARE(page->playground().lastCast()["name"], "Raw Salt");
    }

    void slidersTuneTheMod()
    {
        Lab lab;
        const auto page = lab.openPreview();
        page->click("timingTab");
        page->click("move_ms", 0.5);
        page->click("move_ms", 0.45);
        const int tuned = lab.document.content().spellbar.moveMs;
        QVERIFY(tuned > 300);
        QCOMPARE(page->playground().bar().animated().timing().move, tuned / 1000.0);
        page->click("move_easing", 0.01);
        QVERIFY(textOf(lab.document).contains("move_easing: linear"));

        QCOMPARE(lab.document.undoStack().count(), 2);
        lab.document.undoStack().setIndex(0);
        QCOMPARE(page->item("move_ms").property("value").toInt(), content::Spellbar().moveMs);
    }

    void theCapOnTheBacklogIsUnsetAtTheSlidersLeftEnd()
    {
        Lab lab;
        const auto page = lab.openPreview();
        page->widget().resize(900, 500);
        page->click("timingTab");
        page->click("max_backlog_ms", 0.3);
        QVERIFY(textOf(lab.document).contains("max_backlog_ms"));
        page->click("max_backlog_ms", 0.01);
        QVERIFY(!textOf(lab.document).contains("max_backlog_ms"));
    }

    void theLogJumpsToTheRule()
    {
        Lab lab;
        const auto page = lab.openPreview();
        const QSignalSpy raised(&lab.panel, &editor::SpellLab::raiseRequested);
        page->click("logTab");
        page->type("er");
        page->click("fix");
        QCOMPARE(raised.size(), 1);
        const auto& rules = *lab.panel.findChild<QAbstractItemView*>("rulesTable");
        QVERIFY(rules.isVisible());
        QTRY_COMPARE(rules.currentIndex().row(), 1);
    }
};

ESPALIER_TEST(SpellLabTest)

} // namespace espalier::test

#include "spell_lab_test.moc"
