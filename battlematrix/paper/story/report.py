"""A story's HTML report, in chapters. Each argument is told once, with its dice and what came of it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import ClassVar, Literal

from battlematrix.battle.view import View
from battlematrix.drawing.paper_pictures import BattleMaps, MapOptions, map_size, story_figures, story_ground
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.paper.battle.log_summary import round_summary
from battlematrix.paper.html_page import PagePictures, render
from battlematrix.story.descriptions import particulars, remarks_on, whereabouts
from battlematrix.story.game import StoryGame
from battlematrix.story.history import StoryHistory
from battlematrix.story.matrix import Argument, ChronicleLine, Contest, Throw
from battlematrix.story.odds import contests_of
from battlematrix.story.view import StoryView
from battlematrix.story.words import stage_of

Verdict = Literal["carried", "attempt", "failed", "missed", "thrown-out", "pending"]

_MAP_PIXELS = (1440, 900)
_STAMPS: dict[Verdict, str] = {
    "carried": "Carried",
    "attempt": "Opens a conflict",
    "failed": "Failed",
    "missed": "Missed",
    "thrown-out": "Thrown out",
    "pending": "On the floor",
}


@dataclass(frozen=True)
class ArgumentEntry:
    """One argument, with its dice and what came of it."""

    by: str
    words: str
    remarks: str
    verdict: Verdict
    truth: str = ""
    fact: int = 0
    chances: str = ""
    throws: tuple[Throw, ...] = ()


@dataclass(frozen=True)
class ContestEntry:
    """Rivals, or one argument alone."""

    kind: ClassVar = "debate"

    speeches: tuple[ArgumentEntry, ...]
    drawn: bool = False


@dataclass(frozen=True)
class BattleEntry:
    """A battle, and the stands that each side lost if it was finished."""

    kind: ClassVar = "battle"

    battle: View
    lost: dict[str, int]


Entry = ChronicleLine | ContestEntry | BattleEntry


@dataclass
class Chapter:
    """A turn, a round of turns or the ending, and the story as it stood afterwards."""

    title: str
    end: StoryView
    parts: list[Entry] = field(default_factory=list)


@dataclass(frozen=True)
class ReportContents:
    """All that a report is made from."""

    now: StoryView
    start: StoryView
    chapters: list[Chapter]

    @classmethod
    def of(cls, game: StoryGame, seat: str, path: Path | None = None) -> "ReportContents":
        """The story as one seat knows it. `path` is its file, beside which its battles are kept."""
        now, history = game.view(seat), StoryHistory(game)
        battles = history.battles(path) if path else {}
        chapters: dict[str, Chapter] = {}
        # Where each turn is a chapter, the chapter's title says all that the turn's first line does.
        turn_headings: list[ChronicleLine] = []

        def add(view: StoryView, turn: int, closing: bool, part: Entry) -> None:
            title = "The ending" if closing else _title(now, turn)
            chapter = chapters.setdefault(title, Chapter(title, view))
            chapter.end = view
            if not any(part is each for each in turn_headings):
                chapter.parts.append(part)

        for before, after in pairwise(history.views(seat)):
            closing = before.stage.ending is not None
            if now.rules.order == "together" and after.round > before.round:
                turn_headings[:] = [line for line in after.chronicle if line.turn == after.round][:1]
            for part in _entries_for_step(before, after, now):
                if isinstance(part, ChronicleLine):
                    closing |= part.kind == "heading" and after.stage.ending is not None
                add(after, part.turn if isinstance(part, ChronicleLine) else before.round, closing, part)
            if battle := battles.get(after.number):
                add(after, after.round, closing, BattleEntry(battle.view, battle.lost))
        for argument in now.floor:
            add(now, now.round, now.stage.ending is not None, _unrolled(now, argument, now))
        return cls(now, history.view(seat, 0), [each for each in chapters.values() if each.parts])


def _title(now: StoryView, turn: int) -> str:
    """The title of a turn's chapter. Where a turn is one player's go, a chapter has one for each player."""
    span = 1 if now.rules.order == "together" else len(now.players)
    first = (max(turn, 1) - 1) // span * span + 1
    last = min(first + span - 1, max(now.round, 1))
    return f"Turn {first}" if first == last else f"Turns {first}–{last}"


def _entries_for_step(
    before: StoryView, after: StoryView, now: StoryView
) -> Iterator[ChronicleLine | ContestEntry]:
    """What one step adds to its chapter."""
    lines = after.chronicle[len(before.chronicle) :]
    rolled = any(line.contest for line in lines)
    if after.floor and not rolled and len(after.floor) >= len(before.floor) and after.floor != before.floor:
        # Arguing and weighing are told with the dice.
        return
    left = {each.number for each in after.floor}
    yield from (_unrolled(before, a, now) for a in before.floor if a.thrown_out and a.number not in left)
    groups = (group for _, group in contests_of(before))
    # A fact that was rolled for is told with its dice. Such lines come before those of any revealed truth.
    rolled_facts = len(after.facts) - len(before.facts) if rolled else 0
    for line in lines:
        if line.contest:
            yield ContestEntry(
                tuple(_argument_entries(before, line.contest, next(groups), now)), line.contest.drawn
            )
        elif line.kind == "fact" and rolled_facts:
            rolled_facts -= 1
        else:
            yield line


def _argument_entries(
    view: StoryView, contest: Contest, rivals: list[Argument], now: StoryView
) -> Iterator[ArgumentEntry]:
    for place, (entrant, argument) in enumerate(zip(contest.entrants, rivals, strict=True)):
        fact = next((each.number for each in now.facts if each.argument == argument.number), 0)
        verdict: Verdict = "missed" if contest.unsettled else "failed"
        if place == contest.winner:
            verdict = "carried" if fact else "attempt"
        yield ArgumentEntry(
            *(entrant.by, entrant.words, remarks_on(view, argument), verdict),
            truth=now.truth_of(argument.number),
            fact=fact if place == contest.winner else 0,
            chances=f"Wins on {entrant.needs} · {entrant.odds}",
            throws=tuple(throw for throw in contest.throws if throw.entrant == place),
        )


def _unrolled(view: StoryView, argument: Argument, now: StoryView) -> ContestEntry:
    verdict: Verdict = "thrown-out" if argument.thrown_out else "pending"
    remarks, truth = remarks_on(view, argument), now.truth_of(argument.number)
    return ContestEntry((ArgumentEntry(argument.by, argument.words, remarks, verdict, truth),))


def story_report(contents: ReportContents) -> bytes:
    """The report, as one HTML file."""
    now, gallery = contents.now, PagePictures()
    debates = [part for each in contents.chapters for part in each.parts if isinstance(part, ContestEntry)]

    def figures(view: StoryView) -> str:
        return gallery.add(story_figures(view, _MAP_PIXELS))

    def field(battle: View) -> tuple[str, float]:
        """The table as the battle left it, and its shape."""
        size = map_size(battle, _MAP_PIXELS[0])
        maps = BattleMaps(battle)
        ground = maps.ground(size).convert("RGBA")
        ground.alpha_composite(maps.pieces(battle, MapOptions(size, size[0] * 0.0125)))
        return gallery.add(ground.convert("RGB")), round(size[0] / size[1], 4)

    return render(
        "story.html",
        now.name,
        gallery,
        view=now,
        start=contents.start,
        chapters=contents.chapters,
        headline=stage_of(now) if now.over else f"The story so far: {stage_of(now).lower()}",
        reader=_reader(now),
        shape=round(_MAP_PIXELS[0] / _MAP_PIXELS[1], 4),
        ground=gallery.add(story_ground(now, _MAP_PIXELS)) if now.areas else "",
        figures=figures,
        field=field,
        # Losses are left out of it, since the table's log lacks those under counters.
        gist=lambda battle: round_summary(battle, [line for line in battle.log if line.topic != "loss"]),
        stamps=_STAMPS,
        argued=Counter((speech.by, speech.verdict) for debate in debates for speech in debate.speeches),
        whereabouts=partial(whereabouts, now),
        particulars=partial(particulars, now),
    )


def _reader(view: StoryView) -> str:
    if view.over:
        return ""
    if view.seat == UMPIRE:
        return "For the referee only. The story is not over, and this holds everyone's secrets."
    if view.seat == TABLE:
        return "This holds only what everyone at the table knows."
    return f"This holds the secrets of {view.name_of(view.seat)}. Keep it from the other players."
