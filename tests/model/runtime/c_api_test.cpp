#include "model/content/limits.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

#include <espalier.h>

#include <cmath>

using namespace espalier;

namespace {

const std::string sailor = R"(
mod: {id: sea}
disciplines: [{id: deck, tiers: [{id: hand, name: Deckhand}]}, {id: galley}]
skills:
  - {id: knots, discipline: deck, ranks: 2, cost: [1, 2], description: "Holds {load}", data: {load: [3, 5]}, icon: k.svg}
  - {id: rain, discipline: deck, requires: knots, needs: {level: 2}, unlocks: water, aliases: drizzle}
  - {id: stew, discipline: galley}
elements: [{id: fire, key: Q}, {id: water, key: E, locked: true}, {id: steam}]
rules: [{combine: [fire, water], into: steam}]
spells: [{id: scald, recipe: [steam]}, {id: fog, recipe: [steam], mode: area}]
translations: {de: {skills: {knots: {name: Knoten}}}}
)";

const std::string pngStart("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x80\0\0\0\x80", 24);

std::string sailorPack(const std::string& image)
{
    const test::Shipped sources(
        {test::modWithIcons(sailor, {{"k.svg", {.bytes = std::make_shared<const std::string>("<svg/>")}}})});
    pack::Shipment shipment = sources.shipment();
    shipment.rasterise = [&](const auto&) { return image; };
    return pack::write(shipment).value();
}

/// The game, or null and the reason.
std::pair<std::shared_ptr<EspalierGame>, std::string> loadUnpacked(const pack::Files& unpacked)
{
    std::vector<EspalierFile> files;
    for (const auto& [name, bytes] : unpacked)
        files.push_back({name.c_str(), bytes.empty() ? nullptr : bytes.data(), bytes.size()});
    const EspalierUnpackedPack pack{"sea", files.data(), static_cast<int>(files.size())};
    std::array<char, 200> error{};
    const std::shared_ptr<EspalierGame> game(espalier_load_unpacked(&pack, 1, error.data(), error.size()),
                                             espalier_free);
    return {game, error.data()};
}

EspalierGame* loadSailor(const std::string& image)
{
    const std::string bytes = sailorPack(image);
    const EspalierPack pack{"sea", bytes.data(), bytes.size()};
    return espalier_load(&pack, 1, nullptr, 0);
}

} // namespace

class CApiTest : public QObject {
    Q_OBJECT

    enum { Knots, Rain };
    enum { Fire, Water, Steam };

    EspalierGame* m_game = nullptr;
    EspalierPlayer* m_player = nullptr;

    EspalierSkillState stateOf(int skill) const
    {
        EspalierSkillState state{};
        espalier_skill_state(m_player, skill, &state);
        return state;
    }

private Q_SLOTS:
    void init()
    {
        m_game = loadSailor(pngStart);
        m_player = espalier_player_new(m_game);
        QVERIFY(m_player);
    }

    void cleanup()
    {
        espalier_free(m_game);
        espalier_player_free(m_player);
    }

    void readsContentAndLayout()
    {
        QCOMPARE(espalier_count(m_game, ESPALIER_SKILL), 3);
        QCOMPARE(espalier_find(m_game, ESPALIER_SKILL, "Drizzle"), Rain);
        QCOMPARE(espalier_name(m_game, ESPALIER_SKILL, Knots, "de"), "Knoten");
        QCOMPARE(espalier_description(m_game, ESPALIER_SKILL, Knots, 2, nullptr), "Holds 5");
        QCOMPARE(espalier_field(m_game, ESPALIER_SKILL, Knots, "data.load"), "[3,5]");
        QCOMPARE(espalier_field(m_game, ESPALIER_SPELLBAR, 0, "slots"), "5");
        QVERIFY(!espalier_field(m_game, ESPALIER_SKILL, Knots, "no.such.field"));

        const EspalierTree* tree = espalier_tree(m_game, 0);
        QCOMPARE(tree->node_count, 2);
        QCOMPARE(tree->bands[0].name, "Deckhand");
        QCOMPARE(espalier_tree(m_game, 1)->band_count, 0);
        const EspalierArrow& arrow = tree->arrows[0];
        QCOMPARE(arrow.points[0].y, tree->nodes[arrow.from].y + tree->nodes[arrow.from].side);
        QCOMPARE(arrow.points[arrow.point_count - 1].y, tree->nodes[arrow.to].y);
    }

    void handsOutOnlyImagesOfTheRightSize()
    {
        size_t size = 0;
        QVERIFY(espalier_icon(m_game, ESPALIER_SKILL, Knots, &size));
        QVERIFY(size == pngStart.size());
        QVERIFY(!espalier_icon(m_game, ESPALIER_SKILL, Rain, &size));
        std::string huge = pngStart;
        huge[18] = '\x7f';
        EspalierGame* game = loadSailor(huge);
        QVERIFY(game);
        QVERIFY(!espalier_icon(game, ESPALIER_SKILL, Knots, &size));
        espalier_free(game);
    }

    void loadsUnpackedFilesAsAFolderListsThem()
    {
        pack::Files listed{{"mods/", ""}};
        for (auto [name, bytes] : test::unzipped(sailorPack(pngStart)))
            listed[".\\" + QByteArray::fromStdString(name).replace('/', '\\').toStdString()] = std::move(bytes);
        const auto [game, error] = loadUnpacked(listed);
        listed.clear();
        QCOMPARE(error, "");
        QCOMPARE(espalier_name(game.get(), ESPALIER_SKILL, Knots, "de"), "Knoten");
        size_t size = 0;
        const auto* image = static_cast<const char*>(espalier_icon(game.get(), ESPALIER_SKILL, Knots, &size));
        QCOMPARE(std::string_view(image, size), pngStart);
    }

    void refusesUnpackedFilesAsItDoesAZip()
    {
        const pack::Files sound = test::unzipped(sailorPack(pngStart));
        const auto errorWith = [&](const std::string& name, std::optional<std::string> bytes) {
            pack::Files files = sound;
            if (bytes)
                files[name] = std::move(*bytes);
            else
                files.erase(name);
            return loadUnpacked(files).second;
        };
        QCOMPARE(errorWith("../x", "x"), R"(sea:1:1: error: the path "../x" leaves the pack [unsafe-path])");
        QCOMPARE(errorWith("mods/sea/mod.layout", std::nullopt),
                 R"(sea:1:1: error: cannot read "mods/sea/mod.layout" in the pack: No such file [syntax])");
        QCOMPARE(errorWith("mods/sea/mod.layout", std::string(limits::fileBytes + 1, ' ')),
                 "sea/mods/sea/mod.layout:1:1: error: the file is larger than 32 MiB [limit]");
    }

    void unlocksGrantsAndRefunds()
    {
        QVERIFY(espalier_supply(m_player, "Points", 2));
        QVERIFY(espalier_supply(m_player, "level", 1));
        QVERIFY(espalier_unlock(m_player, Knots));
        QVERIFY(stateOf(Knots).standing == ESPALIER_OWNED);
        QVERIFY(stateOf(Knots).next_cost == 2);
        QVERIFY(!stateOf(Knots).can_unlock);
        QVERIFY(!espalier_unlock(m_player, Rain));
        QVERIFY(QByteArray(espalier_message(m_player)).contains("level"));
        QCOMPARE(espalier_obstacles(m_player, Rain), espalier_message(m_player));

        QVERIFY(espalier_grant(m_player, Knots));
        int64_t left = 0;
        QVERIFY(espalier_balance(m_player, "points", &left));
        QVERIFY(left == 1);
        QVERIFY(espalier_spent(m_player, 0) == 1);
        QVERIFY(espalier_pool_spent(m_player, "Points") == 1);
        QVERIFY(espalier_pool_spent(m_player, "gold") == 0);
        QVERIFY(espalier_refund(m_player, Knots));
        QVERIFY(espalier_refund(m_player, Knots));
        QVERIFY(!espalier_refund(m_player, Knots));
        QVERIFY(espalier_balance(m_player, "points", &left));
        QVERIFY(left == 2);
        QVERIFY(!espalier_balance(m_player, "gold", &left));
    }

    void restoresThroughAliasesAndRefundsWhatIsGone()
    {
        const char* saved =
            R"({"format": 1, "skills": {"sea:knots": ["bought"], "sea:drizzle": ["bought"], "sea:gone": ["bought"]}})";
        QCOMPARE(espalier_restore(m_player, saved), 1);
        QCOMPARE(espalier_message(m_player), "sea:gone\n");
        QVERIFY(espalier_press(m_player, Water));

        const std::string again = espalier_save(m_player);
        QVERIFY(espalier_reset(m_player));
        QVERIFY(!espalier_press(m_player, Water));
        QCOMPARE(espalier_restore(m_player, again.c_str()), 0);
        QCOMPARE(espalier_restore(m_player, "{"), -1);
        QCOMPARE(stateOf(Rain).standing, ESPALIER_MASTERED);
    }

    void tellsWhenTheMergeOfAQuickCastLands()
    {
        QVERIFY(espalier_grant(m_player, Rain));
        QVERIFY(espalier_press(m_player, Fire));
        QVERIFY(espalier_press(m_player, Water));
        EspalierCast cast{};
        QVERIFY(espalier_cast(m_player, nullptr, &cast));
        QVERIFY(espalier_advance(m_player, 0.09));
        std::array<EspalierPose, 2> poses{};
        QCOMPARE(espalier_poses(m_player, poses.data(), 2), 2);
        QVERIFY(poses[0].leaving);
        QCOMPARE(poses[0].glow, 1);
        QCOMPARE_GT(poses[1].lift, poses[0].lift);

        QVERIFY(espalier_advance(m_player, 2));
        std::array<EspalierLanding, 4> landings{};
        QCOMPARE(espalier_landings(m_player, landings.data(), 4), 4);
        QCOMPARE(landings[0].action, "move");
        QVERIFY(!landings[0].ends_fix);
        QCOMPARE(landings[2].action, "morph");
        QVERIFY(landings[2].element == Steam);
        QVERIFY(landings[2].kind == ESPALIER_COMBINE);
        QVERIFY(landings[2].ends_fix);
        QCOMPARE(landings[2].position, 0.5);
        QCOMPARE(landings[3].kind, -1);
        QVERIFY(espalier_advance(m_player, 0));
        QCOMPARE(espalier_landings(m_player, nullptr, 0), 0);
        QCOMPARE(espalier_landings(nullptr, nullptr, 0), -1);
        QCOMPARE(espalier_poses(nullptr, nullptr, 0), -1);
    }

    void givesALookToAnElementThatHasNone()
    {
        EspalierElementLook look{};
        QVERIFY(espalier_element_look(m_game, Water, nullptr, &look));
        QCOMPARE(look.color, 0x3a9bff);
        QCOMPARE(look.ground, 0x1d4d7f);
        QCOMPARE(QString::fromUtf8(look.letters).toLower(), "wa");
        QVERIFY(!espalier_element_look(m_game, -1, nullptr, &look));
        QVERIFY(!espalier_element_look(m_game, Water, nullptr, nullptr));
    }

    void castsWhatTheSkillsUnlock()
    {
        QVERIFY(!espalier_is_unlocked(m_player, ESPALIER_ELEMENT, Water));
        QVERIFY(!espalier_press(m_player, Water));
        QVERIFY(espalier_grant(m_player, Rain));
        QVERIFY(espalier_press(m_player, espalier_element_for_key(m_game, "q")));
        QVERIFY(espalier_press(m_player, Water));
        std::array<EspalierToken, 1> tokens{};
        QCOMPARE(espalier_tokens(m_player, tokens.data(), 1), 2);
        QVERIFY(espalier_advance(m_player, 2));
        QCOMPARE(espalier_tokens(m_player, tokens.data(), 1), 1);
        QVERIFY(tokens[0].element == Steam);
        QVERIFY(tokens[0].position == 0.5);

        EspalierCast cast{};
        QVERIFY(espalier_peek(m_player, "area", &cast));
        QVERIFY(cast.spell == 1);
        QVERIFY(espalier_cast(m_player, nullptr, &cast));
        QVERIFY(cast.spell == 0);
        QVERIFY(cast.elements[0] == Steam);
        QVERIFY(espalier_press(m_player, Fire));
        QVERIFY(espalier_clear(m_player));
        QVERIFY(espalier_peek(m_player, nullptr, &cast));
        QVERIFY(cast.element_count == 0);
    }

    void badArgumentsOnlyFail()
    {
        std::array<char, 20> error{};
        const EspalierPack junk{"junk.espack", "PK", 2};
        QVERIFY(!espalier_load(&junk, 1, error.data(), error.size()));
        QCOMPARE(error.data(), "junk.espack:1:1: er");
        QVERIFY(!espalier_load(nullptr, 1, nullptr, 0));
        QVERIFY(!espalier_load(&junk, -1, nullptr, 0));
        QVERIFY(!espalier_player_new(nullptr));
        QVERIFY(!espalier_save(nullptr));
        QVERIFY(!espalier_unlock(nullptr, 0));
        EspalierCast cast{};
        QVERIFY(!espalier_cast(m_player, "sideways", &cast));
        QVERIFY(!espalier_cast(m_player, nullptr, nullptr));
        QVERIFY(!espalier_advance(m_player, std::nan("")));
        QVERIFY(!espalier_supply(m_player, nullptr, 1));
        for (const int bad : {-1, 99}) {
            QVERIFY(!espalier_tree(m_game, bad));
            QVERIFY(!espalier_name(m_game, bad, 0, nullptr));
            QVERIFY(!espalier_field(m_game, ESPALIER_SKILL, bad, "id"));
            QVERIFY(!espalier_obstacles(m_player, bad));
            QVERIFY(!espalier_refund(m_player, bad));
            QVERIFY(!espalier_press(m_player, bad));
            QCOMPARE(espalier_message(m_player), "there is no such skill");
            QCOMPARE(espalier_count(m_game, bad), -1);
            QCOMPARE(espalier_find(m_game, bad, "knots"), -1);
            QVERIFY(!espalier_language(m_game, bad));
            QVERIFY(!espalier_description(m_game, ESPALIER_SKILL, bad, 1, nullptr));
            QVERIFY(!espalier_tier_name(m_game, bad, "hand", nullptr));
            QVERIFY(!espalier_band_name(m_game, bad, 0, nullptr));
            QVERIFY(!espalier_band_name(m_game, 0, bad, nullptr));
            QVERIFY(!espalier_is_unlocked(m_player, ESPALIER_SPELL, bad));
            QCOMPARE(stateOf(bad).ranks, 0);
            size_t size = 1;
            QVERIFY(!espalier_icon(m_game, ESPALIER_SKILL, bad, &size));
            QCOMPARE(size, 0U);
        }
    }

    void nullPointersOnlyFail()
    {
        const EspalierFile nameless{nullptr, "", 0};
        const EspalierFile hollow{"manifest.json", nullptr, 1};
        for (const EspalierFile* file : {&nameless, &hollow, static_cast<const EspalierFile*>(nullptr)}) {
            const EspalierUnpackedPack pack{nullptr, file, 1};
            QVERIFY(!espalier_load_unpacked(&pack, 1, nullptr, 0));
        }
        QVERIFY(!espalier_load_unpacked(nullptr, 1, nullptr, 0));
        QCOMPARE(espalier_count(nullptr, ESPALIER_SKILL), -1);
        QCOMPARE(espalier_find(m_game, ESPALIER_SKILL, nullptr), -1);
        QCOMPARE(espalier_element_for_key(m_game, nullptr), -1);
        QVERIFY(!espalier_field(m_game, ESPALIER_SKILL, Knots, nullptr));
        QVERIFY(!espalier_tier_name(m_game, 0, nullptr, nullptr));
        QVERIFY(!espalier_icon(m_game, ESPALIER_SKILL, Knots, nullptr));
        QVERIFY(!espalier_skill_state(m_player, Knots, nullptr));
        QVERIFY(!espalier_peek(m_player, nullptr, nullptr));
        QCOMPARE(espalier_restore(nullptr, "{}"), -1);

        QVERIFY(espalier_supply(m_player, "points", 1));
        QVERIFY(!espalier_balance(m_player, "points", nullptr));
        QVERIFY(espalier_spent(m_player, -1) == -1);
        QVERIFY(espalier_pool_spent(m_player, nullptr) == -1);
        QVERIFY(espalier_press(m_player, Fire));
        QCOMPARE(espalier_tokens(m_player, nullptr, 0), 1);
        QCOMPARE(espalier_tokens(m_player, nullptr, 1), -1);
    }
};

ESPALIER_TEST(CApiTest)
#include "c_api_test.moc"
