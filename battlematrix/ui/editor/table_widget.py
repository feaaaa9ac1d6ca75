"""The table in the editor's window: its picture, and the mouse on it."""

import pygame

from battlematrix.drawing.canvas import Canvas, Pixel
from battlematrix.drawing.table.grid import draw_grid
from battlematrix.drawing.table.ground_cache import Backdrop
from battlematrix.drawing.table.piece_labels import draw_tags
from battlematrix.drawing.table.scene import draw_scene, draw_zone
from battlematrix.drawing.table.sight_shading import Shade
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.editor.gestures import Hand
from battlematrix.ui.editor.table_overlays import draw_marks
from battlematrix.ui.widgets.key_names import wheel_turn


class TableTop:
    def __init__(self, mouse: Hand, finger: Hand) -> None:
        self._bench, self._mouse, self._finger = mouse.bench, mouse, finger
        self._backdrop, self._shade = Backdrop(self._bench.model.field), Shade()
        self._panning: Pixel | None = None

    def pointer(self, event: pygame.Event) -> None:
        bench, camera, hand = self._bench, self._bench.camera, self._mouse
        mouse = bench.app.mouse
        over, point = camera.frame.collidepoint(mouse), camera.point(mouse)
        if event.type == pygame.MOUSEWHEEL and over:
            camera.zoom(wheel_turn(event), mouse)
        elif event.type == pygame.MOUSEBUTTONDOWN and over and event.button <= pygame.BUTTON_RIGHT:
            bench.refusal = ""
            if event.button != pygame.BUTTON_LEFT or not hand.press(point):
                self._panning = mouse
        elif event.type == pygame.MOUSEMOTION and self._panning:
            camera.pan(mouse[0] - self._panning[0], mouse[1] - self._panning[1])
            self._panning = mouse
        elif event.type == pygame.MOUSEMOTION and (over or hand.busy):
            hand.move(point)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._panning = None
            if event.button == pygame.BUTTON_LEFT:
                self._release(over)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._panning = None
            hand.let_go()

    def _release(self, over: bool) -> None:
        bench, hand = self._bench, self._mouse
        point = bench.camera.point(bench.app.mouse)
        if bench.carrying and over:
            hand.move(point)
            hand.finish()
        elif bench.carrying:
            # A click on a unit that has a place only picks it.
            bench.carrying = False
            if bench.shape:
                bench.put_pen_down()
        elif hand.busy:
            hand.release(point)

    def draw(self, kit: Canvas) -> None:
        bench, model = self._bench, self._bench.model
        hand = self._finger if self._finger.busy else self._mouse
        kit.surface.set_clip(bench.camera.frame)
        self._backdrop.follow(model.field)
        self._backdrop.draw(kit, bench.camera)
        sketch = Sketch(kit, bench.camera, model.view)
        if bench.probing and bench.eye:
            self._shade.draw(sketch, model.counter(bench.scenario.sides[0], bench.eye))
        if bench.page == "Table" or bench.pen or hand.held:
            draw_grid(sketch)
        for side in model.view.sides:
            if bench.page in ("Zones", "Armies") and len(side.zone) > 2:
                draw_zone(sketch, side.id)
        lifted = model.pieces.get(bench.picked) if bench.picked and (hand.held or bench.pen) else None
        draw_scene(sketch, [lifted.id] if lifted else ())
        draw_marks(sketch, hand)
        draw_tags(sketch)
        kit.surface.set_clip(None)
