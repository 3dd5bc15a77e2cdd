# A translation may be partial: what it leaves out shows in the mod's own words.
translations:
  de:
    disciplines:
      seamanship:
        name: Seemannschaft
        tiers: {deckhand: Matrose, mate: Maat, captain: Kapitän}
      navigation: {name: Navigation}
      survival: {name: Überleben}
      gunnery:
        name: Geschützkunde
        tiers: {recruit: Rekrut, gunner: Kanonier, master: Stückmeister}
      sea_magic: {name: Meeresmagie}
    stats:
      level: {name: Stufe}
      health: {name: Gesundheit}
      speed: {name: Fahrt}
      hull: {name: Rumpf}
    skills:
      knots:
        name: Knoten
        description: Was du knüpfst, löst sich in keinem Sturm.
      rowing:
        name: Rudern
        description: Boote fahren unter Riemen {speed} % schneller.
      swimming:
        name: Schwimmen
        description: Du hältst dich {minutes} Minuten über Wasser.
      splicing: {name: Spleißen}
      sailing:
        name: Segeln
        description: Segle bis auf {degrees} Grad an den Wind.
      carpentry: {name: Zimmern}
      diving: {name: Tauchen}
      crows_nest: {name: Krähennest}
      rigging: {name: Takelage}
      helm: {name: Rudergänger}
      anchoring: {name: Ankern}
      caulking: {name: Kalfatern}
      pearl_diving: {name: Perlentauchen}
      storm_sails: {name: Sturmsegel}
      shanties:
        name: Seemannslieder
        options: {hauling: {name: Arbeitslieder}, battle: {name: Kampflieder}}
      copper_hull: {name: Kupferrumpf}
      salvage: {name: Bergung}
      privateer: {name: Freibeuter}
      flagship: {name: Flaggschiff}
      merchant: {name: Kauffahrer}
