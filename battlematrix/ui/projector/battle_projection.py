"""A battle as the table window shows it."""

from collections.abc import Hashable
from functools import partial

import pygame

from battlematrix.battle.previews.centimetres import in_centimetres
from battlematrix.battle.previews.piece_descriptions import names_in
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.drawing.table.overlay_painter import paint_over
from battlematrix.drawing.table.piece_labels import draw_tags
from battlematrix.drawing.table.piece_layer import PieceLayer
from battlematrix.drawing.table.scene import draw_scene, draw_zone
from battlematrix.drawing.table.underlay import Underlay
from battlematrix.engine.seats import TABLE
from battlematrix.interaction.overlay import Path
from battlematrix.interaction.touches import FINGER
from battlematrix.ui.projector.announcements import Announcements
from battlematrix.ui.projector.edge_controls import EdgeControls
from battlematrix.ui.projector.figure_marks import FigureMarks
from battlematrix.ui.projector.game_feeds import Feed
from battlematrix.ui.projector.projected_ground import OutlinedGround, PaintedGround, ProjectedGround
from battlematrix.ui.projector.table_framing import Framing
from battlematrix.ui.projector.warped_canvas import WarpedCanvas
from battlematrix.ui.projector.warped_sketch import WarpedSketch
from battlematrix.ui.settings import Settings


class BattleProjection:
    def __init__(self, feed: Feed, settings: Settings, now: float) -> None:
        self._feed, self._settings = feed, settings
        self.view = self._fetch()
        self.figures = FigureMarks()
        self.figures.follow(self.view, now)
        self.announcements = Announcements()
        self.edges = EdgeControls()
        self.touches = feed.touches
        self.touches.follow(self.view)
        self.touches.clear()
        self._lit: tuple[Framing, WarpedCanvas] | None = None
        self._look: ProjectedGround | None = None
        self._scene, self._underlay = PieceLayer(), Underlay()

    def catch_up(self, now: float) -> bool:
        """True if there is something new to draw."""
        self.touches.gives_orders = self._settings.table_takes_orders
        # Its tick may fire a volley.
        changed = self._follow(now) | self.touches.tick(now) | self._follow(now)
        return changed | self.figures.expire(now) | self.announcements.fading(now)

    def point(self, gesture: str, finger: Hashable, point: Point, scale: float, now: float) -> bool:
        """Takes a press, a move or a release. True if there is something new to draw."""
        changed, touches, edges = self.catch_up(now), self.touches, self.edges
        touches.scale = scale
        if gesture != "press" and (start := edges.slide(finger, point, 2 * FINGER / scale)):
            touches.press(finger, start)
        if gesture == "press":
            self.announcements.clear()
            if not edges.press(finger, point, now):
                touches.press(finger, point)
        elif not edges.holds(finger):
            changed |= touches.move(finger, point)
            if gesture == "release":
                touches.release(finger, point)
        elif gesture == "release" and (tapped := edges.release(finger, point, now)):
            touches.push(*tapped)
            edges.outdate()
        return changed or gesture != "move"

    def clear(self) -> None:
        self.figures.marks.clear()
        self.announcements.clear()
        self.touches.clear()

    def draw(
        self, surface: pygame.Surface, framing: Framing, now: float, budget: FrameBudget, intact: bool
    ) -> None:
        """`intact` says that the surface still holds its last frame."""
        view, settings = self.view, self._settings
        if self._lit is None or self._lit[0] is not framing:
            warped = WarpedCanvas(framing.homography, framing.cloth, surface.size, framing.scale)
            self._lit, self._scene = (framing, warped), PieceLayer()
        warped, overlay = self._lit[1], settings.table_look == "overlay"
        warped.begin(surface, in_centimetres(names_in(view)) if settings.centimetres else str, budget)
        look = OutlinedGround if overlay else PaintedGround
        if not isinstance(self._look, look) or self._look.warped is not warped:
            self._look = look(warped, framing.shown)
        ground, sketch = self._look, WarpedSketch(warped, view, overlay, settings.table_names_turned)
        self.touches.scale = framing.scale
        touched, controls = self.touches.overlay(), self.touches.controls()
        marks = tuple(self.figures.marks.values())
        looks = (warped, overlay, settings.table_names_turned, marks)

        def paint() -> None:
            was_ready = ground.ready or budget.unlimited
            ground.draw(view.field)
            # The last of the ground and all the troops would be too much for one frame.
            budget.ran_out |= not was_ready
            if was_ready:
                self._scene.draw(sketch, partial(_draw_scene, sketch, self.figures), looks)

        self._underlay.draw(sketch, (looks, view), paint, intact)
        self.announcements.draw_shots(sketch)
        warped.hasty = bool(touched.lifted)
        paint_over(sketch, touched.over)
        for line in touched.over:
            if isinstance(line, Path) and line.ink == "plain":
                sketch.keep_clear(line.points[0], line.points[-1])
        self._feed.draw(sketch)
        notes = []
        if framing.kind in ("reduced", "unmeasured"):
            notes.append(warped.pill(framing.words, warped.frame.bottomleft, 8, theme.DIM))
        places = self.edges.lay_out(sketch, controls, touched.over, marks, notes)
        draw_tags(sketch)
        self.edges.draw(sketch)
        warped.hasty = False
        self.announcements.draw(sketch, places, now)

    def _follow(self, now: float) -> bool:
        if changed := self._feed.number() != self.view.number:
            before, self.view = self.view, self._fetch()
            self.figures.follow(self.view, now)
            self.announcements.follow(before, self.view, now)
            self.touches.follow(self.view)
            self.edges.outdate()
        return changed

    def _fetch(self) -> View:
        view = self._feed.view()
        if view.seat != TABLE:
            raise ValueError("the table window takes only the table's view")
        return view


def _draw_scene(sketch: WarpedSketch, figures: FigureMarks) -> None:
    """Troops that are being dragged stay lit where they stand, since a repaint would hold up the drag."""
    for side in sketch.view.sides if sketch.view.round == 0 else ():
        draw_zone(sketch, side.id)
    draw_scene(sketch, beneath=partial(figures.draw_footprints, sketch))
    figures.draw_crosses(sketch)
