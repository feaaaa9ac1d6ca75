"""Changing in mid-game who rolls real dice, and how strictly things are measured."""

from functools import partial

from battlematrix.battle.actions import LastRound, PlayWith
from battlematrix.battle.previews.leniency import about_request, yet_to_agree
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button
from battlematrix.engine.seats import UMPIRE, side_of
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.dialogs.common import confirm
from battlematrix.ui.dialogs.options import DICE, add_option
from battlematrix.ui.widgets.card_layout import Card, Row, Text


def show_customs(desk: Desk) -> None:
    app = desk.app

    def card() -> Card:
        view, card = desk.view, Card("Real dice, cards and figures", keys={"Esc": app.dismiss})
        people = [side for side in view.sides if side.id not in desk.sitting.bots]
        for number, side in enumerate(people, 1):
            modes = [
                Button(label, partial(desk.act, PlayWith(dice=mode), side.id), on=mode == view.dice[side.id])
                for mode, label in DICE.items()
            ]
            card.items.append(Row(modes, f"Dice: {side.name} ({number})"))
            card.keys[str(number)] = modes[(list(DICE).index(view.dice[side.id]) + 1) % len(modes)].press
        add_option(app, card, "beside_table")
        if here := [UMPIRE] if desk.sitting.umpiring else desk.sitting.sides_here:
            asked = [side for side in yet_to_agree(view) if side in here]
            acting = side_of(desk.sitting.seat or here[0])
            seat = asked[0] if asked else acting if acting in here else here[0]
            strictness = [
                Button(
                    label,
                    partial(desk.act, PlayWith(lenient=lenient), seat),
                    on=lenient == view.lenient,
                )
                for lenient, label in ((False, "Strict"), (True, "Lenient"))
            ]
            if asked:
                agree = Button(f"{view.name_of(seat)} agrees", strictness[1].press, "Y")
                card.items.append(Row([agree, Button("Stay strict", strictness[0].press, "N")], "Measuring"))
            else:
                card.items.append(Row(strictness, "Measuring (E)"))
                card.keys["E"] = strictness[not view.lenient].press
            card.items.append(Text(about_request(view), theme.GOLD))
        if view.real_cards and 0 < view.round < view.rounds:
            end = partial(desk.act, LastRound(), view.real_cards[0])
            ask = partial(
                confirm, app, "Make this the last round?", "That cannot be changed back.", "It is", end
            )
            card.items.append(Row([Button("The pack has run out, or the Joker is drawn", ask, "J")], "Cards"))
        card.items += [Text(desk.complaint, theme.WARNING), Row([Button("Done", app.dismiss, "Enter", True)])]
        return card

    app.ask(card, 680)
