"""The umpire's bar, and what it adds to the console."""

from functools import partial

import pygame

from battlematrix.battle.actions import Spot
from battlematrix.battle.overrides import Skip
from battlematrix.battle.view import Banner
from battlematrix.battle.words import ruling_words
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Canvas, Command
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.tool import Tool
from battlematrix.ui.console.umpire.overriding import Overriding
from battlematrix.ui.console.umpire.pairing import Lookout, Pairing
from battlematrix.ui.console.umpire.rulings import Noting, Ruling, ask_how_far_back
from battlematrix.ui.widgets.button_bars import draw_bar
from battlematrix.ui.widgets.card_layout import Item, Row, Text, draw_row

BAR_HEIGHT = 36
_FILL = (44, 37, 62)


class UmpiresBar:
    def __init__(self, desk: Desk, change_tool: Command) -> None:
        self._desk, self._change_tool = desk, change_tool
        self._tool: Tool | None = None
        self._lookout: Lookout | None = None

    @property
    def tool(self) -> Tool | None:
        """One of the umpire's own, in place of the one for what is being asked."""
        stale = isinstance(self._tool, Pairing) and self.lookout is None
        if stale or self._desk.view.seat != UMPIRE or not self._desk.sitting.umpiring:
            self._tool = None
        return self._tool

    @property
    def lookout(self) -> Lookout | None:
        """While the side whose turn it is has a spotting roll to come."""
        view, sitting = self._desk.view, self._desk.sitting
        if not sitting.umpiring or view.seat != UMPIRE or view.turn is None:
            return None
        if not any(Spot.__name__ in prompt.actions for prompt in view.asked):
            return None
        if self._lookout is None or self._lookout.view is not view:
            self._lookout = Lookout(view, view.turn.side)
        return self._lookout

    def items(self) -> list[Item]:
        """For the foot of the side panel's card."""
        view = self._desk.view
        items: list[Item] = [Text(f"{ruling_words(each)}.", theme.SECRET, 12) for each in view.rulings]
        if (lookout := self.lookout) and not self.tool:
            items.append(Text(lookout.words, theme.SECRET, 12))
            items.append(Row([Button("Choose another pair", partial(self._pair, lookout), "Ctrl+P")]))
        return items

    def draw_over(self, sketch: Sketch) -> None:
        if (lookout := self.lookout) and not self.tool:
            lookout.draw(sketch)

    def draw(self, kit: Canvas, bar: pygame.Rect) -> None:
        right = draw_bar(kit, bar, self._powers(), _FILL)
        gap, place = kit.px(4), pygame.Rect(0, 0, 0, kit.px(26)).move_to(centery=bar.centery)
        name = kit.text("Eyes", (kit.px(16), bar.centery), 13, theme.SECRET, bold=True, anchor="midleft")
        key = kit.text("Ctrl+E", (name.right + kit.px(7), bar.centery), 11, theme.DIM, anchor="midleft")
        left = key.right + 2 * gap
        eyes = self._eyes()
        width = min(sum(kit.button_width(each) + kit.px(14) for each in eyes), right - left - 2 * gap)
        draw_row(kit, Row(eyes), place.move_to(left=left, width=width))
        kit.keys |= {"Ctrl+E": self._next_eyes, "Ctrl+U": eyes[0].press}

    def _powers(self) -> list[Button]:
        desk, overriding = self._desk, isinstance(self.tool, Overriding)
        fighting = bool(desk.view.round) and not desk.view.over and desk.sitting.eyes == UMPIRE
        return [
            Button(
                "Override",
                self._put_away if overriding else self._override,
                "Ctrl+O",
                enabled=fighting,
                on=overriding,
            ),
            Button("Rule on a roll", partial(Ruling, desk), "Ctrl+D", enabled=fighting),
            Button("Note", partial(Noting, desk), "Ctrl+N", enabled=not desk.view.over),
            Button("Skip", partial(desk.act, Skip(), UMPIRE), "Ctrl+K", enabled=not desk.view.score),
            Button("Rewind", partial(ask_how_far_back, desk), "Ctrl+R", enabled=desk.sitting.can_undo),
        ]

    def _eyes(self) -> list[Button]:
        view, sitting = self._desk.view, self._desk.sitting
        eyes = sitting.eyes
        buttons = [
            Button(label, partial(sitting.look_through, seat), on=eyes == seat)
            for seat, label in ((UMPIRE, "Umpire"), (TABLE, "Table"))
        ]
        for side in view.sides:
            seats, chosen = _seats_of(side), side_of(eyes) == side.id
            following = seats[(seats.index(eyes) + 1) % len(seats)] if eyes in seats else side.id
            name = view.name_of(eyes) if eyes in seats else side.name
            buttons.append(Button(name, partial(sitting.look_through, following), on=chosen))
        return buttons

    def _next_eyes(self) -> None:
        sitting = self._desk.sitting
        seats = [UMPIRE, TABLE, *(seat for side in sitting.view.sides for seat in _seats_of(side))]
        sitting.look_through(seats[(seats.index(sitting.eyes) + 1) % len(seats)])

    def _override(self) -> None:
        self._desk.sitting.leave_floor()
        self._take_up(Overriding(self._desk, self._put_away))

    def _pair(self, lookout: Lookout) -> None:
        self._take_up(Pairing(self._desk, lookout, self._put_away))

    def _put_away(self) -> None:
        self._take_up(None)

    def _take_up(self, tool: Tool | None) -> None:
        self._tool = tool
        self._change_tool()


def _seats_of(side: Banner) -> tuple[str, ...]:
    """A lone player sees just what the side does."""
    return (side.id, *side.seats) if len(side.seats) > 1 else (side.id,)
