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

} // namespace espalier::test
