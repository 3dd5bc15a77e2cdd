#include "model/content/value_json.h"
#include "tests/model/bridges/puffish_packs.h"
#include "tests/support/suite.h"

using namespace espalier;
using content::Kind;
using test::OpenPuffish;
using test::warPack;

/// An edit of an imported pack changes only the bytes that it concerns.
class PuffishEditTest : public QObject {
    Q_OBJECT

    struct Change {
        std::string file;
        std::string before;
        std::string after;
    };

    static void compare(const OpenPuffish& pack, std::initializer_list<Change> changes,
                        pack::Files expected = warPack())
    {
        for (const Change& change : changes) {
            std::string& text = expected.at("categories/war/" + change.file + ".json");
            text.replace(text.find(change.before), change.before.size(), change.after);
        }
        const pack::Files exported = pack.exported();
        QCOMPARE(exported.size(), expected.size());
        for (const auto& [name, bytes] : expected)
            QVERIFY2(exported.at(name) == bytes, exported.at(name).c_str());
    }

private Q_SLOTS:
    void aNewIdChangesNothing()
    {
        OpenPuffish pack(warPack());
        pack.apply(edit::renameEntry(pack.snapshot(), {Kind::Skill, pack.fullId("gate_way")}, "door"));
        pack.apply(edit::renameEntry(pack.snapshot(), {Kind::Discipline, pack.fullId("war")}, "battle"));
        pack.apply(edit::renameEntry(pack.snapshot(), {Kind::Stat, pack.fullId("max_health")}, "life"));
        pack.apply(edit::renameEntry(pack.snapshot(), {Kind::Mod, "puffish_skills"}, "mine"));
        compare(pack, {});
    }

    void aPinMovesOneCoordinate()
    {
        OpenPuffish pack(warPack());
        pack.set("b", "pin", "{x: 10, y: 14}");
        compare(pack, {{"skills", "\"x\": 32", "\"x\": 40"}});
    }

    void aLoneDefinitionChangesInPlace()
    {
        OpenPuffish pack(warPack());
        pack.set("gate_way", "cost", "4");
        pack.set("gate_way", "data.puffish.required_points", "");
        pack.set("gate_way", "description", "Opens.");
        compare(pack, {{"definitions", "3,\n\t\t\"required_points\": 5", "4,\n\t\t\"description\": \"Opens.\""}});
    }

    void aSharedDefinitionIsCopiedUntilAllAgree()
    {
        OpenPuffish pack(warPack());
        pack.set("a", "effects.max_health.percent", "7");
        const pack::Files files = pack.exported();
        const std::string& definitions = files.at("categories/war/definitions.json");
        const std::string before = warPack().at("categories/war/definitions.json");
        const std::size_t kept = before.rfind("\n}");
        QCOMPARE(definitions.substr(0, kept), before.substr(0, kept));
        const content::Value copy = content::fromJsonText('{' + definitions.substr(kept + 1)).value()["Life +2%_2"];
        QCOMPARE(copy["rewards"].items()[0].at("data.value").text(), "0.07");
        QCOMPARE(copy["rewards"].items()[1].at("data.command").text(), "say hi");
        QCOMPARE(copy.at("title.translate").text(), "war.life");
        compare(pack, {{"skills", "Life +2%", "Life +2%_2"}, {"definitions", before, definitions}});

        pack.set("b", "effects.max_health.percent", "7");
        pack.set("c", "effects.max_health.percent", "7");
        compare(pack, {{"definitions", "0.020", "0.07"}});
    }

    void aTagChangesTheDefinitionOfAllItsSkills()
    {
        OpenPuffish pack(warPack());
        pack.set("life_2", "data.puffish.icon", "bread", Kind::Tag);
        compare(pack, {{"definitions", "apple", "bread"}});
    }

    void aDeletedSkillTakesItsConnectionsAlong()
    {
        OpenPuffish pack(warPack());
        pack.remove(Kind::Skill, "a");
        compare(pack, {{"skills", "\n\t\"a\": {\"x\": 64, \"y\": 0, \"definition\": \"Life +2%\"},", ""},
                       {"connections", "\n\t\t\t[\"a\", \"Gate Way\"],", ""},
                       {"connections", R"([["a", "c"]])", "[]"}});
    }

    void aCopyOfASkillSharesItsDefinition()
    {
        OpenPuffish pack(warPack());
        pack.add(Kind::Skill, "{id: d, discipline: war, like: a, neighbours: [a], pin: {x: 32, y: 0}}");
        compare(pack,
                {{"skills", "null}", "null},\n\t\"d\": {\"x\":128,\"y\":0,\"definition\":\"Life +2%\",\"root\":false}"},
                 {"connections", R"(["Gate Way", "c"])", "[\"Gate Way\", \"c\"],\n\t\t\t[\"a\",\"d\"]"}});
    }

    void aBareListOfConnectionsStaysWhileItCan()
    {
        pack::Files files = warPack();
        files["categories/war/connections.json"] = R"([["Gate Way", "a"], ["a", "b"], ["a", "gone"]])";
        OpenPuffish pack(files);
        pack.set("c", "neighbours", "[b]");
        compare(pack, {{"connections", "]]", R"(], ["b","c"]])"}}, files);
        pack.set("c", "excludes", "[a]");
        QCOMPARE(toJsonText(content::fromJsonText(pack.exported().at("categories/war/connections.json")).value()),
                 R"({"normal":{"bidirectional":[["Gate Way","a"],["a","b"],["a","gone"],["b","c"]]},)"
                 R"("exclusive":{"bidirectional":[["a","c"]]}})");
    }

    void disciplinesComeAndGoInTheConfiguration()
    {
        OpenPuffish pack(warPack());
        pack.set("war", "budget", "9", Kind::Discipline);
        compare(pack, {{"category", "1}", "1, \"spent_points_limit\": 9}"}});
        pack.add(Kind::Discipline, "{id: peace}");
        pack.remove(Kind::Discipline, "war");
        const pack::Files files = pack.exported();
        QCOMPARE(files.at("config.json"), R"({"version": 2, "categories": ["peace"], "show_warnings": true})");
        QVERIFY(files.contains("categories/peace/skills.json"));
        QVERIFY(!files.contains("categories/war/skills.json"));
    }

    void onlyANewFaultStopsTheExport()
    {
        pack::Files files = warPack();
        files["categories/war/connections.json"] = R"([["Gate Way", "a"], ["b", "c"]])";
        OpenPuffish pack(files);
        pack.apply(edit::renameEntry(pack.snapshot(), {Kind::Skill, pack.fullId("b")}, "lost"));
        QCOMPARE(test::codesOf(check::checkAll(pack.content())), "unreachable");
        QCOMPARE(pack.blockingCodes(), "");
        pack.set("a", "min_spent", "50");
        QCOMPARE(pack.blockingCodes(), "unreachable");
    }
};

ESPALIER_TEST(PuffishEditTest)
#include "puffish_edit_test.moc"
