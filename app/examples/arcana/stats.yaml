# A cast starts from the player's stats. Each element on the bar adds its effects, and then the spell does.
stats:
  - {id: damage, name: Damage}
  - {id: healing, name: Healing}
  - {id: armour, name: Armour}
  - {id: mana, name: Mana}
  - {id: fire_power, name: Fire power, unit: "%"} # for a game's skills to raise
