"""A bot's action as a hint: in words, with its consequences, and drawn on the table."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from battlematrix.battle import actions
from battlematrix.battle.actions import Action
from battlematrix.battle.arguing.cases import weigh
from battlematrix.battle.fighting.volley_planning import plan_volley
from battlematrix.battle.moving.deployment_layout import Layout, layout_in
from battlematrix.battle.moving.move_planning import plan_move
from battlematrix.battle.moving.planned_move import Course
from battlematrix.battle.moving.positions import centre_of
from battlematrix.battle.pieces import Counter, Piece
from battlematrix.battle.previews.argument_descriptions import about_effects, odds_of
from battlematrix.battle.previews.piece_descriptions import shelter_words
from battlematrix.battle.previews.volley_descriptions import about_volley
from battlematrix.battle.view import Prompt, View
from battlematrix.battle.words import contents, inches, listed, spaced
from battlematrix.interaction.battle.effect_editor import draw_case
from battlematrix.interaction.battle.firing import draw_volley
from battlematrix.interaction.battle.session import occasion_of
from battlematrix.interaction.overlay import Caption, Cross, Ghost, Mark, Outline, Overlay, Path
from battlematrix.remarks import Remark, fact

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
_ARGUING = {
    "save": "Argue for a save.",
    "closing": "Argue that you won.",
    "event": "Argue for an unexpected event.",
}


@dataclass(frozen=True)
class Suggestion:
    words: str
    remarks: Sequence[Remark] = ()
    marks: Sequence[Mark] = ()


def suggestion_of(view: View, action: Action) -> Suggestion:
    """Raises `Refused` if the action could not be taken."""
    match action:
        case actions.Move():
            return _move(view, plan_move(view, view.seat, action.orders))
        case actions.Fire():
            volley = plan_volley(view, view.seat, action)
            words = f"Fire at {volley.target.name} with {volley.unit.name}."
            draw_volley(overlay := Overlay(), volley)
            return Suggestion(words, about_volley(volley), overlay.over)
        case actions.Deploy():
            board = reduce(Layout.place, action.placements, layout_in(view)).board
            placed = [piece for piece in board.pieces if piece != view.find(piece.id)]
            return Suggestion("Deploy as shown.", (), [mark for piece in placed for mark in _placed(piece)])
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
            return Suggestion("Lose the stands marked.", (), [Cross(stand.centre) for stand in lost])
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
    return Suggestion(words.format(names), (), [Outline(bases, width=2)])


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
    remarks = [
        fact(each.before.name if len(courses) > 1 else "Ends", shelter_words(view, each.after, each.ends))
        for each in courses
    ]
    met = [view.piece(enemy).name for course in courses for enemy in course.met]
    remarks += [Remark(f"It runs into {listed(met)}.", "warning")] if met else []
    marks: list[Mark] = []
    for course in courses:
        marks += [Outline(course.before.bases, "plain", 1), *(Path(path, width=1) for path in course.paths)]
        marks += [Ghost(course.after, faint=True), Outline(course.ends)]
    return Suggestion(words, remarks, marks)


def _placed(piece: Piece) -> list[Mark]:
    name = contents(piece) if isinstance(piece, Counter) else piece.name
    return [Ghost(piece, faint=True), Outline(piece.bases), Caption(name, piece)]


def _argument(view: View, prompt: Prompt, argue: actions.Argue) -> Suggestion:
    case = weigh(view, prompt.player, argue, occasion_of(prompt), prompt)
    remarks = [Remark(f"“{case.text}”", "plain"), *about_effects(view, case.effects, case.timing)]
    if cards := [view.rules.cards[each.card].name for each in case.cards]:
        remarks.append(Remark(f"Play {listed(cards)}.", "secret"))
    remarks += [odds_of(case.need)] if case.need else []
    draw_case(view, overlay := Overlay(), case, look=False)
    return Suggestion(_ARGUING[case.occasion], remarks, overlay.over)
