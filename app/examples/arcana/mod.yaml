# Seven elements on the keys Q E R 1 2 3 4. Open the preview's Spells page, press Q and E, then Space.
mod:
  id: arcana
  name: Arcana
  version: 1.0.0
  icon: icons/tempest.svg
  description: Elements that boil, freeze, melt and cancel on a bar of five slots.
