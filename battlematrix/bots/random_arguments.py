"""Arguments made up at random, of every effect that there is, and mostly in their maker's favour."""

from random import Random

from battlematrix.arguments.cards import Played, free_role
from battlematrix.battle.actions import Argue
from battlematrix.battle.arguing.cases import weigh
from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.effects import all_kinds, kind_of
from battlematrix.battle.pieces import troops_of
from battlematrix.battle.view import View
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
        argue = _ready_made(chance, view, side) if chance.random() < 0.2 else _made_up(chance, view, side)
        if argue is None:
            continue
        cards = some_cards(chance, view, player) if view.rules.events == "card" else ()
        cited = chance.choice([None, None, *(each.number for each in view.citable(player)[-1:])])
        argue = argue.model_copy(update={"cards": cards, "cites": cited})
        try:
            weigh(view, player, argue)
        except Refused:
            continue
        return argue
    return None


def _ready_made(chance: Random, view: View, side: str) -> Argue | None:
    if not view.rules.ready_made:
        return None
    key, ready = chance.choice(list(view.rules.ready_made.items()))
    pieces = view.friends(side) if ready.about == "friend" else view.enemies(side)
    pieces = [
        piece
        for piece in pieces
        if not ready.only_if_disordered or any(unit.disordered for unit in troops_of(piece))
        if all(kind_of(change).matters_to(view, piece, Effect(**dict(change))) for change in ready.effects)
    ]
    if not pieces:
        return None
    piece = chance.choice(pieces)
    at = random_place(chance, view.side(side).zone) if ready.about == "own-zone" else piece.centre
    return Argue(ready_made=key, about=piece.id, at=at)


def _made_up(chance: Random, view: View, side: str) -> Argue | None:
    # The kind comes first, so that those with few ideas are argued as often as the rest.
    kind = chance.choice(all_kinds())
    idea, effect = chance.choice(kind.all_ideas())
    if not kind.matters(view, effect) or not (
        aimed := kind.aim_at_random(chance, view, side, idea.about, effect)
    ):
        return None
    name, effect = aimed
    secret = kind.worth_hiding(lambda: chance.random() < 0.2, effect)
    return Argue(text=idea.says.format(name), effects=(effect,), secret=secret)
