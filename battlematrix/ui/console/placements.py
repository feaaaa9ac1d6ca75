"""Where everything stands, in words: for laying out a real table, or setting it up again."""

from functools import partial

from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.previews.pieces import about_piece
from battlematrix.battle.previews.whereabouts import heading as facing_words
from battlematrix.battle.previews.whereabouts import lie_of, whereabouts
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.widgets.card_layout import Card, Fact, Item, Row, Text, heading
from battlematrix.ui.widgets.remark_rows import items_of


def placements_button(desk: Desk) -> list[Button]:
    wanted = desk.app.settings.beside_table and desk.view.pieces
    return [Button("Where everything stands", partial(show_placements, desk), "F3")] if wanted else []


def show_placements(desk: Desk) -> None:
    app = desk.app

    def card() -> Card:
        view = desk.view
        items: list[Item] = [
            Row([Button("Close", app.dismiss, "Enter", primary=True)]),
            Text("Each place is that of a centre."),
        ]
        for side in view.sides:
            pieces = sorted(view.friends(side.id), key=lambda piece: (len(piece.name), piece.name))
            items += [heading(side.name, theme.lighter(side.colour))] if pieces else []
            items += [
                Fact(
                    f"{piece.name}, {facing_words(view, piece.facing)}"
                    if isinstance(piece, Unit)
                    else piece.name,
                    whereabouts(view, piece.centre),
                )
                for piece in pieces
            ]
        items += [heading("Objectives")] if view.objectives else []
        items += [Fact(each.name, whereabouts(view, each.at)) for each in view.objectives]
        items += [heading("Terrain, across × deep")] if view.field.features else []
        items += [Fact(*lie_of(view, feature)) for feature in view.field.features]
        return Card("Where everything stands", items, {"Esc": app.dismiss, "F3": app.dismiss})

    app.ask(card, 800)


def with_whereabouts(desk: Desk, words: str, point: Point) -> str:
    return f"{words} · {whereabouts(desk.view, point)}" if desk.app.settings.beside_table else words


def describe_piece(desk: Desk, piece: Piece) -> list[Item]:
    where = whereabouts(desk.view, piece.centre) if desk.app.settings.beside_table else ""
    return [*items_of(about_piece(desk.view, piece)), Text(where, theme.TEXT)]
