#include "model/check/spells/test_recording.h"
#include "model/content/value_json.h"
#include "model/spell/combinations/combinations.h"
#include "model/stats/replay.h"
#include "tests/model/check/checked.h"
#include "tests/support/suite.h"

#include <QFile>

#include <map>

namespace espalier::test {

/// Three kinds of game, each stated whole by a mod in `systems`.
class SystemsTest : public QObject {
    Q_OBJECT

    using Kind = content::Kind;

    static std::string textOf(const QString& system)
    {
        QFile file(inSourceTree("tests/model/spell/systems/" + system + ".yaml"));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    }

    /// The form of a cast with the main button, as a programmer would have written it.
    static std::string formOf(const std::map<std::string, int>& copies)
    {
        const auto has = [&](const char* element) { return copies.contains(element); };
        const bool isSolid = has("Earth") || has("Ice");
        const bool isRay = has("Arcane") || has("Life");
        if (has("Shield"))
            return isSolid ? "Wall" : isRay ? "Mines" : "Ward";
        if (isSolid)
            return has("Earth") ? "Boulder" : "Shards";
        if (isRay)
            return "Beam";
        return has("Lightning") && !has("Steam") ? "Arc" : "Spray";
    }

private Q_SLOTS:
    void passesItsOwnTestsAndEveryCheck_data()
    {
        QTest::addColumn<QString>("system");
        for (const char* system : {"forms", "orbs", "reactions"})
            QTest::newRow(system) << system;
    }

    void passesItsOwnTestsAndEveryCheck()
    {
        QFETCH(QString, system);
        const Checked checked({textOf(system)});
        QVERIFY(!checked.content.tests.empty());
        QVERIFY2(checked.found.empty(), checked.found.empty() ? "" : qPrintable(checked.message()));
    }

    void everyBarHasItsFormAndTheSumOfItsDamage()
    {
        const content::Content content = contentOf({textOf("forms")});
        const spell::Combinations all(stats::Sheet(content), "main");
        QCOMPARE(all.size(), 19'878);
        const int damage = content.find(Kind::Stat, "forms:damage");
        for (int row = 1; row < all.size(); ++row) {
            std::map<std::string, int> copies;
            for (const int element : all.barAt(row))
                ++copies[content.elements[element].name];
            QVERIFY(all.spellAt(row) >= 0);
            const std::string& form = content.spells[all.spellAt(row)].name;
            if (form == "Haste")
                continue;
            QCOMPARE(form, formOf(copies));
            QCOMPARE(all.statAt(row, damage), 25.0 * copies["Cold"] + 250 * copies["Lightning"] +
                                                  225 * copies["Arcane"] + 75 * copies["Earth"] * copies["Earth"] +
                                                  60 * copies["Fire"] + 280 * copies["Steam"] + 180 * copies["Ice"]);
        }
    }

    void orbsGrowWithTheirSkills()
    {
        const auto content = std::make_shared<const content::Content>(contentOf({textOf("orbs")}));
        const int damage = content->find(Kind::Stat, "orbs:damage");
        const int sunStrike = content->find(Kind::Spell, "orbs:sun_strike");
        progress::Progress player(content);
        for (int level = 1; level <= 7; ++level) {
            QVERIFY(player.unlock(content->find(Kind::Skill, "orbs:exort")).empty());
            const spell::Combinations all(stats::Sheet(player), {});
            QCOMPARE(all.size(), 1 + 3 + 9 + 27);
            QCOMPARE(all.spellAt(all.size() - 1), sunStrike);
            QCOMPARE(all.statAt(all.size() - 1, damage), 40.0 + 60 * level);
        }
    }

    void aRecordedTestHoldsThePlayerAndTheCast()
    {
        const auto content = std::make_shared<const content::Content>(contentOf({textOf("orbs")}));
        progress::Progress player(content);
        player.supply("level", 3);
        player.unlock(content->find(Kind::Skill, "orbs:wex"));
        player.unlock(content->find(Kind::Skill, "orbs:wex"));
        const std::vector bar(3, content->find(Kind::Element, "orbs:wex"));
        QCOMPARE(content::toJsonText(check::withCastStats(content::Value::ofMap({}), 0, player, bar,
                                                          content->find(Kind::Spell, "orbs:emp"))),
                 R"({"take":["orbs:wex","orbs:wex"],"have":{"level":3},"expect":{"orbs:regeneration":0,)"
                 R"("orbs:speed":318,"orbs:attack":40,"orbs:damage":175,"orbs:duration":0}})");
    }
};

ESPALIER_TEST(SystemsTest)

} // namespace espalier::test

#include "systems_test.moc"
