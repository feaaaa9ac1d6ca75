"""Objectives, reserves and a side's own arguments, in words."""

from battlematrix.battle.pieces import middle
from battlematrix.battle.previews.place_descriptions import square_of
from battlematrix.battle.reserves import Due
from battlematrix.battle.triggers.words import round_words
from battlematrix.battle.view import View
from battlematrix.battle.words import spaced
from battlematrix.content.argument_rules import OwnArgument
from battlematrix.content.scenario import Objective


def objective_title(view: View, objective: Objective) -> str:
    if objective.side is None:
        return objective.name
    return f"{objective.name} ({view.name_of(objective.side)} only{', secret' * objective.secret})"


def when_due(due: Due) -> str:
    return round_words(due.arrival.round, due.arrival.chance)


def where_due(view: View, due: Due) -> str:
    at, area = due.arrival.at, due.arrival.area
    if at:
        place = f"at {square_of(view, at)}"
    else:
        place = f"in an area near {square_of(view, middle(list(area)))}" if area else "in the side’s zone"
    return place + ", hidden" * bool(due.unit and due.hidden)


def describe_due(view: View, due: Due) -> str:
    return f"{due.name}: {when_due(due)}, {where_due(view, due)}"


def uses_left(argument: OwnArgument) -> str:
    return f"{argument.name} ({spaced(argument.strength)}, {argument.uses or 'none'} left)"
