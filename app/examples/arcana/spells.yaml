# A cast is the first spell from the top whose recipe fits the bar.
spells:
  - id: scald
    name: Scald
    description: A jet of steam that drives boarders back.
    icon: icons/scald.svg
    recipe: [steam]
    effects: {damage: 6}
  - id: fireball
    name: Fireball
    description: Sets sails and decks alight.
    icon: icons/fireball.svg
    recipe: [fire, fire]
    effects: {damage: {times: 2}}
  - id: forked_bolt
    name: Forked Bolt
    description: Leaps from mast to mast.
    icon: icons/forked_bolt.svg
    recipe: [lightning, lightning, lightning]
    data: {jumps: 3}
    effects: {damage: 4}
  - id: fair_wind
    name: Fair Wind
    description: Fills your sails, whatever the weather.
    icon: icons/fair_wind.svg
    recipe: [air, air]
  - id: maelstrom
    name: Maelstrom
    description: Opens a whirlpool under the enemy.
    icon: icons/maelstrom.svg
    recipe: [water, air, water]
    effects: {damage: 22, mana: 6}
  - id: eruption
    name: Eruption
    description: Raises a burning island from the sea.
    icon: icons/eruption.svg
    recipe: [lava, lava]
    effects: {damage: {times: 2.5}, mana: 8}

  # The order of the keys does not matter for these.
  - id: sea_fog
    name: Sea Fog
    description: Hides your ship until you fire.
    icon: icons/sea_fog.svg
    recipe: [steam, air]
    match: any_order
  - id: ice_wall
    name: Ice Wall
    description: Stops shot and rams for a while.
    icon: icons/ice_wall.svg
    recipe: [ice, shield]
    match: any_order
    effects: {armour: {times: 3}, damage: {times: 0}}

  # Anything else may be on the bar as well.
  - id: tempest
    name: Tempest
    description: Wind and lightning, as far as the horizon.
    icon: icons/tempest.svg
    recipe: [storm, air]
    match: contains
    effects: {damage: {percent: 150}, mana: 5}

  # A second cast button, which turns the spell on the caster.
  - id: mend
    name: Mend
    description: Closes wounds and leaks, for {healing} health.
    icon: icons/mend.svg
    recipe: [water, water]
    mode: self
    effects: {healing: 12, damage: {times: 0}}
  - id: stoneskin
    name: Stoneskin
    description: Turns blades, and slows your step.
    icon: icons/stoneskin.svg
    recipe: [earth, shield]
    match: any_order
    mode: self
    effects: {armour: 10, damage: {times: 0}}
  - id: ward # after Stoneskin, which it would otherwise shadow
    name: Ward
    description: Softens the next blow.
    icon: icons/ward.svg
    recipe: [shield]
    match: contains
    mode: self
    effects: {armour: {percent: 40}, damage: {times: 0}}
