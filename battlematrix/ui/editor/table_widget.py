"""The table in the editor's window: its picture, and the mouse and keys on it."""

from functools import partial

import pygame

from battlematrix.content.base_model import Point
from battlematrix.drawing.canvas import Canvas, Pixel
from battlematrix.drawing.table.grid import draw_grid
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.drawing.table.piece_labels import draw_tags
from battlematrix.drawing.table.scene import draw_scene, draw_zone
from battlematrix.drawing.table.shape_drawing import Sketch
from battlematrix.drawing.table.sight_shading import SightShading
from battlematrix.interaction.panels import Command
from battlematrix.ui.editor.editor_state import PAGE_OF
from battlematrix.ui.editor.gestures import Gestures
from battlematrix.ui.editor.selectable_items import items_in
from battlematrix.ui.editor.table_overlays import draw_overlays
from battlematrix.ui.widgets.key_names import ARROWS, wheel_turn

_FINE = 0.25
_PAN = 60


class TableWidget:
    def __init__(self, mouse: Gestures, finger: Gestures) -> None:
        self._state, self._mouse, self._finger = mouse.state, mouse, finger
        self._backdrop, self._shade = GroundCache(self._state.preview.field), SightShading()
        self._panning: Pixel | None = None

    def pointer(self, event: pygame.Event) -> None:
        state, camera, gestures = self._state, self._state.camera, self._mouse
        mouse = state.app.mouse
        over, point = camera.frame.collidepoint(mouse), camera.point(mouse)
        if event.type == pygame.MOUSEWHEEL and over:
            camera.zoom(wheel_turn(event), mouse)
        elif event.type == pygame.MOUSEBUTTONDOWN and over and event.button <= pygame.BUTTON_RIGHT:
            state.refusal = ""
            if event.button != pygame.BUTTON_LEFT or not gestures.press(point):
                self._panning = mouse
        elif event.type == pygame.MOUSEMOTION and self._panning:
            camera.pan(mouse[0] - self._panning[0], mouse[1] - self._panning[1])
            self._panning = mouse
        elif event.type == pygame.MOUSEMOTION and (over or gestures.busy):
            gestures.move(point)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._panning = None
            if event.button == pygame.BUTTON_LEFT:
                self._release(over)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._panning = None
            gestures.let_go()

    def _release(self, over: bool) -> None:
        state, gestures = self._state, self._mouse
        point = state.camera.point(state.app.mouse)
        if state.carrying and over:
            gestures.move(point)
            gestures.finish()
        elif state.carrying:
            # A click on a unit that has a place only picks it.
            state.carrying = False
            if state.shape:
                state.put_pen_down()
        elif gestures.busy:
            gestures.release(point)

    def draw(self, canvas: Canvas) -> None:
        state, preview = self._state, self._state.preview
        gestures = self._finger if self._finger.busy else self._mouse
        canvas.surface.set_clip(state.camera.frame)
        self._backdrop.follow(preview.field)
        self._backdrop.draw(canvas, state.camera)
        sketch = Sketch(canvas, state.camera, preview.view)
        if state.probing and state.eye:
            self._shade.follow(sketch, preview.counter(state.scenario.sides[0], state.eye))
            self._shade.draw(sketch)
        if state.page == "Table" or state.pen or gestures.held:
            draw_grid(sketch)
        for side in preview.view.sides:
            if state.page in ("Zones", "Armies") and len(side.zone) > 2:
                draw_zone(sketch, side.id)
        lifted = preview.pieces.get(state.picked) if state.picked and (gestures.held or state.pen) else None
        draw_scene(sketch, [lifted.id] if lifted else ())
        draw_overlays(sketch, gestures)
        draw_tags(sketch)
        canvas.surface.set_clip(None)


def table_keys(gestures: Gestures) -> dict[str, Command]:
    """The keys that work on the table, so that nothing needs the mouse."""
    state, camera = gestures.state, gestures.state.camera
    keys: dict[str, Command] = {
        "Tab": partial(_pick_next, gestures, 1),
        "Shift+Tab": partial(_pick_next, gestures, -1),
        "Z": camera.fit,
        "+": lambda: camera.zoom(1, camera.pixel(_focus(gestures))),
        "-": lambda: camera.zoom(-1, camera.pixel(_focus(gestures))),
    }
    if state.pen or state.probing:
        keys |= {"Space": partial(_mark, gestures), "Enter": gestures.finish}
    for arrow, (x, y) in ARROWS.items():
        keys[arrow] = partial(_nudge, gestures, x, y)
        keys[f"Shift+{arrow}"] = partial(_nudge, gestures, x * _FINE, y * _FINE)
    if state.corners:
        keys["Del"] = state.corners.pop
    return keys


def _focus(gestures: Gestures) -> Point:
    shape = gestures.state.shape
    return shape.centre if shape else gestures.state.cursor


def _mark(gestures: Gestures) -> None:
    state = gestures.state
    if state.probing:
        state.eye = state.camera.on_table(state.cursor)
    gestures.mark(state.cursor)


def _nudge(gestures: Gestures, across: float, down: float) -> None:
    state, shape = gestures.state, gestures.state.shape
    if state.pen or state.probing:
        state.cursor = state.near_table((state.cursor[0] + across, state.cursor[1] + down))
        state.camera.bring_into_view(state.cursor)
    elif shape is None:
        state.camera.pan(-across * _PAN, -down * _PAN)
    elif state.corner is None:
        state.reshape(shape.shifted(across, down))
    else:
        x, y = shape.points[state.corner]
        state.reshape(shape.with_corner(state.corner, (x + across, y + down)))


def _pick_next(gestures: Gestures, step: int) -> None:
    """Selects the next item of those that the page is about."""
    state = gestures.state
    page = state.page if state.page in ("Zones", "Armies", "Triggers") else "Terrain"
    things = [
        item
        for item in items_in(state.scenario)
        if PAGE_OF.get(item.sort, "Armies") == page and (page != "Armies" or item.side == state.side)
    ]
    if things:
        place = things.index(state.picked) + step if state.picked in things else min(step, 0)
        state.put_pen_down()
        state.probing = False
        state.pick(things[place % len(things)])
        state.camera.bring_into_view(_focus(gestures))
