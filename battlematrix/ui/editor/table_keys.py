"""The keys that work on the table, so that nothing needs the mouse."""

from functools import partial

from battlematrix.content.model import Point
from battlematrix.drawing.canvas import Command
from battlematrix.ui.editor.editor_state import PAGE_OF
from battlematrix.ui.editor.gestures import Hand
from battlematrix.ui.editor.selectable_items import things_in
from battlematrix.ui.widgets.key_names import ARROWS

_FINE = 0.25
_PAN = 60


def table_keys(hand: Hand) -> dict[str, Command]:
    bench, camera = hand.bench, hand.bench.camera
    keys: dict[str, Command] = {
        "Tab": partial(_pick_next, hand, 1),
        "Shift+Tab": partial(_pick_next, hand, -1),
        "Z": camera.fit,
        "+": lambda: camera.zoom(1, camera.pixel(_focus(hand))),
        "-": lambda: camera.zoom(-1, camera.pixel(_focus(hand))),
        "Space": partial(_mark, hand),
        "Enter": hand.finish,
    }
    for arrow, (x, y) in ARROWS.items():
        keys[arrow] = partial(_nudge, hand, x, y)
        keys[f"Shift+{arrow}"] = partial(_nudge, hand, x * _FINE, y * _FINE)
    if bench.corners:
        keys["Del"] = bench.corners.pop
    return keys


def _focus(hand: Hand) -> Point:
    shape = hand.bench.shape
    return shape.centre if shape else hand.bench.cursor


def _mark(hand: Hand) -> None:
    bench = hand.bench
    if bench.probing:
        bench.eye = bench.camera.on_table(bench.cursor)
    hand.mark(bench.cursor)


def _nudge(hand: Hand, across: float, down: float) -> None:
    bench, shape = hand.bench, hand.bench.shape
    if bench.pen or bench.probing:
        bench.cursor = bench.near_table((bench.cursor[0] + across, bench.cursor[1] + down))
        bench.camera.bring_into_view(bench.cursor)
    elif shape is None:
        bench.camera.pan(-across * _PAN, -down * _PAN)
    elif bench.corner is None:
        bench.reshape(shape.shifted(across, down))
    else:
        x, y = shape.points[bench.corner]
        bench.reshape(shape.with_corner(bench.corner, (x + across, y + down)))


def _pick_next(hand: Hand, step: int) -> None:
    """Among what the page is about."""
    bench = hand.bench
    page = bench.page if bench.page in ("Zones", "Armies") else "Terrain"
    things = [
        thing
        for thing in things_in(bench.scenario)
        if PAGE_OF.get(thing.sort, "Armies") == page and (page != "Armies" or thing.side == bench.side)
    ]
    if things:
        place = things.index(bench.picked) + step if bench.picked in things else min(step, 0)
        bench.put_pen_down()
        bench.probing = False
        bench.pick(things[place % len(things)])
        bench.camera.bring_into_view(_focus(hand))
