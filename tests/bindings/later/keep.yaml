# The Keep after an update: Aim has a new id and a new price, the other skills are gone, and the elements have moved.
mod: {id: keep}
disciplines: [{id: talents}]
skills:
  - {id: dodge, discipline: talents}
  - {id: sight, aliases: aim, discipline: talents, ranks: 3, cost: 3}
elements: [{id: water, key: E}, {id: fire, key: Q}]
