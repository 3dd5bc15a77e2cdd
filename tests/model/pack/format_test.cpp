#include "model/content/fields/fields.h"
#include "model/content/value_json.h"
#include "model/pack/read.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

namespace espalier::test {
namespace {

using content::Value;

const std::string plainMod = R"(
mod: {id: m}
disciplines: [{id: d}]
skills: [{id: a, discipline: d}, {id: b, discipline: d, ranks: 2}]
elements: [{id: fire, key: Q}, {id: ice, key: W}]
spells: [{id: burn, recipe: fire}]
---
)";

Value packedJson(const std::string& pack, const std::string& name)
{
    return content::fromJsonText(unzipped(pack).at(name)).value();
}

/// As the release wrote it, with keys that meant nothing then.
std::vector<content::ModPointer> oldPack()
{
    const pack::Files files{{"manifest.json", R"({"format": 1, "mods": [{"id": "old", "entries": ["e.json"]}]})"},
                            {"e.json", R"({"mod": [{"id": "old"}], "disciplines": [{"id": "d", "shape": "round"}],
            "skills": [{"id": "a", "discipline": "d", "tags": ["x"], "start": 3},
                       {"id": "b", "discipline": "d", "neighbors": "a"}],
            "elements": [{"id": "fire", "key": "Q"}], "spells": [{"id": "s", "recipe": "fire", "mode": "main"}],
            "stats": [{"id": "hp", "base": "much"}],
            "patches": [{"skill": "a", "tag": "mine", "set": {"cost": 2, "effects": "sparks"}}],
            "translations": [{"de": {"tags": {"x": "X"}}}]})"}};
    return pack::read(pack::zipFiles(files).value(), "old.espack");
}

} // namespace

class PackFormatTest : public QObject {
    Q_OBJECT

    static void verifyOldMeanings(const content::Content& content)
    {
        QVERIFY2(!content::hasErrors(content.problems), codesOf(content.problems).c_str());
        QCOMPARE(content.stats.size(), 0U);
        QCOMPARE(content.skills.at(0).start, false);
        QCOMPARE(content.skills.at(0).costOf(1), 2);
        QCOMPARE(content.skills.at(1).neighbours.size(), 0U);
        QCOMPARE(content.spells.at(0).modes, std::vector<std::string>{"main"});
    }

private Q_SLOTS:
    void aPackHasTheEarliestFormatThatHoldsIt_data()
    {
        QTest::addColumn<int>("format");
        for (const char* more :
             {"x-nothing: 0", "tags: []", "skills: [{id: c, discipline: d, ranks: 2, cost: [1, 2], tags: []}]",
              "skills: [{id: c, discipline: d, requires: {skill: b, rank: 1}, pin: {slot: 2}, needs: {level: 3}}]",
              "rules: [{cancel: [[fire, ice], ice]}]", "patches: [{spell: burn, set: {mode: self}}]"})
            QTest::newRow(more) << 1;
        for (const char* more :
             {"tags: [{id: t}]", "stats: [{id: s}]", "builds: [{id: x}]", "spellbar: {modes: [self]}",
              "skills: [{id: c, discipline: d, start: true}]", "skills: [{id: c, discipline: d, cost: {points: 1}}]",
              "skills: [{id: c, discipline: d, cost: rank}]", "skills: [{id: c, discipline: d, min_spent: [0]}]",
              "skills: [{id: c, discipline: d, needs: {level: 2 * rank}}]",
              "skills: [{id: c, discipline: d, requires_any: [[a, b]]}]",
              "skills: [{id: c, discipline: d, pin: {x: 0, y: 0}}]",
              "skills: [{id: c, discipline: d, allow: not-finite}]", "spells: [{id: s, recipe: [[fire, ice]]}]",
              "spells: [{id: s, recipe: ice, mode: [self]}]", "spells: [{id: s, recipe: ice, mode: Main}]",
              "patches: [{skill: a, set: {cost.gold: 2}}]", "patches: [{skill: b, set: {needs.level: [1, 2]}}]",
              "patches: [{spell: burn, add: {mode: self}}]"})
            QTest::newRow(more) << 2;
    }

    void aPackHasTheEarliestFormatThatHoldsIt()
    {
        QFETCH(int, format);
        const Shipped sources{plainMod + QTest::currentDataTag()};
        const std::string bytes = sources.pack();
        QCOMPARE(packedJson(bytes, "manifest.json")["format"].toInteger(), format);
        const Shipped packed(pack::read(bytes, "m.espack"));
        QCOMPARE(toJsonText(describe(packed.content)), toJsonText(describe(sources.content)));
        QVERIFY(packed.pack() == bytes);
    }

    void sayingFormatTwoChangesNothing()
    {
        QVERIFY(Shipped{"mod: {id: m, format: 2}"}.pack() == Shipped{"mod: {id: m}"}.pack());
    }

    void whatIsUnusedStaysOutOfSight()
    {
        const std::string bytes =
            Shipped{plainMod + "skills: [{id: c, discipline: d, requires: {skill: b, rank: 1}}]"}.pack();
        for (const auto& [name, text] : unzipped(bytes)) {
            for (const char* key : {"tags", "stats", "builds", "start", "shape", "frame", "effects", "modes"})
                QVERIFY2(text.find('"' + std::string(key) + '"') == std::string::npos, key);
        }
        QCOMPARE(toJsonText(packedJson(bytes, "content.json")["skills"].items()[2]["requires"]), R"(["m:b"])");
    }

    void formatOneAllowsOnlyWarningsThatItsRuntimeKnows()
    {
        const Shipped sources{"mod: {id: m, allow: [misspelt-name, dead-rule]}"};
        QCOMPARE(content::merge(pack::read(sources.pack(), "m.espack")).mods.at(0).allow,
                 std::vector<std::string>{"dead-rule"});
    }

    void anOldPackKeepsItsMeanings() { verifyOldMeanings(content::merge(oldPack())); }

    void anOldPackKeepsThemInsideANewOne()
    {
        std::vector<content::ModPointer> mods = oldPack();
        QCOMPARE(packedJson(Shipped(mods).pack(), "manifest.json")["format"].toInteger(), 1);
        mods.push_back(modOf("mod: {id: new, depends: old}\ntags: [{id: t}]\npatches: [{skill: a, add: {tags: t}}]"));
        const std::string bytes = Shipped(mods).pack();
        QCOMPARE(packedJson(bytes, "manifest.json")["format"].toInteger(), 2);
        const content::Content content = content::merge(pack::read(bytes, "new.espack"));
        verifyOldMeanings(content);
        QCOMPARE(content.skills.at(0).tags, std::vector{0});
    }

    void theIconsOfOptionsTagsAndStatsArePacked()
    {
        const content::Asset image{.bytes = std::make_shared<const std::string>("<svg/>")};
        const Shipped sources({modWithIcons(plainMod + R"(
tags: [{id: t, icon: t.svg}]
stats: [{id: s, icon: s.svg}]
skills: [{id: c, discipline: d, options: [{id: o, icon: o.svg}]}]
patches: [{skill: c, add: {options: {id: p, icon: p.svg}}}])",
                                            {{"t.svg", image}, {"s.svg", image}, {"o.svg", image}, {"p.svg", image}})});
        pack::Shipment shipment = sources.shipment();
        shipment.rasterise = [](const auto&) { return "drawn"; };
        const Value merged = packedJson(pack::write(shipment).value(), "content.json");
        QCOMPARE(merged["tags"].items()[0]["image"].text(), "mods/m/images/t.svg.png");
        QCOMPARE(merged["stats"].items()[0]["image"].text(), "mods/m/images/s.svg.png");
        QCOMPARE(merged["skills"].items()[2]["options"].items()[0]["image"].text(), "mods/m/images/o.svg.png");
        QCOMPARE(merged["skills"].items()[2]["options"].items()[1]["image"].text(), "mods/m/images/p.svg.png");
    }
};

ESPALIER_TEST(PackFormatTest)

} // namespace espalier::test

#include "format_test.moc"
