disciplines:
  - id: survival
    name: Survival
    description: Stay alive on whatever shore you wash up on.
    icon: icons/campfire.svg

skills:
  - id: foraging
    discipline: survival
    name: Foraging
    description: Find {provisions}% more food ashore.
    icon: icons/berries.svg
    ranks: 3
    effects: {provisions: {percent: [20, 40, 75]}}
  - id: firemaking
    discipline: survival
    name: Firemaking
    description: Light a fire with wet wood.
    icon: icons/campfire.svg
  - id: beachcombing
    discipline: survival
    name: Beachcombing
    description: Each tide leaves something of use.
    icon: icons/shell.svg

  # Nine skills of one depth: a row holds seven, and the rest flow into the next.
  - id: herbs
    discipline: survival
    name: Herbs
    description: Tell the plants that heal from those that kill.
    icon: icons/leaf.svg
    requires: [foraging]
  - id: citrus
    discipline: survival
    name: Citrus
    description: Your crew never gets scurvy.
    icon: icons/lemon.svg
    requires: [foraging]
    effects: {health: 10}
  - id: coconuts
    discipline: survival
    name: Coconuts
    description: Food, drink and rope from a single tree.
    icon: icons/palm.svg
    requires: [foraging]
  - id: cooking
    discipline: survival
    name: Cooking
    description: Meals fill you for {hours} hours.
    icon: icons/pot.svg
    ranks: 2
    requires: [foraging, firemaking]
    data: {hours: [8, 12]}
    effects: {health: 5}
  - id: torches
    discipline: survival
    name: Torches
    description: Explore caves, and keep beasts away.
    icon: icons/torch.svg
    requires: [firemaking]
  - id: shelter
    discipline: survival
    name: Shelter
    description: Sleep dry and wake rested.
    icon: icons/tent.svg
    requires: [firemaking, beachcombing]
  - id: fishing
    discipline: survival
    name: Fishing
    description: A fish bites every {minutes} minutes.
    icon: icons/hook.svg
    ranks: 3
    requires: [beachcombing]
    data: {minutes: [10, 6, 3]}
    effects: {provisions: 1}
  - id: crabbing
    discipline: survival
    name: Crabbing
    description: Set pots that fill while you are away.
    icon: icons/crab.svg
    requires: [beachcombing]
  - id: rainwater
    discipline: survival
    name: Rainwater
    description: Every shower refills your casks.
    icon: icons/drop.svg
    requires: [beachcombing]
    effects: {provisions: 3}

  - id: remedies
    discipline: survival
    name: Remedies
    description: Brew cures for fever and venom.
    icon: icons/potion.svg
    cost: 2
    requires: [herbs]
  - id: grog
    discipline: survival
    name: Grog
    description: Water keeps, and so does the crew's temper.
    icon: icons/mug.svg
    requires: [citrus, coconuts]
  - id: salting
    discipline: survival
    name: Salting
    description: Food keeps for {weeks} weeks.
    icon: icons/barrel.svg
    ranks: 2
    requires: [cooking]
    data: {weeks: [6, 20]}
    effects: {provisions: 5}
  - id: signals
    discipline: survival
    name: Signals
    description: Passing ships may stop for you.
    icon: icons/lantern.svg
    requires: [torches]
  - id: nets
    discipline: survival
    name: Nets
    description: Catch a whole shoal at once.
    icon: icons/net.svg
    cost: 2
    requires: [fishing, knots]
    effects: {provisions: 4}
  - id: spearing
    discipline: survival
    name: Spearing
    description: Hunt the big fish of the reef.
    icon: icons/fish.svg
    requires: [{skill: fishing, rank: 2}]
  - id: surgeon
    discipline: survival
    name: Surgeon
    description: Bring a fallen shipmate back to their feet.
    icon: icons/heart.svg
    cost: 3
    requires: [remedies, grog]
    effects: {health: {percent: 25}}
  - id: feast
    discipline: survival
    name: Feast
    description: A day of strength for the whole crew.
    icon: icons/meat.svg
    cost: 2
    requires: [grog, salting]
  - id: castaway
    discipline: survival
    name: Castaway
    description: After a shipwreck you keep {items} things.
    icon: icons/bottle.svg
    cost: 2
    requires_any: [signals, shelter]
    min_spent: 8
    data: {items: 5}
  - id: shark_hunter
    discipline: survival
    name: Shark Hunter
    description: Now they avoid you.
    icon: icons/fin.svg
    cost: 3
    requires: [nets, spearing]
    effects: {melee: 3}
