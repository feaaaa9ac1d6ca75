"""Overlays and pieces as JSON for a phone's map, in inches."""

from battlematrix.battle.arguing.adjustments import is_prone
from battlematrix.battle.pieces import Counter, Piece
from battlematrix.battle.previews.sight_and_range import dead_ground, eyes_of, furthest_seen, range_rings
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.geometry.bases import Base
from battlematrix.interaction import overlay as marks
from battlematrix.phones.messages import spot
from battlematrix.phones.panel_json import Json

_SQUARES = 60
"""Of dead ground, along the table's longer side."""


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


def tag_json(text: str, beside: Piece | Point, ink: str) -> Json:
    bases = [[*spot(beside), 0, 0, 0, 1]] if isinstance(beside, tuple) else map(base_json, beside.bases)
    return {"text": text, "bases": list(bases), "ink": ink}


class OverlayWriter:
    """It keeps the last dead ground, which is slow to work out."""

    def __init__(self) -> None:
        self._dead_ground: tuple[object, Json] | None = None

    def as_json(self, view: View, overlay: marks.Overlay) -> Json:
        table, focus = view.field.table, overlay.focus
        captions = [mark for mark in overlay.over if isinstance(mark, marks.Caption)]
        return {
            "under": [each for mark in overlay.under for each in self._under(view, mark)],
            "over": [each for mark in overlay.over if (each := _over(view, mark))],
            "tags": [tag_json(each.text, each.beside, each.ink) for each in captions],
            "lifted": sorted(overlay.lifted),
            "handles": [*map(base_json, overlay.handles)],
            "drawing": overlay.takes_drags,
            "named": overlay.names_are_pieces,
            "focus": focus
            and [
                *spot((max(focus[0], 0), max(focus[1], 0))),
                *spot((min(focus[2], table.width), min(focus[3], table.depth))),
            ],
        }

    def _under(self, view: View, mark: marks.GroundMark) -> list[Json]:
        match mark:
            case marks.DeploymentZone():
                side = view.side(mark.side)
                wash = {
                    "is": "wash",
                    "points": [*map(spot, side.zone)],
                    "ink": side.colour,
                    "outside": mark.alone,
                }
                return [wash, _path(marks.Path([*side.zone, side.zone[0]], side.colour, dashed=True))]
            case marks.RangeRings():
                rings = range_rings(view, mark.piece)
                return [
                    {"is": "range", "points": [*map(spot, ring[::2].tolist())], "caption": text}
                    for text, ring in rings
                ]
            case marks.DeadGround():
                step = max(view.field.table.width, view.field.table.depth) / _SQUARES
                asked = (view.field, eyes_of(mark.piece, 2), furthest_seen(view, mark.piece), step)
                if self._dead_ground is None or self._dead_ground[0] != asked:
                    rows = ["".join(map(str, row)) for row in dead_ground(*asked).T.astype(int).tolist()]
                    self._dead_ground = (asked, {"is": "shade", "rows": rows, "step": step})
                return [self._dead_ground[1]]


def _over(view: View, mark: marks.Mark) -> Json | None:
    match mark:
        case marks.Path() if mark.points:
            return _path(mark)
        case marks.Arrow():
            return _path(marks.Path([mark.start, mark.end], mark.ink, dashed=True))
        case marks.Tint():
            return {"is": "wash", "points": [*map(spot, mark.area)], "ink": mark.ink, "outside": False}
        case marks.Outline():
            return {"is": "outline", "bases": [*map(base_json, mark.bases)], "ink": mark.ink}
        case marks.Ghost():
            return {"is": "piece", **piece_json(view, mark.piece)}
        case marks.Cross():
            return {"is": "cross", "at": spot(mark.at), "ink": mark.ink}
        case marks.Dot() | marks.Ring():
            return {"is": "dot", "at": spot(mark.at), "ink": mark.ink}
    return None


def _path(path: marks.Path) -> Json:
    points = [*map(spot, path.points)]
    return {"is": "path", "points": points, "ink": path.ink, "width": path.width, "dashed": path.dashed}
