disciplines:
  - id: whaling
    name: Whaling
    description: Hunt the giants of the sea, or learn from them.
    icon: icons/whale.svg
    requires: [tidewater:rowing]

skills:
  - id: whale_lore
    discipline: whaling
    name: Whale Lore
    description: Tell a whale's kind and course from its spout.
    icon: icons/spout.svg
  - id: whaleboat
    discipline: whaling
    name: Whaleboat
    description: Lower a boat in {seconds} seconds.
    icon: icons/rowboat.svg
    ranks: 2
    data: {seconds: [60, 25]}
  - id: whale_friend
    discipline: whaling
    name: Whale Friend
    description: Whales guide you through ice and shoals.
    icon: icons/whale.svg
    cost: 3
    requires: [whale_lore]
    excludes: [harpoon]
  - id: harpoon
    discipline: whaling
    name: Harpoon
    description: Strike from {yards} yards.
    icon: icons/harpoon.svg
    ranks: 3
    requires: [whale_lore, whaleboat]
    data: {yards: [5, 8, 12]}
  - id: sleigh_ride
    discipline: whaling
    name: Sleigh Ride
    description: Hold on while the whale tows you.
    icon: icons/fluke.svg
    cost: 2
    requires: [harpoon, {skill: tidewater:rowing, rank: 3}]
  - id: lamp_oil
    discipline: whaling
    name: Lamp Oil
    description: Boil blubber into oil that sells in any port.
    icon: icons/oil_lamp.svg
    cost: 2
    requires: [harpoon, tidewater:cooking]
    effects: {trade: 10}

  # This one joins a tree of the game itself.
  - id: scrimshaw
    discipline: tidewater:survival
    name: Scrimshaw
    description: Carve washed-up bone into tools and keepsakes.
    icon: icons/bone.svg
    requires: [tidewater:shelter]
