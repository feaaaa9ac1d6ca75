"""Descriptions of the cast, the facts and the floor, shared by the window, the phones and paper."""

from collections.abc import Sequence

from battlematrix.battle.words import count, listed
from battlematrix.content.story import Barrier
from battlematrix.remarks import Remark
from battlematrix.story.forms.arguing import clues_against
from battlematrix.story.matrix import Argument, Contest, Figure, Matrix
from battlematrix.story.odds import chance_words, contests_of, odds_of, winning_faces
from battlematrix.story.view import StoryView
from battlematrix.story.words import change_words, name_for, reason_words, sentence, titled

_RULES = {"restart": "roll off", "lapse": "roll off, or nothing happens", "conflict": "roll in this order"}


def whereabouts(matrix: Matrix, figure: Figure) -> str:
    """The figure's area and place, or that it is dead or off stage."""
    if figure.dead:
        return "No more"
    if not figure.area:
        return "Off stage"
    return ", ".join(filter(None, (matrix.area(figure.area).name, figure.place)))


def tag_of(figure: Figure) -> str:
    """The figure's label on a map."""
    return figure.name + f" · {figure.stands}" * bool(figure.troops) + " ⚠" * bool(figure.problems)


def _traits(view: StoryView, figure: Figure) -> dict[str, Sequence[str]]:
    return {
        "Party": [figure.party] * bool(figure.party),
        "Office": [figure.office] * bool(figure.office),
        "Has": [*figure.treasures, *figure.advantages],
        "Problems": figure.problems,
        "Ties": [f"{view.cast[each.to].name} ({each.how})" for each in figure.relationships],
        "Jobs": figure.jobs,
        "Stands": [f"{troop.name} {troop.stands}/{troop.full}" for troop in figure.troops],
        "Follows": [view.cast[figure.following].name] if figure.following else [],
        "Clues show": clues_against(view, figure.id),
    }


def particulars(view: StoryView, figure: Figure) -> str:
    """The figure's possessions, problems and ties, in sentences for paper."""
    traits = _traits(view, figure).items()
    parts = [sentence(f"{lead}: {'; '.join(things)}") for lead, things in traits if things]
    return " ".join(["A suspect."] * figure.suspect + parts)


def about_figure(view: StoryView, figure: Figure) -> list[Remark]:
    """The lines of a figure's entry on a screen."""
    traits = _traits(view, figure)
    has = [each for lead in ("Has", "Ties", "Jobs", "Stands") for each in traits[lead]]
    has += [f"Follows {each}" for each in traits["Follows"]]
    has += [f"{each.name} ({each.layers})" for each in _notable_barriers(view) if each.around == figure.id]
    return _not_empty(
        Remark(figure.description, "plain"),
        Remark(" · ".join(has)),
        Remark(" · ".join(f"⚠ {each}" for each in traits["Problems"]), "warning"),
        Remark(" · ".join(f"Clue: {clue}" for clue in traits["Clues show"]), "warning"),
        Remark(view.secrets.get(figure.id, ""), "secret"),
    )


def _notable_barriers(matrix: Matrix) -> list[Barrier]:
    """The barriers that still stand, less the one mental layer that every figure has."""
    return [b for b in matrix.barriers.values() if b.layers and (b.kind, b.layers) != ("mental", 1)]


def barriers_of(matrix: Matrix) -> list[tuple[str, str]]:
    """The name and description of each notable barrier."""
    return [(each.name, _barrier(matrix, each)) for each in _notable_barriers(matrix)]


def _barrier(matrix: Matrix, barrier: Barrier) -> str:
    where = name_for(matrix, " ".join(barrier.between) if barrier.between else barrier.around)
    leave = listed(name_for(matrix, each) for each in barrier.passes) if barrier.passes else ""
    words = f"{titled(barrier.kind)}, {count(barrier.layers, 'layer')}: {where}."
    return words + f" Free to pass: {leave}." * bool(leave)


def facts_of(view: StoryView) -> list[Remark]:
    """Each fact, followed by its secret truth if the seat knows one."""
    remarks = []
    for fact in view.facts:
        remarks.append(Remark(f"{fact.number}. {fact.text}", "plain"))
        if truth := view.truth_behind(fact):
            remarks.append(Remark(f"The truth of {fact.number}: {truth}", "secret"))
    return remarks


def setting_of(view: StoryView) -> list[Remark]:
    """The opener, cast, areas and barriers."""
    cast = [
        Remark(f"{f.name}: {' '.join(each.text for each in about_figure(view, f))}")
        for f in view.cast.values()
    ]
    places = [Remark(f"{area.name}. {area.description} {', '.join(area.places)}") for area in view.areas]
    barriers = [Remark(f"{name}. {words}") for name, words in barriers_of(view)]
    return [Remark(view.opener), *cast, *places, *barriers]


def purse_of(view: Matrix, seat: str) -> str:
    """A seat's coins, story coins and failure token, as a short label."""
    purse = f"● {view.coins[seat]}" if seat in view.coins else ""
    purse += f" +{view.story_coins[seat]}" if seat in view.story_coins else ""
    return purse + " ↻" * (seat in view.tokens)


def in_order(view: Matrix) -> list[Argument]:
    """The floor, with rivals together and the arguments that were thrown out last."""
    return [a for _, group in contests_of(view) for a in group] + [a for a in view.floor if a.thrown_out]


def standings(view: Matrix) -> dict[int, tuple[str, str]]:
    """By argument: its rating, faces and odds, and the heading of the contest that it leads, if it does."""
    odds_words: dict[int, str] = {}
    headings = {}
    for resolver, group in contests_of(view):
        odds = odds_of(view, resolver, group)
        odds_words |= {a.number: chance_words(chance) for a, chance in zip(group, odds.chances, strict=True)}
        if len(group) > 1:
            nobody = f": {chance_words(odds.nobody)}" * bool(odds.nobody)
            headings[group[0].number] = f"These {len(group)} {_RULES[resolver]}{nobody}"
    found = {}
    for each in view.floor:
        rating = titled(each.rating) or "not rated" * (view.rules.rating == "ladder" and bool(each.referee))
        needs = (rating, f"wins on {winning_faces(view, each)}", odds_words.get(each.number, "thrown out"))
        found[each.number] = (" · ".join(filter(None, needs)), headings.get(each.number, ""))
    return found


def about_argument(view: StoryView, argument: Argument) -> list[Remark]:
    """The lines of an argument's entry on a screen."""
    flags = ["Starts a conflict."] * argument.conflict + ["A fight."] * argument.said.fight
    flags += ["Claims the victory."] * argument.said.claim + list(winning_faces(view, argument).why)
    truth = view.truth_of(argument.number)
    return _not_empty(
        Remark(argument.words, "faint" if argument.thrown_out else "plain"),
        Remark(" ".join([reason_words(view, argument.said), *flags]).strip()),
        Remark(" ".join(f"→ {change_words(view, change)}" for change in argument.changes)),
        Remark(argument.plea and f"The defence: {argument.plea}"),
        Remark(truth and f"In truth: {truth}", "secret"),
    )


def remarks_on(matrix: Matrix, argument: Argument) -> str:
    """An argument's reasons, rating and modifiers, in sentences."""
    parts = [
        argument.said.topic and f"On “{argument.said.topic}”" * (argument.said.kind == "argument"),
        reason_words(matrix, argument.said),
        argument.plea and f"The defence: {argument.plea}",
        argument.rating and f"Rated {titled(argument.rating).lower()}",
        ", ".join(winning_faces(matrix, argument).why),
        "It starts a conflict" * argument.conflict,
    ]
    return " ".join(map(sentence, filter(None, parts)))


def verdict(matrix: Matrix, contest: Contest) -> str:
    """How a contest came out, to be shown after its dice."""
    drawn = "One draw settles it. " * contest.drawn
    if contest.unsettled:
        return "The conflict goes on."
    if contest.winner is None:
        return f"{drawn}Nothing comes of it."
    name = matrix.name_of(contest.entrants[contest.winner].by)
    alone = "The attempt is made!" if contest.entrants[contest.winner].attempt else "It happens!"
    return drawn + (alone if len(contest.entrants) == 1 else f"{name} prevails!")


def _not_empty(*remarks: Remark) -> list[Remark]:
    return [each for each in remarks if each.text]
