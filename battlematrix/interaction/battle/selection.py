"""Which pieces a player has picked, and which unit among them would fire."""

from dataclasses import dataclass, field

from battlematrix.battle.board import commands
from battlematrix.battle.fighting.volley_planning import is_ready
from battlematrix.battle.pieces import Piece, Unit, troops_of
from battlematrix.content.base_model import Point
from battlematrix.interaction.battle.session import Session


@dataclass
class SelectionDraft:
    ids: list[str] = field(default_factory=list)
    stand: int | None = None
    """The one that was pointed at."""
    by_stand: bool = False
    """Each drag moves one stand."""
    several: bool = False
    """Each piece that is tapped joins the others."""
    firer: str = ""


class Selection:
    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def draft(self) -> SelectionDraft:
        return self._session.draft(SelectionDraft, self._session.turn)

    @property
    def arranging(self) -> bool:
        prompt = self._session.prompt
        return prompt is not None and prompt.task == "arrange"

    @property
    def pieces(self) -> list[Piece]:
        return [piece for each in self.draft.ids if (piece := self._session.view.find(each))]

    @property
    def ours(self) -> list[Piece]:
        """Those selected that can be given orders now."""
        return list(filter(self.obeys, self.pieces))

    @property
    def all_ours(self) -> list[Piece]:
        """Selected or not, from left to right."""
        return sorted(filter(self.obeys, self._session.view.pieces), key=lambda piece: piece.centre)

    @property
    def firers(self) -> list[Unit]:
        """The units of the one selected piece that have yet to fire, leaders last."""
        if len(ours := self.ours) != 1 or self.arranging:
            return []
        ready = (unit for unit in troops_of(ours[0]) if is_ready(self._session.view, unit, ours[0]))
        return sorted(ready, key=lambda unit: unit.leader)

    @property
    def firer(self) -> Unit | None:
        return min(self.firers, key=lambda unit: unit.id != self.draft.firer, default=None)

    def obeys(self, piece: Piece) -> bool:
        arranging = isinstance(piece, Unit) and piece.arranging
        return arranging == self.arranging and commands(self._session.actor, piece)

    def pick(self, piece: Piece | None, stand: int | None = None) -> None:
        draft = self.draft
        draft.ids, draft.stand, draft.firer, draft.several = [piece.id] if piece else [], stand, "", False

    def toggle(self, piece: Piece) -> None:
        others = [each.id for each in self.ours if each.id != piece.id]
        self.draft.ids = others if piece.id in self.draft.ids else [*others, piece.id]

    def take_box(self, one: Point, other: Point, adding: bool) -> None:
        (left, right), (top, bottom) = sorted((one[0], other[0])), sorted((one[1], other[1]))
        inside = [
            piece.id
            for piece in filter(self.obeys, self._session.view.pieces)
            if any(left <= base.x <= right and top <= base.y <= bottom for base in piece.bases)
        ]
        self.draft.ids = list(dict.fromkeys([*(piece.id for piece in self.ours if adding), *inside]))

    def cycle(self, step: int) -> None:
        """To the next piece from left to right, or to the next stand."""
        draft = self.draft
        stops: list[tuple[Piece, int | None]] = []
        for piece in self.all_ours:
            stands = piece.stands if draft.by_stand and isinstance(piece, Unit) else ()
            stops += [(piece, stand.number) for stand in stands] or [(piece, None)]
        picked = (piece.id in draft.ids and stand in (None, draft.stand) for piece, stand in stops)
        here = [i for i, is_picked in enumerate(picked) if is_picked]
        if stops:
            self.pick(*stops[(here[0] + step) % len(stops) if here else 0])
            self._session.wanted_in_view = [self.pieces[0].centre]
