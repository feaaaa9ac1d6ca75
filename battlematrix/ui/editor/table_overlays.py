"""The editor's marks on the table: what is picked, what is being drawn, the probe and the problems."""

import math
from itertools import pairwise

from battlematrix.battle.words import inches
from battlematrix.content.model import Point
from battlematrix.content.shapes import Shape
from battlematrix.drawing import theme
from battlematrix.drawing.table.scene import draw_ruler
from battlematrix.drawing.table.sketch import Sketch, Tag
from battlematrix.ui.editor.army_edits import posts_of
from battlematrix.ui.editor.gestures import Hand
from battlematrix.ui.editor.selectable_items import Thing, name_of, shape_of

_MARKED_PROBLEMS = 50


def draw_marks(sketch: Sketch, hand: Hand, troops: bool = True) -> None:
    """Without `troops`, nothing tells where any of them stand."""
    bench = hand.bench

    def shown(thing: Thing | None) -> bool:
        return troops or not thing or thing.sort in ("terrain", "objectives", "deploy")

    for trouble in bench.troubles[:_MARKED_PROBLEMS]:
        if trouble.thing and trouble.at and shown(trouble.thing):
            colour = theme.WARNING if trouble.stops_play else theme.GOLD
            if (shape := shape_of(trouble.thing, bench.scenario)) and shape.figure != "spot":
                sketch.path(shape.edge, colour, 2)
            sketch.ring(sketch.camera.on_table(trouble.at), 1.8 * hand.reach, colour, 2.5)
    if bench.picked and (shape := hand.held or bench.shape) and shown(bench.picked) and not bench.pen:
        _draw_picked(sketch, hand, bench.picked, shape)
    if troops and (unit := bench.picked) and unit.sort == "units":
        for at in posts_of(bench.scenario, unit.side or 0, name_of(unit, bench.scenario)):
            sketch.ring(at, bench.scenario.rules.distances.counter, theme.SECRET, 2.5)
    if bench.probing:
        end = sketch.camera.on_table(bench.cursor)
        if bench.eye and math.dist(bench.eye, end) > 0.1:
            draw_ruler(sketch, bench.eye, end)
        else:
            sketch.knob(end, theme.TEXT, 3)
    elif bench.pen and (troops or bench.page != "Armies"):
        _draw_pen(sketch, hand)


def _draw_picked(sketch: Sketch, hand: Hand, thing: Thing, shape: Shape) -> None:
    bench = hand.bench
    if thing.sort in ("units", "dummies"):
        piece = bench.model.piece(thing, shape)
        if hand.held:
            sketch.piece(piece, 220)
        sketch.outline(piece.bases)
    elif shape.figure == "spot":
        sketch.ring(shape.centre, bench.scenario.rules.distances.objective, width=1.5)
        sketch.knob(shape.centre, radius=3)
    else:
        if hand.held and shape.figure == "area":
            sketch.wash(shape.points, theme.GOLD, 50)
        sketch.path(shape.edge, width=1.5)
    for handle in hand.handles(shape):
        if handle.job == "side":
            sketch.knob(handle.at, theme.DIM, 2.5)
        elif handle.job == "corner":
            chosen = handle.number == bench.corner
            sketch.knob(handle.at, theme.GOLD if chosen else theme.TEXT, 6 if chosen else 4)
        elif not hand.held:
            _draw_grip(sketch, handle.at, handle.job)
    if shape.figure != "spot":
        words = f"{name_of(thing, bench.scenario)} · {extent(shape)}"
        around = sketch.box(shape.points if shape.figure == "area" else shape.points[:1])
        sketch.tags.insert(0, Tag(words, around.inflate(0, sketch.kit.px(14)), theme.GOLD, size=11))


def _draw_grip(sketch: Sketch, at: Point, job: str) -> None:
    sketch.knob(at, radius=8)
    if type(sketch) is Sketch:  # A sign would not follow the projector's keystone.
        sketch.kit.text(
            "↻" if job == "turn" else "↔", sketch.camera.pixel(at), 13, theme.INK, bold=True, anchor="center"
        )


def _draw_pen(sketch: Sketch, hand: Hand) -> None:
    bench, (x, y), arm = hand.bench, hand.bench.cursor, 1.6 * hand.reach
    pen = bench.pen
    assert pen
    if pen.thing:
        spot = bench.kept_on(pen.thing, Shape("spot", (bench.cursor,)))
        sketch.piece(bench.model.piece(pen.thing, spot), 200)
        return
    if stroke := hand.stroke:
        sketch.path(stroke.edge)
        sketch.tag(extent(stroke), bench.cursor)
    elif bench.corners:
        sketch.path([*bench.corners, bench.cursor])
        if pen.figure == "area" and len(bench.corners) > 1:
            sketch.dashes([bench.cursor, bench.corners[0]], theme.GOLD)
        for corner in bench.corners:
            sketch.knob(corner, theme.TEXT, 4)
        sketch.tag(inches(math.dist(bench.corners[-1], bench.cursor)), bench.cursor)
    elif bench.carrying and pen.ready_made:
        dropped = pen.ready_made.at(bench.cursor)
        if dropped.figure == "area":
            sketch.wash(dropped.points, theme.GOLD, 50)
        sketch.path(dropped.edge)
    sketch.path([(x - arm, y), (x + arm, y)], theme.TEXT, 1)
    sketch.path([(x, y - arm), (x, y + arm)], theme.TEXT, 1)


def extent(shape: Shape) -> str:
    if shape.figure == "line":
        return inches(sum(math.dist(*side) for side in pairwise(shape.points)))
    left, top, right, bottom = shape.box
    return f"{inches(right - left)} × {inches(bottom - top)}"
