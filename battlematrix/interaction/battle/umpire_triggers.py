"""The umpire's list of armed triggers, each of which can be fired or disarmed."""

from functools import partial

from battlematrix.battle.actions import Disarm, FireTrigger
from battlematrix.battle.arguing.effect_model import Target
from battlematrix.battle.previews.marked_ground import outlines_of
from battlematrix.battle.triggers.armed import Armed
from battlematrix.battle.triggers.words import heading, short_title, soonest_first, trigger_words
from battlematrix.content.base_model import Point
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.tool import Tool
from battlematrix.interaction.battle.umpire_overrides import Overriding
from battlematrix.interaction.overlay import Outline, Overlay, Path
from battlematrix.interaction.panels import Button, Item, Panel, Row, digit_key
from battlematrix.remarks import Remark

_A_PAGE = 8


class TriggerList(Tool):
    shows_matrix = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chosen = self._piece = ""

    @property
    def _armed(self) -> list[Armed]:
        return soonest_first(self.session.view)

    @property
    def _place(self) -> int:
        return next((n for n, each in enumerate(self._armed) if each.id == self._chosen), 0)

    def panel(self) -> Panel:
        session, armed, place = self.session, self._armed, self._place
        items: list[Item] = [Remark("None is armed.")]
        if armed:
            first = place - place % _A_PAGE
            names = [
                Button(
                    short_title(each),
                    partial(self._choose, n),
                    digit_key(n - first + 1),
                    on=n == place,
                    meaning=each.id,
                )
                for n, each in enumerate(armed[first : first + _A_PAGE], first)
            ]
            turn_over = partial(self._choose, first + _A_PAGE if first + _A_PAGE < len(armed) else 0)
            more = [Button(f"More of the {len(armed)}", turn_over, "N")] * (len(armed) > _A_PAGE)
            items = [*self._about(armed[place]), Remark("Armed, the soonest first:"), Row([*names, *more])]
        items.append(Row([Button("Set a trigger", self._set_another, "S")]))
        advice = f"{session.verb} a marked area to find its trigger, or the troops who are to set it off."
        return Panel("Triggers", items, Button("Back to the game", self.cancel), advice=advice * bool(armed))

    def point(self, point: Point) -> None:
        view, found = self.session.view, self.session.piece_at(point)
        self._piece = found[0].id if found else ""
        for each in () if found else self._armed:
            if any(len(area) > 3 and Target(area=area).holds(point) for area in outlines_of(view, each)):
                self._chosen = each.id

    def cancel(self) -> bool:
        self.session.errand = ""
        return True

    def draw(self, overlay: Overlay) -> None:
        view = self.session.view
        for armed in self._armed[self._place :][:1]:
            outlines = list(outlines_of(view, armed))
            overlay.add(*(Path(outline, width=3) for outline in outlines))
            overlay.look_at((point for outline in outlines for point in outline), 6)
        if piece := view.find(self._piece):
            overlay.add(Outline(piece.bases))

    def _about(self, armed: Armed) -> list[Item]:
        session, view = self.session, self.session.view
        piece = view.find(self._piece) if armed.when.has_troops else None
        fire = FireTrigger(trigger=armed.id, pieces=(piece.id,) if piece else ())
        orders = {
            f"Fire it for {piece.name}" if piece else "Fire it now": (fire, "F"),
            "Disarm it": (Disarm(trigger=armed.id), "Del"),
        }
        buttons = [
            Button(label, partial(session.act, action, UMPIRE), key, meaning=armed.id)
            for label, (action, key) in orders.items()
        ]
        name = Remark(heading(view, armed), "gold" if armed.audience == TABLE else "secret")
        return [name, Remark(trigger_words(view, armed), "plain"), Row(buttons)]

    def _choose(self, place: int) -> None:
        self._chosen = self._armed[place].id

    def _set_another(self) -> None:
        self.session.errand = "override"
        Overriding(self.session).begin_a_trigger()
