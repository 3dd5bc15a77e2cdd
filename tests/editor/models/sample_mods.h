#pragma once

namespace espalier::test {

inline constexpr const char* harbourMod = R"(mod: {id: harbour, name: Harbour, version: 1.0.0}
disciplines:
  - id: sailing
    name: Sailing
    tiers: [{id: deckhand}, {id: master, name: Master}]
  - {id: gunnery, name: Gunnery}
skills:
  - id: knots
    discipline: sailing
    name: Knots
    cost: 2 # cheap on purpose
    ranks: 3
    data: {speed: 4}
  - {id: rigging, discipline: sailing, name: Rigging, cost: 10, requires: [knots]}
  - {id: tacking, discipline: sailing, name: Close Tacking, requires: [rigging]}
  - {id: splices, discipline: sailing, name: Splices, like: knots}
  - {id: powder, discipline: gunnery, name: Powder, cost: 3, description: Keep it dry.}
elements:
  - {id: fire, name: Fire, key: Q, color: "#ff6a2b"}
  - {id: water, name: Water, key: E}
  - {id: steam, name: Steam}
rules:
  - {id: boil, combine: [fire, water], into: steam}
  - {id: one_fire, limit: fire, max: 2}
spells:
  - {id: scald, name: Scald, recipe: [steam]}
)";

inline constexpr const char* whalingMod = R"(mod: {id: whaling, name: Whaling, depends: [harbour]}
skills:
  - {id: harpoon, discipline: "harbour:gunnery", name: Harpoon, requires: ["harbour:powder"]}
)";

/// Tags, stats, a build, a web and a choice node.
inline constexpr const char* talentsMod = R"yaml(mod: {id: harbour, name: Talents}
tags:
  - {id: keystone, name: Keystone, max: 2, frame: hexagon, size: large, color: "#d9a521"}
  - {id: fire, name: Fire}
stats:
  - {id: damage, name: Damage, base: 10}
  - {id: crit, name: Critical chance, base: 5, max: 100, unit: "%"}
  - {id: dps, name: DPS, formula: "damage * (1 + crit / 100)"}
disciplines:
  - {id: passives, name: Passives, shape: web}
  - {id: talents, name: Talents, link_rank: max}
skills:
  - {id: might, discipline: passives, name: Might, start: true, neighbours: [vigour, grit], effects: {damage: 10}}
  - {id: vigour, discipline: passives, name: Vigour, effects: {damage: 20}}
  - {id: grit, discipline: passives, name: Grit}
  - {id: spark, discipline: talents, name: Spark, ranks: 3, tags: [fire], effects: {damage: 1}}
  - {id: tinder, discipline: talents, name: Tinder, tags: [fire], requires: [spark]}
  - {id: flint, discipline: talents, name: Flint}
  - id: inferno
    discipline: talents
    name: Inferno
    tags: [keystone, fire]
    ranks: 3
    requires: [{tag: fire, count: 2}]
    requires_any: [[spark, tinder], flint]
    needs: {level: [5, 10, 15]}
    cost: {points: 1, gold: "100 * 2 ^ (rank - 1)"}
    effects: {crit: 2, damage: {percent: [5, 12, 20]}}
  - id: stance
    discipline: talents
    name: Stance
    options:
      - {id: fury, name: Fury, description: "Hit hard.\nOften.", effects: {damage: {times: 1.2}}}
      - {id: focus, name: Focus, effects: {crit: 10}}
builds:
  - {id: pyro, name: Pyro, take: [spark, spark, spark, tinder], have: {points: 30}, expect: {dps: ">= 12"}}
)yaml";

} // namespace espalier::test
