"""Options that players may change during a game: how dice are rolled, and lenient play."""

from battlematrix.battle.actions import PlayWith
from battlematrix.battle.dice_modes import DiceMode
from battlematrix.battle.events import DiceChosen, LeniencyAsked, LeniencyChosen
from battlematrix.battle.rules.common import sides_in_play, tell
from battlematrix.battle.state import Battle
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.errors import Refused

_ROLLS: dict[DiceMode, str] = {
    "automatic": "lets the program roll",
    "click": "clicks to roll",
    "typed": "rolls real dice",
    "typed-secret": "rolls real dice, for hidden troops too",
}


def play_with(battle: Battle, seat: str, action: PlayWith) -> Procedure[None]:
    sides = [side for side in battle.dice if seat == UMPIRE or side == side_of(seat)]
    sides = [side for side in sides if action.dice not in (None, battle.dice[side])]
    refuses = action.lenient is False and battle.asking_leniency
    changes = action.lenient not in (None, battle.lenient) or refuses
    if not sides and not changes:
        raise Refused("That is how it is already.")
    for side in sides:
        yield DiceChosen(side, dice := action.dice or battle.dice[side])
        yield tell(TABLE, f"{battle.side(side).name} now {_ROLLS[dice]}.", side=side)
    if changes:
        yield from (_ask_leniency if action.lenient else _end_leniency)(battle, side_of(seat))


def _ask_leniency(battle: Battle, side: str) -> Procedure[None]:
    if side in battle.asking_leniency:
        raise Refused("You have already asked for lenient play. Every other side must agree.")
    if side == UMPIRE:
        text = "The umpire allowed lenient play."
    else:
        verb = "agreed to" if battle.asking_leniency else "asked for"
        text = f"{battle.name_of(side)} {verb} lenient play."
        yield LeniencyAsked(side)
    everyone = sides_in_play(battle) if battle.round else battle.dice
    if side == UMPIRE or battle.asking_leniency.issuperset(everyone):
        yield LeniencyChosen(True)
        text += " The game is now lenient."
    yield tell(TABLE, text, side=side, headline=text)


def _end_leniency(battle: Battle, side: str) -> Procedure[None]:
    who = "The umpire" if side == UMPIRE else battle.name_of(side)
    deed = "ended lenient play. The game is now strict" if battle.lenient else "said no to lenient play"
    text = f"{who} {deed}."
    yield LeniencyChosen(False)
    yield tell(TABLE, text, side=side, headline=text)


def check_lenient(battle: Battle, anyway: bool) -> None:
    if anyway and not battle.lenient:
        raise Refused("Only a lenient game lets that stand.")
