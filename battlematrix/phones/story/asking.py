"""The Play sheet: what is being asked, and the floor with each argument's own buttons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from battlematrix.battle.words import count, listed
from battlematrix.engine.seats import TABLE
from battlematrix.interaction.panels import Button, Heading, Item, Panel, Row
from battlematrix.phones.story.circle import has_two_commanders
from battlematrix.phones.story.seat import StorySeat
from battlematrix.phones.story.tabs import area_items
from battlematrix.remarks import Remark, fact
from battlematrix.story.actions import Consent, Pass, Rate
from battlematrix.story.area_map import armies_in
from battlematrix.story.descriptions import about_argument, in_order, purse_of, standings
from battlematrix.story.forms.form import Form
from battlematrix.story.words import asking

_LATELY = 3


def play_sheet(seat: StorySeat) -> Panel:
    view = seat.view
    point = Remark(view.stage.point, "gold")
    if form := seat.open_form():
        # The floor comes last, so that what arrives on it does not shift the box being typed in.
        return replace(form, items=[point, *form.items, *_floor(seat, [])])
    general = [each for each in seat.forms if not each.argument]
    # A steal is never the gold button, or a thumb on its way to lay a coin would land on it.
    main = next((each for each in seat.forms if each.usual), None)
    if not main and seat.name in view.asked:
        main = next((each for each in general if not each.private and each.fields), None)
    beside = [each for each in general if each is not main and isinstance(each.action, Pass | Consent)]
    rest = [each for each in general if each is not main and each not in beside]
    tall = (bool(view.floor) or view.stage.step == "opening") and not seat.looked_at
    items = [
        *area_items(view, seat.looked_at),
        point,
        *_news(seat),
        Row([*map(seat.button, rest)]),
        *_floor(seat, seat.forms),
        *(fact(view.name_of(each), purse_of(view, each), "gold") for each in view.coins),
        *(Remark(each.text, "faint") for each in view.facts[-_LATELY:] if not tall),
        # A tall sheet covers the one on the map.
        Row(seat.undo_buttons() * tall),
    ]
    return Panel(
        asking(view), items, _main(seat, main), [*map(seat.button, beside), *seat.real_dice_buttons()], tall
    )


def _main(seat: StorySeat, form: Form | None) -> Button | None:
    view, circle = seat.view, seat.circle
    if view.stage.step == "battle" and circle.starts_battles and seat.name in view.asked:
        wish = partial(setattr, circle, "battle_wanted", True)
        return Button("Fight it out", wish, enabled=has_two_commanders(view))
    if form and isinstance(form.action, Rate):
        return seat.button(form, f"{view.name_of(view.argument(form.argument).by)}: {form.label.lower()}")
    return seat.button(form) if form else None


def _news(seat: StorySeat) -> Iterator[Item]:
    view, stage, circle = seat.view, seat.view.stage, seat.circle
    if stage.step == "opening":
        yield Remark(view.opener, "plain")
        yield Remark(view.briefings.get(seat.name, ""), "secret")
        yield Remark(view.rules.summary, "gold")
    if view.over:
        yield Remark(f"{view.name_of(view.loser)} came off worst." * bool(view.loser), "plain")
        yield Remark("Every secret is now shown, under Cast, Matrix and Briefing.")
    elif stage.step == "battle":
        for force in (force for army in armies_in(view, stage.battlefield).values() for force in army):
            yield fact(", ".join((force.name, *force.problems)), f"{force.stands} stands")
        if circle.game.battle_steps():
            yield Remark("It has begun, so calling it off needs both sides.", "gold")
        if not circle.starts_battles:
            yield Remark("Go to the table at the computer. This page will follow.")
        elif not has_two_commanders(view):
            yield Remark(
                "A side has no player of its own. Open this game in the window to fight it.", "warning"
            )
    elif stage.option and circle.countdown is not None:
        yield Remark(f"{count(circle.countdown, 'second')}, then anyone may lay a coin.", "gold")
    elif seat.name == TABLE or seat.name not in view.asked:
        yield Remark(f"Waiting for {listed(map(view.name_of, view.asked))}.")


def _floor(seat: StorySeat, forms: list[Form]) -> Iterator[Item]:
    view = seat.view
    notes = standings(view)
    for argument in in_order(view):
        needs, contest = notes[argument.number]
        player = view.player(argument.by)
        rivals = sum(each.group == argument.group and not each.thrown_out for each in view.floor) > 1
        yield Remark(contest, "gold")
        yield Heading("⚔ " * rivals + player.name, player.colour, needs)
        yield from about_argument(view, argument)
        own = [each for each in forms if each.argument == argument.number]
        yield Row([seat.button(f, f"{f.label} ({f.hint})") for f in own if isinstance(f.action, Rate)])
        yield Row([seat.button(f) for f in own if not isinstance(f.action, Rate)])
