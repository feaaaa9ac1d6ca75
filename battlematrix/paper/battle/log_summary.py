"""Summaries of the log for the report: each argument from claim to outcome, and the events between them."""

from collections import Counter as Tally
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from battlematrix.battle.log import Claim, Die, LogLine, Verdict, stands_lost
from battlematrix.battle.view import View
from battlematrix.battle.words import count, listed
from battlematrix.engine.seats import UMPIRE

_MOST_NAMED = 12


@dataclass
class Argument:
    claim: Claim
    side: str
    secret: bool
    remarks: list[str] = field(default_factory=list)
    """How it was rated, what was played, and how it was rolled."""
    cards: tuple[str, ...] = ()
    dice: tuple[Die, ...] = ()
    verdict: Verdict = ""
    results: list[str] = field(default_factory=list)
    """What came of its effects."""


def summarise_log(lines: Sequence[LogLine]) -> list[Argument | LogLine]:
    story: list[Argument | LogLine] = []
    floor: Argument | None = None
    for line in lines:
        if line.claim and floor and not floor.claim.aim:
            floor.claim = line.claim
            floor.remarks.append("It was amended before the roll.")
        elif line.claim:
            story.append(floor := Argument(line.claim, line.side or "", line.secret))
        elif floor and line.topic in ("argument", "cards") and line.side == floor.side:
            floor.remarks.append(line.text)
            floor.cards, floor.dice, floor.verdict = floor.cards + line.cards, line.dice, line.verdict
            floor = None if line.verdict else floor
        elif story and isinstance(last := story[-1], Argument) and _comes_of(line, last):
            last.results.append(line.text)
        elif line.kind == "disordered":
            _add_event(story, replace(line, text=line.headline))
        elif line.topic in ("reveal", "loss", "effect", "argument") or line.side == UMPIRE:
            _add_event(story, line)
    return story


def _comes_of(line: LogLine, argument: Argument) -> bool:
    owed = argument.verdict == "won" and len(argument.results) < len(argument.claim.effects)
    return owed and line.topic == "effect" and line.side == argument.side


def _add_event(story: list[Argument | LogLine], line: LogLine) -> None:
    """Adds a line. Consecutive lines about one side are joined into one paragraph."""
    last = story[-1] if story else None
    if isinstance(last, LogLine) and line.side and (last.side, last.secret) == (line.side, line.secret):
        story[-1] = replace(last, text=f"{last.text} {line.text}")
    else:
        story.append(line)


def round_summary(view: View, lines: Sequence[LogLine]) -> str:
    """A round in a sentence or two."""
    topics = Tally(line.topic for line in lines if not line.secret)
    deeds = [f"{count(topics['fire'], 'volley')} fired"] * bool(topics["fire"])
    deeds += [f"{count(topics['reveal'], 'counter')} turned over"] * bool(topics["reveal"])
    verb = "had hits on" if view.rules.hits == "mark" else "lost"
    losses = [
        f"{side.name} {verb} {count(lost, 'stand')}"
        for side in view.sides
        if (lost := stands_lost(lines, side.id).total())
    ]
    opening = listed(deeds) if deeds else "No shot was fired"
    return f"{opening}. {listed(losses)}." if losses else f"{opening}."


def unknown_counters_caption(view: View, truth: View | None) -> str:
    """What a seat could not see, and with the truth to hand, what was really there."""
    counters = {counter.id for counter in view.counters if counter.secret is None}
    if not counters:
        return "Nothing on the table was hidden from view."
    opening = f"{count(len(counters), 'counter')} might have hidden anything."
    if truth is None:
        return opening
    real = [(each.label, each.units) for each in truth.counters if each.units and each.id in counters]
    if not real:
        return f"{opening} {'It was a dummy' if len(counters) == 1 else 'All were dummies'}."
    if len(real) > _MOST_NAMED:
        stands = sum(len(unit.stands) for _, units in real for unit in units)
        return f"{opening} In fact {len(real)} hid {count(stands, 'stand')} between them."
    under = "; ".join(f"counter {label} hid {listed(unit.name for unit in units)}" for label, units in real)
    return f"{opening} In fact {under}."


def hidden_stands_caption(truth: View) -> str:
    hidden = Tally[str]()
    for counter in truth.counters:
        hidden[counter.side] += sum(len(unit.stands) for unit in counter.units)
    parts = [f"{side.name} {hidden[side.id]}" for side in truth.sides if hidden[side.id]]
    return f"Stands under counters: {', '.join(parts)}." if parts else "Every stand was in the open."
