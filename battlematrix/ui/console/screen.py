"""The console itself: it lays out its parts, and paints what the controller shows."""

import math
from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path

import pygame

from battlematrix.battle.game import Game
from battlematrix.battle.previews.centimetres import in_centimetres
from battlematrix.battle.previews.piece_descriptions import names_in
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.table.grid import draw_grid
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.drawing.table.lifted_pieces import draw_with_lifted
from battlematrix.drawing.table.overlay_painter import paint_over
from battlematrix.drawing.table.piece_labels import draw_tags
from battlematrix.drawing.table.piece_layer import PieceLayer
from battlematrix.drawing.table.range_rings import draw_ranges
from battlematrix.drawing.table.scene import draw_scene, draw_zone, mark
from battlematrix.drawing.table.shape_drawing import Sketch
from battlematrix.drawing.table.sight_shading import SightShading
from battlematrix.drawing.table.underlay import Underlay
from battlematrix.engine.seats import TABLE
from battlematrix.errors import SaveFailed
from battlematrix.interaction.battle.computer_players import ComputerPlayers
from battlematrix.interaction.battle.controller import Controller, MakeTool, tool_for
from battlematrix.interaction.battle.fire_all import fire_the_next, is_firing, volley_queue
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.table_touches import TableTouches
from battlematrix.interaction.overlay import DeadGround, DeploymentZone, Mark, Overlay, RangeRings
from battlematrix.interaction.panels import Button
from battlematrix.progress import in_progress
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Screen
from battlematrix.ui.console.computer_turn_tool import ComputerTurn
from battlematrix.ui.console.menu import show_menu
from battlematrix.ui.console.mouse_input import MouseInput
from battlematrix.ui.console.phone_seats import PhoneSeats
from battlematrix.ui.console.photo_input import PhotoInput
from battlematrix.ui.console.recent_events import RecentEvents, draw_moves_this_turn, draw_recap
from battlematrix.ui.console.side_panel import SidePanel, footnotes
from battlematrix.ui.console.status_strip import draw_advice, strip_height
from battlematrix.ui.console.suggested_move_tool import HintBot, HintTool
from battlematrix.ui.console.top_bar import (
    BAR_HEIGHT,
    bar_buttons,
    bind_keys,
    can_hide_secrets,
    draw_top_bar,
    draw_umpire_bar,
)
from battlematrix.ui.console.window_session import SessionDialog, WindowSession
from battlematrix.ui.dialogs.model_offer import offer_beside_the_box
from battlematrix.ui.game_panels.battle_layout import lay_out
from battlematrix.ui.projector.game_feeds import Feed
from battlematrix.ui.user_files.saved_game_captions import note_caption
from battlematrix.ui.wake_event import wake
from battlematrix.ui.widgets.key_names import wheel_turn

_BEFORE_FIRE = ("spot", "move")
_MANY_MARKS = 100
_DOUBLED = 0.3
_UNAWARES = 1.0
"""Seconds for which presses are ignored: after the question passes to another player, and after a volley raises one."""


class Console(Screen):
    def __init__(self, app: App, game: Game, bots: Mapping[str, str]) -> None:
        self.session = session = WindowSession(app, game, bots)
        self._ground, self._underlay = GroundCache(session.view.field), Underlay()
        self._pieces, self._shading = PieceLayer(), SightShading()
        self._panel, self._events, self._dialog = SidePanel(session), RecentEvents(), SessionDialog(session)
        self._computer = computer = ComputerPlayers(session.game, session.bots, wake, session.now)
        self._hint_bot = hint_bot = HintBot(session, computer.process)
        self._computer_turn: MakeTool = lambda _: ComputerTurn(session, computer)
        self._hint_tool: MakeTool = lambda _: HintTool(session, hint_bot)
        self.controller = Controller(session, self._choose_tool)
        self._mouse = MouseInput(session, self.controller)
        self._touches = TableTouches(game, session.attempt, computer)
        self._touches.session.counts_successes = session.counts_successes
        self.phones, self._photos = PhoneSeats(session), PhotoInput(session)
        session.invite_phones = self.phones.invite
        self._seen, self._tool = session.view, self.controller.tool
        self._hurried = False
        """The volleys in hand are to go at once, even if a question about a save comes between them."""
        self._ignore_presses_until = -math.inf
        self._unprepared = False
        """The next frame may ask the tool for something new. Those of a drag have no time to ask twice."""

    def close(self) -> None:
        with self.session.game as game:
            self.phones.close()
            self._computer.close()
            if game.path:
                note_caption(game.path, game.view(TABLE))

    def let_go(self) -> None:
        for holder in (self.session, self.controller, self):
            vars(holder).clear()

    def secrets_hider(self) -> Callable[[], object] | None:
        return self.session.hide_secrets if can_hide_secrets(self.session) else None

    def feed(self) -> Feed:
        game = self.session.game
        number, view, light = partial(game.number, TABLE), partial(game.view, TABLE), self._photos.light
        return Feed(number, view, self._touches, photo_light=lambda: light.showing)

    def take(self, path: Path) -> bool:
        return self._photos.take(path)

    def attend(self) -> bool:
        server = self.phones.server
        # A write would make a drag stutter, and it can wait until the pointer rests. A phone's drafts cannot.
        if server or self._mouse.dragged_at != self.session.app.now:
            self.session.game.save_drafts(self.session.app.now)
        return self.phones.attend() | self._photos.attend(server.host.battle_sessions if server else ())

    def _let_the_computer_play(self) -> None:
        session, players = self.session, self._computer
        players.pace = session.app.settings.pace
        arguing = bool(session.floor or self._touches.session.floor)
        players.interrupted = session.app.projector.page_open or session.stuck or arguing
        try:
            if not session.stuck:
                players.tick(session.now)
        except SaveFailed as error:
            session.stuck = players.interrupted = True
            session.offer_another_file(error, lambda: setattr(session, "stuck", False))

    def tick(self) -> bool:
        session, computer = self.session, self._computer
        session.read_the_window()
        self._hurried = (self._hurried or computer.skipping) and bool(volley_queue(session))
        self._let_the_computer_play()
        # Skipped steps show all at once, or their timing would follow the bot's thoughts.
        if not computer.skipping:
            session.notice_changes()
        if self._hurried:
            self._fire_the_rest()
        firing = is_firing(session)
        changed = not session.stuck and self.controller.tick()
        if changed and firing:
            self._after_a_volley()
        self._unprepared |= changed
        return self._catch_up() or self._events.expire(session.now) or changed

    def prepare(self) -> None:
        self._catch_up()
        self._dialog.follow()
        self._tool.prepare()
        mouse = self._mouse
        hurried = mouse.may_begin_a_drag or (mouse.is_dragging and mouse.dragged_at == self.session.app.now)
        if self._unprepared and not hurried:
            # A tool keeps what is slow to work out, so the frame then has only to draw it.
            self._unprepared = False
            self.controller.overlay()
            self.controller.panel()

    def interrupt(self) -> bool:
        """A press during a string of volleys fires the rest at once, and does nothing else."""
        self._catch_up()
        session, self._unprepared = self.session, True
        # A doubled Enter must not answer for the player to whom the first one passed the question.
        if session.now < self._ignore_presses_until:
            return True
        session.complaint = ""
        skipped = is_firing(session) and not session.stuck
        self._fire_the_rest()
        self._hurried |= skipped and bool(volley_queue(session))
        return skipped

    def pointer(self, event: pygame.Event) -> None:
        self._catch_up()
        session = self.session
        if event.type == pygame.MOUSEWHEEL and session.pointer.hover:
            session.camera.zoom(wheel_turn(event), session.app.mouse)
        elif event.type == pygame.MOUSEWHEEL:
            self._panel.wheel(event.y)
        else:
            if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                self._events.skip()
                self._panel.log.picked = None
            self._mouse.handle(event)

    def draw(self, canvas: Canvas) -> None:
        session, view, controller = self.session, self.session.view, self.controller
        layout = lay_out(canvas, strip_height(canvas, view), canvas.px(BAR_HEIGHT) * session.umpiring)
        session.camera.frame = layout.table
        self._catch_up()
        if session.centimetres:
            canvas.say = in_centimetres(names_in(view))
        bind_keys(canvas, session)
        canvas.keys["Ctrl+Z"] = self._undo
        part = partial(session.app.parts.draw, canvas)
        # With another view, and so with another seat, no pixel is kept.
        part(canvas.surface.get_rect(), (view, self._tool, layout))
        self._draw_table(canvas)
        panel = controller.panel()
        # The curtain dims the table too, which is drawn in every frame.
        advice = None if session.awaited else (panel.advice, session.complaint)
        part(
            layout.strip,
            advice,
            partial(draw_advice, canvas, layout.strip, session, controller, panel.advice),
        )
        want_hint = partial(setattr, self._hint_bot, "wanted", True)
        hint = Button("Hint", want_hint, "H", enabled=self._hint_bot.can_help)
        buttons, step = bar_buttons(session, controller.ruler, hint, self._undo), self._step_in_hand()
        looks = (step, [(button.label, button.enabled, button.on) for button in buttons])
        part(layout.bar, looks, partial(draw_top_bar, canvas, layout.bar, view, buttons, step))
        # The menu's button shows this key, which first drops whatever is half done.
        canvas.keys["Esc"] = self._escape
        if session.umpiring:
            part(layout.second_bar, (), partial(draw_umpire_bar, canvas, layout.second_bar, session))
        extra = [*footnotes(session, controller.hint), *self._photos.items(), *self.phones.items()]
        extra += offer_beside_the_box(session.app) if self._tool.reads_sentences else ()
        self._panel.draw(canvas, layout.column, self._tool, panel, extra)

    def _choose_tool(self, session: Session) -> MakeTool:
        self._hint_bot.wanted &= self._hint_bot.can_help
        if self._hint_bot.wanted:
            return self._hint_tool
        busy = session.acting or session.curtain or session.errand or session.view.over
        return self._computer_turn if session.bots and not busy else tool_for(session)

    def _fire_the_rest(self) -> None:
        session = self.session
        if not is_firing(session):
            return
        # One more than there are, since movement may have to be finished first.
        for _ in in_progress(range(len(volley_queue(session)) + 1), "Firing"):
            if not is_firing(session) or session.stuck:
                break
            fire_the_next(session)
            self._after_a_volley()

    def _after_a_volley(self) -> None:
        # A press that was meant to hurry the volleys must not answer the question that one of them raised.
        if self.session.prompt and self.session.prompt.task == "save":
            self._ignore_presses_until = self.session.now + _UNAWARES

    def _catch_up(self) -> bool:
        """True if the view or the tool has changed."""
        session, before = self.session, self._seen
        session.read_the_window()
        view, tool = session.view, self.controller.tool
        if view is not before:
            self._events.follow(before, view, session.now)
            self._panel.log.view_changed()
            self._ground.follow(view.field)
            if not session.curtain and {p.player for p in view.asked} != {p.player for p in before.asked}:
                until = session.now + _DOUBLED * (tool is not self._tool)
                self._ignore_presses_until = max(self._ignore_presses_until, until)
        if view.seat != before.seat and before.seat != TABLE and not session.umpiring:
            # Where a player was looking, and what they measured, are secrets too.
            session.camera.fit()
            session.complaint = ""
            if self.controller.ruler.out:
                self.controller.ruler.toggle()
        if tool is not self._tool:
            self._mouse.abandon()
            self._panel.tool_changed()
        session.camera.bring_all_into_view(session.wanted_in_view)
        changed = view is not before or tool is not self._tool
        self._seen, self._tool, session.wanted_in_view = view, tool, []
        self._unprepared |= changed
        return changed

    def _draw_table(self, canvas: Canvas) -> None:
        session, overlay = self.session, self.controller.overlay()
        sketch = Sketch(canvas, camera := session.camera, session.view)
        canvas.surface.set_clip(camera.frame)
        # So many marks are slow to draw, so they are kept with the pieces unless they follow the pointer.
        many = len(overlay.over) > _MANY_MARKS and not self._mouse.is_dragging
        self._draw_underlay(sketch, overlay, kept := overlay.over if many else [])
        for rings in (each for each in overlay.under if isinstance(each, RangeRings)):
            draw_ranges(sketch, rings.piece)
        self._events.draw_marks(sketch, moves=False)
        if self._panel.log.picked:
            mark(sketch, self._panel.log.picked, picked=True)
        paint_over(sketch, [] if kept else overlay.over)
        self._mouse.draw(sketch)
        draw_tags(sketch)
        self._events.draw_announcement(sketch)
        canvas.moving |= overlay.animated
        self._unprepared |= overlay.animated
        canvas.surface.set_clip(None)

    def _draw_underlay(self, sketch: Sketch, overlay: Overlay, marks: list[Mark]) -> None:
        """The ground, the pieces and all that lies between them."""
        session, canvas, camera = self.session, sketch.canvas, sketch.camera
        zones = [each for each in overlay.under if isinstance(each, DeploymentZone)]
        if eye := next((each for each in overlay.under if isinstance(each, DeadGround)), None):
            self._shading.follow(sketch, eye.piece, eye.in_motion, wait=self._mouse.may_begin_a_drag)

        def paint() -> None:
            self._ground.draw(canvas, camera)
            if eye:
                self._shading.draw(sketch)
            for zone in zones:
                draw_zone(sketch, zone.side, zone.alone, zone.area)
            if session.beside_table:
                draw_grid(sketch)
            prompt, turn = session.prompt, session.view.turn
            if prompt and turn and turn.side == prompt.side and not turn.moved and turn.step in _BEFORE_FIRE:
                draw_recap(sketch, prompt.side)
            elif isinstance(self._tool, ComputerTurn):
                draw_moves_this_turn(sketch)
            self._events.draw_marks(sketch, moves=True)
            # Marks that are kept with the pieces must not fade with them.
            faint = overlay.lifted if marks else set()
            layer = partial(
                self._pieces.draw, sketch, partial(_draw_pieces, sketch, faint, marks), (faint, marks)
            )
            draw_with_lifted(sketch, overlay.lifted - faint, layer)

        shade = eye and self._shading.shown
        looks = (camera.origin, camera.scale, shade, zones, self._events.lines, overlay.lifted, marks)
        self._underlay.draw(sketch, looks, paint, intact=session.app.parts.draw(canvas, camera.frame, ()))

    def _step_in_hand(self) -> str:
        session = self.session
        spotting = session.prompt is not None and session.prompt.roll == "spot"
        return "argue" if session.floor or session.view.case else "spot" if spotting else ""

    def _undo(self) -> None:
        if self._mouse.abandon():
            self._tool.cancel()
        self.session.undo()

    def _escape(self) -> None:
        dragging = self._mouse.abandon()
        if self.controller.ruler.out:
            self.controller.ruler.toggle()
        elif self._panel.log.picked:
            self._panel.log.picked = None
        elif not self._tool.cancel() and not dragging:
            show_menu(self.session)


def _draw_pieces(sketch: Sketch, lifted: Collection[str], marks: list[Mark]) -> None:
    draw_scene(sketch, lifted)
    paint_over(sketch, marks)
