#include "model/bridges/formats.h"
#include "model/content/fields/fields.h"
#include "model/content/value_json.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

namespace espalier::test {
namespace {

using content::Value;

const std::string grove = R"yaml(
mod: {id: m}
tags: [{id: fire, max: 3}, {id: old-growth}]
stats: [{id: crit}, {id: max-hp, base: 5}]
disciplines: [{id: d, shape: web, one_start: true, link_rank: max}]
skills:
  - {id: a, discipline: d, start: true, ranks: 2, neighbours: [b], pin: {x: -20, y: 0}, tags: [fire, old-growth],
     cost: {points: [1, 2], gold: "max(10, 1.500 * rank)"}, min_spent: [0, 1], needs: {level: 2 * rank},
     effects: {crit: 1.5, max-hp: {percent: [5, 12]}}, description: "+{crit}", frame: hexagon, size: large, color: "#d9a521"}
  - {id: b, discipline: d, pin: {x: 0, y: 0}, permanent: true,
     options: [{id: fury, name: "Fury; (wild)", description: "Hot, red", effects: {crit: {times: 1.2}}}, {id: calm}]}
  - {id: c, discipline: d, pin: {x: 0, y: 20}, requires: {tag: fire, count: 1}, requires_any: [[a, b]], cost: 2 * rank}
  - {id: e, discipline: d, pin: {x: -20, y: 20}, requires_any: [[a, b], c]}
)yaml";

bridges::Exported groveAs(std::string_view format)
{
    return bridges::findFormat(format)->write(Shipped{grove}.shipment(), "x").value();
}

Value jsonEnding(const bridges::Exported& exported, std::string_view name)
{
    const auto file =
        std::ranges::find_if(exported.files, [name](const bridges::File& one) { return one.name.ends_with(name); });
    return content::fromJsonText(file->bytes).value();
}

bool hasNote(const bridges::Exported& exported, std::string_view start, std::string_view end)
{
    return std::ranges::any_of(exported.notes,
                               [&](const std::string& note) { return note.starts_with(start) && note.ends_with(end); });
}

content::Content fromSheet(const std::string& text)
{
    const auto imported = bridges::findFormat("csv")->read({"sheet.csv", {{"sheet.csv", text}}, "m"});
    if (!imported)
        throw std::runtime_error(imported.error().message);
    return content::merge(std::array{std::make_shared<const content::SourceMod>(imported->mod)});
}

} // namespace

class LaterFieldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSheetComesBackWithEveryField()
    {
        const bridges::Exported exported = groveAs("csv");
        const content::Content back = fromSheet(exported.files.at(0).bytes.substr(3));
        QCOMPARE(codesOf(back.problems), "");
        QCOMPARE(QString::fromStdString(toJsonText(describe(back)["skills"], 1)).split(u'\n'),
                 QString::fromStdString(toJsonText(describe(contentOf({grove}))["skills"], 1)).split(u'\n'));
        QCOMPARE(back.disciplines.at(0).shape, Shape::Web);
        QVERIFY(hasNote(exported, "'max' of tags", "m:fire"));
        QVERIFY(hasNote(exported, "'base' of stats", "m:max-hp"));
        QVERIFY(hasNote(exported, "'link_rank' of disciplines", "m:d"));
    }

    void aSheetMayNameTagsAndNeighboursInWords()
    {
        const content::Content content =
            fromSheet("Name,Neighbors,Tags,Start\nBig Oak,,Old Growth; Wood,TRUE\nAsh,Big Oak,wood,\n");
        QCOMPARE(codesOf(content.problems), "");
        QCOMPARE(content.tags.at(0).name, "Old Growth");
        QCOMPARE(content.skills.at(1).tags, std::vector{1});
        QCOMPARE(content.skills.at(1).neighbours.at(0).skill, 0);
    }

    void aColumnThatMeansSomethingElseStaysData()
    {
        const content::Content content = fromSheet("Name,Requires,Size,Effects\nA,,3,Burns foes\nB,A,5,Heals\n");
        QCOMPARE(toJsonText(content.skills.at(0).data), R"({"size":3,"effects":"Burns foes"})");
    }

    void pufferfishGetsAWeb()
    {
        const bridges::Exported exported = groveAs("puffish");
        const Value skills = jsonEnding(exported, "/skills.json");
        const Value definitions = jsonEnding(exported, "/definitions.json");
        const Value links = jsonEnding(exported, "/connections.json")["normal"];
        QCOMPARE(toJsonText(links["bidirectional"]), R"([["a","b"]])");
        QCOMPARE(toJsonText(links["unidirectional"].items()[1]), R"(["a/2","c"])");
        QCOMPARE(skills["a"]["root"].toBoolean(), true);
        QCOMPARE(skills["b"]["root"].toBoolean(), false);
        QCOMPARE(jsonEnding(exported, "/category.json")["exclusive_root"].toBoolean(), true);
        QCOMPARE(definitions["c"]["required_skills"].toInteger(), 2);
        QCOMPARE(definitions["a/2"]["required_spent_points"].toInteger(), 1);
        QCOMPARE(definitions["a/2"]["description"].text(), "+3");
        QVERIFY(hasNote(exported, "lists within 'requires_any'", ": m:e"));
        QVERIFY(hasNote(exported, "counts by tag", ": m:c"));
        QVERIFY(hasNote(exported, "costs in other pools", ": m:a"));
        QVERIFY(hasNote(exported, "'options' of skills", ": m:b"));
    }

    void unrealGetsAWeb()
    {
        const bridges::Exported exported = groveAs("unreal");
        const Value rows = jsonEnding(exported, "x.json");
        const Value& a = rows.items()[0];
        QCOMPARE(a["Neighbours"].items()[0]["Skill"].text(), "m:b");
        QCOMPARE(rows.items()[1]["Neighbours"].items()[0]["Skill"].text(), "m:a");
        QCOMPARE(a["RequiresAny"].items().size(), 0U);
        QCOMPARE(a["Start"].toBoolean(), true);
        QCOMPARE(a["Frame"].text(), "hexagon");
        std::string ways;
        for (const Value& link : rows.items()[3]["RequiresAny"].items())
            ways += link["Skill"].text() + '/' + link["Rank"].text() + '/' + link["Way"].text() + ' ';
        QCOMPARE(ways, "m:a/2/0 m:b/1/0 m:c/1/1 ");
        QVERIFY(hasNote(exported, "'min_spent' and 'needs'", ": m:a"));
        QVERIFY(hasNote(exported, "'effects' of skills", ": m:a"));
    }
};

ESPALIER_TEST(LaterFieldsTest)

} // namespace espalier::test

#include "later_fields_test.moc"
