mod: {id: keep, name: The Keep}

tags:
  - {id: keystone, max: 1, frame: hexagon, size: large, color: "#d9a521"}

stats:
  - {id: damage, base: 10}
  - {id: crit, base: 5, max: 100, unit: "%"}
  - {id: dps, formula: "damage * (1 + crit / 100)"}

disciplines:
  - {id: talents, slots: 5, tiers: [{id: novice, name: Novice}, {id: master, name: Master, min_spent: 4}]}
  - {id: stars, shape: web, pool: dust}
  - {id: lore, direction: right, lines: straight, budget: 3, tiers: [{id: pupil, name: Pupil}]}

skills:
  - id: aim
    discipline: talents
    name: Aim
    description: "+{crit}% critical chance within {range} m."
    icon: target.svg
    ranks: 3
    cost: [1, 2, 3]
    pin: {slot: 2}
    data: {range: [10, 20, 30]}
    effects: {crit: 2, damage: {percent: [10, 20, 50]}}
  - id: stance
    discipline: talents
    requires: [{skill: aim, rank: 2}]
    pin: {slot: 0}
    options:
      - {id: fury, name: Fury, description: "{damage} times the damage.", icon: target.svg, effects: {damage: {times: 1.5}}}
      - {id: focus, name: Focus, unlocks: [spark], effects: {crit: 16}}
  - {id: volley, discipline: talents, requires: aim, pin: {slot: 2}, cost: {points: 1, gold: 100}}
  - {id: ambush, discipline: talents, requires: aim, pin: {slot: 4}, excludes: volley, visible: available}
  - {id: snipe, discipline: talents, requires_any: [stance, volley], pin: {slot: 0}, tier: master, needs: {level: 5}, tags: keystone}

  - {id: sun, discipline: stars, start: true, pin: {x: 0, y: 0}, neighbours: [moon, comet]}
  - {id: moon, discipline: stars, pin: {x: 20, y: 0}}
  - {id: comet, discipline: stars, pin: {x: 0, y: -30}, cost: 3}
  - {id: nova, discipline: stars, pin: {x: 20, y: -30}, neighbours: [moon, comet], tags: keystone}

  - {id: oath, discipline: lore, permanent: true, ranks: 2, pin: {slot: 6}}
  - {id: vow, discipline: lore, requires: oath, cost: 2}

builds:
  - {id: brute, take: [aim, aim, stance/fury]}

spellbar:
  slots: 3
  modes: [{id: area, name: Around me, key: Z}]

elements:
  - {id: fire, name: Fire, key: Q, color: "#ff7a33", effects: {damage: 10}}
  - {id: water, name: Water, key: E}
  - {id: spark, key: R, locked: true}
  - {id: frost, name: Иней, key: Ж}
  - {id: steam, effects: {damage: 25}}

rules:
  - {id: boil, combine: [fire, water], into: steam}
  - {id: thaw, cancel: [fire, frost]}
  - {id: ground, absorb: spark, by: water}

spells:
  - {id: scald, recipe: [steam], effects: {damage: {times: 2}}}
  - {id: mist, recipe: [steam], mode: area}

translations:
  ja:
    disciplines: {talents: {tiers: {master: 達人}}}
    skills:
      aim: {name: 照準🎯, description: "射程{range}m"}
      stance: {options: {fury: 激怒}}
    spellbar: {modes: {area: 周囲}}
