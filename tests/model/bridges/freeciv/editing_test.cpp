#include "model/yaml/emit.h"
#include "tests/model/bridges/freeciv/rulesets.h"
#include "tests/support/mods.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

using namespace espalier;
using test::EditedRuleset;
using test::tidalRuleset;
using test::withChange;

namespace {

QByteArray withCrlf(QByteArray text)
{
    text.replace("\n", "\r\n");
    return text;
}

std::string randomHelp(test::Dice& dice, std::string text)
{
    constexpr std::array pieces{"", "n", " ", "\n", "\n\n", "\"", "\\", "é", "; ", "a long run of words that wraps "};
    for (int edits = dice.between(1, 6); edits > 0; --edits) {
        QString changed = QString::fromStdString(text);
        changed.replace(dice.below(changed.size() + 1), dice.chance(30) ? dice.below(30) : 0,
                        QString::fromUtf8(dice.pick(pieces)));
        text = changed.toStdString();
    }
    return text;
}

} // namespace

class FreecivEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEditChangesOnlyItsLines_data()
    {
        for (const char* column : {"id", "field", "value", "before", "after"})
            QTest::addColumn<QByteArray>(column);
        const auto row = [](const char* name, std::initializer_list<QByteArray> cells) {
            QTestData& data = QTest::newRow(name);
            for (const QByteArray& cell : cells)
                data << cell;
        };
        row("cost", {"nets", "cost", "45", "cost     = 30", "cost     = 45"});
        row("default cost", {"nets", "cost", "", "cost     = 30", "cost     = 1"});
        row("first cost", {"rafts", "cost", "9", "\"Bridge\", \"Salty\"\n", "\"Bridge\", \"Salty\"\ncost=9\n"});
        row("second parent",
            {"nets", "requires", "[rafts, knots]", "typed\nreq2     = \"None\"", "typed\nreq2     = \"Rafts\""});
        row("other first parent", {"weirs", "requires", "[rafts, knots]", "= \"Nets\"", "= \"Knots\""});
        row("None goes second",
            {"weirs", "requires", "[rafts]", "\"Nets\"\nreq2      = \"Rafts\"", "\"Rafts\"\nreq2      = \"None\""});
        row("parents in another order", {"weirs", "requires", "[rafts, nets]", "[control]", "[control]"});
        row("a word of help",
            {"nets", "description", R"("Fish are caught by the dozen, and \"shared\" out.\n\nNeeds no boat.")",
             "hundred", "dozen"});
        row("a paragraph less", {"nets", "description", R"("Fish are caught by the hundred, and \"shared\" out.")",
                                 ", _(\"Needs no boat.\")", ""});
        row("first help",
            {"knots", "description", "Tied.", "alt = \"-\"\n", "alt = \"-\"\nhelptext    = _(\"Tied.\")\n"});
        row("first flag", {"knots", "data.freeciv.flags", "Salty", "flags    = \"\"", "flags    = \"Salty\""});
        row("no flags", {"rafts", "data.freeciv.flags", "", "flags=\"Bridge\", \"Salty\"", "flags=\"\""});
        row("root by id",
            {"rafts", "data.freeciv.root_req", "sea:knots", "req2=\"None\"\n", "req2=\"None\"\nroot_req=\"Knots\"\n"});
        row("no root", {"weirs", "data.freeciv.root_req", "", "root_req  = \"Knots\"\n", ""});
        row("switched on", {"kraken_taming", "tags", "", "\"Never\"\nreq2 = \"Never\"", "\"None\"\nreq2 = \"None\""});
        row("shown name", {"weirs", "name", "Eel Weirs", "Fish Weirs", "Eel Weirs"});
        row("name", {"nets", "name", "Seines", "Nets\");\n", "Seines\");\nrule_name = \"Nets\"\n"});
    }

    void anEditChangesOnlyItsLines()
    {
        QFETCH(const QByteArray, id);
        QFETCH(const QByteArray, field);
        QFETCH(const QByteArray, value);
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        const auto edited = [&](const QByteArray& ruleset) {
            return EditedRuleset(ruleset).set(id.toStdString(), field.toStdString(), value.toStdString()).exported();
        };
        const QByteArray expected = withChange(tidalRuleset(), before, after);
        QCOMPARE(edited(tidalRuleset()), expected);
        QCOMPARE(edited(withCrlf(tidalRuleset())), withCrlf(expected));
    }

    void anyHelpTextReadsBackAsItWasWritten()
    {
        const EditedRuleset start;
        QVERIFY(rc::check([&] {
            test::Dice dice = test::Dice::forProperty();
            const int skill = dice.below(2);
            const std::string help = randomHelp(dice, start.snapshot().content().skills[skill].description);
            EditedRuleset sea = start;
            sea.set(skill == 0 ? "knots" : "nets", "description", yaml::emitQuoted(help));
            RC_ASSERT(EditedRuleset(sea.exported()).snapshot().content().skills[skill].description == help);
        }));
    }

    void aNewTechnologyGoesLast()
    {
        const QByteArray added =
            "\n[advance_tide_mills]\nname        = _(\"Tide Mills\")\nreq1        = \"Weirs\"\n"
            "req2        = \"None\"\nflags       = \"\"\ngraphic     = \"-\"\ngraphic_alt = \"-\"\n"
            "cost        = 80\n";
        for (const QByteArray& ruleset : {tidalRuleset(), tidalRuleset().chopped(1)}) {
            EditedRuleset sea(ruleset);
            QCOMPARE(sea.add("{name: Tide Mills, requires: weirs, cost: 80}").exported(), tidalRuleset() + added);
            QCOMPARE(sea.notes(), "");
        }
        QCOMPARE(EditedRuleset(tidalRuleset() + added).remove("tide_mills").exported(), tidalRuleset());
    }

    void aDeletedTechnologyLeavesNoReferenceBehind()
    {
        EditedRuleset sea;
        const QByteArray ruleset = sea.remove("knots").exported();
        QVERIFY2(!ruleset.toLower().contains("knots"), ruleset);
        QVERIFY(ruleset.contains("  }\n\n; Not the verb.\n[advance_2]"));
        QVERIFY(ruleset.contains("req1     = \"None\"   # as first typed"));
        QVERIFY(sea.notes().contains("still has one: \"Knots\"\n"));
        QVERIFY(sea.notes().contains("names a deleted technology is left out: sea:weirs\n"));
    }

    void aRenamedTechnologyKeepsItsRuleName()
    {
        EditedRuleset sea;
        QVERIFY(sea.set("knots", "name", "Ropes").notes().contains("\"Knots\" (now \"Ropes\")"));
        // The former name is taken, so a newcomer of that name is known by its id.
        QVERIFY(sea.add("{id: speed, name: Knots}").exported().contains("_(\"Knots\")\nrule_name   = \"speed\"\n"));
    }

    void aNewRuleNameIsFollowedInTheFile()
    {
        EditedRuleset sea;
        sea.set("knots", "name", "Ropes").set("knots", "data.freeciv.rule_name", "Ropes");
        const QByteArray expected = tidalRuleset().replace("\"Knots\"", "\"Ropes\"").replace("\"knots\"", "\"Ropes\"");
        QCOMPARE(sea.exported(), withChange(expected, "_(\"Ropes\")\n", "_(\"Ropes\")\nrule_name = \"Ropes\"\n"));
        QVERIFY(sea.notes().contains("still has one: \"Knots\"\n"));
    }

    void aSkillsIdDoesNotReachTheFile()
    {
        QCOMPARE(EditedRuleset().rename("nets", "mesh", edit::FormerId::Forget).exported(), tidalRuleset());
        QCOMPARE(EditedRuleset()
                     .rename("weirs", "traps", edit::FormerId::KeepAsAlias)
                     .set("traps", "name", "Traps")
                     .exported(),
                 withChange(tidalRuleset(), "Fish Weirs", "Traps"));
    }

    void anAddOnChangesTheImportedFile()
    {
        const content::Content content = content::merge(
            std::array{EditedRuleset().snapshot().mods().front(),
                       test::modOf("mod: {id: cheap, depends: sea}\npatches: [{skill: sea:nets, set: {cost: 5}}]")});
        QCOMPARE(QByteArray::fromStdString(test::exportRuleset(content).value().files.at(0).bytes),
                 withChange(tidalRuleset(), "= 30", "= 5"));
    }

    void whatTheGameWouldRefuseIsRefusedByName()
    {
        const auto refusal = [](const char* id, const char* path, const char* value) {
            return EditedRuleset().set(id, path, value).exported();
        };
        QVERIFY(refusal("weirs", "requires", "[nets, rafts, knots]")
                    .endsWith(
                        "sea:weirs (\"Fish Weirs\") has 3 prerequisites, and Freeciv allows two: Nets, Rafts, Knots"));
        QVERIFY(
            refusal("rafts", "requires", "[kraken_taming]").endsWith("sea:kraken_taming, which has the tag 'never'"));
        QVERIFY(
            refusal("rafts", "data.freeciv.root_req", "Nots").endsWith("\"Nots\", but no technology has that name"));
        QVERIFY(refusal("rafts", "data.freeciv.rule_name", "NETS").contains("would have the rule name \"NETS\""));
        QVERIFY(refusal("rafts", "data.freeciv.deep", "{a: 1}")
                    .contains("sea:rafts (\"Rafts\") has \"deep\" in data.freeciv"));
    }

    void aRootThatOutlivesItsLinkIsNamed()
    {
        EditedRuleset sea(withChange(tidalRuleset(), "root_req  = \"Knots\"", "root_req  = \"Nets\""));
        QCOMPARE(sea.set("weirs", "requires", "[rafts]").notes(),
                 "a link is gone, but 'root_req' in data.freeciv still asks for that technology: sea:weirs\n");
    }

    void aFlagThatTheRulesetLacksIsNamed()
    {
        QCOMPARE(EditedRuleset().set("knots", "data.freeciv.flags", "[Salty, Sweet, Bonus_Tech]").notes(),
                 "Freeciv refuses these flags until [control] declares them: \"Sweet\"\n");
    }
};

ESPALIER_TEST(FreecivEditingTest)
#include "editing_test.moc"
