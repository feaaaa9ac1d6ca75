"""An effect in a player's words."""

from collections import Counter

from battlematrix.battle.arguing.effect_model import Effect, InForce, Target
from battlematrix.battle.effects import kind_of
from battlematrix.battle.view import View
from battlematrix.battle.words import count, listed, spaced
from battlematrix.engine.seats import TABLE, UMPIRE


def described(view: View, effect: Effect) -> str:
    """Such as "Picket: −1 to hit, for 2 turns"."""
    words = what_it_does(view, effect)
    if effect.lasts:
        return (
            f"{words}, for {count(effect.lasts, 'turn' if kind_of(effect).owner(view, effect) else 'round')}"
        )
    return f"{words}, until cancelled" if effect.stays_in_force and effect.subject != "nothing" else words


def what_it_does(view: View, effect: Effect, so_far: bool = False) -> str:
    kind = kind_of(effect)
    words = kind.words_so_far(view, effect) if so_far else kind.words_in(view, effect)
    if kind.subject != "troops":
        return words
    return f"{effect.unit or _whom(view, kind.named_target(effect))}: {words}"


def in_force(view: View, force: InForce) -> str:
    return what_it_does(view, force.effect) + _ending(view, force)


def in_force_list(view: View) -> list[tuple[str, bool]]:
    """The "In force" list, newest first: a line for each name, and whether it is secret."""
    groups: dict[tuple[str, str, bool], dict[str, list[Effect]]] = {}
    for force in view.effects:
        endings = groups.setdefault((force.name, force.side, force.audience != TABLE), {})
        endings.setdefault(_ending(view, force), []).append(force.effect)
    lines = []
    for (name, side, secret), endings in reversed(groups.items()):
        maker = view.side(side).name
        heading = name if side == UMPIRE or name.endswith(f" by {maker}") else f"{name} ({maker})"
        parts = ["; ".join(_without_repeats(view, effects)) + ending for ending, effects in endings.items()]
        lines.append((f"{heading}. {'. '.join(parts)}.", secret))
    return lines


def short_label(view: View, force: InForce) -> str:
    """For a label on the table: a ready-made argument's name, or else what it does."""
    effect = force.effect
    if any(force.name == each.name for each in view.ready_made(force.side).values()):
        return force.name
    if effect.subject == "ground" and effect.what:
        return spaced(effect.what).capitalize()
    return kind_of(effect).words_in(view, effect) if effect.subject == "troops" else force.name


def _without_repeats(view: View, effects: list[Effect]) -> list[str]:
    """Like effects are counted, and each set of troops is named once, with any others that fare the same."""
    changes: dict[str, Counter[str]] = {}
    for effect in effects:
        whom = _whom(view, kind_of(effect).named_target(effect)) if effect.subject == "troops" else ""
        changes.setdefault(whom, Counter())[kind_of(effect).words_in(view, effect)] += 1
    troops: dict[str, list[str]] = {}
    for whom, tally in changes.items():
        words = ", ".join(each if times == 1 else f"{each} (×{times})" for each, times in tally.items())
        troops.setdefault(words, []).append(whom)
    return [f"{listed(names)}: {words}" if all(names) else words for words, names in troops.items()]


def _ending(view: View, force: InForce) -> str:
    turn = f"the turn of {view.side(force.owner).name} in " if force.owner else ""
    return "" if force.until is None else f", to the end of {turn}round {force.until}"


def _whom(view: View, target: Target) -> str:
    names = [piece.name for piece in view.pieces if piece.id in target.pieces]
    if target.pieces:
        return f"{'A stand of ' if target.stand else ''}{listed(names) if names else 'Troops now gone'}"
    side = view.side(target.side).name if target.side else ""
    troops = f"{side or 'All'} {spaced(target.type)}" if target.type else side or "Everyone"
    return f"{troops} in the area" if target.area else troops
