mod:
  id: orrery
  name: Orrery
  version: 1.0.0
  description: A passive web of six constellations, which lays itself out round the pole star.
  icon: icons/star.svg

tags:
  - {id: faint, name: Faint star, size: small}
  - {id: bright, name: Bright star, frame: diamond}
  - {id: keystone, name: Keystone, max: 2, frame: hexagon, size: large}
  - {id: hunter, name: The Hunter, color: "#3f9d5a"}
  - {id: anvil, name: The Anvil, color: "#b8683a"}
  - {id: tower, name: The Tower, color: "#6f83a0"}
  - {id: whale, name: The Whale, color: "#2f8fb8"}
  - {id: lantern, name: The Lantern, color: "#c99a1e"}
  - {id: raven, name: The Raven, color: "#8a5cc2"}

stats:
  - {id: speed, name: Speed, base: 100}
  - {id: might, name: Might, base: 50}
  - {id: armour, name: Armour}
  - {id: life, name: Life, base: 200}
  - {id: focus, name: Focus, base: 20}
  - {id: luck, name: Luck, base: 5, max: 60, unit: "%"}
  - {id: offence, name: Offence, formula: (might + focus) * speed / 100 * (1 + luck / 50)}
  - {id: defence, name: Defence, formula: life * (1 + armour / 100)}

disciplines:
  - {id: sky, name: Night Sky, icon: icons/star.svg, shape: web, budget: 40}

skills:
  - {id: pole_star, discipline: sky, name: Pole Star, icon: icons/star.svg, size: large, cost: 0, start: true}

  # The Hunter
  - id: hunter_1
    discipline: sky
    name: Speed
    icon: icons/bow.svg
    description: "+{speed} speed."
    tags: [faint, hunter]
    effects: {speed: 2}
    neighbours: [pole_star]
  - {id: hunter_2, discipline: sky, like: hunter_1, neighbours: [hunter_1]}
  - {id: hunter_3, discipline: sky, like: hunter_1, neighbours: [hunter_2]}
  - {id: hunter_4, discipline: sky, like: hunter_1, neighbours: [hunter_3]}
  - {id: hunter_5, discipline: sky, like: hunter_1, neighbours: [hunter_4]}
  - {id: hunter_6, discipline: sky, like: hunter_1, neighbours: [hunter_3]}
  - {id: hunter_7, discipline: sky, like: hunter_1, neighbours: [hunter_6]}
  - {id: hunter_8, discipline: sky, like: hunter_1, neighbours: [hunter_5, hunter_7]}
  - {id: hunter_9, discipline: sky, like: hunter_1, neighbours: [hunter_8]}
  - {id: hunter_10, discipline: sky, like: hunter_1, neighbours: [hunter_9]}
  - {id: hunter_11, discipline: sky, like: hunter_1, neighbours: [hunter_5]}
  - {id: hunter_12, discipline: sky, like: hunter_1, neighbours: [hunter_11]}
  - {id: hunter_13, discipline: sky, like: hunter_1, neighbours: [hunter_7]}
  - {id: hunter_14, discipline: sky, like: hunter_1, neighbours: [hunter_13]}
  - {id: hunter_15, discipline: sky, like: hunter_1, neighbours: [hunter_10]}
  - {id: hunter_16, discipline: sky, like: hunter_1, neighbours: [hunter_10]}
  - {id: hunter_17, discipline: sky, like: hunter_1, neighbours: [hunter_15]}
  - {id: hunter_18, discipline: sky, like: hunter_1, neighbours: [hunter_16]}
  - {id: hunter_19, discipline: sky, like: hunter_1, neighbours: [hunter_2]}
  - {id: hunter_20, discipline: sky, like: hunter_1, neighbours: [hunter_19]}
  - {id: hunter_21, discipline: sky, like: hunter_1, neighbours: [hunter_20, anvil_2]}
  - id: long_stride
    discipline: sky
    name: Long Stride
    icon: icons/boot.svg
    description: "+{speed} speed."
    tags: [bright, hunter]
    effects: {speed: 8}
    neighbours: [hunter_12]
  - id: keen_scent
    discipline: sky
    name: Keen Scent
    icon: icons/paw.svg
    description: "{speed}% more speed."
    tags: [bright, hunter]
    effects: {speed: {percent: 15}}
    neighbours: [hunter_14]
  - id: loosed_arrow
    discipline: sky
    name: Loosed Arrow
    icon: icons/target.svg
    description: "+{speed} speed and +{might} might."
    tags: [bright, hunter]
    effects: {speed: 4, might: 6}
    neighbours: [hunter_20]
  - id: endless_chase
    discipline: sky
    name: The Endless Chase
    icon: icons/bow.svg
    description: Half as much speed again, at the price of a fifth of your life.
    tags: [keystone, hunter]
    effects: {speed: {times: 1.5}, life: {times: 0.8}}
    neighbours: [hunter_17, hunter_18]

  # The Anvil
  - id: anvil_1
    discipline: sky
    name: Might
    icon: icons/anvil.svg
    description: "+{might} might."
    tags: [faint, anvil]
    effects: {might: 3}
    neighbours: [pole_star]
  - {id: anvil_2, discipline: sky, like: anvil_1, neighbours: [anvil_1]}
  - {id: anvil_3, discipline: sky, like: anvil_1, neighbours: [anvil_2]}
  - {id: anvil_4, discipline: sky, like: anvil_1, neighbours: [anvil_3]}
  - {id: anvil_5, discipline: sky, like: anvil_1, neighbours: [anvil_4]}
  - {id: anvil_6, discipline: sky, like: anvil_1, neighbours: [anvil_3]}
  - {id: anvil_7, discipline: sky, like: anvil_1, neighbours: [anvil_6]}
  - {id: anvil_8, discipline: sky, like: anvil_1, neighbours: [anvil_5, anvil_7]}
  - {id: anvil_9, discipline: sky, like: anvil_1, neighbours: [anvil_8]}
  - {id: anvil_10, discipline: sky, like: anvil_1, neighbours: [anvil_9]}
  - {id: anvil_11, discipline: sky, like: anvil_1, neighbours: [anvil_5]}
  - {id: anvil_12, discipline: sky, like: anvil_1, neighbours: [anvil_11]}
  - {id: anvil_13, discipline: sky, like: anvil_1, neighbours: [anvil_7]}
  - {id: anvil_14, discipline: sky, like: anvil_1, neighbours: [anvil_13]}
  - {id: anvil_15, discipline: sky, like: anvil_1, neighbours: [anvil_10]}
  - {id: anvil_16, discipline: sky, like: anvil_1, neighbours: [anvil_10]}
  - {id: anvil_17, discipline: sky, like: anvil_1, neighbours: [anvil_15]}
  - {id: anvil_18, discipline: sky, like: anvil_1, neighbours: [anvil_16]}
  - {id: anvil_19, discipline: sky, like: anvil_1, neighbours: [anvil_2]}
  - {id: anvil_20, discipline: sky, like: anvil_1, neighbours: [anvil_19]}
  - {id: anvil_21, discipline: sky, like: anvil_1, neighbours: [anvil_20, tower_2]}
  - id: hammer_fall
    discipline: sky
    name: Hammer Fall
    icon: icons/hammer.svg
    description: "+{might} might."
    tags: [bright, anvil]
    effects: {might: 12}
    neighbours: [anvil_12]
  - id: quench
    discipline: sky
    name: Quench
    icon: icons/bucket.svg
    description: "{might}% more might."
    tags: [bright, anvil]
    effects: {might: {percent: 15}}
    neighbours: [anvil_14]
  - id: folded_steel
    discipline: sky
    name: Folded Steel
    icon: icons/sword.svg
    description: "+{might} might and +{armour} armour."
    tags: [bright, anvil]
    effects: {might: 6, armour: 8}
    neighbours: [anvil_20]
  - id: world_forge
    discipline: sky
    name: The World Forge
    icon: icons/anvil.svg
    description: Half as much might again, at the price of a fifth of your focus.
    tags: [keystone, anvil]
    effects: {might: {times: 1.5}, focus: {times: 0.8}}
    neighbours: [anvil_17, anvil_18]

  # The Tower
  - id: tower_1
    discipline: sky
    name: Armour
    icon: icons/castle.svg
    description: "+{armour} armour."
    tags: [faint, tower]
    effects: {armour: 4}
    neighbours: [pole_star]
  - {id: tower_2, discipline: sky, like: tower_1, neighbours: [tower_1]}
  - {id: tower_3, discipline: sky, like: tower_1, neighbours: [tower_2]}
  - {id: tower_4, discipline: sky, like: tower_1, neighbours: [tower_3]}
  - {id: tower_5, discipline: sky, like: tower_1, neighbours: [tower_4]}
  - {id: tower_6, discipline: sky, like: tower_1, neighbours: [tower_3]}
  - {id: tower_7, discipline: sky, like: tower_1, neighbours: [tower_6]}
  - {id: tower_8, discipline: sky, like: tower_1, neighbours: [tower_5, tower_7]}
  - {id: tower_9, discipline: sky, like: tower_1, neighbours: [tower_8]}
  - {id: tower_10, discipline: sky, like: tower_1, neighbours: [tower_9]}
  - {id: tower_11, discipline: sky, like: tower_1, neighbours: [tower_5]}
  - {id: tower_12, discipline: sky, like: tower_1, neighbours: [tower_11]}
  - {id: tower_13, discipline: sky, like: tower_1, neighbours: [tower_7]}
  - {id: tower_14, discipline: sky, like: tower_1, neighbours: [tower_13]}
  - {id: tower_15, discipline: sky, like: tower_1, neighbours: [tower_10]}
  - {id: tower_16, discipline: sky, like: tower_1, neighbours: [tower_10]}
  - {id: tower_17, discipline: sky, like: tower_1, neighbours: [tower_15]}
  - {id: tower_18, discipline: sky, like: tower_1, neighbours: [tower_16]}
  - {id: tower_19, discipline: sky, like: tower_1, neighbours: [tower_2]}
  - {id: tower_20, discipline: sky, like: tower_1, neighbours: [tower_19]}
  - {id: tower_21, discipline: sky, like: tower_1, neighbours: [tower_20, whale_2]}
  - id: deep_footing
    discipline: sky
    name: Deep Footing
    icon: icons/mountain.svg
    description: "+{armour} armour."
    tags: [bright, tower]
    effects: {armour: 16}
    neighbours: [tower_12]
  - id: high_wall
    discipline: sky
    name: High Wall
    icon: icons/shield.svg
    description: "{armour}% more armour."
    tags: [bright, tower]
    effects: {armour: {percent: 15}}
    neighbours: [tower_14]
  - id: night_watch
    discipline: sky
    name: Night Watch
    icon: icons/torch.svg
    description: "+{armour} armour and +{life} life."
    tags: [bright, tower]
    effects: {armour: 8, life: 20}
    neighbours: [tower_20]
  - id: last_keep
    discipline: sky
    name: The Last Keep
    icon: icons/castle.svg
    description: Half as much armour again, at the price of a fifth of your luck.
    tags: [keystone, tower]
    effects: {armour: {times: 1.5}, luck: {times: 0.8}}
    neighbours: [tower_17, tower_18]

  # The Whale
  - id: whale_1
    discipline: sky
    name: Life
    icon: icons/fin.svg
    description: "+{life} life."
    tags: [faint, whale]
    effects: {life: 10}
    neighbours: [pole_star]
  - {id: whale_2, discipline: sky, like: whale_1, neighbours: [whale_1]}
  - {id: whale_3, discipline: sky, like: whale_1, neighbours: [whale_2]}
  - {id: whale_4, discipline: sky, like: whale_1, neighbours: [whale_3]}
  - {id: whale_5, discipline: sky, like: whale_1, neighbours: [whale_4]}
  - {id: whale_6, discipline: sky, like: whale_1, neighbours: [whale_3]}
  - {id: whale_7, discipline: sky, like: whale_1, neighbours: [whale_6]}
  - {id: whale_8, discipline: sky, like: whale_1, neighbours: [whale_5, whale_7]}
  - {id: whale_9, discipline: sky, like: whale_1, neighbours: [whale_8]}
  - {id: whale_10, discipline: sky, like: whale_1, neighbours: [whale_9]}
  - {id: whale_11, discipline: sky, like: whale_1, neighbours: [whale_5]}
  - {id: whale_12, discipline: sky, like: whale_1, neighbours: [whale_11]}
  - {id: whale_13, discipline: sky, like: whale_1, neighbours: [whale_7]}
  - {id: whale_14, discipline: sky, like: whale_1, neighbours: [whale_13]}
  - {id: whale_15, discipline: sky, like: whale_1, neighbours: [whale_10]}
  - {id: whale_16, discipline: sky, like: whale_1, neighbours: [whale_10]}
  - {id: whale_17, discipline: sky, like: whale_1, neighbours: [whale_15]}
  - {id: whale_18, discipline: sky, like: whale_1, neighbours: [whale_16]}
  - {id: whale_19, discipline: sky, like: whale_1, neighbours: [whale_2]}
  - {id: whale_20, discipline: sky, like: whale_1, neighbours: [whale_19]}
  - {id: whale_21, discipline: sky, like: whale_1, neighbours: [whale_20, lantern_2]}
  - id: deep_breath
    discipline: sky
    name: Deep Breath
    icon: icons/bubbles.svg
    description: "+{life} life."
    tags: [bright, whale]
    effects: {life: 40}
    neighbours: [whale_12]
  - id: thick_hide
    discipline: sky
    name: Thick Hide
    icon: icons/shell.svg
    description: "{life}% more life."
    tags: [bright, whale]
    effects: {life: {percent: 15}}
    neighbours: [whale_14]
  - id: old_song
    discipline: sky
    name: Old Song
    icon: icons/note.svg
    description: "+{life} life and +{focus} focus."
    tags: [bright, whale]
    effects: {life: 20, focus: 4}
    neighbours: [whale_20]
  - id: leviathan
    discipline: sky
    name: The Leviathan
    icon: icons/fin.svg
    description: Half as much life again, at the price of a fifth of your speed.
    tags: [keystone, whale]
    effects: {life: {times: 1.5}, speed: {times: 0.8}}
    neighbours: [whale_17, whale_18]

  # The Lantern
  - id: lantern_1
    discipline: sky
    name: Focus
    icon: icons/lantern.svg
    description: "+{focus} focus."
    tags: [faint, lantern]
    effects: {focus: 2}
    neighbours: [pole_star]
  - {id: lantern_2, discipline: sky, like: lantern_1, neighbours: [lantern_1]}
  - {id: lantern_3, discipline: sky, like: lantern_1, neighbours: [lantern_2]}
  - {id: lantern_4, discipline: sky, like: lantern_1, neighbours: [lantern_3]}
  - {id: lantern_5, discipline: sky, like: lantern_1, neighbours: [lantern_4]}
  - {id: lantern_6, discipline: sky, like: lantern_1, neighbours: [lantern_3]}
  - {id: lantern_7, discipline: sky, like: lantern_1, neighbours: [lantern_6]}
  - {id: lantern_8, discipline: sky, like: lantern_1, neighbours: [lantern_5, lantern_7]}
  - {id: lantern_9, discipline: sky, like: lantern_1, neighbours: [lantern_8]}
  - {id: lantern_10, discipline: sky, like: lantern_1, neighbours: [lantern_9]}
  - {id: lantern_11, discipline: sky, like: lantern_1, neighbours: [lantern_5]}
  - {id: lantern_12, discipline: sky, like: lantern_1, neighbours: [lantern_11]}
  - {id: lantern_13, discipline: sky, like: lantern_1, neighbours: [lantern_7]}
  - {id: lantern_14, discipline: sky, like: lantern_1, neighbours: [lantern_13]}
  - {id: lantern_15, discipline: sky, like: lantern_1, neighbours: [lantern_10]}
  - {id: lantern_16, discipline: sky, like: lantern_1, neighbours: [lantern_10]}
  - {id: lantern_17, discipline: sky, like: lantern_1, neighbours: [lantern_15]}
  - {id: lantern_18, discipline: sky, like: lantern_1, neighbours: [lantern_16]}
  - {id: lantern_19, discipline: sky, like: lantern_1, neighbours: [lantern_2]}
  - {id: lantern_20, discipline: sky, like: lantern_1, neighbours: [lantern_19]}
  - {id: lantern_21, discipline: sky, like: lantern_1, neighbours: [lantern_20, raven_2]}
  - id: steady_wick
    discipline: sky
    name: Steady Wick
    icon: icons/candle.svg
    description: "+{focus} focus."
    tags: [bright, lantern]
    effects: {focus: 8}
    neighbours: [lantern_12]
  - id: clear_glass
    discipline: sky
    name: Clear Glass
    icon: icons/eye.svg
    description: "{focus}% more focus."
    tags: [bright, lantern]
    effects: {focus: {percent: 15}}
    neighbours: [lantern_14]
  - id: beacon
    discipline: sky
    name: Beacon
    icon: icons/lighthouse.svg
    description: "+{focus} focus and +{luck} luck."
    tags: [bright, lantern]
    effects: {focus: 4, luck: 2}
    neighbours: [lantern_20]
  - id: unsetting_sun
    discipline: sky
    name: The Unsetting Sun
    icon: icons/lantern.svg
    description: Half as much focus again, at the price of a fifth of your might.
    tags: [keystone, lantern]
    effects: {focus: {times: 1.5}, might: {times: 0.8}}
    neighbours: [lantern_17, lantern_18]

  # The Raven
  - id: raven_1
    discipline: sky
    name: Luck
    icon: icons/feather.svg
    description: "+{luck}% luck."
    tags: [faint, raven]
    effects: {luck: 1}
    neighbours: [pole_star]
  - {id: raven_2, discipline: sky, like: raven_1, neighbours: [raven_1]}
  - {id: raven_3, discipline: sky, like: raven_1, neighbours: [raven_2]}
  - {id: raven_4, discipline: sky, like: raven_1, neighbours: [raven_3]}
  - {id: raven_5, discipline: sky, like: raven_1, neighbours: [raven_4]}
  - {id: raven_6, discipline: sky, like: raven_1, neighbours: [raven_3]}
  - {id: raven_7, discipline: sky, like: raven_1, neighbours: [raven_6]}
  - {id: raven_8, discipline: sky, like: raven_1, neighbours: [raven_5, raven_7]}
  - {id: raven_9, discipline: sky, like: raven_1, neighbours: [raven_8]}
  - {id: raven_10, discipline: sky, like: raven_1, neighbours: [raven_9]}
  - {id: raven_11, discipline: sky, like: raven_1, neighbours: [raven_5]}
  - {id: raven_12, discipline: sky, like: raven_1, neighbours: [raven_11]}
  - {id: raven_13, discipline: sky, like: raven_1, neighbours: [raven_7]}
  - {id: raven_14, discipline: sky, like: raven_1, neighbours: [raven_13]}
  - {id: raven_15, discipline: sky, like: raven_1, neighbours: [raven_10]}
  - {id: raven_16, discipline: sky, like: raven_1, neighbours: [raven_10]}
  - {id: raven_17, discipline: sky, like: raven_1, neighbours: [raven_15]}
  - {id: raven_18, discipline: sky, like: raven_1, neighbours: [raven_16]}
  - {id: raven_19, discipline: sky, like: raven_1, neighbours: [raven_2]}
  - {id: raven_20, discipline: sky, like: raven_1, neighbours: [raven_19]}
  - {id: raven_21, discipline: sky, like: raven_1, neighbours: [raven_20, hunter_2]}
  - id: bright_thing
    discipline: sky
    name: Bright Thing
    icon: icons/gem.svg
    description: "+{luck} luck."
    tags: [bright, raven]
    effects: {luck: 4}
    neighbours: [raven_12]
  - id: ill_omen
    discipline: sky
    name: Ill Omen
    icon: icons/skull.svg
    description: "{luck}% more luck."
    tags: [bright, raven]
    effects: {luck: {percent: 15}}
    neighbours: [raven_14]
  - id: black_wing
    discipline: sky
    name: Black Wing
    icon: icons/moon.svg
    description: "+{luck} luck and +{speed} speed."
    tags: [bright, raven]
    effects: {luck: 2, speed: 4}
    neighbours: [raven_20]
  - id: thief_of_fate
    discipline: sky
    name: The Thief of Fate
    icon: icons/feather.svg
    description: Half as much luck again, at the price of a fifth of your armour.
    tags: [keystone, raven]
    effects: {luck: {times: 1.5}, armour: {times: 0.8}}
    neighbours: [raven_17, raven_18]

builds:
  - id: war_smith
    name: War Smith
    description: The Hunter and the Anvil.
    have: {points: 40}
    take: [pole_star, hunter_1, hunter_2, hunter_3, hunter_6, hunter_7, hunter_8, hunter_9, hunter_10, hunter_13,
      hunter_14, hunter_15, hunter_17, keen_scent, endless_chase, anvil_1, anvil_2, hunter_21, hunter_20,
      loosed_arrow, anvil_3, anvil_4, anvil_5, anvil_8, anvil_7, anvil_9, anvil_10, anvil_11, anvil_12, anvil_13,
      anvil_14, anvil_16, anvil_18, anvil_19, anvil_20, hammer_fall, quench, world_forge, raven_21, raven_20,
      black_wing]
    expect: {offence: ">= 550"}
  - id: sea_wall
    name: Sea Wall
    description: The Tower and the Whale.
    have: {points: 40}
    take: [pole_star, tower_1, tower_2, tower_3, tower_6, tower_7, tower_8, tower_5, tower_9, tower_10, tower_11,
      tower_12, tower_13, tower_14, tower_16, tower_18, tower_19, tower_20, tower_21, deep_footing, high_wall,
      night_watch, last_keep, tower_17, whale_2, whale_3, whale_4, whale_5, whale_8, whale_7, whale_9, whale_10,
      whale_11, whale_12, whale_13, whale_14, whale_15, whale_17, deep_breath, thick_hide, leviathan]
    expect: {defence: ">= 1650"}
