"""Arguments, their odds and the score, in words."""

from collections.abc import Iterable

from battlematrix.arguments.ladder import FACES, chance_of
from battlematrix.battle.arguing.effect_words import described
from battlematrix.battle.arguing.effects import Effect
from battlematrix.battle.view import Case, View
from battlematrix.battle.words import count, percent, plus, ruling_words, signed, spaced
from battlematrix.remarks import Remark, fact


def about_effects(view: View, effects: Iterable[Effect]) -> list[Remark]:
    return [Remark(f"• {described(view, effect)}", "plain") for effect in effects]


def odds_of(need: int) -> Remark:
    if need > FACES:
        return fact("It cannot succeed", "0%", "warning", big=True)
    return fact(f"Needs {plus(need)}", percent(chance_of(need)), "gold", big=True)


def prospects(view: View, case: Case | str) -> list[Remark]:
    """For its maker: the odds and how they come about, or what is wrong."""
    if isinstance(case, str):
        return [Remark(case, "warning")]
    remarks = [odds_of(case.need)] if case.need else []
    if ruling := view.ruling_on("argument"):
        remarks = [
            *([odds_of(ruling.need)] if ruling.need else []),
            Remark(f"{ruling_words(ruling)}.", "gold"),
        ]
    if case.rated and case.judge:
        remarks.append(
            Remark(f"That is if it is rated {spaced(case.advice.strength)}, as the adviser suggests.")
        )
    sums = ", ".join(f"{step.why.lower()} {signed(step.by)}" for step in case.sums)
    return remarks + ([Remark(f"One die needs {view.rules.card_need}: {sums}.")] if sums else [])


def about_advice(view: View, case: Case) -> list[Remark]:
    """The adviser's steps, where they count for anything."""
    if not case.rated and (case.occasion != "event" or view.rules.card_rating == "none"):
        return []
    return [
        fact("The adviser finds it", spaced(case.advice.strength)),
        *(fact(f"  {step.why}", signed(step.by), "dim") for step in case.advice.steps),
        Remark("It reads the effects and the table, never the words.", "faint"),
    ]


def about_score(view: View) -> list[Remark]:
    scores = view.score.scores if view.score else ()
    remarks = []
    for score in sorted(scores, key=lambda score: -score.points):
        side = view.side(score.side)
        remarks.append(Remark(f"{side.name}: {count(score.points, 'point')}", big=True, colour=side.colour))
        remarks += [fact(view.objectives[i].name, str(view.objectives[i].points)) for i in score.objectives]
        fate = "marked" if view.rules.hits == "mark" else "destroyed"
        remarks.append(fact(f"Enemy stands {fate}", str(score.stands * view.rules.points_per_stand)))
    held = {index for score in scores for index in score.objectives}
    if unheld := [objective.name for index, objective in enumerate(view.objectives) if index not in held]:
        remarks.append(Remark(f"Held by nobody: {', '.join(unheld)}."))
    return remarks
