"""What a ready-made argument does, before it is aimed at anything."""

from battlematrix.battle.effects import kind_of
from battlematrix.content.argument_rules import Change, ReadyMade

_ABOUT = {
    "friend": "A unit of yours",
    "enemy": "An enemy unit",
    "place": "A place",
    "own-zone": "Your own ground",
    "everyone": "Everyone",
}


def outcome_of(argument: ReadyMade) -> str:
    about = _ABOUT[argument.about] + (", if Disordered" if argument.only_if_disordered else "")
    effects = "; ".join(_effect(change, argument) for change in argument.effects)
    return f"{about}: {effects or 'no effect'}"


def _effect(change: Change, argument: ReadyMade) -> str:
    words = kind_of(change).words(change)
    span = "turn" if argument.about in ("friend", "enemy") else "round"
    return f"{words} for {change.lasts} {span}{'s' * (change.lasts > 1)}" if change.lasts else words
