#include "model/bridges/formats.h"
#include "model/content/fields.h"
#include "model/content/value_json.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

using namespace espalier;

namespace {

Result<bridges::Imported> importSheet(const std::string& text)
{
    return bridges::findImporter("CSV")->read({"sheet.csv", text, "sea"});
}

content::Content contentOfSheet(const std::string& text)
{
    const auto imported = importSheet(text);
    if (!imported)
        throw std::runtime_error(imported.error().message);
    return content::merge(std::array{std::make_shared<const content::SourceMod>(imported->mod)});
}

std::string skillsOf(const content::Content& content)
{
    return content::toJsonText(describe(content)["skills"]);
}

std::string fieldOf(const content::Content& content, int skill, std::string_view path)
{
    return content::toJsonText(fieldValue(content, content::Kind::Skill, skill, path));
}

const std::string everyField = R"(
mod: {id: sea}
disciplines: [{id: deck, budget: 50, tiers: [{id: low}, {id: high}]}, {id: guns}]
elements: [{id: fire, locked: true}]
skills:
  - {id: 007, discipline: deck, name: =SUM(A1), description: "\x20two\r\nlines; \x22quoted\x22 ", tier: low}
  - {id: none, discipline: deck, name: "\x27@Ünï", ranks: 3, cost: [1, 2, 3], aliases: [nil], requires: 007, tier: high}
  - id: c
    discipline: guns
    name: -1+1
    requires: [{skill: none, rank: 2}]
    requires_any: [007, d]
    excludes: e
    needs: {level: 3}
    visible: owned
    pin: {slot: 4}
    data: {number: 1.5, text: "12", blank: "", list: [1, a], Map Key: {a: true}, odd: "[x", formula: =A1}
  - {id: d, discipline: guns, min_spent: 1}
  - {id: e, discipline: guns}
)";

} // namespace

class CsvTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsSheetsAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        row("semicolons", "name;cost;requires\r\nKnots;2,00;\r\nFire, Greek;1;\r\nRaid;1;Knots, Fire, Greek\r\n");
        row("tabs", "requires\tName\tCOST\n\tKnots\t2\n-\tFire, Greek\t\nknots|fire, greek\tRaid\n");
        row("title", "Skills; draft 3,,\n,,\nSkill Name,Cost,Prerequisites\nKnots,2.0,none\n,,\n\"Fire, Greek\"\n"
                     "Raid,1,\"Knots\nFire, Greek\"\n,,\n");
        row("totals",
            "name,cost,requires\nKnots,2,\n\"Fire, Greek\",1,\nRaid,1,\"Knots,\u00a0Fire, Greek\"\nTotal:,4,\n");
        row("ids", "sep=,\nid,name,cost,requires\nKNOTS,Knots,2,\nfire_greek,\"Fire, "
                   "Greek\",,\nraid,Raid,,knots;fire_greek");
        row("columns of parents",
            ",name,Requires 1,Requires 2,cost\n,Knots,,,2\n,\"Fire, Greek\"\n,name,Requires 1,Requires 2,cost\n"
            ", Raid , Knots ,\"Fire, Greek\"\n");
    }

    void readsSheetsAsPeopleSaveThem()
    {
        QFETCH(QByteArray, text);
        const test::Shipped expected{R"(
mod: {id: sea}
disciplines: [{id: main}]
skills:
  - {id: knots, discipline: main, name: Knots, cost: 2}
  - {id: fire_greek, discipline: main, name: "Fire, Greek"}
  - {id: raid, discipline: main, name: Raid, requires: [knots, fire_greek]}
)"};
        QCOMPARE(skillsOf(contentOfSheet(text.toStdString())), skillsOf(expected.content));
    }

    void makesIdsForAnyNames()
    {
        const auto content = contentOfSheet("discipline,name,requires\n海,帆,\n海,舵,帆\nLand,帆,\nLand,Cart,帆\n");
        QCOMPARE(content.disciplines.at(0).name, "海");
        QCOMPARE(fieldOf(content, content.find(content::Kind::Skill, "sea:cart"), "requires"), "[\"sea:skill_3\"]");
    }

    void ignoresLetterCaseInAnyScript()
    {
        const auto content = contentOfSheet("Name,Requires,Discipline,Tier\nОгонь,,Магия,Азы\nВода,огонь,магия,АЗЫ\n");
        QCOMPARE(content.disciplines.size(), 1U);
        QCOMPARE(content.disciplines[0].tiers.size(), 1U);
        QCOMPARE(fieldOf(content, 1, "requires"), "[\"sea:skill\"]");
    }

    void ordersTiersByTheirLinks_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QStringList>("tiers");
        const auto row = [](const char* name, const char* rows, const QStringList& tiers) {
            QTest::newRow(name) << QByteArray(rows) << tiers;
        };
        row("names", "b,a,Master\na,,Novice\n", {"novice", "master"});
        row("through a skill with none", "c,b,Master\nb,a,\na,,Novice\n", {"novice", "master"});
        row("numbers", "b,,10\na,,9\n", {"9", "10"});
        row("numbers that count down", "a,,3\nb,,2\nc,a,1\n", {"3", "2", "1"});
        row("a badge", "b,\"{skill: a, draw: badge}\",Low\na,,High\n", {"low", "high"});
    }

    void ordersTiersByTheirLinks()
    {
        QFETCH(QByteArray, rows);
        const auto content = contentOfSheet("id,requires,tier\n" + rows.toStdString());
        QStringList tiers;
        for (const content::Tier& tier : content.disciplines.at(0).tiers)
            tiers.append(QString::fromStdString(tier.id));
        QTEST(tiers, "tiers");
    }

    void keepsOtherColumnsAsData()
    {
        const std::string sheet = "id;requires;Hit Chance;Notes\na;;0,75;to do: art\n";
        QCOMPARE(fieldOf(contentOfSheet(sheet), 0, "data"), "{\"hit_chance\":0.75,\"notes\":\"to do: art\"}");
        QCOMPARE(importSheet(sheet)->notes.size(), 2U);
    }

    void namesTheLineOfAFault_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* text, int line, const char* words) {
            QTest::newRow(words) << QByteArray(text) << QString("sheet.csv:%1: ").arg(line) << QString::fromUtf8(words);
        };
        row("id,cost\na,1\n", 1, "no header");
        row("id,requires\na,\nb,c\n", 3, "no row has");
        row("id,requires\na,\nA,\n", 3, "line 2 too");
        row("id,name,requires\na,X,\nb,X,\nc,Y,X\n", 4, "lines 2 and 3");
        row("id,requires\na,\nb,\nc,a,b\n", 4, "3 cells");
        row("id,requires,cost\n,,4\n", 2, "no id and no name");
        row("id,requires,cost\na,,\"1,000\"\n", 2, "two ways");
        row("id,requires,ranks\na,,1\nb,,many\n", 3, "many");
        row("id,requires\na,\n\"b,\nc,\n", 3, "never closed");
        row("id,requires,tier\na,,Low\nb,a,High\nc,b,Low\n", 4, "in high (line 3);");
        row("id,cost,Cost,requires\n", 1, "two columns");
    }

    void namesTheLineOfAFault()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, start);
        QFETCH(QString, words);
        const auto imported = importSheet(text.toStdString());
        QVERIFY(!imported);
        const QString message = QString::fromStdString(imported.error().message);
        QVERIFY2(message.startsWith(start) && message.contains(words), qPrintable(message));
    }

    void anExportComesBackUnchanged()
    {
        const test::Shipped sources{everyField};
        const auto exported = bridges::findExportTarget("csv")->write(sources.shipment(), "sea").value();
        QVERIFY(exported.bytes.starts_with("\xEF\xBB\xBFid,"));
        QVERIFY(exported.bytes.find(",=") == std::string::npos && exported.bytes.find("\"=") == std::string::npos);
        QVERIFY(describe(contentOfSheet(exported.bytes.substr(3)))["skills"] == describe(sources.content)["skills"]);
        QCOMPARE(exported.notes, (std::vector<std::string>{"'budget' of disciplines is left out: sea:deck",
                                                           "'tiers' of disciplines is left out: sea:deck",
                                                           "elements are left out: sea:fire"}));
    }

    void aListOfIdsIsNotTakenForAName()
    {
        const auto content = contentOfSheet("id,name,requires\nfire\nice\ne,\"Fire, Ice\"\nf,,\"fire, ice\"\n");
        QCOMPARE(fieldOf(content, 3, "requires"), "[\"sea:fire\",\"sea:ice\"]");
    }

    void aStackComesBackAsOneMod()
    {
        const test::Shipped sources{test::branchingMod(100), test::branchingMod(5, "extra")};
        const auto content =
            contentOfSheet(bridges::findExportTarget("csv")->write(sources.shipment(), "x")->bytes.substr(3));
        QCOMPARE(content.skills.size(), 105U);
        QCOMPARE(fieldOf(content, 101, "requires"), "[\"sea:s0_2\"]");
    }
};

ESPALIER_TEST(CsvTest)
#include "csv_test.moc"
