# In the manner of Invoker: three orbs in any order make one of ten spells, as strong as the orbs' levels.
mod: {id: orbs}

spellbar: {slots: 3, when_full: drop_oldest, keep_after_cast: true}

stats:
  - {id: quas_level}
  - {id: wex_level}
  - {id: exort_level}
  - {id: regeneration}
  - {id: speed, base: 300}
  - {id: attack, base: 40}
  - {id: damage}
  - {id: duration, unit: s}

disciplines:
  - {id: orbs}

skills:
  - {id: quas, discipline: orbs, ranks: 7, needs: {level: "2 * rank - 1"}, unlocks: [quas], effects: {quas_level: 1}}
  - {id: wex, discipline: orbs, ranks: 7, needs: {level: "2 * rank - 1"}, unlocks: [wex], effects: {wex_level: 1}}
  - {id: exort, discipline: orbs, ranks: 7, needs: {level: "2 * rank - 1"}, unlocks: [exort], effects: {exort_level: 1}}

elements:
  - {id: quas, key: Q, locked: true, effects: {regeneration: "rank * quas_level"}}
  - {id: wex, key: W, locked: true, effects: {speed: {percent: "rank * wex_level"}}}
  - {id: exort, key: E, locked: true, effects: {attack: "2 * rank * exort_level"}}

spells:
  - {id: cold_snap, recipe: [quas, quas, quas], match: any_order, effects: {duration: "2.5 + quas_level / 2"}}
  - {id: ghost_walk, recipe: [quas, quas, wex], match: any_order, effects: {duration: 60}}
  - {id: ice_wall, recipe: [quas, quas, exort], match: any_order, effects: {damage: "6 * exort_level"}}
  - id: tornado
    recipe: [quas, wex, wex]
    match: any_order
    effects: {damage: "70 + 45 * wex_level", duration: "0.5 + 0.3 * quas_level"}
  - {id: deafening_blast, recipe: [quas, wex, exort], match: any_order, effects: {damage: "40 * exort_level"}}
  - {id: forge_spirit, recipe: [quas, exort, exort], match: any_order, effects: {duration: "10 + 10 * quas_level"}}
  - {id: emp, recipe: [wex, wex, wex], match: any_order, effects: {damage: "25 + 75 * wex_level"}}
  - {id: alacrity, recipe: [wex, wex, exort], match: any_order, effects: {attack: "15 * exort_level"}}
  - {id: chaos_meteor, recipe: [wex, exort, exort], match: any_order, effects: {damage: "40 + 20 * exort_level"}}
  - {id: sun_strike, recipe: [exort, exort, exort], match: any_order, effects: {damage: "40 + 60 * exort_level"}}

tests:
  - press: [quas, exort, exort, exort]
    take: [exort, exort, exort]
    have: {level: 5}
    spell: sun_strike
    expect: {damage: 220, attack: 58, regeneration: 0}
  - press: [wex, quas, wex]
    take: [quas, wex, wex]
    spell: tornado
    expect: {damage: 160, duration: 0.8, speed: 312, regeneration: 1}
