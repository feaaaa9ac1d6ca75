"""What the mouse does on the table: clicks, drags, boxes, panning and zooming."""

import math

import pygame

from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Pixel
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.ruler import Ruler
from battlematrix.ui.console.tool import Drag, Tool

_WOBBLE = 4
"""Pixels that a click may stray before it is a drag."""


class Pointing:
    def __init__(self, desk: Desk, ruler: Ruler) -> None:
        self._desk, self._ruler = desk, ruler
        self._pressed: tuple[Pixel, Point] | None = None
        self._drag: Drag | None = None
        self._box: tuple[Point, Point] | None = None
        self._abandoned = False

    def abandon(self) -> bool:
        """Forgets a press, so that letting go does nothing. False if there was none."""
        self._abandoned = self._pressed is not None
        self._pressed = self._drag = self._box = None
        return self._abandoned

    def handle(self, event: pygame.Event, tool: Tool) -> None:
        camera = self._desk.camera
        if event.type == pygame.MOUSEBUTTONDOWN and camera.frame.collidepoint(event.pos):
            if event.button == pygame.BUTTON_LEFT:
                self.abandon()
                self._pressed, self._abandoned = (event.pos, camera.point(event.pos)), False
            elif event.button == pygame.BUTTON_RIGHT:
                tool.right_click()
        elif event.type == pygame.MOUSEMOTION:
            if self._pressed:
                self._move(event.pos, tool)
            elif any(event.buttons[1:]):
                camera.pan(*event.rel)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(event.pos, tool)

    def draw(self, sketch: Sketch) -> None:
        if self._box:
            (left, top), (right, bottom) = self._box
            sketch.dashes(
                [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], theme.TEXT, 1
            )

    def _move(self, pixel: Pixel, tool: Tool) -> None:
        if (
            self._pressed
            and not self._drag
            and math.dist(pixel, self._pressed[0]) > self._desk.app.canvas.px(_WOBBLE)
        ):
            start = self._pressed[1]
            self._drag = (
                self._ruler.grab(start) if self._ruler.out else tool.grab(start) or self._sweep(start, tool)
            )
        if self._drag:
            self._drag.move(self._desk.camera.point(pixel))

    def _release(self, pixel: Pixel, tool: Tool) -> None:
        camera = self._desk.camera
        self._move(pixel, tool)
        pressed, drag, abandoned = self._pressed, self._drag, self._abandoned
        self._pressed, self._drag, self._box, self._abandoned = None, None, None, False
        if drag:
            drag.drop(camera.point(pixel))
        elif pressed and not self._ruler.out:
            tool.click(pressed[1])
        elif not pressed and not abandoned and camera.frame.collidepoint(pixel):
            tool.let_go(camera.point(pixel))

    def _sweep(self, start: Point, tool: Tool) -> Drag:
        """A drag on bare ground pans. With the whole table in sight there is nothing to pan, so it is a box."""
        camera = self._desk.camera

        def pan(to: Point) -> None:
            camera.pan((to[0] - start[0]) * camera.scale, (to[1] - start[1]) * camera.scale)

        def stretch(to: Point) -> None:
            self._box = (start, to)

        if camera.zoomed and not self._desk.shift:
            return Drag(pan, lambda _: None)
        return Drag(stretch, lambda to: tool.box(start, to))
