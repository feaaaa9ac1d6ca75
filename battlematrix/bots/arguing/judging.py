"""The computer as judge. It goes by the adviser, and by nothing else."""

from battlematrix.battle.actions import Judge
from battlematrix.battle.view import Case, View
from battlematrix.battle.words import spaced, stands_worth


def would_refuse(view: View, case: Case) -> bool:
    """What is stupid; and what is very weak, where that would not lengthen the odds."""
    moves_the_odds = case.rated or view.rules.card_rating == "adviser"
    return case.advice.strength == "stupid" or (case.advice.may_be_stopped and not moves_the_odds)


def verdict_on(view: View, case: Case) -> Judge:
    size = case.advice.size
    if size is None or not case.refusable or not would_refuse(view, case):
        return Judge()
    too_big = (
        f"It is worth {stands_worth(size.stands)}, and the adviser finds it {spaced(case.advice.strength)}."
    )
    return Judge(refuse=True, reason=size.stupid[0] if size.stupid else too_big)
