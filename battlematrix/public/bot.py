"""The computer's levels, for other people's programs."""

from dataclasses import replace

from battlematrix.battle import view as inner
from battlematrix.battle.actions import Action
from battlematrix.bots import levels
from battlematrix.engine.seats import side_of
from battlematrix.public.battle_view import View


class Bot:
    """Plays battles at one of the computer's levels. With a `seed`, the same views get the same actions."""

    def __init__(self, level: str, *, seed: int | None = None) -> None:
        if level not in levels.LEVELS:
            raise ValueError(f"level must be one of {', '.join(levels.LEVELS)}")
        self._level, self._seed = level, seed
        self._seats: dict[str, tuple[levels.Bot, inner.View, Action]] = {}
        """A bot for each seat, so that none learns from another's view, with its latest view and action."""

    def choose(self, view: View) -> Action:
        """An answer to the view's prompt."""
        if not isinstance(view, View):
            raise TypeError(f"a bot needs a battle's View, not {type(view).__name__}")
        now: inner.View = view._inner
        if now.prompt is None:
            raise ValueError(f"{now.seat} is not being asked anything")
        bot, before, action = self._seats.get(now.seat, (None, None, None))
        if action and before and before == replace(now, number=before.number, can_undo=before.can_undo):
            return action
        # After an undo, or in another game, what it remembers is no longer true.
        if not (bot and before and now.log[: len(before.log)] == before.log and now.number > before.number):
            bot = levels.make_bot(self._level, side_of(now.seat), self._seed)
        action = bot.choose(now)
        self._seats[now.seat] = (bot, now, action)
        return action
