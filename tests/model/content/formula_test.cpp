#include "model/content/formula/formula.h"
#include "model/content/formula/power.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <cmath>

namespace espalier::test {

using content::Formula;

class FormulaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void evaluates_data()
    {
        QTest::addColumn<double>("atRankThree");
        const std::initializer_list<std::pair<const char*, double>> rows{
            {"1 + 2 * 3", 7},
            {"10 - 4 - 3", 3},
            {"12 / 2 / 3", 2},
            {"-2 ^ 2", -4},
            {"2 ^ 3 ^ 2", 512},
            {"2 ^ -1", 0.5},
            {"100 * 2 ^ (rank - 1)", 400},
            {"round(2.5)", 3},
            {"round(-2.5)", -3},
            {"floor(-1.5) + ceil(1.2)", 0},
            {"abs(-4) + sqrt(9)", 7},
            {"min(5, RANK, 4) + Max(1, 2)", 5},
            {"if(rank >= 3, 10, 1 / 0)", 10},
            {"(rank == 3) + (rank != 3) + (rank < 3) + (rank <= 3)", 2},
            {"1 + 1 > 1", 1},
            {"1e2 + .5", 100.5},
            {"12 ÷ 2 × rank − 1 – 2", 15},
            {"(rank ≥ 3) + (rank ≤ 2) + (rank ≠ 1)", 2},
            {"2\xC2\xA0*\xC2\xA0 rank", 6},
            {"--rank", 3}};
        for (const auto& [text, value] : rows)
            QTest::newRow(text) << value;
    }

    void evaluates()
    {
        QFETCH(double, atRankThree);
        QCOMPARE(Formula::parse(QTest::currentDataTag()).value().evaluate(3), atRankThree);
    }

    void aFractionalPowerIsTheSameOnEverySystem()
    {
        // The C libraries of Linux and of MinGW disagree on the last bit of these.
        QVERIFY(content::power(5.4, 0.8) == 3.8540292630089832);
        QVERIFY(content::power(112, 1.5) == 1185.2965873569367);
        for (int whole = 1; whole < 2000; ++whole) {
            const double x = whole;
            QVERIFY(content::power(x * x, 1.5) == x * x * x);
            const double ours = content::power(x / 7, x / 300 - 3.001);
            const double theirs = std::pow(x / 7, x / 300 - 3.001);
            QVERIFY(std::nextafter(ours, theirs) == theirs);
        }
        QVERIFY(std::isnan(content::power(-8, 0.5)));
        QCOMPARE(content::power(0, 0.5), 0);
        QCOMPARE(content::power(-1, 20001), -1);
        QVERIFY(std::isinf(content::power(2, 1e308)));
    }

    void tellsWhereItGoesWrong_data()
    {
        QTest::addColumn<int>("offset");
        const std::initializer_list<std::pair<const char*, int>> rows{
            {"1 +", 3},       {"1 2", 2},       {"(1", 2},  {"1)", 1},     {"2 * cos(1)", 4}, {"if(1, 2)", 0},
            {"abs(1, 2)", 0}, {"1 < 2 < 3", 6}, {"[hp", 0}, {"1 + []", 4}, {"3 % 2", 2}};
        for (const auto& [text, offset] : rows)
            QTest::newRow(text) << offset;
    }

    void tellsWhereItGoesWrong()
    {
        QFETCH(int, offset);
        const auto formula = Formula::parse(QTest::currentDataTag());
        QVERIFY(!formula);
        QCOMPARE(static_cast<int>(formula.error().offset), offset);
    }

    void countsItsColumnsInCharacters()
    {
        const content::Content content = contentOf({"mod: {id: m}\nstats: [{id: a, formula: 2 × 3 4}]\n"});
        QCOMPARE(content.problems.at(0).message,
                 "m:a: the formula of this stat goes wrong at column 7: an operator is missing here");
        QCOMPARE(content.problems.at(0).column, 32);
    }

    void keepsToItsLimits()
    {
        const auto nested = [](int depth) { return std::string(depth, '(') + '1' + std::string(depth, ')'); };
        QVERIFY(Formula::parse(nested(Formula::mostNesting)));
        QVERIFY(!Formula::parse(nested(Formula::mostNesting + 1)));
        QVERIFY(Formula::parse('1' + std::string(Formula::mostBytes - 1, ' ')));
        QVERIFY(!Formula::parse('1' + std::string(Formula::mostBytes, ' ')));
    }

    void namesStandInBracketsWhereTheyMust()
    {
        const Formula formula = Formula::parse("base:hp + [max-hp] * [rank] - 2h").value();
        std::string names;
        for (const Formula::Name& name : formula.names())
            names += content::spellingInFormula(name.id) + ' ';
        QCOMPARE(names, "base:hp [max-hp] [rank] 2h ");
        QVERIFY(!formula.readsRank());
        QCOMPARE(content::spellingInFormula("1e3"), "[1e3]");
    }

    void aMistakeIsReportedAtItsPlaceInTheFile_data()
    {
        QTest::addColumn<QString>("stats");
        QTest::newRow("plain") << "  - id: a\n    formula: 1 + @\n";
        QTest::newRow("quoted") << "  - {id: a, name: Größe, formula: \"1 + @\"}\n";
        QTest::newRow("single quotes") << "  -\n    id: a\n    formula: '(1 + 2) @'\n";
        QTest::newRow("folded") << "  - id: a\n    formula: >-\n      -1 +\n      2 * @\n";
        QTest::newRow("over lines") << "  - id: a\r\n    formula: \"1 +\r\n      2 * @\"\r\n";
        QTest::newRow("flow") << "  [{id: b}, {id: a, formula: \"b * @\"}]\n";
    }

    void aMistakeIsReportedAtItsPlaceInTheFile()
    {
        QFETCH(QString, stats);
        const QString text = "mod: {id: m}\nstats:\n" + stats;
        const QString before = text.left(text.indexOf(u'@'));
        for (const QString& mistake : QStringList{"%", "unknown"}) {
            const content::Content content = contentOf({QString(text).replace(u'@', mistake).toStdString()});
            QCOMPARE(content.problems.size(), 1U);
            QCOMPARE(content.problems[0].line, before.count(u'\n') + 1);
            QCOMPARE(content.problems[0].column, before.size() - before.lastIndexOf(u'\n'));
        }
    }
};

ESPALIER_TEST(FormulaTest)

} // namespace espalier::test

#include "formula_test.moc"
