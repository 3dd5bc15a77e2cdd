#include "tests/model/check/checked.h"
#include "tests/model/edit/edited.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace espalier::test {

/// What reads as YAML, and as a mod, but is not what its author meant.
class SlipsTest : public QObject {
    Q_OBJECT

    static std::string withSections(const QString& sections)
    {
        return "mod: {id: m}\ndisciplines: [{id: d}]\n" + sections.toStdString() + '\n';
    }

    static void addColumns()
    {
        QTest::addColumn<QString>("mod");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("words");
    }

    static void row(const std::string& mod, const char* codes, const char* words = "")
    {
        static int number = 0;
        QTest::addRow("%d", ++number) << QString::fromStdString(mod) << QString::fromUtf8(codes)
                                      << QString::fromUtf8(words);
    }

    static void compare()
    {
        QFETCH(QString, mod);
        QFETCH(QString, codes);
        QFETCH(QString, words);
        const Checked checked({mod.toStdString()});
        QString said;
        for (const content::Diagnostic& problem : checked.found)
            said += QString::fromStdString(problem.message) + u'\n';
        QCOMPARE(mod + QString::fromStdString(codesOf(checked.found)), mod + codes);
        QVERIFY2(said.contains(words), qPrintable(said));
    }

private Q_SLOTS:
    void keysWithoutValues_data()
    {
        addColumns();
        for (const std::string gate :
             {"level:5", "level 5", "level=5", "level = 5", "level>=5", "level：5", "level :5"})
            row(skillMod({"id: a, needs: {" + gate + "}"}), "bad-value", "level: 5");
        row(skillMod({"id: a, needs: {level}"}), "bad-value", "level");
        row(skillMod({"id: a, needs: {gold: 1,000}"}), "bad-value", "1,000");
        row(skillMod({"id: a, needs: {level:5}, allow: missing-colon"}), "bad-value");
        row(skillMod({}, {"id: d, needs: {level:5}"}), "bad-value");
        row(skillMod({}, {"id: d, tiers: [{id: t, needs: {level:5}}]"}), "bad-value");
        row(skillMod({"id: a"}) + "patches: [{skill: a, set: {needs: {level:5}}}]", "bad-value");
        row(skillMod({"id: a"}) + "patches: [{skill: a, set: {needs.level:5}}]", "bad-value", "needs.level: 5");
        row(skillMod({"id: a"}) + "patches: [{skill: a, set: {data.speed:5}}]", "missing-colon", "data.speed: 5");
        row(skillMod({"id: a"}) + "patches: [{skill: a, delete}]", "missing-colon", "delete");
        row(skillMod({"id: a"}) + "patches: [{skill: a, set: {cost:2}, allow: missing-colon}]", "");
        row(skillMod({"id: a"}) + "translations: {de: {skills: {a: {name: Hart, schnell}}}}", "missing-colon",
            "Hart, schnell");
        row(skillMod({"id: a, description: {damage}"}), "bad-value", "quotes");
        row(skillMod({"id: a, cost:2"}), "missing-colon", "cost: 2");
        row(skillMod({"id: a, name: Été, cost:2"}), "missing-colon", "cost: 2");
        row(skillMod({"id: a, cost: 1,2"}), "missing-colon", "1,2");
        row(skillMod({"id: a, cost: {gold: 1,000}"}), "bad-value", "1,000");
        row(skillMod({"id: a, pin: {slot: 1, row:0}"}), "missing-colon", "row: 0");
        row(skillMod({"id: a, ranks: 2", "id: b, requires: {skill: a, rank:2}"}), "missing-colon", "rank: 2");
        row(skillMod({"id: a, description: Hits hard, fast, and twice"}), "missing-colon", "hard, fast, and twice");
        row(skillMod({"id: a, data: {hit: [{needs: {damage:5}}]}"}), "missing-colon", "damage: 5");
        row(skillMod({"id: a, data: {speed: [5 10 15]}"}), "missing-colon", "5, 10, 15");
        row(skillMod({"id: a, data: {damage:5}, allow: missing-colon"}), "");
        row(withSections("elements: [{id: fire, key: Q, locked}]"), "missing-colon", "locked");
        row(withSections("elements:\n  - id: fire\n    key: Q\n    color: #ff6a2b"), "missing-colon", "\"#ff6a2b\"");
        row("\uFEFFmod: {id: m, name:M}\r\nspellbar: {slots:3\r\n}\r\n", "missing-colon missing-colon", "slots: 3");
        row(skillMod({"id: a, data: {damage: 5 speed:3}"}), "missing-colon", "5, speed: 3");
        const auto inBlock = [](const QString& lines) {
            return withSections("skills:\n- id: a\n  discipline: d\n" + lines);
        };
        row(inBlock("  name: Rank #1"), "missing-colon", "\"Rank\" is cut short");
        row(inBlock("  description: Gain the #1 spot"), "missing-colon", "cut short");
        row(inBlock("translations:\n  de:\n    skills:\n      a: Rang #1"), "missing-colon", "cut short");

        row(inBlock("  name: 'Rank' #1\n  description: Hits # 2 of them\n  cost: 1 #3 before"), "");
        row(skillMod({"id: a, data: {a: '5 speed:3', b: 5 at 12:30, c: 5 base:gold}"}), "");
        row(skillMod({"id: a, cost: , needs: {level: , base:fame: 2}, data: {a b: , 'c:d': ~, e: ['1 2']}"}), "");
        row(withSections("skills:\n  - id: a\n    discipline: d\n    requires: #later\n    needs:\n      level:"), "");
    }
    void keysWithoutValues() { compare(); }

    void obviousSlipsHaveAFix()
    {
        const auto cases = std::to_array<std::array<std::string, 2>>(
            {{"needs: {level:5}", "needs: {level: 5}"},
             {"cost:2", "cost: 2"},
             {"name: Hard, fast, twice", "name: \"Hard, fast, twice\""},
             {"aliases: x, z", "aliases: [x, z]"},
             {"needs: {levle: 3}", "needs: {level: 3}"},
             {"description: \"{crti}%\", data: {crit: 1}", "description: \"{crit}%\", data: {crit: 1}"}});
        const auto modWith = [](const std::string& fields) {
            return withSections("skills:\n- {id: a, discipline: d, needs: {level: 1}}\n"
                                "- {id: b, discipline: d, needs: {level: 2}}") +
                   "- {id: c, discipline: d, " + fields + "}\n";
        };
        for (const auto& [slip, meant] : cases) {
            const edit::Snapshot snapshot = snapshotOf({modWith(slip)});
            const auto problems = check::checkAll(snapshot.content());
            QCOMPARE(problems.size(), 1U);
            QCOMPARE(textAfter(edit::applyFix(snapshot, problems.front())), QString::fromStdString(modWith(meant)));
        }
    }

    void aLostGateInAPackIsOnlyAWarning()
    {
        content::SourceMod packed = *modOf(skillMod({"id: a, needs: {'level:5': ~}"}));
        packed.form = content::SourceMod::Form::Pack;
        const std::array mods{std::make_shared<const content::SourceMod>(packed)};
        QCOMPARE(codesOf(check::checkAll(content::merge(mods))), "missing-colon");
    }

    void listsWrittenAsMaps_data()
    {
        addColumns();
        for (const char* sections :
             {"skills: {a: {discipline: d}, name: {discipline: d, requires: a}}", "skills: [{a: {discipline: d}}]",
              "elements: {fire: {key: Q}}\nspells: [{id: s, recipe: fire}]", "elements: {fire: Q, water: W}",
              "rules: {steam: {cancel: [a, b]}}", "spells: {bolt: [a, b]}", "tests: {first: {press: a}}"})
            row(withSections(QString::fromUtf8(sections)), "bad-value", "list");
        row("mod: {id: m}\ndisciplines:\n  d:\n  e:\nskills: [{id: a, discipline: d}]", "bad-value", "{id: d");
        row(skillMod({}, {"id: d, tiers: {low: {min_spent: 0}, high: {}}"}), "bad-value", "{id: low");
        row(withSections("skills: [{title: a, data: {b: 1}}]"), "bad-value unknown-key", "has no id");
        row(skillMod({"id: a"}) + "patches: {'m:a': {set: {cost: 2}}}", "bad-value", "{skill: m:a");
        row("mod: {id: m, optional_depends: {base: '>=1'}}", "bad-value", "{id: base");
    }
    void listsWrittenAsMaps() { compare(); }

    void misspeltNames_data()
    {
        addColumns();
        const auto twiceThenOnce = [](std::string_view field, std::string_view usual, std::string_view rare) {
            return skillMod({fmt::format("id: a, {}: {{{}: 1}}", field, rare),
                             fmt::format("id: b, {}: {{{}: 1}}", field, usual),
                             fmt::format("id: c, {}: {{{}: 1}}", field, usual)});
        };
        for (const char* field : {"needs", "data"}) {
            for (const char* slip : {"levle", "levl", "levvel", "lavel", "elvel"})
                row(twiceThenOnce(field, "level", slip), "misspelt-name", "did you mean level?");
            row(twiceThenOnce(field, "max_hp", "max-hp"), "misspelt-name");
            for (const auto& [usual, rare] : std::to_array<std::array<const char*, 2>>({{"tier1", "tier2"},
                                                                                        {"level", "level2"},
                                                                                        {"str", "dex"},
                                                                                        {"gold", "cold"},
                                                                                        {"heal", "heat"},
                                                                                        {"might", "light"},
                                                                                        {"health", "wealth"},
                                                                                        {"offset_x", "offset_y"},
                                                                                        {"posX", "posY"},
                                                                                        {"rank_ii", "rank_iii"},
                                                                                        {"fire_min", "fire_max"}}))
                row(twiceThenOnce(field, usual, rare), "");
        }
        const auto withData = [](const std::string& usual, const std::string& rare) {
            return skillMod({"id: a, data: " + usual, "id: b, data: " + usual, "id: c, data: " + rare});
        };
        row(withData("{target: self}", "{targets: 3}"), "");
        row(withData("{effect: burn}", "{effects: [burn, slow]}"), "");
        row(withData("{damage: [1, 2]}", "{damge: 3}"), "misspelt-name");
        row(withData("{target: self}", "{tagret: 3}"), "misspelt-name");
        row(twiceThenOnce("needs", "level", "Level"), "");
        row(twiceThenOnce("data", "damage", "Damage"), "misspelt-name");
        row(skillMod({"id: a, needs: {level: 1}", "id: b, needs: {levle: 1}"}), "misspelt-name", "m:b");
        row(skillMod({"id: a, needs: {level: 1}", "id: b, needs: {levle: 1}, allow: misspelt-name"}), "");
        row(skillMod({"id: a, data: {range: 1}", "id: b, data: {range: 1, rage: 1}"}), "");
        row(skillMod({"id: a, data: {hit: {damage: 1}}", "id: b, data: {hit: {damgae: 1}}"}), "misspelt-name");
        row(skillMod({"id: a, needs: {level: 1}"}, {"id: d, needs: {level: 1}, tiers: {id: t, needs: {levle: 1}}"}),
            "misspelt-name", "m:d");
        row(skillMod({"id: a, needs: {level: 1}"}) + "patches: [{skill: a, set: {needs.levle: 2}}]", "misspelt-name");
        row(skillMod({}, {"id: d, pool: pionts"}), "misspelt-name", "did you mean points?");
        row(skillMod({}, {"id: d, pool: talent", "id: e, pool: talents"}), "misspelt-name");
        row(withSections("elements: [{id: a, key: A}, {id: b, key: B}]\n"
                         "spells: [{id: s, recipe: a, mode: area}, {id: t, recipe: b, mode: aera}]"),
            "misspelt-name", "aera");
    }
    void misspeltNames() { compare(); }

    void placeholders_data()
    {
        addColumns();
        const std::string aim = "id: a, description: '{crit}%', data: {crit: [1, 2]}, ranks: 2";
        row(skillMod({aim}), "");
        row(skillMod({"id: a, description: '{crti}', data: {crit: 5}"}), "bad-placeholder", "did you mean crit?");
        row(skillMod({"id: a, description: '{crit chance}', data: {crit_chance: 5}"}), "bad-placeholder");
        row(skillMod({"id: a, description: '{crit% to hit', data: {crit: 5}"}), "bad-placeholder", "closing");
        row(skillMod({"id: a, description: '{hit}', data: {hit: {low: 1}}"}), "bad-placeholder");
        row(skillMod({"id: a, description: '{hit.lwo}', data: {hit: {low: 1}}"}), "bad-placeholder", "hit.low?");
        row(skillMod({"id: a, description: '{ Hit.low } {0} {} {a b} {/b} :-{', data: {hit: {low: 1}}"}), "");
        row(skillMod({"id: a, description: '{b}x{/b} {color=red}y{/color} {{word}}', data: {color: 1}"}), "");
        row(skillMod({"id: a, description: '{b}{x}{/b}'"}), "bad-placeholder", "{x}");
        row(skillMod({"id: a, description: '{v}', ranks: 2, data: {v: [1,5, 2,5]}"}), "bad-placeholder",
            "without commas");
        row(skillMod({"id: a, description: '{v}', ranks: 3, data: {v: '5, 10, 15'}"}), "bad-placeholder", "brackets");
        row(skillMod({"id: a, description: '{v} {w} {x}', ranks: 2, data: {v: [1,2,3], w: [1, 2, 3], x: '1,000'}"}),
            "");
        row(skillMod({"id: a, ranks: 3, data: {recipes: [nail, hinge]}"}), "");
        row(skillMod({aim, "id: b, like: a, ranks: 3"}), "bad-placeholder", "m:b");
        row(skillMod({"id: a, description: '{x}'", "id: b, like: a"}), "bad-placeholder", "(also m:b)");
        row(skillMod({"id: a, description: '{x}', allow: bad-placeholder", "id: b, like: a"}), "");
        row(skillMod({"id: a, description: '{x}', like: typo"}), "unknown-id");
        row(skillMod({aim}) + "patches: [{skill: a, set: {data.crit: ~}}]", "bad-placeholder");
        row(skillMod({aim}) + "patches: [{skill: a, set: {ranks: 3}, allow: bad-placeholder}]", "");
        row(skillMod({aim}) + "translations: {de: {skills: {a: {description: '{krit}'}}}}", "bad-placeholder", "in de");
        row(withSections("elements: [{id: e, key: E, description: '{x}'}]\n"
                         "spells: [{id: s, recipe: e, description: '{y}'}]"),
            "bad-placeholder bad-placeholder");
    }
    void placeholders() { compare(); }

    void aPlaceholderIsReportedWhereItWentWrong()
    {
        const Checked checked({skillMod({"id: a, description: '{crit}', data: {crit: [1, 2]}, ranks: 2"}),
                               "mod: {id: more, depends: m}\npatches: [{skill: a, set: {ranks: 3}}]"});
        QCOMPARE(checked.summary(), "bad-placeholder m:a");
        QCOMPARE(checked.found[0].file, "more.yaml");
    }

    void keyNames_data()
    {
        addColumns();
        const auto element = [](const std::string& key) {
            return "mod: {id: m}\nelements: {id: e, key: " + key + "}\n";
        };
        for (const char* key :
             {"q",         "1",       "'+'",          "ü",          "Ж",     "F12",     "space",  "Page Up",
              "PgDown",    "kp5",     "Numpad_Enter", "Left Shift", "lctrl", "Shift+Q", "Mouse4", "ArrowUp",
              "Semicolon", "Shift-Q", "Ctrl-Alt-F1",  "LB",         "R2",    "Cross"})
            row(element(key), "");
        for (const char* key : {"Banana", "QQ", "F0", "F99", "10", "'Q, W'", "Shift+Banana", "Shift-Banana", "Огонь"})
            row(element(key), "unknown-key-name");
        row(element("Spcae"), "unknown-key-name", "did you mean Space?");
        row(element("Banana, allow: unknown-key-name"), "");
        row(element("Q") + "patches: [{element: e, set: {key: Banana}}]", "unknown-key-name");
    }
    void keyNames() { compare(); }
};

ESPALIER_TEST(SlipsTest)

} // namespace espalier::test

#include "slips_test.moc"
