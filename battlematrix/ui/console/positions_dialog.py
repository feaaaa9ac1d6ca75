"""Where everything stands, in words: for laying out a real table, or setting it up again."""

from functools import partial

from battlematrix.battle.pieces import Unit
from battlematrix.battle.previews.place_descriptions import describe_feature, whereabouts
from battlematrix.battle.previews.place_descriptions import heading as facing_words
from battlematrix.drawing import theme
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.console.window_session import WindowSession
from battlematrix.ui.widgets.card_layout import Card, Fact, Item, Text, heading


def placements_button(session: WindowSession) -> list[Button]:
    wanted = session.app.settings.beside_table and session.view.pieces
    return [Button("Where everything stands", partial(show_placements, session), "F3")] if wanted else []


def show_placements(session: WindowSession) -> None:
    app = session.app

    def card() -> Card:
        view = session.view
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
        items += [Fact(*describe_feature(view, feature)) for feature in view.field.features]
        return Card("Where everything stands", items, {"Esc": app.dismiss, "F3": app.dismiss})

    app.ask(card, 800)
