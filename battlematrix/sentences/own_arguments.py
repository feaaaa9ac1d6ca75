"""Reads a sentence as an argument that the scenario gives to one side. Those are secret, and so in no shared index."""

from battlematrix.battle.arguing.effect_model import Target
from battlematrix.battle.arguing.ready_made import Aim
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.sentences.aiming import Aimer
from battlematrix.sentences.ranking import WordIndex, direction_of
from battlematrix.sentences.readings import Part, Reading, aimed, is_about_troops
from battlematrix.sentences.tokens import tokens_of

_CLOSE = 0.5
"""The likeness of a sentence to an argument's own words at which it surely means it."""


def with_own_arguments(aimer: Aimer, readings: list[Reading]) -> list[Reading]:
    """One that is surely meant comes first. One that is only named, or is like the best reading, comes after that."""
    sentence, first, second = aimer.sentence, list[Reading](), list[Reading]()
    text = " ".join(sentence.tokens[n].text for n in sentence.span)
    is_about_enemy = any(each.side == "enemy" and sentence.leads(each) for each in sentence.troops)
    for key, event in aimer.view.own_arguments.get(aimer.side, {}).items():
        if event.uses < 1 or sentence.denials:
            continue
        phrases = [each.lower() for each in (event.name, event.says, *event.said_as)]
        has_name = {each.key for each in tokens_of(event.name)} <= {each.key for each in sentence.tokens}
        is_alike = bool(readings) and _purpose(readings[0].parts[0].event) == _purpose(event)
        is_close = WordIndex(phrases, [key]).likeness(text).max() >= _CLOSE
        if not is_about_enemy and (is_close or (has_name and is_alike)):
            first.append(_reading(aimer, key, event))
        elif is_alike or (has_name and not is_about_enemy):
            second.append(_reading(aimer, key, event))
    return [*first, *readings[:1], *second, *readings[1:]]


def _purpose(event: ReadyMade) -> object:
    return event.about, set(map(direction_of, event.effects))


def _reading(aimer: Aimer, key: str, event: ReadyMade) -> Reading:
    """The scenario fixes all but its one piece or its place."""
    said = aimer.part(key, event, aimer.sentence, target_leads=is_about_troops(event))[0].aim
    piece = aimer.view.find(said.troops.pieces[0]) if said.troops and said.troops.pieces else None
    aim = Aim(at=piece.centre if piece else said.at, feature=said.feature)
    if is_about_troops(event):
        aim = Aim(Target(pieces=(piece.id,)), piece.centre, feature=said.feature) if piece else Aim()
    return Reading(aimer.side, (aimed(Part(key, event.but(said_as=()), aim), aim),), own=key)
