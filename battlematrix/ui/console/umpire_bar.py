"""The umpire's bar: whose view is on screen, and the umpire's buttons."""

from functools import partial

import pygame

from battlematrix.battle.view import Banner
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.interaction.battle.shared_session import SharedSession
from battlematrix.interaction.battle.umpire_dialogs import umpire_buttons
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.widgets.button_bars import draw_bar
from battlematrix.ui.widgets.card_layout import draw_row

BAR_HEIGHT = 36
_FILL = (44, 37, 62)


def draw_umpire_bar(canvas: Canvas, bar: pygame.Rect, session: SharedSession) -> None:
    right = draw_bar(canvas, bar, umpire_buttons(session), _FILL)
    gap, place = canvas.px(4), pygame.Rect(0, 0, 0, canvas.px(26)).move_to(centery=bar.centery)
    name = canvas.text("Eyes", (canvas.px(16), bar.centery), 13, theme.SECRET, bold=True, anchor="midleft")
    key = canvas.text("Ctrl+E", (name.right + canvas.px(7), bar.centery), 11, theme.DIM, anchor="midleft")
    left, eyes = key.right + 2 * gap, _eyes(session)
    width = min(sum(canvas.button_width(each) + canvas.px(14) for each in eyes), right - left - 2 * gap)
    draw_row(canvas, Row(eyes), place.move_to(left=left, width=width))
    canvas.keys |= {"Ctrl+E": partial(_next_eyes, session), "Ctrl+U": eyes[0].press}


def _eyes(session: SharedSession) -> list[Button]:
    """The one that is lit is the view on screen, which is a player's own while the umpire argues for them."""
    view, eyes = session.view, session.floor or session.eyes
    buttons = [
        Button(label, partial(session.look_through, seat), on=eyes == seat)
        for seat, label in ((UMPIRE, "Umpire"), (TABLE, "Table"))
    ]
    for side in view.sides:
        seats = _seats_of(side)
        following = seats[(seats.index(eyes) + 1) % len(seats)] if eyes in seats else side.id
        name = view.name_of(eyes) if eyes in seats else side.name
        buttons.append(Button(name, partial(session.look_through, following), on=side_of(eyes) == side.id))
    return buttons


def _next_eyes(session: SharedSession) -> None:
    seats = [UMPIRE, TABLE, *(seat for side in session.view.sides for seat in _seats_of(side))]
    session.look_through(seats[(seats.index(session.eyes) + 1) % len(seats)])


def _seats_of(side: Banner) -> tuple[str, ...]:
    """A lone player sees just what the side does."""
    return (side.id, *side.seats) if len(side.seats) > 1 else (side.id,)
