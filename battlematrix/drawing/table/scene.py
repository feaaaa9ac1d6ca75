"""Drawing what is on the table: pieces, objectives, deployment zones, the ruler and marks from the log."""

from collections.abc import Callable, Collection, Sequence
from itertools import pairwise

from battlematrix.battle.log import LogLine
from battlematrix.battle.pieces import Counter, Unit
from battlematrix.battle.previews.aims_and_reserves import objective_title
from battlematrix.battle.previews.fog_and_night import firelight, veils
from battlematrix.battle.previews.marked_ground import Marking, markings
from battlematrix.content.base_model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.table.piece_labels import tag_piece
from battlematrix.drawing.table.shape_drawing import Sketch, Tag, Wash
from battlematrix.geometry.paths import between
from battlematrix.progress import may_pause

_CROWD = 100
"""Pieces in view, beyond which their names would hide the table."""
_MANY_AREAS = 30
"""Marked areas, beyond which the names of triggers are left off."""
_FOG = (226, 231, 235, 80)


def draw_scene(
    sketch: Sketch, lifted: Collection[str] = (), beneath: Callable[[], object] = lambda: None
) -> None:
    """Objectives and pieces. Those `lifted` are being moved, and are left faint where they were.

    `beneath` draws what goes under the pieces, and over any fog or darkness.
    """
    view, canvas = sketch.view, sketch.canvas
    flags = []
    _draw_veils(sketch)
    beneath()
    for index, objective in enumerate(view.objectives):
        scores = view.score.scores if view.score else ()
        holder = next((view.side(score.side).colour for score in scores if index in score.objectives), None)
        size = max(canvas.px(20), sketch.camera.scale * 1.1)
        sketch.flag(objective.at, size, holder)
        around = sketch.box([objective.at]).inflate(size * 0.9, size * 1.1).move(size / 4, -size * 0.45)
        sketch.taken.append(around)
        points = str(objective.points)
        colour = theme.SECRET if objective.secret and not view.score else theme.GOLD
        flags.append(Tag(f"{objective_title(view, objective)} · {points}", around, colour, short=points))
    marks = markings(view)
    for each in marks:
        if each.drawn:
            sketch.dashes(each.outline, theme.INKS[each.ink], 1 if each.ink == "gold" else 1.5)
    seen = [piece for piece in view.pieces if sketch.camera.frame.colliderect(sketch.around(piece))]
    tags = []
    for piece in seen:
        may_pause()
        was_dummy = view.score and isinstance(piece, Counter) and not piece.units
        sketch.piece(piece, 90 if piece.id in lifted else 130 if was_dummy else 255)
        # In a crowd there may be no room for the label that says so.
        if len(seen) > _CROWD and isinstance(piece, Unit) and piece.disordered:
            sketch.outline(piece.bases, theme.WARNING)
        if piece.id not in lifted:
            tags.append(tag_piece(sketch, piece, len(seen) > _CROWD))
    may_pause()
    tags += [_tag_area(sketch, each) for each in marks if len(marks) <= _MANY_AREAS or each.ink == "gold"]
    # Where labels crowd each other out, a dummy's is the first to go.
    sketch.tags += sorted([*flags, *filter(None, tags)], key=lambda tag: tag.colour == theme.DIM)


def _tag_area(sketch: Sketch, marking: Marking) -> Tag:
    """Its label belongs to a part of its outline that no piece stands on."""
    rim = [sketch.box([between(*side, 0.5)]) for side in pairwise(marking.outline)]
    rim = rim[:: len(rim) // 16 + 1]
    clear = [point for point in rim if point.collidelist(sketch.taken) < 0]
    return Tag(marking.label, sketch.box(marking.outline), theme.INKS[marking.ink], parts=clear or rim)


def _draw_veils(sketch: Sketch) -> None:
    for veil in veils(sketch.view):
        if veil.night:
            lit = [
                (outline, _night(dark)) for dark, outlines in firelight(sketch.view) for outline in outlines
            ]
            sketch.veil(veil.area, _night(1), lit)
        else:
            sketch.veil(veil.area, _FOG)


def _night(dark: float) -> Wash:
    return (6, 10, 52, round(148 * dark))


def draw_zone(sketch: Sketch, side_id: str, alone: bool = False, area: Sequence[Point] = ()) -> None:
    """A side's deployment zone: tinted, or `alone` left bright on a dimmed table."""
    side = sketch.view.side(side_id)
    zone = [sketch.camera.on_table(point) for point in area or side.zone]
    sketch.wash(zone, theme.INK if alone else side.colour, 90 if alone else 28, outside=alone)
    sketch.dashes([*zone, zone[0]], side.colour, 2)


def mark(sketch: Sketch, line: LogLine, progress: float = 1, picked: bool = False) -> None:
    """Shows where a line of the log happened."""
    colour = sketch.view.side(line.side).colour if line.side else theme.GOLD
    for track in line.tracks:
        if line.topic == "move":
            sketch.arrow(track[0], track[-1], theme.lighter(colour), track[1:-1])
        else:
            (x, y), (to_x, to_y) = track
            sketch.path([(x, y), (x + (to_x - x) * progress, y + (to_y - y) * progress)], theme.GOLD, 1)
    for place in line.places:
        if line.topic == "loss":
            sketch.cross(place)
        elif picked or (line.topic in ("reveal", "effect") and progress < 1):
            sketch.ring(place, 0.4 + 1.1 * progress)
