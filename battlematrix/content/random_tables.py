"""Tables made from a seed. Each is the same when turned half way round, so neither end is the better."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from battlematrix.content.base_model import Point
from battlematrix.content.editable_outlines import Shape, blob, rectangle
from battlematrix.content.editable_plan import Plan

_USUAL_AREA = 48 * 36
_GAP = 0.7
_TRIES = 120
_FLANK = 0.31
"""How far the flank objectives are from the middle, as a share of the width."""


class Part(NamedTuple):
    kind: str
    shape: Shape
    level: int | None = None
    look: str | None = None


Scenery = list[Part]
"""One piece of scenery, round the origin."""
Maker = Callable[[Random], Scenery]


def _patch(kind: str, least: float, most: float) -> Maker:
    def make(chance: Random) -> Scenery:
        width = chance.uniform(least, most)
        shape = blob(width, width * chance.uniform(0.65, 0.9), chance)
        return [Part(kind, shape.turned(chance.uniform(0, 180)))]

    return make


_wood, _copse, _knoll = _patch("woods", 8, 12), _patch("woods", 4.5, 6.5), _patch("hill", 8, 10)
_marsh, _scrub, _pond = _patch("marsh", 5, 7), _patch("crops", 5, 8), _patch("water", 4, 5)


def _hill(chance: Random) -> Scenery:
    (foot,) = _patch("hill", 12, 15)(chance)
    return [foot, Part("hill", foot.shape.scaled(0.5), 2)]


def _house(chance: Random) -> Scenery:
    return [Part("building", rectangle(chance.uniform(3, 4.2), chance.uniform(2.2, 2.8)))]


def _farm(chance: Random) -> Scenery:
    (house,) = _house(chance)
    wall = Shape("line", ((-3, -0.6), (-3, 2.8), (3, 2.8), (3, 0.8)))
    return [Part("building", house.shape.shifted(0, -2)), Part("wall", wall)]


def _field(chance: Random) -> Scenery:
    width, depth = chance.uniform(5, 7.5), chance.uniform(3.5, 5)
    hedge = Shape("line", rectangle(width + 1.4, depth + 1.4).points[:3])
    turn = 180 if chance.random() < 0.5 else 0
    return [Part("crops", rectangle(width, depth)), Part("hedge", hedge.turned(turn, (0, 0)))]


def _fence(kind: str) -> Maker:
    def make(chance: Random) -> Scenery:
        half = chance.uniform(2.2, 3.6)
        return [Part(kind, Shape("line", ((-half, 0), (0, chance.uniform(-0.6, 0.6)), (half, 0))))]

    return make


_hedge, _wall = _fence("hedge"), _fence("wall")


def _wadi(chance: Random) -> Scenery:
    spine = [(x, chance.uniform(-0.7, 0.7)) for x in (-4, -1.5, 1.5, 4)]
    banks = [(x, y - 0.8) for x, y in spine] + [(x, y + 0.8) for x, y in reversed(spine)]
    return [Part("trench", Shape("area", tuple(banks)), look="wadi")]


@dataclass(frozen=True)
class Landscape:
    name: str
    middle: str
    """The name of the objective in the middle."""
    flank: str
    landmark: Maker | None
    """What stands at each flank objective."""
    scenery: tuple[Maker, ...]
    """For one half of a table four feet by three, in order of importance."""
    ground: str = "grass"
    across: str = ""
    """A road or water from flank to flank."""
    houses: int = 0


LANDSCAPES = {
    "farmland": Landscape(
        "Farmland", "The lane", "farm", _farm, (_wood, _field, _field, _field, _copse, _hedge, _hedge)
    ),
    "village": Landscape(
        "Village",
        "The crossroads",
        "road",
        None,
        (_wood, _field, _field, _copse, _wall, _hedge),
        across="road",
        houses=5,
    ),
    "river": Landscape(
        "River",
        "The bridge",
        "ford",
        None,
        (_wood, _knoll, _field, _copse, _marsh, _hedge),
        across="water",
        houses=1,
    ),
    "hills": Landscape("Hills", "The pass", "height", _hill, (_knoll, _knoll, _copse, _copse, _wall, _wall)),
    "forest": Landscape(
        "Forest", "The ride", "lodge", _farm, (_wood, _wood, _wood, _copse, _copse, _copse, _marsh, _pond)
    ),
    "desert": Landscape(
        "Desert",
        "The wells",
        "ridge",
        _knoll,
        (_knoll, _wadi, _scrub, _scrub, _copse, _wall),
        "sand",
        houses=1,
    ),
}


@dataclass
class _Half:
    """Half of a table, measured from the middle. Each feature is repeated on the other half."""

    width: float
    depth: float
    chance: Random
    parts: list[Part] = field(default_factory=list)
    taken: list[tuple[Point, float]] = field(default_factory=list)

    def ribbon(self, kind: str, reach: float, turn: float) -> Callable[[float], Point]:
        """Adds a symmetrical winding line through the middle. Returns a function for points along it."""
        sway, wave = self.chance.uniform(0.8, 2.2), self.chance.uniform(0.14, 0.24)
        slant = self.chance.uniform(-0.12, 0.12)
        sway *= 1 if self.chance.random() < 0.5 else -1

        def point(along: float) -> Point:
            aside = sway * math.sin(along * wave) + slant * along
            return (aside, along) if turn else (along, aside)

        steps = math.ceil(reach / 3.5)
        points = tuple(point((reach + 1) * n / steps) for n in range(-steps, steps + 1))
        self.parts.append(Part(kind, Shape("line", points)))
        self.taken += [(point(along), 1) for along in range(-int(reach), int(reach) + 1)]
        return point

    def put(self, model: Scenery, at: Point, turn: float, force: bool = False) -> bool:
        placed = [part._replace(shape=part.shape.turned(turn, (0, 0)).shifted(*at)) for part in model]
        reach = max(math.hypot(*point) for part in model for point in part.shape.points) * 0.9
        on_table = abs(at[0]) + reach * 0.8 < self.width / 2 and abs(at[1]) + reach * 0.8 < self.depth / 2
        others = [*self.taken, ((-at[0], -at[1]), reach)]
        has_room = on_table and all(math.dist(at, there) > reach + room + _GAP for there, room in others)
        if not (force or has_room):
            return False
        self.parts += [*placed, *(part._replace(shape=part.shape.turned(180, (0, 0))) for part in placed)]
        self.taken += [(at, reach), ((-at[0], -at[1]), reach)]
        return True

    def scatter(self, model: Scenery) -> None:
        """Places features near the middle if there is room, since that is where the fighting is."""
        for attempt in range(_TRIES):
            furthest = min(0.5, 0.25 + attempt / _TRIES)
            at = (self.chance.uniform(-0.5, 0.5) * self.width, self.chance.uniform(0, furthest) * self.depth)
            if self.put(model, at, self.chance.uniform(-18, 18)):
                return


def random_table(name: str, width: float, depth: float, seed: int) -> Plan:
    """The `table`, `terrain` and `objectives` of a scenario for sides at the top and the bottom."""
    landscape, chance = LANDSCAPES[name], Random(f"{name}/{seed}")
    half, share = _Half(width, depth, chance), width * depth / _USUAL_AREA
    size = min(1, math.sqrt(share) + 0.08)
    road = half.ribbon("road", depth / 2, 90)
    flank = (_FLANK * width, chance.uniform(-0.04, 0.04) * depth)
    streets = [road]
    if landscape.across:
        way = half.ribbon(landscape.across, width / 2, 0)
        flank = way(flank[0])
        if landscape.across == "water":
            half.parts.append(Part("bridge", rectangle(4.6, 2.8).turned(_heading(road, 0))))
            half.put([Part("ford", rectangle(4, 4))], flank, _heading(way, flank[0]), force=True)
        else:
            streets.append(way)
            half.taken += [(flank, 2), ((-flank[0], -flank[1]), 2)]
    if landscape.landmark:
        half.put(_sized(landscape.landmark(chance), size), flank, chance.uniform(-15, 15), force=True)
    _build(half, streets, round(landscape.houses * math.sqrt(share)))
    scenery = landscape.scenery
    for number in range(max(len(scenery), round(len(scenery) * share))):
        half.scatter(_sized(scenery[number % len(scenery)](chance), size))

    def on_table(shape: Shape) -> list[list[float]]:
        # Rounded before it is shifted, so that twins stay exact.
        return shape.with_points((x, y) for x, y in shape.listed).shifted(width / 2, depth / 2).listed

    west, middle, east = on_table(Shape("line", ((-flank[0], -flank[1]), (0, 0), flank)))
    return {
        "table": {"width": width, "depth": depth, "ground": landscape.ground},
        "terrain": [
            {"kind": kind, shape.figure: on_table(shape), **({"level": level} if level else {})}
            | ({"look": look} if look else {})
            for kind, shape, level, look in half.parts
        ],
        "objectives": [
            {"name": landscape.middle, "at": middle, "points": 3},
            {"name": f"West {landscape.flank}", "at": west, "points": 2},
            {"name": f"East {landscape.flank}", "at": east, "points": 2},
        ],
    }


def _build(half: _Half, streets: list[Callable[[float], Point]], houses: int) -> None:
    """Puts buildings along the streets, from the middle outwards."""
    for attempt in range(_TRIES):
        if houses <= 0:
            return
        street, along = streets[attempt % len(streets)], 3 + attempt / 5
        (x, y), heading = street(along), _heading(street, along)
        aside = math.radians(heading + (90 if half.chance.random() < 0.5 else -90))
        at = (x + 4.1 * math.cos(aside), y + 4.1 * math.sin(aside))
        houses -= half.put(_house(half.chance), at, heading)


def _heading(way: Callable[[float], Point], along: float) -> float:
    (x, y), (u, v) = way(along - 1), way(along + 1)
    return math.degrees(math.atan2(v - y, u - x))


def _sized(model: Scenery, size: float) -> Scenery:
    return [part._replace(shape=part.shape.scaled(size, (0, 0))) for part in model]
