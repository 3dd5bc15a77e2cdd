disciplines:
  - id: navigation
    name: Navigation
    description: Know where you are, and what is coming.
    icon: icons/compass.svg

skills:
  - id: landmarks
    discipline: navigation
    name: Landmarks
    description: Coasts that you have seen stay on your map.
    icon: icons/lighthouse.svg
  - id: stargazing
    discipline: navigation
    name: Stargazing
    description: Find north on any clear night.
    icon: icons/star.svg
  - id: weather_eye
    discipline: navigation
    name: Weather Eye
    description: See a change of weather {hours} hours ahead.
    icon: icons/weather.svg
    ranks: 3
    data: {hours: [2, 6, 12]}
  - id: sounding
    discipline: navigation
    name: Sounding
    description: Read the depth under your keel.
    icon: icons/plumb.svg
    requires: [landmarks]
  - id: charts
    discipline: navigation
    name: Charts
    description: Buy, copy and sell sea charts.
    icon: icons/map.svg
    requires: [landmarks]
    effects: {trade: 5}
  - id: compass
    discipline: navigation
    name: Compass
    description: Hold a course through fog and cloud.
    icon: icons/compass.svg
    requires: [stargazing]
  - id: moon_phases
    discipline: navigation
    name: Moon Phases
    description: Know which nights will be dark.
    icon: icons/moon.svg
    requires: [stargazing]
  - id: seabirds
    discipline: navigation
    name: Seabirds
    description: At dusk the birds show you the nearest land.
    icon: icons/gull.svg
    requires: [weather_eye]
  - id: trade_winds
    discipline: navigation
    name: Trade Winds
    description: Find the winds that carry you {speed}% faster.
    icon: icons/wind.svg
    ranks: 2
    requires: [weather_eye]
    effects: {speed: {percent: 10}}
  - id: reef_running
    discipline: navigation
    name: Reef Running
    description: Slip through shoals where pursuers run aground.
    icon: icons/coral.svg
    cost: 2
    requires: [sounding, charts]
  - id: logbook
    discipline: navigation
    name: Logbook
    description: Routes that you have sailed can be sailed again unwatched.
    icon: icons/book.svg
    requires: [charts]
  - id: dead_reckoning
    discipline: navigation
    name: Dead Reckoning
    description: Your position is off by {miles} miles a day at most.
    icon: icons/dividers.svg
    ranks: 3
    requires: [charts, compass]
    data: {miles: [20, 10, 4]}
  - id: sextant
    discipline: navigation
    name: Sextant
    description: Take your latitude at noon.
    icon: icons/sextant.svg
    cost: 2
    requires: [compass, moon_phases]
  - id: tide_tables
    discipline: navigation
    name: Tide Tables
    description: Never be left on the mud again.
    icon: icons/scroll.svg
    requires: [moon_phases]
  - id: barometer
    discipline: navigation
    name: Barometer
    description: Storms appear on your map.
    icon: icons/gauge.svg
    cost: 2
    requires: [seabirds, trade_winds]
  - id: hidden_coves
    discipline: navigation
    name: Hidden Coves
    description: Land cargo where no customs boat looks.
    icon: icons/key.svg
    cost: 2
    requires: [reef_running]
    visible: available # a surprise until then
    effects: {trade: 15}
  - id: spyglass
    discipline: navigation
    name: Spyglass
    description: Count a stranger's guns before she can count yours.
    icon: icons/spyglass.svg
    requires: [logbook]
  - id: chronometer
    discipline: navigation
    name: Chronometer
    description: At last, your longitude.
    icon: icons/hourglass.svg
    cost: 3
    requires: [dead_reckoning, sextant]
    min_spent: 10
    effects: {speed: {percent: 10}}
  - id: storm_chasing
    discipline: navigation
    name: Storm Chasing
    description: Ride a storm's edge at twice your speed.
    icon: icons/rain.svg
    cost: 2
    requires_any: [sextant, tide_tables, barometer]
    any_count: 2
  - id: round_the_world
    discipline: navigation
    name: Round the World
    description: The edge of the map is no longer the end.
    icon: icons/globe.svg
    cost: 5
    requires: [spyglass, chronometer, helm] # one from another discipline shows as a badge
    needs: {level: 20}
    effects: {trade: 20}
