mod:
  id: firewarden
  name: Firewarden
  version: 1.0.0
  description: A class talent tree, with thirty points to spend on damage or on staying alive.
  icon: icons/flame.svg

tags:
  - {id: passive, name: Passive, frame: circle, color: "#c9772b"}
  - {id: spell, name: Spell, frame: square, color: "#c8442e"}
  - {id: choice, name: Choice, frame: diamond, color: "#8a5cc2"}
  - {id: capstone, name: Capstone, max: 2, frame: hexagon, size: large, color: "#d9a521"}

stats:
  - {id: damage, name: Spell damage, base: 100}
  - {id: haste, name: Haste, unit: "%"}
  - {id: crit, name: Critical chance, base: 5, max: 100, unit: "%"}
  - {id: dps, name: Damage per second, formula: damage * (1 + haste / 100) * (1 + crit / 100)}
  - {id: health, name: Health, base: 400}
  - {id: ward, name: Ward, max: 75, unit: "%"}
  - {id: toughness, name: Toughness, formula: health / (1 - ward / 100)}

disciplines:
  - id: talents
    name: Firewarden
    icon: icons/flame.svg
    slots: 9
    lines: straight
    link_rank: max
    budget: 30
    tiers:
      - {id: novice, name: Novice}
      - {id: adept, name: Adept, min_spent: 8}
      - {id: master, name: Master, min_spent: 20}

skills:
  - id: kindle
    discipline: talents
    name: Kindle
    icon: icons/flame.svg
    tags: [spell]
    description: "+{damage} spell damage."
    effects: {damage: 10}

  - id: dry_tinder
    discipline: talents
    name: Dry Tinder
    icon: icons/wheat.svg
    tags: [passive]
    ranks: 2
    requires_any: [kindle]
    description: "{damage}% more spell damage."
    effects: {damage: {percent: 3}}

  - id: steady_breath
    discipline: talents
    name: Steady Breath
    icon: icons/wind.svg
    tags: [passive]
    requires_any: [kindle]
    description: "Casting is {haste}% faster."
    effects: {haste: 4}

  - id: warm_blood
    discipline: talents
    name: Warm Blood
    icon: icons/heart.svg
    tags: [passive]
    ranks: 2
    requires_any: [kindle]
    description: "+{health} health."
    effects: {health: 20}

  - id: spark
    discipline: talents
    name: Spark
    icon: icons/bolt.svg
    tags: [passive]
    requires_any: [dry_tinder]
    description: "+{crit}% critical chance."
    effects: {crit: 4}

  - id: scorch
    discipline: talents
    name: Scorch
    icon: icons/torch.svg
    tags: [spell]
    requires_any: [dry_tinder, steady_breath]
    description: "+{damage} spell damage."
    effects: {damage: 7}

  - id: bellows
    discipline: talents
    name: Bellows
    icon: icons/gauge.svg
    tags: [passive]
    ranks: 2
    requires_any: [steady_breath]
    description: "Casting is {haste}% faster."
    effects: {haste: 2}

  - id: ember_ward
    discipline: talents
    name: Ember Ward
    icon: icons/shield.svg
    tags: [spell]
    requires_any: [steady_breath, warm_blood]
    description: "Your ward stops {ward}% more of each blow."
    effects: {ward: 6}

  - id: hearthstone
    discipline: talents
    name: Hearthstone
    icon: icons/campfire.svg
    tags: [passive]
    requires_any: [warm_blood]
    description: "{health}% more health."
    effects: {health: {percent: 8}}

  - id: flint_eye
    discipline: talents
    name: Flint Eye
    icon: icons/eye.svg
    tags: [passive]
    ranks: 2
    requires_any: [spark]
    description: "+{crit}% critical chance."
    effects: {crit: 2}

  - id: slow_burn
    discipline: talents
    name: Slow Burn
    icon: icons/candle.svg
    tags: [passive]
    requires_any: [scorch]
    description: "{damage}% more spell damage. Casting is 2% slower."
    effects: {damage: {percent: 7}, haste: -2}

  - id: stance
    discipline: talents
    name: Stance
    icon: icons/crossed_swords.svg
    tags: [choice]
    requires_any: [bellows]
    options:
      - id: blaze
        name: Blaze
        icon: icons/flame.svg
        description: "Spell damage is multiplied by {damage}."
        effects: {damage: {times: 1.06}}
      - id: smoulder
        name: Smoulder
        icon: icons/fog.svg
        description: "Your ward stops {ward}% more of each blow."
        effects: {ward: 8}

  - id: ash_coat
    discipline: talents
    name: Ash Coat
    icon: icons/armour.svg
    tags: [passive]
    requires_any: [ember_ward]
    description: "+{health} health."
    effects: {health: 30}

  - id: banked_coals
    discipline: talents
    name: Banked Coals
    icon: icons/pot.svg
    tags: [passive]
    ranks: 2
    requires_any: [hearthstone]
    description: "Your ward stops {ward}% more of each blow."
    effects: {ward: 3}

  - id: flashpoint
    discipline: talents
    name: Flashpoint
    icon: icons/explosion.svg
    tags: [passive]
    tier: adept
    requires_any: [flint_eye]
    description: "+{crit}% critical chance."
    effects: {crit: 5}

  - id: fireball
    discipline: talents
    name: Fireball
    icon: icons/hot_shot.svg
    tags: [spell]
    tier: adept
    requires_any: [flint_eye, slow_burn]
    description: "+{damage} spell damage."
    effects: {damage: 12}

  - id: updraught
    discipline: talents
    name: Updraught
    icon: icons/feather.svg
    tags: [passive]
    tier: adept
    ranks: 2
    requires_any: [slow_burn, stance, ash_coat]
    description: "Casting is {haste}% faster."
    effects: {haste: 3}

  - id: cauterise
    discipline: talents
    name: Cauterise
    icon: icons/dagger.svg
    tags: [spell]
    tier: adept
    requires_any: [ash_coat, banked_coals]
    description: "{health}% more health."
    effects: {health: {percent: 10}}

  - id: kiln_skin
    discipline: talents
    name: Kiln Skin
    icon: icons/anvil.svg
    tags: [passive]
    tier: adept
    requires_any: [banked_coals]
    description: "Your ward stops {ward}% more of each blow."
    effects: {ward: 5}

  - id: hair_trigger
    discipline: talents
    name: Hair Trigger
    icon: icons/target.svg
    tags: [passive]
    ranks: 2
    requires_any: [flashpoint]
    description: "+{crit}% critical chance."
    effects: {crit: 3}

  - id: white_heat
    discipline: talents
    name: White Heat
    icon: icons/sun.svg
    tags: [passive]
    ranks: 2
    requires_any: [fireball]
    description: "{damage}% more spell damage."
    effects: {damage: {percent: 4}}

  - id: quickmatch
    discipline: talents
    name: Quickmatch
    icon: icons/hourglass.svg
    tags: [passive]
    requires_any: [updraught]
    description: "Casting is {haste}% faster."
    effects: {haste: 5}

  - id: lamp_oil
    discipline: talents
    name: Lamp Oil
    icon: icons/lantern.svg
    tags: [passive]
    ranks: 2
    requires_any: [cauterise]
    description: "+{health} health. +{damage} spell damage."
    effects: {health: 25, damage: 2}

  - id: cinder_veil
    discipline: talents
    name: Cinder Veil
    icon: icons/ghost.svg
    tags: [passive]
    ranks: 2
    requires_any: [kiln_skin]
    description: "Your ward stops {ward}% more of each blow."
    effects: {ward: 3}

  - id: temper
    discipline: talents
    name: Temper
    icon: icons/sword.svg
    tags: [choice]
    requires_any: [hair_trigger, white_heat]
    options:
      - id: wild
        name: Wild
        icon: icons/thunder.svg
        description: "+{crit}% critical chance."
        effects: {crit: 8}
      - id: patient
        name: Patient
        icon: icons/plumb.svg
        description: "{damage}% more spell damage."
        effects: {damage: {percent: 9}}

  - id: powder_keg
    discipline: talents
    name: Powder Keg
    icon: icons/keg.svg
    tags: [passive]
    requires_any: [white_heat]
    description: "+{damage} spell damage."
    effects: {damage: 9}

  - id: firestorm
    discipline: talents
    name: Firestorm
    icon: icons/whirlpool.svg
    tags: [spell]
    requires_any: [white_heat, quickmatch, lamp_oil]
    description: "Spell damage is multiplied by {damage}."
    effects: {damage: {times: 1.1}}

  - id: smoke_signal
    discipline: talents
    name: Smoke Signal
    icon: icons/flag.svg
    tags: [passive]
    requires_any: [lamp_oil]
    description: "Casting is {haste}% faster. +{health} health."
    effects: {haste: 4, health: 15}

  - id: mantle
    discipline: talents
    name: Mantle
    icon: icons/helmet.svg
    tags: [choice]
    requires_any: [lamp_oil, cinder_veil]
    options:
      - id: iron
        name: Mantle of Iron
        icon: icons/shield.svg
        description: "Your ward stops {ward}% more of each blow."
        effects: {ward: 8}
      - id: thorns
        name: Mantle of Thorns
        icon: icons/trident.svg
        description: "+{damage} spell damage."
        effects: {damage: 8}

  - id: searing_edge
    discipline: talents
    name: Searing Edge
    icon: icons/axe.svg
    tags: [passive]
    ranks: 2
    requires_any: [temper]
    description: "+{crit}% critical chance."
    effects: {crit: 3}

  - id: heavy_smoke
    discipline: talents
    name: Heavy Smoke
    icon: icons/fog.svg
    tags: [passive]
    requires_any: [powder_keg]
    description: "{damage}% more spell damage. Casting is 12% slower."
    effects: {damage: {percent: 18}, haste: -12}

  - id: draw_the_heat
    discipline: talents
    name: Draw the Heat
    icon: icons/wand.svg
    tags: [passive]
    ranks: 2
    requires_any: [firestorm]
    description: "{damage}% more spell damage."
    effects: {damage: {percent: 4}}

  - id: second_wind
    discipline: talents
    name: Second Wind
    icon: icons/potion.svg
    tags: [passive]
    requires_any: [smoke_signal]
    description: "Casting is {haste}% faster."
    effects: {haste: 5}

  - id: obsidian
    discipline: talents
    name: Obsidian
    icon: icons/gem.svg
    tags: [passive]
    ranks: 2
    requires_any: [mantle]
    description: "{health}% more health."
    effects: {health: {percent: 7}}

  - id: sunspot
    discipline: talents
    name: Sunspot
    icon: icons/star.svg
    tags: [passive]
    tier: master
    requires_any: [searing_edge]
    description: "+{crit}% critical chance."
    effects: {crit: 6}

  - id: meteor
    discipline: talents
    name: Meteor
    icon: icons/bomb.svg
    tags: [spell]
    tier: master
    requires_any: [searing_edge, heavy_smoke]
    description: "+{damage} spell damage."
    effects: {damage: 16}

  - id: runes_of_flame
    discipline: talents
    name: Runes of Flame
    icon: icons/rune.svg
    tags: [passive]
    tier: master
    requires_any: [heavy_smoke, draw_the_heat, second_wind]
    description: "Casting is {haste}% faster."
    effects: {haste: 6}

  - id: fire_walk
    discipline: talents
    name: Fire Walk
    icon: icons/boot.svg
    tags: [spell]
    tier: master
    requires_any: [second_wind, obsidian]
    description: "Casting is {haste}% faster. Your ward stops {ward}% more of each blow."
    effects: {haste: 4, ward: 4}

  - id: furnace_heart
    discipline: talents
    name: Furnace Heart
    icon: icons/orb.svg
    tags: [passive]
    tier: master
    requires_any: [obsidian]
    description: "+{health} health. +{damage} spell damage."
    effects: {health: 50, damage: 5}

  - id: wildfire
    discipline: talents
    name: Wildfire
    icon: icons/tree.svg
    tags: [passive]
    ranks: 2
    requires_any: [sunspot, meteor]
    description: "{damage}% more spell damage."
    effects: {damage: {percent: 5}}

  - id: oath
    discipline: talents
    name: Oath
    icon: icons/scroll.svg
    tags: [choice]
    requires_any: [meteor, runes_of_flame, fire_walk]
    options:
      - id: ruin
        name: Oath of Ruin
        icon: icons/skull.svg
        description: "Spell damage is multiplied by {damage}. 15% less health."
        effects: {damage: {times: 1.1}, health: {percent: -15}}
      - id: shelter
        name: Oath of Shelter
        icon: icons/tent.svg
        description: "Health is multiplied by {health}."
        effects: {health: {times: 1.15}}

  - id: undying_ember
    discipline: talents
    name: Undying Ember
    icon: icons/amulet.svg
    tags: [passive]
    ranks: 2
    requires_any: [fire_walk, furnace_heart]
    description: "{health}% more health. {damage}% more spell damage."
    effects: {health: {percent: 6}, damage: {percent: 2}}

  - id: eruption
    discipline: talents
    name: Eruption
    icon: icons/volcano.svg
    tags: [capstone]
    requires_any: [wildfire]
    description: "Spell damage is multiplied by {damage}."
    effects: {damage: {times: 1.12}}

  - id: crown_of_cinders
    discipline: talents
    name: Crown of Cinders
    icon: icons/crown.svg
    tags: [capstone]
    requires_any: [oath]
    description: "Casting is {haste}% faster. +{crit}% critical chance."
    effects: {haste: 9, crit: 5}

  - id: phoenix
    discipline: talents
    name: Phoenix
    icon: icons/gull.svg
    tags: [capstone]
    requires_any: [undying_ember]
    description: "Health is multiplied by {health}. {damage}% more spell damage."
    effects: {health: {times: 1.25}, damage: {percent: 6}}

builds:
  - id: glass_cannon
    name: Glass Cannon
    description: All for damage.
    have: {points: 30}
    take: [kindle, dry_tinder, dry_tinder, steady_breath, scorch, bellows, bellows, slow_burn, stance/blaze,
      fireball, updraught, updraught, white_heat, white_heat, quickmatch, temper/wild, powder_keg, firestorm,
      searing_edge, searing_edge, draw_the_heat, draw_the_heat, sunspot, meteor, runes_of_flame, wildfire, wildfire,
      oath/ruin, eruption, crown_of_cinders]
    expect: {dps: ">= 500"}
  - id: living_furnace
    name: Living Furnace
    description: All for staying alive.
    have: {points: 30}
    take: [kindle, steady_breath, warm_blood, warm_blood, bellows, bellows, ember_ward, hearthstone,
      stance/smoulder, ash_coat, banked_coals, banked_coals, cauterise, kiln_skin, lamp_oil, lamp_oil, cinder_veil,
      cinder_veil, smoke_signal, mantle/iron, obsidian, obsidian, fire_walk, furnace_heart, oath/shelter,
      undying_ember, undying_ember, phoenix]
    expect: {toughness: ">= 1900"}
