#include "model/bridges/csv/sheet_import.h"
#include "model/bridges/formats.h"
#include "model/content/value_json.h"
#include "tests/support/mods.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

namespace espalier::test {
namespace {

const std::string deckMod = R"(mod: {id: sea}
tags: [{id: rope, name: Rope Work}]
stats: [{id: speed}]
disciplines:
  - {id: deck, name: On Deck, tiers: [{id: low, name: Novice}, {id: high, min_spent: 1}]}
  - {id: guns}
skills:
  # The first lesson.
  - {id: s1, discipline: deck, name: Knots, cost: 2, icon: icons/knot.svg, tags: [rope], effects: {speed: 2}} # cheap
  - {id: s2, discipline: deck, name: Rigging, requires: [s1], tier: high, aliases: [shrouds], data: {weight: 3, art: done}}
  - {id: s3, discipline: guns, name: Powder, ranks: 2, cost: [1, 2], pin: {slot: 4}}
)";

bridges::SheetImport updatedBy(const edit::Snapshot& snapshot, const std::string& sheet,
                               edit::MissingSkills missing = edit::MissingSkills::Keep)
{
    return bridges::updateFromSheet({.path = "sheet.csv", .files = {{"sheet.csv", sheet}}}, snapshot, missing);
}

edit::Snapshot snapshotAfter(const bridges::SheetImport& imported)
{
    const auto result = bridges::resultOf(imported, "sheet.csv");
    if (!result)
        throw std::runtime_error(result.error().message);
    return *result;
}

QString textAfter(const bridges::SheetImport& imported)
{
    return QString::fromStdString(snapshotAfter(imported).edited().files.front()->text);
}

QString valueAfter(const bridges::SheetImport& imported, std::string_view id, std::string_view path)
{
    const edit::Snapshot after = snapshotAfter(imported);
    const int skill = after.content().find(content::Kind::Skill, id);
    if (skill == content::none)
        return "no such skill";
    return QString::fromStdString(toJsonText(fieldValue(after.content(), content::Kind::Skill, skill, path)))
        .remove(u'"');
}

} // namespace

class SheetUpdateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void changesOnlyWhatDiffers()
    {
        const auto updated = updatedBy(snapshotOf({deckMod}), "id,cost,icon,weight\ns1,5,,\nshrouds,,,4\n");
        QCOMPARE(textAfter(updated),
                 QString::fromStdString(deckMod).replace("cost: 2", "cost: 5").replace("weight: 3", "weight: 4"));
        QCOMPARE(bridges::summaryOf(updated.changes, edit::MissingSkills::Keep),
                 std::vector<std::string>{"changed 2 skills: sea:s1 (cost), sea:s2 (data.weight)"});
    }

    void itsOwnExportChangesNothing()
    {
        const std::string addOn =
            "mod: {id: more, depends: [sea]}\nskills: [{id: x, discipline: deck, like: s1, requires: s2}]\n";
        const std::string sheet =
            bridges::findFormat("csv")->write(Shipped{deckMod, addOn}.shipment(), "x")->files.at(0).bytes;
        QCOMPARE(textAfter(updatedBy(snapshotOf({deckMod, addOn}), sheet.substr(3))), QString::fromStdString(addOn));
    }

    void findsEntriesByTheirNames()
    {
        const auto updated = updatedBy(snapshotOf({deckMod}), "Name,Discipline,Tier,Tags,Requires\n"
                                                              "Knots,On Deck,Novice,Rope Work,\n"
                                                              "Splicing,on deck,Able,\"rope work, Fine\",Knots\n"
                                                              "Rigging,On Deck,high,,Splicing\n"
                                                              "Powder,Magic,First,,\n");
        QCOMPARE(updated.changes.added, std::vector<std::string>{"sea:splicing"});
        QCOMPARE(valueAfter(updated, "sea:splicing", "tags"), "[sea:rope,sea:fine]");
        QCOMPARE(valueAfter(updated, "sea:s2", "requires"), "[sea:splicing]");
        QCOMPARE(valueAfter(updated, "sea:s3", "tier"), "first");
        QVERIFY2(
            textAfter(updated).contains("{id: low, name: Novice}, {id: able, name: Able}, {id: high, min_spent: 1}"),
            qPrintable(textAfter(updated)));
    }

    void aNewRowJoinsItsPrerequisite()
    {
        const auto updated = updatedBy(snapshotOf({deckMod}), "name,requires\nShot,\"Powder rank 2, Level 3\"\n");
        QCOMPARE(valueAfter(updated, "sea:shot", "discipline"), "sea:guns");
        QCOMPARE(valueAfter(updated, "sea:shot", "requires"), "[{skill:sea:s3,rank:2}]");
    }

    void anEmptyCellClears()
    {
        const auto updated = updatedBy(snapshotOf({deckMod}), "id,requires,weight,pin\ns2,,,\ns3,,,\n");
        QCOMPARE(valueAfter(updated, "sea:s2", "requires"), "[]");
        QCOMPARE(valueAfter(updated, "sea:s2", "data"), "{art:done}");
        QCOMPARE(valueAfter(updated, "sea:s3", "pin.slot"), "4");
    }

    void rowsThatAreGoneStayUnlessAskedToGo()
    {
        const std::string sheet = "id,cost\ns2,\n";
        const auto kept = updatedBy(snapshotOf({deckMod}), sheet);
        QCOMPARE(kept.changes.missing, std::vector<std::string>{"sea:s1"});
        QCOMPARE(textAfter(kept), QString::fromStdString(deckMod));
        const auto removed = updatedBy(snapshotOf({deckMod}), sheet, edit::MissingSkills::Remove);
        QCOMPARE(valueAfter(removed, "sea:s1", "name"), "no such skill");
        QCOMPARE(valueAfter(removed, "sea:s3", "name"), "Powder");
    }

    void anAddOnGetsPatches()
    {
        const std::string sheet = "id,cost,requires,weight\ns1,4,,\ns2,1,,\nkedge,,s1,\n";
        const auto updated = updatedBy(snapshotOf({deckMod, "mod: {id: more, depends: [sea]}\n"}), sheet);
        const edit::Snapshot after = snapshotAfter(updated);
        QCOMPARE(after.mods().front()->files.front()->text, deckMod);
        QCOMPARE(valueAfter(updated, "sea:s1", "cost"), "4");
        QCOMPARE(valueAfter(updated, "sea:s2", "requires"), "[]");
        QCOMPARE(valueAfter(updated, "sea:s2", "data"), "{art:done}");
        QCOMPARE(valueAfter(updated, "more:kedge", "requires"), "[sea:s1]");
        QCOMPARE(textAfter(updated).count("cost"), 1);
        QCOMPARE(textAfter(updatedBy(after, sheet)), textAfter(updated));
    }

    void aFaultNamesItsLine_data()
    {
        QTest::addColumn<QByteArray>("sheet");
        QTest::newRow("a bad value") << QByteArray("id,ranks\ns1,1\ns2,many\n");
        QTest::newRow("a slip") << QByteArray("id,requires\ns1,\ns3,Riging\n");
        QTest::newRow("one skill twice") << QByteArray("id,cost\ns2,1\nshrouds,2\n");
        QTest::newRow("costs for other ranks") << QByteArray("id,ranks\ns1,1\ns3,3\n");
    }

    void aFaultNamesItsLine()
    {
        QFETCH(QByteArray, sheet);
        const auto updated = updatedBy(snapshotOf({deckMod}), sheet.toStdString());
        QVERIFY(!updated.result);
        QCOMPARE(updated.faults.at(0).line, 3);
    }
};

ESPALIER_TEST(SheetUpdateTest)

} // namespace espalier::test

#include "sheet_update_test.moc"
