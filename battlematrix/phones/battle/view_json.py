"""A battle as JSON for a phone, in inches: heading, scenery, pieces, log and a tool's overlay."""

from collections.abc import Callable, Sequence

from battlematrix.battle.arguing.effects_in_force import is_prone
from battlematrix.battle.log import LogLine
from battlematrix.battle.pieces import Counter, Piece
from battlematrix.battle.previews.aims_and_reserves import objective_title
from battlematrix.battle.previews.fog_and_night import firelight, veils
from battlematrix.battle.previews.marked_ground import markings
from battlematrix.battle.previews.piece_descriptions import label_of
from battlematrix.battle.previews.sight_and_range import (
    dead_ground,
    eyes_of,
    furthest_seen,
    ranges_of,
    ring_round,
)
from battlematrix.battle.view import View
from battlematrix.battle.words import stage
from battlematrix.content.base_model import Point
from battlematrix.engine.seats import TABLE, side_of
from battlematrix.geometry.bases import Base
from battlematrix.interaction import overlay as marks
from battlematrix.phones.messages import as_text, spot
from battlematrix.phones.panel_json import Json

_SQUARES = 60
"""Of dead ground, along the table's longer side."""


def heading(view: View) -> Json:
    turn = view.turn
    step = "argue" if view.case else turn.step if turn else ""
    side = view.side(active.side) if (active := view.case or turn) else None
    whose = side and ("you" if side.id == side_of(view.seat) else side.name)
    return {
        "game": view.name,
        "seat": "The table" if view.seat == TABLE else view.name_of(view.seat),
        "watching": view.seat == TABLE,
        "colour": "" if view.seat == TABLE else view.side(side_of(view.seat)).colour,
        "stage": stage(view),
        "turn": side and {"name": whose, "colour": side.colour},
        "step": step.capitalize(),
    }


def scenery(view: View) -> Json:
    """The objectives' flags, the areas of effects and triggers, and fog and night."""
    scores = view.score.scores if view.score else ()
    holders = {index: view.side(score.side).colour for score in scores for index in score.objectives}
    flags = [{"at": spot(each.at), "ink": holders.get(n, "gold")} for n, each in enumerate(view.objectives)]
    tags = [
        tag_json(
            f"{objective_title(view, each)} · {each.points}", each.at, "secret" if each.secret else "gold"
        )
        for each in view.objectives
    ]
    marked = markings(view)
    tags += [tag_json(each.label, min(each.outline, key=lambda point: point[1]), each.ink) for each in marked]
    areas = [{"points": [*map(spot, each.outline)], "ink": each.ink} for each in marked if each.drawn]
    covered = [{"points": [*map(spot, each.area)], "night": each.night} for each in veils(view)]
    rings = firelight(view) if any(each["night"] for each in covered) else ()
    lit = [[[*map(spot, outline)] for outline in outlines] for _, outlines in rings]
    return {"flags": flags, "areas": areas, "tags": tags, "veils": covered, "firelight": lit}


class Scene:
    """Most steps change one piece, so the others' drawings are kept."""

    def __init__(self) -> None:
        self._conditions: object = None
        self._drawn: dict[str, tuple[Piece, str]] = {}

    def pieces(self, view: View, say: Callable[[str], str]) -> dict[str, str]:
        """`say` puts a label's lengths in the seat's units."""
        conditions = (view.field, view.effects, view.score, say)
        kept = self._drawn if conditions == self._conditions else {}
        self._conditions = conditions
        self._drawn = {}
        for piece in view.pieces:
            old = kept.get(piece.id)
            self._drawn[piece.id] = old if old and old[0] == piece else (piece, _drawn(view, piece, say))
        return {name: text for name, (_, text) in self._drawn.items()}


def _drawn(view: View, piece: Piece, say: Callable[[str], str]) -> str:
    dummy = isinstance(piece, Counter) and not piece.units and bool(view.score or piece.secret)
    label = label_of(view, piece)
    tag = {"text": say(label.text), "ink": label.tone} if label else None
    return as_text(piece_json(view, piece) | {"faint": dummy, "tag": tag})


def log_line(view: View, line: LogLine) -> Json:
    told = {
        "text": line.text,
        "topic": line.topic,
        "colour": line.side and view.side(line.side).colour,
        "secret": line.secret,
        "headline": line.headline,
        "places": [*map(spot, line.places)],
        "tracks": [[*map(spot, track)] for track in line.tracks],
        "dice": [[die.face, None if die.need is None else die.succeeded] for die in line.dice],
    }
    return {key: value for key, value in told.items() if value}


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
    symbol = view.rules.symbol_of(piece.type, piece.weapon)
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
                zone = mark.area or side.zone
                edge = marks.Path([*zone, zone[0]], side.colour, dashed=True)
                return [_wash(zone, side.colour, mark.alone), _path(edge)]
            case marks.RangeRings():
                rings = ((text, ring_round(mark.piece.bases, at)) for text, at in ranges_of(view, mark.piece))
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
            return _wash(mark.area, mark.ink, outside=False)
        case marks.Outline():
            return {"is": "outline", "bases": [*map(base_json, mark.bases)], "ink": mark.ink}
        case marks.Ghost():
            return {"is": "piece", **piece_json(view, mark.piece)}
        case marks.Cross():
            return {"is": "cross", "at": spot(mark.at), "ink": mark.ink}
        case marks.Dot() | marks.Ring():
            return {"is": "dot", "at": spot(mark.at), "ink": mark.ink}
    return None


def _wash(area: Sequence[Point], ink: str, outside: bool) -> Json:
    return {"is": "wash", "points": [*map(spot, area)], "ink": ink, "outside": outside}


def _path(path: marks.Path) -> Json:
    points = [*map(spot, path.points)]
    return {"is": "path", "points": points, "ink": path.ink, "width": path.width, "dashed": path.dashed}
