"""The scenario's problems, each with its place on the table, in words for someone who has not seen the file."""

import re
from dataclasses import dataclass

from battlematrix.battle.moving.standing_room import is_divided
from battlematrix.battle.pieces import Piece
from battlematrix.battle.words import spaced
from battlematrix.content.base_model import Point
from battlematrix.content.plan_checks import PlanProblem
from battlematrix.content.setting_titles import capital
from battlematrix.geometry.bases import overlaps
from battlematrix.ui.editor.scenario_preview import ScenarioPreview
from battlematrix.ui.editor.selectable_items import Selectable, item_holding, name_of, shape_of

_KEY = re.compile(r"^[a-z_]+: ")
_OFF = {"off-table": "off the table", "partly-off-table": "partly off the table"}
_MOST_WEIGHED = 600
"""With more stands than this, overlaps are not looked for, since that would slow every change."""


@dataclass(frozen=True)
class ProblemMessage:
    words: str
    item: Selectable | None = None
    at: Point | None = None
    stops_play: bool = True
    off_the_table: bool = False


def problems_of(preview: ScenarioPreview, faults: tuple[PlanProblem, ...]) -> list[ProblemMessage]:
    """The problems that `check` would list, then what is allowed but is probably a mistake."""
    problems = [_worded(fault, preview) for fault in faults]
    troubled = {trouble.item for trouble in problems}
    pieces = [(item, piece) for item, piece in preview.pieces.items() if item not in troubled]
    under = _overlapped(pieces)
    for item, piece in pieces:
        name = name_of(item, preview.scenario)
        if kind := _closed_ground(preview, piece):
            words = f"{name} stands on {spaced(kind)}, which it cannot enter."
        elif is_divided(preview.view, piece):
            words = f"{name} is divided by closed ground."
        elif item in under:
            words = f"{name} overlaps {name_of(under[item], preview.scenario)}."
        else:
            continue
        problems.append(ProblemMessage(words, item, piece.centre, stops_play=False))
    return problems


def _overlapped(pieces: list[tuple[Selectable, Piece]]) -> dict[Selectable, Selectable]:
    """For each item that overlaps an earlier one, that one."""
    owners = [item for item, piece in pieces for _ in piece.bases]
    bases = [base for _, piece in pieces for base in piece.bases]
    if not 0 < len(bases) <= _MOST_WEIGHED:
        return {}
    clashes = zip(*overlaps(bases, bases).nonzero(), strict=True)
    return {owners[one]: owners[other] for one, other in clashes if owners[other] < owners[one]}


def _worded(fault: PlanProblem, preview: ScenarioPreview) -> ProblemMessage:
    problem = fault.problem
    item, words = item_holding(fault.address), _KEY.sub("", problem.message)
    if item is None:
        return ProblemMessage(capital(words))
    name, shape = name_of(item, preview.scenario), shape_of(item, preview.scenario)
    at = problem.at or (shape.centre if shape else None)
    if problem.kind == "crossed-outline":
        return ProblemMessage(f"{name}: the outline crosses itself. Drag a corner to untangle it.", item, at)
    if problem.kind in _OFF:
        return ProblemMessage(f"{name} is {_OFF[problem.kind]}.", item, at, off_the_table=True)
    return ProblemMessage(f"{name}: {words}", item, at)


def _closed_ground(preview: ScenarioPreview, piece: Piece) -> str | None:
    going = preview.view.going(piece)
    if going.clear(piece.bases).all():
        return None
    return next(filter(None, map(going.closed_by, piece.bases)), None)
