"""A trigger in a player's words."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.arguing.effect_words import described
from battlematrix.battle.effects import kind_of
from battlematrix.battle.triggers.armed import Armed
from battlematrix.battle.view import View
from battlematrix.battle.words import count, plus, some_of, spaced
from battlematrix.content.timing import Timing, When
from battlematrix.engine.seats import TABLE, UMPIRE


def trigger_words(view: View, armed: Armed) -> str:
    """Such as "When Blue's troops enter the area, each time. Those who set it off: attacked with 2 dice."."""
    when = When(round=armed.due) if armed.due and armed.due > view.round else armed.when
    timing = Timing(when=when, chance=armed.chance, repeat=armed.repeat)
    effects = "; ".join(effect_words(view, effect, armed.when) for effect in armed.effects)
    return f"{timing_words(view, timing, armed.when.after)}. {effects}."


class ArmedLine(NamedTuple):
    heading: str
    words: str
    secret: bool


def armed_list(view: View) -> list[ArmedLine]:
    """The soonest due are first. Like ones share a line."""
    lines = Counter(
        ArmedLine(heading(view, each), trigger_words(view, each), each.audience != TABLE)
        for each in soonest_first(view)
    )
    return [each._replace(heading=each.heading + f" ×{times}" * (times > 1)) for each, times in lines.items()]


def armed_summary(view: View) -> str:
    """Such as "Armed: Dusk (round 6) and Minefield", or nothing once the fighting is over."""
    names = map(short_title, soonest_first(view))
    return f"Armed: {some_of(list(dict.fromkeys(names)))}" if view.triggers and not view.score else ""


def short_title(armed: Armed) -> str:
    return f"{armed.name} ({round_words(armed.due, armed.chance)})" if armed.due else armed.name


def round_words(number: int, chance: int | None) -> str:
    """For a trigger or a reserve, whose chance is tried in each round from that one on."""
    return f"from round {number} on {plus(chance)}" if chance and chance > 1 else f"round {number}"


def soonest_first(view: View) -> list[Armed]:
    return sorted(view.triggers, key=lambda each: (each.due is None, each.due or 0))


def heading(view: View, armed: Armed) -> str:
    """Its name, with whose argument it was, or else who knows of it."""
    if armed.side != UMPIRE:
        maker = view.side(armed.side).name
        return armed.name if armed.name.endswith(f" by {maker}") else f"{armed.name} ({maker})"
    if armed.audience == TABLE:
        return armed.name
    return f"{armed.name} (known to {'the umpire' if armed.audience == UMPIRE else view.name_of(armed.audience)})"


def timing_words(view: View, timing: Timing, period: int | None = None) -> str:
    """Such as "As round 6 begins, on a 4+". `period` is the `after` of a trigger that is told by its round."""
    if (when := timing.when) is None:
        return "At once"
    words, period = _cause(view, when), when.after or period or 1
    if timing.repeat and when.is_timed:
        words += ", and every round after" if period == 1 else f", and every {period} rounds after"
    elif timing.repeat:
        words += ", each time"
    if timing.chance:
        words += (
            f", on a {plus(timing.chance)}{' (tried each round)' * (when.is_timed and not timing.repeat)}"
        )
    return words


def claim_words(view: View, effects: Sequence[Effect], timing: Timing | None) -> tuple[str, ...]:
    """A phrase for each effect of an argument. The first says when."""
    words = [effect_words(view, effect, timing.when if timing else None) for effect in effects]
    return (f"{timing_words(view, timing)}. {words[0]}", *words[1:]) if timing and words else tuple(words)


def effect_words(view: View, effect: Effect, when: When | None) -> str:
    if when and when.has_troops and kind_of(effect).falls_on_those_who_set_it_off(effect):
        effect = effect.but(unit="Those who set it off")
    return described(view, effect)


def _cause(view: View, when: When) -> str:
    if when.round is not None:
        return f"As round {when.round} begins"
    if when.after is not None:
        return f"In {count(when.after, 'round')}" if when.after else "At once"
    if when.holds is not None:
        return f"When {_troops(view, when)} take {when.holds}"
    if when.enters is not None:
        features = map(view.field.feature, view.field.features_called(when.enters))
        place = next((each.name or f"the {spaced(each.kind)}" for each in features if each), when.enters)
        return f"When {_troops(view, when)} enter {place if isinstance(place, str) else 'the area'}"
    side = f" of {view.side(when.side).name}" if when.side else ""
    return f"On the loss of {when.lost}{side}" if when.lost else f"On sight of {when.revealed}{side}"


def _troops(view: View, when: When) -> str:
    troops = spaced(when.type or "troops")
    troops = f"{troops} of {view.side(when.side).name}" if when.side else f"any {troops}"
    return f"{troops} ({', '.join(map(spaced, when.trait))})" if when.trait else troops
