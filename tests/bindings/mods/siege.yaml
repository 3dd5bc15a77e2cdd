mod: {id: siege, depends: keep}

skills:
  - {id: ram, discipline: keep:talents, requires: keep:snipe}
  - {id: eclipse, discipline: keep:stars, neighbours: keep:moon}

patches:
  - {skill: keep:aim, set: {cost: 4}}
