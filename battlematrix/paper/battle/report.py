"""The after-action report."""

from collections import Counter as Tally
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain

from battlematrix.battle.fighting.traits import traits_of
from battlematrix.battle.game import Game, history_of
from battlematrix.battle.log import LogLine, stands_lost
from battlematrix.battle.pieces import Unit, troops_of
from battlematrix.battle.previews.aims_and_reserves import when_due
from battlematrix.battle.triggers.words import armed_list
from battlematrix.battle.view import Banner, View
from battlematrix.battle.words import count, spaced, stage
from battlematrix.drawing.paper_pictures import BattleMaps, MapOptions, card_face, map_size
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.paper.battle import log_summary
from battlematrix.paper.battle.dice_statistics import KINDS, dice_statistics
from battlematrix.paper.html_page import PagePictures, render
from battlematrix.paper.line_chart import Series, figure, line_chart

_MAP_PIXELS = 1200
_CLOSEST = 1.7
_MARGIN = 0.06
"""Of a map, left for labels round the pieces."""
_CARD_PIXELS = (184, 236)


@dataclass(frozen=True)
class ReportViews:
    """All that a report is made from."""

    now: View
    """The reader's. For the whole story, the umpire's."""
    rounds: dict[str, list[View]]
    """For each seat that has maps, the reader's last: the deployment, and then each round."""

    @classmethod
    def of(cls, game: Game, seat: str) -> "ReportViews":
        now, history = game.view(seat), history_of(game)
        others = [side.id for side in now.sides] if seat == UMPIRE else [TABLE]
        return cls(now, {each: history.rounds(each) for each in (*others, seat)})


@dataclass(frozen=True)
class Map:
    title: str
    colour: str
    caption: str
    picture: str


@dataclass(frozen=True)
class Chapter:
    number: int
    title: str
    gist: str
    framing: MapOptions
    maps: list[Map]
    story: list[log_summary.Argument | LogLine]
    log: tuple[LogLine, ...]


@dataclass(frozen=True)
class UnitOutcome:
    """A unit, or all of a side's that share a name."""

    name: str
    strength: int
    left: int
    note: str


def after_action_report(report: ReportViews) -> bytes:
    now, gallery = report.now, PagePictures()
    views = report.rounds[now.seat]
    size = map_size(now, _MAP_PIXELS)
    whole = now.seat == UMPIRE
    painter = BattleMaps(views[0])

    def picture(view: View, framing: MapOptions) -> str:
        return gallery.add(painter.pieces(view, framing))

    def series(measure: Callable[[Sequence[LogLine], str], float]) -> list[Series]:
        return [Series(s.name, s.colour, [measure(view.log, s.id) for view in views]) for s in now.sides]

    @cache
    def card(key: str) -> str:
        kind = views[0].rules.cards[key]
        return gallery.add(card_face(key, kind.name, kind.points, _CARD_PIXELS))

    chapters = []
    for number, view in enumerate(views):
        maps, framing = [], _on_the_action(view, _lines(views, number), size)
        for seat, rounds in report.rounds.items():
            seen, lines = rounds[number], _lines(rounds, number)
            marks = tuple(line for line in lines if line.topic in ("move", "loss"))
            caption = (
                log_summary.hidden_stands_caption(seen)
                if seat == UMPIRE
                else log_summary.unknown_counters_caption(seen, view if whole else None)
            )
            colour = "#203058" if seat in (TABLE, UMPIRE) else now.side(side_of(seat)).colour
            maps.append(
                Map(_map_title(now, seat), colour, caption, picture(seen, replace(framing, marks=marks)))
            )
        lines = _lines(views, number)
        title, gist = (
            (f"Round {number}", log_summary.round_summary(view, lines)) if number else ("Deployment", "")
        )
        chapters.append(Chapter(number, title, gist, framing, maps, log_summary.summarise_log(lines), lines))
    closing = log_summary.summarise_log(now.log[len(views[-1].log) :])
    entries = chain(*(chapter.story for chapter in chapters), closing)
    arguments = [each for each in entries if isinstance(each, log_summary.Argument)]
    return render(
        "battle.html",
        now.name,
        gallery,
        view=now,
        reader="" if whole and now.over else _reader(now),
        headline=_headline(now),
        size=size,
        ground=gallery.add(painter.ground(map_size(now, round(_MAP_PIXELS * _CLOSEST)))),
        last_map=picture(now, MapOptions(size, size[0] * 0.0105)),
        chapters=chapters,
        triggers=armed_list(views[0]),
        never_fired=armed_list(
            replace(now, triggers=tuple(a for a in now.triggers if now.score and not a.fired))
        ),
        closing=closing,
        cards={key: card(key) for each in arguments for key in each.cards},
        argued={
            side.id: Tally(each.verdict for each in arguments if each.side == side.id) for side in now.sides
        },
        lost={side.id: stands_lost(now.log, side.id).total() for side in now.sides},
        losses=line_chart(series(lambda log, side: stands_lost(log, side).total())),
        fortune=line_chart(series(lambda log, side: dice_statistics(log, side).margin), signed=True),
        luck={
            side.id: {kind: dice_statistics(now.log, side.id, kind) for kind in (*KINDS, None)}
            for side in now.sides
        },
        kinds=KINDS,
        figure=figure,
        fates={side.id: _fates(side, [*views, now]) for side in now.sides},
    )


def _lines(rounds: list[View], number: int) -> tuple[LogLine, ...]:
    return rounds[number].log[len(rounds[number - 1].log) if number else 0 :]


def _on_the_action(view: View, lines: tuple[LogLine, ...], size: tuple[int, int]) -> MapOptions:
    """Closes in on the pieces, the objectives and the round's losses. The deployment shows the whole table."""
    table, whole = view.field.table, MapOptions(size, size[0] * 0.0155, brief=True)
    points = [base.centre for piece in view.pieces for base in piece.bases]
    points += [each.at for each in view.objectives]
    points += [place for line in lines if line.topic == "loss" for place in line.places]
    if not (points and any(line.topic == "turn" for line in lines)):
        return whole
    shares = [
        [point[axis] / side for point in points] for axis, side in enumerate((table.width, table.depth))
    ]
    span = max(1 / _CLOSEST, *(max(each) - min(each) + 2 * _MARGIN for each in shares))
    if span > 0.9:
        return whole
    across, down = (min(max((max(each) + min(each) - span) / 2 / (1 - span), 0), 1) for each in shares)
    return replace(whole, zoom=round(1 / span, 3), shift=(round(across, 3), round(down, 3)))


def _map_title(view: View, seat: str) -> str:
    titles = {UMPIRE: "The truth", TABLE: "What everyone could see"}
    return titles.get(seat) or f"{view.name_of(seat)}: what they believed"


def _reader(view: View) -> str:
    if view.seat == UMPIRE:
        return "For the umpire only. The battle is not over, and this holds every side's secrets."
    if view.seat == TABLE:
        return "This holds only what everyone at the table knew."
    return f"This holds only what {view.name_of(view.seat)} knew.{'' if view.over else ' Keep it from the enemy.'}"


def _headline(view: View) -> str:
    if view.result is None:
        return f"The story so far: {stage(view).lower()}"
    if view.result.winner is None:
        return "A draw"
    return f"Victory to {view.name_of(view.result.winner)}{', by argument' * view.result.by_argument}"


def _fates(side: Banner, views: list[View]) -> list[UnitOutcome]:
    """A unit's id changes when it is revealed, so it is followed by its name."""
    strengths, found = Tally[str](), dict[str, int]()
    for view in views:
        units = _by_name(view, side)
        strengths |= Tally(
            {name: sum(max(each.strength, len(each.stands)) for each in same) for name, same in units.items()}
        )
        found = {unit.name: view.round for unit in view.units if unit.side == side.id} | found
    fates, due = [], {each.name: each for each in view.due if each.unit and each.side == side.id}
    for name, strength in sorted(strengths.items()):
        same = units.get(name, [])
        hits = sum(stand.hits for unit in same for stand in unit.stands)
        notes = [*dict.fromkeys(spaced(trait) for unit in same for trait in traits_of(view, unit))]
        notes += ["Disordered"] * any(unit.disordered for unit in same) + [count(hits, "hit")] * bool(hits)
        if name in due:
            notes.append("never arrived" if view.score else f"due {when_due(due[name])}")
        elif view.round and name not in found:
            notes.append("never revealed")
        left = sum(len(unit.stands) for unit in same)
        fates.append(UnitOutcome(name, strength, left, ", ".join(notes) if left else "gone"))
    return fates


def _by_name(view: View, side: Banner) -> dict[str, list[Unit]]:
    units: dict[str, list[Unit]] = {}
    on_table = [unit for piece in view.friends(side.id) for unit in troops_of(piece)]
    due = [each.unit for each in view.due if each.unit and each.side == side.id]
    for unit in (*on_table, *view.reserve(side.id).units, *due):
        units.setdefault(unit.name, []).append(unit)
    return units
