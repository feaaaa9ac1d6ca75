"""Sound files for the fuzzer to start from."""

import json
from functools import cache
from random import Random

import yaml

from battlematrix.content import bundled_files
from tests.importers import exports

SCENARIO = """
format: 1
name: The ford
rules: battle-matrix-cards
table: {width: 24, depth: 16, ground: sand, credit: Ours}
rounds: 3
first: red
briefing: Cross it.
terrain:
  - {kind: woods, name: Copse, area: [[2, 5], [6, 5], [6, 9], [2, 9]]}
  - {kind: hill, level: 2, area: [[16, 5], [22, 5], [20, 10]]}
  - {kind: water, width: 1, line: [[8, 0], [9, 8], [8, 16]]}
  - {kind: high-wall, line: [[12, 8], [15, 8]]}
objectives: [{name: Ford, at: [9, 8], points: 2}]
hints: [{text: Look first., when: spot, side: red, at: [4, 7]}]
conditions: [{name: Mist, side: blue, effects: [{kind: limit, what: sight, by: 14}]}]
sides:
  - id: red
    stance: defend
    deploy: [[0, 0], [24, 0], [24, 5], [0, 5]]
    units:
      - {name: Foot, type: infantry, stands: 3, at: [13, 5]}
      - {name: Guns, type: artillery, base: [40mm, 40mm]}
      - {name: Major, type: infantry, leader: true, at: [18, 2], hidden: true}
    deployments: [{posts: [{unit: Guns, at: [4, 2]}]}, {posts: [{unit: Guns, at: [21, 2]}]}]
    dummies: [[11, 1]]
  - id: blue
    players: [Ann, Bo]
    units:
      - {name: Horse, type: cavalry, stands: 2, player: 2}
      - {name: Rifles, type: infantry, stands: 2, at: [17, 12], formation: column}
    dummies: 1
"""

_CLUB = """
rules:
  base: battle-matrix-1944
  weapons: {mines: {range: 1, heavy: true, indirect: true, traits: [piercing]}}
  rows:
    - {name: Shield, matrix: duck, firer: [rifle], target: [elite, not armoured], by: 1}
    - {name: Keen eyes, matrix: spot, firer: [elite], short: 2, medium: 3}
objectives:
  - {name: The bridge, at: [9, 8], points: 2}
  - {name: The farm, at: [20, 12], points: 3, side: red, secret: true}
triggers:
  - {name: Mines, known_to: red, when: {enters: [[10, 9], [22, 9], [16, 13]], side: blue}, repeat: true,
     effects: [{kind: attack, by: 2, weapon: mines}]}
  - {name: Blaze, when: {after: 0}, repeat: true, effects: [{kind: terrain, what: fire, feature: The barn, by: 1}]}
  - {name: Prize, when: {holds: The bridge}, effects: [{kind: points, by: 3}]}
  - {name: Panic, when: {round: 2}, chance: 3, known_to: umpire, effects: [{kind: displace, by: 4, unit: Marines}]}
  - {name: Relief, when: {revealed: Shermans}, effects: [{kind: spawn, what: infantry, side: red, at: [3, 3]}]}
"""
_RESERVES = """
- {name: Shermans, type: tank, traits: [elite], hidden: true, arrives: {round: 1, area: [[12, 0], [20, 0], [16, 5]]}}
- {name: Marines, type: infantry, stands: 2, traits: [elite], arrives: {round: 2, chance: 3, at: [21, 14]}}
- {name: Barrage, says: Shells fall., about: place, strength: strong, uses: 2, effects: [{kind: attack, by: 2}]}
"""


def _plain(text):
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def small_scenario():
    return _plain(SCENARIO)


def club_scenario():
    """The small one, with triggers, rows, traits, reserves, and a side's own objective and argument."""
    plain, (tanks, marines, barrage) = small_scenario() | _plain(_CLUB), _plain(_RESERVES)
    red, blue = plain["sides"]
    plain["terrain"][0]["name"], plain["terrain"][1]["name"] = "The barn", "The tomb"
    red |= {"units": [*red["units"], tanks], "dummies_arrive": [{"round": "2", "at": ["6", "2"]}]}
    blue |= {"units": [*blue["units"], marines], "ready_made": {"barrage": barrage}}
    return plain


@cache
def bundled(shelf):
    """Without the very large ones, which would take all the time."""
    paths = [path for path in bundled_files.bundled(shelf).values() if path.stat().st_size < 12_000]
    return [_plain(path.read_text(encoding="utf-8")) for path in paths]


def story(chance: Random):
    """Its tables and armies are found from any folder."""
    found = json.loads(json.dumps(chance.choice(bundled("stories"))))
    for part in (*found.get("areas", ()), *found["cast"]):
        for key in {"table", "army"} & part.keys():
            part[key] = str(bundled_files.DATA / "stories" / part[key])
    return found


@cache
def pictures():
    image = exports.quartered((48, 32))
    turned = image.getexif()
    turned[0x0112] = 6
    return [
        *(exports.saved(image.convert(mode)) for mode in ("RGB", "RGBA", "P", "LA", "1")),
        exports.saved(image.convert("L").convert("I").convert("I;16")),
        exports.saved(image, save_all=True, append_images=[image.rotate(180)]),
        *(exports.saved(image, form, exif=turned) for form in ("PNG", "JPEG", "WEBP")),
        exports.saved(image.convert("CMYK"), "JPEG", progressive=True),
        exports.saved(image.convert("RGBA"), "WEBP", lossless=True),
    ]


def village():
    area, box, way = exports.area, exports.box, exports.way
    woods = area(box(200, 200, 300, 300), box(230, 230, 260, 260), natural="wood", barrier="fence")
    ponds = area(box(300, 20, 340, 60), tags={"natural": "water"})
    ponds["geometry"] = {"type": "MultiPolygon", "coordinates": [ponds["geometry"]["coordinates"]]}
    return exports.geojson(
        area(box(20, 20, 40, 35), building="yes", name="Mill"),
        woods,
        ponds,
        way([(0, 100), (240, 110), (480, 100)], waterway="river", width="12 m"),
        way([(100, 80), (100, 130)], highway="primary", bridge="yes"),
        way([(50, 300), (90, 340)], other_tags='"barrier"=>"wall"'),
    ) | {"crs": {"type": "name", "properties": {"name": "urn:ogc:def:crs:OGC:1.3:CRS84"}}}


def osm_village():
    return exports.osm(
        (exports.box(20, 20, 40, 35), {"building": "yes", "name": "Mill"}),
        ([(200, 200), (300, 200), (300, 300)], {}),
        ([(300, 300), (200, 300), (200, 200)], {}),
        (exports.box(230, 230, 260, 260), {}),
        ([(0, 100), (240, 110), (720, 100)], {"waterway": "river", "width": "12 m"}),
        ([(100, 20), (100, 130), (120, 450)], {"highway": "primary"}),
        ([(50, 300), (190, 340)], {"barrier": "city_wall"}),
        ([(700, 400), (300, 420), (50, 400)], {"natural": "coastline"}),
        more=exports.relation([2, 3], [4], natural="wood"),
    )


@cache
def workbook():
    rows = [
        ["Side", "Name", "Type", "Men", "Weapon", "Leader"],
        ["France", "1er", "inf", 650, "musket", "no"],
        [None, "1er", "guns", 20.5, "rifled", None],
        ["Prussia", "Blücher", "general", "=1+1", None, "yes"],
    ]
    return exports.workbook({"Notes": [["Not this one"]], "Units": rows}, ["A2:A3"])


SETTINGS = {
    "format": 1,
    "dice": "click",
    "level": "veteran",
    "browsed": "maps",
    "elsewhere": ["gone.battle"],
    "table_display": "2",
    "calibrations": {
        "2": {
            "size": [800, 600],
            "corners": [[50, 50], [750, 60], [740, 550], [40, 540]],
            "width": 36,
            "depth": 24,
            "choices": {"72x48": {"show": "part", "corner": [6, 6]}},
        }
    },
}
