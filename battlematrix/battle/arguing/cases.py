"""Checks an argument before the roll, and works out its advice, its judge and its need."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from battlematrix.arguments.cards import (
    a_six_is_enough,
    check_play,
    most_points,
    need_with_cards,
    points_of,
    suiting,
)
from battlematrix.arguments.strength_ladder import FACES, steps_of, strength_at
from battlematrix.battle.actions import Argue
from battlematrix.battle.arguing.advice import Advice, Factor
from battlematrix.battle.arguing.adviser import (
    advise_on_event,
    advise_on_save,
    advise_on_victory,
    steps_for_size,
)
from battlematrix.battle.arguing.effect_checks import checked_effect, one_line
from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.arguing.ready_made import effects_and_words, timing_of
from battlematrix.battle.effects import kind_of
from battlematrix.battle.triggers.checks import checked_timing
from battlematrix.battle.view import Argued, Case, Occasion, Prompt, View
from battlematrix.battle.words import count, spaced, stands_worth
from battlematrix.content.argument_rules import Theme
from battlematrix.content.ruleset import Ruleset
from battlematrix.engine.seats import UMPIRE, side_of
from battlematrix.errors import Refused

MOST_EFFECTS = 6
MOST_LETTERS = 500
_WORST_PENALTY = 4
"""So that a stupid event which a person allows can still be won with cards."""
_NAME_LETTERS = 28


class TooLarge(Refused):
    """A secret argument that only an opponent could allow. It carries its case, so that the sums can be shown."""

    def __init__(self, why: str, case: Case) -> None:
        super().__init__(why)
        self.case = case


def weigh(
    view: View,
    player: str,
    argue: Argue,
    occasion: Occasion = "event",
    saving: Prompt | None = None,
    forecast: Forecast | None = None,
) -> Case:
    """Raises `Refused`, saying what is wrong or still missing.

    `saving` is the offer of a save. A caller that weighs many events saves time by giving one wary `forecast`.
    """
    rules, side, public = view.rules, side_of(player), view.public()
    if max(len(argue.text), len(argue.name)) > MOST_LETTERS:
        raise Refused(f"An argument may be up to {MOST_LETTERS} letters long.")
    if occasion != "event" and (argue.effects or argue.ready_made or argue.secret or argue.when):
        raise Refused("Only an unexpected event has effects of its own, or can be secret.")
    rated = occasion == "closing" or (rules.saves if occasion == "save" else rules.events) == "rated"
    own = view.own_arguments.get(side, {}).get(argue.ready_made or "")
    if own and own.uses < 1:
        raise Refused(f"{own.name} has been used up.")
    if own and argue.when:
        raise Refused(f"The scenario says when {own.name} happens.")
    rated |= own is not None
    if (argue.cards or argue.points) and rated and occasion != "closing":
        raise Refused("Cards play no part in a rated argument.")
    check_play(rules, view.hands.get(player, ()), argue.cards)
    worth = _points(view, side, argue)
    cited = _cites(view, side, argue)
    text, name, effects, of_one_unit = one_line(argue.text), "", argue.effects, occasion == "save"
    wanted = argue.timing
    if argue.ready_made is not None:
        ready = view.ready_made(side).get(argue.ready_made)
        if ready is None or effects:
            raise Refused("There is no such ready-made argument.")
        effects, says = effects_and_words(view, side, ready, argue)
        text, name, of_one_unit = text or says, ready.name, ready.about in ("friend", "enemy")
        wanted = wanted if argue.when else timing_of(view, side, ready, argue)
    effects, timing = checked_effects(view, side, effects, argue.secret), checked_timing(view, wanted)
    if timing and not effects:
        raise Refused("Say what happens then.")
    if (
        argue.when
        and not argue.secret
        and any(o.secret and o.name == argue.when.holds for o in view.objectives)
    ):
        raise Refused("That objective is secret, so only a secret argument can wait for it.")
    if occasion == "event":
        advice = advise_on_event(forecast or Forecast(view, side, wary=True), effects, cited, timing)
    elif occasion == "save" and saving:
        advice = advise_on_save(public, public.troops(saving.unit)[0], cited)
    else:
        points = {score.side: score.points for score in view.score.scores} if view.score else {}
        advice = advise_on_victory(rules, points.pop(side, 0), max(points.values(), default=0))
    case = Case(
        player,
        occasion,
        text,
        name or _named(view, side, one_line(argue.name) or text, effects),
        effects,
        advice,
        rated,
        argue.secret,
        cited=cited,
        timing=timing,
    )
    if own:
        size = advice.size and replace(advice.size, stupid=())
        fixed = Advice((Factor("The scenario sets its strength", steps_of(own.strength)),), size)
        return with_need(view, replace(case, advice=fixed, cited=None, own=argue.ready_made))
    judged = _judged_by(view, case, argue, of_one_unit)
    case = replace(case, cards=argue.cards, points=worth, **judged)
    return with_need(view, case, saved=len(saving.stands) if saving else 0)


def amended(view: View, case: Case, effects: Sequence[Effect]) -> Case:
    """`view` is the judge's."""
    effects = checked_effects(view, case.side, effects, case.secret)
    advice = advise_on_event(Forecast(view, case.side, wary=True), effects, case.cited, case.timing)
    return with_need(view, replace(case, effects=effects, advice=advice))


def checked_effects(view: View, side: str, effects: Sequence[Effect], secret: bool) -> tuple[Effect, ...]:
    if len(effects) > MOST_EFFECTS:
        raise Refused(f"An argument may have up to {MOST_EFFECTS} effects.")
    return tuple(checked_effect(view, side, effect, secret) for effect in effects)


def with_need(view: View, case: Case, strength: str | None = None, saved: int = 0) -> Case:
    """With its need: by its cards, or by a rating, which is the adviser's until someone gives another.

    `saved` is the stands that a save is for.
    """
    rules = view.rules
    if case.rated:
        strength = strength or case.advice.strength
        return replace(case, strength=strength, need=_rated_need(rules, case, strength))
    suited = suiting(rules, (each.card for each in case.cards), themes_of(case))
    sums = [Factor("Cards", case.points), Factor("Cards that suit", suited)]
    if case.occasion == "event":
        size = case.advice.size
        sums += adviser_points(rules, case.advice.strength, size.stands if size and case.effects else None)
    sums.append(Factor(f"Saving {count(saved, 'stand')}", -saved * rules.save_penalty))
    if case.occasion == "event" and rules.scope_penalty:
        sums.append(Factor("Its scope", -_scope(view, case.effects)))
    need = need_with_cards(rules, sum(step.by for step in sums))
    if a_six_is_enough(rules) and not (case.occasion == "event" and case.advice.may_be_stopped):
        need = min(need, FACES)
    return replace(case, need=need, sums=tuple(step for step in sums if step.by))


def adviser_points(rules: Ruleset, strength: str, size: float | None) -> list[Factor]:
    """What the adviser adds to the die of a card event. One with no effects has no size."""
    if rules.card_rating != "adviser":
        return []
    steps = steps_of(strength)
    again = steps_for_size(rules, size) if rules.size_counts_twice and size is not None else 0
    return [
        Factor(f"The adviser finds it {spaced(strength)}", steps),
        Factor("Its size again", max(again, -_WORST_PENALTY - steps)),
    ]


def themes_of(case: Case) -> set[Theme | None]:
    """The kinds of claim that it makes. A card suits it only by suiting them all."""
    if case.occasion == "save":
        return {"shelter"}
    return {kind_of(effect).theme_of(effect) for effect in case.effects} or {None}


def _scope(view: View, effects: Sequence[Effect]) -> int:
    """For `scope_penalty`: 0 for one unit or none, 1 for several, 2 for an army or a rule."""
    targets = [effect.target for effect in effects if effect.subject == "troops"]
    wide = [target for target in targets if not target.pieces and not target.area]
    if any(not target.type for target in wide) or any(effect.subject == "rules" for effect in effects):
        return 2
    touched = [piece for piece in view.public().pieces if any(target.covers(piece) for target in targets)]
    return int(bool(wide) or len(touched) > 1)


def _points(view: View, side: str, argue: Argue) -> int:
    if not argue.points:
        return points_of(view.rules, (each.card for each in argue.cards))
    if side not in view.real_cards:
        raise Refused("Points are keyed in only by those who hold real cards.")
    if not 0 <= argue.points <= (most := most_points(view.rules)):
        raise Refused(f"The cards of one argument are worth from 0 to {most} points.")
    return argue.points


def _rated_need(rules: Ruleset, case: Case, strength: str) -> int:
    if case.occasion != "closing":
        return rules.ladder[strength]
    lifted = strength_at(steps_of(strength) + bool(case.points))
    return min(max(rules.ladder[lifted], 2), FACES)


def _judged_by(view: View, case: Case, argue: Argue, of_one_unit: bool) -> dict[str, Any]:
    """Who is asked before the roll, if anyone, and whether they may refuse or amend."""
    if view.umpired:
        refusable = case.occasion == "event" and bool(case.effects or case.rated)
        return {"judge": UMPIRE if case.rated or refusable else None, "refusable": refusable}
    size = case.advice.size
    refusable = size is not None and case.advice.may_be_stopped
    if case.secret:
        if size and refusable:
            why = size.stupid[0] if size.stupid else f"It is worth {stands_worth(size.stands)}."
            raise TooLarge(
                "With no umpire, a secret argument must be one that the adviser finds weak or better. "
                f"This is {spaced(case.advice.strength)}. {why}",
                case,
            )
        return {}
    if argue.advised and not of_one_unit and case.rated:
        raise Refused(
            "The adviser's rating can be taken only for a save, or a ready-made argument about one unit."
        )
    asked = refusable or (case.rated and not argue.advised)
    return {"judge": _opponent(view, case) if asked else None, "refusable": refusable}


def _opponent(view: View, case: Case) -> str:
    """The side that it falls on, else the one whose turn it is, else the next. One that is out comes last."""
    sides = [side.id for side in view.sides]
    start = sides.index(case.side)
    hurt = [
        piece.side for effect in case.effects for piece in view.pieces if piece.id in effect.target.pieces
    ]
    named = [effect.target.side for effect in case.effects if effect.target.side]
    choices = (*hurt, *named, *([view.turn.side] if view.turn else []), *sides[start:], *sides[:start])
    present = {piece.side for piece in view.pieces}
    others = (side for side in choices if side != case.side)
    return view.side(min(others, key=lambda side: side not in present)).seats[0]


def _cites(view: View, side: str, argue: Argue) -> Argued | None:
    if argue.cites is None:
        return None
    cited = next((each for each in view.citable(side) if each.number == argue.cites), None)
    if cited is None or (cited.secret and not argue.secret):
        raise Refused(
            "Only an argument that succeeded in public, and still holds, can be cited, and only once."
        )
    return cited


def _named(view: View, side: str, text: str, effects: Sequence[Effect]) -> str:
    """What it will be called beside the numbers that it changes."""
    words = text.rstrip(".!")
    if effects and not words:
        new_ground = (
            all(each.subject == "ground" for each in effects) and spaced(effects[0].what).capitalize()
        )
        words = new_ground or f"Argument by {view.name_of(side)}"
    return words if len(words) <= _NAME_LETTERS else f"{words[:_NAME_LETTERS].rsplit(' ', 1)[0]}…"
