"""The keys that work on the table, so that nothing needs the mouse."""

from functools import partial

from battlematrix.content.base_model import Point
from battlematrix.interaction.panels import Command
from battlematrix.ui.editor.editor_state import PAGE_OF
from battlematrix.ui.editor.gestures import Gestures
from battlematrix.ui.editor.selectable_items import items_in
from battlematrix.ui.widgets.key_names import ARROWS

_FINE = 0.25
_PAN = 60


def table_keys(gestures: Gestures) -> dict[str, Command]:
    state, camera = gestures.state, gestures.state.camera
    keys: dict[str, Command] = {
        "Tab": partial(_pick_next, gestures, 1),
        "Shift+Tab": partial(_pick_next, gestures, -1),
        "Z": camera.fit,
        "+": lambda: camera.zoom(1, camera.pixel(_focus(gestures))),
        "-": lambda: camera.zoom(-1, camera.pixel(_focus(gestures))),
        "Space": partial(_mark, gestures),
        "Enter": gestures.finish,
    }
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
    page = state.page if state.page in ("Zones", "Armies") else "Terrain"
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
