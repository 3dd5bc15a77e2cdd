disciplines:
  - id: sea_magic
    name: Sea Magic
    description: What old sailors only whisper of.
    icon: icons/trident.svg
    requires: [stargazing]
    pool: lore # paid for with lore, which the game hands out apart from points

# Arcana locks nothing. In this game, these wait for the skills that unlock them.
patches:
  - element: arcana:lightning
    set: {locked: true}
  - spell: arcana:fair_wind
    set: {locked: true}
  - spell: arcana:sea_fog
    set: {locked: true}
  - spell: arcana:tempest
    set: {locked: true}
  - spell: arcana:maelstrom
    set: {locked: true}
  - spell: arcana:ice_wall
    set: {locked: true}
  - spell: arcana:eruption
    set: {locked: true}

skills:
  - id: omens
    discipline: sea_magic
    name: Omens
    description: Dreams warn you of the next day's danger.
    icon: icons/eye.svg
  - id: sea_voice
    discipline: sea_magic
    name: Sea Voice
    description: Hear what the water has to say.
    icon: icons/conch.svg
  - id: embers
    discipline: sea_magic
    name: Embers
    description: Fire and Lava deal {fire_power}% more damage.
    icon: icons/candle.svg
    ranks: 3
    effects: {fire_power: [10, 20, 35]}
  - id: wind_charm
    discipline: sea_magic
    name: Wind Charm
    description: Whistle up a breeze in a dead calm.
    icon: icons/feather.svg
    requires: [omens]
    unlocks: [arcana:fair_wind]
  - id: mast_fire
    discipline: sea_magic
    name: Mast Fire
    description: Draw lightning down the mast and into your hand.
    icon: icons/bolt.svg
    cost: 2
    requires: [omens]
    unlocks: [arcana:lightning]
  - id: mist
    discipline: sea_magic
    name: Mist
    description: Breathe out a bank of fog.
    icon: icons/fog.svg
    requires: [omens, sea_voice]
    unlocks: [arcana:sea_fog]
  - id: currents
    discipline: sea_magic
    name: Currents
    description: The sea carries you {speed} knots faster.
    icon: icons/current.svg
    ranks: 2
    requires: [sea_voice]
    effects: {speed: 2}
  - id: frost
    discipline: sea_magic
    name: Frost
    description: Cold spells last {seconds} seconds longer.
    icon: icons/snowflake.svg
    ranks: 2
    requires: [sea_voice]
    data: {seconds: [2, 5]}
  - id: runes
    discipline: sea_magic
    name: Runes
    description: Carve a spell into the keel, to cast it later.
    icon: icons/rune.svg
    requires: [sea_voice, embers]
    effects: {mana: {percent: -10}}
  - id: stormcall
    discipline: sea_magic
    name: Stormcall
    description: The sky does as it is told.
    icon: icons/thunder.svg
    cost: 3
    requires: [wind_charm, mast_fire]
    unlocks: [arcana:tempest]
  - id: ghost_ship
    discipline: sea_magic
    name: Ghost Ship
    description: In fog, shot passes through you.
    icon: icons/ghost.svg
    cost: 2
    requires: [mist]
  - id: whirlpool
    discipline: sea_magic
    name: Whirlpool
    description: Stir the sea until it swallows.
    icon: icons/whirlpool.svg
    cost: 3
    requires: [{skill: currents, rank: 2}]
    unlocks: [arcana:maelstrom]
  - id: iceberg
    discipline: sea_magic
    name: Iceberg
    description: Raise a wall of ice from open water.
    icon: icons/iceberg.svg
    cost: 2
    requires: [frost]
    unlocks: [arcana:ice_wall]
  - id: amulets
    discipline: sea_magic
    name: Amulets
    description: Wear {charms} charms at once.
    icon: icons/amulet.svg
    ranks: 2
    requires: [runes]
    data: {charms: [2, 3]}
    effects: {damage: {percent: 10}}
  - id: volcano
    discipline: sea_magic
    name: Volcano
    description: Wake what sleeps under the sea floor.
    icon: icons/volcano.svg
    cost: 3
    requires: [runes]
    min_spent: 8
    unlocks: [arcana:eruption]
  - id: sky_pact
    discipline: sea_magic
    name: Sky Pact
    description: No storm harms your ship again.
    icon: icons/crown.svg
    cost: 4
    requires: [stormcall]
    excludes: [deep_pact]
    effects: {hull: {percent: 30}}
  - id: siren_song
    discipline: sea_magic
    name: Siren Song
    description: Lure other ships onto the rocks.
    icon: icons/lyre.svg
    cost: 3
    requires: [ghost_ship, shanties]
  - id: deep_pact
    discipline: sea_magic
    name: Deep Pact
    description: Breathe water, and speak with what lives in it.
    icon: icons/trident.svg
    cost: 4
    requires_any: [whirlpool, iceberg]
    effects: {health: {percent: 30}}
  - id: scrying
    discipline: sea_magic
    name: Scrying
    description: Look in on any harbour that you have visited.
    icon: icons/orb.svg
    cost: 2
    requires: [amulets]
  - id: kraken
    discipline: sea_magic
    name: Kraken
    description: Once a voyage, it comes when you call.
    icon: icons/tentacle.svg
    cost: 6
    requires: [deep_pact]
    needs: {level: 25}
    visible: available
