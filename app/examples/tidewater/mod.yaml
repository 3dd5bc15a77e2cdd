# The disciplines are in skills/, one to a file. The spells come from the mod Arcana, in the folder beside this one.
mod:
  id: tidewater
  name: Tidewater
  version: 1.0.0
  description: A seafaring survival game, with a hundred skills from the first knot to the kraken.
  icon: icons/ship.svg
  depends: [arcana]
