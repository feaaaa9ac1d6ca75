"""Arguments made up at random, of every effect that there is, and mostly in their maker's favour."""

from random import Random

from battlematrix.arguments.cards import Played, free_role
from battlematrix.battle.actions import Argue
from battlematrix.battle.arguing.cases import weigh
from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.arguing.library import library, suits_battle, suits_piece
from battlematrix.battle.arguing.ready_made import effects_and_words, features_of, timing_of
from battlematrix.battle.effects import EffectKind, all_kinds, kind_of
from battlematrix.battle.pieces import troops_of
from battlematrix.battle.view import View
from battlematrix.content.argument_rules import Change, ReadyMade
from battlematrix.engine.seats import side_of
from battlematrix.errors import Refused
from battlematrix.geometry.bounding_boxes import random_place

_TRIES = 8
SAVES = (
    "They were only winded.",
    "The shots went high.",
    "It looked worse than it was.",
    "They got their heads down in time.",
)
CLAIMS = (
    "We did what we came to do.",
    "The enemy is in no state to fight tomorrow.",
    "History will say that the day was ours.",
)


def some_cards(chance: Random, view: View, player: str) -> tuple[Played, ...]:
    hand = view.hands.get(player, ())
    played: list[Played] = []
    for card in chance.sample(hand, min(chance.randint(1, 3), len(hand), view.rules.max_cards)):
        played.append(Played(card=card, role=free_role(each.role for each in played)))
    return tuple(played)


def an_event(chance: Random, view: View, player: str) -> Argue | None:
    """One that the rules will let it put."""
    side = side_of(player)
    for _ in range(_TRIES):
        try:
            argue = (_ready_made if chance.random() < 0.2 else made_up)(chance, view, side)
            cards = some_cards(chance, view, player) if view.rules.events == "card" else ()
            cited = chance.choice([None, None, *(each.number for each in view.citable(player)[-1:])])
            cards = () if argue.ready_made in view.own_arguments.get(side, ()) else cards
            weigh(view, player, argue := argue.but(cards=cards, cites=cited))
        except Refused:
            continue
        return argue
    return None


def _ready_made(chance: Random, view: View, side: str) -> Argue:
    if not (choices := view.ready_made(side)):
        raise Refused("These rules have no ready-made arguments.")
    key, ready = chance.choice(list(choices.items()))
    return _aimed(chance, view, side, ready).but(ready_made=key)


def made_up(chance: Random, view: View, side: str) -> Argue:
    """From the library, and sometimes only for a while. Raises `Refused` if the one that it draws has no place here."""
    # The kind comes first, so that those with few events are argued as often as the rest.
    kind = chance.choice([each for each in all_kinds() if each.may_be_argued])
    if events := [e for e in library(view.rules).values() if any(c.kind == kind.name for c in e.effects)]:
        event = chance.choice(events)
    else:
        event = _bare_event(chance, view, side, kind)
    if not suits_battle(view, event):
        raise Refused("It does not suit this battle.")
    aim = _aimed(chance, view, side, event)
    effects, says = effects_and_words(view, side, event, aim)
    if chance.random() < 0.25 and kind.may_last:
        effects = tuple(each.but(lasts=each.lasts or 1) for each in effects)
    secret = chance.random() < 0.2 and not any(kind_of(each).changes_pieces for each in effects)
    return Argue(text=says, effects=effects, secret=secret, **vars(timing_of(view, side, event, aim)))


def _bare_event(chance: Random, view: View, side: str, kind: EffectKind) -> ReadyMade:
    """For a kind that the library lacks: any choices from its form."""
    effect = kind.new(view, side)
    for row in kind.form(view, side, effect):
        effect = effect.but(**{row.name: chance.choice(list(row.options))}) if row.options else effect
    change = Change(**{name: getattr(effect, name) for name in Change.model_fields})
    if kind.subject != "troops":
        return ReadyMade(name=kind.title, says=f"{kind.title}.", about="everyone", effects=(change,))
    says = f"{kind.title}: TARGET."
    return ReadyMade(name=kind.title, says=says, about="friend" if kind.helps else "enemy", effects=(change,))


def _aimed(chance: Random, view: View, side: str, event: ReadyMade) -> Argue:
    if event.about in ("friend", "enemy"):
        pieces = [
            piece
            for piece in (view.friends(side) if event.about == "friend" else view.enemies(side))
            if not event.only_if_disordered or any(unit.disordered for unit in troops_of(piece))
            if all(kind_of(each).matters_to(view, piece, Effect(**vars(each))) for each in event.effects)
            if suits_piece(view, event, piece)
        ]
        return Argue(about=chance.choice(pieces).id if pieces else None)
    if event.about == "own-zone":
        return Argue(at=random_place(chance, view.side(side).zone))
    features = features_of(view, event.terrain).values()
    places = [(each.area or each.line)[0] for each in features] or [piece.centre for piece in view.pieces]
    return Argue(at=chance.choice(places) if places else None)
