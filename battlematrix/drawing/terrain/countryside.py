"""The default ground: green countryside."""

from battlematrix.drawing.terrain import flat_ground, foliage, roofs, stonework, water
from battlematrix.drawing.terrain.ground_style import Layers, clearings, shadows
from battlematrix.drawing.terrain.inch_canvas import InchCanvas
from battlematrix.drawing.terrain.lighting import LightMap, roughen


class Country:
    def paint_flat(self, canvas: InchCanvas, layers: Layers) -> None:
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

    def paint_light(self, canvas: InchCanvas, layers: Layers) -> None:
        light = LightMap(canvas)
        light.raise_hills(layers["hill"])
        sunken = [road for road in layers["road"] if flat_ground.is_sunken(road)]
        light.sink(sunken, [*layers["road"], *layers["ford"]])
        light.deepen(layers["water"], layers["ford"])
        light.cast(shadows(layers))
        light.shine()

    def paint_built(self, canvas: InchCanvas, layers: Layers) -> None:
        stonework.paint_bridges(canvas, layers["bridge"], layers["water"])
        foliage.paint_hedge_banks(canvas, layers["hedge"])
        stonework.paint_walls(canvas, layers["wall"])
        stonework.paint_high_walls(canvas, layers["high-wall"])
        roofs.paint_buildings(canvas, layers["building"])

    def paint_sprites(self, canvas: InchCanvas, layers: Layers) -> None:
        roughen(canvas)
        foliage.paint_bushes(canvas, layers["hedge"])
        foliage.paint_trees(canvas, layers["woods"], clearings(layers))
        foliage.paint_smoke(canvas, layers["smoke"])
