"""A bot's action as a hint: in words, with its consequences, and drawn on the table."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce

from battlematrix.battle import actions
from battlematrix.battle.actions import Action
from battlematrix.battle.arguing.cases import weigh
from battlematrix.battle.arguing.effects import Effect
from battlematrix.battle.fighting.aiming import plan_volley
from battlematrix.battle.moving.courses import Course
from battlematrix.battle.moving.deployment_layout import Layout, layout_in
from battlematrix.battle.moving.drill import centre_of
from battlematrix.battle.moving.move_planning import plan_move
from battlematrix.battle.pieces import Counter, Piece, Stand
from battlematrix.battle.previews.pieces import shelter_words
from battlematrix.battle.view import Occasion, Prompt, View
from battlematrix.battle.words import contents, inches, listed, spaced
from battlematrix.drawing import theme
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.console.arguing.case_items import draw_aim, effect_items, odds_item
from battlematrix.ui.console.turn.firing import draw_volley, volley_facts
from battlematrix.ui.widgets.card_layout import Fact, Item, Text

_PLAIN: dict[type[Action], str] = {
    actions.FinishDeploying: "Finish deploying.",
    actions.Spot: "Take your spotting roll now.",
    actions.FinishArranging: "Leave them as they stand.",
    actions.FinishMoving: "Move nothing more, and go on to shooting.",
    actions.EndTurn: "End your turn.",
    actions.PickLosses: "Lose the stands that were hit.",
    actions.Proceed: "Roll for it.",
    actions.Withdraw: "Withdraw the argument.",
}
_OCCASIONS: dict[str, tuple[Occasion, str]] = {
    "save": ("save", "Argue for a save."),
    "close": ("closing", "Argue that you won."),
}


@dataclass(frozen=True)
class Suggestion:
    words: str
    items: Sequence[Item] = ()
    draw: Callable[[Sketch], object] = lambda sketch: None


def suggestion_of(view: View, action: Action) -> Suggestion:
    """Raises `Refused` if the action could not be taken."""
    match action:
        case actions.Move():
            return _move(view, plan_move(view, view.seat, action.orders))
        case actions.Fire():
            volley = plan_volley(view, view.seat, action)
            words = f"Fire at {volley.target.name} with {volley.unit.name}."
            return Suggestion(words, volley_facts(volley), partial(draw_volley, volley=volley))
        case actions.Deploy():
            board = reduce(Layout.place, action.placements, layout_in(view)).board
            placed = [piece for piece in board.pieces if piece != view.find(piece.id)]
            return Suggestion("Deploy as shown.", (), partial(_draw_placed, placed))
        case actions.Argue() if view.prompt:
            return _argument(view, view.prompt, action)
        case actions.GoProne():
            return _about(view, action.pieces, "Go prone with {}." if action.prone else "Stand up with {}.")
        case actions.Limber():
            return _about(view, action.pieces, "Limber {}." if action.limbered else "Unlimber {}.")
        case actions.RollMovement():
            return _about(view, action.pieces, "Roll to move {}.")
        case actions.Reveal():
            return _about(view, [action.counter], "Reveal {}.")
        case actions.PickLosses() if action.stands and view.prompt:
            lost = [each for each in view.troops(view.prompt.unit)[0].stands if each.number in action.stands]
            return Suggestion("Lose the stands marked.", (), partial(_draw_lost, lost))
    return Suggestion(_words(view, action))


def _words(view: View, action: Action) -> str:
    match action:
        case actions.Judge() if action.refuse:
            return f"Refuse it: “{action.reason}”"
        case actions.Judge() if view.case and view.case.rated:
            return f"Rate it {spaced(action.strength or view.case.advice.strength)}."
        case actions.Judge():
            return "Allow it."
        case actions.Decline() if view.prompt and view.prompt.task == "save":
            return "Make no save, and keep your argument for something better."
        case actions.Decline():
            return "Make no argument."
        case actions.Discard() if action.cards:
            return f"Discard {listed(view.rules.cards[card].name for card in action.cards)}."
        case actions.Discard():
            return "Keep your cards."
        case actions.TakeInitiative():
            return "Go first." if action.first else "Go last."
    return _PLAIN.get(type(action), "Go on.")


def _called(piece: Piece) -> str:
    return f"{piece.name} ({contents(piece)})" if isinstance(piece, Counter) else piece.name


def _about(view: View, ids: Sequence[str], words: str) -> Suggestion:
    pieces = [view.piece(each) for each in ids]
    bases = [base for piece in pieces for base in piece.bases]
    names = listed(map(_called, pieces)) if len(pieces) <= 3 else f"the {len(pieces)} pieces marked"
    return Suggestion(words.format(names), (), lambda sketch: sketch.outline(bases, theme.GOLD, 2))


def _move(view: View, courses: Sequence[Course]) -> Suggestion:
    lead = courses[0]
    start, end = lead.before.centre, centre_of(lead.ends)
    goals = [(each.name, each.at) for each in view.objectives]
    goals += [(each.name, each.centre) for each in view.enemies(lead.before.side)]
    # The nearest thing that the move heads more or less straight for.
    ahead = [
        (math.dist(end, at), name)
        for name, at in goals
        if math.dist(start, at) - math.dist(end, at) > 0.8 * math.dist(start, end) > 0.4
    ]
    way = f" towards {min(ahead)[1]}" if ahead else ""
    words = f"Move {_called(lead.before)} {inches(lead.cost)}{way}."
    if len(courses) > 1:
        words = f"Move these {len(courses)} pieces as shown."
    items: list[Item] = [
        Fact(
            course.before.name if len(courses) > 1 else "Ends", shelter_words(view, course.after, course.ends)
        )
        for course in courses
    ]
    met = [view.piece(enemy).name for course in courses for enemy in course.met]
    items += [Text(f"It runs into {listed(met)}.", theme.WARNING)] if met else []
    return Suggestion(words, items, partial(_draw_courses, courses))


def _draw_courses(courses: Sequence[Course], sketch: Sketch) -> None:
    for course in courses:
        sketch.outline(course.before.bases, theme.TEXT, 1)
        for path in course.paths:
            sketch.path(path, theme.GOLD, 2 if len(course.paths) == 1 else 1)
        sketch.piece(course.after, 190)
        sketch.outline(course.ends)


def _draw_placed(pieces: Sequence[Piece], sketch: Sketch) -> None:
    for piece in pieces:
        sketch.piece(piece, 190)
        sketch.outline(piece.bases)
        sketch.tag(contents(piece) if isinstance(piece, Counter) else piece.name, piece)


def _argument(view: View, prompt: Prompt, argue: actions.Argue) -> Suggestion:
    occasion, words = _OCCASIONS.get(prompt.task, ("event", "Argue for an unexpected event."))
    case = weigh(view, prompt.player, argue, occasion, prompt.unit)
    items: list[Item] = [Text(f"“{case.text}”", theme.TEXT), *effect_items(view, case.effects)]
    if cards := [view.rules.cards[each.card].name for each in case.cards]:
        items.append(Text(f"Play {listed(cards)}.", theme.SECRET))
    items += [odds_item(case.need)] if case.need else []
    return Suggestion(words, items, partial(_draw_aims, case.effects))


def _draw_aims(effects: Sequence[Effect], sketch: Sketch) -> None:
    for effect in effects:
        draw_aim(sketch, effect)


def _draw_lost(stands: Sequence[Stand], sketch: Sketch) -> None:
    for stand in stands:
        sketch.cross(stand.centre)
