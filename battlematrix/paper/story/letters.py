"""A player's report in a game by post. It is plain text, made from that player's view alone."""

import textwrap
from collections.abc import Iterable, Iterator

from battlematrix.battle.words import count
from battlematrix.engine.seats import TABLE
from battlematrix.story.area_map import neighbours
from battlematrix.story.descriptions import barriers_of, particulars, remarks_on, whereabouts
from battlematrix.story.forms import forms_for
from battlematrix.story.forms.form import Form
from battlematrix.story.odds import winning_faces
from battlematrix.story.view import StoryView
from battlematrix.story.words import asking, sentence, stage_of

_WIDTH = 72


def latest_turn(view: StoryView) -> int:
    """The last turn that has seen dice or a battle, or 0 if none has."""
    news = [line.turn for line in view.chronicle if line.contest or line.kind == "fact"]
    return news[-1] if news else 0


def letter(view: StoryView, since: int | None = None) -> str:
    """The seat's letter, with the news from turn `since` on. From 0, it has the opener and describes the cast."""
    parts = enumerate(letter_parts(view, latest_turn(view) if since is None else since))
    return "\n\n".join(_block(title, lines, "-" if place else "=") for place, (title, lines) in parts) + "\n"


def letter_parts(view: StoryView, since: int) -> list[tuple[str, list[str]]]:
    """Each heading with its lines, before they are wrapped."""
    reader = "everyone" if view.seat == TABLE else view.name_of(view.seat)
    plot = view.rules.topics == "plot"
    parts: dict[str, Iterable[str]] = {
        "The opener": [] if since else [view.opener, view.rules.summary],
        "What happened": _news(view, since),
        "On the floor": _floor(view),
        "Your move" if forms_for(view) else "What comes next": _wanted(view),
        "The secrets" if view.over else "For your eyes only": _secrets(view),
        "The matrix": [f"{fact.number}. {fact.text}" for fact in view.facts],
        "The cast": _cast(view, described=not since),
        "The map": _areas(view, described=not since),
        "Barriers": [f"{name}. {words}" for name, words in barriers_of(view)],
        "The plot" if plot else "The questions": view.plot if plot else view.questions,
        "Coins": [
            f"{view.name_of(seat)}: {coins}"
            + f", and {view.story_coins.get(seat)} for the story" * (seat in view.story_coins)
            for seat, coins in view.coins.items()
        ],
    }
    weather = view.weather and f"The weather: {view.weather}"
    state = _sentences(f"For {reader}", stage_of(view), weather)
    split = ((title, [line for each in part for line in each.splitlines()]) for title, part in parts.items())
    return [(view.name, [state]), *((title, lines) for title, lines in split if lines)]


def _sentences(*parts: str) -> str:
    return " ".join(sentence(part) for part in parts if part)


def _block(title: str, lines: list[str], rule: str) -> str:
    wrapped = (textwrap.fill(line, _WIDTH, subsequent_indent="   ") for line in lines)
    return "\n".join([title, rule * min(len(title), _WIDTH), *wrapped])


def _news(view: StoryView, since: int) -> list[str]:
    lines = [line for line in view.chronicle if line.turn >= since]
    while lines and lines[-1].kind == "heading":
        lines.pop()
    told = [f"\n* {line.text}" if line.kind == "heading" else line.text for line in lines]
    return [*(first.lstrip() for first in told[:1]), *told[1:]]


def _floor(view: StoryView) -> Iterator[str]:
    for argument in view.floor:
        rated = argument.rating or not argument.referee
        need = "Thrown out." if argument.thrown_out else ""
        if rated and not argument.thrown_out:
            need = f"Wins on {winning_faces(view, argument)}."
        said = f"{view.name_of(argument.by)}: {argument.words} {remarks_on(view, argument)}".strip()
        yield f"{said} {need}"


def _wanted(view: StoryView) -> Iterator[str]:
    if view.over:
        return
    if view.stage.step == "opening":
        yield "The story has not begun yet."
        return
    yield f"{sentence(asking(view))} {view.stage.point}"
    if view.asked and view.seat not in view.asked:
        yield f"Waiting for: {', '.join(map(view.name_of, view.asked))}."
    if offers := list(dict.fromkeys(map(_offer, forms_for(view)))):
        yield "Write back with one of these:" if view.seat in view.asked else "You may still:"
        yield from offers


def _offer(form: Form) -> str:
    fields = [
        (field.in_a_letter or field.label.lower()) + " (up to three)" * (field.kind == "lines")
        for field in form.fields
        if field.least or field.kind in ("text", "lines")
    ]
    cards = [c.label for field in form.fields if field.name == "cards" for c in field.choices]
    price = f", for {count(form.cost, 'coin')}" * bool(form.cost)
    free = f"\n  Cards left: {', '.join(cards)}" * (bool(cards) and form.usual)
    return f"- {form.label}{price}" + f": {'; '.join(fields)}" * bool(fields) + free


def _secrets(view: StoryView) -> Iterator[str]:
    for seat, text in view.briefings.items():
        whose = "Your briefing" if seat == view.seat else f"The briefing of {view.name_of(seat)}"
        yield f"{whose}: {text}"
    yield from (f"{view.cast[who].name}: {text}" for who, text in view.secrets.items())
    places = {each: f"fact {fact.number}" for fact in view.facts for each in fact.arguments}
    places |= {each.argument: f"“{each.words}”" for each in view.stage.disputes}
    places |= {each.number: f"“{each.words}”" for each in view.floor}
    for truth in view.truths:
        if truth.argument in places:
            yield f"The truth behind {places[truth.argument]}{', known to all' * truth.public}: {truth.text}"


def _areas(view: StoryView, described: bool) -> Iterator[str]:
    """Each area with its neighbours, since a letter has no map."""
    for area in view.areas:
        ways = ", ".join(view.area(each).name for each in neighbours(view, area.id))
        places = ", ".join(area.places)
        description = area.description if described else ""
        yield _sentences(area.name, description, places and f"Places: {places}", ways and f"Next to: {ways}")


def _cast(view: StoryView, described: bool) -> Iterator[str]:
    for figure in view.cast.values():
        player = "yours" if figure.controller == view.seat else view.name_of(figure.controller)
        more = filter(None, (sentence(figure.description) * described, particulars(view, figure)))
        yield " ".join([f"{figure.name} ({player}): {whereabouts(view, figure)}.", *more])
