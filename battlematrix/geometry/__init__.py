"""Terrain, sight, routes and formations, in inches.

`terrain.Terrain` answers the rules' questions. Behind it:

- Shapes: `feature_shapes`, `edges`, `narrow_gaps`, `bounding_boxes`, `growing`.
- Bases: `bases` one at a time, `base_arrays` many at once, `paths` on the move, and `touching` for marked ground.
- Sight: `line_of_sight` and `cover`. Shading: `viewshed`, from `dead_ground` and `viewshed_wedges`.
- Routes: `passable_ground`, which asks a `pathfinder` for the way round `obstacle_groups`.
- Placing stands: `formations` and `free_space`.

`table_grid` serves the bots, `polylines` the window, and the rest the map importers.

A `Terrain` never changes, and builds nothing until it is asked. Rules ask it about single lines of sight, in
batches. No rule depends on a viewshed, which is exact among walls that nobody can see over, and otherwise may be
approximate within wedges of at most 0.35°.

A route is an A* search, for a stand's centre, over the corners of the obstacles that it meets. Ties never depend on
what was asked before, so a preview cannot change a move. For vehicles and guns, every gap narrower than the base is
first closed with a line. Whatever puts stands down without a move calls `formations.fit`, which never puts one
across closed ground.
"""
