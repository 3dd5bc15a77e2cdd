#include "tests/support/mods.h"
#include "tests/support/suite.h"

namespace espalier::test {

class ProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachCauseGivesOneDiagnostic_data()
    {
        QTest::addColumn<QStringList>("mods");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QStringList& mods, const char* codes, const char* words = "") {
            QTest::newRow(name) << mods << QString::fromUtf8(codes) << QString::fromUtf8(words);
        };
        const auto skills = [](const char* list) {
            return "mod: {id: base, version: 1.2.0}\ndisciplines: [{id: d, tiers: [low, high]}]\nx-d: &d {discipline: "
                   "d}\nskills: [" +
                   QString::fromUtf8(list) + "]";
        };
        const auto addOn = [](const char* id, const char* rest) {
            return QStringLiteral("mod: {id: %1, depends: base}\n%2")
                .arg(QString::fromUtf8(id), QString::fromUtf8(rest));
        };
        const QString base = skills("{id: rowing, <<: *d}, {id: racing, <<: *d, requires: rowing}");
        const QString elements = "mod: {id: m}\nelements: [{id: a}, {id: b}]\n";

        row("no mod section", {"skills:"}, "bad-value", "mod section");
        row("two mod sections", {"mod: {id: m}\n---\nmod: {id: n}"}, "duplicate-key", "m.yaml:1");
        row("newer format",
            {"mod: {id: base, format: 3, novel: 1}\nskills: [{id: 1 2}]", addOn("x", "patches: [{skill: a}]")},
            "newer-format", "base");
        row("same mod twice", {base, base}, "duplicate-id", "base");
        row("absent dependency", {addOn("x", "skills: [{id: a, discipline: d, requires: base:b}]")},
            "missing-dependency", "base");
        row("old dependency", {base, "mod: {id: x, depends: [{id: base, version: '>=1.10'}]}"}, "missing-dependency",
            "1.2.0");
        row("dependency in range", {base, "mod: {id: x, depends: [{id: base, version: '>= 1.1, <2'}]}"}, "");
        row("undeclared dependency",
            {base, "mod: {id: x}\nskills: [{id: a, discipline: base:d, requires: base:rowing}]"}, "missing-dependency",
            "depends");
        row("dependency cycle", {"mod: {id: base, depends: y}", addOn("x", ""), "mod: {id: y, depends: x}"},
            "dependency-cycle", "x depends on base");
        const QString cutShort = base + "\nrules: 'open\ndisciplines: [{id: lost}]";
        row("id in an unread part", {cutShort, addOn("x", "skills: [{id: a, discipline: lost}]")}, "syntax");
        row("id in no unread part", {cutShort, addOn("x", "skills: [{id: a, discipline: gone}]")}, "syntax unknown-id");
        row("section misspelt", {"mod: {id: m}\nskils: []"}, "unknown-key", "did you mean skills");

        row("id misspelt twice",
            {skills("{id: rowing, <<: *d}, {id: a, <<: *d, requires: rownig}, {id: b, <<: *d, requires: rownig}")},
            "unknown-id", "did you mean rowing");
        row("malformed id", {skills("{id: a b, <<: *d}, {id: c, <<: *d, requires: a b}")}, "bad-value", "a b");
        row("twin that names a later id", {skills("{id: a, <<: *d}, {id: a, <<: *d, requires: b}, {id: b, <<: *d}")},
            "duplicate-id");
        row("twin that names a later kind",
            {skills("{id: a, <<: *d}, {id: a, <<: *d, unlocks: e}") + "\nelements: {id: e}"}, "duplicate-id");
        row("no id, and another mistake", {skills("{<<: *d, requires: [b, typo]}, {id: b, <<: *d}")},
            "bad-value unknown-id");
        row("bad value in an anchor", {skills("&a {id: a, <<: *d, cost: lots}, {<<: *a, id: b}, {<<: *a, id: c}")},
            "bad-value", "(also base:b) (also base:c)");
        row("unknown key in an anchor", {skills("&a {id: a, <<: *d, hue: 1}, {<<: *a, id: b}")}, "unknown-key");
        row("dependency misspelt", {base, "mod: {id: x, depends: bsae}"}, "missing-dependency", "did you mean base?");
        row("costs and ranks beside another error", {skills("{id: a, <<: *d, cost: [1, 2], ranks: 3, name: [a]}")},
            "bad-value bad-value", "ranks");
        row("ranks patched past the costs",
            {skills("{id: a, <<: *d, cost: [1, 2], ranks: 2}"), addOn("x", "patches: {skill: a, set: {ranks: 3}}")},
            "bad-value", "x.yaml:2");
        row("no discipline", {skills("{id: a}")}, "bad-value", "discipline");
        row("id in two cases", {skills("{id: a, <<: *d}, {id: A, <<: *d}")}, "duplicate-id", "base.yaml:4");
        row("alias in use", {skills("{id: a, <<: *d, aliases: b}, {id: b, <<: *d}")}, "duplicate-id");
        row("key in two cases", {skills("{id: a, <<: *d, cost: 1, Cost: 2}")}, "duplicate-key");
        row("bad values",
            {skills("{id: a, <<: *d, cost: -1, ranks: 1.5, visible: never, pin: 3, needs: [x], data: 1}")},
            "bad-value bad-value bad-value bad-value bad-value bad-value");
        row("costs and ranks", {skills("{id: a, <<: *d, cost: [1, 2], ranks: 3}")}, "bad-value", "ranks");
        row("even slots", {"mod: {id: m}\ndisciplines: {id: d, slots: 12}"}, "bad-value", "odd");
        row("blank values",
            {skills("{id: a, <<: *d, cost: , icon: null, requires: [~, ''], like: null, data: ~}, ~, {}")}, "");
        row("listed twice", {skills("{id: a, <<: *d}, {id: b, <<: *d, requires: [a, A]}")}, "duplicate-prerequisite");
        row("allowed", {skills("{id: a, <<: *d, hue: 1, allow: Unknown-Key}")}, "");
        row("errors cannot be allowed", {skills("{id: a, <<: *d, allow: unknown-id, like: b}")},
            "bad-value unknown-id");
        row("like in a circle",
            {skills("{id: a, <<: *d, like: b}, {id: b, <<: *d, like: a}, {id: c, <<: *d, like: a}")}, "cycle",
            "base:a is like base:b");
        row("unknown tier", {skills("{id: a, <<: *d, tier: hihg}, {id: b, <<: *d, tier: hihg}")}, "unknown-id",
            "did you mean high? (also base:b in mod base, base.yaml:4)");
        row("null for no tier", {skills("{id: a, <<: *d, tier: null}")}, "");
        row("null as a tier",
            {"mod: {id: m}\ndisciplines: {id: d, tiers: [null, low]}\nskills: [{id: a, discipline: d, tier: low}, {id: "
             "b, discipline: d, tier: null, requires: a}]"},
            "bad-value", "in the tier null");
        row("tier above its parent",
            {skills("{id: a, <<: *d, tier: high}, {id: b, <<: *d, tier: low, requires: a}, {id: c, <<: *d, tier: low, "
                    "requires: b}")},
            "bad-value", "base:a");
        row("cycle across tiers",
            {skills("{id: a, <<: *d, tier: high, requires: b}, {id: b, <<: *d, tier: low, requires: a}")}, "");
        row("icons",
            {skills("{id: a, <<: *d, icon: x/../../a.svg}, {id: b, <<: *d, icon: 'http://x/a.svg'}, {id: c, <<: *d, "
                    "icon: a.svg}")},
            "missing-icon unsafe-path unsafe-path");

        row("shadowed",
            {base, addOn("x", "skills: [{id: rowing, discipline: d}, {id: a, discipline: d, requires: rowing}]")},
            "shadowed-id", "base:rowing");
        row("ambiguous",
            {base, "mod: {id: other}\ndisciplines: {id: d}",
             "mod: {id: x, depends: [base, other]}\nskills: {id: a, discipline: d}"},
            "ambiguous-id", "other:d");
        row("deleted", {base, addOn("x", "patches: {skill: rowing, delete: true}")}, "deleted-id", "mod x, x.yaml:2");
        row("deleted and mended",
            {base, addOn("x", "patches: [{skill: rowing, delete: true}, {skill: racing, remove: {requires: rowing}}]")},
            "");
        row("deleted twice",
            {base, addOn("x", "patches: {skill: racing, delete: true}"),
             addOn("y", "patches: {skill: racing, delete: yes}")},
            "");
        row("patch of a deleted skill",
            {base, addOn("x", "patches: {skill: racing, delete: true}"),
             addOn("y", "patches: {skill: racing, set: {cost: 2}}")},
            "deleted-id", "mod x");
        row("deleted discipline", {base, addOn("x", "patches: {discipline: d, delete: true}")}, "deleted-id");
        row("absent optional mod",
            {"mod: {id: x, optional_depends: magic}\npatches: [{skill: magic:spark, set: {cost: 2}}, {skill: ember, "
             "delete: true}]"},
            "");
        const QString setsSpeed = addOn("x", "patches: {skill: rowing, set: {data.speed: 1, cost: 2}}");
        row("conflict", {base, setsSpeed, addOn("y", "patches: {skill: rowing, set: {data.speed: 2}}")},
            "patch-conflict", "x.yaml:2");
        row("other key, same value",
            {base, setsSpeed, addOn("y", "patches: {skill: rowing, set: {data.range: 2, cost: 2}}")}, "");
        const auto bothSet = [&](const char* patch, const char* first, const char* second) {
            const auto setting = [patch](const char* value) {
                return "patches: {" + QByteArray(patch) + ": " + value + "}}";
            };
            return QStringList{skills("{id: a, <<: *d}, {id: b, <<: *d}, {id: c, <<: *d}") +
                                   "\nelements: [{id: a}, {id: b}]\nspells: [{id: s, recipe: a}, {id: t, recipe: a, "
                                   "match: any_order}]",
                               addOn("x", setting(first).constData()), addOn("y", setting(second).constData())};
        };
        row("links in another order", bothSet("skill: c, set: {requires", "[a, b]", "[base:B, a]"), "");
        row("links at another rank", bothSet("skill: c, set: {requires", "[a, b]", "[b, {skill: a, rank: 2}]"),
            "patch-conflict");
        row("tiers in another order", bothSet("discipline: d, set: {tiers", "[a, b]", "[b, a]"), "patch-conflict");
        row("exact recipe in another order", bothSet("spell: s, set: {recipe", "[a, b]", "[b, a]"), "patch-conflict");
        row("loose recipe in another order", bothSet("spell: t, set: {recipe", "[a, b]", "[b, a]"), "");
        row("key in another case", bothSet("element: a, set: {key", "ä", "Ä"), "");
        row("related mods", {base, setsSpeed, "mod: {id: y, depends: x}\npatches: {skill: rowing, set: {cost: 3}}"},
            "");
        const QString otherSpeed = addOn("y", "patches: {skill: rowing, set: {data.speed: 2}}");
        row("conflict settled",
            {base, setsSpeed, otherSpeed,
             "mod: {id: z, depends: [x, y]}\npatches: {skill: rowing, set: {data.speed: 2}}"},
            "");
        row("add undoes remove",
            {base, addOn("x", "patches: {skill: racing, remove: {requires: rowing}}"),
             addOn("y", "patches: {skill: racing, add: {requires: rowing}}")},
            "patch-conflict", "x.yaml:2");
        row("set undoes add",
            {base, addOn("x", "patches: {skill: rowing, add: {excludes: racing}}"),
             addOn("y", "patches: {skill: rowing, set: {excludes: []}}")},
            "patch-conflict");
        row("bad patches",
            {base, addOn("x", "patches: [{set: {cost: 1}}, {skill: rowing, set: {id: a}, add: {cost: 1}}]")},
            "bad-value bad-value bad-value");

        row("bad rules",
            {elements + "rules: [{combine: [a, b]}, {cancel: a}, {absorb: a}, {limit: a, cancel: [a, b]}]"},
            "bad-value bad-value bad-value bad-value");
        row("unknown part", {elements + "rules: [{cancel: [a, c]}]"}, "unknown-id");
        row("before in a circle", {elements + "rules: [{id: x, limit: a, before: y}, {id: y, limit: b, before: x}]"},
            "cycle");
        row("no recipe", {elements + "spells: {id: s}"}, "bad-value", "recipe");
    }

    void eachCauseGivesOneDiagnostic()
    {
        QFETCH(QStringList, mods);
        QFETCH(QString, words);
        std::vector<content::ModPointer> stack;
        for (const QString& mod : mods)
            stack.push_back(modOf(mod.toStdString()));
        const auto problems = content::merge(stack).problems;
        std::string said;
        for (const content::Diagnostic& problem : problems) {
            said += toLine(problem) + '\n';
            QVERIFY2(problem.line > 0, said.c_str());
            QVERIFY2(problem.column > 0, said.c_str());
            QVERIFY2(!problem.file.empty(), said.c_str());
        }
        QFETCH(QString, codes);
        QVERIFY2(codesOf(problems) == codes.toStdString(), said.c_str());
        QVERIFY2(QString::fromStdString(said).contains(words), said.c_str());
    }

    void pointsAtTheValue()
    {
        const auto mod =
            folderOf("tides", {{"mod.yaml", "mod: {id: m}"},
                               {"a/b.yml", "\xEF\xBB\xBF# é\r\ndisciplines:\r\n  - {id: d, budget: many}"}});
        QCOMPARE(
            toLine(content::merge({&mod, 1}).problems.at(0)),
            R"(tides/a/b.yml:3:21: error: m:d: budget must be a whole number of 0 or more, not "many" [bad-value])");
    }

    void theDotsOfAPatchCountAsNesting()
    {
        const auto codesWith = [](const std::string& operation, int dots, const std::string& value) {
            return codesOf(
                contentOf({"mod: {id: m}\ndisciplines: {id: d}\npatches: {discipline: d, " + operation + ": {? data" +
                           QStringLiteral(".x").repeated(dots).toStdString() + ": " + value + "}}"})
                    .problems);
        };
        QCOMPARE(codesWith("set", 61, "1"), "");
        QCOMPARE(codesWith("set", 62, "1"), "limit");
        QCOMPARE(codesWith("set", 59, "[{a: 1}]"), "");
        QCOMPARE(codesWith("set", 60, "[{a: 1}]"), "limit");
        QCOMPARE(codesWith("add", 61, "1"), "limit");
        QCOMPARE(codesWith("remove", 100'000, "1"), "limit");
    }

    void refusesToCopyWithoutEnd()
    {
        std::string text = "mod: {id: m}\ndisciplines: {id: d}\nskills:\n- {id: big, discipline: d, description: " +
                           std::string(1 << 20, 'x') + "}\n";
        for (int index = 0; index < 1000; ++index)
            text += "- {discipline: d, like: big, id: s" + std::to_string(index) + "}\n";
        QCOMPARE(codesOf(contentOf({text}).problems), "limit");
    }
};

ESPALIER_TEST(ProblemsTest)

} // namespace espalier::test

#include "problems_test.moc"
