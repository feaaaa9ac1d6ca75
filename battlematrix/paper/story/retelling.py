"""A story in chapters. Each argument is told once, where it was settled, with its dice and what came of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import ClassVar

from battlematrix.battle.view import View
from battlematrix.story.descriptions import remarks_on
from battlematrix.story.game import StoryGame
from battlematrix.story.history import StoryHistory
from battlematrix.story.matrix import Argument, ChronicleLine, Contest, Throw
from battlematrix.story.view import StoryView


@dataclass(frozen=True)
class Speech:
    by: str
    words: str
    remarks: str
    verdict: str
    truth: str = ""
    fact: int = 0
    chances: str = ""
    throws: tuple[Throw, ...] = ()


@dataclass(frozen=True)
class Debate:
    """Rivals, or one argument alone."""

    kind: ClassVar = "debate"

    speeches: tuple[Speech, ...]
    drawn: bool = False


@dataclass(frozen=True)
class Fought:
    kind: ClassVar = "battle"

    battle: View


@dataclass
class Chapter:
    title: str
    end: StoryView
    parts: list[ChronicleLine | Debate | Fought] = field(default_factory=list)


@dataclass(frozen=True)
class Retelling:
    """All that a report is made from."""

    now: StoryView
    start: StoryView
    chapters: list[Chapter]

    @classmethod
    def of(cls, game: StoryGame, seat: str, path: Path | None = None) -> "Retelling":
        """`path` is the story's file, beside which its battles are kept."""
        now, history = game.view(seat), StoryHistory(game)
        battles = history.battles(path) if path else {}
        chapters: dict[str, Chapter] = {}

        def add(view: StoryView, turn: int, closing: bool, part: ChronicleLine | Debate | Fought) -> None:
            title = "The ending" if closing else _title(now, turn)
            chapter = chapters.setdefault(title, Chapter(title, view))
            chapter.end = view
            if not (isinstance(part, ChronicleLine) and part.kind == "heading" and _opens_a_turn(now, part)):
                chapter.parts.append(part)

        for before, after in pairwise(history.views(seat)):
            closing = before.stage.ending is not None
            for part in _told(before, after, now):
                if isinstance(part, ChronicleLine):
                    closing |= part.kind == "heading" and after.stage.ending is not None
                add(after, part.turn if isinstance(part, ChronicleLine) else before.round, closing, part)
            if after.number in battles:
                add(after, after.round, closing, Fought(battles[after.number]))
        for argument in now.floor:
            add(now, now.round, now.stage.ending is not None, _unrolled(now, argument, now, "On the floor"))
        return cls(now, history.view(seat, 0), [each for each in chapters.values() if each.parts])


def _title(now: StoryView, turn: int) -> str:
    """Where a turn is one player's go, a chapter has as many turns as there are players."""
    span = 1 if now.rules.order == "together" else len(now.players)
    first = (max(turn, 1) - 1) // span * span + 1
    last = min(first + span - 1, max(now.round, 1))
    return f"Turn {first}" if first == last else f"Turns {first}–{last}"


def _opens_a_turn(now: StoryView, line: ChronicleLine) -> bool:
    return now.rules.order == "together" and line.text.startswith(f"Turn {line.turn}")


def _told(before: StoryView, after: StoryView, now: StoryView) -> Iterator[ChronicleLine | Debate]:
    lines = after.chronicle[len(before.chronicle) :]
    rolled = any(line.contest for line in lines)
    if after.floor and not rolled and len(after.floor) >= len(before.floor) and after.floor != before.floor:
        # Arguing and weighing are told with the dice.
        return
    left = {each.number for each in after.floor}
    yield from (_unrolled(before, a, now, "") for a in before.floor if a.thrown_out and a.number not in left)
    won = {f"{fact.number}. {fact.text}" for fact in after.facts[len(before.facts) :] if fact.argument}
    waiting = [each for each in before.floor if not each.thrown_out]
    for line in lines:
        if line.contest:
            yield Debate(tuple(_speeches(before, line.contest, waiting, now)), line.contest.drawn)
        elif line.text not in won:
            yield line


def _speeches(view: StoryView, contest: Contest, waiting: list[Argument], now: StoryView) -> Iterator[Speech]:
    facts = {fact.argument: fact.number for fact in now.facts}
    for place, entrant in enumerate(contest.entrants):
        argument = next(each for each in waiting if (each.by, each.words) == (entrant.by, entrant.words))
        waiting.remove(argument)
        won = place == contest.winner
        verdict = "Carried" if won else "Missed" if contest.unsettled else "Failed"
        yield Speech(
            *(entrant.by, entrant.words, remarks_on(view, argument), verdict),
            truth=now.truth_of(argument.number),
            fact=facts.get(argument.number, 0) if won else 0,
            chances=f"Wins on {entrant.needs} · {entrant.odds}",
            throws=tuple(throw for throw in contest.throws if throw.entrant == place),
        )


def _unrolled(view: StoryView, argument: Argument, now: StoryView, verdict: str) -> Debate:
    verdict = "Thrown out" if argument.thrown_out else verdict
    truth = now.truth_of(argument.number)
    return Debate((Speech(argument.by, argument.words, remarks_on(view, argument), verdict, truth),))
