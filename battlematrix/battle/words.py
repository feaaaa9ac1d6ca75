"""Formats numbers, lengths, needs and lists of names for the log, the prompts and the refusals."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from battlematrix.arguments.strength_ladder import FACES
from battlematrix.content.word_parsing import listing

if TYPE_CHECKING:
    from battlematrix.battle.actions import RuleOn
    from battlematrix.battle.fighting.needs import Need
    from battlematrix.battle.pieces import Counter
    from battlematrix.battle.view import View

A_FEW = 3
"""The most pieces, acting together, that each get a line of the log."""

HEADINGS = {"spot": "Spotting", "hit": "To hit", "duck": "Ducking", "morale": "Morale"}
ROLLS = {
    "spot": "spotting roll",
    "hit": "volley's roll to hit",
    "duck": "volley's ducking",
    "morale": "volley's morale roll",
    "argument": "argument",
}

_ROWS = {
    "spot": {
        f"{posture}-{place}": f"{posture.capitalize()}, in {words}"
        for posture in ("moving", "still", "prone")
        for place, words in (("open", "the open"), ("cover", "cover"))
    },
    "hit": {
        "melee": "Melee",
        "hidden": "Target hidden",
        "heavy": "Heavy weapon",
        "cover": "Target in cover",
        "prone": "Target prone",
        "open": "Target in the open",
    },
    "duck": {
        "melee": "Melee",
        "hard": "In hard cover",
        "soft": "In soft cover",
        "prone": "Prone in the open",
        "open": "Upright in the open",
    },
}

_SUPPORTS = {"isolated": "isolated", "group": "with a group", "cover": "in cover", "leader": "leader present"}


def row_title(name: str, row: str) -> str:
    if name == "morale":
        return "First time shot at" if row == "0" else f"{row}% casualties"
    return _ROWS[name][row]


def need_cell(need: int) -> str:
    """A need in a table. A dash is no chance."""
    return plus(need) if need <= FACES else "–"


def reason(need: "Need", brief: bool = False) -> str:
    """The cell of a need in words, and what has changed it: "medium range, target in cover, Rain −1"."""
    changes = [
        f"{each.name} {signed(each.by)}" if each.by else f"because of {each.name}" for each in need.modifiers
    ]
    if need.row is None or need.column is None:
        return ", ".join(changes)
    cell = [need.row if need.club_cell else row_title(need.matrix, need.row).lower()]
    if need.matrix == "morale":
        cell.append(_SUPPORTS[need.column])
    elif need.column == "melee":
        cell.insert(0, "melee")
    elif need.row != "melee" or need.club_cell:
        cell.insert(0, need.column if brief else f"{need.column} range")
    return ", ".join([*cell, *changes])


def ruling_words(ruling: "RuleOn") -> str:
    roll = f"The next {ROLLS[ruling.roll]}"
    if ruling.need is not None:
        return f"{roll} needs {plus(ruling.need)}" if ruling.need <= 6 else f"{roll} has no chance"
    if ruling.successes is None:
        return f"{roll} is left to the rules"
    if ruling.roll in ("hit", "duck") and ruling.successes:
        return f"{roll} has {ruling.successes} {'success' if ruling.successes == 1 else 'successes'}"
    return f"{roll} {'succeeds' if ruling.successes else 'fails'}"


def signed(number: float) -> str:
    return f"{number:+g}".replace("-", "−")


def because(causes: Iterable[str]) -> str:
    """The causes in brackets, to follow a figure that they changed. Empty if there are none."""
    names = ", ".join(causes)
    return f" ({names})" if names else ""


def plus(need: int) -> str:
    return f"{need}+" if need < 6 else str(need)


def inches(length: float, places: int = 1) -> str:
    return f"{round(length, places) + 0:g}″"


def inches_up(length: float) -> str:
    """A range or a cost, to the next tenth: what is just over a limit must not seem to be within it."""
    return inches(math.ceil(round(length * 10, 1)) / 10)


def inches_down(length: float) -> str:
    """What is left of a move, to the tenth below."""
    return inches(math.floor(round(length * 10, 1)) / 10)


def percent(chance: Fraction) -> str:
    """A chance as a percentage. Only an exact 0 or 1 reads as 0% or 100%."""
    return f"{min(max(round(100 * chance), chance > 0), 99 + (chance == 1))}%"


def count(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing}{'' if number == 1 else 's'}"


def in_tenths(size: float) -> str:
    """Rounded down, so that a size just under a limit never reads as the limit."""
    return f"{int(round(size * 10, 5)) / 10:g}"


def stands_worth(size: float) -> str:
    return f"{in_tenths(size)} stand{'' if in_tenths(size) == '1' else 's'}"


def dice_count(number: int) -> str:
    return "1 die" if number == 1 else f"{number} dice"


def listed(names: Iterable[str]) -> str:
    return listing(names)


def some_of(names: Sequence[str]) -> str:
    """A list of names, cut short if it is long: "A, B, C and 9 others"."""
    return listed(names if len(names) <= A_FEW + 1 else [*names[:A_FEW], f"{len(names) - A_FEW} others"])


def possessive(name: str) -> str:
    """Of a side: "Red’s", "Boers’", and for a people's name that takes no ending, "the British"."""
    if name.endswith(("ish", "ese", "French", "Dutch", "Swiss", "Welsh")):
        return f"the {name.removeprefix('The ').removeprefix('the ')}"
    return f"{name}’" if name.endswith("s") else f"{name}’s"


def spaced(keyword: str) -> str:
    return keyword if keyword == "hand-to-hand" else keyword.replace("-", " ").replace("anti ", "anti-")


def contents(counter: "Counter") -> str:
    """What is under a counter, or nothing if that is not known."""
    if counter.secret is None:
        return ""
    return ", ".join(unit.name for unit in counter.units) or "dummy"


def stage(view: "View") -> str:
    if view.over:
        return "Battle over"
    if view.score:
        return "Closing arguments"
    return f"Round {view.round} of {view.rounds}" if view.round else "Deployment"
