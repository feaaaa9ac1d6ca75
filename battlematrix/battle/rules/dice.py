"""Rolling: by the program or with real dice, in public or in secret, and under any ruling of the umpire's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from battlematrix.arguments.strength_ladder import FACES
from battlematrix.battle.actions import Roll, RollName, RuleOn
from battlematrix.battle.dice_modes import REAL_DICE
from battlematrix.battle.events import RulingLapsed, RulingMade
from battlematrix.battle.fighting.needs import IMPOSSIBLE, Need, as_ruled
from battlematrix.battle.log import Die
from battlematrix.battle.rules.common import LOTS, ask, tell
from battlematrix.battle.state import Battle
from battlematrix.battle.view import Prompt
from battlematrix.battle.words import dice_count, plus, ruling_words
from battlematrix.engine.procedure import Chance, Procedure
from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import Refused

Faces = tuple[int, ...]
Asked = Literal["usually", "already", "always"]
"""Whether a side clicks for its dice: as its way of rolling says, not twice for one roll, or for the drama."""


@dataclass(frozen=True)
class Rolled:
    """The result of a roll: one try for each need, even an impossible one for which no die was thrown."""

    needs: tuple[Need, ...]
    made: tuple[bool, ...]
    faces: Faces = ()
    """The faces thrown. Empty if only the result was keyed in."""
    ruled: bool = False

    @property
    def cells(self) -> tuple[Need, ...]:
        return tuple(dict.fromkeys(self.needs))

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(Die(face, need.value) for need, face in self._thrown)

    @property
    def counted(self) -> tuple[tuple[int, bool], ...]:
        tries = zip(self.needs, self.made, strict=True) if not (self.faces or self.ruled) else ()
        return tuple(sorted((need.value, made) for need, made in tries if need.possible))

    @property
    def for_log(self) -> dict[str, Any]:
        """The fields of a log line that show this roll."""
        return {"dice": self.dice, "counted": self.counted, "needs": self.cells}

    def outcome(self, cell: Need) -> str:
        """Such as "5+, rolled 6 2", or "5+, 1 of 2 succeeded"."""
        made = [each for need, each in zip(self.needs, self.made, strict=True) if need == cell]
        tally = f"{sum(made)} of {len(made)} succeeded"
        if self.ruled:
            return f"the umpire ruled that {tally}"
        if not cell.possible:
            return "no chance"
        shown = " ".join(str(face) for need, face in self._thrown if need == cell)
        return f"{plus(cell.value)}, {f'rolled {shown}' if shown else tally}"

    def story(self, cell: Need) -> str:
        return f"need {self.outcome(cell)}" if cell.possible and not self.ruled else self.outcome(cell)

    @property
    def _thrown(self) -> list[tuple[Need, int]]:
        return list(zip((need for need in self.needs if need.possible), self.faces, strict=False))


def roll_in_public(
    battle: Battle, side: str, count: int, purpose: str, name: RollName | None = None
) -> Procedure[Faces]:
    """`purpose` completes "Red: roll 2 dice …"."""
    roll: Roll = yield from _call_for_dice(battle, side, count, purpose, name)
    if roll.successes:
        raise Refused("This roll needs the faces of its dice.")
    return roll.faces


def secret_stream(side: str) -> str:
    """One for each side, or how many dice one side's secrets used would change the other's."""
    return f"secret:{side}"


def roll_in_secret(side: str, count: int) -> Procedure[Faces]:
    rolled: Faces = yield Chance(secret_stream(side), count)
    return rolled


def check_faces(faces: Faces, count: int) -> None:
    """None at all leaves the roll to the program."""
    if faces and (len(faces) != count or not all(1 <= face <= FACES for face in faces)):
        raise Refused(f"Give {dice_count(count)}, each from 1 to {FACES}.")


def roll_against(
    battle: Battle,
    side: str,
    wanted: Sequence[Need],
    purpose: str,
    secret: bool = False,
    asked: Asked = "usually",
    about: tuple[str, ...] = (),
) -> Procedure[Rolled]:
    """The needs are all of one matrix. `about` has the pieces to show while the dice are asked for."""
    while True:
        ruling = battle.rulings.get(wanted[0].matrix)
        needs = tuple(as_ruled(need, ruling) for need in wanted)
        if ruling and ruling.successes is not None:
            chosen = yield from _by_lot(range(len(needs)), ruling.successes, side, secret)
            return Rolled(needs, tuple(index in chosen for index in range(len(needs))), ruled=True)
        tries = [index for index, need in enumerate(needs) if need.possible]
        if secret:
            answer: Roll | RuleOn = Roll(faces=(yield from roll_in_secret(side, len(tries))))
        else:
            name = needs[0].matrix
            answer = yield from _call_for_dice(battle, side, len(tries), purpose, name, needs, asked, about)
        if isinstance(answer, Roll):
            made = yield from _successes(side, answer, {index: needs[index].value for index in tries})
            return Rolled(needs, tuple(index in made for index in range(len(needs))), answer.faces)
        yield from rule_on(battle, answer)


def rule_on(battle: Battle, ruling: RuleOn) -> Procedure[None]:
    if ruling.need is not None and ruling.successes is not None:
        raise Refused("Rule on the need or on the result, not on both.")
    if ruling.need is not None and not 1 <= ruling.need <= IMPOSSIBLE:
        raise Refused(f"A need is from 1 to {FACES}, or {IMPOSSIBLE} for no chance.")
    if ruling.successes is not None and ruling.successes < 0:
        raise Refused("There cannot be fewer than no successes.")
    yield RulingLapsed(ruling.roll) if ruling == RuleOn(roll=ruling.roll) else RulingMade(ruling)
    # Others learn of it with the roll, if they may know of that.
    yield tell(UMPIRE, f"{ruling_words(ruling)}.")


def let_rulings_lapse(battle: Battle, *rolls: RollName) -> Procedure[None]:
    """Ends rulings, used or not: one that waited for real troops would tell which counters are dummies."""
    for roll in rolls:
        if roll in battle.rulings:
            yield RulingLapsed(roll)


def _call_for_dice(
    battle: Battle,
    side: str,
    count: int,
    purpose: str,
    name: RollName | None,
    needs: Sequence[Need] = (),
    asked: Asked = "usually",
    about: tuple[str, ...] = (),
) -> Procedure[Any]:
    """Gives a `Roll` with its faces or its successes, or the ruling with which the umpire broke in."""
    mode = battle.dice[side]
    waiting = battle.turn is not None and battle.turn.side != side and asked != "already"
    if count and (mode in REAL_DICE or asked == "always" or (mode == "click" and waiting)):
        text = f"{battle.side(side).name}: roll {dice_count(count)} {purpose}"
        cells, each = tuple(dict.fromkeys(needs)), tuple(need.value for need in needs if need.possible)
        player = battle.players(side)[0]
        prompt = Prompt(player, side, "roll", text, ("Roll",), count, cells, each, roll=name, pieces=about)
        _, roll = yield from ask(battle, prompt)
        if isinstance(roll, RuleOn):
            return roll
        if roll.faces or roll.successes:
            if mode not in REAL_DICE:
                raise Refused("The program rolls the dice in this game.")
            if roll.faces and roll.successes:
                raise Refused("Give the faces or the successes, not both.")
            check_faces(roll.faces, count)
            return roll
    return Roll(faces=(yield Chance("public", count)))


def _successes(side: str, roll: Roll, needs: dict[int, int]) -> Procedure[set[int]]:
    """Which of the tries succeeded. `needs` is by try."""
    if not roll.successes:
        return {index for (index, need), face in zip(needs.items(), roll.faces, strict=True) if face >= need}
    values = list(dict.fromkeys(needs.values()))
    if len(roll.successes) != len(values):
        raise Refused(f"Give the successes at {' and at '.join(map(plus, values))}.")
    made: set[int] = set()
    for value, number in zip(values, roll.successes, strict=True):
        tries = [index for index, need in needs.items() if need == value]
        if not 0 <= number <= len(tries):
            raise Refused(f"From 0 to {len(tries)} can have succeeded at {plus(value)}.")
        made |= yield from _by_lot(tries, number, side, secret=False)
    return made


def _by_lot(tries: Sequence[int], number: int, side: str, secret: bool) -> Procedure[set[int]]:
    """Picks at random which tries succeeded, where only their number is known."""
    lots = yield Chance(secret_stream(side) if secret else "successes", len(tries), LOTS)
    return {index for _, index in sorted(zip(lots, tries, strict=True))[:number]}
