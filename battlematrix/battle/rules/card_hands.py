"""Dealing, discarding and refilling hands, and the end of the pack."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from battlematrix.arguments.cards import JOKER, shuffled, whole_pack, with_joker, without
from battlematrix.battle.actions import Discard, LastRound
from battlematrix.battle.allowed_orders import why_not_last_round
from battlematrix.battle.events import (
    CardDrawn,
    CardsDiscarded,
    LastRoundCalled,
    PackShuffled,
    PlayersFinished,
)
from battlematrix.battle.rules.common import LOTS, players_in_play, tell
from battlematrix.battle.state import Battle
from battlematrix.battle.words import count
from battlematrix.engine.procedure import Chance, Procedure
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.engine.steps import Step
from battlematrix.errors import Refused


def dealt_to(battle: Battle) -> list[str]:
    """The players whose cards the program keeps."""
    dealt = (player for player in players_in_play(battle) if side_of(player) not in battle.real_cards)
    return list(dealt) if battle.rules.uses_cards else []


def deal(battle: Battle) -> Procedure[None]:
    """Once, in the first round in which the rules use cards."""
    if battle.pack is not None:
        return
    cards = whole_pack(battle.rules)
    *lots, place = yield Chance("pack", len(cards) + 1, LOTS)
    pack = shuffled(cards, lots)
    yield PackShuffled(tuple(with_joker(pack, place) if battle.rules.joker else pack))
    yield from refill(battle, first_hand=True)


def reshuffled(steps: Sequence[Step], seed: int) -> Sequence[Step]:
    """For a branch. The last shuffle is rewritten, so that not even an undo finds the old order."""
    events = [event for step in steps for event in step.events]
    shuffles = [(place, event) for place, event in enumerate(events) if isinstance(event, PackShuffled)]
    if not shuffles:
        return steps
    place, old = shuffles[-1]
    drawn = sum(isinstance(event, CardDrawn) for event in events[place:])
    chance, rest = Random(f"{seed}/branch"), [card for card in old.cards[drawn:] if card != JOKER]
    chance.shuffle(rest)
    cards = [*old.cards[:drawn], *rest]
    if len(cards) < len(old.cards):
        cards.insert(chance.randint(max(drawn, len(old.cards) // 2), len(cards)), JOKER)
    new = PackShuffled(tuple(cards))
    return [
        replace(step, events=tuple(new if each is old else each for each in step.events)) for step in steps
    ]


def discard(battle: Battle, seat: str, action: Discard) -> Procedure[None]:
    players = tuple(player for player in battle.players(seat) if player not in battle.finished)
    if action.cards:
        if len(battle.players(seat)) > 1:
            raise Refused("Each player discards from their own hand.")
        without(battle.hands[players[0]], action.cards)
        yield CardsDiscarded(players[0], action.cards)
    yield PlayersFinished(players)
    done = f"discarded {count(len(action.cards), 'card')}" if action.cards else "kept their cards"
    yield tell(TABLE, f"{battle.name_of(seat)} {done}.", "cards", side_of(seat))


def refill(battle: Battle, first_hand: bool = False) -> Procedure[None]:
    """One card at a time, in the order of turns."""
    drawn: dict[str, list[str]] = {player: [] for player in dealt_to(battle)}
    for _ in range(1 if battle.rules.one_card_a_round and not first_hand else battle.rules.hand):
        for player, cards in drawn.items():
            if len(battle.hands.get(player, ())) < battle.rules.hand and (
                card := (yield from _draw(battle, player))
            ):
                cards.append(card)
    for player, cards in drawn.items():
        if cards:
            text = f"{battle.name_of(player)} drew {count(len(cards), 'card')}."
            yield tell(TABLE, text, "cards", side_of(player))
    if not battle.pack and battle.rules.empty_pack == "end":
        yield from _call_the_last_round(battle, "The pack has run out.")


def last_round(battle: Battle, seat: str, action: LastRound) -> Procedure[None]:
    holds_cards = seat == UMPIRE or side_of(seat) in battle.real_cards
    if why_not := why_not_last_round(battle.rules, holds_cards, battle.round, battle.last_round):
        raise Refused(why_not)
    yield from _call_the_last_round(battle, "The real pack has ended.")


def _draw(battle: Battle, player: str) -> Procedure[str | None]:
    while True:
        if not battle.pack and battle.discards and battle.rules.empty_pack == "reshuffle":
            lots = yield Chance("pack", len(battle.discards), LOTS)
            yield PackShuffled(tuple(shuffled(battle.discards, lots)))
            yield tell(TABLE, "The discards were shuffled into a new pack.", "cards")
        if not battle.pack:
            return None
        card = battle.pack[0]
        yield CardDrawn(player)
        if card != JOKER:
            return card
        text = f"{battle.name_of(player)} drew the Joker."
        yield tell(TABLE, text, "cards", side_of(player), headline=text, cards=(JOKER,))
        yield from _call_the_last_round(battle, "The Joker is out.")


def _call_the_last_round(battle: Battle, why: str) -> Procedure[None]:
    if battle.round < battle.last_round:
        yield LastRoundCalled()
        text = f"{why} This round is the last."
        yield tell(TABLE, text, "cards", headline=text)
