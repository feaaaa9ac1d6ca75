"""The default ground: green countryside."""

from battlematrix.drawing.terrain import flat_ground, foliage, roofs, stonework, water
from battlematrix.drawing.terrain.feature_shapes import Layers
from battlematrix.drawing.terrain.inch_canvas import InchCanvas
from battlematrix.drawing.terrain.lighting import LightMap, roughen


def paint_ground(canvas: InchCanvas, layers: Layers) -> None:
    canvas.surface.fill(flat_ground.GRASS)
    flat_ground.paint_hills(canvas, layers["hill"])
    flat_ground.paint_tufts(canvas)
    flat_ground.paint_crops(canvas, layers["crops"])
    water.paint_marshes(canvas, layers["marsh"])
    foliage.paint_floors(canvas, layers["woods"])
    flat_ground.paint_contours(canvas, layers)
    flat_ground.paint_plain(canvas, layers["plain"])
    flat_ground.paint_roads(canvas, layers["road"])
    water.paint_waters(canvas, layers["water"])
    water.paint_fords(canvas, layers["ford"], layers["water"])
    flat_ground.paint_trenches(canvas, layers["trench"])

    light = LightMap(canvas)
    light.raise_hills(layers["hill"])
    sunken = [road for road in layers["road"] if flat_ground.is_sunken(road)]
    light.sink(sunken, [*layers["road"], *layers["ford"]])
    light.deepen(layers["water"], layers["ford"])
    light.cast(layers)
    light.shine()

    stonework.paint_bridges(canvas, layers["bridge"], layers["water"])
    foliage.paint_hedge_banks(canvas, layers["hedge"])
    stonework.paint_walls(canvas, layers["wall"])
    stonework.paint_high_walls(canvas, layers["high-wall"])
    roofs.paint_buildings(canvas, layers["building"])


def paint_sprites(canvas: InchCanvas, layers: Layers) -> None:
    roughen(canvas)
    foliage.paint_bushes(canvas, layers["hedge"])
    foliage.paint_trees(canvas, layers)
    foliage.paint_smoke(canvas, layers["smoke"])
