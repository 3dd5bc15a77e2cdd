# A small mod that uses much, for the tests of the web page.
mod: {id: duel, name: "Duel </title><b>", description: "<img src=x onerror=alert(1)>"}

tags:
  - {id: keystone, name: Keystone, frame: hexagon, size: large, color: "#d9a521"}

stats:
  - {id: level, name: Level, base: 1}
  - {id: damage, name: Damage, base: 10}
  - {id: crit, name: Critical chance, base: 5, unit: "%"}

disciplines:
  - {id: arms, name: Arms, tiers: [{id: novice, name: Novice}, {id: master, name: Master, min_spent: 3}]}
  - {id: lore, name: Lore, direction: right, pool: wisdom, tiers: [pupil, sage]}
  - {id: climb, name: Climb, direction: up}
  - {id: stars, name: Stars, shape: web}

skills:
  - {id: aim, name: Aim, discipline: arms, ranks: 3, effects: {crit: 2}, description: "+{crit}% critical chance."}
  - {id: guard, name: Guard, discipline: arms, frame: square}
  - {id: lunge, name: Lunge, discipline: arms, requires: [{skill: aim, rank: 2}], effects: {damage: 5}}
  - id: stance
    name: Stance
    discipline: arms
    frame: diamond
    requires: guard
    options:
      - {id: fury, name: Fury, effects: {damage: {times: 2}}}
      - {id: focus, name: Focus, effects: {crit: 10}}
  - {id: riposte, name: Riposte, discipline: arms, tier: master, requires: lunge, excludes: bulwark, needs: {level: 5}}
  - {id: bulwark, name: Bulwark, discipline: arms, tier: master, requires_any: [stance, lunge], tags: keystone}
  - {id: secret, name: Secret Blow, discipline: arms, tier: master, requires: riposte, visible: available}

  - {id: reading, name: "</script><i>Reading</i>", description: "<script>alert(1)</script>", discipline: lore}
  - {id: runes, name: Runes, discipline: lore, requires: [reading, aim], unlocks: spark, frame: circle, size: small}
  - {id: maps, name: Maps, discipline: lore, requires: reading}
  - {id: oath, name: Oath, discipline: lore, tier: sage, requires: reading, permanent: true}

  - {id: rope, name: Rope, discipline: climb, frame: circle}
  - {id: ledge, name: Ledge, discipline: climb, requires: rope, tags: keystone}
  - {id: piton, name: Piton, discipline: climb, requires: rope, size: small}

  - {id: pole, name: Pole, discipline: stars, start: true, neighbours: [east, west]}
  - {id: east, name: East, discipline: stars, neighbours: north}
  - {id: west, name: West, discipline: stars, size: small, neighbours: north}
  - {id: north, name: North, discipline: stars, tags: keystone}

builds:
  - {id: fencer, name: Fencer, take: [aim, aim, lunge, riposte], have: {points: 4, level: 5}}

spellbar:
  slots: 3
  modes: [{id: self, name: On Yourself, key: X}]

elements:
  - {id: fire, name: Fire, key: Q, effects: {damage: 3}}
  - {id: water, name: Water, key: E}
  - {id: spark, name: Spark, key: F2, locked: true}
  - {id: steam, name: Steam, effects: {damage: 7}}

rules:
  - {combine: [fire, water], into: steam}

spells:
  - {id: scald, name: Scald, recipe: [steam, fire], effects: {damage: {times: 2}}}
  - {id: mend, name: Mend, recipe: [water], mode: self}

translations:
  de:
    disciplines: {arms: {name: Waffen, tiers: {master: Meister}}}
    skills: {aim: {name: Zielen}}
    stats: {crit: {name: Kritische Chance}}
