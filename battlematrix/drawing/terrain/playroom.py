"""A playroom floor: boards, and the things that lie flat on them."""

import math
from collections.abc import Sequence

import numpy as np

from battlematrix.drawing.colour_mixing import Colour, mix, shade
from battlematrix.drawing.terrain import detail_scatter, flat_ground, foliage, playroom_toys
from battlematrix.drawing.terrain.feature_shapes import FeatureShape, Layers, right_of
from battlematrix.drawing.terrain.inch_canvas import InchCanvas, varied
from battlematrix.drawing.terrain.lighting import AWAY, LightMap, unlit

_BOARD = unlit((172, 130, 86))
_PLANK = 2.6, 17
"""Inches across and along."""
_COVERS = (unlit((62, 128, 120)), unlit((128, 92, 150)), unlit((190, 150, 60)))
_CREAM = unlit((194, 188, 168))
_GILT = unlit((194, 176, 100))
_RUG = (unlit((190, 170, 96)), unlit((186, 178, 150)), unlit((120, 156, 130)), unlit((186, 178, 150)))
_FELT = unlit((112, 160, 92))
_SCARF = unlit((104, 160, 190))
_JUICE = unlit((150, 90, 140))
_BEECH = unlit((194, 176, 136))
_CARDBOARD = unlit((130, 106, 80))


def paint_ground(canvas: InchCanvas, layers: Layers) -> None:
    _paint_boards(canvas)
    for book in layers["hill"]:
        _paint_book(canvas, book)
    for rug in layers["crops"]:
        if not playroom_toys.treasure_in(rug):
            _paint_rug(canvas, rug)
    canvas.merged(_JUICE, shade(_JUICE, 0.75), layers["marsh"], 0.07)
    for spill in layers["marsh"]:
        if canvas.shows_detail(spill, 8):
            points, luck = detail_scatter.within(spill, canvas.view, 0.9, 0.3)
            canvas.discs(mix(_JUICE, _CREAM, 0.4), points, 0.04 + luck[:, 0] * 0.1)
    _paint_cloth(canvas, _FELT, layers["woods"])
    flat_ground.paint_plain(canvas, layers["plain"])
    _paint_tracks(canvas, layers["road"])
    _paint_cloth(canvas, _SCARF, layers["water"])
    for scarf in layers["water"]:
        _paint_knitting(canvas, scarf)
    _paint_cloth(canvas, _CREAM, layers["ford"])
    for lid in layers["trench"]:
        canvas.merged(_CARDBOARD, shade(_CARDBOARD, 1.4), [lid], 0.14)

    light = LightMap(canvas, patchiness=0.3)
    light.sink([*layers["trench"], *filter(flat_ground.is_sunken, layers["road"])], layers["road"])
    light.cast(layers, without="woods")
    light.shine()

    for paint, look in (
        (playroom_toys.paint_treasure, "crops"),
        (playroom_toys.paint_ruler, "bridge"),
        (playroom_toys.paint_pencils, "hedge"),
        (playroom_toys.paint_dominoes, "wall"),
        (playroom_toys.paint_bricks, "high-wall"),
        (playroom_toys.paint_block, "building"),
    ):
        for shape in layers[look]:
            paint(canvas, shape)
    for wood in layers["woods"]:
        playroom_toys.paint_trees(canvas, wood, foliage.clearings(layers))


def paint_sprites(canvas: InchCanvas, layers: Layers) -> None:
    foliage.paint_smoke(canvas, layers["smoke"])


def _paint_boards(canvas: InchCanvas) -> None:
    canvas.surface.fill(_BOARD)
    if canvas.zoom < 3:
        return
    wide, long = _PLANK
    left, top, right, bottom = canvas.view
    down = np.arange(math.floor(top / wide), math.ceil(bottom / wide))
    across = np.arange(math.floor(left / long) - 1, math.ceil(right / long))
    rows, columns = (grid.ravel() for grid in np.meshgrid(down, across))
    luck = detail_scatter.luck(columns, rows, 6)
    corners = np.stack([(columns + rows * 0.382 % 1) * long, rows * wide], axis=1)
    middles = corners + np.array([0, wide / 2])
    canvas.bars(varied(_BOARD, luck[:, 0], 0.07), middles, middles + np.array([long, 0]), wide)
    if canvas.zoom >= 10:
        steps = np.linspace(0, 1, 25)
        for streak in range(7):
            own = detail_scatter.luck(columns, rows, 7 + streak)
            xs = (own[:, :1] * 0.4 + steps * (0.3 + own[:, 1:2] * 0.3)) * long
            ys = (streak + 0.7 + own[:, 2:3] * 0.6) * wide / 8 + np.sin(xs * 0.6 + luck[:, 1:2] * 6) * 0.1
            upper = corners[:, None] + np.stack([xs, ys], axis=2)
            lower = upper + np.outer(np.sin(steps * np.pi), [0, 0.05])
            grain = np.concatenate([upper, lower[:, ::-1]], axis=1)
            canvas.polygons(varied(shade(_BOARD, 0.92), luck[:, 0], 0.07), grain)
        for nail in ((0.35, 0.6), (0.35, wide - 0.6), (long - 0.35, 0.6), (long - 0.35, wide - 0.6)):
            canvas.discs(shade(_BOARD, 0.58), corners + nail, 0.055)
    for edge in ((long, 0), (0, wide)):
        canvas.bars(shade(_BOARD, 0.62), corners, corners + edge, canvas.weight(0.06, 0.5))


def _paint_book(canvas: InchCanvas, book: FeatureShape) -> None:
    """The pages show on the sides away from the light. Each level of a pile has its own colour."""
    colour = _COVERS[int(book.feature.level - 1) % len(_COVERS)]
    canvas.fill(shade(_BOARD, 0.5), book, shift=AWAY * 0.25)
    canvas.fill(_CREAM if canvas.shows_detail(book) else colour, book)
    if not canvas.shows_detail(book):
        return
    with canvas.inside(book):
        for leaf in (0.14, 0.28):
            canvas.stroke(shade(_CREAM, 0.8), book.points - AWAY * leaf, 0.03)
        canvas.fill(colour, book, shift=-AWAY * 0.45)
        middle = book.points[:-1].mean(axis=0) - AWAY * 0.22
        if book.depth(middle[None], 1)[0] >= 1:
            for share, width in ((0.8, 0.09), (0.72, 0.04)):
                canvas.stroke(_GILT, middle + (book.points - AWAY * 0.22 - middle) * share, width)
            turns = np.arange(10) * np.pi / 5
            star = np.stack([np.sin(turns), -np.cos(turns)], axis=1) * np.tile([0.8, 0.34], 5)[:, None]
            canvas.polygon(_GILT, middle + star)
    canvas.stroke(shade(colour, 0.6), book.points, canvas.weight(0.1))


def _paint_rug(canvas: InchCanvas, rug: FeatureShape) -> None:
    """Plaited in rings that follow its edge."""
    canvas.fill(_RUG[0], rug)
    if not rug.closed or not canvas.shows_detail(rug):
        return
    with canvas.inside(rug):
        for ring in reversed(range(min(12, math.ceil(rug.extent)))):
            canvas.stroke(shade(_RUG[ring % len(_RUG)], 0.84), rug.points, ring + 1)
            canvas.stroke(_RUG[ring % len(_RUG)], rug.points, ring + 0.9)
    canvas.stroke(shade(_RUG[0], 0.6), rug.points, canvas.weight(0.07))


def _paint_cloth(canvas: InchCanvas, colour: Colour, pieces: Sequence[FeatureShape]) -> None:
    canvas.merged(colour, shade(colour, 0.6), pieces, 0.07)
    for piece in pieces:
        if piece.closed and canvas.shows_detail(piece, 10):
            points, along, _ = canvas.along(piece, 0.4)
            points = points + right_of(along) * 0.2
            canvas.bars(shade(colour, 1.3), points - along * 0.1, points + along * 0.1, 0.05)


def _paint_knitting(canvas: InchCanvas, scarf: FeatureShape) -> None:
    if scarf.closed or not canvas.shows_detail(scarf, 8):
        return
    with canvas.inside(scarf):
        points, along, _ = canvas.along(scarf, 2.2, scarf.width + 1)
        side = right_of(along) * scarf.width * 0.55
        canvas.bars(mix(_SCARF, _CREAM, 0.75), points - side, points + side, 0.55)
        points, along, _ = canvas.along(scarf, 0.26, scarf.width + 1)
        side = right_of(along) * scarf.width / 14
        for rib in range(-6, 7, 2):
            for lean in (-0.8, 0.8):
                ends = points + side * (rib + lean) - along * 0.15
                canvas.bars(shade(_SCARF, 0.86), points + side * rib, ends, 0.035)


def _paint_tracks(canvas: InchCanvas, tracks: Sequence[FeatureShape]) -> None:
    """A wooden railway, with two grooves."""
    canvas.merged(_BEECH, shade(_BEECH, 0.55), tracks, 0.06)
    lines = [track for track in tracks if not track.closed and canvas.shows_detail(track, 6)]
    for tone, share in ((0.72, 0.72), (1, 0.46)):
        for track in lines:
            canvas.stroke(shade(_BEECH, tone), track.points, track.width * share)
    for track in lines:
        points, along, _ = canvas.along(track, 3.4, track.width + 1)
        side = right_of(along) * track.width / 2
        canvas.bars(shade(_BEECH, 0.55), points - side, points + side, 0.04)
        for tone, radius in ((0.55, 0.15), (1, 0.12)):
            canvas.discs(shade(_BEECH, tone), points + along * track.width * 0.1, track.width * radius)
