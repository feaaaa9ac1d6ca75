"""The changes to a piece that an umpire makes most often, as effects."""

from typing import Any

from battlematrix.battle.arguing.adjustments import is_disordered, is_prone
from battlematrix.battle.arguing.effects import Effect, Target
from battlematrix.battle.pieces import Counter, Piece, troops_of
from battlematrix.battle.view import View

ADDITIONS = (
    ("Add troops", "A", "spawn"),
    ("Terrain and cover", "T", "terrain"),
    ("Anything else", "O", None),
)
"""Labels, keys and the kinds of effect that they begin."""


def quick_changes(view: View, piece: Piece, stand: int | None) -> list[tuple[str, str, Effect]]:
    """The usual changes to a piece, with their labels and keys."""

    def effect(stand: int | None = None, **fields: Any) -> Effect:
        return Effect(target=Target(pieces=(piece.id,), stand=stand), **fields)

    hidden, prone, units = isinstance(piece, Counter), is_prone(view, piece), troops_of(piece)
    shaken = any(is_disordered(view, unit, piece) for unit in units)
    changes = [
        (
            "Reveal" if hidden else "Hide",
            "R",
            effect(kind="visibility", what="revealed" if hidden else "hidden"),
        ),
        ("Stand up" if prone else "Go prone", "P", effect(kind="status", what="prone", off=prone)),
    ]
    of_troops = [
        ("Rally" if shaken else "Disorder", "D", effect(kind="status", what="disordered", off=shaken)),
        ("Lose a stand", "K", effect(stand, kind="strength", what="stands", by=-1)),
        ("Regain one", "G", effect(kind="strength", what="stands", by=1)),
    ]
    return changes + of_troops * bool(units)
