#include "tests/ui/harbour.h"

#include "tests/support/scratch.h"

namespace espalier::test {

void writeHarbour(const Scratch& scratch, const QString& folder)
{
    scratch.write(folder + "/mod.yaml", R"(# A harbour town.
mod:
  id: harbour
  name: Harbour   # shown in the launcher
  version: 1.0.0

disciplines:
  - {id: sailing, name: Sailing}
  - {id: fishing, name: Fishing}
)");
    scratch.write(folder + "/skills.yaml", R"(# Costs were agreed on Tuesday.
skills:
  # Everyone starts here.
  - id: knots
    discipline: sailing
    name: Knots
    icon: icons/knot.svg
    cost: &cheap 1    # keep it cheap

  - id: rigging
    discipline: sailing
    name: 'Rigging'
    description: >
      Climb {speed} times
      as fast.
    requires: knots
    ranks: 2
    data: {speed: [1.5, 2]}

  - {id: splicing, discipline: sailing, name: Splicing, cost: *cheap, requires: [knots]}  # on one line
  - {id: reefing, discipline: sailing, name: Reefing, requires_any: [rigging, splicing]}
  - {id: bait, discipline: fishing, name: Bait, requires: [knots]}
# The end.
)");
    scratch.write(folder + "/spells.yaml", R"(elements:
  - {id: fire, name: Fire, key: Q, color: "#ff6a2b"}
  - {id: water, name: Water, key: E, color: "#2b8aff"}
  - {id: steam, name: Steam}  # only made

rules:
  - {combine: [fire, water], into: steam}

spells:
  - {id: scald, name: Scald, recipe: [steam]}
)");
    scratch.write(folder + "/icons/knot.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">
<circle cx="4" cy="4" r="3" fill="#c84"/></svg>
)");
}

void writeSmugglers(const Scratch& scratch, const QString& folder)
{
    scratch.write(folder + "/mod.yaml", "mod: {id: smugglers, name: Smugglers, depends: [harbour]}\r\n"
                                        "skills:\r\n"
                                        "- id: night_run  # no lights\r\n"
                                        "  discipline: harbour:sailing\r\n"
                                        "  requires: [harbour:reefing]\r\n"
                                        "patches:\r\n"
                                        "- {skill: harbour:splicing, set: {cost: 2}}");
}

} // namespace espalier::test
