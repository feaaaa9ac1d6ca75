"""Renders a photograph of a saved game's table, with some of its pieces moved. The game may be in play.

    python -m benchmarks.photos.saved_game my.battle -o table.jpg --move "Counter B=20,14" --move "Rifles=9,30,45"

Each piece keeps its tag from one picture to the next, by a list that is kept beside the game.
"""

import argparse
import json
import math
from pathlib import Path

import numpy as np

from battlematrix.battle.actions import Order
from battlematrix.battle.game import Game
from battlematrix.battle.moving import positions
from battlematrix.battle.pieces import Counter
from battlematrix.battle.printed_counters import printed_labels
from battlematrix.geometry.bases import Base, is_inside
from battlematrix.photo.tags import BASE_TAGS, COUNTER_TAGS
from battlematrix.ui.projector.photo_light import markers_for
from benchmarks.photos.renderer import Scene, Shot, corner_markers, render, tag

_INCHES_A_LEVEL = 1.0
_LIGHT_PIXELS = 35
"""To the inch."""


def numbers(text):
    return tuple(map(float, text.split(",")))


def scene_of(view, tags, moves=(), laid=()):
    """`tags` is by piece, and gains any that are new. `moves` are by name: a centre, and perhaps a facing."""
    table, moves = (view.field.table.width, view.field.table.depth), dict(moves)
    scene = Scene(table, corner_markers(table))
    hills = (each for each in view.field.features if view.rules.terrain[each.kind].sight == "ground")
    scene.hills = [(list(each.area), each.level * _INCHES_A_LEVEL) for each in hills if each.area]

    def ground(at, reach=0.7):
        """Whatever overlaps a hill's edge rests on the hill."""
        around = [np.add(at, (dx, dy)) for dx in (-reach, 0, reach) for dy in (-reach, 0, reach)]
        return float(view.terrain.level_at(around).max()) * _INCHES_A_LEVEL

    def tag_for(names, printed):
        """The one that it had under any of its names, or else the first of `printed` that is free."""
        had = (tags[name] for name in names if name in tags)
        free = (each for each in (*printed, *BASE_TAGS) if each not in tags.values())
        return tags.setdefault(names[0], next(had, None) or next(free))

    for marker in scene.prints:
        marker.height = ground(marker.at, 1.5)
    for at in laid:
        zones = (n for n, side in enumerate(view.sides) if is_inside(side.zone, Base(*at, 0, 0.1, 0.1)))
        number = tag_for([_place(at)], COUNTER_TAGS[next(zones, 0)])
        scene.prints.append(tag(number, at, 0, ground(at) + 0.02, disc=1.5))
    for piece in view.pieces:
        bases = piece.bases
        if move := moves.pop(piece.id, None) or moves.pop(piece.name, None):
            bases = positions.places(bases, Order(piece=piece.id, to=move[:2], facing=(*move[2:], None)[0]))
        tagged = bases[(len(bases) - 1) // 2]
        if any(math.dist(at, tagged.centre) < 0.5 for at in laid):
            continue
        disc = piece.width if isinstance(piece, Counter) else 0
        near = [name for name in tags if name[0] == "@" and math.dist(numbers(name[1:]), piece.centre) < 0.4]
        kit = printed_labels(view.sides.index(view.side(piece.side)))
        number = tag_for([piece.id, *near], [each for each in kit if disc and kit[each] == piece.label])
        for name in near:
            del tags[name]
        scene.prints.append(
            tag(number, tagged.centre, tagged.facing, ground(tagged.centre) + 0.05, disc=disc)
        )
        scene.figures += [(*base.centre, ground(base.centre)) for base in bases if base is not tagged]
    if moves:
        raise SystemExit(
            f"There is no {', '.join(moves)}, but: {', '.join(each.name for each in view.pieces)}"
        )
    return scene


def projector_light(table, markers):
    """The light of a projector that shows these markers, by their numbers and places."""
    light = np.ones([round(side * _LIGHT_PIXELS) for side in reversed(table)])
    for number, (x, y) in markers.items():
        cells = np.kron(tag(number, (0, 0)).ink[1:-1, 1:-1], np.ones((8, 8)))
        top, left = round(y * _LIGHT_PIXELS) - 28, round(x * _LIGHT_PIXELS) - 28
        light[top : top + 56, left : left + 56] = cells
    return light


def _place(at):
    return f"@{at[0]:g},{at[1]:g}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("game", type=Path)
    add("-o", "--output", type=Path, required=True)
    add("--move", action="append", default=[], metavar="PIECE=X,Y[,FACING]", help="by its name or id")
    add("--lay", action="append", default=[], type=numbers, metavar="X,Y", help="a counter, in a deployment")
    add("--tilt", type=float, default=20, help="degrees from overhead")
    add("--side", type=float, default=0, help="degrees round the table from its bottom edge")
    add("--blur", type=float, default=0.8, help="in pixels")
    add("--exposure", type=float, default=1)
    add("--projected", action="store_true", help="under the table window's light, with no corner markers")
    add("--part", type=numbers, metavar="LEFT,TOP,RIGHT,BOTTOM", help="of the table")
    options = parser.parse_args()
    view, kept = Game.open(options.game, read_only=True).view("table"), Path(f"{options.game}.tags.json")
    tags = json.loads(kept.read_bytes()) if kept.exists() else {}
    moves = {name: numbers(to) for name, _, to in (each.rpartition("=") for each in options.move)}
    scene = scene_of(view, tags, moves, options.lay)
    if options.projected:
        scene.prints, scene.projected = scene.prints[4:], projector_light(scene.table, markers_for(view, 1))
    looks = {name: getattr(options, name) for name in ("tilt", "side", "blur", "exposure", "part")}
    options.output.write_bytes(render(scene, Shot(distortion=(-0.04, 0.01), **looks))[0])
    kept.write_text(json.dumps(tags), encoding="utf-8")


if __name__ == "__main__":
    main()
