"""A file at each limit, and one just over it. Each seed is one limit.

The first must be read, and then played for a few steps and drawn. The second must be refused by the limit's name.
Each has `SECONDS` of CPU, and the address space that `fuzz` allows.
"""

import io
import json
import math
from pathlib import Path
from random import Random

from PIL import Image

from battlematrix.battle.game import Game
from battlematrix.content.loading import load_any
from battlematrix.content.scenario import Scenario
from battlematrix.drawing.snapshot import picture_of
from battlematrix.errors import BadFile, BadPhoto
from battlematrix.photo import jobs
from benchmarks.campaigns.fuzz import cap
from tests.fuzz import swollen, uses
from tests.fuzz.readers import import_army, import_map
from tests.importers import exports
from tests.photo.snapshots import photograph

SECONDS = 30

VAST = "name: Vast\ntable: {width: 1200, depth: 1200}\n"
SIDES = "sides: [&side {units: [{type: infantry, stands: 4}]}, *side]\n"
USUAL = "name: Usual\ntable: {width: 72, depth: 48}\n" + SIDES


def _listed(key, items):
    return f"{key}: [{', '.join(items)}]\n"


def _ring(place, corners):
    x, y = 10 + place % 71 * 16, 10 + place // 71 * 16
    turns = (math.tau * corner / corners for corner in range(corners))
    return [[round(x + 4 * math.cos(turn), 2), round(y + 4 * math.sin(turn), 2)] for turn in turns]


def _woods(corners):
    return (
        VAST
        + SIDES
        + _listed("terrain", (f"{{kind: woods, area: {_ring(*each)}}}" for each in enumerate(corners)))
    )


def _stands(number, fixed):
    def army(stands, y):
        sizes = [min(5, stands - first) for first in range(0, stands, 5)]
        places = (f", at: [{10 + n % 100 * 11}, {y + n // 100 * 4}]" * fixed for n in range(len(sizes)))
        units = (f"{{type: infantry, stands: {size}{at}}}" for size, at in zip(sizes, places, strict=True))
        return f"  - {_listed('units', units)}"

    return f"{VAST}sides:\n{army(2500, 560)}{army(number - 2500, 590)}"


def _walls(points):
    walls = [exports.xy(*_ring(place, 40 + (place == 0) * (points - 200_000))) for place in range(5000)]
    return json.dumps({"resolution": {"map_size": {"x": 1200, "y": 1200}}, "line_of_sight": walls})


def _houses(number):
    corners = ((n % 71 * 6, n // 71 * 6) for n in range(number - 1))
    houses = (exports.area(exports.box(x, y, x + 4, y + 4), building="yes") for x, y in corners)
    return json.dumps(exports.geojson(*houses))


def _osm_items(number):
    """A house is 11 items, and the rest are bare nodes."""
    nodes = "".join(f'<node id="{n + 10}" lat="60" lon="10"/>' for n in range(number - 11))
    return exports.pbf(exports.osm((exports.box(0, 0, 20, 20), {"building": "yes"}), more=nodes))


def _values(number):
    """A wall is 11 values and its troop types, and the rest of the file is 29."""

    def wall(values):
        return f"{{kind: wall, line: [[0, 24], [9, 24]], impassable: {['vehicle'] * (values - 11)}}}"

    walls, spare = divmod(number - 29, 500)
    return USUAL + _listed("terrain", [f"&wall {wall(500)}", *["*wall"] * (walls - 1), wall(spare)])


def _nested(levels):
    return f"name: Deep\n{SIDES}table: {'{<<: ' * (levels - 2)}{{width: 72, depth: 48}}{'}' * (levels - 2)}"


def _objectives(number):
    return USUAL + _listed("objectives", (f"{{at: [{n % 70}, {20 + n // 70}]}}" for n in range(number)))


def _conditions(number):
    effects = _listed("effects", ["{kind: modify, what: hit, by: 1}"] * 20)
    return USUAL + _listed("conditions", [f"{{name: Fog, {effects}}}"] * number)


def _dice(number):
    troops = f"{{infantry: {{variable: {number}d6}}}}"
    return f"{USUAL}rules: {{movement: variable, troops: {troops}, weapons: {{rifle: {{dice: 100}}}}}}"


def _triggers(number, corners=4, effects=1):
    """All lie over one another, across the table, so that a move sets them off."""
    turns = [math.tau * corner / corners for corner in range(corners)]
    area = [[round(36 + 35 * math.cos(turn), 2), round(24 + 23 * math.sin(turn), 2)] for turn in turns]
    does = _listed("effects", ["{kind: modify, what: hit, by: 1, lasts: 1}"] * effects)
    return USUAL + _listed("triggers", [f"{{when: {{enters: {area}}}, repeat: true, {does}}}"] * number)


def _timed(number):
    return USUAL + _listed(
        "triggers", ["{when: {after: 0}, repeat: true, effects: [{kind: attack, by: 1}]}"] * number
    )


def _rows(number, words=1):
    """Each asks for words of its own, up to the last."""
    each = min(words, 20)
    asked = ([f"not w{(n * each + k) % words}" for k in range(each)] for n in range(number))
    rows = (f"{{matrix: hit, name: Row {n}, by: 1, firer: {firer}}}" for n, firer in enumerate(asked))
    return f"{USUAL}rules: {{{_listed('rows', rows)}}}"


def _reserves(stands):
    late = "{type: infantry, stands: 5, arrives: {round: 1, area: [[0, 0], [1200, 0], [600, 300]]}}"
    units = _listed("units", [late] * 999 + [f"{{type: infantry, stands: {stands - 4996}}}"])
    return f"{VAST}sides: [{{{units}}}, {{units: [{{type: infantry, stands: 1}}]}}]"


def _events(number):
    event = "about: enemy, says: So., effects: [{kind: forbid, what: move, lasts: 1}]"
    events = (f"e{n}: {{name: E{n}, {event}, said_as: [mishap number {n}]}}" for n in range(number))
    return f"{USUAL}rules: {{ready_made: {{{', '.join(events)}}}}}"


def _crossings(number):
    """Each road crosses forty streams, but for the last."""
    streams = [
        exports.way([(10 + 11 * n, 1), (10 + 11 * n, 479)], waterway="river", width="1") for n in range(40)
    ]
    reaches = [min(40, number - first) for first in range(0, number, 40)]
    roads = [
        exports.way([(1, 9 + 9 * n), (4 + 11 * far, 9 + 9 * n)], highway="track")
        for n, far in enumerate(reaches)
    ]
    return json.dumps(exports.geojson(*streams, *roads))


def _cells(number):
    full, spare = divmod(number - 6, 200)
    return "Name,Type,Men\n1st,inf,100\n" + "".join(
        f"Total{',1' * (n - 1)}\n" for n in [200] * full + [spare]
    )


def _photograph(size):
    return photograph((24, 16), {50: (11, 7)}).ljust(size, b"\0")


def _vast_photograph(height):
    picture = (
        Image.open(io.BytesIO(_photograph(0))).convert("L").resize((15_000, height), Image.Resampling.NEAREST)
    )
    return exports.saved(picture, "JPEG")


# How the file is read, the limit, what makes a file of so many, and the limit's name.
LIMITS = [
    ("yaml", 5_000_000, lambda n: (USUAL + "briefing: " + "word " * 10**6)[:n], "5 MB"),
    ("yaml", 1200, lambda n: USUAL.replace("72", str(n)), "1,200 inches"),
    ("yaml", 5000, lambda n: _stands(n, fixed=True), "5,000 stands"),
    ("yaml", 5000, lambda n: _stands(n, fixed=False), "5,000 stands"),
    (
        "yaml",
        5000,
        lambda n: f"{VAST}sides: [{{units: [{{type: infantry, stands: {n}}}]}}, {{}}]",
        "5,000 stands",
    ),
    ("yaml", 5000, lambda n: _woods([4] * n), "5,000 features"),
    ("yaml", 200_000, lambda n: _woods([40] * 4999 + [n - 40 * 4999]), "200,000 points"),
    (
        "yaml",
        1000,
        lambda n: f"{VAST}sides: [{{dummies: {n}}}, {{units: [{{type: infantry}}]}}]",
        "1,000 dummies",
    ),
    ("yaml", 6, lambda n: USUAL.replace("{units", f"{{players: {n}, units"), "6 players"),
    ("yaml", 10**6, lambda n: f"{USUAL}rounds: {n}", "1,000,000"),
    ("yaml", 500_000, _values, "500,000 values"),
    ("yaml", 50, _nested, "50 levels"),
    ("yaml", 500, _objectives, "500 items"),
    ("yaml", 50, _conditions, "50 conditions"),
    ("yaml", 100, _dice, "100 dice"),
    (
        "yaml",
        36,
        lambda n: f"{USUAL}rules: {{stand_base: [{n}, 36], distances: {{counter: 36}}}}",
        "36 inches",
    ),
    ("map", 10_000, lambda n: swollen.blank_png(15_000, n), "150 megapixels"),
    ("map", 200_000_000, lambda n: json.dumps(exports.vtt()).ljust(n), "200 MB"),
    ("map", 200_000, _walls, "200,000 points"),
    ("map", 5000, _houses, "5,000 features"),
    ("map", 1_000_000, _osm_items, "1,000,000 nodes"),
    ("army", 5000, lambda n: "Name,Type,Men\n" + "1st,inf,100\n" * n, "5,000 stands"),
    ("army", 50_000, lambda n: "Name,Type,Men\n1st,inf,100\n" + "Total,,\n" * (n - 2), "50,000 rows"),
    ("army", 1_000_000, _cells, "1,000,000 cells"),
    ("map", 2000, _crossings, "2,000 crossings"),
    ("yaml", 500, _triggers, "500 triggers"),
    ("yaml", 500, _timed, "500 triggers"),
    ("yaml", 200, lambda n: _triggers(20, corners=n), "200 points"),
    ("yaml", 20, lambda n: _triggers(20, effects=n), "20 effects"),
    ("yaml", 100, _rows, "100 rows"),
    ("yaml", 200, lambda n: _rows(11, n), "200 different traits"),
    ("yaml", 20, lambda n: USUAL.replace("4}", f"4, traits: {[f'w{k}' for k in range(n)]}}}"), "20 traits"),
    ("yaml", 5000, _reserves, "5,000 stands"),
    ("yaml", 500, _events, "500 entries"),
    ("photo", 30_000_000, _photograph, "30 MB"),
    ("photo", 10_000, _vast_photograph, "150 megapixels"),
]
COUNT = len(LIMITS)


def _read(how, data, folder):
    folder.mkdir()
    path = folder / "file.dat"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    if how == "photo":
        return jobs.read(path, (24, 16))
    return load_any({"yaml": Path, "map": import_map, "army": import_army}[how](path))


def trial(seed: int, folder: Path) -> dict[str, int]:
    how, most, make, name = LIMITS[seed % COUNT]
    try:
        cap(SECONDS)
        read = _read(how, make(most), folder / "at")
        if isinstance(read, Scenario):
            uses.play(game := Game.new(read, seed=seed), Random(seed), 8)
            picture_of(game.view("umpire"), (1280, 720))
        cap(SECONDS)
        try:
            _read(how, make(most + 1), folder / "over")
        except (BadFile, BadPhoto) as refusal:
            assert name in str(refusal), refusal
        else:
            raise AssertionError(f"a file over the limit of {name} was read")
    finally:
        cap(0)
    return {"used at the limit, and refused over it": 1}
