"""The side panel's card: the one thing being asked now, made from the speaker's forms."""

from functools import partial
from string import ascii_uppercase

from battlematrix.battle.words import listed
from battlematrix.drawing import theme
from battlematrix.engine.seats import UMPIRE
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.story.actions import Bid, Buy, Call, Pass, Rate, Roll, rolls
from battlematrix.story.forms.form import Form
from battlematrix.story.odds import DieWanted
from battlematrix.story.words import asking
from battlematrix.ui.story.menu import paper_buttons
from battlematrix.ui.story.sitting import Sitting
from battlematrix.ui.widgets.card_layout import Card, Item, Text

_KEPT = "BHKP"
"""For the briefing, the curtain, keying in dice and passing."""
_STUPID_KEY = "X"
"""That call takes the place of Strong, and a slip would throw an argument out."""
_MOSTLY_NOBODY = ("counter", "respond", "fight", "second-chance", "calls")


def seconds_left(sitting: Sitting) -> int | None:
    """Of a first option, while it is counting down on screen."""
    return None if sitting.composer or sitting.show else sitting.game.seconds_left


def card_for(sitting: Sitting) -> Card:
    if sitting.keying:
        return _real_dice(sitting, *sitting.keying)
    if sitting.view.over:
        return _the_end(sitting)
    view, seat = sitting.view, sitting.seat
    items = [*_opener(sitting), Text(view.stage.point, theme.GOLD, 14)]
    if (left := seconds_left(sitting)) is not None:
        items.append(Text(f"{left} seconds, then anyone may lay a coin.", theme.GOLD))
    items += [*_notes(sitting), *_bidding(sitting)]
    forms, everyone = (
        [f for f in sitting.forms(seat) if f.argument in (0, sitting.chosen)],
        _all_pass(sitting),
    )
    plain = [form for form in forms if not isinstance(form.action, Rate | Bid)]
    buttons = _buttons(sitting, plain, not any(each.primary for each in everyone))
    for form in forms:
        if rolls(form.action) and sitting.app.settings.dice != "typed":
            buttons.append(Button("Real dice", partial(sitting.key_in, seat, form.action, ()), "K"))
    ratings = _ratings(sitting, [form for form in forms if isinstance(form.action, Rate)])
    if buttons or ratings:
        player, others = view.player(seat), " · Tab for another" * (len(view.asked) > 1)
        items.append(Text(f"Speaking: {player.name}{others}", theme.lighter(player.colour), 13, True))
    if ratings and len(view.floor) > 1:
        rated = next(each for each in view.floor if each.number == sitting.chosen)
        items.append(Text(f"{view.name_of(rated.by)}: {rated.words}", theme.TEXT, 14))
    items += [Row(ratings), Row(buttons), Row(everyone), Text(sitting.trouble, theme.WARNING)]
    usual = next((each.press for each in ratings if each.primary), None)
    return Card(asking(view), items, {"Enter": usual} if usual else {})


def _opener(sitting: Sitting) -> list[Item]:
    view = sitting.view
    if view.stage.step != "opening":
        return []
    where = (
        "it is in their first letter, under F9"
        if sitting.game.by_post
        else "click your name above, then press H"
    )
    return [
        Text(view.opener, theme.TEXT, 15),
        Text(view.rules.summary, theme.GOLD),
        Text(f"Each player has a private briefing: {where}."),
    ]


def _the_end(sitting: Sitting) -> Card:
    view = sitting.view
    items: list[Item] = [
        Text(f"{view.name_of(view.loser)} came off worst." * bool(view.loser), theme.TEXT, 14),
        *(Text(f"{view.name_of(who)}: {text}", theme.SECRET) for who, text in view.briefings.items()),
        Text("Every secret is now shown, here, in the cast and in the matrix."),
        Row(paper_buttons(sitting.app, sitting.game, view.seat)),
        Row([Button("Back to the start screen", sitting.app.go_home, "S", True)]),
    ]
    return Card(asking(view), items)


def _ratings(sitting: Sitting, forms: list[Form]) -> list[Button]:
    """Each has the digit of its place on the ladder."""
    keys = {rating: str(place) for place, rating in enumerate(sitting.view.rules.ladder, 1)}
    take = partial(sitting.take, sitting.seat)
    return [
        Button(f"{f.label} ({f.hint})", partial(take, f), keys[f.action.rating], f.usual, on=f.on)
        for f in forms
    ]


def _all_pass(sitting: Sitting) -> list[Button]:
    """One press for everyone who is asked. Where that is what mostly happens, it is on Enter."""
    view, stage, press = sitting.view, sitting.view.stage, partial(sitting.attempt, sitting.all_pass)
    if not all(any(isinstance(form.action, Pass) for form in sitting.forms(seat)) for seat in view.asked):
        return []
    again = stage.hearing == "conflict" and set(view.asked) <= {each.by for each in view.floor}
    if again or stage.step in _MOSTLY_NOBODY:
        label = {"calls": "Go on", "argue": "The same arguments again"}.get(stage.step, "Nobody does")
        return [Button(label, press, "Enter", primary=True)]
    return [Button("All the rest pass", press, "Ctrl+P")] * (len(view.asked) > 1)


def _real_dice(sitting: Sitting, seat: str, action: Roll | Buy, wanted: DieWanted) -> Card:
    so_far, key_in = action.dice or (), partial(sitting.key_in, seat, action)
    others = [
        Button("Correct", partial(key_in, so_far[:-1]), "Del", enabled=bool(so_far)),
        Button("Let the program roll", partial(key_in, None), "R", enabled=not so_far),
        Button("Cancel", sitting.refresh, "Esc"),
    ]
    items: list[Item] = [
        Text(wanted.argument.words, theme.TEXT, 14),
        Text(f"It wins on {wanted.weight}.", theme.GOLD, 14),
        Row([Button(str(face), partial(key_in, (*so_far, face))) for face in range(1, 7)]),
        Text(f"So far: {' '.join(map(str, so_far))}" * bool(so_far)),
        Row(others),
    ]
    keys: dict[str, Command] = {str(face): partial(key_in, (*so_far, face)) for face in range(1, 7)}
    return Card(f"{sitting.view.name_of(wanted.argument.by)}: roll a die", items, keys)


def _notes(sitting: Sitting) -> list[Item]:
    view, seat, step = sitting.view, sitting.seat, sitting.view.stage.step
    if step == "place" and (waiting := [each.name for each in view.living if not each.area]):
        return [Text(f"Still off stage: {listed(waiting)}.", theme.GOLD), *briefings(sitting)]
    if seat == UMPIRE and step == "weigh":
        # Said whether or not there is one, or it would tell.
        unseen = view.rules.secrets and not (sitting.private or sitting.uncurtained)
        return [Text("Press H first: an argument may have a secret truth." * unseen)]
    return briefings(sitting)


def briefings(sitting: Sitting) -> list[Item]:
    """The speaker's, behind the curtain. The referee reads everyone's."""
    view, seat = sitting.view, sitting.seat
    return [
        Text(f"{view.name_of(who)}: " * (seat == UMPIRE) + text, theme.SECRET)
        for who, text in view.briefings.items()
        if sitting.private and seat in (who, UMPIRE)
    ]


def _bidding(sitting: Sitting) -> list[Item]:
    """Each player has a key of their own, so that the first coin wins at one keyboard too."""
    bids = [
        (place, seat, form)
        for place, seat in enumerate(sitting.view.seats, 1)
        for form in sitting.forms(seat)
        if isinstance(form.action, Bid)
    ]
    buttons = [Button(sitting.view.name_of(s), partial(sitting.take, s, f), str(n)) for n, s, f in bids]
    return [Text(f"{form.label} ({form.cost} ●):") for _, _, form in bids[:1]] + [Row(buttons)]


def _buttons(sitting: Sitting, forms: list[Form], may_have_enter: bool) -> list[Button]:
    taken, buttons = set(_KEPT), []
    for form in forms:
        if form.usual and may_have_enter and "Enter" not in taken:
            key = "Enter"
        elif isinstance(form.action, Pass):
            key = "P"
        elif isinstance(form.action, Call) and form.action.word == "stupid":
            key = _STUPID_KEY
        else:
            letters = (each for each in (*form.label.upper(), *ascii_uppercase) if each in ascii_uppercase)
            key = next((each for each in letters if each not in taken), "")
        taken.add(key)
        press = partial(sitting.take, sitting.seat, form, key if len(key) == 1 else "")
        buttons.append(Button(form.label + " ●" * form.cost, press, key, key == "Enter", on=form.on))
    return buttons
