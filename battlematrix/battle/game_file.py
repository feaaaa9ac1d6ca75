"""The header of a saved battle."""

from pathlib import Path
from typing import Literal

from battlematrix.battle.actions import DiceMode
from battlematrix.battle.rules.rulebook import CODEC, BattleRules
from battlematrix.content.saved_content_checks import first_invalid_field
from battlematrix.content.scenario import Scenario
from battlematrix.engine.game_file import GameHeader, Saved, read_steps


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
