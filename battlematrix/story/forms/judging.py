"""The forms for judging the arguments on the floor: calls, votes, ratings, links and the ranking of a conflict."""

from collections.abc import Iterator

from battlematrix.battle.words import count
from battlematrix.engine.seats import UMPIRE
from battlematrix.story.actions import Allow, Amend, Call, Link, Mark, Pass, Rank, Rate, Roll, Word
from battlematrix.story.forms.arguing import ArgumentForms
from battlematrix.story.forms.form import Field, FieldChoice, Form, choice_field
from battlematrix.story.matrix import Argument
from battlematrix.story.odds import ALL_RIVALS, faces_for_rating, ratings_for, usual_rating
from battlematrix.story.view import StoryView
from battlematrix.story.words import titled

_CALLS: dict[Word, str] = {
    "weak": "Weak",
    "strong": "Strong",
    "object": "I object",
    "like": "I like it",
    "stupid": "Stupid",
    "vote": "Vote for it",
}


def call_forms(view: StoryView) -> Iterator[Form]:
    """The forms for calls and votes, which come before any rating."""
    seat = view.seat
    if view.floor[0].said.kind == "trial":
        yield from _ratings(view, view.floor[0]) if seat in view.asked else ()
        return
    for argument in view.floor:
        for word in () if argument.thrown_out else _words(view, argument):
            if seat not in argument.called(word):
                yield Form(_CALLS[word], Call(argument.number, word))
    if seat in view.asked:
        yield Form("No more to say" if view.rules.rating != "ladder" else "I don't mind", Pass())


def _words(view: StoryView, argument: Argument) -> list[Word]:
    seat, rules = view.seat, view.rules
    if rules.rating == "ladder":
        return ["like", "object"] if seat == argument.concerns and not argument.calls else []
    if seat == argument.by:
        return ["strong"] if rules.rating == "faces" else []
    if argument.by == UMPIRE or (seat == UMPIRE and rules.rating == "votes"):
        return []
    if rules.rating == "votes":
        return ["vote", "stupid"]
    words: list[Word] = [] if argument.called("weak") else ["weak"]
    if argument.called("strong") and not argument.called("object"):
        words.append("object")
    return [*words, "stupid"]


def rating_forms(view: StoryView) -> Iterator[Form]:
    """The forms for ratings, the referee's rulings and the roll."""
    seat, rules = view.seat, view.rules
    for argument in view.floor:
        if argument.referee == seat and not argument.thrown_out:
            yield from _ratings(view, argument)
        if seat == UMPIRE and rules.referee == "fixed":
            yield from _rulings(view, argument)
    if seat == UMPIRE and rules.arguments_each > 1 and view.stage.hearing == "turn":
        yield ArgumentForms(view).counter("Oppose")
    if seat in view.asked and not any(each.awaits_rating for each in view.floor):
        yield Form("Roll", Roll(), usual=True)


def _ratings(view: StoryView, argument: Argument) -> Iterator[Form]:
    usual = "" if argument.rating else usual_rating(view, argument)
    for rating in ratings_for(view, argument):
        hint = str(faces_for_rating(view.rules, rating))
        action = Rate(argument.number, rating)
        yield Form(titled(rating), action, hint=hint, usual=rating == usual, on=rating == argument.rating)


def _rulings(view: StoryView, argument: Argument) -> Iterator[Form]:
    rules, number, hearing = view.rules, argument.number, view.stage.hearing
    if argument.thrown_out:
        yield from [Form("Allow another", Allow(number))] * (argument.by != UMPIRE)
        return
    if rules.links and hearing not in ALL_RIVALS:
        apart = [each for each in view.floor if each.group != argument.group]
        choices = (FieldChoice(each.number, f"{view.name_of(each.by)}: {each.words}") for each in apart)
        if len(apart) < len(view.floor) - 1:
            yield Form("Unlink", Link(number))
        yield Form("Link", Link(number), (choice_field("other", "It cannot be true along with", choices),))
    if rules.conflicts == "marked" and hearing == "turn" and argument.said.kind not in ("cross", "arrest"):
        yield Form("Starts a conflict", Mark(number), on=argument.conflict)
    if rules.rating != "ladder":
        yield Form("Throw out", Call(number, "stupid"))
    if rules.arguments_each > 1:
        yield Form("Amend", Amend(number, argument.words), (Field("text", "What happens", least=1),))


def ranking_form(view: StoryView) -> Form:
    """The form that ranks a conflict's parties. It starts with whoever has more plans."""
    dispute = view.stage.disputes[0]
    plans = {seat: [f.text for f in view.facts if (f.kind, f.by) == ("plan", seat)] for seat in view.seats}
    two = sorted((dispute.by, dispute.against), key=lambda seat: -len(plans.get(seat, ())))
    seats = (*view.seats, UMPIRE) if view.rules.conflicts == "marked" else two
    planned = {seat: f" ({count(len(made), 'plan')})" for seat, made in plans.items() if made}
    choices = tuple(FieldChoice(seat, view.name_of(seat) + planned.get(seat, "")) for seat in seats)
    hint = "\n".join(f"{view.name_of(seat)}: {plan}" for seat in view.seats for plan in plans[seat])
    field = Field("parties", "Parties, strongest first", "some", choices, 2, len(choices))
    return Form("Rank the parties", Rank(tuple(two)), (field,), hint=hint, usual=True)
