"""The console itself: it lays out its parts, and picks the tool for what is being asked."""

import math
from collections.abc import Mapping
from functools import partial

import pygame

from battlematrix.battle.actions import Fire
from battlematrix.battle.game import Game
from battlematrix.battle.previews.lengths import in_centimetres
from battlematrix.battle.previews.pieces import names_in
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Canvas
from battlematrix.drawing.table.grid import draw_grid
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.drawing.table.piece_labels import draw_tags
from battlematrix.drawing.table.piece_layer import PieceLayer
from battlematrix.drawing.table.scene import draw_scene, mark
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.engine.seats import TABLE
from battlematrix.progress import in_progress
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Screen
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.menu import (
    show_menu,
)
from battlematrix.ui.console.panels.advice import displaced_hint, draw_advice, hint_now
from battlematrix.ui.console.panels.controls import bar_buttons, bind_keys
from battlematrix.ui.console.panels.layout import lay_out
from battlematrix.ui.console.panels.news import News, draw_recap
from battlematrix.ui.console.panels.side_panel import SidePanel
from battlematrix.ui.console.panels.strip import strip_height
from battlematrix.ui.console.panels.top_bar import draw_top_bar
from battlematrix.ui.console.phones import Phones
from battlematrix.ui.console.pointing import Pointing
from battlematrix.ui.console.projecting import feed_for
from battlematrix.ui.console.ruler import Ruler
from battlematrix.ui.console.sitting import Sitting
from battlematrix.ui.console.solo.following import Following
from battlematrix.ui.console.solo.opponents import Opponents
from battlematrix.ui.console.solo.suggesting import Mentor, Suggesting
from battlematrix.ui.console.tool import Tool
from battlematrix.ui.console.tools import situation, tool_for
from battlematrix.ui.console.turn.firing import fire_the_next
from battlematrix.ui.console.umpire.bar import BAR_HEIGHT, UmpiresBar
from battlematrix.ui.console.waiting import Firing
from battlematrix.ui.projector.battle_feed import Feed
from battlematrix.ui.user_files.saved_games import note_caption
from battlematrix.ui.widgets.key_names import wheel_turn

_VOLLEY_PACE = 1.1
_DOUBLED = 0.3
_UNAWARES = 1.0


class Console(Screen):
    def __init__(self, app: App, game: Game, bots: Mapping[str, str]) -> None:
        self.desk = desk = Desk(app, Sitting(game, bots))
        self._backdrop = GroundCache(desk.view.field)
        self._scene = PieceLayer()
        self._ruler = Ruler(desk)
        self._pointing = Pointing(desk, self._ruler)
        self._panel = SidePanel(desk)
        self._news = News()
        self._opponents = Opponents(desk)
        self._mentor = Mentor(desk, self._opponents.thinker)
        self._umpire = UmpiresBar(desk, self._change_tool)
        self.phones = Phones(desk)
        desk.invite_phones = self.phones.invite
        self._seen = desk.view
        self._situation = situation(desk)
        self._tool = self._tool_now()
        self._hint = hint_now(desk.sitting)
        self._next_step = 0.0
        self._hurried = False
        """The volleys in hand are to go at once, even if a question about a save comes between them."""
        self._deaf_until = -math.inf

    def close(self) -> None:
        with self.desk.sitting.game as game:
            self.phones.close()
            self._opponents.close()
            if game.path:
                note_caption(game.path, game.view(TABLE))

    def let_go(self) -> None:
        vars(self.desk).clear()
        vars(self).clear()

    def feed(self) -> Feed:
        return feed_for(self.desk)

    def attend(self) -> bool:
        return self.phones.attend()

    def tick(self) -> bool:
        desk, now = self.desk, self.desk.app.now
        self._hurried = bool(desk.volleys) and (self._hurried or self._opponents.skipping)
        self._opponents.tick()
        # Skipped steps show all at once, or their timing would follow the bot's thoughts.
        if not self._opponents.skipping:
            desk.sitting.notice_changes()
        if self._hurried:
            self._fire_the_rest()
        elif self._firing and now >= self._next_step and not desk.stuck:
            self._fire_the_next()
            self._next_step = now + _VOLLEY_PACE
        self._tool.tick()
        return self._catch_up() or self._news.expire(now)

    def prepare(self) -> None:
        self._catch_up()
        if not self._firing:
            self._tool.prepare()

    def interrupt(self) -> bool:
        """A press during a string of volleys fires the rest at once, and does nothing else."""
        self._catch_up()
        # A doubled Enter must not answer for the player to whom the first one passed the question.
        if self.desk.app.now < self._deaf_until:
            return True
        self.desk.complaint = ""
        skipped = self._firing and not self.desk.stuck
        self._fire_the_rest()
        self._hurried |= skipped and bool(self.desk.volleys)
        return skipped

    def pointer(self, event: pygame.Event) -> None:
        self._catch_up()
        desk = self.desk
        if event.type == pygame.MOUSEWHEEL and desk.pointer:
            desk.camera.zoom(wheel_turn(event), desk.app.mouse)
        elif event.type == pygame.MOUSEWHEEL:
            self._panel.wheel(event.y)
        else:
            if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                self._news.skip()
                self._panel.log.picked = None
            self._pointing.handle(event, self._tool)

    def draw(self, kit: Canvas) -> None:
        self._catch_up()
        desk, view = self.desk, self.desk.view
        if desk.app.settings.centimetres:
            kit.say = in_centimetres(names_in(view))
        layout = lay_out(kit, strip_height(kit, view), kit.px(BAR_HEIGHT) * desk.sitting.umpiring)
        desk.camera.frame = layout.table
        bind_keys(kit, desk)
        kit.keys["Ctrl+Z"] = self._undo
        self._draw_table(kit)
        draw_advice(kit, layout.strip, desk, self._tool, self._hint, self._ruler)
        hint = Button("Hint", self._suggest, "H", enabled=self._mentor.can_help)
        draw_top_bar(
            kit, layout.bar, view, bar_buttons(desk, self._ruler, hint, self._undo), self._step_in_hand()
        )
        # The menu's button shows this key, which first drops whatever is half done.
        kit.keys["Esc"] = self._escape
        if desk.sitting.umpiring:
            self._umpire.draw(kit, layout.second_bar)
        tool = Firing(desk) if self._firing and not desk.stuck else self._tool
        footnotes = [*displaced_hint(tool, self._hint), *self._umpire.items(), *self.phones.items()]
        self._panel.draw(kit, layout.column, tool, footnotes)

    @property
    def _firing(self) -> bool:
        return bool(self.desk.volleys) and self.desk.sitting.may(Fire)

    def _fire_the_rest(self) -> None:
        if not self._firing:
            return
        # One more than there are, since movement may have to be finished first.
        for _ in in_progress(range(len(self.desk.volleys) + 1), "Firing"):
            if not self._firing or self.desk.stuck:
                break
            self._fire_the_next()

    def _fire_the_next(self) -> None:
        desk = self.desk
        fire_the_next(desk)
        # A press that was meant to hurry the volleys must not answer the question that one of them raised.
        if desk.sitting.prompt and desk.sitting.prompt.task == "save":
            self._deaf_until = desk.app.now + _UNAWARES

    def _catch_up(self) -> bool:
        desk, before = self.desk, self._seen
        if desk.view is before:
            return False
        self._seen = view = desk.view
        self._news.follow(before, view, desk.app.now)
        self._panel.log.view_changed()
        self._hint = hint_now(desk.sitting)
        if (view.round, view.turn and view.turn.side) != (before.round, before.turn and before.turn.side):
            desk.volleys = []
        self._backdrop.follow(view.field)
        if self._situation == (now := situation(desk)):
            self._tool.view_changed()
            return True
        if view.seat != before.seat and before.seat != TABLE and not desk.sitting.umpiring:
            # Where a player was looking, and what they measured, are secrets too.
            desk.camera.fit()
            desk.complaint = ""
            if self._ruler.out:
                self._ruler.toggle()
        if not desk.sitting.curtain and {p.player for p in view.asked} != {p.player for p in before.asked}:
            self._deaf_until = max(self._deaf_until, desk.app.now + _DOUBLED)
        self._pointing.abandon()
        self._situation, self._tool = now, self._tool_now()
        return True

    def _tool_now(self) -> Tool:
        desk, mentor = self.desk, self._mentor
        mentor.wanted &= mentor.can_help
        if tool := self._umpire.tool:
            return tool
        if mentor.wanted:
            return Suggesting(desk, mentor, self._change_tool)
        watching = desk.sitting.bots and not (desk.sitting.seat or desk.sitting.curtain or desk.view.over)
        return Following(desk, self._opponents) if watching else tool_for(desk)

    def _change_tool(self) -> None:
        self._pointing.abandon()
        self._tool = self._tool_now()

    def _suggest(self) -> None:
        self._mentor.wanted = True
        self._change_tool()

    def _draw_table(self, kit: Canvas) -> None:
        desk, tool, frame = self.desk, self._tool, self.desk.camera.frame
        view, prompt = desk.view, desk.sitting.prompt
        kit.surface.set_clip(frame)
        self._backdrop.draw(kit, desk.camera)
        sketch = Sketch(kit, desk.camera, view)
        tool.draw_under(sketch)
        if desk.app.settings.beside_table:
            draw_grid(sketch)
        turn = view.turn
        if prompt and turn and turn.side == prompt.side and not turn.moved and turn.step in ("spot", "move"):
            draw_recap(sketch, prompt.side)
        self._news.draw_marks(sketch, moves=True)
        lifted = set(tool.lifted())
        self._scene.draw(sketch, partial(draw_scene, sketch, lifted), lifted)
        if self._hint and self._hint.at:
            sketch.ring(self._hint.at, 0.6, theme.TEXT)
            sketch.tag("to here", self._hint.at, theme.TEXT)
        self._news.draw_marks(sketch, moves=False)
        if self._panel.log.picked:
            mark(sketch, self._panel.log.picked, picked=True)
        self._umpire.draw_over(sketch)
        tool.draw_over(sketch)
        self._pointing.draw(sketch)
        self._ruler.draw(sketch)
        draw_tags(sketch)
        self._news.draw_announcement(sketch)
        kit.surface.set_clip(None)

    def _step_in_hand(self) -> str:
        sitting = self.desk.sitting
        return "argue" if sitting.floor or sitting.view.case else "spot" if sitting.rolling_to_spot else ""

    def _undo(self) -> None:
        self._pointing.abandon()
        self.desk.volleys = []
        self.desk.attempt(self.desk.sitting.undo)

    def _escape(self) -> None:
        dragging = self._pointing.abandon()
        if self._ruler.out:
            self._ruler.toggle()
        elif self._panel.log.picked:
            self._panel.log.picked = None
        elif not self._tool.cancel() and not dragging:
            show_menu(self.desk)
