"""The first route on a new table and 100 more, beside `pyvisgraph` and `extremitypathfinder` (with numba).

The club table has 40 seeded ponds and high walls, all closed to troops. They keep half an inch from each other and
from the edge, since the peers need that. It is routed bare, as for a counter, and with 60 enemy stands in ten lines,
as for a unit. The peers get each feature and each line as one polygon, with our 0.001″ of clearance.

The time runs from the bare outlines to the last of 101 routes between random open points. Imports and numba's
compiling are left out. Each peer runs once. Ours is the median of five runs, each on a new `Terrain`, and the first
is shown too. Every route of ours must be clear, and at most 0.005″ longer (our stands' places are rounded) than
any clear route of theirs. Those for which no peer found one are counted. The peers always search the whole table, and
ours goes straight where it can, so the routes that need no bend are counted too.

The other rows are the slowest single route of 41, the first of which goes from corner to corner of a table that has
just been loaded: `grand-battle` with 600 enemy stands, and a labyrinth of over 400 high walls, with a
corner that cannot be reached.
"""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from statistics import median

import shapely

from battlematrix.content.base_model import Point
from battlematrix.content.loading import load_scenario
from battlematrix.content.scenario import Feature, Table
from battlematrix.geometry.bases import Base
from battlematrix.geometry.formations import formation_places
from battlematrix.geometry.paths import length
from battlematrix.geometry.terrain import Terrain
from benchmarks.peers import EXTREMITYPATHFINDER, PYVISGRAPH, Unavailable
from benchmarks.ratios import Row, seconds
from benchmarks.ratios.tables import CLUB, drawn_up
from tests.geometry.tables import INFANTRY, RULES, SIZE, core, line, scattered

Pairs = list[tuple[Point, Point]]
TARGET = "10×, routes no longer"


def measure() -> Iterator[Row]:
    yield from _beside_peers()
    battle = load_scenario("grand-battle")
    yield _slowest("`grand-battle`", Terrain(battle.table, battle.terrain, battle.rules), drawn_up(battle)[1])
    yield _slowest("a labyrinth", Terrain(Table(width=130, depth=85), _labyrinth(26, 17, 5), RULES), ())


def _beside_peers() -> Iterator[Row]:
    features, enemy, shapes = _club(dice := random.Random(1))
    grown = shapely.buffer(shapes, 0.001, cap_style="square", join_style="mitre", mitre_limit=2)
    holes = [hole.exterior.coords[:-1] for hole in shapely.orient_polygons(grown, exterior_cw=True)]
    closed, points = shapely.union_all(grown), []
    while len(points) < 202:
        point = dice.uniform(0, CLUB.width), dice.uniform(0, CLUB.depth)
        points += [] if closed.intersects(shapely.Point(point)) else [point]
    pairs = list(zip(points[::2], points[1::2], strict=True))
    edge = [(0, 0), (CLUB.width, 0), (CLUB.width, CLUB.depth), (0, CLUB.depth)]

    cases = [("club", (), len(features)), ("club with 60 enemy stands", enemy, len(shapes))]
    jobs = [{"edge": edge, "holes": holes[:count], "pairs": pairs} for _, _, count in cases]
    answers, missing = {}, []
    for peer in PYVISGRAPH, EXTREMITYPATHFINDER:
        try:
            answers[peer.name] = peer.run(jobs)
        except Unavailable as reason:
            missing.append(f"`{peer.name}`: {reason}")

    for case, (name, avoid, count) in enumerate(cases):
        work = f"First route and 100 more, {name}"
        if missing:
            yield Row(work, "", TARGET, None, "; ".join(missing))
            continue
        routed, solid = partial(_routes, features, avoid, pairs), shapely.union_all(shapes[:count])
        runs = [seconds(routed, 1) for _ in range(5)]
        ours, theirs = median(runs), {peer: each[case]["seconds"] for peer, each in answers.items()}
        alike = list(zip(routed(), *(each[case]["routes"] for each in answers.values()), strict=True))
        worse = sum(
            not _is_clear(route, solid)
            or any(_is_clear(other, solid) and length(route) > length(other) + 0.005 for other in others)
            for route, *others in alike
        )
        unchecked = sum(not any(_is_clear(other, solid) for other in others) for _, *others in alike)
        straight = sum(len(route) == 2 for route, *_ in alike)
        ratio = min(theirs.values()) / ours
        times = ", ".join(f"`{peer}` {taken * 1000:,.0f} ms" for peer, taken in theirs.items())
        behind = f"{ours * 1000:.0f} ms (first {runs[0] * 1000:.0f}); {times}; {straight} routes are straight"
        behind += f", {worse} of ours longer or blocked, {unchecked} found by no peer"
        yield Row(work, f"{ratio:.0f}× the faster peer", TARGET, ratio >= 10 and not worse, behind)


def _routes(features: list[Feature], avoid: tuple[Base, ...], pairs: Pairs) -> list[Sequence[Point]]:
    going = Terrain(CLUB, features, RULES).going(INFANTRY)
    return [going.route(start, end, avoid) or () for start, end in pairs]


def _is_clear(route: Sequence[Point], solid: shapely.Geometry) -> bool:
    return len(route) > 1 and not solid.intersects(shapely.LineString(route))


def _club(dice: random.Random) -> tuple[list[Feature], tuple[Base, ...], list[shapely.Geometry]]:
    """The features, the enemy, and the shape of each feature and then of each enemy line."""
    features, enemy, shapes = [], [], []

    def placed(shape: shapely.Geometry) -> bool:
        inside = shapely.box(0.5, 0.5, CLUB.width - 0.5, CLUB.depth - 0.5).contains(shape)
        if fits := inside and shape.is_simple and not shapely.dwithin(shape, shapes, 0.5).any():
            shapes.append(shape)
        return fits

    while len(features) < 40:
        [found] = scattered(dice, 1, CLUB.width, CLUB.depth)
        if found.line and placed(shapely.LineString(found.line)):
            features.append(line("high-wall", *found.line))
        elif found.area and found.kind != "hill" and placed(shapely.Polygon(found.area)):
            features.append(Feature(kind="water", area=found.area))
    while len(enemy) < 60:
        x, y, facing = dice.uniform(0, CLUB.width), dice.uniform(0, CLUB.depth), dice.uniform(0, 360)
        if placed(core(Base(x, y, facing, 6 * SIZE[0], SIZE[1]))):
            enemy += formation_places("line", 6, (x, y), facing, SIZE)
    return features, tuple(enemy), shapes


def _slowest(name: str, terrain: Terrain, avoid: tuple[Base, ...]) -> Row:
    dice, width, depth = random.Random(1), terrain.table.width, terrain.table.depth
    points = [(1.0, 1.0), (width - 1, depth - 1)]
    points += [(dice.uniform(0, width), dice.uniform(0, depth)) for _ in range(80)]
    found = []

    def route(start: Point, end: Point) -> None:
        found.append(terrain.going(INFANTRY).route(start, end, avoid))

    times = [seconds(partial(route, *pair), 1) for pair in zip(points[::2], points[1::2], strict=True)]
    behind = f"first {times[0] * 1000:.0f} ms, mean {sum(times) / len(times) * 1000:.0f} ms"
    behind += f"; {found.count(None)} of {len(found)} have no way"
    return Row(
        f"The slowest route in {name}", f"{max(times) * 1000:.0f} ms", "100 ms", max(times) < 0.1, behind
    )


def _labyrinth(across: int, down: int, size: float) -> list[Feature]:
    """One way between any two cells, but for a corner that is walled off."""
    dice, trail = random.Random(1), [(0, 0)]
    cells = list(product(range(across), range(down)))
    left, doors = {cell for cell in cells[1:] if cell[0] < across - 5 or cell[1] > 4}, set()
    while trail:
        x, y = trail[-1]
        if onward := [cell for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if cell in left]:
            trail.append(dice.choice(onward))
            left.remove(trail[-1])
            doors.add(frozenset(trail[-2:]))
        else:
            trail.pop()
    return [
        line("high-wall", (other[0] * size, other[1] * size), ((x + 1) * size, (y + 1) * size))
        for x, y in cells
        for other in ((x + 1, y), (x, y + 1))
        if other[0] < across and other[1] < down and frozenset({(x, y), other}) not in doors
    ]
