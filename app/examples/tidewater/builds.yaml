# `espalier check` replays these, and so does the editor after every edit.
builds:
  - id: racer
    name: Racer
    description: Outruns whatever it cannot outfight.
    take: [knots, rowing, sailing, sailing, sailing, splicing, rigging, helm, shanties/hauling, storm_sails]
    have: {points: 15, level: 8}
    expect: {speed: ">= 9"}
  - id: gunner
    name: Gunner
    description: Learns just enough sailing to bring the guns to bear.
    take: [knots, rowing, sailing, powder, cannons, cannons, cannons, round_shot, round_shot]
    have: {points: 9, level: 5}
    expect: {reload: 45, firepower: 40}
  - id: fire_witch
    name: Fire Witch
    take: [stargazing, embers, embers, embers, sea_voice, runes]
    have: {points: 1, lore: 5}
    expect: {fire_power: 35}
