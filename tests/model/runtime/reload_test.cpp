#include "tests/support/shipping.h"
#include "tests/support/suite.h"

#include <espalier.h>

using namespace espalier;

namespace {

const std::string firstEdition = R"(
mod: {id: sea}
disciplines: [{id: deck}]
stats: [{id: speed, base: 1}]
skills: [{id: oars, discipline: deck, effects: {speed: 2}}, {id: stew, discipline: deck}]
elements: [{id: fire, key: Q}, {id: water, key: E}]
)";

const std::string secondEdition = R"(
mod: {id: sea}
disciplines: [{id: galley}, {id: deck}]
stats: [{id: speed, base: 1}]
skills: [{id: bread, discipline: galley}, {id: sculls, aliases: oars, discipline: deck, cost: 3, effects: {speed: 5}}]
elements: [{id: water, key: E}]
)";

std::string packOfEdition(const std::string& yaml)
{
    return test::Shipped({yaml}).pack();
}

} // namespace

class ReloadTest : public QObject {
    Q_OBJECT

    EspalierGame* m_game = nullptr;
    EspalierPlayer* m_player = nullptr;
    std::array<char, 200> m_error{};

    int reload(const std::string& bytes, std::span<EspalierPlayer* const> players)
    {
        const EspalierPack pack{"sea", bytes.data(), bytes.size()};
        return espalier_reload(m_game, &pack, 1, players.data(), static_cast<int>(players.size()), m_error.data(),
                               m_error.size());
    }

    double speed() const
    {
        double value = 0;
        espalier_stat(m_player, 0, &value);
        return value;
    }

private Q_SLOTS:
    void init()
    {
        const std::string bytes = packOfEdition(firstEdition);
        const EspalierPack pack{"sea", bytes.data(), bytes.size()};
        m_game = espalier_load(&pack, 1, nullptr, 0);
        m_player = espalier_player_new(m_game);
        espalier_supply(m_player, "points", 10);
        for (const int index : {0, 1}) {
            QVERIFY(espalier_unlock(m_player, index));
            QVERIFY(espalier_press(m_player, index));
        }
    }

    void cleanup()
    {
        espalier_player_free(m_player);
        espalier_free(m_game);
    }

    void thePlayerKeepsSkillsSuppliesAndBar()
    {
        QCOMPARE(reload(packOfEdition(secondEdition), {&m_player, 1}), 1);
        QCOMPARE(espalier_message(m_player), "sea:stew\n");
        QCOMPARE(speed(), 6);
        std::int64_t points = 0;
        QVERIFY(espalier_balance(m_player, "points", &points));
        QCOMPARE(points, 7);
        EspalierCast cast{};
        QVERIFY(espalier_peek(m_player, nullptr, &cast));
        QCOMPARE(cast.element_count, 1);
        QCOMPARE(espalier_field(m_game, ESPALIER_ELEMENT, cast.elements[0], "id"), "sea:water");
        QCOMPARE(espalier_tree(m_game, 1)->nodes[0].skill, espalier_find(m_game, ESPALIER_SKILL, "sculls"));
    }

    void aPlayerThatIsNotListedPlaysOnUntilItIs()
    {
        QCOMPARE(reload(packOfEdition(secondEdition), {}), 0);
        QCOMPARE(speed(), 3);
        QCOMPARE(reload(packOfEdition(secondEdition), {&m_player, 1}), 1);
        QCOMPARE(speed(), 6);
    }

    void aFailureChangesNothing()
    {
        const EspalierTree* tree = espalier_tree(m_game, 0);
        QCOMPARE(reload("no zip", {&m_player, 1}), -1);
        QVERIFY(QByteArray(m_error.data()).contains("sea"));
        QCOMPARE(reload(packOfEdition(secondEdition), std::array<EspalierPlayer*, 2>{m_player}), -1);
        QCOMPARE(espalier_tree(m_game, 0), tree);
        QCOMPARE(tree->node_count, 2);
        QCOMPARE(speed(), 3);
    }
};

ESPALIER_TEST(ReloadTest)
#include "reload_test.moc"
