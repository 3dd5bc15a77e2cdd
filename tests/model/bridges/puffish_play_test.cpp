#include "model/content/links/link_graph.h"
#include "model/content/text.h"
#include "model/content/value_json.h"
#include "model/progress/progress.h"
#include "model/stats/amounts.h"
#include "tests/model/bridges/puffish_packs.h"
#include "tests/model/bridges/puffish_player.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

using namespace espalier;
using content::Kind;

/// An imported pack plays as the mod plays it, and so does the export of an edited one.
class PuffishPlayTest : public QObject {
    Q_OBJECT

    static std::string anyPairs(test::Dice& dice, int skills, int most)
    {
        std::vector<std::string> pairs(dice.below(most + 1));
        for (std::string& pair : pairs) {
            const int from = dice.below(skills);
            pair = fmt::format(R"(["s{}", "s{}"])", from, dice.below(skills));
        }
        return fmt::format("[{}]", fmt::join(pairs, ", "));
    }

    static std::string anyDefinition(test::Dice& dice, bool isExclusiveRoot)
    {
        std::vector<std::string> rewards(dice.below(3));
        for (std::string& reward : rewards) {
            const double value = dice.between(-3, 9) / 10.0;
            reward =
                fmt::format(R"({{"type": "puffish_skills:attribute", "data": {{"attribute": "generic.max_health", )"
                            R"("value": {}, "operation": "{}"}}}})",
                            value, dice.pick(std::array{"addition", "multiply_base", "multiply_total"}));
        }
        const int cost = dice.below(3);
        const int required = dice.chance(30) ? dice.between(isExclusiveRoot ? 1 : 0, 2) : 1;
        return fmt::format(R"({{"cost": {}, "required_skills": {}, "required_spent_points": {}, "rewards": [{}]}})",
                           cost, required, dice.chance(20) ? 2 : 0, fmt::join(rewards, ", "));
    }

    /// With all that the preview can play, and with whatever faults come about.
    static pack::Files anyPack(test::Dice& dice, int count)
    {
        const bool isExclusiveRoot = dice.chance(50);
        std::vector<std::string> definitions(3);
        for (std::size_t index = 0; index < definitions.size(); ++index)
            definitions[index] = fmt::format(R"("d{}": {})", index, anyDefinition(dice, isExclusiveRoot));
        std::vector<std::string> skills(count);
        for (int index = 0; index < count; ++index) {
            const bool isRoot = dice.chance(35);
            const int row = index / 3;
            skills[index] = fmt::format(R"("s{}": {{"x": {}, "y": {}, "definition": "d{}", "root": {}}})", index,
                                        index % 3 * 64, row * 55.4, dice.below(3), isRoot);
        }
        std::string connections = anyPairs(dice, count, 10);
        if (dice.chance(80)) {
            const std::string oneWay = anyPairs(dice, count, 5);
            connections = fmt::format(
                R"({{"normal": {{"bidirectional": {}, "unidirectional": {}}}, "exclusive": {{"bidirectional": {}}}}})",
                connections, oneWay, anyPairs(dice, count, 2));
        }
        return {{"category.json", fmt::format(R"({{"exclusive_root": {}, "spent_points_limit": {}}})", isExclusiveRoot,
                                              dice.between(3, 12))},
                {"definitions.json", fmt::format("{{{}}}", fmt::join(definitions, ",\n"))},
                {"skills.json", fmt::format("{{{}}}", fmt::join(skills, ",\n"))},
                {"connections.json", connections}};
    }

    static void playBoth(test::Dice& dice, const test::OpenPuffish& pack, const pack::Files& files, int count)
    {
        RC_LOG() << rc::toString(files);
        const auto json = [&](const char* name) { return content::fromJsonText(files.at(name)).value(); };
        test::PuffishPlayer theirs{json("category.json"), json("definitions.json"), json("skills.json"),
                                   json("connections.json"), dice.between(2, 14)};
        progress::Progress ours(std::make_shared<const content::Content>(pack.content()));
        ours.supply("points", theirs.points);
        stats::Amounts health;
        for (int step = 0; step < 5 * count; ++step) {
            const std::string id = fmt::format("s{}", dice.below(count));
            const bool isUnlocked = pack.indexOf(id) != content::none && ours.unlock(pack.indexOf(id)).empty();
            RC_ASSERT(theirs.unlock(id) == isUnlocked);
            if (isUnlocked && !pack.skill(id).effects.empty())
                health.include(stats::amountsOf(pack.skill(id).effects.front(), 1));
        }
        RC_ASSERT(std::abs(health.appliedTo(20) - theirs.attribute("max_health", 20)) < 1e-6);
    }

    static void editAnyhow(test::Dice& dice, test::OpenPuffish& pack, int count)
    {
        const int number = dice.below(count);
        const std::string id = fmt::format("s{}", number);
        const std::string other = fmt::format("s{}", (number + dice.between(1, count - 1)) % count);
        if (pack.indexOf(id) == content::none || pack.indexOf(other) == content::none)
            return;
        const std::vector<std::pair<std::string, std::string>> edits{
            {"cost", "2"},           {"min_spent", "1"},  {"start", "true"},     {"start", ""},
            {"any_count", "2"},      {"any_count", ""},   {"neighbours", other}, {"neighbours", ""},
            {"requires_any", other}, {"excludes", other}, {"excludes", ""},      {"effects", ""}};
        if (dice.chance(15))
            return pack.remove(Kind::Skill, id);
        if (!pack.content().stats.empty() && dice.chance(15))
            return pack.set(id, "effects.max_health", "{add: 3, times: 1.25}");
        const auto [path, value] = dice.pick(edits);
        pack.set(id, path, value);
    }

private Q_SLOTS:
    void anImportPlaysAsTheModDoesAndComesBackWhole()
    {
        QVERIFY(rc::check([] {
            auto dice = test::Dice::forProperty();
            const int count = dice.between(1, 8);
            const pack::Files files = anyPack(dice, count);
            const test::OpenPuffish pack(files);
            playBoth(dice, pack, files, count);
            RC_ASSERT(pack.blockingCodes().empty());
            RC_ASSERT(pack.exported() == files);
        }));
    }

    void anEditedPackPlaysAsThePreviewDoes()
    {
        QVERIFY(rc::check([] {
            auto dice = test::Dice::forProperty();
            const int count = dice.between(2, 8);
            test::OpenPuffish pack(anyPack(dice, count));
            for (int edits = dice.between(1, 4); edits > 0; --edits)
                editAnyhow(dice, pack, count);
            // As the export's note asks, for a skill that had no way in and has gained one.
            for (int skill = 0; skill < pack.content().count(Kind::Skill); ++skill) {
                if (!pack.content().links->clauseLinksOf(skill).empty())
                    pack.set(std::string(content::localPart(pack.content().skills[skill].id)), "requires", "");
            }
            playBoth(dice, pack, pack.exported(), count);
        }));
    }
};

ESPALIER_TEST(PuffishPlayTest)
#include "puffish_play_test.moc"
