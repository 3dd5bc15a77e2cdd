#include "model/bridges/formats.h"
#include "model/content/value_json.h"
#include "model/progress/progress.h"
#include "tests/model/bridges/puffish_player.h"
#include "tests/support/property.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

#include <fmt/core.h>

using namespace espalier;
using content::Value;

namespace {

pack::Files byName(const bridges::FileSet& files)
{
    pack::Files named;
    for (const bridges::File& file : files)
        named[file.name] = file.bytes;
    return named;
}

struct DataPack {
    bridges::Exported exported;
    pack::Files files = byName(exported.files);

    explicit DataPack(const test::Shipped& sources)
        : exported(bridges::findFormat("puffish")->write(sources.shipment(), "x").value())
    {
    }

    Value operator[](const std::string& name) const
    {
        return content::fromJsonText(files.at("data/mc/puffish_skills/categories/main/" + name + ".json")).value();
    }
};

std::string anyExpressibleMod(test::Dice& dice, int skills)
{
    std::string text = "mod: {id: mc}\ndisciplines: [{id: main}]\nskills:\n";
    for (int skill = 0; skill < skills; ++skill) {
        text += fmt::format("  - {{id: s{}, discipline: main, ranks: {}, min_spent: {}", skill, dice.between(2, 6),
                            dice.below(3));
        if (skill > 2 && dice.chance(80))
            text += fmt::format(", {}: [s0, {{skill: s{}, rank: 2}}]", dice.chance(50) ? "requires" : "requires_any",
                                dice.between(1, skill - 1));
        else if (skill > 0 && dice.chance(40))
            text += fmt::format(", excludes: s{}", dice.below(skill));
        text += "}\n";
    }
    return text;
}

const std::string miner = R"(
mod: {id: mc, data: {puffish: {pack_format: 15}}}
disciplines:
  - id: main
    budget: 9
    data:
      puffish:
        icon: minecraft:iron_pickaxe
        experience:
          experience_per_level: {type: expression, data: {expression: level * 9}}
          sources: {type: "puffish_skills:mine_block", data: {experience: "1"}}
  - {id: side, pool: other}
skills:
  - {id: a, discipline: main, data: {puffish: {icon: bow, rewards: {type: "puffish_skills:tag"}, colour: red}}}
  - {id: b, discipline: main, needs: {level: 2}}
  - {id: c, discipline: main, requires: [a, b, far]}
  - {id: far, discipline: side}
)";

} // namespace

class PuffishTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void passesItsDataThrough()
    {
        const DataPack pack(test::Shipped{miner});
        const auto json = [&files = pack.files](const std::string& name) {
            return toJsonText(content::fromJsonText(files.at(name)).value());
        };
        QCOMPARE(json("pack.mcmeta"), R"({"pack":{"pack_format":15,"description":"mc"}})");
        QCOMPARE(json("data/mc/puffish_skills/config.json"), R"({"version":3,"categories":["main","side"]})");
        QCOMPARE(
            toJsonText(pack["definitions"]["a"]),
            R"({"title":"a","cost":1,"icon":{"type":"item","data":{"item":"bow"}},"rewards":[{"type":"puffish_skills:tag"}]})");
        QCOMPARE(pack["definitions"]["c"]["required_skills"].toInteger(), 2);
        QCOMPARE(pack["category"]["spent_points_limit"].toInteger(), 9);
        QVERIFY(pack["experience"]["sources"].isList());
    }

    void eachRankGivesWhatItAddsToAnAttribute()
    {
        const DataPack pack(test::Shipped{R"(
mod: {id: mc}
stats: [{id: life, data: {puffish: {attribute: generic.max_health}}}]
disciplines: [{id: main}]
skills: [{id: a, discipline: main, ranks: 2, frame: diamond, size: large, effects: {life: {add: [2, 5], times: 1.5}}}]
)"});
        test::PuffishPlayer player{pack["category"], pack["definitions"], pack["skills"], pack["connections"]};
        QVERIFY(player.unlock("a"));
        QVERIFY(player.unlock("a/2"));
        QCOMPARE(player.attribute("max_health", 20), 25 * 1.5 * 1.5);
        QCOMPARE(pack["definitions"].at("a.frame.data.frame").text(), "challenge");
        QCOMPARE(pack["definitions"].at("a.size").text(), "1.5");
    }

    void aCategoryHoldsNoDescription()
    {
        const DataPack pack(test::Shipped{"mod: {id: mc}\ndisciplines: [{id: main, description: Dig.}]"});
        QVERIFY(pack["category"]["description"].isNothing());
        QVERIFY2(pack.exported.notes.at(0).starts_with("'description' of disciplines"), pack.exported.notes[0].c_str());
    }

    void namesTheKeysThatNeedALaterVersion()
    {
        const DataPack pack(test::Shipped{
            "mod: {id: mc}\ndisciplines: [{id: main, data: {puffish: {description: Dig., experience: {}}}}]"});
        QCOMPARE(pack["category"]["description"].text(), "Dig.");
        QCOMPARE(pack.exported.notes.at(0),
                 "\"data.puffish.description\" needs a later Pufferfish's Skills than 0.16.5: mc:main");
    }

    void writesTheMetadataOfItsPackFormat_data()
    {
        QTest::addColumn<QString>("fields"); // empty where it is refused
        QTest::newRow("81") << R"("pack_format":81)";
        QTest::newRow("61.0") << R"("pack_format":61)";
        QTest::newRow("82") << R"("min_format":[82,0],"max_format":82)";
        QTest::newRow("88.0") << R"("min_format":[88,0],"max_format":88)";
        QTest::newRow("'94.10'") << R"("min_format":[94,10],"max_format":94)";
        QTest::newRow("[94, 1]") << R"("min_format":[94,1],"max_format":94)";
        for (const char* refused : {"1.21", "1.21.1", "latest", "0", "88.-1", "[]", "99999999999"})
            QTest::newRow(refused) << "";
    }

    void writesTheMetadataOfItsPackFormat()
    {
        QFETCH(QString, fields);
        const test::Shipped sources{
            fmt::format("mod: {{id: mc, data: {{puffish: {{pack_format: {}}}}}}}\ndisciplines: [{{id: main}}]",
                        QTest::currentDataTag())};
        const auto exported = bridges::findFormat("puffish")->write(sources.shipment(), "x");
        QCOMPARE(exported.has_value(), !fields.isEmpty());
        if (exported)
            QCOMPARE(toJsonText(content::fromJsonText(byName(exported->files).at("pack.mcmeta")).value()),
                     R"({"pack":{)" + fields.toStdString() + R"(,"description":"mc"}})");
    }

    void namesWhatItCannotExpress()
    {
        QCOMPARE(DataPack(test::Shipped{miner}).exported.notes,
                 (std::vector<std::string>{
                     "\"data.puffish.colour\" is no field of Pufferfish's Skills and is left out: mc:a",
                     "'needs' of skills is left out: mc:b",
                     "players earn points only by command until data.puffish.experience is set: mc:side",
                     "prerequisites in another discipline are left out: mc:c"}));
    }

    void unlocksAsEspalierDoesAndNoSkillsOverlap()
    {
        QVERIFY(rc::check([] {
            auto dice = test::Dice::forProperty();
            const int skills = dice.between(1, 7);
            const test::Shipped sources({test::modOf(anyExpressibleMod(dice, skills))}, picture::Effort::Quick);
            const DataPack pack(sources);
            test::PuffishPlayer theirs{pack["category"], pack["definitions"], pack["skills"], pack["connections"]};
            progress::Progress ours(std::make_shared<const content::Content>(sources.content));
            for (int step = 0; step < 30; ++step) {
                const int skill = dice.below(skills);
                const int rank = ours.rankOf(skill) + 1;
                const bool unlocked =
                    theirs.unlock(rank == 1 ? fmt::format("s{}", skill) : fmt::format("s{}/{}", skill, rank));
                RC_ASSERT(unlocked == ours.unlock(skill).empty());
            }

            const Value nodes = pack["skills"];
            const auto radius = [](const content::Member& node) {
                return node.key.find('/') == std::string::npos ? 13 : 7;
            };
            for (const content::Member& a : nodes.members()) {
                RC_ASSERT(std::ranges::count_if(nodes.members(), [&](const content::Member& b) {
                              return std::ranges::all_of(std::array{"x", "y"}, [&](const char* axis) {
                                  return std::abs(*a.value[axis].toInteger() - *b.value[axis].toInteger()) <
                                         radius(a) + radius(b);
                              });
                          }) == 1);
            }
        }));
    }
};

ESPALIER_TEST(PuffishTest)
#include "puffish_test.moc"
