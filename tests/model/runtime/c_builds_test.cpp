#include "tests/model/runtime/c_builds.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

using namespace espalier;

class CBuildsTest : public QObject {
    Q_OBJECT

    static constexpr const char* mod = R"(
mod: {id: m}
tags: [{id: keystone, name: Keystone, frame: hexagon, size: large, color: "#d9a521"}]
stats: [{id: level, base: 1}, {id: damage, base: 10}, {id: crit, unit: "%"}]
disciplines:
  - {id: passives, shape: web}
  - {id: talents, direction: right, lines: straight, tiers: [{id: new}, {id: expert, name: Expert, needs: {level: 5}}]}
skills:
  - {id: hub, discipline: passives, start: true, pin: {x: 0, y: 0}}
  - {id: west, discipline: passives, neighbours: [hub, far], pin: {x: -20, y: 0}}
  - {id: far, discipline: passives, tags: keystone, cost: {points: 1, gold: 50}, pin: {x: -40, y: 0}}
  - {id: aim, discipline: talents, ranks: 2, effects: {crit: 5}, data: {range: [3, 4.5]}, description: "+{crit}% at {range}"}
  - id: stance
    discipline: talents
    requires: [{skill: aim, rank: 2}]
    options:
      - {id: fury, name: Fury, effects: {damage: {times: 2}}, unlocks: water}
      - {id: focus, effects: {crit: 20}, description: "+{crit}%"}
  - {id: calm, discipline: talents, tier: expert, excludes: stance}
  - {id: oath, discipline: talents, permanent: true}
builds: [{id: sniper, take: [aim, aim, stance/focus]}]
spellbar: {slots: 2, modes: [{id: area, name: Area, key: X}]}
elements: [{id: fire, key: Q, effects: {damage: 4}}, {id: water, key: E, locked: true}, {id: steam}]
rules: [{combine: [fire, water], into: steam}]
spells: [{id: fog, recipe: [steam, fire], mode: area, effects: {damage: 6}}]
)";

    std::shared_ptr<EspalierGame> m_game;

    const char* firstFailureOf(const char* (*play)(EspalierGame*, EspalierPlayer*)) const
    {
        const std::shared_ptr<EspalierPlayer> player(espalier_player_new(m_game.get()), espalier_player_free);
        return play(m_game.get(), player.get());
    }

private Q_SLOTS:
    void initTestCase()
    {
        const std::string bytes = test::Shipped({mod}).pack();
        const EspalierPack pack{"m", bytes.data(), bytes.size()};
        std::array<char, 500> error{};
        m_game.reset(espalier_load(&pack, 1, error.data(), error.size()), espalier_free);
        QCOMPARE(error.data(), "");
    }

    void drawsAWeb() { QCOMPARE(firstFailureOf(::drawsAWeb), ""); }
    void drawsASidewaysGrid() { QCOMPARE(firstFailureOf(::drawsASidewaysGrid), ""); }
    void readsStatsAndNumbers() { QCOMPARE(firstFailureOf(::readsStatsAndNumbers), ""); }
    void picksOptionsAndRespecs() { QCOMPARE(firstFailureOf(::picksOptionsAndRespecs), ""); }
    void paysFromPoolsAlongAPath() { QCOMPARE(firstFailureOf(::paysFromPoolsAlongAPath), ""); }
    void listsObstacles() { QCOMPARE(firstFailureOf(::listsObstacles), ""); }
    void takesBuildsAndCodes() { QCOMPARE(firstFailureOf(::takesBuildsAndCodes), ""); }
    void followsPressesAndCasts() { QCOMPARE(firstFailureOf(::followsPressesAndCasts), ""); }
    void failsOnBadArguments() { QCOMPARE(firstFailureOf(::failsOnBadArguments), ""); }
};

ESPALIER_TEST(CBuildsTest)
#include "c_builds_test.moc"
