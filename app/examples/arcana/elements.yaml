spellbar:
  slots: 5
  when_full: reject # a sixth element is turned away, unless it reacts
  chain: true       # a product reacts at once with what else is on the bar
  modes:            # cast buttons beside the main one
    - {id: self, name: On Yourself, key: X}

elements:
  - id: fire
    name: Fire
    key: Q
    color: "#ff7a33"
    icon: icons/fire.svg
    effects: {damage: "rank * 5 * (1 + fire_power / 100)", mana: 2} # `rank` is the number of copies
  - id: water
    name: Water
    key: E
    color: "#3a9bff"
    icon: icons/water.svg
    effects: {damage: 1, mana: 1}
  - id: lightning
    name: Lightning
    key: R
    color: "#ffd23e"
    icon: icons/lightning.svg
    effects: {damage: 4, mana: 3}
  - id: earth
    name: Earth
    key: 1
    color: "#b98a4e"
    icon: icons/earth.svg
    effects: {damage: 3, mana: 2}
  - id: air
    name: Air
    key: 2
    color: "#5fdcb0"
    icon: icons/air.svg
    effects: {mana: 1}
  - id: cold
    name: Cold
    key: 3
    color: "#86dcff"
    icon: icons/cold.svg
    effects: {damage: 2, mana: 1}
  - id: shield
    name: Shield
    key: 4
    color: "#c58bff"
    icon: icons/shield.svg
    effects: {armour: 5, mana: 2}

  # These have no key. Only a rule makes them.
  - id: steam
    name: Steam
    color: "#cfd9e8"
    icon: icons/steam.svg
    effects: {damage: 6, mana: 3}
  - id: ice
    name: Ice
    color: "#a9c4ff"
    icon: icons/ice.svg
    effects: {damage: 4, armour: 2, mana: 2}
  - id: lava
    name: Lava
    color: "#ff4b3a"
    icon: icons/lava.svg
    effects: {damage: "rank * 9 * (1 + fire_power / 100)", mana: 4}
  - id: storm
    name: Storm
    color: "#8a86ff"
    icon: icons/storm.svg
    effects: {damage: 12, mana: 6}

# After each press, the first rule from the top that the bar breaks is fixed, until none is broken.
rules:
  - {id: one_shield, limit: shield, max: 1}

  # Opposites cancel.
  - {id: snuff, cancel: [fire, cold]}
  - {id: scatter, cancel: [earth, air]}

  - {id: boil, combine: [fire, water], into: steam}
  - {id: freeze, combine: [water, cold], into: ice}
  - {id: thaw, combine: [ice, fire], into: water}
  - {id: melt, combine: [earth, fire], into: lava}
  - {id: quench, combine: [lava, [water, cold, ice]], into: earth} # the inner list means "any of these"
  - {id: brew, combine: [steam, lightning], into: storm}

  # Last, so that Water meets Fire or Cold before it swallows any Lightning.
  - {id: conduct, absorb: lightning, by: water}
