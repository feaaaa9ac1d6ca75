"""Which of a scenario's hints fits the moment."""

from battlematrix.battle.arguing.effects_in_force import is_disordered
from battlematrix.battle.fighting.volley_planning import best_volleys
from battlematrix.battle.view import Prompt, View
from battlematrix.content.scenario import Hint, Moment


def hint_for(view: View, prompt: Prompt) -> Hint | None:
    fitting = (
        hint for hint in view.hints if hint.side in (None, prompt.side) and hint.round in (None, view.round)
    )
    return next((hint for hint in fitting if _is_now(view, prompt, hint.when)), None)


def _is_now(view: View, prompt: Prompt, moment: Moment) -> bool:
    moved = view.turn is not None and view.turn.moved
    shooting = prompt.task == "shoot"
    match moment:
        case "move" | "moved":
            return prompt.task == "move" and moved == (moment == "moved")
        case "shoot" | "target":
            return shooting and bool(best_volleys(view, prompt.side)) == (moment == "target")
        case "fired":
            return shooting and view.has_fired(prompt.side)
        case "disordered":
            # With no counters there is no spotting, and a turn opens with its movement.
            opening = prompt.task == ("spot" if view.has_spotting else "move") and not moved
            return opening and any(is_disordered(view, unit, unit) for unit in view.units)
        case "argue":
            return prompt.task in ("spot", "move", "shoot") and prompt.player in view.may_argue
        case _:
            return prompt.task == moment
