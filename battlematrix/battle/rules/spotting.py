"""Spotting rolls. The program finds a side's best chance of spotting, and keeps it secret."""

from collections.abc import Sequence
from dataclasses import replace

from battlematrix.battle.events import PairPicked, TurnChanged
from battlematrix.battle.fighting.needs import as_ruled
from battlematrix.battle.fighting.spotting_chances import Look, look_between, looks_at_firer, looks_round
from battlematrix.battle.log import Die
from battlematrix.battle.pieces import Counter
from battlematrix.battle.rules.common import LOTS, tell
from battlematrix.battle.rules.dice import let_rulings_lapse, roll_in_public
from battlematrix.battle.rules.revealing import reveal
from battlematrix.battle.state import Battle
from battlematrix.engine.procedure import Chance, Procedure
from battlematrix.engine.seats import TABLE, UMPIRE


def take_spotting_roll(battle: Battle) -> Procedure[None]:
    """The turn's one roll, unless it has been taken."""
    turn = battle.current
    if not turn.spotted and battle.truth.has_spotting:
        yield TurnChanged(replace(turn, spotted=True))
        yield from _look_round(battle, turn.side)


def extra_looks_left(battle: Battle) -> int:
    """How many extra spotting rolls arguments have left to the side. Such effects are always public."""
    granting = [
        force for force in battle.in_force for each in force.adjustments if each[:2] == ("extra", "spot")
    ]
    if not granting:
        return 0
    turn, board = battle.current, battle.truth.public()
    granted = [force for force in granting if any(map(force.effect.target.covers, board.friends(turn.side)))]
    return len(granted) - turn.extra_looks if turn.spotted and board.has_spotting else 0


def take_extra_look(battle: Battle) -> Procedure[None]:
    turn = battle.current
    yield TurnChanged(replace(turn, extra_looks=turn.extra_looks + 1))
    yield from _look_round(battle, turn.side)


def _look_round(battle: Battle, side: str) -> Procedure[None]:
    picked = look_between(battle.truth, side, battle.spotting_pair) if battle.spotting_pair else None
    if battle.spotting_pair:
        yield PairPicked(None)
    looks = [picked] if picked else looks_round(battle.truth, side)
    yield from _look(battle, side, looks, False, "The umpire's pair" if picked else "Best chance")


def spot_the_firer(battle: Battle, side: str, counter: Counter) -> Procedure[None]:
    looks = looks_at_firer(battle.truth, side, counter)
    yield from _look(battle, side, looks, True, "Best chance")


def _look(battle: Battle, side: str, looks: Sequence[Look], for_firer: bool, whose: str) -> Procedure[None]:
    # The lot is drawn and the die rolled whatever there is to see, so that neither gives anything away.
    (lot,) = yield Chance("spotting", sides=LOTS)
    (face,) = yield from roll_in_public(battle, side, 1, f"to spot{' the firer' * for_firer}", "spot")
    looker, found = f"{battle.side(side).name} looked{' for the firer' * for_firer}", None
    if looks:
        tied = {look.line.target.id: look for look in looks if look.rank == looks[0].rank}
        look = tied[sorted(tied)[lot % len(tied)]]
        look, line = replace(look, need=as_ruled(look.need, battle.rulings.get("spot"))), look.line
        tracks = ((line.start, line.end),)
        yield tell(UMPIRE, f"{whose}: {look.words}.", "spot", side, tracks=tracks, needs=(look.need,))
        ruled = battle.rulings["spot"].successes if "spot" in battle.rulings else None
        found = line.target if (face >= look.need.value if ruled is None else ruled) else None
    yield from let_rulings_lapse(battle, "spot")
    outcome = f"Spotted {found.name}!" if found else "Nothing seen."
    text = f"{looker} and rolled {face}. {outcome}"
    yield tell(TABLE, text, "spot", side, headline=f"{looker}. {outcome}", dice=(Die(face),))
    if found:
        yield from reveal(battle, battle.counters[found.id])
