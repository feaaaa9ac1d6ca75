"""Objectives, reserves and a side's own arguments, in words."""

from battlematrix.battle.pieces import middle
from battlematrix.battle.previews.place_descriptions import square_of
from battlematrix.battle.reserves import Due
from battlematrix.battle.view import View
from battlematrix.battle.words import plus, spaced
from battlematrix.content.argument_rules import OwnArgument
from battlematrix.content.scenario import Objective


def objective_title(view: View, objective: Objective) -> str:
    if objective.side is None:
        return objective.name
    return f"{objective.name} ({view.name_of(objective.side)} only{', secret' * objective.secret})"


def when_due(due: Due) -> str:
    arrival = due.arrival
    chancy = (arrival.chance or 1) > 1
    return (
        f"from round {arrival.round} on {plus(arrival.chance or 1)}" if chancy else f"round {arrival.round}"
    )


def where_due(view: View, due: Due) -> str:
    at, area = due.arrival.at, due.arrival.area
    if at:
        place = f"at {square_of(view, at)}"
    else:
        place = f"in the area round {square_of(view, middle(list(area)))}" if area else "in the side’s zone"
    return place + ", hidden" * bool(due.unit and due.hidden)


def describe_due(view: View, due: Due) -> str:
    return f"{due.name}: {when_due(due)}, {where_due(view, due)}"


def uses_left(argument: OwnArgument) -> str:
    return f"{argument.name} ({spaced(argument.strength)}, {argument.uses or 'none'} left)"
