"""Who will look at which counter in the next spotting roll, and the umpire's choice of another pair."""

from dataclasses import replace
from functools import partial

from battlematrix.battle.actions import PickPair, Spot
from battlematrix.battle.fighting.needs import as_ruled
from battlematrix.battle.fighting.spotting_chances import Look, look_between, looks_round
from battlematrix.battle.view import View
from battlematrix.battle.words import inches_up, listed, plus
from battlematrix.content.base_model import Point
from battlematrix.engine.seats import UMPIRE
from battlematrix.interaction.battle.tool import Tool
from battlematrix.interaction.overlay import Outline, Overlay, Path
from battlematrix.interaction.panels import Button, Item, Panel, Row, back_button
from battlematrix.remarks import Remark

_LISTED = 9


def spotting_is_due(view: View) -> bool:
    """On the umpire's view, while the side whose turn it is has a spotting roll to come."""
    asked = (Spot.__name__ in each.actions for each in view.asked)
    return view.seat == UMPIRE and view.turn is not None and any(asked)


class SpottingPairs:
    """The pairs on the umpire's view, the best first."""

    def __init__(self, view: View) -> None:
        assert view.turn
        self.view, self.side = view, view.turn.side
        self._ruling = view.ruling_on("spot")
        looks = looks_round(view, self.side)
        picked = look_between(view, self.side, view.spotting_pair) if view.spotting_pair else None
        self.looks = [self._ruled(look) for look in looks]
        self.picked = picked and self._ruled(picked)
        # The pair is chosen by the rules' own needs, and only then is a ruling applied.
        self._best = [self._ruled(look) for look in looks if look.rank == looks[0].rank]

    def _ruled(self, look: Look) -> Look:
        return replace(look, need=as_ruled(look.need, self._ruling))

    def odds_of(self, look: Look) -> str:
        if self._ruling and self._ruling.successes is not None:
            return "succeeds" if self._ruling.successes else "fails"
        return plus(look.need.value)

    @property
    def candidates(self) -> list[Look]:
        """More than one where a lot will choose between counters."""
        return [self.picked] if self.picked else list({look.pair[1]: look for look in self._best}.values())

    @property
    def words(self) -> str:
        if self.picked:
            return f"Your pair for spotting: {self.picked.words}."
        if not self.looks:
            name = self.view.name_of(self.side)
            return f"No counter is in sight of {name}. The die is rolled all the same."
        first, *tied = self.candidates
        names = [look.line.target.name for look in tied]
        lot = f" A lot decides between that and {listed(names)}." if tied else ""
        ruled = " by the rules" * bool(self._ruling)
        lowest = f"the lowest need of {len(self.looks)} pairs{ruled}, and then the nearest"
        return f"Spotting: {first.words}. It is {lowest if self.looks[1:] else 'the only pair'}.{lot}"

    def draw(self, overlay: Overlay) -> None:
        for look in self.candidates:
            overlay.add(Path([look.line.start, look.line.end], "secret", 1.5, dashed=True))
            overlay.add(Outline(look.line.target.bases, "secret"))


class Pairing(Tool):
    shows_matrix = False
    _viewer = ""

    @property
    def _pairs(self) -> SpottingPairs:
        return self.session.cached("pairs", partial(SpottingPairs, self.session.view))

    def panel(self) -> Panel:
        pairs, verb = self._pairs, self.session.verb
        items: list[Item] = []
        for number, look in enumerate(pairs.looks[:_LISTED], 1):
            line = look.line
            label = f"{pairs.odds_of(look)}  {line.viewer.name} → {line.target.name}, {inches_up(line.range)}"
            pick = Button(label, partial(self._pick, look.pair), str(number), on=look in pairs.candidates)
            items.append(Row([pick]))
        items.append(Remark(f"Or {verb.lower()} any of its troops, then any enemy counter, in sight or not."))
        leave = Button("Leave it to the program", partial(self._pick, None) if pairs.picked else self.cancel)
        first, second = f"{verb} the troops who look.", f"Now {verb.lower()} the counter that they look at."
        advice = second if self._viewer else first
        return Panel("Who looks at what?", items, leave, [back_button(self.cancel)], advice=advice)

    def point(self, point: Point) -> None:
        piece, _ = self.session.piece_at(point) or (None, None)
        if piece and piece.side == self._pairs.side:
            self._viewer = piece.id
        elif piece and self._viewer:
            self._pick((self._viewer, piece.id))

    def cancel(self) -> bool:
        self.session.errand = ""
        return True

    def draw(self, overlay: Overlay) -> None:
        for look in self._pairs.looks[:_LISTED]:
            overlay.add(Path([look.line.start, look.line.end], "dim", 1, dashed=True))
        self._pairs.draw(overlay)
        if piece := self.session.view.find(self._viewer):
            overlay.add(Outline(piece.bases))

    def _pick(self, pair: tuple[str, str] | None) -> None:
        if self.session.act(PickPair(pair=pair), UMPIRE):
            self.cancel()
