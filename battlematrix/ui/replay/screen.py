"""The replay's screen: the table, the log and the timeline."""

from functools import partial

import pygame

from battlematrix.battle.game import Game, history_of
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
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.interaction.panels import Button, Command, Hand, HandCard, Row
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Screen
from battlematrix.ui.dialogs.replay_prompts import offer_branch, show_keys, warn_of_secrets
from battlematrix.ui.game_panels.battle_layout import lay_out
from battlematrix.ui.game_panels.log_panel import LogPanel
from battlematrix.ui.game_panels.matrix_panel import draw_dice
from battlematrix.ui.printing.battle_papers import make_report
from battlematrix.ui.replay.reel import Reel
from battlematrix.ui.replay.timeline import Timeline
from battlematrix.ui.widgets.button_bars import draw_bar
from battlematrix.ui.widgets.card_hand import hand_picture
from battlematrix.ui.widgets.card_layout import Card, Item, Picture, Text, card_height, draw_card
from battlematrix.ui.widgets.key_names import ARROWS, wheel_turn
from battlematrix.ui.widgets.remark_rows import items_of

_PACE = 0.7
"""Seconds to a step, when it plays by itself."""


class Replay(Screen):
    def __init__(self, app: App, game: Game, leave: Command) -> None:
        self.app, self._game, self._leave = app, game, leave
        history, self._now = history_of(game), game.view(TABLE)
        self._reel = Reel(history, UMPIRE if self._now.over else TABLE)
        ground = history.view(TABLE, 0).field
        self.camera = Camera(ground.table, app.canvas.surface.get_rect())
        self._backdrop, self._patches = GroundCache(ground), GroundPatches(ground)
        self._scene = PieceLayer()
        self._timeline, self._log = Timeline(self._reel), LogPanel(self)
        self._seen = self.view
        self._picked = ""
        self._dragging = ""
        self._next_step: float | None = None

    @property
    def view(self) -> View:
        return self._reel.view

    def tick(self) -> bool:
        if self._next_step is None or self.app.now < self._next_step:
            return False
        self._reel.step(1)
        self._next_step = self.app.now + _PACE if self._reel.at < self._reel.last else None
        return True

    def pointer(self, event: pygame.Event) -> None:
        mouse, over_table = self.app.mouse, self.camera.frame.collidepoint(self.app.mouse)
        if event.type == pygame.MOUSEWHEEL:
            if over_table:
                self.camera.zoom(wheel_turn(event), mouse)
            elif self._timeline.rect.collidepoint(mouse):
                self._step(-1 if event.y > 0 else 1)
            else:
                self._log.scroll(event.y)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._dragging = "time" if self._timeline.rect.collidepoint(mouse) else "table" * over_table
            if over_table:
                found = piece_near(
                    self.view, self.camera.point(mouse), self.app.canvas.px(5) / self.camera.scale
                )
                self._picked = found[0].id if found else ""
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._dragging = ""
        elif event.type == pygame.MOUSEMOTION and self._dragging == "table":
            self.camera.pan(*event.rel)
        if self._dragging == "time":
            self._go(self._timeline.moment_at(mouse[0]))

    def let_go(self) -> None:
        vars(self).clear()

    def draw(self, canvas: Canvas) -> None:
        view, gap = self.view, canvas.px(8)
        if view is not self._seen:
            self._seen = view
            self._log.view_changed()
        if self.app.settings.centimetres:
            canvas.say = in_centimetres(names_in(view))
        bar, _, self.camera.frame, line, column = lay_out(canvas, canvas.px(50))
        self._draw_table(canvas)
        self._timeline.draw(canvas, line)
        self._draw_bar(canvas, bar)
        card = self._card()
        top = column.move_to(height=min(card_height(canvas, card, column.width), column.height * 3 // 4))
        draw_card(canvas, card, top)
        self._log.draw(
            canvas, pygame.Rect(column.left, top.bottom + gap, column.width, column.height - top.height - gap)
        )

    def _draw_table(self, canvas: Canvas) -> None:
        view, news = self.view, self._reel.news
        canvas.surface.set_clip(self.camera.frame)
        self._backdrop.draw(canvas, self.camera)
        # The backdrop is still being stretched through a zoom, and patches would be painted for every frame.
        if not canvas.moving:
            self._patches.draw(canvas.surface, self.camera, view.field)
        sketch = Sketch(canvas, self.camera, view)
        for side in view.sides if view.round == 0 else ():
            draw_zone(sketch, side.id)
        for line in self._reel.this_turn:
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
        view = self.view
        buttons = [
            *[Button("Fit", self.camera.fit, "Z")] * self.camera.zoomed,
            Button("Play on from here", self._offer_branch, "B", enabled=not view.over),
            Button("Report", partial(make_report, self.app, self._game, view.seat), "R"),
            Button("Help", partial(show_keys, self.app), "?"),
            Button("Close", self._leave, "Esc"),
        ]
        right = draw_bar(canvas, bar, buttons)
        left = canvas.text(
            "Replay", (canvas.px(16), bar.centery), 16, theme.GOLD, bold=True, anchor="midleft"
        ).right
        words = " · ".join([stage(view), *([view.name_of(view.turn.side)] if view.turn else []), view.name])
        at = (left + canvas.px(14), bar.centery)
        canvas.text(words, at, 15, anchor="midleft", within=right - at[0] - canvas.px(8))

    def _card(self) -> Card:
        reel, view, camera = self._reel, self.view, self.camera
        playing = self._next_step is not None
        transport = [
            Button("Back", partial(self._step, -1), "←", enabled=reel.at > 0),
            Button("Pause" if playing else "Play", self._play, "Space", primary=True),
            Button("Step", partial(self._step, 1), "→", enabled=reel.at < reel.last),
        ]
        seats = [TABLE, *(side.id for side in view.sides), UMPIRE]
        eyes = [self._seat_button(seat, str(number)) for number, seat in enumerate(seats, 1)]
        items: list[Item] = [Row(transport), *(Row(eyes[n : n + 2]) for n in range(0, len(eyes), 2))]
        if reel.seat != TABLE and not self._now.over:
            items.append(Text("Secrets are showing. 1 hides them.", theme.WARNING))
        dice = [die for line in reel.news for die in line.dice]
        items.append(Picture(24, lambda canvas, rect: draw_dice(canvas, dice, rect)))
        if piece := view.find(self._picked):
            items += items_of(about_piece(view, piece))
        elif reel.seat not in (TABLE, UMPIRE) and not view.over:
            items += [
                hand_picture(Hand(view.rules, [*map(HandCard, hand)])) for hand in view.hands.values() if hand
            ]
        keys: dict[str, Command] = {
            "Home": partial(self._go, 0),
            "End": partial(self._go, reel.last),
            "Shift+←": partial(self._skip, -1, False),
            "Shift+→": partial(self._skip, 1, False),
            "↑": partial(self._skip, -1, True),
            "↓": partial(self._skip, 1, True),
            "A": partial(self._go, 0),
            "E": partial(self._go, reel.last),
            "Tab": self._pick_next,
            "+": lambda: camera.zoom(1, camera.frame.center),
            "-": lambda: camera.zoom(-1, camera.frame.center),
            **{f"Ctrl+{key}": partial(camera.pan, -120 * dx, -120 * dy) for key, (dx, dy) in ARROWS.items()},
        }
        return Card(f"Step {reel.at + 1} of {reel.last + 1}", items, keys)

    def _seat_button(self, seat: str, key: str) -> Button:
        """A side's goes on through its players, where it has several, since each has a hand of their own."""
        view, now = self.view, self._reel.seat
        players = view.side(seat).seats if seat not in (TABLE, UMPIRE) else ()
        turn = [seat, *players] if len(players) > 1 else [seat]
        shown, following = (now, turn[(turn.index(now) + 1) % len(turn)]) if now in turn else (seat, seat)
        name = {TABLE: "The table", UMPIRE: "The truth"}.get(seat) or view.name_of(shown)
        return Button(name, partial(self._ask_to_look, following), key, on=now in turn)

    def _go(self, moment: int) -> None:
        self._next_step = None
        self._reel.go(moment)

    def _step(self, by: int) -> None:
        self._next_step = None
        self._reel.step(by)

    def _skip(self, by: int, whole_round: bool) -> None:
        self._next_step = None
        self._reel.skip(by, whole_round)

    def _play(self) -> None:
        if self._next_step is None and self._reel.at == self._reel.last:
            self._reel.go(0)
        self._next_step = self.app.now if self._next_step is None else None

    def _pick_next(self) -> None:
        ids = ["", *(piece.id for piece in self.view.pieces)]
        self._picked = ids[(ids.index(self._picked) + 1 if self._picked in ids else 1) % len(ids)]

    def _ask_to_look(self, seat: str) -> None:
        look = partial(self._reel.look_through, seat)
        if self._now.over or seat in (TABLE, self._reel.seat):
            look()
        else:
            self._reel.look_through(TABLE)
            self._picked = ""
            warn_of_secrets(self.app, self._game, seat, look)

    def _offer_branch(self) -> None:
        self._next_step = None
        offer_branch(self.app, self._game, self._reel.seat, self._reel.at)
