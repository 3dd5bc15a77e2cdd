#pragma once

namespace espalier::test {

/// For 0 to 4 points the best damage is 10, 13, 15, 31 and 34. Without Nova it is 17, and with Flail 16.
inline constexpr char duelMod[] = R"(mod: {id: m}
stats:
  - {id: armour, name: Armour}
  - {id: power, name: Power, base: 10}
  - {id: damage, name: Damage, formula: power}
disciplines: [{id: d, budget: 4}]
skills:
  - {id: jab, name: Jab, discipline: d, effects: {power: 3}}
  - id: stance
    name: Stance
    discipline: d
    options: [{id: calm, name: Calm, effects: {armour: 5}}, {id: wild, name: Wild, effects: {power: 2}}]
  - {id: spark, name: Spark, discipline: d, ranks: 2, effects: {power: 1}}
  - {id: nova, name: <b>Nova, discipline: d, cost: 2, requires: [spark], effects: {power: 20}}
  - {id: flail, name: Flail, discipline: d, cost: 2, effects: {power: 1}}
  - {id: comet, name: Comet, discipline: d, cost: 5, effects: {power: 99}}
builds:
  - {id: guard, name: Guard, take: [stance/calm]}
)";

} // namespace espalier::test
