"""`Game`, through which the window, the commands and the bots play a battle, and the header of its file."""

import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, Self, get_args

from battlematrix.battle.actions import Action
from battlematrix.battle.dice_modes import DiceMode
from battlematrix.battle.events import Told
from battlematrix.battle.history import History
from battlematrix.battle.log import LogLine
from battlematrix.battle.rules.rulebook import CODEC, BattleRules, view_of
from battlematrix.battle.state import Battle
from battlematrix.battle.view import View
from battlematrix.content.loading import load_scenario
from battlematrix.content.saved_content_checks import first_invalid_field
from battlematrix.content.scenario import Scenario
from battlematrix.engine.base_game import BaseGame
from battlematrix.engine.game_file import FORMAT, GameHeader, Saved, read_steps
from battlematrix.engine.match import Match
from battlematrix.engine.past_states import Recording
from battlematrix.engine.seats import UMPIRE
from battlematrix.engine.seeded_dice import seeded_die


class BattleHeader(GameHeader):
    codec = CODEC

    game: Literal["battle"]
    dice: DiceMode
    bots: dict[str, str]
    umpired: bool
    lenient: bool
    real_cards: bool
    scenario: Scenario

    def flaw(self) -> str | None:
        if self.bots.keys() - {side.id for side in self.scenario.sides}:
            return "bots"
        return first_invalid_field(self.scenario)

    def rulebook(self) -> BattleRules:
        holders = [side.id for side in self.scenario.sides if self.real_cards and side.id not in self.bots]
        return BattleRules(self.scenario, self.dice, self.umpired, self.lenient, holders)


def read_saved(path: Path) -> Saved[BattleHeader]:
    return read_steps(path, BattleHeader)


class Game(BaseGame[BattleHeader, Battle]):
    """A battle. Make one with `new` or `open`, and use it from one thread."""

    _kind = BattleHeader

    @classmethod
    def new(
        cls,
        scenario: str | Path | Scenario,
        *,
        seed: int | None = None,
        save: str | Path | None = None,
        dice: DiceMode = "automatic",
        bots: Mapping[str, str] | None = None,
        umpired: bool = False,
        lenient: bool = False,
        real_cards: bool = False,
    ) -> Self:
        """Starts a bundled scenario or a scenario file. Without `save`, the game is kept in memory only."""
        if dice not in get_args(DiceMode):
            raise ValueError(f"dice must be one of {', '.join(get_args(DiceMode))}")
        scenario = scenario if isinstance(scenario, Scenario) else load_scenario(scenario)
        if bots and scenario.rules.victory_against_computer == "score":
            scenario = scenario.but(rules=scenario.rules.but(victory="score"))
        header = BattleHeader(
            format=FORMAT,
            game="battle",
            seed=secrets.randbits(52) if seed is None else seed,
            dice=dice,
            bots=dict(bots or {}),
            umpired=umpired,
            lenient=lenient,
            real_cards=real_cards,
            scenario=scenario,
        )
        game = cls(header, Match(header.rulebook(), header.seed))
        for side in header.bots:
            game._seat(side)
        game._match.carry_on()
        if save is not None:
            game.save_as(save)
        return game

    @property
    def bots(self) -> dict[str, str]:
        """The sides that the window has the computer play, with its level."""
        return dict(self._header.bots)

    @property
    def bot_seed(self) -> int:
        """For the computer's own choices, so that a seed repeats those too. It tells nothing of the dice."""
        return seeded_die(self._header.seed, "bots", 0, 2**52)

    def view(self, seat: str) -> View:
        """What `table`, `umpire`, a side such as `red` or a player such as `red.1` may know."""
        return view_of(self._match, self._seat(seat))

    def act(self, seat: str, action: Action, number: int) -> View:
        """Takes an action, quoting the `number` of the view it was chosen from, and gives the new view."""
        if not isinstance(action, Action):
            raise TypeError(f"not an action: {action!r}")
        self._check_open()
        self._match.act(self._seat(seat), action, number)
        return self.view(seat)

    def undo(self, seat: str) -> View:
        """Takes back the seat's last action, if it used no dice and revealed nothing. The umpire may undo any."""
        self._check_open()
        self._match.undo(self._seat(seat))
        return self.view(seat)

    def can_undo_in_public(self, side: str) -> bool:
        return self._match.can_undo(self._seat(side), in_public=True)

    def undo_in_public(self, side: str) -> None:
        """Takes back the last step that everyone saw, whatever has been done in secret since."""
        self._check_open()
        self._match.undo(self._seat(side), in_public=True)

    def lines_to_undo(self) -> list[LogLine]:
        """The log lines that the umpire's next undo would remove."""
        return [event.line for event in self._match.events_to_undo(UMPIRE) if isinstance(event, Told)]


def history_of(game: Game) -> History:
    """The game's history up to now. It is not updated by further play."""
    rulebook = game._header.rulebook()
    return History(rulebook, Recording(rulebook, game._match.steps))
