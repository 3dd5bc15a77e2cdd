#include "editor/balancelab/search/lab_runner.h"
#include "editor/balancelab/search/lab_search.h"
#include "editor/balancelab/views/chart_labels.h"
#include "editor/balancelab/views/report_words.h"
#include "model/edit/entry_edits.h"
#include "tests/editor/balancelab/lab_mods.h"
#include "tests/support/documents.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"

namespace espalier::test {

class LabSearchTest : public QObject {
    Q_OBJECT

    static constexpr char purseMod[] = R"(mod: {id: m}
stats: [{id: luck, base: 1}, {id: hit}, {id: idle, formula: luck}]
disciplines: [{id: d}]
skills:
  - {id: a, discipline: d, ranks: 5, cost: {points: 1, gold: 10}, needs: {level: 3}, effects: {hit: 1}}
  - {id: b, discipline: d, cost: 4, needs: {fame: 1}, effects: {hit: 9}}
builds:
  - {id: first, take: [a], have: {gold: 20, level: 4, luck: 2}}
  - {id: second, take: [a, a, a], have: {gold: 30}}
)";

    static editor::LabSetup setupOf(const char* mod, const editor::LabChoices& choices = {})
    {
        return editor::setUpLab(documentOf({mod})->snapshot().sharedContent(), choices);
    }

    static editor::LabReportPointer reportOf(const char* mod, const editor::LabChoices& choices = {})
    {
        editor::LabSearch search(setupOf(mod, choices), nullptr);
        search.run({});
        return search.takeNews();
    }

    static QString suppliesOf(const editor::LabSetup& setup)
    {
        QStringList texts;
        for (const editor::LabSetup::Supply& supply : setup.supplies)
            texts << QString::fromStdString(supply.name + '=' + (supply.amount ? std::to_string(*supply.amount) : ""));
        return texts.join(u' ');
    }

    static QList<double> valuesOf(const editor::LabReport& report)
    {
        QList<double> values;
        for (const balance::PowerCurve::Point& point : report.curve.points)
            values << point.best.value.value_or(-1);
        return values;
    }

    static void setCost(editor::Document& document, const std::string& skill, int cost)
    {
        document.apply({}, edit::setField(document.snapshot(), {content::Kind::Skill, skill}, "cost",
                                          content::Value::ofInteger(cost)));
    }

    static bool finish(const editor::LabRunner& runner)
    {
        return waitUntil([&] { return !runner.isBusy(); });
    }

private Q_SLOTS:
    void defaultsComeFromBudgetsThenBuildsThenPrices()
    {
        QCOMPARE(suppliesOf(setupOf(duelMod)), "points=4");
        QCOMPARE(setupOf(duelMod).stat, 2);
        QCOMPARE(suppliesOf(setupOf(purseMod)), "points=5 gold=20 fame= level=4 luck=2");
        QCOMPARE(setupOf(purseMod).stat, 1);
        QCOMPARE(setupOf((std::string(duelMod) + "  - {id: wall, expect: {armour: 0}}\n").c_str()).stat, 0);
    }

    void choicesComeBeforeTheStartAndItBeforeDefaults()
    {
        QCOMPARE(suppliesOf(setupOf(purseMod, {.build = "m:second", .amounts = {{"level", std::nullopt}}})),
                 "points=5 gold=30 fame= level= luck=2");
        QCOMPARE(setupOf(purseMod, {.chartedPool = "gold"}).chartedPool, "gold");
        QCOMPARE(setupOf(purseMod, {.amounts = {{"points", std::nullopt}}}).chartedPool, "gold");
        QCOMPARE(setupOf(purseMod, {.stat = "m:gone", .build = "m:gone"}).stat, 1);
    }

    void aSearchProvesTheBestTheCurveAndEverySkill()
    {
        const editor::LabReportPointer report = reportOf(duelMod);
        QCOMPARE(report->provedShare(), 1);
        QCOMPARE(report->best.value, 34);
        QCOMPARE(valuesOf(*report), QList<double>({10, 13, 15, 31, 34}));
        QCOMPARE(report->traps().at(0).skill, 4);
        QCOMPARE(report->traps().at(0).amount, -18);
        QCOMPARE(report->worthOf(3)->amount, 17);
        QVERIFY(!report->worthOf(5));
        QCOMPARE(editor::ReportWords(*report).point(1), "Damage: 13, with points limited to 1\nProved the best.\nJab");
    }

    void aSkillForAnotherStatIsNoTrap()
    {
        const editor::LabReportPointer report = reportOf(duelMod, {.stat = "m:armour", .amounts = {{"points", 1}}});
        QCOMPARE(report->worthOf(0)->amount, -5);
        QVERIFY(report->traps().empty());
    }

    void aStartKeepsItsOptionsAndShiftsTheCurve()
    {
        const editor::LabReportPointer report = reportOf(duelMod, {.build = "m:guard"});
        QCOMPARE(valuesOf(*report), QList<double>({10, 13, 14, 31}));
        QCOMPARE(report->spentAt(0), 1);
        QCOMPARE(editor::ReportWords(*report).skillsOf(report->best).at(0).name, "Stance (Calm)");
    }

    void aStartThatIsRefusedIsNamed()
    {
        const editor::LabReportPointer report = reportOf(duelMod, {.build = "m:guard", .amounts = {{"points", 0}}});
        QVERIFY(report->failure.starts_with("Guard cannot take Stance: "));
        QVERIFY(report->isComplete());
    }

    void withoutALimitThereIsNoCurve()
    {
        const editor::LabReportPointer report = reportOf(purseMod, {.amounts = {{"points", {}}, {"gold", {}}}});
        QCOMPARE(report->best.value, 14);
        QVERIFY(report->curve.points.empty());
        QVERIFY(report->isComplete());
    }

    void aReportKeepsTheBestBuildAndTheTightestBound()
    {
        editor::LabReport report{.setup = setupOf(duelMod)};
        report.learn(balance::BestBuild{.value = 20, .bound = 50});
        report.learn(balance::BestBuild{.value = 15, .bound = 40});
        report.learn(balance::BestBuild{.value = 18});
        QCOMPARE(report.best.value, 20);
        QCOMPARE(editor::ReportWords(report).certainty(report.best), "Not proved. No build is above 40.");

        report.learn(balance::SkillStudy{.best = report.best, .skills = {{{20, false}, {12, true}}}});
        report.learn(balance::SkillStudy{.skills = {{{14, false}, {}}}});
        QCOMPARE(editor::ReportWords(report).worth(*report.worthOf(0)), "≈ +8");
        QCOMPARE(editor::ReportWords(report).finding(report.skills.skills[0].with), "≥ 20");
    }

    void theBestBuildSketchesTheCurve()
    {
        editor::LabReport report{.setup = setupOf(duelMod)};
        report.start = *report.setup.player();
        report.learn(balance::BestBuild{.value = 34, .isProved = true, .takes = {{2}, {3}, {0}}});
        report.learn(balance::PowerCurve{{{0}, {1}, {2}, {3}, {4}}});
        QCOMPARE(valuesOf(report), QList<double>({10, 11, 11, 31, 34}));
        QCOMPARE(report.curve.provedCount(), 1);
    }

    void anUnfinishedCurveNeverFalls()
    {
        editor::LabReport report{.setup = setupOf(duelMod)};
        report.start = *report.setup.player();
        balance::PowerCurve found{{{0}, {1}, {2}, {3}}};
        found.points[1].best.value = 20;
        found.points[2].best.value = 12;
        report.learn(found);
        QCOMPARE(valuesOf(report), QList<double>({10, 20, 20, 20}));
        QCOMPARE(report.curve.provedCount(), 0);
    }

    void aBurstOfEditsMakesOneSearchAndKeepsTheGuess()
    {
        const auto document = documentOf({purseMod});
        editor::LabRunner runner(*document);
        runner.setAwake(true);
        QVERIFY(finish(runner));
        const editor::LabReportPointer first = runner.report();
        int searches = 0;
        connect(&runner, &editor::LabRunner::setUp, this, [&] { ++searches; });
        for (const int cost : {2, 20, 200})
            setCost(*document, "m:b", cost);
        QVERIFY(!runner.isCurrent());
        QVERIFY(finish(runner));
        QCOMPARE(searches, 1);
        QCOMPARE(runner.previous(), first);
        QCOMPARE(valuesOf(*runner.report()), QList<double>({0, 1, 2, 2, 2, 2}));

        runner.setChoices({.stat = "m:luck"});
        QVERIFY(finish(runner));
        QVERIFY(!runner.previous());
    }

    void itRestsAsleepOrCancelled()
    {
        const auto document = documentOf({duelMod});
        editor::LabRunner runner(*document);
        setCost(*document, "m:nova", 1);
        QVERIFY(!runner.isBusy());
        runner.setAwake(true);
        QVERIFY(finish(runner));
        QCOMPARE(runner.report()->best.value, 36);

        setCost(*document, "m:nova", 2);
        runner.cancel();
        runner.setAwake(false);
        runner.setAwake(true);
        QVERIFY(!runner.isBusy());
        runner.start();
        QVERIFY(finish(runner));
        QCOMPARE(runner.report()->best.value, 34);
    }

    void labelsKeepClearOfEachOtherAndOfTheCurve()
    {
        const QRectF area(0, 0, 300, 200);
        const QPolygonF curve(QList<QPointF>{{0, 100}, {300, 100}});
        std::vector<QRectF> taken;
        for (int x = 100; x < 200; x += 5) {
            const std::optional<QRectF> label = editor::placeChartLabel({70, 16}, QPointF(x, 100), curve, taken, area);
            if (!label)
                continue;
            QVERIFY(area.contains(*label));
            QVERIFY(!label->intersects({0, 99, 300, 2}));
            QVERIFY(std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(*label); }));
            taken.push_back(*label);
        }
        QCOMPARE_GE(std::ssize(taken), 4);
        QVERIFY(!editor::placeChartLabel({400, 16}, {150, 100}, curve, {}, area));
    }
};

ESPALIER_TEST(LabSearchTest)

} // namespace espalier::test

#include "lab_search_test.moc"
