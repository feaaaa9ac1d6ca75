"""What the mouse does on the table: clicks, drags, boxes, panning and zooming."""

import math
from dataclasses import replace

import pygame

from battlematrix.content.base_model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Pixel
from battlematrix.drawing.homography import corners_of
from battlematrix.drawing.table.shape_drawing import Sketch
from battlematrix.interaction.battle.controller import Controller
from battlematrix.interaction.battle.tool import Drag
from battlematrix.ui.console.window_session import WindowSession

_WOBBLE = 4
"""Pixels that a click may stray before it is a drag."""


class MouseInput:
    def __init__(self, session: WindowSession, controller: Controller) -> None:
        self._session, self._controller = session, controller
        self._pressed: tuple[Pixel, Point] | None = None
        self._drag: Drag | None = None
        self._box: tuple[Point, Point] | None = None
        self._abandoned = False
        self.dragged_at = -math.inf
        """When a drag last moved."""

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    @property
    def may_begin_a_drag(self) -> bool:
        return self._pressed is not None and self._drag is None

    def abandon(self) -> bool:
        """Forgets a press, so that letting go does nothing. False if there was none."""
        self._abandoned = self._pressed is not None
        self._pressed = self._drag = self._box = None
        return self._abandoned

    def handle(self, event: pygame.Event) -> None:
        camera = self._session.camera
        if event.type == pygame.MOUSEBUTTONDOWN and camera.frame.collidepoint(event.pos):
            if event.button == pygame.BUTTON_LEFT:
                self.abandon()
                self._pressed, self._abandoned = (event.pos, camera.point(event.pos)), False
            elif event.button == pygame.BUTTON_RIGHT:
                self._controller.tool.right_click()
        elif event.type == pygame.MOUSEMOTION:
            if self._pressed:
                self._move(event.pos)
            elif any(event.buttons[1:]):
                camera.pan(*event.rel)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(event.pos)

    def draw(self, sketch: Sketch) -> None:
        if self._box:
            rim = corners_of((*self._box[0], *self._box[1]))
            sketch.dashes([*rim, rim[0]], theme.TEXT, 1)

    def _move(self, pixel: Pixel) -> None:
        if self._pressed and not self._drag:
            first_pixel, start = self._pressed
            if math.dist(pixel, first_pixel) > self._session.app.canvas.px(_WOBBLE):
                self._drag = self._controller.grab(start) or self._sweep(start)
        if self._drag:
            self.dragged_at = self._session.app.now
            self._drag.move(self._session.camera.point(pixel))

    def _release(self, pixel: Pixel) -> None:
        camera = self._session.camera
        self._move(pixel)
        pressed, drag, abandoned = self._pressed, self._drag, self._abandoned
        self._pressed, self._drag, self._box, self._abandoned = None, None, None, False
        if drag:
            drag.drop(camera.point(pixel))
        elif pressed:
            self._controller.point(pressed[1])
        elif not abandoned and camera.frame.collidepoint(pixel):
            self._controller.tool.release(camera.point(pixel))

    def _sweep(self, start: Point) -> Drag:
        """A drag on bare ground pans. With the whole table in sight there is nothing to pan, so it is a box."""
        session, camera = self._session, self._session.camera

        def pan(to: Point) -> None:
            camera.pan((to[0] - start[0]) * camera.scale, (to[1] - start[1]) * camera.scale)

        def stretch(to: Point) -> None:
            self._box = (start, to)

        def select(to: Point) -> None:
            # Zoomed in, Shift only asks for the box.
            session.pointer = replace(session.pointer, adding=session.pointer.adding and not camera.zoomed)
            self._controller.tool.box(start, to)

        return Drag(pan) if camera.zoomed and not session.pointer.adding else Drag(stretch, select)
