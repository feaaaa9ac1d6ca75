"""What stands along the table's edges: the round and the effects in force, and the buttons for whoever is asked."""

import math
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import pygame

from battlematrix.battle.arguing.effect_words import in_force_list
from battlematrix.battle.triggers.words import armed_summary
from battlematrix.battle.view import View
from battlematrix.battle.words import stage
from battlematrix.content.base_model import Point
from battlematrix.drawing import theme
from battlematrix.geometry.bases import corners
from battlematrix.interaction import overlay as marks
from battlematrix.interaction.panels import Button, Panel
from battlematrix.interaction.touches import Controls
from battlematrix.remarks import Remark
from battlematrix.ui.projector.edge_places import (
    NOTICE,
    ORDERED,
    OWN_PIECE,
    PIECE,
    EdgePlaces,
    Place,
    long_edges,
)
from battlematrix.ui.projector.figure_marks import FigureMark
from battlematrix.ui.projector.strip_layout import Strip, StripLayout
from battlematrix.ui.projector.warped_sketch import WarpedSketch

_WIDTHS = (420, 560, 280, 190)
"""The shapes that the controls may take to keep clear of troops, in canvas units: from 12″ to 35″ of cloth."""
_ELBOW_ROOM = 7
_STEP_IN = 2
"""What each step away from the edge costs the controls, where covering an enemy costs `PIECE`."""
_LONGEST_TAP = 1.5
"""Seconds. Anything longer is a hand or a figure at rest."""


@dataclass(frozen=True)
class _Placed:
    strip: Strip
    place: Place
    turn: int


class EdgeControls:
    def __init__(self) -> None:
        self.buttons: _Placed | None = None
        """The controls, while they are on show."""
        self.notices: dict[int, _Placed] = {}
        self._last: _Placed | None = None
        self._strips: tuple[Panel, object, list[Strip]] | None = None
        self._status: tuple[View, object, Strip, dict[str, list[pygame.Rect]]] | None = None
        self._page = (0, "")
        self._density = 1.0
        self._down: dict[Hashable, tuple[Button | None, Point, float]] = {}

    def press(self, finger: Hashable, point: Point, now: float) -> bool:
        """True if the touch is on the controls, and so is not for the table under them."""
        self._down.pop(finger, None)
        if self.buttons and self.buttons.place.rect.collidepoint(pygame.Vector2(point) * self._density):
            self._down[finger] = (self._button_at(point), point, now)
        return self.holds(finger)

    def holds(self, finger: Hashable) -> bool:
        return finger in self._down

    def slide(self, finger: Hashable, point: Point, far: float) -> Point | None:
        """Where it came down, once it has slid so far that it must be dragging what is under the controls."""
        dragging = self.holds(finger) and math.dist(self._down[finger][1], point) > far
        return self._down.pop(finger)[1] if dragging else None

    def release(self, finger: Hashable, point: Point, now: float) -> tuple[Button, float] | None:
        """The button that was tapped, and when. A touch that slid, rested or outlasted its panel is no tap."""
        button, _, since = self._down.pop(finger)
        tapped = button is self._button_at(point) and now - since <= _LONGEST_TAP
        return (button, since) if button and tapped else None

    def outdate(self) -> None:
        """Nothing answers until the controls have been drawn afresh."""
        self.buttons = None

    def lay_out(
        self,
        sketch: WarpedSketch,
        controls: Controls | None,
        over: Iterable[marks.Mark],
        figures: Iterable[FigureMark],
        notes: list[pygame.Rect],
    ) -> EdgePlaces:
        """Finds room for everything, clear of `notes`. What it returns finds room for more."""
        view, canvas, frame = sketch.view, sketch.canvas, sketch.warped.frame
        looks, self._density = (sketch.warped, canvas.say is str), sketch.warped.density
        if self._status is None or self._status[0] is not view or self._status[1] != looks:
            before = self._status and (self._status[0].round_and_side, self._status[1])
            if before != (view.round_and_side, looks):
                self._last, self.notices = None, {}
            boxes: dict[str, list[pygame.Rect]] = {}
            for each in view.pieces:
                boxes.setdefault(each.side, []).append(
                    sketch.around(each).inflate([2 * canvas.px(_ELBOW_ROOM)] * 2)
                )
            self._status = (view, looks, _status(view, _layout(sketch, _WIDTHS[0], 0)), boxes)
        _, _, status, boxes = self._status
        places = EdgePlaces(frame.inflate([-canvas.px(6)] * 2))
        for side, rects in boxes.items():
            places.avoid(rects, OWN_PIECE if controls and side == controls.side else PIECE)
        places.avoid((sketch.box(corners(each.base)) for each in figures if each.off), OWN_PIECE)
        places.avoid(notes, NOTICE)
        sketch.taken += notes
        if controls is None:
            return places
        places.avoid(_marked(sketch, over), ORDERED)
        for turn in sorted({*long_edges(frame), *(sketch.turn_for(side.id) for side in view.sides)}):
            last = self.notices[turn].place if turn in self.notices else None
            self.notices[turn] = _Placed(status, places.take([status.size], turn, PIECE, last, True), turn)
        self.buttons = self._place_buttons(sketch, controls, places, looks)
        self._last = self.buttons or self._last
        sketch.taken += [each.place.rect for each in self._shown]
        return places

    def draw(self, sketch: WarpedSketch) -> None:
        for each in self._shown:
            key = (each.strip, sketch.canvas.say is str)
            sketch.warped.stamp(key, each.place.rect, each.strip.paint, each.turn)

    @property
    def _shown(self) -> list[_Placed]:
        return [*self.notices.values(), *filter(None, [self.buttons])]

    def _place_buttons(
        self, sketch: WarpedSketch, controls: Controls, places: EdgePlaces, looks: object
    ) -> _Placed | None:
        if (panel := controls.panel) is None:
            return None
        turn, colour = sketch.turn_for(controls.side), sketch.view.side(controls.side).colour
        page = self._page[0] if self._page[1] == panel.title else 0
        if self._strips and self._strips[0].title != panel.title:
            self._last = None
        if self._strips is None or self._strips[0] is not panel or self._strips[1] != (looks, page):
            more = Button("More…", lambda: setattr(self, "_page", (page + 1, panel.title)))
            layouts = (_layout(sketch, width, turn) for width in _WIDTHS)
            strips = [each.panel(panel, colour, controls.armed, more, page) for each in layouts]
            self._strips = (panel, (looks, page), strips)
        strips, last = self._strips[2], self._last.place if self._last and self._last.turn == turn else None
        if controls.armed and last:
            # The second tap goes where the first did.
            place = places.beside(last, strips[last.shape].size, turn)
            places.avoid([place.rect], NOTICE)
        else:
            place = places.take([strip.size for strip in strips], turn, _STEP_IN, last)
        return _Placed(strips[place.shape], place, turn)

    def _button_at(self, point: Point) -> Button | None:
        if (shown := self.buttons) is None:
            return None
        from_centre = pygame.Vector2(point) * self._density - pygame.FRect(shown.place.rect).center
        return shown.strip.button_at(from_centre.rotate(shown.turn) + pygame.Vector2(shown.strip.size) / 2)


def _layout(sketch: WarpedSketch, width: int, turn: int) -> StripLayout:
    canvas, edge = sketch.canvas, sketch.warped.frame.size[bool(turn % 180)]
    return StripLayout(canvas, max(min(canvas.px(width), edge - canvas.px(8)), canvas.px(min(_WIDTHS))))


def _status(view: View, layout: StripLayout) -> Strip:
    """Each effect in full if there is room, and else by name."""
    side = view.side(view.turn.side) if view.turn else None
    title = f"{stage(view)} · {side.name}" if side else stage(view)
    effects = [Remark(text, "gold") for text, _ in in_force_list(view)]
    armed = [Remark(summary, "warning")] if (summary := armed_summary(view)) else []
    if effects and not layout.fits(title, [*effects, *armed]):
        names = dict.fromkeys(each.name for each in reversed(view.effects))
        effects = [Remark(f"In force: {', '.join(names)}", "gold")]
    return layout.notice(title, [*effects, *armed], side.colour if side else theme.FAINT)


def _marked(sketch: WarpedSketch, over: Iterable[marks.Mark]) -> Iterator[pygame.Rect]:
    """Round whatever a tool is showing: the troops being ordered, their route, their target."""
    room = [sketch.canvas.px(16)] * 2
    for mark in over:
        if isinstance(mark, marks.Outline) and mark.bases:
            yield sketch.box([corner for base in mark.bases for corner in corners(base)]).inflate(room)
        elif isinstance(mark, marks.Dot | marks.Cross):
            yield sketch.box([mark.at]).inflate(room)
        elif isinstance(mark, marks.Path):
            middles = (((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in pairwise(mark.points))
            yield from (sketch.box([each]) for each in middles)
