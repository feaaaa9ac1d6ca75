"""The computer's sides, taking their goes at a pace that can be followed.

The pace follows the public log alone. A step that the table cannot see takes no time, and the bot thinks during
the pause before its next, so that no pause tells troops from a dummy.
"""

import logging
import math
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress

from battlematrix.battle import actions
from battlematrix.battle.game import Game
from battlematrix.battle.log import LogLine
from battlematrix.battle.pieces import Counter
from battlematrix.battle.view import View
from battlematrix.bots.arguing.judging import would_end
from battlematrix.bots.bot_process import BotProcess, Decision, Request
from battlematrix.bots.levels import LEVELS
from battlematrix.engine.seats import TABLE
from battlematrix.errors import Refused
from battlematrix.interaction.battle.game_options import yet_to_agree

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


class ComputerPlayers:
    def __init__(self, game: Game, levels: Mapping[str, str], wake: Callable[[], object], now: float) -> None:
        """`levels` is by side. `wake` is called, from any thread, when a `tick` is wanted."""
        self._game, self.levels, self._wake, self._now = game, levels, wake, now
        self.process = BotProcess(wake, game.bot_seed)
        if levels and not game.view(TABLE).over:
            self.process.warm_up()
        self.pace = "steady"
        """Or `slow`, or `step` to wait for real figures to be moved."""
        self.interrupted = False
        """A person is busy with something that the computer must wait for."""
        self.paused = False
        self._memories: dict[str, bytes] = {}
        self._request: Request | None = None
        self._failures = 0
        self._table = self._game.view(TABLE)
        self.due = now
        """When its next step may be shown."""
        self._skipped: object = None
        self._figures_to_move = False

    def close(self) -> None:
        self.process.close()

    def level_of(self, side: str) -> str:
        level = self.levels[side]
        return level if level in LEVELS else "random"

    def skip(self) -> None:
        """To the end of this turn, stopping only for what a person must answer."""
        self._skipped, self.paused, self._figures_to_move = self._turn, False, False

    @property
    def waits_for_figures(self) -> bool:
        """At the pace for real figures, after a step that changed the table."""
        return self._figures_to_move and self.pace == "step" and self._player is not None

    def go_on(self) -> None:
        self._figures_to_move, self.paused = False, False
        self.due = self._now + _BEAT / 2

    @property
    def skipping(self) -> bool:
        return self._skipped == self._turn and self._player is not None and not self._held

    def tick(self, now: float) -> None:
        """Takes a step if one is due. Raises `SaveFailed` if the disk refuses it."""
        self._now = now
        if not self.levels:
            return
        self._follow(by_bot=False)
        self._agree()
        if (decision := self._decision()) and not self._held and self._is_time_for(decision):
            self._act(decision)
            # The next is asked for in a tick of its own, since both are slow in a big game.
            self._wake()

    def _agree(self) -> None:
        """To lenient play, since only people can see the real figures, and to an end that suits it."""
        table = self._table
        answers: list[tuple[str, actions.Action]] = [
            (side, actions.PlayWith(lenient=True)) for side in yet_to_agree(table)
        ]
        if table.offers_to_end and not table.score:
            asked = (side for side in self.levels if side not in table.offers_to_end)
            answers += [(side, actions.AgreeToEnd()) for side in asked if would_end(table, side)]
        for side, answer in answers:
            if side in self.levels and not self._game.view(TABLE).score:
                with suppress(Refused):  # A question must be answered first.
                    self._game.act(side, answer, self._game.number(side))

    @property
    def _turn(self) -> object:
        """What Skip passes over. With no person playing, that is the whole battle."""
        if all(side.id in self.levels for side in self._table.sides):
            return "all"
        return (self._table.round, self._table.turn and self._table.turn.side)

    @property
    def _player(self) -> str | None:
        return next((each.player for each in self._table.asked if each.side in self.levels), None)

    @property
    def _held(self) -> bool:
        return self.interrupted or self.paused or self.waits_for_figures

    def _follow(self, by_bot: bool) -> None:
        """Sets the time of the next step by what the table has just been told."""
        if self._game.number(TABLE) == self._table.number:
            return
        before, self._table = self._table.log, self._game.view(TABLE)
        log, now = self._table.log, self._now
        fresh = log[len(before) :]
        watched = by_bot and self._skipped != self._turn
        self._figures_to_move = watched and any(line.places and line.topic in _ON_THE_TABLE for line in fresh)
        if log[: len(before)] != before:
            # The bots must forget what has been taken back, and the umpire may want to take back more.
            self._memories.clear()
            self.due, self._skipped = now + _AFTER_AN_UNDO, None
        else:
            slowness = _SLOWLY if self.pace == "slow" else 1
            # A person needs no time to read their own words, but does to see how their dice fell.
            news = fresh if by_bot else [line for line in fresh if line.dice]
            self.due = now + slowness * _time_to_take_in(news)
        self.paused &= self._player is not None

    def _decision(self) -> Decision | None:
        """The answer to what a bot is being asked now. One to anything earlier is dropped."""
        if (player := self._player) is None:
            self._request = None
            return None
        request = self._request
        if not request or (request.view.seat, request.view.number) != (player, self._game.number(player)):
            view = self._game.view(player)
            side = view.prompt.side if view.prompt else player
            level = self.level_of(side) if self._failures < 2 else "random"
            memory = None if self._failures else self._memories.get(side)
            request = self._request = self.process.ask(level, view, memory)
        if self._failures >= _FALLBACKS and request.view.prompt:
            return Decision(getattr(actions, request.view.prompt.actions[0])(), b"")
        try:
            decision = self.process.answer(request)
        except BrokenExecutor:
            self._request, decision = None, None
        except Exception:
            logging.getLogger(__name__).exception("A bot failed, and is being asked again.")
            self._fail()
            return None
        if decision is None and (late := self._now - self.due) >= 0:
            # Late for one beat, it waits for the next.
            self.due += _BEAT * (math.floor(late / _BEAT) + 1)
        return decision

    def _is_time_for(self, decision: Decision) -> bool:
        unseen = self._request is not None and _is_unseen(self._request.view, decision.action)
        return unseen or self.skipping or self._now >= self.due

    def _act(self, decision: Decision) -> None:
        if self._request is None or (view := self._request.view).prompt is None:
            return
        try:
            self._game.act(view.seat, decision.action, view.number)
        except Refused:
            # Not shown: the reason could tell what a counter holds.
            self._fail()
            return
        if self._failures < 2:
            self._memories[view.prompt.side] = decision.memory
        self._request, self._failures = None, 0
        self._follow(by_bot=True)

    def _fail(self) -> None:
        self._request = None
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
