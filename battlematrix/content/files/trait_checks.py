"""Finding mistyped traits. A trait is any word, so a slip shows only as a near miss between two words."""

import re
from collections.abc import Collection, Iterable

from battlematrix.content import limits
from battlematrix.content.bundled_files import is_bundled
from battlematrix.content.reader.problem_list import Location, ProblemList
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.word_parsing import NOT, nearest, quoted

_LIKENESS = 0.75
_LONGEST_COMPARED = 40
_SERIAL = re.compile(r"\d+|(?<=-)[a-z]$|(?<=-)[ivx]+$")
"""What tells apart the like of `grade-a` and `grade-b`, or `armour-1` and `armour-2`."""


def check_traits(problems: ProblemList, rules: RawRecord | None) -> None:
    """Call it when every trait, row and trigger has been read."""
    given, asked = problems.mentioned("trait given"), dict[str, list[Location]]()
    for word, places in problems.mentioned("trait asked for").items():
        asked.setdefault(word.removeprefix(NOT), []).extend(places)
    if len(everywhere := [*(given | asked).values()]) > limits.ALL_TRAITS:
        message = f"This is over the limit of {limits.ALL_TRAITS} different traits."
        problems.stop(everywhere[limits.ALL_TRAITS][0], message)
    kinds = [
        name for key in ("troops", "weapons") if rules and rules.get(key) for name in rules.get(key).values
    ]
    for word, places in given.items():
        if word not in asked and (meant := _near_miss(word, asked)):
            _report(problems, places, f"No row asks for the trait {quoted(word)}", meant)
    for word, places in asked.items():
        if word not in given and word not in kinds and (meant := _near_miss(word, [*given, *kinds])):
            _report(problems, places, f"No troops or weapons are {quoted(word)}", meant)


def check_weapon_traits(rules: RawRecord | None, problems: ProblemList) -> None:
    """For a scenario, where all the troops are known: only a firer has its weapon's traits."""
    if rules is None:
        return
    on_weapons = [trait for weapon in rules.parts("weapons") for trait in weapon.get("traits") or ()]
    given = problems.mentioned("trait given")
    for row in rules.parts("rows"):
        for word in row.get("target") or ():
            if 0 < len(given.get(word, ())) <= on_weapons.count(word) and not is_bundled(row.place.file):
                cause = f"only weapons are {quoted(word)}, and a weapon's traits count only for the firer."
                row.reject("target", f"this row can never fit: {cause}")


def _near_miss(word: str, choices: Collection[str]) -> str | None:
    def may_be_meant(other: str) -> bool:
        # A different start makes another word: `mounted` and `dismounted`, `light` and `night`.
        same_start = word[0] == other[0] or word[1:] == other or other[1:] == word
        same_parts = word.count("-") == other.count("-") or abs(len(word) - len(other)) < 2
        return same_start and same_parts and _SERIAL.sub("", word) != _SERIAL.sub("", other)

    short = (each for each in choices if max(len(each), len(word)) <= _LONGEST_COMPARED)
    return nearest(word, filter(may_be_meant, short), _LIKENESS)


def _report(problems: ProblemList, places: Iterable[Location], cause: str, meant: str) -> None:
    for place in places:
        if not is_bundled(place.file):
            problems.add(place, f"{cause}. Did you mean {quoted(meant)}?")
