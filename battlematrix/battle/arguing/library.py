"""The events that can be argued in one battle, and what each suits."""

from collections.abc import Collection

from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.arguing.ready_made import distance_from, features_of
from battlematrix.battle.effects import kind_of
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.view import View
from battlematrix.content.argument_rules import Change, ReadyMade
from battlematrix.content.event_library import with_bundled
from battlematrix.content.rows import asked_for
from battlematrix.content.ruleset import Ruleset


def library(rules: Ruleset) -> dict[str, ReadyMade]:
    """The bundled events whose terrain, troop types and traits these rules have, and the rules' own."""
    events = with_bundled(rules.ready_made).items()
    return {key: event for key, event in events if all(_is_defined(rules, each) for each in event.effects)}


def _is_defined(rules: Ruleset, change: Change) -> bool:
    vocabulary = kind_of(change).vocabulary(change.what) if change.what else None
    defined: dict[str | None, Collection[str]] = {
        "troop type": rules.troops,
        "kind of terrain": rules.terrain,
        "trait given": asked_for(rules.rows),
    }
    return vocabulary not in defined or change.what in defined[vocabulary]


def troop_words(rules: Ruleset, troop_type: str, weapon: str, leader: bool = False) -> set[str]:
    """The words of an event's `troops` and `needs` that fit such troops."""
    return {troop_type, rules.troops[troop_type].symbol, weapon, *["leader"] * leader}


def suits_battle(view: View, event: ReadyMade) -> bool:
    """Whether its troops and terrain are here, as far as the whole table knows, and it would change something."""
    fielded = {*((each.type, each.weapon) for each in view.units), *(each[1:] for each in view.fielded)}
    seen = {word for each in fielded for word in troop_words(view.rules, *each)}
    return (
        (not event.needs or not seen.isdisjoint(event.needs))
        and (not event.terrain or bool(features_of(view, event.terrain)))
        and all(kind_of(each).matters(view, Effect(**vars(each))) for each in event.effects)
    )


def suits_piece(view: View, event: ReadyMade, piece: Piece) -> bool:
    """Whether it is the right sort of troops, within short range of the right terrain. A counter is of no sort."""
    if event.troops and not (isinstance(piece, Unit) and is_of_sort(view.rules, piece, event.troops)):
        return False
    return not event.terrain or any(
        distance_from(each, piece.centre) <= view.rules.distances.short
        for each in features_of(view, event.terrain).values()
    )


def is_of_sort(rules: Ruleset, unit: Unit, words: Collection[str]) -> bool:
    traits = (*unit.traits, *rules.troops[unit.type].traits)
    return not {*troop_words(rules, unit.type, unit.weapon, unit.leader), *traits}.isdisjoint(words)


def cards_that_suit(rules: Ruleset, event: ReadyMade) -> list[str]:
    """The keys of the cards that suit all of its effects."""
    themes = {kind_of(each).theme_of(Effect(**vars(each))) for each in event.effects} or {None}
    return [key for key, card in rules.cards.items() if themes <= set(card.suits)]
