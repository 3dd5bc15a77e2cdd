#include "model/bridges/csv/sheet_import.h"
#include "model/content/value_json.h"
#include "tests/support/suite.h"

namespace espalier::test {
namespace {

bridges::SheetImport guessed(const QByteArray& text, std::vector<bridges::ColumnChoice> columns = {})
{
    return bridges::importSheet({.path = "sheet.csv",
                                 .files = {{"sheet.csv", text.toStdString()}},
                                 .modName = "m",
                                 .columns = std::move(columns)});
}

QString meaningsIn(const bridges::SheetImport& imported)
{
    QStringList paths;
    for (const bridges::SheetColumn& column : imported.sheet.columns)
        paths << QString::fromStdString(column.path());
    return paths.join(u' ');
}

QString faultIn(const bridges::SheetImport& imported)
{
    const auto result = bridges::resultOf(imported, "");
    return result ? QString() : QString::fromStdString(result.error().message);
}

/// What the last skill asks, as JSON without quotes and without the mod's id.
QString lastConditionsIn(const bridges::SheetImport& imported)
{
    const content::Content& content = imported.result.value().content();
    QStringList parts;
    for (const char* path : {"requires", "requires_any", "needs", "data.other_requirements"}) {
        const content::Value value =
            fieldValue(content, content::Kind::Skill, content.count(content::Kind::Skill) - 1, path);
        if (!value.isNothing() &&
            (value.isScalar() || !(value.isList() ? value.items().empty() : value.members().empty())))
            parts << QString::fromUtf8(path == std::string_view("requires_any") ? "any" : "") +
                         QString::fromStdString(toJsonText(value));
    }
    return parts.join(u' ').remove(u'"').remove("m:");
}

} // namespace

class SheetGuessTest : public QObject {
    Q_OBJECT

    static QByteArray featsAsking(const QString& cell)
    {
        return "name,ranks,prerequisites\nTumble,3,\nSword Focus,1,\nHit and Run,1,\nWard 1,1,\nVault,1,\"" +
               cell.toUtf8() + "\"\n";
    }

private Q_SLOTS:
    void guessesColumns_data()
    {
        QTest::addColumn<QByteArray>("sheet");
        QTest::addColumn<QString>("conditions");
        const auto row = [](const char* meanings, const char* sheet, const char* conditions) {
            QTest::addRow("%s|%s", meanings, QByteArray(sheet).split('\n').first().constData())
                << QByteArray(sheet) << QString::fromUtf8(conditions);
        };
        row("id name requires", "key,name,requires\nOVEN,Clay oven,\nPOT,Pots,OVEN\n", "[oven]");
        row("id name requires", "code;title;depends_on\na;Oars;\nb;Sails;a\n", "[a]");
        row("name data.type requires", "name|type|prerequisites\nOars|Sea|\nSails|Sea|Oars.\n", "[oars]");
        row("id name requires", "id,label,parent\n1,Oars,\n2,Sails,Oars\n", "[1]");
        row("name requires description", "Feat,Requirements,Benefit\nOars,None,Row\nSails,Oars,Sail\n", "[oars]");
        row("id name requires", "Skill_ID,Skill_Name,Parent_ID\n0,Walk,-1\n11,Run,0\n", "[0]");
        row("id requires requires", "TechID,PreTech1,PreTech2\n1,0,0\n2,0,0\n3,1.0,2\n", "[1,2]");
        row("id requires data.required_strength", "id,required_talent,required_strength\n1,,2\n2,1,1\n", "[1]");
        row("name requires data.requiredfor", "name,depends on,RequiredFor\nA,,B\nB,A,\n", "[a]");
        row("id needs.level ranks requires", "perk_id,required_level,max_rank,req\na,1,2,\nb,5,1,a\n", "[a] {level:5}");
        row("id name requires", "Trees,,\nid,名称,前置技能\nint,string,int[]\n1,火,\n2,水,[1]\n", "[1]");
        row("data.skill name requires", "Skill,Name,Requires\nRowing,Oars,\nRowing,Sculls,Oars\n", "[oars]");
        row("name data.cost requires", "name,cost,requires\nA,5 wood,\nB,9 wood,A\n", "[a]");
        row("data.id id name requires", "id,slug,name,required_talent\n7f,melee,Mêlée,\n8a,duel,Duel,melee\n",
            "[melee]");
        row("name cost requires", "Building,Cost,Requires\nFarm,1,\nMill,2,Farm\n", "[farm]");
        row("name requires", "Skill,Needs\nOars,\nSails,\"Oars, Level 4\"\n", "[oars] {level:4}");
        row("id name requires", "---,DisplayName,Prerequisites\nA,Oars,()\nB,Sails,\nC,Race,\"(A,B)\"\n", "[a,b]");
        row("id requires", "id,parent_id\n001,000\n002,1\n", "[001]");
        row("id requires", "id,parent_id\n1,0\n0,0\n", "");
        row("id requires", "code,deps\n1,\n2,\n3,1+2\n", "[1,2]");
        // These make sense without a guess.
        row("data.key name requires", "key,name,requires\nQ,Oars,\nW,Sails,Oars\n", "[oars]");
        row("id name requires data.max_level", "id,title,requires,max_level\na,Oars,,2\nb,Sails,a,3\n", "[a]");
    }

    void guessesColumns()
    {
        QFETCH(QByteArray, sheet);
        const auto imported = guessed(sheet);
        QCOMPARE(faultIn(imported), "");
        QCOMPARE(meaningsIn(imported), QString::fromUtf8(QTest::currentDataTag()).section(u'|', 0, 0));
        QTEST(lastConditionsIn(imported), "conditions");
    }

    void readsConditions_data()
    {
        QTest::addColumn<QString>("conditions");
        const auto row = [](const char* cell, const char* conditions) {
            QTest::newRow(cell) << QString::fromUtf8(conditions);
        };
        row("Agility 12, Tumble.", "[tumble] {agility:12}");
        row("Level 4", "{level:4}");
        row("Lv.4; 6th level", "{level:6}");
        row("Dex 13+, base attack bonus +4 or higher", "{base_attack_bonus:4,dex:13}");
        row("5 ranks in Stealth and 50 Guns", "{guns:50,stealth:5}");
        row("Hit and Run, and SwordFocus*", "[hit_and_run,sword_focus]");
        row("Tumble rank 2", "[{skill:tumble,rank:2}]");
        row("Tumble(2)", "[{skill:tumble,rank:2}]");
        row("Prerequisite: Tumble, must reach level 10", "[tumble] {level:10}");
        row("Must have the Sword Focus feat", "[sword_focus]");
        row("Tumble 9", "[tumble] Tumble 9");
        row("Sword Focus (long, short)", "[sword_focus] Sword Focus (long, short)");
        row("TumbleAPG.", "[tumble] TumbleAPG");
        row("Tumble or Sword Focus", "any[tumble,sword_focus]");
        row("Str 9; Tumble, Ward 1, or Sword Focus", "any[tumble,ward_1,sword_focus] {str:9}");
        row("Tumble, Str 13 or Dex 13", "[tumble] Str 13 or Dex 13");
        row("Tumble, Ward 1, or an elf", "Tumble, Ward 1, or an elf");
        row("Elf, Level < 5, not Tumble", "Elf; Level < 5; not Tumble");
        row("Sword Feint", "Sword Feint");
    }

    void readsConditions()
    {
        const auto imported = guessed(featsAsking(QString::fromUtf8(QTest::currentDataTag())));
        QCOMPARE(faultIn(imported), "");
        QTEST(lastConditionsIn(imported), "conditions");
    }

    void namesWhatItDoesNotUnderstand()
    {
        const auto imported = guessed(featsAsking("Must be an elf"));
        QCOMPARE(imported.notes.size(), 1U);
        QVERIFY(imported.notes.front().ends_with("\"Must be an elf\" (line 6)"));
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("sheet");
        QTest::newRow("did you mean \"Tumble\"") << featsAsking("Level 4, Tumbel");
        QTest::newRow("did you mean \"Sword Focus\"") << featsAsking("Tumble or Sword Fokus");
        QTest::newRow("\"tumbel\"; did you mean") << featsAsking("Tumbel rank 2");
        QTest::newRow("did you mean \"Ward 1\"") << featsAsking("Ward 2");
        QTest::newRow("\"power_strike\"") << featsAsking("power_strike");
        QTest::newRow("\"99\"") << QByteArray("id,name,parent_id\n1,A,0\n2,B,99\n");
        QTest::newRow("\"ghost\"") << QByteArray("key,name,requires\noars,A,\nsail,B,oars\nmast,C,ghost\n");
        QTest::newRow("\"SK 99\"") << QByteArray("code,requires\nSK 01,\nSK 02,SK 99\n");
        QTest::newRow("for what a skill 'requires';") << QByteArray("Title\nname,cost\nA,1\n");
        QTest::newRow("for the skills' 'id' or 'name';") << QByteArray("thing;requires\nA;\n");
    }

    void refuses()
    {
        QFETCH(QByteArray, sheet);
        const QString fault = faultIn(guessed(sheet));
        QVERIFY2(fault.contains(QString::fromUtf8(QTest::currentDataTag())), qPrintable(fault));
    }

    void aRowThatRequiresItsOwnNameIsAnUpgrade()
    {
        QCOMPARE(lastConditionsIn(guessed("id,name,requires\n1,Dodge,Dodge.\n2,Dodge,\n3,Roll,Dodge\n")), "[2]");
    }

    void aSheetWithTheStandardHeadingsKeepsItsData()
    {
        const auto titled = guessed("id,title,requires\na,Oars,\n");
        const content::Skill& oars = titled.result.value().content().skills.at(0);
        QCOMPARE(oars.name, "Oars");
        QCOMPARE(oars.data["title"].text(), "Oars");

        const auto keyed = guessed("key,name,requires\nFIRE,Fire,\nICE,Frost Spear,FIRE\n");
        const content::Skill& ice = keyed.result.value().content().skills.at(1);
        QCOMPARE(ice.id, "m:ice");
        QCOMPARE(ice.data["key"].text(), "ICE");
    }

    void anEnginesPathIsKeptAsData()
    {
        const auto imported =
            guessed("name,icon,requires\nA,res://art/a.png,\nB,icons/b.png,A\nC,Texture2D'/Game/C.C',\nD,None,\n");
        const content::Content& content = imported.result.value().content();
        QCOMPARE(content.skills.at(0).data["icon"].text(), "res://art/a.png");
        QCOMPARE(content.skills.at(1).icon.path, "icons/b.png");
        QCOMPARE(content.skills.at(2).data["icon"].text(), "Texture2D'/Game/C.C'");
        QCOMPARE(content.skills.at(3).icon.path, "");
    }

    void choicesOverruleHeadings()
    {
        const QByteArray sheet = "Name,Ding,Vorher,Stufe,Cost,\nx,A,,1,2,7\ny,B,A,3,2,8\n";
        const auto imported = guessed(sheet, {{"name", "ding"},
                                              {"requires", "Vorher"},
                                              {"needs.level", "Stufe"},
                                              {"none", "Cost"},
                                              {"data.Speed", "#6"}});
        QCOMPARE(meaningsIn(imported), "data.name name requires needs.level  data.Speed");
        QCOMPARE(lastConditionsIn(imported), "[a] {level:3}");
        QVERIFY(faultIn(guessed(sheet, {{"name", "Dong"}})).contains("no column has the heading \"Dong\""));
        QVERIFY(faultIn(guessed(sheet, {{"nmae", "Ding"}})).contains("cannot be read as \"nmae\""));
    }
};

ESPALIER_TEST(SheetGuessTest)

} // namespace espalier::test

#include "sheet_guess_test.moc"
