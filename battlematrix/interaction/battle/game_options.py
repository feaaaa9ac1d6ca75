"""What may be changed in mid-game: who rolls real dice, how strictly things are measured, and when it ends."""

from dataclasses import replace
from functools import partial

from battlematrix.battle.actions import AgreeToEnd, LastRound, PlayWith
from battlematrix.battle.allowed_orders import why_not_last_round
from battlematrix.battle.dice_modes import DICE_MODES, DiceMode
from battlematrix.battle.view import View
from battlematrix.battle.words import listed
from battlematrix.bots.arguing.judging import would_end
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.panels import Button, Item, Options, Row
from battlematrix.remarks import Remark


def play_options(session: Session) -> list[Item]:
    view, sides = session.view, session.sides_here

    def roll(side: str, mode: DiceMode) -> None:
        session.act(PlayWith(dice=mode), side)

    items: list[Item] = [
        Options(f"Dice: {view.name_of(side)}", DICE_MODES, view.dice[side], partial(roll, side), str(number))
        for number, side in enumerate(sides, 1)
    ]
    own = session.side if session.side in sides else next(iter(sides), "")
    if speaker := UMPIRE if session.umpiring else own:
        strictness = {False: "Strict", True: "Lenient"}
        measure = Options(
            "Measuring", strictness, view.lenient, lambda on: session.act(PlayWith(lenient=on), speaker), "E"
        )
        items += leniency_request(session, keys=True) or [measure]
    holders = [side for side in sides if side in view.real_cards]
    if not why_not_last_round(view.rules, bool(holders), view.round, view.rounds):
        end = partial(session.act, LastRound(), holders[0])
        warning = "That cannot be changed back."
        ask = partial(session.confirm, "Make this the last round?", warning, "It is", end)
        items.append(Row([Button("The pack has run out, or the Joker is drawn", ask, "J")], "Cards"))
    return items


def leniency_request(session: Session, keys: bool = False) -> list[Item]:
    if not (others := yet_to_agree(session.view)):
        return []
    answers = []
    if asked := [UMPIRE] if session.umpiring else [side for side in others if side in session.sides_here]:
        agree = f"{session.view.name_of(asked[0])} agrees"
        answers = [
            session.button(agree, PlayWith(lenient=True), "Y" * keys, asked[0]),
            session.button("Stay strict", PlayWith(lenient=False), "N" * keys, asked[0]),
        ]
    asking = listed(map(session.view.name_of, session.view.asking_leniency))
    request = f"{asking} asked for lenient play, which lets a long move or a doubtful shot stand."
    waited = listed(map(session.view.name_of, others))
    return [Remark(f"{request} {waited} must agree.", "gold"), Row(answers)]


def offer_to_end(session: Session) -> list[Item]:
    """An open offer to end the battle. It lapses with the turn, so it heads the panel."""
    view = session.view
    if not view.offers_to_end or view.score:
        return []
    names, agree = listed(map(view.name_of, view.offers_to_end)), ending_button(session)
    offer = Remark(f"{names} offered to end the battle.", "gold")
    return [offer, Row([replace(agree, key="")] * agree.enabled)]


def ending_button(session: Session) -> Button:
    """One yes speaks for all at this screen, and a willing computer. A side on other screens answers there."""
    view = session.view
    bots = [
        side for side in session.bots if would_end(session.game.view(TABLE), side) or not session.sides_here
    ]
    speakers = [side for side in (*session.sides_here, *bots) if side not in view.offers_to_end]
    text = "The fighting stops, and all counters are turned over."
    if session.umpiring:
        speakers, label, yes = [UMPIRE], "End the battle as umpire", "End it"
    elif len(session.sides_here) + len(bots) == len(view.sides):
        label, yes = "End the battle by agreement", "We all agree"
        text = f"Do this only if every side agrees. {text}"
    else:
        yes = "Agree" if view.offers_to_end else "Offer"
        label, text = f"{yes} to end the battle", "The fighting stops if every side offers this turn."
        text += " The computer is behind, and will fight on." * (len(bots) < len(session.bots))

    def end() -> None:
        all(session.game.view(TABLE).score or session.act(AgreeToEnd(), seat) for seat in speakers)

    ask = partial(session.confirm, f"{label}?", text, yes, end)
    return Button(label, ask, "E", enabled=bool(speakers and view.round) and not view.score)


def yet_to_agree(view: View) -> list[str]:
    """The sides that have yet to agree. Empty unless a side has asked."""
    if not view.asking_leniency or view.score:
        return []
    playing = {piece.side for piece in view.pieces} if view.round else {side.id for side in view.sides}
    return [side.id for side in view.sides if side.id in playing.difference(view.asking_leniency)]
