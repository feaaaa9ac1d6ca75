"""The numbers, distances and times in a sentence, and what they change in an event."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from battlematrix.battle.effects import kind_of
from battlematrix.content.argument_rules import Change, ReadyMade
from battlematrix.content.timing import When
from battlematrix.sentences.tokens import Token

_COUNT = r"(?:a )?(?P<n>[\d.]+|a|few|several) (?:of )?(?:more |whole |full )?"
_TURNS = r"(?:turn|round|move|bound)"
_PATTERNS = {
    "for_good": r"for (?:the )?rest of the \w+|for good|permanently|until the end(?: of the \w+)?",
    "round": r"(?:(?:on|in|at|from|by) )(?:the (?:start|beginning) of )?(?:turn|round) (?P<n>\d+)",
    "after": rf"(?:in|after|over|within|taking|take) (?:the next )?{_COUNT}{_TURNS}(?: time)?",
    "later": rf"{_COUNT}{_TURNS} (?:from now|later)",
    "lasts": rf"(?:for |lasting )(?:the next )?{_COUNT}{_TURNS}|(?P<m>[\d.]+) (?:turn|bound)",
    "this": r"(?:for )?thi?s (?:turn|round|bound)",
    "next": r"(?:for |on |in )?(?:the |their )?next (?:turn|round|bound)",
    "inches": rf'{_COUNT}(?P<unit>inch|"|cm|centimetre|centimeter|in(?= [,.]| $)|foot|feet)',
    "stands": rf"{_COUNT}(?:\w+ )?(?:stand|base|figure|dice|die|hit|casualty)",
    "bonus": r"(?P<n>[+-][\d.]+)",
}
_WORDS = {"a": 1, "few": 3, "several": 3}
_INCHES = {"cm": 1 / 2.54, "centimetre": 1 / 2.54, "centimeter": 1 / 2.54, "foot": 12, "feet": 12}
_MOST = 1000


@dataclass
class Amounts:
    given: dict[str, float] = field(default_factory=dict)
    """By the names of the patterns."""
    times: set[int] = field(default_factory=set)
    """The indexes of the words that say when or for how long, and nothing of what happens."""

    @property
    def has_numbers(self) -> bool:
        """Whether it says how much or for how long, as against when."""
        return bool(self.given.keys() - {"round", "after", "later"})

    def when(self, effects: Sequence[Change], now: int) -> When | None:
        if self.given.get("round", 0) > now:
            return When(round=round(self.given["round"]))
        # What lasts a turn covers the next one anyway.
        waits = "next" in self.given and not any(
            each.lasts and kind_of(each).subject == "troops" for each in effects
        )
        after = self.given.get("after") or self.given.get("later") or waits
        return When(after=math.ceil(after)) if after else None

    def disagrees_with(self, event: ReadyMade) -> bool:
        """Whether there is a number with a sign, and no modifier that goes its way."""
        bonus = self.given.get("bonus", 0)
        adjustments = (each for change in event.effects for each in kind_of(change).adjustments(change))
        return bool(bonus) and not any(each.how == "add" and each.by * bonus > 0 for each in adjustments)

    def has_inches_unused_by(self, event: ReadyMade) -> bool:
        has_reach = event.about == "place" or event.when
        uses = has_reach or any(each.by and _measure(each) == "inches" for each in event.effects)
        return "inches" in self.given and not uses

    def applied_to(self, event: ReadyMade) -> ReadyMade:
        radius = self.given.get("inches") if event.about == "place" else None
        effects = tuple(map(self._changed, event.effects))
        return event.but(effects=effects, radius=min(radius or event.radius, 24))

    def _changed(self, change: Change) -> Change:
        measure = _measure(change)
        if change.by and (
            size := self.given.get(measure) or (measure == "inches" and self.given.get("bonus"))
        ):
            change = change.but(by=math.copysign(round(size, 1), change.by))
        if "for_good" in self.given:
            return change.but(lasts=None)
        if lasts := self.given.get("lasts") or (
            change.lasts and ("this" in self.given or "next" in self.given)
        ):
            return change.but(lasts=math.ceil(lasts)) if kind_of(change).may_last else change
        return change


def _measure(change: Change) -> str:
    """What its `by` counts."""
    kind = kind_of(change)
    if adjusts := {each.what for each in kind.adjustments(change)}:
        return "inches" if adjusts & {"move", "range", "sight"} else "bonus"
    return "inches" if kind.subject == "ground" or kind.theme == "movement" else "stands"


def find_amounts(tokens: Sequence[Token], names: Collection[int]) -> Amounts:
    """`names` are the indexes of words that belong to names, whose numbers are no amounts."""
    words = [
        "_" if n in names else each.text if each.text[0] in "+-" else each.key
        for n, each in enumerate(tokens)
    ]
    amounts = Amounts()
    for name, pattern in _PATTERNS.items():
        text = f" {' '.join(words)} "
        if match := re.search(rf"(?<= )(?:{pattern})(?= )", text):
            found = match.groupdict()
            number = found.get("n") or found.get("m") or "1"
            size = _WORDS.get(number) or float(number if number.strip(".") else 0)
            amounts.given[name] = max(min(size * _INCHES.get(found.get("unit") or "", 1), _MOST), -_MOST)
            first = text[: match.start()].count(" ") - 1
            for n in range(first, first + match[0].count(" ") + 1):
                words[n] = "_"
                if name not in ("inches", "stands", "bonus"):
                    amounts.times.add(n)
    return amounts
