"""Everything that a seat may do now, as forms. These are pure functions of its view, so they can leak nothing."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from battlematrix.battle.words import listed
from battlematrix.content.word_parsing import keyword
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.errors import Refused
from battlematrix.story.actions import (
    Argue,
    Begin,
    Bid,
    Buy,
    CallEnd,
    CallOff,
    Consent,
    Fight,
    Move,
    Pass,
    Plead,
    Reveal,
)
from battlematrix.story.area_map import armies_in, barrier_in_the_way, meetings, reachable_areas
from battlematrix.story.forms import judging
from battlematrix.story.forms.arguing import ArgumentForms
from battlematrix.story.forms.form import Field, FieldChoice, Form, choice_field, match_form, usable_forms
from battlematrix.story.forms.matrix_changes import check_changes, figure_choices
from battlematrix.story.matrix import Step
from battlematrix.story.view import StoryView

_PASS = Form("Pass", Pass())


def forms_for(view: StoryView) -> list[Form]:
    """Every form that the view's seat may fill in now."""
    if view.over or view.seat == TABLE or (view.seat == UMPIRE and view.rules.referee != "fixed"):
        return []
    step = view.stage.step
    offered = _STEPS[step](view) if view.seat in view.asked or step in _OPEN_TO_ALL else ()
    priced = (form if view.rules.coins or not form.cost else replace(form, cost=0) for form in offered)
    return usable_forms([*(form for form in priced if _can_pay(view, form)), *_revealing(view)])


def check_action(view: StoryView, action: object) -> tuple[Form, Any]:
    """The action's form, and the action as it is to be taken. Otherwise `Refused`, with the reason."""
    waiting = f" The game is waiting for {listed(map(view.name_of, view.asked))}." if view.asked else ""
    form, fitting = match_form(forms_for(view), action, f"You cannot do that now.{waiting}")
    if isinstance(fitting, Argue):
        fitting = replace(fitting, changes=check_changes(view, fitting.changes))
        peaceful = [each.name for each in view.rules.outcomes if each.peace]
        if fitting.peace and fitting.topic not in peaceful:
            raise Refused("That outcome cannot come about in peace.")
        if fitting.wins_over and view.cast[fitting.to].controller:
            raise Refused("Only a character that nobody plays can be won over.")
    return form, fitting


def _can_pay(view: StoryView, form: Form) -> bool:
    if isinstance(form.action, Argue) and form.action.kind == "story":
        return view.story_coins.get(view.seat, 0) > 0
    return view.can_pay(view.seat, form.cost)


def _revealing(view: StoryView) -> Iterator[Form]:
    # The matrix must not shift under a roll, a conflict or a battle.
    settled = view.stage.step == "argue" and not view.stage.disputes
    for truth in (each for each in view.truths if settled or not each.changes):
        if not truth.public and view.fact_of(truth.argument):
            yield Form(f"Reveal: {truth.text}", Reveal(truth.argument), private=True)


def _open(view: StoryView) -> Iterator[Form]:
    """The forms for when the floor is empty, in a game where one player argues at a time."""
    rules, stage, paid = view.rules, view.stage, ArgumentForms(view, 1)
    if view.seat == UMPIRE or (view.seat not in view.asked and (stage.option or rules.order == "clockwise")):
        return
    if rules.order == "clockwise":
        yield from paid.on_a_topic()
        yield paid.cross()
    else:
        yield Form("Lay a coin", Bid(), cost=1, usual=True)
        yield paid.form("event", "Unexpected event")
        yield ArgumentForms(view, int(stage.free_encounter != view.seat)).encounter()
    yield from _moving(view)
    if rules.trouble:
        yield paid.trouble("trouble", "Shake off trouble")
    if rules.trials and len(view.players) >= 3:
        accused = paid.players(view.others(view.seat))
        yield paid.form("trial", "Trial", choice_field("to", "Against", accused, in_a_letter="against whom"))
    if rules.speed_ups:
        point = Field("text", "The point to settle", least=1)
        yield Form("Speed-up", Buy("speed-up"), (point,), 1, "Name a point, and everyone argues it for free.")
    if rules.story_coins:
        yield replace(paid.form("story", "Story argument", hint="It takes a story coin."), cost=1)
    yield from _calling_the_end(view)
    yield from [_PASS] * (view.seat in view.asked)


def _calling_the_end(view: StoryView) -> Iterator[Form]:
    ends = view.rules.ends
    if view.seat == UMPIRE:
        yield Form("Call for the ending", CallEnd())
        yield Form("End it here", CallEnd(at_once=True))
    elif ends == "final-question":
        yield Form("The final question", CallEnd(), cost=1)
    elif ends == "agreement":
        yield Form("Propose the end", CallEnd())
    elif ends == "climax" and (
        view.rules.topics != "plot" or any(f.topic == view.plot[-1] for f in view.facts)
    ):
        yield Form("That was the climax", CallEnd())


def _moving(view: StoryView) -> Iterator[Form]:
    how, placing = view.rules.moves, view.stage.step == "place"
    if how == "none" and not placing:
        return
    keeper = "" if placing or view.seat == UMPIRE else view.seat
    anyones, inside = how == "consent" and not placing, how == "inside" and not placing
    figures = [each for each in view.living if each.controller == keeper or anyones]
    ways = []
    for figure in figures:
        if inside:
            places = view.area(figure.area).places if figure.area else ()
            free = [each for each in places if not barrier_in_the_way(view, figure, "defence", keyword(each))]
            ways += [FieldChoice(each, each, figure.id) for each in free if each != figure.place]
        else:
            areas = reachable_areas(view, replace(figure, area="") if placing else figure, how == "own")
            ways += [FieldChoice(each, view.area(each).name, figure.id) for each in areas]
    able = {way.when for way in ways}
    who = choice_field("who", "Who", figure_choices(view, (each for each in figures if each.id in able)))
    where = choice_field("place" if inside else "to", "To", ways, "who", in_a_letter="where")
    yield Form("Place" if placing else "Move freely", Move(), (who, where))


def _placing(view: StoryView) -> Iterator[Form]:
    waiting = [each.id for each in view.living if not each.area and not each.controller]
    for form in _moving(view):
        yield replace(form, action=Move(waiting[0]), usual=True) if waiting else form
    yield Form("Leave them off stage" if waiting else "All are placed", Pass(), usual=not waiting)


def _initiative(view: StoryView) -> Iterator[Form]:
    if view.seat in view.asked:
        yield from ArgumentForms(view).initiative()
        yield Form("Give it up", Pass())
    elif view.seat != UMPIRE:
        yield Form("Steal the initiative", Bid(), cost=view.stage.stake + 1)


def _argue(view: StoryView) -> Iterator[Form]:
    """The forms for when several players are asked for an argument at once."""
    stage = view.stage
    if view.seat in view.asked:
        paid = stage.hearing in view.rules.paid_ending and not stage.free
        arguments = ArgumentForms(view, int(paid))
        yield from _turn(view, arguments) if stage.hearing == "turn" else _on_a_point(view, arguments)
        yield Form("Stand by it", Pass()) if has_missed(view) else _PASS
    if stage.hearing == "turn":
        yield from _moving(view)
        for area in () if view.floor else meetings(view):
            fighters = {force.controller for army in armies_in(view, area).values() for force in army}
            if view.seat in (*fighters, UMPIRE):
                yield Form(f"Fight at {view.area(area).name}", Fight(area))
    if not view.floor and (stage.hearing == "turn" or (view.seat, stage.hearing) == (UMPIRE, "loose-ends")):
        yield from (f for f in _calling_the_end(view) if stage.ending is None or f.action.at_once)


def has_missed(view: StoryView) -> bool:
    """Whether the seat is asked again in a conflict, with its last argument still on the floor."""
    return view.stage.hearing == "conflict" and any(each.by == view.seat for each in view.floor)


def _turn(view: StoryView, arguments: ArgumentForms) -> Iterator[Form]:
    rules = view.rules
    yield from arguments.on_a_topic()
    if rules.answers:
        yield arguments.counter("Answer")
    if rules.arguments_each == 1:
        yield arguments.move("March" if any(each.troops for each in view.living) else "Go")
        yield arguments.cross()
    if rules.plans:
        yield arguments.form("plan", "Make a plan", hint="Plans count when a conflict is ranked.")
    if rules.conflicts == "marked":
        yield from arguments.detection()


def _on_a_point(view: StoryView, arguments: ArgumentForms) -> Iterator[Form]:
    hearing, others = view.stage.hearing, view.others(view.seat)
    if hearing == "victory":
        seats = (view.seat, *others)
        yield arguments.plain("Name the winner", choice_field("to", "Who won", arguments.players(seats)))
    elif hearing == "defeat":
        seats = tuple(seat for seat in (*others, view.seat) if seat != view.winner)
        yield arguments.plain("Name the loser", choice_field("to", "Who lost", arguments.players(seats)))
    elif hearing == "aftermath" and "victory" not in view.rules.ending:
        yield arguments.plain("Argue", Field("claim", "I claim the victory", "flag"))
    else:
        yield arguments.plain("Argue afresh" if has_missed(view) else "Argue")
    if hearing == "loose-ends":
        yield arguments.counter("Dispute one")


def _fight(view: StoryView) -> Iterator[Form]:
    seats = sorted(view.others(view.seat), key=lambda seat: seat == view.stage.disputes[0].by)
    referee = choice_field("referee", "Referee", ArgumentForms(view).players(tuple(seats)))
    yield Form("Buy a conflict", Buy("conflict"), (referee,) * (view.rules.referee == "chosen"), 1)
    yield _PASS


_OPEN_TO_ALL: tuple[Step, ...] = ("open", "initiative", "argue", "calls", "weigh")
_STEPS: dict[Step, Callable[[StoryView], Iterable[Form]]] = {
    "opening": lambda view: [Form("Begin", Begin(), usual=True)],
    "place": _placing,
    "open": _open,
    "initiative": _initiative,
    "argue": _argue,
    "counter": lambda view: [ArgumentForms(view, 1).counter("Counter"), _PASS],
    "plea": lambda view: [Form("Plead", Plead(), (Field("text", "The defence", least=1),), usual=True)],
    "calls": judging.call_forms,
    "weigh": judging.rating_forms,
    "second-chance": lambda view: [Form("Roll again", Buy("second-chance"), cost=1), _PASS],
    "fight": _fight,
    "respond": lambda view: [
        ArgumentForms(view, int(not view.rules.free_responses)).form("response", "Respond"),
        _PASS,
    ],
    "parties": lambda view: [judging.ranking_form(view)],
    "consent": lambda view: [Form("Agree", Consent(True), usual=True), Form("Refuse", Consent(False))],
    "battle": lambda view: [Form("Call it off", CallOff())],
}
