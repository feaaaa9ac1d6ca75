"""The computer's sides, taking their goes at a pace that can be followed.

The pace follows the public log alone. A step that the table cannot see takes no time, and the bot thinks during
the pause before its next, so that no pause tells troops from a dummy.
"""

import logging
import math
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor

from battlematrix.battle import actions
from battlematrix.battle.log import LogLine
from battlematrix.battle.pieces import Counter
from battlematrix.battle.previews.lenient_play import yet_to_agree
from battlematrix.battle.view import View
from battlematrix.bots.bot_process import Thinker, Thinking, Thought
from battlematrix.bots.levels import LEVELS
from battlematrix.engine.seats import TABLE
from battlematrix.errors import Refused, SaveFailed
from battlematrix.ui.console.window_session import WindowSession
from battlematrix.ui.wake_event import wake

_BEAT = 0.8
_SLOWLY = 2.0
_HEADLINE = 0.5
_LONGEST_NEWS = 2.4
_LETTERS_A_SECOND = 40
_LONGEST_SPEECH = 6.0
_AFTER_AN_UNDO = 3.0
_ON_THE_TABLE = ("move", "reveal", "loss", "effect")
_FALLBACKS = 3
"""Failures at one step: the bot starts afresh, then `random` tries, and then the prompt's default is taken."""


class Opponents:
    def __init__(self, session: WindowSession) -> None:
        self._session, self._game = session, session.game
        self.thinker = Thinker(wake, self._game.bot_seed)
        if session.bots and not session.view.over:
            self.thinker.warm_up()
        self.paused = False
        self._memories: dict[str, bytes] = {}
        self._thinking: Thinking | None = None
        self._failures = 0
        self._table = self._game.view(TABLE)
        self._due = session.app.now
        self._skipped: object = None
        self._figures_to_move = False

    def close(self) -> None:
        self.thinker.close()

    def level_of(self, side: str) -> str:
        level = self._session.bots[side]
        return level if level in LEVELS else "random"

    def skip(self) -> None:
        """To the end of this turn, stopping only for what a person must answer."""
        self._skipped, self.paused, self._figures_to_move = self._turn, False, False

    @property
    def awaits_a_nod(self) -> bool:
        """At the pace for real figures, after a step that changed the table."""
        return (
            self._figures_to_move and self._session.app.settings.pace == "step" and self._player is not None
        )

    def go_on(self) -> None:
        self._figures_to_move, self.paused = False, False
        self._due = self._session.app.now + _BEAT / 2

    @property
    def skipping(self) -> bool:
        return self._skipped == self._turn and self._player is not None and not self._held

    def tick(self) -> None:
        if not self._session.bots:
            return
        self._follow(by_bot=False)
        for side in yet_to_agree(self._table):
            # The computer always agrees: the people at the table see the real figures, and it does not.
            if side in self._session.bots and not self._session.stuck:
                self._session.act(actions.PlayWith(lenient=True), side)
        if (thought := self._thought()) and not self._held and self._is_time_for(thought):
            self._act(thought)
            self._thought()

    @property
    def _turn(self) -> object:
        """What Skip passes over. With no person playing, that is the whole battle."""
        if all(side.id in self._session.bots for side in self._table.sides):
            return "all"
        return (self._table.round, self._table.turn and self._table.turn.side)

    @property
    def _player(self) -> str | None:
        return next((each.player for each in self._table.asked if each.side in self._session.bots), None)

    @property
    def _held(self) -> bool:
        session = self._session
        away = session.app.projector.page_open or session.stuck or session.floor is not None
        return away or self.paused or self.awaits_a_nod

    def _follow(self, by_bot: bool) -> None:
        """Sets the time of the next step by what the table has just been told."""
        if self._game.number(TABLE) == self._table.number:
            return
        before, self._table = self._table.log, self._game.view(TABLE)
        log, now = self._table.log, self._session.app.now
        fresh = log[len(before) :]
        watched = by_bot and self._skipped != self._turn
        self._figures_to_move = watched and any(line.places and line.topic in _ON_THE_TABLE for line in fresh)
        if log[: len(before)] != before:
            # The bots must forget what has been taken back, and the umpire may want to take back more.
            self._memories.clear()
            self._due, self._skipped = now + _AFTER_AN_UNDO, None
        else:
            slowness = _SLOWLY if self._session.app.settings.pace == "slow" else 1
            # A person needs no time to read their own words, but does to see how their dice fell.
            news = fresh if by_bot else [line for line in fresh if line.dice]
            self._due = now + slowness * _time_to_take_in(news)
        self.paused &= self._player is not None

    def _thought(self) -> Thought | None:
        """The answer to what a bot is being asked now. One to anything earlier is dropped."""
        if (player := self._player) is None:
            self._thinking = None
            return None
        thinking = self._thinking
        if not thinking or (thinking.view.seat, thinking.view.number) != (player, self._game.number(player)):
            view = self._game.view(player)
            side = view.prompt.side if view.prompt else player
            level = self.level_of(side) if self._failures < 2 else "random"
            memory = None if self._failures else self._memories.get(side)
            thinking = self._thinking = self.thinker.ask(level, view, memory)
        if self._failures >= _FALLBACKS and thinking.view.prompt:
            return Thought(getattr(actions, thinking.view.prompt.actions[0])(), b"")
        try:
            thought = self.thinker.answer(thinking)
        except BrokenExecutor:
            self._thinking, thought = None, None
        except Exception:
            logging.getLogger(__name__).exception("A bot failed, and is being asked again.")
            self._fail()
            return None
        if thought is None and (late := self._session.app.now - self._due) >= 0:
            # Late for one beat, it waits for the next.
            self._due += _BEAT * (math.floor(late / _BEAT) + 1)
        return thought

    def _is_time_for(self, thought: Thought) -> bool:
        unseen = self._thinking is not None and _is_unseen(self._thinking.view, thought.action)
        return unseen or self.skipping or self._session.app.now >= self._due

    def _act(self, thought: Thought) -> None:
        if self._thinking is None or (view := self._thinking.view).prompt is None:
            return
        try:
            self._game.act(view.seat, thought.action, view.number)
        except Refused:
            # Not shown: the reason could tell what a counter holds.
            self._fail()
            return
        except SaveFailed as error:
            session = self._session
            session.stuck = True
            session.offer_another_file(error, lambda: setattr(session, "stuck", False))
            return
        if self._failures < 2:
            self._memories[view.prompt.side] = thought.memory
        self._thinking, self._failures = None, 0
        self._follow(by_bot=True)

    def _fail(self) -> None:
        self._thinking = None
        self._failures += 1


def _is_unseen(view: View, action: actions.Action) -> bool:
    if isinstance(action, actions.GoProne | actions.Limber):
        return all(isinstance(view.find(piece), Counter) for piece in action.pieces)
    return isinstance(action, actions.Deploy | actions.Recall)


def _time_to_take_in(lines: Sequence[LogLine]) -> float:
    if not lines:
        return _BEAT / 2
    news = min(_BEAT + _HEADLINE * sum(bool(line.headline) for line in lines), _LONGEST_NEWS)
    letters = sum(len(line.text) for line in lines if line.is_spoken)
    return max(news, min(letters / _LETTERS_A_SECOND, _LONGEST_SPEECH))
