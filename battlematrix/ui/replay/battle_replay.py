"""A battle's replay: the table, the log and the timeline."""

from bisect import bisect_left
from functools import partial
from typing import ClassVar

import pygame

from battlematrix.battle.game import Game, history_of
from battlematrix.battle.log import LogLine
from battlematrix.battle.previews.centimetres import in_centimetres
from battlematrix.battle.previews.piece_descriptions import about_piece, names_in, piece_near
from battlematrix.battle.view import View
from battlematrix.battle.words import stage
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.drawing.table.ground_patches import GroundPatches
from battlematrix.drawing.table.piece_labels import draw_tags
from battlematrix.drawing.table.piece_layer import PieceLayer
from battlematrix.drawing.table.scene import draw_scene, draw_zone, mark
from battlematrix.drawing.table.shape_drawing import Sketch
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.interaction.panels import Button, Command, Hand, HandCard, Row
from battlematrix.ui.app import App
from battlematrix.ui.game_panels.battle_layout import lay_out, seats_to_look_through
from battlematrix.ui.game_panels.log_panel import LogPanel
from battlematrix.ui.game_panels.matrix_panel import draw_dice
from battlematrix.ui.replay.screen import COMMON_KEYS, Replay
from battlematrix.ui.replay.timeline import Mark, Timeline
from battlematrix.ui.widgets.button_bars import draw_bar
from battlematrix.ui.widgets.card_hand import hand_picture
from battlematrix.ui.widgets.key_names import ARROWS, next_of, wheel_turn
from battlematrix.ui.widgets.panel_layout import Item, Picture, card_height, draw_card, item_of


class BattleReplay(Replay[View]):
    noun, seconds_per_step = "battle", 0.7
    help_keys: ClassVar = {
        "Step": "← and →",
        "Go by turns": "Shift+← and Shift+→",
        "Go by rounds": "↑ and ↓",
        **COMMON_KEYS,
        "Those of a side's next player": "its number again",
        "Read about a piece": "click it, or Tab",
        "Zoom": "wheel, or + and -",
        "Pan": "drag, or Ctrl+arrows",
        "Fit the table": "Z",
        "Show where a line of the log happened": "click it, or PgUp and PgDn",
        "A side's loss, on the timeline": "×",
        "An argument won": "◆",
    }

    def __init__(self, app: App, game: Game, leave: Command) -> None:
        self._past = history_of(game)
        super().__init__(app, game, self._past, None, leave)
        ground = self._past.view(TABLE, 0).field
        self.camera = Camera(ground.table, app.canvas.surface.get_rect())
        self._backdrop, self._patches = GroundCache(ground), GroundPatches(ground)
        self._scene, self._log = PieceLayer(), LogPanel(self)
        self._seen = self.view
        self._picked, self._panning = "", False

    def _timeline_for(self, seat: str) -> Timeline:
        self._moments = moments = self._past.moments(seat)
        end, told = self._past.view(seat, len(moments) - 1), [each.told for each in moments]
        marks = [
            Mark(bisect_left(told, count), end.side(loser).colour if loser else "")
            for count, line in enumerate(end.log, 1)
            if (loser := line.topic == "loss" and line.side) or line.verdict == "won"
        ]
        colours = [end.side(each.side).colour if each.side else "" for each in moments]
        return Timeline([str(each.round or "") for each in moments], marks, colours)

    def _nothing_happened_since(self, before: View) -> bool:
        view = self.view
        return (len(view.log), view.pieces, view.hands) == (len(before.log), before.pieces, before.hands)

    def _hide_secrets(self) -> None:
        super()._hide_secrets()
        self._picked = ""

    def _new_lines(self) -> tuple[LogLine, ...]:
        """What this step added to the log."""
        return self.view.log[self._moments[self.view.number - 1].told if self.view.number else 0 :]

    def _this_turn(self) -> tuple[LogLine, ...]:
        """The lines since the turn began, and at its very start, those of the turn before."""
        log = self.view.log
        before = len(log) - len(self._new_lines())
        return log[next((n for n in range(before - 1, -1, -1) if log[n].topic == "turn"), 0) :]

    def pointer(self, event: pygame.Event) -> None:
        mouse, camera = self.app.mouse, self.camera
        over_table = camera.frame.collidepoint(mouse)
        if event.type == pygame.MOUSEWHEEL and over_table:
            camera.zoom(wheel_turn(event), mouse)
        elif event.type == pygame.MOUSEWHEEL and not self._timeline.rect.collidepoint(mouse):
            self._log.scroll(event.y)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and over_table:
            found = piece_near(self.view, camera.point(mouse), self.app.canvas.px(5) / camera.scale)
            self._picked, self._panning = found[0].id if found else "", True
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._panning = False
        elif event.type == pygame.MOUSEMOTION and self._panning:
            camera.pan(*event.rel)
        super().pointer(event)

    def draw(self, canvas: Canvas) -> None:
        view, gap = self.view, canvas.px(8)
        if view is not self._seen:
            self._seen = view
            self._log.view_changed()
        if self.app.settings.centimetres:
            canvas.say = in_centimetres(names_in(view))
        bar, _, self.camera.frame, line, column = lay_out(canvas, canvas.px(50))
        self._draw_table(canvas)
        self._timeline.draw(canvas, line, view.number)
        self._draw_bar(canvas, bar)
        card = self._card(self._seat_rows(), self._details(), self._keys())
        top = column.move_to(height=min(card_height(canvas, card, column.width), column.height * 3 // 4))
        draw_card(canvas, card, top)
        below = pygame.Rect(column.left, top.bottom + gap, column.width, column.height - top.height - gap)
        self._log.draw(canvas, below)

    def _draw_table(self, canvas: Canvas) -> None:
        view, news = self.view, self._new_lines()
        canvas.surface.set_clip(self.camera.frame)
        self._backdrop.draw(canvas, self.camera)
        # The backdrop is still being stretched through a zoom, and patches would be painted for every frame.
        if not canvas.moving:
            self._patches.draw(canvas.surface, self.camera, view.field)
        sketch = Sketch(canvas, self.camera, view)
        for side in view.sides if view.round == 0 else ():
            draw_zone(sketch, side.id)
        for line in self._this_turn():
            if line.topic == "move":
                mark(sketch, line)
        self._scene.draw(sketch, partial(draw_scene, sketch))
        for line in news:
            if line.topic != "move":
                mark(sketch, line, picked=line.topic in ("reveal", "effect"))
        if self._log.picked:
            mark(sketch, self._log.picked, picked=True)
        if piece := view.find(self._picked):
            sketch.outline(piece.bases)
        draw_tags(sketch)
        canvas.surface.set_clip(None)

    def _draw_bar(self, canvas: Canvas, bar: pygame.Rect) -> None:
        view, fit = self.view, [Button("Fit", self.camera.fit, "Z")] * self.camera.zoomed
        right = draw_bar(canvas, bar, [*fit, *self._bar_buttons()])
        left = canvas.text(
            "Replay", (canvas.px(16), bar.centery), 16, theme.GOLD, bold=True, anchor="midleft"
        ).right
        words = " · ".join([stage(view), *([view.name_of(view.turn.side)] if view.turn else []), view.name])
        at = (left + canvas.px(14), bar.centery)
        canvas.text(words, at, 15, anchor="midleft", within=right - at[0] - canvas.px(8))

    def _seat_rows(self) -> list[Row]:
        """A side's button goes on through its players, where it has several, since each has a hand of their own."""
        now, buttons = self.view.seat, []
        for key, seats in enumerate([(TABLE,), *map(seats_to_look_through, self.view.sides), (UMPIRE,)], 1):
            following = next_of(seats, now) if now in seats else ""
            buttons.append(self._seat_button(now if following else seats[0], str(key), following))
        return [Row(buttons[n : n + 2]) for n in range(0, len(buttons), 2)]

    def _details(self) -> list[Item]:
        """This step's dice, and then the picked piece or the seat's cards."""
        view, dice = self.view, [die for line in self._new_lines() for die in line.dice]
        items: list[Item] = [Picture(24, lambda canvas, rect: draw_dice(canvas, dice, rect))]
        if piece := view.find(self._picked):
            items += map(item_of, about_piece(view, piece))
        elif view.seat not in (TABLE, UMPIRE) and not view.over:
            hands = (Hand(view.rules, [*map(HandCard, hand)]) for hand in view.hands.values() if hand)
            items += map(hand_picture, hands)
        return items

    def _keys(self) -> dict[str, Command]:
        camera = self.camera
        return {
            "Shift+←": partial(self._skip_turn, -1),
            "Shift+→": partial(self._skip_turn, 1),
            "Tab": self._pick_next,
            "+": lambda: camera.zoom(1, camera.frame.center),
            "-": lambda: camera.zoom(-1, camera.frame.center),
            **{f"Ctrl+{key}": partial(camera.pan, -120 * dx, -120 * dy) for key, (dx, dy) in ARROWS.items()},
        }

    def _skip_turn(self, by: int) -> None:
        turns = [(each.round, each.side) for each in self._moments]
        self._skip(by, [n for n in range(1, len(turns)) if turns[n][1] and turns[n] != turns[n - 1]])

    def _pick_next(self) -> None:
        ids = ["", *(piece.id for piece in self.view.pieces)]
        self._picked = next_of(ids, self._picked if self._picked in ids else "")
