#include "model/check/check.h"
#include "model/content/limits.h"
#include "tests/model/bridges/freeciv/rulesets.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

using namespace espalier;
using test::EditedRuleset;
using test::tidalRuleset;
using test::withChange;

class FreecivReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void technologiesBecomeSkills()
    {
        const EditedRuleset sea;
        const content::Content& content = sea.snapshot().content();
        QCOMPARE(test::codesOf(check::checkAll(content)), "");
        QCOMPARE(content.skills.size(), 5U);
        QCOMPARE(content.disciplines.at(0).direction, Direction::Right);
        QCOMPARE(sea.field("nets", "name"), "Nets");
        QCOMPARE(sea.field("nets", "cost"), "30");
        QCOMPARE(content.skills.at(1).description,
                 "Fish are caught by the hundred, and \"shared\" out.\n\nNeeds no boat.");
        QCOMPARE(sea.field("knots", "data"), "{freeciv: {graphic: a.knots}}");
        QCOMPARE(sea.field("rafts", "data"), "{freeciv: {flags: [Bridge, Salty]}}");
        QCOMPARE(sea.field("weirs", "name"), "Fish Weirs");
        QCOMPARE(sea.field("weirs", "data.freeciv.root_req"), "Knots");
        QCOMPARE(sea.field("weirs", "data.freeciv.research_reqs"),
                 "[[type, name, range, present], [Nation, Pirate, Player, false]]");
        QCOMPARE(content.skills.at(3).requiresAll.size(), 2U);
        QCOMPARE(content.skills.at(1).requiresAll.at(0).skill, 0);
        QCOMPARE(sea.field("kraken_taming", "tags"), "[sea:never]");
    }

    void anUneditedRulesetComesBackByteForByte_data()
    {
        const QByteArray plain = tidalRuleset();
        QTest::addColumn<QByteArray>("ruleset");
        QTest::newRow("plain") << plain;
        QTest::newRow("CRLF") << QByteArray(plain).replace("\n", "\r\n");
        QTest::newRow("LFCR") << QByteArray(plain).replace("\n", "\n\r");
        QTest::newRow("mixed line ends") << QByteArray(plain).replace("\"\n", "\"\r\n");
        QTest::newRow("BOM") << "\xEF\xBB\xBF" + plain;
        QTest::newRow("no last line break") << plain.chopped(1);
        QTest::newRow("tabs and spaces") << QByteArray(plain).replace(" = ", "\t=\t").replace("\"\n", "\" \t\n");
        QTest::newRow("stray bytes") << "; caf\xE9 \xFF\xFE\x01 '12' \xC2\x85\xE2\x80\xA8\n\n;\xE9\n" + plain;
        QTest::newRow("include") << plain + "*include \"other/more.ruleset\"\n";
        QTest::newRow("one parent twice") << withChange(plain, "req2=\"None\"", "req2=\"Knots\"");
        QTest::newRow("None first") << withChange(plain, "req1=\"Knots\"\nreq2=\"None\"",
                                                  "req1=\"None\"\nreq2=\"Knots\"");
        QTest::newRow("odd values") << plain + "cost = -1\nodd = $a\\b$, *file.txt*, +5, 1.50, true\nlast =\n\n 7\n";
    }

    /// Also after git has given the mod's own files other line ends.
    void anUneditedRulesetComesBackByteForByte()
    {
        QFETCH(const QByteArray, ruleset);
        const EditedRuleset sea(ruleset);
        QCOMPARE(sea.exported(), ruleset);
        QCOMPARE(sea.notes(), "");
        QCOMPARE(sea.field("nets", "description"), EditedRuleset().field("nets", "description"));

        std::map<std::string, std::string> files;
        for (const content::FilePointer& file : sea.snapshot().edited().files)
            files[file->name] = QByteArray::fromStdString(file->text).replace("\n", "\r\n").toStdString();
        const content::Content checkedOut = content::merge(std::array{test::folderOf("sea", files)});
        QCOMPARE(test::codesOf(checkedOut.problems), "");
        QCOMPARE(test::exportRuleset(checkedOut).value().files.at(0).bytes, ruleset.toStdString());
    }

    void latin1IsShownAndKept()
    {
        const QByteArray ruleset = withChange(tidalRuleset(), "Kraken Taming", "Kr\xE4ken");
        const EditedRuleset sea(ruleset);
        QCOMPARE(sea.field("kraken", "name"), "Kräken");
        QCOMPARE(sea.exported(), ruleset);
    }

    void namesakesGetIdsOfTheirOwn()
    {
        const QByteArray ruleset = tidalRuleset() + "[advance_k]\nname=\"Kraken Taming\"\n[advance_q]\nname=\"!\"\n";
        const EditedRuleset sea(ruleset);
        QCOMPARE(sea.field("kraken_taming_2", "name"), "Kraken Taming");
        QCOMPARE(sea.field("technology", "tags"), "[sea:never]");
        QCOMPARE(sea.exported(), ruleset);
    }

    void aFaultIsGivenWithItsLine_data()
    {
        QTest::addColumn<QByteArray>("ruleset");
        QTest::addColumn<QByteArray>("message");
        const QByteArray start = "[advance_a]\nname = \"A\"\n";
        const auto row = [](const char* name, const QByteArray& ruleset, const QByteArray& message) {
            QTest::newRow(name) << ruleset << message;
        };
        row("empty", "", ":1: there is no [advance_*] section");
        row("no section", "\nname = 1\n", ":2: the entry \"name\" stands before any [section]");
        row("open heading", start + "[advance_b\n", ":3: the section's name has no closing ]");
        row("open string", start + "req1 = \"B\n\n", ":3: the text that starts here has no closing \"");
        row("lost quote", start + "req1 = \"B\nreq2 = \"C\"\n", "in the entry that starts on line 3");
        row("open table", start + "t = { \"a\"\n 1\n", "the table has no closing }");
        row("bare word", start + "req1 = None\n", ":3: expected a number, TRUE, FALSE or text in double quotes");
        row("no sign", start + "req1 \"A\"\n", ":3: expected a [section] or an entry");
        row("bad include", start + "*include more\n", ":3: expected a file's name in double quotes");
        row("key twice", start + start, ":4: the section \"advance_a\" has \"name\" already, at sea/techs.ruleset:2");
        row("no name", start + "[advance_b]\n", ":3: the section \"advance_b\" has no name");
        row("two in one", start + "req1 = \"A\", \"A\"\n",
            ":3: the section \"advance_a\" has several values for \"req1\"");
        row("unknown", start + "req1 = \"B\"\n", ":3: the req1 of \"A\" is \"B\", but no technology has that name");
        row("misspelt", "[advance_a]\nname = \"Labor\"\nroot_req = \"Labour\"\n", "did you mean \"Labor\"?");
        row("UTF-16", QByteArray("\xFF\xFE[\0", 4), ":1: this is UTF-16");
        row("CR", QByteArray(start).replace('\n', '\r'), ":1: its lines end with CR alone");
        row("long key", start + QByteArray(300, 'k') + " = 1\n", ":3: an entry's name is longer than 256 bytes");
        row("many entries", start + QByteArray("k = 1\n").repeated(100), "has more than 100 entries");
        row("large", QByteArray(limits::fileBytes + 1, ';'), "larger than 32 MiB");
    }

    void aFaultIsGivenWithItsLine()
    {
        QFETCH(const QByteArray, ruleset);
        QFETCH(const QByteArray, message);
        const auto imported = test::importRuleset(ruleset);
        QVERIFY(!imported);
        const QByteArray given = QByteArray::fromStdString(imported.error().message);
        QVERIFY2(given.startsWith("sea/techs.ruleset:") && given.contains(message), given);
    }

    void aFileThatIsNotReadMayHoldAPrerequisite()
    {
        const QByteArray ruleset =
            "*include \"base/techs.ruleset\"\n[advance_a]\nname = \"A\"\nreq1 = \"Far\"\nreq2 = \"None\"\n";
        QVERIFY(test::importRuleset(ruleset).value().notes.at(0).starts_with(
            "sea/techs.ruleset:1: the include of \"base/techs.ruleset\" stays"));
        EditedRuleset sea(ruleset);
        QCOMPARE(sea.field("a", "data"), "{freeciv: {req1: Far}}");
        QVERIFY(sea.add("{name: B}").set("a", "requires", "[b]").exported().contains("req1 = \"Far\"\nreq2 = \"B\"\n"));
    }
};

ESPALIER_TEST(FreecivReadingTest)
#include "reading_test.moc"
