"""What a ready-made argument does, before it is aimed at anything."""

from battlematrix.content.arguments import Change, ReadyMade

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
    what, by = change.what.replace("-", " "), change.by
    signed = f"{by:+g}".replace("-", "−")
    words = {
        "modify": f"{signed} to {what}",
        "limit": f"{what} at most {by:g}″",
        "forbid": f"cannot {what}",
        "grant": f"may {what} again",
        "status": f"{'no longer ' if change.off else ''}{change.value or what}",
        "displace": f"is moved {abs(by):g}″",
        "strength": "is removed" if what == "all" else f"{signed} {what}",
        "spawn": "a new dummy" if what == "dummy" else f"new {what} ({by:g})",
        "visibility": f"is {what}",
        "terrain": f"new {what}",
        "control": "changes sides",
        "rule": f"{change.what} becomes {change.value}",
    }.get(change.kind, change.value or change.kind)
    span = "turn" if argument.about in ("friend", "enemy") else "round"
    return f"{words} for {change.lasts} {span}{'s' * (change.lasts > 1)}" if change.lasts else words
