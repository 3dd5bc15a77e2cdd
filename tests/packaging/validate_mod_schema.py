"""Checks that the mod schema and `espalier check --strict` agree on what is a mistake."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import jsonschema

Mod = dict[str, Any]


def mod(**sections: Any) -> Mod:
    base = {
        "mod": {"id": "m"},
        "disciplines": [{"id": "d"}],
        "skills": [{"id": 7, "discipline": "d", "ranks": 2, "unlocks": "e"}],
        "elements": [{"id": "e", "key": 1}],
    }
    return base | sections


def skill(**fields: Any) -> Mod:
    return mod(skills=[*mod()["skills"], {"id": "a", "discipline": "d", **fields}])


def discipline(**fields: Any) -> Mod:
    return mod(disciplines={"id": "d", **fields})


def element(**fields: Any) -> Mod:
    return mod(elements={"id": "e", "key": "Q", **fields})


def patch(**operations: Any) -> Mod:
    return mod(patches=[{"skill": 7, **operations}])


SOUND = [
    *(skill(cost=cost) for cost in ("2", " 2 ", "2.0", 2.0, "007", "0x10", ["1"], [1, None], {"a": 1}, "", None, [])),
    *(skill(ranks=ranks) for ranks in ("1", "9999", "10000")),
    *(skill(needs=needs) for needs in ({"level": "-3"}, {"level": None}, {"base:fame": 1}, [], "")),
    *(skill(requires=link) for link in (7, "M:7", [7, None, ""], {"Skill": 7, "RANK": "2", "draw": "Badge"})),
    *(element(locked=truth) for truth in ("yes", "OFF", "True", "")),
    *(element(color=color) for color in (112233, "F00", "#ff6a2b")),
    *(discipline(slots=slots) for slots in ("AUTO", "13", 5)),
    skill(visible="Always", Cost=2, NAME=1.10, allow="Unknown-Key", data=[], pin={}),
    skill(pin={"Slot": "1", "row": None}),
    discipline(rows="Compact", tiers=[1, {"ID": "top", "min_spent": "0", "needs": None}]),
    patch(Set={"COST": "3", "Data.speed": 1}, add=[], remove="", delete="no"),
    mod(spellbar=[{"chain": "off", "grow_ms": "4999"}], rules="", spells=[None, {}], patches=[{}]),
    mod(translations=[{"de": {"Skills": {"7": 1984}, "elements": []}, "fr": None}]),
    discipline(tiers="top") | {"translations": {"de": {"disciplines": {"d": {"tiers": {"top": "Oben"}}}}}},
    mod(translations={"de": {"skills": {"7": {"name": "Sieben", "translated_from": {"name": "Six"}}}}}),
    {"MOD": [{"Id": 1}], "Disciplines": {"ID": "d"}, "x-notes": 1},
]

MISTAKEN = [
    *(skill(cost=cost) for cost in ("two", "-1", -1, "2.5", 2.5, [[1]], {"a": -1}, True)),
    *(skill(ranks=ranks) for ranks in ("0", 0, "10001", "20000")),
    *(skill(needs=needs) for needs in ({"level": "high"}, {"level:5": None}, "level", [1])),
    *(skill(requires=link) for link in ("a b", {"rank": 2}, {"skill": 7, "rnak": 2}, {"skill": 7, "Rank": "x"})),
    *(discipline(slots=slots) for slots in ("wide", "12", 12)),
    skill(visible="Allways"),
    skill(Cost="two"),
    skill(cots=2),
    skill(data={"damage:5": None}),
    skill(pin={"row": 1}),
    discipline(pool="a:b"),
    element(locked="maybe"),
    element(color="red"),
    patch(set={"cots": 1}),
    patch(set={"id": "b"}),
    patch(add={"cost": 1}),
    mod(patches=[{"set": {"cost": 1}}]),
    mod(skills=[{"ID": "a"}]),
    mod(skills={"a": {"discipline": "d"}}),
    mod(skils=[]),
    mod(translations={"de": {"skills": {"7": {"nmae": "x"}}}}),
]


def main() -> int:
    espalier = sys.argv[1]
    schema = json.loads(subprocess.run([espalier, "schema"], capture_output=True, check=True).stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    visible = json.dumps(schema["definitions"]["skills"]["properties"]["visible"])
    faults = [] if '"enum": ["always", "available", "owned"]' in visible else ["visible offers no completions"]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "m.yaml")
        for is_sound, cases in ((True, SOUND), (False, MISTAKEN)):
            for case in cases:
                path.write_text(json.dumps(case), encoding="utf-8")
                status = subprocess.run([espalier, "check", "--strict", path], capture_output=True, check=False)
                verdicts = {"check": status.returncode == 0, "the schema": validator.is_valid(case)}
                faults += [f"{judge} is wrong about {case}" for judge, passes in verdicts.items() if passes != is_sound]
    print("\n".join(faults))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
