disciplines:
  - id: seamanship
    name: Seamanship
    description: Keep her afloat, then make her fly.
    icon: icons/wheel.svg
    tiers: # a skill stands in the latest tier of its parents, unless it names one
      - {id: deckhand, name: Deckhand}
      - {id: mate, name: Mate, min_spent: 4}
      - {id: captain, name: Captain, min_spent: 14, needs: {level: 10}}

skills:
  - id: knots
    discipline: seamanship
    name: Knots
    description: Nothing that you tie comes loose in a gale.
    icon: icons/knot.svg
  - id: rowing
    discipline: seamanship
    name: Rowing
    description: Boats move {speed}% faster under oars.
    icon: icons/oars.svg
    ranks: 2
    data: {speed: [10, 20]} # a value for each rank
  - id: swimming
    discipline: seamanship
    name: Swimming
    description: You stay afloat for {minutes} minutes.
    icon: icons/wave.svg
    ranks: 2
    data: {minutes: [5, 15]}
    effects: {health: 5} # for each rank
  - id: splicing
    discipline: seamanship
    name: Splicing
    description: Mend parted lines instead of replacing them.
    icon: icons/rope.svg
    requires: [knots]
  - id: sailing
    discipline: seamanship
    name: Sailing
    description: Sail as close as {degrees} degrees to the wind.
    icon: icons/sail.svg
    ranks: 3
    cost: [1, 2, 3]
    requires: [knots, rowing]
    data: {degrees: [70, 60, 50]}
    effects: {speed: 1}
  - id: carpentry
    discipline: seamanship
    name: Carpentry
    description: Turn driftwood into planks and spars.
    icon: icons/saw.svg
    requires: [rowing]
    effects: {hull: 20}
  - id: diving
    discipline: seamanship
    name: Diving
    description: Reach the bottom at {fathoms} fathoms.
    icon: icons/bubbles.svg
    ranks: 2
    requires: [swimming]
    data: {fathoms: [4, 9]}

  - id: crows_nest
    discipline: seamanship
    name: Crow's Nest
    description: Sight land and sails from twice as far.
    icon: icons/crows_nest.svg
    tier: mate
    requires: [splicing]
  - id: rigging
    discipline: seamanship
    name: Rigging
    description: Set and furl sails {faster}% faster.
    icon: icons/pulley.svg
    tier: mate
    ranks: 2
    requires: [splicing, sailing]
    data: {faster: [20, 40]}
    effects: {speed: {percent: 5}}
  - id: helm
    discipline: seamanship
    name: Helmsman
    description: The ship turns in a tighter circle.
    icon: icons/wheel.svg
    tier: mate
    cost: 2
    requires: [{skill: sailing, rank: 2}]
  - id: anchoring
    discipline: seamanship
    name: Anchoring
    description: Ride out the night on any shore.
    icon: icons/anchor.svg
    tier: mate
    requires: [sailing]
  - id: caulking
    discipline: seamanship
    name: Caulking
    description: The hull stands {hull}% more.
    icon: icons/bucket.svg
    tier: mate
    ranks: 3
    requires: [carpentry]
    effects: {hull: {percent: [15, 30, 50]}} # a list gives the total at each rank
  - id: pearl_diving
    discipline: seamanship
    name: Pearl Diving
    description: One oyster in {odds} holds a pearl.
    icon: icons/pearl.svg
    tier: mate
    requires: [{skill: diving, rank: 2}]
    data: {odds: 12}
    effects: {trade: 5}
  - id: storm_sails
    discipline: seamanship
    name: Storm Sails
    description: Keep your way in weather that dismasts others.
    icon: icons/storm_sail.svg
    cost: 2
    requires: [rigging, helm]
    effects: {speed: {percent: 15}}
  - id: shanties
    discipline: seamanship
    name: Shanties
    description: A singing crew works as one. Choose their songs.
    icon: icons/note.svg
    requires: [helm]
    options: # a choice node: the player picks one, and may swap it
      - id: hauling
        name: Hauling Songs
        description: Sail {speed}% faster.
        icon: icons/rope.svg
        effects: {speed: {percent: 10}}
      - id: battle
        name: Battle Songs
        description: Boarders deal {melee}% more damage.
        icon: icons/crossed_swords.svg
        effects: {melee: {percent: 25}}
  - id: copper_hull
    discipline: seamanship
    name: Copper Hull
    description: No worm or barnacle slows you again.
    icon: icons/hammer.svg
    cost: 3
    requires: [anchoring, caulking]
    effects: {hull: 40, speed: 0.5}
  - id: salvage
    discipline: seamanship
    name: Salvage
    description: Raise cargo from wrecks.
    icon: icons/chest.svg
    cost: 2
    requires: [caulking, pearl_diving]
    effects: {trade: 10}

  # A captain is a privateer or a merchant, never both.
  - id: privateer
    discipline: seamanship
    name: Privateer
    description: Take prizes under a letter of marque.
    icon: icons/flag.svg
    tier: captain
    cost: 3
    requires_any: [storm_sails, shanties]
    excludes: [merchant]
    effects: {shot: {percent: 20}, melee: {percent: 20}}
  - id: flagship
    discipline: seamanship
    name: Flagship
    description: Lead up to {ships} other ships.
    icon: icons/ship.svg
    tier: captain
    cost: 4
    requires: [shanties, copper_hull]
    data: {ships: 3}
    effects: {hull: {times: 1.25}}
  - id: merchant
    discipline: seamanship
    name: Merchant
    description: Every port pays {trade}% more for your cargo.
    icon: icons/coins.svg
    tier: captain
    cost: 3
    requires_any: [copper_hull, salvage]
    effects: {trade: 25}
