# `espalier check` runs these, and so does the editor after every edit. The preview records one with a click.
tests:
  - {press: [fire, water], bar: [steam], spell: scald, expect: {damage: 12}}
  - {press: [fire, cold], bar: []}
  - {press: [lightning, lightning, lightning, lightning, water], bar: [water]}
  - {press: [shield, earth, shield], bar: [shield, earth], mode: self, spell: stoneskin, expect: {armour: 15, damage: 0}}
  - {press: [air, lightning, fire, water], bar: [air, storm], spell: tempest}
