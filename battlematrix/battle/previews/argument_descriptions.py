"""Arguments, their odds and the score, in words."""

from collections.abc import Container, Iterable, Sequence

from battlematrix.arguments.cards import suiting
from battlematrix.arguments.strength_ladder import FACES, chance_of, steps_of
from battlematrix.battle.arguing.advice import Size
from battlematrix.battle.arguing.cases import themes_of
from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.effects import kind_of
from battlematrix.battle.previews.aims_and_reserves import objective_title
from battlematrix.battle.triggers.words import claim_words
from battlematrix.battle.view import Case, View
from battlematrix.battle.words import (
    count,
    in_tenths,
    inches,
    listed,
    percent,
    plus,
    ruling_words,
    signed,
    spaced,
    stands_worth,
)
from battlematrix.content.argument_rules import Change, ReadyMade
from battlematrix.content.timing import Timing
from battlematrix.engine.seats import side_of
from battlematrix.remarks import Remark, fact

_ABOUT = {
    "friend": "A unit of yours",
    "enemy": "An enemy unit",
    "place": "A place",
    "own-zone": "Your own ground",
    "everyone": "Everyone",
}


def about_effects(view: View, effects: Sequence[Effect], timing: Timing | None = None) -> list[Remark]:
    return [Remark(f"• {words}", "plain") for words in claim_words(view, effects, timing)]


def odds_of(need: int) -> Remark:
    if need > FACES:
        return fact("It cannot succeed", "0%", "warning", big=True)
    return fact(f"Needs {plus(need)}", percent(chance_of(need)), "gold", big=True)


def prospects(
    view: View, case: Case | str, computers: Container[str] = (), judging: bool = False
) -> list[Remark]:
    """The odds and how they come about, or what is wrong. `computers` are the sides that the computer plays."""
    if isinstance(case, str):
        return [Remark(case, "warning")]
    if ruling := view.ruling_on("argument"):
        return [*([odds_of(ruling.need)] if ruling.need else []), Remark(f"{ruling_words(ruling)}.", "gold")]
    if case.occasion == "event" and case.advice.strength == "stupid" and case.judge:
        unless = f"Only {'you' if judging else view.name_of(case.judge)} can allow it."
        if side_of(case.judge) in computers:
            unless = "The computer never allows a stupid argument."
        elif not case.rated and case.need and case.need <= FACES:
            unless += f" Then it needs {plus(case.need)}. {_sums(view, case)}"
        return [fact("No roll", "0%", "warning", big=True), Remark(unless)]
    how = _sums(view, case)
    if case.rated and case.judge:
        how = f"That is if it is rated {spaced(case.advice.strength)}, as the adviser suggests."
    return [*([odds_of(case.need)] if case.need else []), *[Remark(how)] * bool(how)]


def odds_and_size(view: View, case: Case | str) -> tuple[str, Remark]:
    """In few words, for a list."""
    if isinstance(case, str):
        return "", Remark(case, "warning")
    advice = case.advice
    worth = f"Worth {stands_worth(advice.size.stands)}: " if advice.size else ""
    cards = f", with {count(len(case.cards), 'card')}" * bool(case.cards)
    size = Remark(f"{worth}{spaced(advice.strength)}{cards}.", "warning" if advice.may_be_stopped else "dim")
    odds = prospects(view, case)[0]
    return f"{odds.text} · {odds.figure}" if odds.figure else "", size


def _sums(view: View, case: Case) -> str:
    """How the need of a card argument comes about."""
    sums = ", ".join(f"{step.why.lower()} {signed(step.by)}" for step in case.sums)
    left = view.rules.card_need - sum(step.by for step in case.sums)
    one_fails = " A 1 always fails." * (left <= 1 and view.rules.natural_one_fails)
    six_wins = " A 6 is always enough." * (case.need == FACES < left)
    return sums and f"A die must reach {view.rules.card_need}, adding: {sums}.{one_fails}{six_wins}"


def about_advice(view: View, case: Case) -> list[Remark]:
    """The size and the steps, where they count for anything. The maker and the judge see the same."""
    if case.own:
        return [
            fact("The scenario makes it", spaced(case.advice.strength)),
            Remark("Win or lose, it is one use."),
        ]
    advice, size = case.advice, case.advice.size if case.effects else None
    if not (case.rated or size or (case.occasion == "event" and view.rules.card_rating == "adviser")):
        return []
    warnings = [Remark(why, "warning") for why in size.stupid] if size else []
    sums = [_size(size)] if size else []
    if not warnings:
        sums += [f"{step.why}, {_steps(step.by)}." for step in advice.steps]
        if sum(step.by for step in advice.steps) != (most := steps_of(advice.strength)):
            sums.append(f"The limit is {_steps(most)}.")
    verdict = fact("The adviser finds it", spaced(advice.strength))
    return [verdict, *warnings, *[Remark(" ".join(sums))] * bool(sums)]


def _size(size: Size) -> str:
    """With a figure for each effect. Like effects on one piece are counted with the first of them."""
    places = sorted({price.effect for price in size.prices})
    parts = (sum(price.stands for price in size.prices if price.effect == place) for place in places)
    each = f" ({' + '.join(map(in_tenths, parts))})" * (len(places) > 1)
    raised = size.stands - sum(max(price.plain, 0) for price in size.prices) >= 0.1
    return f"Size: worth {stands_worth(size.stands)}{each}{', by what it would do here' if raised else ''}."


def _steps(by: int) -> str:
    return f"{count(abs(by), 'step')} {'stronger' if by > 0 else 'weaker'}"


def about_shortfalls(view: View, case: Case) -> list[Remark]:
    """What it would not do. By the time that a trigger fires, things may stand otherwise."""
    if case.timing:
        return []
    forecast = Forecast(view, case.side, wary=True)
    lines = (line for effect in case.effects for line in kind_of(effect).shortfalls(forecast, effect))
    return [Remark(line, "warning") for line in dict.fromkeys(lines)]


def about_suits(view: View, hand: Iterable[str], case: Case | None = None) -> list[Remark]:
    """What each card suits, or which of them suit one argument."""
    cards = {card: view.rules.cards[card] for card in hand}
    if not view.rules.cards_suit or not cards or (case and case.occasion == "closing"):
        return []
    if case is None:
        suits = [f"{card.name} suits {listed(card.suits)}." for card in cards.values() if card.suits]
        return [Remark(" ".join(suits))]
    names = [card.name for key, card in cards.items() if suiting(view.rules, [key], themes_of(case))]
    return [
        Remark(f"A point more for suiting it: {listed(names)}." if names else "No card in hand suits it.")
    ]


def about_score(view: View) -> list[Remark]:
    scores = view.score.scores if view.score else ()
    remarks, titles = [], [objective_title(view, each) for each in view.objectives]
    for score in sorted(scores, key=lambda score: -score.points):
        side = view.side(score.side)
        remarks.append(Remark(f"{side.name}: {count(score.points, 'point')}", big=True, colour=side.colour))
        remarks += [fact(titles[i], str(view.objectives[i].points)) for i in score.objectives]
        fate = "marked" if view.rules.hits == "mark" else "destroyed"
        remarks.append(fact(f"Enemy stands {fate}", str(score.stands * view.rules.points_per_stand)))
        remarks += [fact("Awarded", str(score.awarded))] * bool(score.awarded)
    held = {index for score in scores for index in score.objectives}
    if unheld := [title for index, title in enumerate(titles) if index not in held]:
        remarks.append(Remark(f"Scored by nobody: {', '.join(unheld)}."))
    return remarks


def outcome_of(argument: ReadyMade) -> str:
    """What a ready-made argument does, before it is aimed at anything."""
    about = _ABOUT[argument.about] + (", if Disordered" if argument.only_if_disordered else "")
    effects = "; ".join(_effect(change, argument) for change in argument.effects)
    when = ""
    if argument.when and argument.when.enters:
        when = f", when an enemy comes within {inches(argument.radius)}"
    elif argument.when and argument.when.after:
        when = f", in {count(argument.when.after, 'round')}"
    again = ", again and again" * argument.repeat + (
        f", on a {plus(argument.chance)}" if argument.chance else ""
    )
    return f"{about}: {effects or 'no effect'}{when}{again}"


def _effect(change: Change, argument: ReadyMade) -> str:
    words = kind_of(change).words(change)
    span = "turn" if argument.about in ("friend", "enemy") else "round"
    return f"{words} for {change.lasts} {span}{'s' * (change.lasts > 1)}" if change.lasts else words
