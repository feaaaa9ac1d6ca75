"""A volley in words, before it is fired."""

from dataclasses import replace

from battlematrix.battle.actions import Fire
from battlematrix.battle.fighting.needs import Need
from battlematrix.battle.fighting.volley_planning import Volley, volleys_open_to
from battlematrix.battle.pieces import Counter, Unit
from battlematrix.battle.view import View
from battlematrix.battle.words import count, dice_count, inches_up, percent, plus, reason, some_of
from battlematrix.errors import Refused
from battlematrix.remarks import Remark, fact


def about_volley(volley: Volley) -> list[Remark]:
    if not volley.shots:
        return [Remark(volley.why_not, "warning")]
    aim = "A kill, if it holds troops" if isinstance(volley.target, Counter) else "Chance of a kill"
    hits = list(dict.fromkeys(shot.hit for shot in volley.shots))
    ducks = list(dict.fromkeys(shot.duck for shot in volley.shots))
    remarks = [
        fact(aim, percent(volley.chance), "gold", big=True),
        fact(f"{count(len(volley.shots), 'stand')}, {dice_count(volley.dice)}", ranges_of(volley)),
    ]
    for need in hits:
        dice = sum(shot.dice for shot in volley.shots if shot.hit == need)
        how_many = f"{dice_count(dice)} at " if len(hits) > 1 and need.possible else ""
        remarks += _about_need("Hit", need, how_many)
    remarks += [remark for need in ducks if need.row for remark in _about_need("Duck", need)]
    for successes, deed in zip(volley.ruled, ("hit", "duck"), strict=True):
        if successes is not None:
            remarks.append(Remark(f"The umpire has ruled that {successes or 'none'} will {deed}.", "gold"))
    if volley.differences:
        remarks.append(Remark(f"The enemy will be told: {'; '.join(volley.differences)}.", "warning"))
    remarks += _about_observers(volley)
    if volley.failed_lines:
        idle = count(len(volley.failed_lines), "stand")
        remarks.append(Remark(f"{idle} with no shot may still fire elsewhere."))
    if isinstance(volley.source, Counter):
        remarks.append(Remark("Firing gives the enemy a free look at this counter.", "warning"))
    return remarks


def ranges_of(volley: Volley) -> str:
    shots = sorted(volley.shots, key=lambda shot: shot.line.range)
    return f"{inches_up(shots[0].line.range)} · {'/'.join(dict.fromkeys(shot.band for shot in shots))}"


def in_firing_order(volleys: list[Volley]) -> list[tuple[str, str]]:
    """(Unit, target) pairs, troops in the open first: a counter that is spotted firing interrupts the rest."""
    ordered = sorted(volleys, key=lambda volley: isinstance(volley.source, Counter))
    return [(volley.unit.id, volley.target.id) for volley in ordered]


def updated_fire_order(view: View, unit: str, target: str) -> Fire | None:
    """A unit whose target has gone takes its next best. One that has been revealed waits for new orders."""
    try:
        targets = [volley.target.id for volley in volleys_open_to(view, *view.troops(unit)) if volley.chance]
    except Refused:
        return None
    return Fire(unit=unit, target=target if target in targets else targets[0]) if targets else None


def _about_observers(volley: Volley) -> list[Remark]:
    if not (observers := [shot.line.observer for shot in volley.shots if shot.line.observer]):
        return []
    remarks = [
        Remark(f"Indirect fire, observed by {some_of(list(dict.fromkeys(o.name for o in observers)))}.")
    ]
    if isinstance(volley.source, Unit) and any(isinstance(each, Counter) for each in observers):
        remarks.append(
            Remark("The observer is not named, but the enemy may guess that hidden troops see it.", "warning")
        )
    return remarks


def _about_need(roll: str, need: Need, dice: str = "") -> list[Remark]:
    cell = reason(replace(need, modifiers=()), brief=True)
    needed = plus(need.value) if need.possible else "no chance"
    return [
        fact(f"{roll}: {cell}" if cell else roll, f"{dice}{needed}"),
        Remark(reason(replace(need, row=None)), "gold"),
    ]
