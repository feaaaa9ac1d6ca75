"""Whether a rule has rightly shown that twins differ, judged from the umpire's views."""

from dataclasses import replace

from battlematrix import Fire


def reveals_a_difference(before, after, actions, keeper):
    if any(view.score for view in after):
        return True
    if before[0].round == 0:
        # A trigger may turn counters over as the battle begins.
        kinds = {line.kind or line.topic for line in after[0].log}
        return {"trigger-fired", "reveal"} <= kinds
    gone = [
        {counter.id: contents(counter) for counter in old.counters if not new.find(counter.id)}
        for old, new in zip(before, after, strict=True)
    ]
    if gone[0] != gone[1]:
        return True
    # Troops that were argued away for a while come back in the open if their counter has gone.
    returned = [
        [unit.name for unit in new.units if not old.find(unit.id)]
        for old, new in zip(before, after, strict=True)
    ]
    ended = [each.effect for each in before[0].effects if each not in after[0].effects]
    if returned[0] != returned[1] and any(
        effect.kind == "strength"
        and not (effect.target.pieces and all(map(before[0].find, effect.target.pieces)))
        for effect in ended
    ):
        return True
    # A side that is handed a counter may look under it.
    theirs = [[(contents(c), c.known.prone) for c in view.counters if c.side != keeper] for view in after]
    if theirs[0] != theirs[1] and any(
        old.side != new.side for old in before[0].counters if (new := after[0].find(old.id))
    ):
        return True
    # A hidden volley's hits are public, and follow from secret dice and from who fired.
    hits = [
        [
            [die.succeeded for die in line.dice]
            for line in new.log[len(old.log) :]
            if line.topic == "fire" and line.secret
        ]
        for old, new in zip(before, after, strict=True)
    ]
    if not any(any(volley) for volleys in hits for volley in volleys):
        return False
    firers = [
        replace(view.troops(action.unit)[0], id="") if isinstance(action, Fire) else None
        for view, action in zip(before, actions, strict=True)
    ]
    return hits[0] != hits[1] or firers[0] != firers[1] or _fired(after[0]) != _fired(after[1])


def _fired(view):
    """The needs of the latest hidden volley, which name its weapon where the action does not."""
    return next(line.needs for line in reversed(view.log) if line.topic == "fire" and line.secret)


def contents(counter):
    """What turning it over would show."""
    secret = counter.known
    units = sorted((replace(unit, id="") for unit in secret.units), key=lambda unit: unit.name)
    return (units, secret.prone, secret.spent, secret.dice) if units else None
