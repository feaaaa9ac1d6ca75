"""What is drawn on a phone's map, in inches."""

from collections.abc import Iterable, Sequence

from battlematrix.battle.arguing.adjustments import is_prone
from battlematrix.battle.arguing.effects import Effect
from battlematrix.battle.fighting.aiming import Volley
from battlematrix.battle.pieces import Counter, Piece, middle
from battlematrix.battle.previews.footprints import footprint
from battlematrix.battle.view import View
from battlematrix.content.model import Point
from battlematrix.geometry.bases import Base
from battlematrix.phones.handset.frames import spot
from battlematrix.phones.handset.sheets import Json


def base_json(base: Base) -> list[float]:
    """x, y, facing, width, depth, and 1 if it is round."""
    return [*spot(base.centre), round(base.facing), *spot((base.width, base.depth)), int(base.round)]


def piece_json(view: View, piece: Piece) -> Json:
    side = view.side(piece.side)
    drawn = {
        "id": piece.id,
        "side": view.sides.index(side),
        "colour": side.colour,
        "bases": [base_json(base) for base in piece.bases],
    }
    if isinstance(piece, Counter):
        return drawn | {"letter": piece.label}
    symbol = view.rules.troops[piece.type].symbol
    return drawn | {
        "symbol": symbol,
        "leader": piece.leader,
        "prone": is_prone(view, piece),
        "heavy": symbol in ("infantry", "cavalry") and view.rules.weapons[piece.weapon].heavy,
        "hits": [stand.hits for stand in piece.stands],
    }


class Marks:
    """An ink is a remark's tone or a side's colour."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.under: list[Json] = []
        self.over: list[Json] = []
        self.tags: list[Json] = []
        self.lifted: list[str] = []
        """Pieces that are being moved, and are left faint where they were."""
        self.handles: list[Base] = []
        """A drag that starts on one of these is the tool's. Any other pans the map."""
        self.drawing = False
        """Every one-finger drag is the tool's."""
        self.named = False
        """A tap on a piece's name is a tap on the piece, since bare ground means nothing just now."""
        self.focus: list[float] | None = None
        """A box to bring into view whenever it changes."""

    def as_json(self) -> Json:
        plain = {name: value for name, value in vars(self).items() if name != "view"}
        return plain | {"handles": [base_json(base) for base in self.handles]}

    def look_at(self, points: Iterable[Point], margin: float) -> None:
        if places := list(points):
            xs, ys = zip(*places, strict=True)
            table = self.view.field.table
            self.focus = [
                *spot((max(min(xs) - margin, 0), max(min(ys) - margin, 0))),
                *spot((min(max(xs) + margin, table.width), min(max(ys) + margin, table.depth))),
            ]

    def path(
        self, points: Sequence[Point], ink: str = "gold", width: float = 2, dashed: bool = False
    ) -> None:
        self.over.append(_path(points, ink, width, dashed))

    def faint_ring(self, points: Sequence[Point], caption: str) -> None:
        self.under.append({"is": "range", "points": [*map(spot, points)], "caption": caption})

    def wash(self, area: Sequence[Point], ink: str, outside: bool = False) -> None:
        """Tints an area, or darkens the rest of the table."""
        self.under.append({"is": "wash", "points": [*map(spot, area)], "ink": ink, "outside": outside})

    def shade(self, rows: Sequence[str], step: float) -> None:
        self.under.append({"is": "shade", "rows": rows, "step": step})

    def zone(self, side_id: str, alone: bool = False) -> None:
        side = self.view.side(side_id)
        self.wash(side.zone, side.colour, outside=alone)
        self.under.append(_path([*side.zone, side.zone[0]], side.colour, 2, True))

    def outline(self, bases: Sequence[Base], ink: str = "gold") -> None:
        self.over.append({"is": "outline", "bases": [base_json(base) for base in bases], "ink": ink})

    def ghost(self, piece: Piece) -> None:
        """A piece where it would be."""
        self.lifted.append(piece.id)
        self.over.append({"is": "piece", **piece_json(self.view, piece)})

    def cross(self, point: Point, ink: str = "warning") -> None:
        self.over.append({"is": "cross", "at": spot(point), "ink": ink})

    def dot(self, point: Point, ink: str = "gold") -> None:
        self.over.append({"is": "dot", "at": spot(point), "ink": ink})

    def tag(self, text: str, beside: Piece | Point, ink: str = "gold") -> None:
        self.tags.append(tag_json(text, beside, ink))

    def volley(self, volley: Volley) -> None:
        for line in volley.baulked:
            if line.blocked_at:
                self.path([line.start, line.blocked_at], "warning", 1)
                self.cross(line.blocked_at)
            self.path([line.blocked_at or line.start, line.end], "dim", 1, dashed=True)
        for start, end in dict.fromkeys((shot.line.start, shot.line.end) for shot in volley.shots):
            self.path([start, end], width=1.5)
        self.outline(volley.target.bases, "gold" if volley.shots else "warning")

    def effect(self, effect: Effect, ink: str = "gold") -> list[Point]:
        """Shows where it would fall, and gives those places."""
        mark = footprint(self.view, effect)
        if len(mark.area) > 2:
            self.wash(mark.area, ink)
        self.path(mark.outline, ink)
        places = [*mark.outline, *([effect.at] if effect.at else [])]
        for point in (*mark.corners, *([effect.at] if effect.at else [])):
            self.dot(point, ink)
        for bases in mark.troops:
            self.outline(bases, ink)
            places.append(centre := middle([base.centre for base in bases]))
            if effect.at:
                self.path([centre, effect.at], ink, dashed=True)
        return places


def tag_json(text: str, beside: Piece | Point, ink: str) -> Json:
    bases = [[*spot(beside), 0, 0, 0, 1]] if isinstance(beside, tuple) else map(base_json, beside.bases)
    return {"text": text, "bases": list(bases), "ink": ink}


def _path(points: Sequence[Point], ink: str, width: float, dashed: bool) -> Json:
    return {"is": "path", "points": [*map(spot, points)], "ink": ink, "width": width, "dashed": dashed}
