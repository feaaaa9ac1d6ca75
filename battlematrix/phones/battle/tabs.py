"""The sheets behind a page's other tabs: cards, the briefing, and options."""

from functools import partial

from battlematrix.battle.actions import AgreeToEnd, DiceMode, LastRound, PlayWith
from battlematrix.battle.arguing.effect_words import in_force_list
from battlematrix.battle.previews.leniency import about_request, yet_to_agree
from battlematrix.battle.previews.remarks import Remark, fact
from battlematrix.battle.view import View
from battlematrix.battle.words import count, inches, listed
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.phones.battle.seat import Seat
from battlematrix.phones.handset.sheets import Button, Hand, Held, Item, Row, Sheet

_DICE: dict[DiceMode, str] = {"automatic": "Automatic", "click": "Tap to roll", "typed": "Real dice"}


def cards_sheet(view: View) -> Sheet | None:
    if view.pack is None or not view.hand_sizes:
        return None
    items: list[Item] = []
    for player, size in view.hand_sizes.items():
        items.append(fact(view.name_of(player), count(size, "card")))
        items.append(Hand(view.rules, [Held(card) for card in view.hands.get(player, ())]))
    return Sheet("Cards", [*items, fact("Left in the pack", str(view.pack))], tall=True)


def briefing_sheet(view: View) -> Sheet:
    reach = inches(view.rules.distances.objective)
    items = [
        Remark(view.briefing, "plain"),
        *(
            Remark(f"{view.side(side).name}: {text}", "secret")
            for side, text in view.briefings.items()
            if text
        ),
        *(fact(each.name, count(each.points, "point"), "gold") for each in view.objectives),
        fact("Each enemy stand", count(view.rules.points_per_stand, "point"), "gold"),
        Remark(f"After round {view.rounds}, you hold an objective if only your troops are within {reach}."),
    ]
    items += [Remark("Effects in force", "plain", big=True)] if view.effects else []
    items += [Remark(text, "secret" if secret else "gold") for text, secret in in_force_list(view)]
    return Sheet(view.name, items, tall=True)


def options_sheet(seat: Seat) -> Sheet:
    view = seat.view
    shows = [
        Button(
            "Centimetres", partial(setattr, seat, "centimetres", not seat.centimetres), on=seat.centimetres
        ),
        Button("Dead ground", partial(setattr, seat, "shading", not seat.shading), on=seat.shading),
    ]
    items: list[Item] = [Row(shows, "Show")]
    if view.over:
        return Sheet("Options", items, tall=True)
    modes = {
        mode for side, mode in view.dice.items() if seat.acting == UMPIRE or side == side_of(seat.acting)
    }
    dice = [
        Button(label, partial(seat.act, PlayWith(dice=mode)), on=modes == {mode})
        for mode, label in _DICE.items()
    ]
    lenient = Button(
        "Lenient measuring", partial(seat.act, PlayWith(lenient=not view.lenient)), on=view.lenient
    )
    items += [Row(dice, "Dice"), Row([lenient], "For everyone"), *request_for_leniency(seat)]
    if view.round and not view.score:
        umpire, endings = seat.acting == UMPIRE, _ending_buttons(seat)
        if view.real_cards and view.rules.uses_cards and (umpire or seat.side in view.real_cards):
            last = partial(
                seat.confirm, "Has the pack ended?", "This round will be the last.", "It has", LastRound()
            )
            endings.append(Button("The pack has ended", last))
        items.append(Row(endings, "The end"))
    return Sheet("Options", items, tall=True)


def request_for_leniency(seat: Seat) -> list[Item]:
    if not (others := yet_to_agree(seat.view)):
        return []
    answers = [
        Button(label, partial(seat.act, PlayWith(lenient=lenient)))
        for label, lenient in (("Agree to lenient play", True), ("Stay strict", False))
        if side_of(seat.acting) in (*others, UMPIRE)
    ]
    return [Remark(about_request(seat.view), "gold"), Row(answers)]


def offer_to_end(seat: Seat) -> list[Item]:
    """One that stands lapses with the turn, so it heads the sheet in play."""
    view = seat.view
    if not view.offers_to_end or view.score:
        return []
    names = listed(view.side(side).name for side in view.offers_to_end)
    buttons = [] if seat.acting in (TABLE, UMPIRE) else _ending_buttons(seat)
    return [Remark(f"{names} offered to end the battle.", "gold"), Row(buttons)]


def _ending_buttons(seat: Seat) -> list[Button]:
    offers = seat.view.offers_to_end
    if seat.side in offers:
        return []
    if seat.acting == UMPIRE:
        label, text = "End the battle", "The fighting stops at once."
    else:
        label = f"{'Agree' if offers else 'Offer'} to end the battle"
        text = "The fighting stops if every side offers this turn."
    return [Button(label, partial(seat.confirm, f"{label}?", text, label, AgreeToEnd()))]
