"""What the editor draws over the table: the selection, the shape being drawn, the sight probe and the problems."""

import math
from itertools import pairwise

from battlematrix.battle.words import inches
from battlematrix.content.base_model import Point
from battlematrix.content.editable_outlines import Shape
from battlematrix.drawing import theme
from battlematrix.drawing.table.overlay_painter import paint_over
from battlematrix.drawing.table.shape_drawing import Sketch, Tag
from battlematrix.interaction.battle.ruler import measure_marks
from battlematrix.ui.editor.army_edits import posts_of
from battlematrix.ui.editor.editor_state import PAGE_OF, EditorState
from battlematrix.ui.editor.gestures import Gestures
from battlematrix.ui.editor.selectable_items import Selectable, is_piece, is_public, name_of, shape_of

_MARKED_PROBLEMS = 50
_MARK = 1.0
"""The radius of the ring round a place."""


def draw_overlays(sketch: Sketch, gestures: Gestures, troops: bool = True) -> None:
    """Draws the overlays. Without `troops`, nothing shows where any of them stand, or any other secret."""
    state = gestures.state

    def shown(item: Selectable | None) -> bool:
        return troops or not item or is_public(item, state.scenario)

    if troops:
        _draw_prepared(sketch, state)
    for trouble in state.problems[:_MARKED_PROBLEMS]:
        if trouble.item and trouble.at and shown(trouble.item):
            colour = theme.WARNING if trouble.stops_play else theme.GOLD
            if (shape := shape_of(trouble.item, state.scenario)) and shape.figure != "spot":
                sketch.path(shape.edge, colour, 2)
            sketch.ring(sketch.camera.on_table(trouble.at), 1.8 * gestures.reach, colour, 2.5)
    if state.picked and (shape := gestures.held or state.shape) and shown(state.picked) and not state.pen:
        _draw_picked(sketch, gestures, state.picked, shape)
    if troops and (unit := state.picked) and unit.sort == "units":
        for at in posts_of(state.scenario, unit.side or 0, name_of(unit, state.scenario)):
            sketch.ring(at, state.scenario.rules.distances.counter, theme.SECRET, 2.5)
    if state.probing:
        end = sketch.camera.on_table(state.cursor)
        if state.eye and math.dist(state.eye, end) > 0.1:
            paint_over(sketch, measure_marks(sketch.view, state.eye, end))
        else:
            sketch.knob(end, theme.TEXT, 3)
    elif state.pen and (troops or state.page not in ("Armies", "Triggers")):
        _draw_pen(sketch, gestures)


def _draw_prepared(sketch: Sketch, state: EditorState) -> None:
    """The places of triggers and arrivals. They are named on their own page."""
    scenario = state.scenario
    for item, shape in state.preview.shapes.items():
        colour: theme.Colour
        if item.address[0] == "triggers":
            colour = theme.SECRET if scenario.triggers[int(item.address[1])].known_to else theme.GOLD
        elif item.sort in ("units", "dummies_arrive") and item not in state.preview.pieces:
            colour = scenario.sides[item.side or 0].colour
        else:
            continue
        if shape.figure == "spot":
            sketch.ring(shape.centre, _MARK, colour)
        else:
            sketch.dashes(shape.edge, colour)
        if state.page == PAGE_OF.get(item.sort, "Armies") and (
            item != state.picked or shape.figure == "spot"
        ):
            arrival = item.within(scenario).arrives if item.sort == "units" else None
            words = name_of(item, scenario) + (f" in round {arrival.round}" if arrival else "")
            sketch.tag(words, shape.centre, theme.TEXT)


def _draw_picked(sketch: Sketch, gestures: Gestures, item: Selectable, shape: Shape) -> None:
    state = gestures.state
    if is_piece(item, state.scenario):
        piece = state.preview.piece(item, shape)
        if gestures.held:
            sketch.piece(piece, 220)
        sketch.outline(piece.bases)
    elif shape.figure == "spot":
        reach = state.scenario.rules.distances.objective if item.sort == "objectives" else _MARK
        sketch.ring(shape.centre, reach, width=1.5)
        sketch.knob(shape.centre, radius=3)
    else:
        if gestures.held and shape.figure == "area":
            sketch.wash(shape.points, theme.GOLD, 50)
        sketch.path(shape.edge, width=1.5)
    for handle in gestures.handles(shape):
        if handle.job == "side":
            sketch.knob(handle.at, theme.DIM, 2.5)
        elif handle.job == "corner":
            chosen = handle.number == state.corner
            sketch.knob(handle.at, theme.GOLD if chosen else theme.TEXT, 6 if chosen else 4)
        elif not gestures.held:
            _draw_grip(sketch, handle.at, handle.job)
    if shape.figure != "spot":
        words = f"{name_of(item, state.scenario)} · {extent(shape)}"
        around = sketch.box(shape.points if shape.figure == "area" else shape.points[:1])
        sketch.tags.insert(0, Tag(words, around.inflate(0, sketch.canvas.px(14)), theme.GOLD, size=11))


def _draw_grip(sketch: Sketch, at: Point, job: str) -> None:
    sketch.knob(at, radius=8)
    if type(sketch) is Sketch:  # A sign would not follow the projector's keystone.
        sketch.canvas.text(
            "↻" if job == "turn" else "↔", sketch.camera.pixel(at), 13, theme.INK, bold=True, anchor="center"
        )


def _draw_pen(sketch: Sketch, gestures: Gestures) -> None:
    state, (x, y), arm = gestures.state, gestures.state.cursor, 1.6 * gestures.reach
    pen = state.pen
    assert pen
    if pen.item:
        spot = state.kept_on(pen.item, Shape("spot", (state.cursor,)))
        sketch.piece(state.preview.piece(pen.item, spot), 200)
        return
    if stroke := gestures.stroke:
        sketch.path(stroke.edge)
        sketch.tag(extent(stroke), state.cursor)
    elif state.corners:
        sketch.path([*state.corners, state.cursor])
        if pen.figure == "area" and len(state.corners) > 1:
            sketch.dashes([state.cursor, state.corners[0]], theme.GOLD)
        for corner in state.corners:
            sketch.knob(corner, theme.TEXT, 4)
        sketch.tag(inches(math.dist(state.corners[-1], state.cursor)), state.cursor)
    elif state.carrying and pen.ready_made:
        dropped = pen.ready_made.at(state.cursor)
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
