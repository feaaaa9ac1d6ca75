"""What stands on a playroom floor: blocks, a ruler, pencils, dominoes, bricks, wooden trees and treasures."""

from collections.abc import Sequence

import numpy as np

from battlematrix.drawing.colour_mixing import INK, IVORY, WHITE, mix, shade
from battlematrix.drawing.line_art import traced
from battlematrix.drawing.terrain import detail_scatter
from battlematrix.drawing.terrain.feature_shapes import (
    Array,
    FeatureShape,
    directions,
    grown,
    right_of,
    rings_of,
)
from battlematrix.drawing.terrain.inch_canvas import InchCanvas, Paints, varied
from battlematrix.drawing.terrain.lighting import AWAY

_PAINTS = ((236, 190, 70), (98, 170, 110), (166, 120, 190), (232, 146, 170), (80, 176, 176))
"""No red and no blue, which are for the armies."""
_PINE = (240, 216, 168)
_OUTLINE = (74, 52, 36)
_LEAF = (62, 140, 78)
_LETTERS = (
    "-7,9 0,-9 7,9 4.5,3.5 -4.5,3.5",
    "-5,0 -5,-9 0,-9 ~7,-9 ~7,0 0,0 ~9,0 ~9,9 0,9 -5,9 -5,0 0,0",
    "6,-6 ~-1,-14 ~-8,-6 -7,0 ~-8,6 ~-1,14 6,6",
    "-6,-9 -6,9 ~11,10 ~11,-10 -6,-9",
    "5,-9 -5,-9 -5,0 3,0 -5,0 -5,9 5,9",
)
_PIPS = (((-1, -1), (1, 1)), ((-1, 1), (1, -1)), ((0, -1), (0, 1)))
_DOUGH = (232, 184, 112)
_CHOCOLATE = (84, 50, 34)
_GLASS = (176, 222, 226)
_WOOL = (236, 132, 160)


def paint_block(canvas: InchCanvas, block: FeatureShape) -> None:
    """An alphabet block."""
    colour = _PAINTS[block.seed % len(_PAINTS)]
    canvas.fill(colour, block)
    if not block.closed or not canvas.shows_detail(block):
        return
    middle = block.points[:-1].mean(axis=0)
    room = float(block.depth(middle[None], 3)[0])
    with canvas.inside(block):
        canvas.fill(_PINE, block)
        canvas.stroke(shade(_PINE, 0.78), block.points + AWAY * 0.08, 0.7)
        canvas.stroke(colour, block.points, 0.7)
        if room > 0.6:
            sides = np.array([block.axis, -block.axis, right_of(block.axis), -right_of(block.axis)])
            across = sides[sides[:, 0].argmax()]
            letter = np.array(traced(_LETTERS[block.seed % len(_LETTERS)])) * room / 20
            letter = middle + letter @ np.array([across, right_of(across)])
            canvas.stroke(shade(_PINE, 0.7), letter + AWAY * 0.07, room * 0.2)
            canvas.stroke(shade(colour, 0.85), letter, room * 0.2)
    canvas.stroke(_OUTLINE, block.points, canvas.weight(0.06))


def paint_ruler(canvas: InchCanvas, ruler: FeatureShape) -> None:
    canvas.merged((244, 214, 116), _OUTLINE, [ruler], 0.04)
    if not ruler.closed or not canvas.shows_detail(ruler, 8):
        return
    with canvas.inside(ruler):
        for spacing, length in ((0.2, 0.2), (1, 0.45)):
            for edge in np.flatnonzero(np.abs(directions(ruler.coarse)[0] @ ruler.axis) > 0.9).tolist():
                side = ruler.coarse[edge : edge + 2]
                points, along, _ = detail_scatter.stations(side, grown(canvas.view, 1), spacing, 0)
                canvas.bars(_OUTLINE, points, points + right_of(along) * length, 0.04)


def paint_pencils(canvas: InchCanvas, row: FeatureShape) -> None:
    """One coloured pencil to each stretch of the line."""
    if not canvas.shows_detail(row, 6):
        canvas.stroke(_PAINTS[0], row.points, canvas.weight(0.4))
        return
    along, lengths = directions(row.coarse)
    starts, tips, side = row.coarse[:-1], row.coarse[1:], right_of(along)
    point = along * np.minimum(0.9, lengths / 3)[:, None]
    colours = [_PAINTS[(row.seed + number) % len(_PAINTS)] for number in range(len(starts))]
    canvas.bars(_OUTLINE, starts, tips - point, 0.52)
    for tone, width in ((0.85, 0.44), (1.1, 0.16)):
        canvas.bars([shade(colour, tone) for colour in colours], starts, tips - point, width)
    for paints, share in ((_PINE, 1.0), (colours, 0.4)):
        ends = [tips - (point + side * flank) * share for flank in (-0.24, 0.24)]
        canvas.polygons(paints, np.stack([tips, *ends], axis=1))


def paint_dominoes(canvas: InchCanvas, row: FeatureShape) -> None:
    canvas.stroke(_OUTLINE, row.points, canvas.weight(0.2))
    if not canvas.shows_detail(row, 6):
        return
    points, along, luck = canvas.along(row, 1.36, 2)
    side = right_of(along)
    _slabs(canvas, IVORY, points, along, 0.62, 0.62)
    canvas.bars(INK, points - side * 0.24, points + side * 0.24, 0.04)
    for end, counts in ((-0.32, luck[:, 0]), (0.32, luck[:, 1])):
        pips, middles = (counts * 6).astype(int) + 1, points + along * end
        canvas.discs(INK, middles[pips % 2 == 1], 0.06)
        for number, pair in enumerate(_PIPS, start=1):
            for x, y in pair:
                canvas.discs(INK, (middles + (along * x + side * y) * 0.17)[pips >= 2 * number], 0.06)


def paint_bricks(canvas: InchCanvas, row: FeatureShape) -> None:
    """Studded bricks."""
    canvas.stroke(_OUTLINE, row.points, canvas.weight(0.4))
    if not canvas.shows_detail(row, 6):
        return
    points, along, luck = canvas.along(row, 1.2, 2)
    colours = [_PAINTS[int(pick * len(_PAINTS))] for pick in luck[:, 0]]
    _slabs(canvas, colours, points, along, 0.57, 0.66)
    for stud in (-0.3, 0.3):
        for tone, drop in ((0.65, 0.06), (1.14, 0)):
            canvas.discs([shade(each, tone) for each in colours], points + along * stud + AWAY * drop, 0.17)


def _slabs(canvas: InchCanvas, paints: Paints, points: Array, along: Array, half: float, wide: float) -> None:
    canvas.bars(_OUTLINE, points - along * (half + 0.05), points + along * (half + 0.05), wide + 0.1)
    canvas.bars(paints, points - along * half, points + along * half, wide)


def paint_trees(canvas: InchCanvas, wood: FeatureShape, clearings: Sequence[FeatureShape]) -> None:
    """Firs cut from three scalloped discs, with a bead on top."""
    if not canvas.shows_detail(wood):
        return
    points, luck = detail_scatter.within(wood, canvas.view, 1.4, 0.6, jitter=0.3)
    keep = detail_scatter.clear_of(points, wood, clearings, 0.6)
    points, luck = points[keep], luck[keep]
    turns = np.linspace(0, 2 * np.pi, 64, endpoint=False)
    for tier, share in enumerate((1, 0.7, 0.42)):
        scallops = 0.86 + 0.16 * np.abs(np.sin(turns * 4 + tier + luck[:, 1:2] * 6))
        rings = points[:, None] + rings_of(turns, (0.62 + luck[:, :1] * 0.18) * share * scallops)
        canvas.polygons(shade(_LEAF, 0.62 if tier else 0.7), rings + AWAY * (0.07 if tier else 0.2))
        canvas.polygons(varied(mix(_LEAF, (170, 216, 110), tier * 0.3), luck[:, 2], 0.1), rings)
    canvas.discs(_PAINTS[0], points, 0.1)


def _biscuit(canvas: InchCanvas, shape: FeatureShape) -> None:
    canvas.fill(_DOUGH, shape)
    canvas.stroke(shade(_DOUGH, 0.88), shape.points, 0.4)
    points, luck = detail_scatter.within(shape, canvas.view, 0.55, 0.22, jitter=0.7)
    canvas.discs(_CHOCOLATE, points, 0.08 + luck[:, 0] * 0.07)


def _marble(canvas: InchCanvas, shape: FeatureShape) -> None:
    middle, radius = shape.points[:-1].mean(axis=0), shape.extent / 2
    canvas.fill(shade(_GLASS, 0.7), shape)
    canvas.fill(_GLASS, shape, shift=-AWAY * radius * 0.25)
    steps = np.linspace(-1, 1, 17)
    spine = np.stack([steps, np.sin(steps * np.pi) * 0.3], axis=1) * radius * 0.9 + middle
    for colour, side in (((240, 140, 50), 0.32), ((140, 90, 180), -0.32)):
        bulge = spine + np.outer(1 - steps**2, [0, side * radius])
        canvas.polygon(colour, np.concatenate([spine, bulge[::-1]]))
    canvas.discs(mix(_GLASS, WHITE, 0.9), middle[None] - AWAY * radius * 0.6, radius * 0.17)


def _sock(canvas: InchCanvas, shape: FeatureShape) -> None:
    canvas.fill(IVORY, shape)
    canvas.bars(_WOOL, *detail_scatter.rows_across(shape, canvas.view, 0.6, right_of(shape.axis)), 0.3)


_PAINTERS = {"biscuit": _biscuit, "marble": _marble, "sock": _sock}


def paint_treasure(canvas: InchCanvas, shape: FeatureShape) -> None:
    if (word := treasure_in(shape)) is None:
        return
    canvas.fill(_CHOCOLATE, shape, shift=AWAY * 0.1)
    if canvas.shows_detail(shape):
        with canvas.inside(shape):
            _PAINTERS[word](canvas, shape)
        canvas.stroke(_CHOCOLATE, shape.points, canvas.weight(0.05))


def treasure_in(shape: FeatureShape) -> str | None:
    """Which of the things worth fighting for a feature is, if any."""
    return shape.look if shape.look in _PAINTERS else None
