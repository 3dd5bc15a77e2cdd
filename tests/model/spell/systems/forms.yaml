# In the manner of Magicka: the strongest element on the bar decides the form, and every element adds its damage.
mod: {id: forms}

spellbar:
  slots: 5
  chain: false
  modes:
    - {id: area, name: Area, key: Z}
    - {id: self, name: Self, key: X}

stats:
  - {id: damage, name: Damage}
  - {id: healing, name: Healing}
  - {id: push, name: Push}
  - {id: range, name: Range, unit: m}
  - {id: power, name: Power, formula: "damage + healing + 10 * push"}

elements:
  - {id: water, name: Water, key: Q, color: "#3b82f6", effects: {push: 3}}
  - {id: life, name: Life, key: W, color: "#4ade80", effects: {healing: 180}}
  - {id: shield, name: Shield, key: E, color: "#facc15"}
  - {id: cold, name: Cold, key: R, color: "#bae6fd", effects: {damage: 25}}
  - {id: lightning, name: Lightning, key: A, color: "#c084fc", effects: {damage: 250}}
  - {id: arcane, name: Arcane, key: S, color: "#e11d48", effects: {damage: 225}}
  - {id: earth, name: Earth, key: D, color: "#92400e", effects: {damage: "75 * rank ^ 2", push: 1}}
  - {id: fire, name: Fire, key: F, color: "#f97316", effects: {damage: 60}}
  - {id: steam, name: Steam, color: "#a3a3a3", effects: {damage: 280}}
  - {id: ice, name: Ice, color: "#67e8f9", effects: {damage: 180}}

rules:
  - {cancel: [arcane, life]}
  - {cancel: [fire, cold]}
  - {cancel: [lightning, [earth, water]]}
  - {cancel: [shield, shield]}
  - {combine: [ice, fire], into: water}
  - {combine: [steam, cold], into: water}
  - {combine: [water, cold], into: ice}
  - {combine: [water, fire], into: steam}

spells:
  - {id: haste, name: Haste, recipe: [lightning, arcane, fire], mode: [main, self], effects: {damage: {times: 0}}}
  - {id: armour, name: Armour, recipe: [shield, [earth, ice]], match: contains, mode: self}
  - {id: wall, name: Wall, recipe: [shield, [earth, ice]], match: contains, mode: [main, area], effects: {range: 1}}
  - {id: mines, name: Mines, recipe: [shield, [arcane, life]], match: contains, mode: [main, area], effects: {range: 2}}
  - {id: ward, name: Ward, recipe: [shield], match: contains, mode: [main, area, self]}
  - {id: quake, name: Quake, recipe: [earth], match: contains, mode: area, effects: {range: 6, damage: {percent: -50}}}
  - {id: beam, name: Beam, recipe: [[arcane, life]], without: [earth, ice], match: contains, effects: {range: 30}}
  - {id: boulder, name: Boulder, recipe: [earth], match: contains, effects: {range: 20}}
  - {id: shards, name: Shards, recipe: [ice], match: contains, effects: {range: 15}}
  - {id: arc, name: Arc, recipe: [lightning], without: [steam], match: contains, effects: {range: 8}}
  - {id: spray, name: Spray, recipe: [[fire, cold, water, steam]], match: contains, effects: {range: 5}}

tests:
  - {press: [fire, fire, earth, arcane], spell: boulder, expect: {damage: 420, range: 20}}
  - {press: [water, fire, arcane, lightning], bar: [steam, arcane, lightning], spell: beam, expect: {damage: 755}}
  - {press: [earth, earth], mode: area, spell: quake, expect: {damage: 150, power: 170}}
  - {press: [water, cold, shield], mode: self, spell: armour}
  - {press: [water, cold, shield], mode: area, spell: wall}
  - {press: [life, shield], spell: mines, expect: {healing: 180}}
  - {press: [water, fire, lightning], spell: spray, expect: {damage: 530}}
  - {press: [lightning, arcane, fire], mode: self, spell: haste, expect: {damage: 0}}
