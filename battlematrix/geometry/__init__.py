"""Terrain, sight, routes and formations, in inches.

`terrain.Terrain` answers the rules' questions. Behind it:

- Shapes: `feature_shapes`, `edges`, `narrow_gaps`, `bounding_boxes`, `growing`.
- Bases: `bases` one at a time, `base_arrays` many at once, `paths` on the move, and `touching` for marked ground.
- Sight: `line_of_sight` and `cover`. Shading: `viewshed`, from `dead_ground` and `viewshed_wedges`.
- Routes: `passable_ground`, which asks a `pathfinder` for the way round `obstacle_groups`.
- Placing stands: `formations` and `free_space`.

`table_grid` serves the bots, `polylines` the window, and the rest the map importers.
"""
