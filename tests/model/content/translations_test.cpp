#include "tests/support/mods.h"
#include "tests/support/suite.h"

using namespace espalier;
using content::Kind;
using test::contentOf;

namespace {

const std::string translatedGame = R"(mod: {id: base}
disciplines: [{id: d, name: Deck, tiers: [{id: low, name: Low}, {id: v1.5, name: High}]}]
skills:
- {id: rope, discipline: d, name: Rope, description: Holds.}
- {id: cord, discipline: d, like: rope}
- {id: twine, discipline: d, like: cord}
- {id: chain, discipline: d, like: rope, name: Chain}
- {id: line, discipline: d, like: rope}
elements: [{id: fire, name: Fire, key: Q}]
rules: [{id: cap, name: Cap, limit: fire}]
spells: [{id: burn, name: Burn, recipe: [fire]}]
tags: [{id: t}]
stats: [{id: hp}]
builds: [{id: b}]
translations:
  de:
    disciplines: {d: {name: Oberdeck, tiers: {LOW: Unten, v1.5: {name: Oben}}}}
    skills: {rope: {name: Seil, description: Hält.}, line: Leine}
    elements: {fire: Feuer}
    rules: {cap: Deckel}
    spells: {burn: Brand}
    tags: {t: Art}
    stats: {hp: Leben}
    builds: {b: Bau}
)";

std::string addOnPatching(const std::string& patch, const std::string& rest = {})
{
    return "mod: {id: addon, depends: base}\npatches: [" + patch + "]\n" + rest;
}

std::string germanSkills(const content::Content& content)
{
    std::string names;
    for (const content::Skill& skill : content.skills)
        names += (names.empty() ? "" : " ") + skill.nameIn("de");
    return names;
}

std::string germanTiers(const content::Content& content)
{
    std::string names;
    for (const content::Tier& tier : content.disciplines[0].tiers)
        names += (names.empty() ? "" : " ") + content.disciplines[0].tierNameIn(tier, "DE");
    return names;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void likeBringsTheTranslationOfWhatItBrings()
    {
        const auto content = contentOf({translatedGame});
        QCOMPARE(germanSkills(content), "Seil Seil Seil Chain Leine");
        for (const content::Skill& skill : content.skills)
            QCOMPARE(skill.descriptionIn("de"), "Hält.");
    }

    void tiersAreTranslated()
    {
        const auto content = contentOf({translatedGame});
        QCOMPARE(germanTiers(content), "Unten Oben");
        QCOMPARE(test::codesOf(content.problems), "");
    }

    void aSlipInTiersIsOnlyAWarning()
    {
        for (const std::string tiers : {"{hihg: Oben}", "[Unten]", "{high: [Oben]}", "{high: {name: [Oben]}}"}) {
            const auto content = contentOf({"mod: {id: m}\ndisciplines: [{id: d, tiers: [high]}]\n"
                                            "translations: {de: {disciplines: {d: {tiers: " +
                                            tiers + "}}}}"});
            QCOMPARE(test::codesOf(content.problems), "unknown-key");
        }
    }

    void patchedTextReplacesTranslationsOfEveryKind()
    {
        for (const Kind kind : content::namedKinds) {
            const std::string id = contentOf({translatedGame}).entry(kind, 0).id;
            const auto content = contentOf(
                {translatedGame, addOnPatching("{" + std::string(nameOf(kind)) + ": " + id + ", set: {Name: New}}")});
            QCOMPARE(content.entry(kind, 0).nameIn("de"), "New");
        }
    }

    void followsPatches_data()
    {
        QTest::addColumn<QString>("patch");
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("description");
        QTest::newRow("name") << "{skill: rope, set: {name: Cable}}" << "Cable Cable Cable Chain Cable" << "Hält.";
        QTest::newRow("description") << "{skill: rope, set: {description: Snaps.}}" << "Seil Seil Seil Chain Leine"
                                     << "Snaps.";
        QTest::newRow("cleared") << "{skill: rope, set: {description: ~}}" << "Seil Seil Seil Chain Leine" << "";
        QTest::newRow("the same") << "{skill: rope, set: {name: Rope}}" << "Seil Seil Seil Chain Leine" << "Hält.";
        QTest::newRow("mid chain") << "{skill: cord, set: {name: Cord}}" << "Seil Cord Cord Chain Leine" << "Hält.";
        QTest::newRow("like") << "{skill: line, set: {like: chain}}" << "Seil Seil Seil Chain Chain" << "Hält.";
        QTest::newRow("inherits") << "{skill: chain, set: {name: ~}}" << "Seil Seil Seil Seil Leine" << "Hält.";
    }

    void followsPatches()
    {
        QFETCH(QString, patch);
        QFETCH(QString, names);
        QFETCH(QString, description);
        const auto content = contentOf({translatedGame, addOnPatching(patch.toStdString())});
        QCOMPARE(germanSkills(content), names.toStdString());
        QCOMPARE(content.skills[0].descriptionIn("de"), description.toStdString());
    }

    void tiersKeepTheirTranslationsWhileTheirNamesStay()
    {
        const auto patched = [](const std::string& change) {
            return contentOf({translatedGame, addOnPatching("{discipline: d, " + change + "}")});
        };
        QCOMPARE(germanTiers(patched("set: {tiers: [{id: low, name: Low, min_spent: 1}, {id: v1.5, name: Top}]}")),
                 "Unten Top");
        QCOMPARE(germanTiers(patched("add: {tiers: [sky]}")), "Unten Oben sky");
        QCOMPARE(germanTiers(patched("remove: {tiers: v1.5}, add: {tiers: {id: v1.5, name: Top}}")), "Unten Top");
        QCOMPARE(test::codesOf(patched("remove: {tiers: [v1.5]}").problems), "");
    }

    void onlyAModThatKnowsThePatchTranslatesItAgain()
    {
        const std::string patch = "{skill: rope, set: {name: Cable}}";
        const std::string german = "translations: {de: {skills: {base:rope: Kabel}}}";
        const auto nameWith = [&](const std::string& header) {
            return contentOf({translatedGame, addOnPatching(patch), header + german}).skills[0].nameIn("de");
        };
        QCOMPARE(germanSkills(contentOf({translatedGame, addOnPatching(patch, german)})),
                 "Kabel Kabel Kabel Chain Kabel");
        QCOMPARE(nameWith("mod: {id: de, depends: addon}\n"), "Kabel");
        QCOMPARE(nameWith("mod: {id: de, depends: base, optional_depends: addon}\n"), "Kabel");
        QCOMPARE(nameWith("mod: {id: de, depends: base}\n"), "Cable");
    }
};

ESPALIER_TEST(TranslationsTest)
#include "translations_test.moc"
