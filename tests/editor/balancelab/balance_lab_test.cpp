#include "editor/balancelab/balance_lab.h"
#include "editor/balancelab/views/figure_list.h"
#include "editor/balancelab/views/power_chart.h"
#include "editor/canvas/canvas.h"
#include "editor/shell/workbench.h"
#include "model/stats/build_code.h"
#include "qml/preview_widget.h"
#include "tests/editor/balancelab/lab_mods.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QUndoStack>

namespace espalier::test {

class BalanceLabTest : public QObject {
    Q_OBJECT

    struct Designer : User {
        explicit Designer(const QByteArray& mod = duelMod)
        {
            folder().write("mod.yaml", mod);
            launch("mod.yaml");
            press("Ctrl+2");
        }

        void open(const QString& title) const
        {
            auto& tabs = get<QTabBar>("Pages of the Balance workspace");
            for (int tab = 0; tab < tabs.count(); ++tab) {
                if (tabs.tabText(tab) == title)
                    click(tabs, tabs.tabRect(tab).center());
            }
        }

        editor::BalanceLab& lab() const { return *window().findChild<editor::BalanceLab*>(); }
        editor::PowerChart& chart() const { return get<editor::PowerChart>("powerChart"); }
        QString text(const QString& label) const { return get<QLabel>(label).text(); }

        bool waitForLab() const
        {
            return waitUntil([this] { return !lab().runner().isBusy(); });
        }

        bool runLab() const
        {
            open("Lab");
            return waitForLab();
        }

        QStringList rows(const QString& name) const
        {
            const auto& list = get<editor::FigureList>(name);
            QStringList texts;
            for (int row = 0; row < list.topLevelItemCount(); ++row)
                texts << (list.topLevelItem(row)->text(0) + u' ' + list.topLevelItem(row)->text(1)).trimmed();
            return texts;
        }
    };

    /// A square web with uneven powers, which is far too large to study to the end.
    static QByteArray latticeMod()
    {
        constexpr int side = 16;
        QString text = "mod: {id: m}\nstats: [{id: power}]\ndisciplines: [{id: d, shape: web, budget: 60}]\nskills:\n";
        for (int skill = 0; skill < side * side; ++skill) {
            QStringList neighbours;
            if (skill % side > 0)
                neighbours << QString("s%1").arg(skill - 1);
            if (skill >= side)
                neighbours << QString("s%1").arg(skill - side);
            text += QString("  - {id: s%1, discipline: d, start: %2, neighbours: [%3], effects: {power: %4}}\n")
                        .arg(skill)
                        .arg(QLatin1String(skill == 0 ? "true" : "false"), neighbours.join(", "))
                        .arg(skill * skill % 11 == 1 ? 20 + skill * 37 % 61 : skill % 3);
        }
        return text.toUtf8();
    }

private Q_SLOTS:
    void withoutStatsThereIsOnlyAHint()
    {
        const Designer user("mod: {id: m}\ndisciplines: [{id: d}]\nskills: [{id: a, discipline: d}]\n");
        QVERIFY(user.find("labHint"));
        QVERIFY(!user.find("Pages of the Balance workspace"));

        user.pickFromMenu({"Edit", "Add Entry", "Stat"});
        user.enter("Reach");
        QVERIFY(!user.find("labHint"));
        QVERIFY(user.runLab());
        QCOMPARE(user.text("buildHeadline"), "Reach: 0");

        user.document().undoStack().setIndex(0);
        user.catchUp();
        QVERIFY(!user.find("balanceLab"));
        QVERIFY(!user.lab().runner().report());
    }

    void itShowsTheBestBuildWithTrapsAndMustHaves()
    {
        const Designer user;
        QVERIFY(user.runLab());
        QCOMPARE(user.text("buildHeadline"), "Damage: 34");
        QCOMPARE(user.text("buildVerdict"), "Proved the best.");
        QStringList takes = user.rows("Skills of the build");
        takes.sort();
        QCOMPARE(takes, QStringList({"<b>Nova", "Jab", "Spark 1/2"}));
        QCOMPARE(user.rows("Must-haves"), QStringList({"Spark +18", "<b>Nova +17", "Jab +1"}));
        QCOMPARE(user.rows("Traps"), QStringList({"Flail -18", "Stance -1"}));
        QCOMPARE(user.chart().labels().at(0).text, "<b>Nova");

        auto& traps = user.get<editor::FigureList>("Traps");
        user.click(*traps.viewport(), traps.visualItemRect(traps.topLevelItem(0)).center());
        QCOMPARE(user.document().selection().entries().at(0).id, "m:flail");
        QVERIFY(user.find("balanceLab"));
    }

    void theFormAndTheChartChooseOtherBuilds()
    {
        const Designer user;
        QVERIFY(user.runLab());
        user.click(user.chart(), user.chart().positionOf(2).toPoint());
        QCOMPARE(user.text("buildHeadline"), "Damage: 15");
        QCOMPARE(user.text("buildVerdict"), "With points limited to 2. Proved the best.");
        user.press("Right");
        QCOMPARE(user.text("buildHeadline"), "Damage: 31");
        user.click("runLab");
        QVERIFY(user.waitForLab());
        QCOMPARE(user.text("buildHeadline"), "Damage: 34");

        user.get<QSpinBox>("Points").setFocus();
        user.press("Down");
        user.get<QWidget>("labStart").setFocus();
        user.press("Down");
        QVERIFY(user.waitForLab());
        QCOMPARE(user.text("buildHeadline"), "Damage: 14");
    }

    void anEditMovesTheChart()
    {
        const Designer user;
        QVERIFY(user.runLab());
        QVERIFY(!user.chart().previous());
        user.document().selection().set({{content::Kind::Skill, "m:nova"}});
        user.catchUp();
        user.setField("Cost", "3");
        QVERIFY(user.waitForLab());
        QCOMPARE(user.text("buildHeadline"), "Damage: 31");
        QCOMPARE(user.text("buildVerdict"), "Proved the best. It was 34 before the edit.");
        QCOMPARE(user.chart().previous()->curve.points.at(3).best.value, 31);
    }

    void theBuildIsCopiedSelectedPlayedAndSaved()
    {
        const Designer user;
        QVERIFY(user.runLab());
        user.click("copyBuildCode");
        progress::Progress pasted(user.document().snapshot().sharedContent());
        QVERIFY(stats::restoreBuildCode(pasted, QGuiApplication::clipboard()->text().toStdString()));
        QCOMPARE(stats::Sheet(pasted)[2], 34);

        user.click("selectBuild");
        QCOMPARE(std::ssize(user.document().selection().entries()), 3);

        user.click("playBuild");
        const qml::Player& player = *user.window().workbench()->preview()->preview().player();
        QCOMPARE(player.sheet()[2], 34);
        QCOMPARE(player.progress().balanceOf("points"), 0);

        user.click("saveBuild");
        user.enter("Striker");
        user.settle();
        const content::Build& saved = user.content().builds.at(1);
        QCOMPARE(saved.id, "m:striker");
        QCOMPARE(std::ssize(saved.take), 3);
        QCOMPARE(saved.have.at(0).amount, 4);
        QVERIFY(std::ranges::none_of(user.document().problems(), [](const content::Diagnostic& problem) {
            return problem.code == content::Code::BuildBroken;
        }));
    }

    void theTableGainsColumns()
    {
        const Designer user;
        QVERIFY(user.runLab());
        user.open("Skills");
        const QAbstractItemModel& table = *user.get<QAbstractItemView>("Skills").model();
        const auto column = [&](const QString& title) {
            QStringList texts;
            for (int index = 0; index < table.columnCount(); ++index) {
                for (int row = 0; row < table.rowCount() && table.headerData(index, Qt::Horizontal) == title; ++row)
                    texts << table.index(row, index).data().toString();
            }
            return texts.join(u'|');
        };
        QCOMPARE(column("Best with"), "34|33|34|34|16|no build");
        QCOMPARE(column("Best without"), "33|34|16|17|34|34");
        QCOMPARE(column("Worth"), "+1|-1|+18|+17|-18|");
    }

    void theCanvasComesIntoTheLabAndGoesBack()
    {
        const Designer user;
        const QAction& addSkill = *user.canvas().treeActions().front();
        QVERIFY(!addSkill.isEnabled());
        user.press("Ctrl+1");
        const QPoint placeInTree = user.placeOf("m:nova");
        user.press("Ctrl+2");
        QVERIFY(user.runLab());
        QVERIFY(user.lab().isAncestorOf(&user.canvas()));
        QVERIFY(user.find("heatLegend"));
        QVERIFY(addSkill.isEnabled());
        QCOMPARE(user.lab().heat().values.at("m:flail"), -18);

        user.open("Skills");
        QVERIFY(!addSkill.isEnabled());
        user.open("Lab");
        user.press("Ctrl+1");
        QVERIFY(user.canvas().isVisible());
        QCOMPARE(user.placeOf("m:nova"), placeInTree);
        QVERIFY(user.canvas().hasFocus());
        QVERIFY(!user.find("heatLegend"));
        QVERIFY(addSkill.isEnabled());
    }

    void aLongSearchIsCancelledAndTheWindowClosesOnIt()
    {
        const Designer user(latticeMod());
        user.open("Lab");
        const editor::LabRunner& runner = user.lab().runner();
        QVERIFY(waitUntil([&] { return runner.report() && runner.report()->best.value; }));
        user.click("Cancel");
        QVERIFY(user.waitForLab());
        QVERIFY(user.text("labStatus").startsWith("Stopped"));
        QVERIFY(!user.rows("Skills of the build").isEmpty());

        user.click("Best Build");
        QVERIFY(runner.isBusy());
    }
};

ESPALIER_TEST(BalanceLabTest)

} // namespace espalier::test

#include "balance_lab_test.moc"
