# An add-on never touches the files of the game. It adds entries of its own, and patches those of others.
mod:
  id: tidewater-whaling
  name: Tidewater Whaling
  version: 1.0.0
  description: An add-on that gives Tidewater a new discipline, and patches some of its skills.
  icon: icons/whale.svg
  depends: [{id: tidewater, version: ">=1.0"}]

patches:
  - skill: tidewater:rowing # whalers row harder
    set: {ranks: 3, data.speed: [10, 20, 35]}
  - skill: tidewater:salting
    set: {cost: 2}
  - skill: tidewater:castaway # one more way to get there
    add: {requires_any: [scrimshaw]}
