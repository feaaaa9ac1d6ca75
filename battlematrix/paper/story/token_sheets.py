"""Figures for the map, coins and failure tokens, to cut out along straight lines."""

from dataclasses import dataclass

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm

from battlematrix.drawing.colour_mixing import ink_on
from battlematrix.paper.pdf_booklet import Booklet
from battlematrix.paper.pdf_fonts import BOLD
from battlematrix.paper.pdf_shaped_text import draw_line
from battlematrix.paper.pdf_text import lines_of
from battlematrix.story.matrix import Matrix

_SIDE = 20 * mm
_ACROSS, _DOWN = 9, 11
_GOLD, _SILVER, _SLATE = "#e6c260", "#cfd6de", "#5b6472"


@dataclass(frozen=True)
class Token:
    words: str
    colour: str
    coin: bool = True


def tokens_for(matrix: Matrix) -> list[Token]:
    """A coin that is won comes from those already spent, with a few to spare for an early win."""
    rules, players = matrix.rules, len(matrix.players)
    figures = [Token(each.name, matrix.player(each.controller).colour, coin=False) for each in matrix.living]
    spare = 2 * rules.most_coins_won * (rules.order == "initiative")
    return [
        *(figures if matrix.areas else ()),
        *[Token("One coin", _GOLD)] * (rules.coins * players + spare),
        *[Token("Story coin", _SILVER)] * (rules.story_coins * players),
        *[Token("Roll again", _SLATE)] * (players * rules.failure_tokens),
    ]


def add_tokens(booklet: Booklet, tokens: list[Token]) -> None:
    xs = [booklet.width / 2 + (n - _ACROSS / 2) * _SIDE for n in range(_ACROSS + 1)]
    for first in range(0, len(tokens), _ACROSS * _DOWN):
        sheet = tokens[first : first + _ACROSS * _DOWN]
        booklet.part("Coins" if sheet[0].coin else "Figures and coins" if sheet[-1].coin else "Figures")
        rows = -(-len(sheet) // _ACROSS)
        ys = [booklet.height / 2 + (_DOWN / 2 - n) * _SIDE for n in range(rows + 1)]
        for place, token in enumerate(sheet):
            _draw(booklet, token, xs[place % _ACROSS] + _SIDE / 2, ys[place // _ACROSS] - _SIDE / 2)
        booklet.cut_marks(xs, ys)
        booklet.turn("Stick this on card, and cut between the marks")


def _draw(booklet: Booklet, token: Token, x: float, y: float) -> None:
    canvas, half, ink = booklet.canvas, _SIDE / 2 - 0.8 * mm, HexColor(ink_on(token.colour))
    canvas.setFillColor(HexColor(token.colour))
    canvas.setStrokeColor(ink)
    canvas.setLineWidth(0.4)
    if token.coin:
        canvas.circle(x, y, half, stroke=0, fill=1)
        canvas.circle(x, y, half - 1.3 * mm)
    else:
        canvas.roundRect(x - half, y - half, 2 * half, 2 * half, 2 * mm, stroke=0, fill=1)
    size, room = (8, 11 * mm) if token.coin else (7, 2 * half - mm)
    lines = lines_of(token.words, BOLD, size, room)[:5]
    canvas.setFillColor(ink)
    for place, line in enumerate(lines):
        drop = (place - (len(lines) - 1) / 2) * size * 1.15 + size * 0.35
        draw_line(canvas, x, y - drop, line, BOLD, size, 0.5)
