"""What a piece sees among high walls only, beside `pyvispoly` (CGAL) and npm's `visibility-polygon`.

Club has 40 seeded walls of one to four stretches, crossing as they fall, and grand has 400 on ten times the area.
All three get the same walls, the same 40 eyes, and a boundary an inch outside the table. Narrow gaps are closed for
the peers as the rules close them. `pyvispoly` takes only a polygon with holes, so its walls are 0.000002″ thick.

The time is for one eye: `Terrain.seen_from`, which the window shades by, and each peer's one call, without copying
its result out. It is the median of several passes over all eyes, after Node has warmed up. Set-up, once for each
table, is left out for all three and shown beside it. Every polygon's area must be within 0.01% of ours.

The last row is for real ground, with hills and woods: the slowest of 20 units of `grand-battle`, each seen from six
of its stands on a table that has just been loaded. The window spreads that over several frames.
"""

import random
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import shapely

from battlematrix.content.base_model import Point
from battlematrix.content.loading import load_scenario
from battlematrix.content.scenario import Scenario, Table
from battlematrix.geometry.bases import Base
from battlematrix.geometry.terrain import Terrain
from battlematrix.geometry.viewshed import RIM
from benchmarks.peers import PYVISPOLY, VISIBILITY_POLYGON, Unavailable
from benchmarks.ratios import Row, seconds
from benchmarks.ratios.tables import CLUB, GRAND, drawn_up
from tests.geometry.oracle import Oracle
from tests.geometry.tables import RULES, line, scattered

EYES = 40


def measure() -> Iterator[Row]:
    yield from _rows("club", CLUB, 40)
    yield from _rows("grand", GRAND, 400)
    battle = load_scenario("grand-battle")
    stands = [base for army in drawn_up(battle) for base in army]
    slowest = max(seconds(partial(_look, battle, stands[i : i + 6]), 1) for i in range(0, len(stands), 60))
    yield Row(
        "What a unit sees in `grand-battle`, at worst", f"{slowest * 1000:.0f} ms", "100 ms", slowest < 0.1
    )


def _look(battle: Scenario, stands: list[Base]) -> None:
    terrain = Terrain(battle.table, battle.terrain, battle.rules)
    for stand in stands:
        terrain.seen_from(stand.centre)


def _rows(name: str, table: Table, count: int) -> Iterator[Row]:
    dice = random.Random(1)
    walls = [
        line("high-wall", *f.line) for f in scattered(dice, 5 * count, table.width, table.depth) if f.line
    ]
    walls = walls[:count]
    rim = shapely.box(-RIM, -RIM, table.width + RIM, table.depth + RIM)
    lines = [thing.shape for thing in Oracle(walls, RULES).things]
    thin = shapely.union_all(shapely.buffer(lines, 1e-6, cap_style="square", join_style="mitre"))
    floor = shapely.orient_polygons(max(shapely.get_parts(rim.difference(thin)), key=shapely.area))
    eyes: list[Point] = []
    while len(eyes) < EYES:
        eye = dice.uniform(0, table.width), dice.uniform(0, table.depth)
        eyes += [eye] if floor.contains(shapely.Point(eye)) else []
    job = {
        "eyes": eyes,
        "rings": [ring.coords[:-1] for ring in shapely.get_rings(floor)],
        "segments": [pair for each in [*lines, rim.exterior] for pair in pairwise(each.coords)],
    }

    terrain = Terrain(table, walls, RULES)
    areas = [(seen.starts.conj() * seen.ends).imag.sum() / 2 for seen in map(terrain.seen_from, eyes)]
    ours = seconds(lambda: [terrain.seen_from(eye) for eye in eyes], 15) / EYES
    set_up = seconds(lambda: Terrain(table, walls, RULES).seen_from(eyes[0]), 3) - ours
    for peer, most, target in (PYVISPOLY, 1, "under 1×"), (VISIBILITY_POLYGON, 3, "at most 3×"):
        work = f"What a piece sees among high walls, {name}, beside `{peer.name}`"
        try:
            answer = peer.run(job)
        except Unavailable as reason:
            yield Row(work, "", target, None, str(reason))
            continue
        theirs = answer["seconds"] / EYES
        wrong = sum(
            abs(shapely.Polygon(outline).area / area - 1) > 1e-4
            for outline, area in zip(answer["outlines"], areas, strict=True)
        )
        yield Row(
            work,
            f"{ours / theirs:.2f}× its time",
            target,
            ours / theirs < most and not wrong,
            f"{ours * 1000:.2f} ms and {theirs * 1000:.2f} ms an eye; set-up {set_up * 1000:.0f} ms and "
            f"{answer['set_up'] * 1000:.0f} ms; {wrong} of {EYES} areas differ",
        )
