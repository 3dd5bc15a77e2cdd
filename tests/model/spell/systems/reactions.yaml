# An element reacts with the one before it, and which came first decides what they make.
mod: {id: reactions}

spellbar: {slots: 4}

stats:
  - {id: damage}

elements:
  - {id: fire, key: Q, effects: {damage: 10}}
  - {id: water, key: W, effects: {damage: 10}}
  - {id: stone, key: E}
  - {id: wind, key: R}
  - {id: steam, effects: {damage: 15}}
  - {id: smoke, effects: {damage: 20}}

rules:
  - {combine: [water, fire], into: steam, ordered: true, adjacent: true}
  - {combine: [fire, water], into: smoke, ordered: true, adjacent: true}
  - {cancel: [stone, wind], ordered: true}

spells:
  - {id: vaporise, recipe: [steam], match: contains, without: [smoke], effects: {damage: {times: 1.5}}}
  - {id: douse, recipe: [smoke], match: contains, effects: {damage: {times: 2}}}

tests:
  - {press: [water, fire], bar: [steam], spell: vaporise, expect: {damage: 22.5}}
  - {press: [fire, water], bar: [smoke], spell: douse, expect: {damage: 40}}
  - {press: [water, stone, fire], bar: [water, stone, fire], spell: none, expect: {damage: 20}}
  - {press: [water, stone, fire, wind], bar: [steam]}
  - {press: [wind, stone], bar: [wind, stone]}
