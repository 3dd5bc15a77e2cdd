disciplines:
  - id: gunnery
    name: Gunnery
    description: Powder, shot and cold steel.
    icon: icons/cannon.svg
    requires: [sailing] # closed until the player can sail
    budget: 24 # too little for everything, so that players must choose
    tiers:
      - {id: recruit, name: Recruit}
      - {id: gunner, name: Gunner, min_spent: 3}
      - {id: master, name: Master Gunner, min_spent: 10, needs: {level: 15}}

skills:
  - id: powder
    discipline: gunnery
    name: Powder
    description: Mix your own, and keep it dry.
    icon: icons/keg.svg
  - id: cutlass
    discipline: gunnery
    name: Cutlass
    description: Your cuts deal {melee} more damage.
    icon: icons/sword.svg
    ranks: 3
    effects: {melee: [3, 6, 10]}
  - id: cannons
    discipline: gunnery
    name: Cannons
    description: Reload in {seconds} seconds.
    icon: icons/cannon.svg
    ranks: 3
    requires: [powder]
    data: {seconds: [90, 70, 45]}
    effects: {reload: [-30, -50, -75]}
  - id: grenades
    discipline: gunnery
    name: Grenades
    description: Clear a deck before you set foot on it.
    icon: icons/bomb.svg
    requires: [powder]
  - id: pistols
    discipline: gunnery
    name: Pistols
    description: Open any fight with one sure shot.
    icon: icons/pistol.svg
    requires: [powder]
    effects: {melee: 2}
  - id: parry
    discipline: gunnery
    name: Parry
    description: Turn aside one blow in {odds}.
    icon: icons/shield.svg
    ranks: 2
    requires: [cutlass]
    data: {odds: [5, 3]}
  - id: grapples
    discipline: gunnery
    name: Grapples
    description: Haul an enemy alongside.
    icon: icons/grapple.svg
    requires: [cutlass]

  - id: round_shot
    discipline: gunnery
    name: Round Shot
    description: Deals {damage} times the damage to {target}.
    icon: icons/round_shot.svg
    tier: gunner
    ranks: 2
    requires: [cannons]
    data: {damage: [1.25, 1.5], target: hulls}
    effects: {shot: {percent: 25}}
  # These take their ranks, cost and description from Round Shot.
  - id: chain_shot
    discipline: gunnery
    name: Chain Shot
    icon: icons/chain_shot.svg
    like: round_shot
    tier: gunner
    requires: [cannons]
    data: {damage: [1.5, 2], target: rigging}
    effects: {shot: {percent: 10}}
  - id: grape_shot
    discipline: gunnery
    name: Grape Shot
    icon: icons/grape_shot.svg
    like: round_shot
    tier: gunner
    requires: [cannons]
    data: {damage: [1.5, 2], target: crews}
    effects: {shot: {percent: 10}}
  - id: hot_shot
    discipline: gunnery
    name: Hot Shot
    icon: icons/hot_shot.svg
    like: round_shot
    tier: gunner
    requires: [{skill: cannons, rank: 2}]
    data: {damage: [2, 3], target: magazines}
    effects: {shot: {percent: 10}}
  - id: marksman
    discipline: gunnery
    name: Marksman
    description: Pick off officers from the tops.
    icon: icons/target.svg
    tier: gunner
    cost: 2
    requires: [pistols]
  - id: duelling
    discipline: gunnery
    name: Duelling
    description: Challenge a captain, and win the ship with one fight.
    icon: icons/crossed_swords.svg
    tier: gunner
    cost: 2
    requires: [pistols, parry]
    effects: {melee: {percent: 30}}
  - id: boarding_axe
    discipline: gunnery
    name: Boarding Axe
    description: No door or netting stops you.
    icon: icons/axe.svg
    tier: gunner
    requires: [grapples]

  - id: mortar
    discipline: gunnery
    name: Mortar
    description: Shell forts from beyond their range.
    icon: icons/mortar.svg
    tier: master
    cost: 3
    requires: [{skill: round_shot, rank: 2}]
    effects: {shot: 10}
  - id: broadside
    discipline: gunnery
    name: Broadside
    description: Every gun on one side fires at once.
    icon: icons/explosion.svg
    tier: master
    cost: 4
    requires_any: [chain_shot, grape_shot, hot_shot]
    any_count: 2
    excludes: [no_quarter]
    effects: {shot: {times: 2}, reload: 20}
  - id: fire_ship
    discipline: gunnery
    name: Fire Ship
    description: Send a burning hulk into their line.
    icon: icons/flame.svg
    tier: master
    cost: 3
    requires: [hot_shot]
  - id: no_quarter
    discipline: gunnery
    name: No Quarter
    description: Weaker crews strike their colours at the sight of you.
    icon: icons/skull.svg
    tier: master
    cost: 4
    requires: [duelling, boarding_axe]
    effects: {melee: {times: 1.5}}
