# Skills change these with their `effects`. The stats of spells come from Arcana.
stats:
  - {id: level, name: Level, base: 1} # the game's counter of this name replaces the base
  - {id: health, name: Health, formula: 45 + 5 * level}
  - {id: speed, name: Speed, base: 4, unit: kn}
  - {id: hull, name: Hull, base: 100}
  - {id: provisions, name: Provisions, base: 7, unit: days}
  - {id: trade, name: Trade bonus, max: 60, unit: "%"}
  - {id: melee, name: Melee damage, base: 5}
  - {id: shot, name: Shot damage, base: 20}
  - {id: reload, name: Reload, base: 120, min: 30, unit: s}
  - {id: firepower, name: Firepower, formula: shot * 60 / reload, unit: /min}
