"""The checks on the `when` of an argument or a ruling. They use only its maker's view."""

from battlematrix.battle.arguing.effect_checks import checked_area, one_of
from battlematrix.battle.pieces import troops_of
from battlematrix.battle.view import View
from battlematrix.content import limits
from battlematrix.content.timing import NARROWED_BY, Timing, When
from battlematrix.errors import Refused


def checked_timing(view: View, timing: Timing) -> Timing | None:
    """In its standard spelling, or None for at once. Raises `Refused`, saying what is wrong or missing."""
    if (when := timing.when) is None:
        if timing.chance is not None or timing.repeat:
            raise Refused("Only what has a “when” can have a chance, or repeat.")
        return None
    if len(when.causes) != 1:
        raise Refused("Say when it happens, in one way.")
    if len(view.triggers) >= limits.TRIGGERS:
        raise Refused(f"No more than {limits.TRIGGERS} triggers can be armed.")
    one_of(timing.chance, [None, *range(1, 7)], "A chance is from 1+ to 6+.")
    one_of(when.side, [None, *(side.id for side in view.sides)], "There is no such side.")
    one_of(when.type, [None, *view.rules.troops], "There is no such troop type.")
    if any(getattr(when, key) for key in {"side", "type", "trait"}.difference(NARROWED_BY[when.causes[0]])):
        raise Refused("That “when” cannot be narrowed to some troops.")
    if len(when.trait) > limits.TRAITS or any(len(each) > limits.NAME_LETTERS for each in when.trait):
        raise Refused("That is more than a trigger can hold.")
    return Timing(when=_checked_cause(view, when), chance=timing.chance, repeat=timing.repeat)


def unit_names(view: View) -> list[str]:
    """Of the troops that this seat knows to be on the table."""
    return list(dict.fromkeys(unit.name for piece in view.pieces for unit in troops_of(piece)))


def _checked_cause(view: View, when: When) -> When:
    if when.is_timed:
        due = when.first_round(view.round)
        if due < view.round + (when.after is None):
            raise Refused("That round has begun already.")
        if due > view.rounds:
            raise Refused(f"Round {due} will never come, as the last is round {view.rounds}.")
    elif isinstance(when.enters, str):
        if not view.field.features_called(when.enters):
            raise Refused("There is no such piece of terrain." if when.enters else "Pick a piece of terrain.")
    elif when.enters is not None:
        if len(when.enters) < 3:
            raise Refused("Draw the area that sets it off.")
        return when.but(enters=checked_area(view, when.enters))
    elif when.holds is not None:
        one_of(when.holds, [each.name for each in view.objectives], "There is no such objective.")
    else:
        one_of(
            when.lost or when.revealed, unit_names(view), "No unit of that name is known to be on the table."
        )
    return when
