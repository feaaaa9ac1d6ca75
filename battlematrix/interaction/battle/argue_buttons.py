"""The buttons by which a player steps up to argue."""

from functools import partial

from battlematrix.battle.pieces import Piece
from battlematrix.battle.previews.aims_and_reserves import uses_left
from battlematrix.content.argument_rules import OwnArgument, ReadyMade
from battlematrix.engine.seats import TABLE, seats_overlap
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.panels import Button, Panel, Row, digit_key


def argue_buttons(session: Session, about: str | None = None, only_others: bool = False) -> list[Button]:
    """For whoever has the screen, and for anyone else at it who wants to break in. `about` is the selected piece."""
    view, acting = session.view, session.acting

    def step_up(player: str) -> None:
        session.about, session.ready_made = about if seats_overlap(player, acting or TABLE) else None, None
        session.step_up(player, view.rules.events == "card")

    def ask_who(players: list[str]) -> None:
        if len(players) == 1:
            step_up(players[0])
            return
        names = [
            session.answer(view.name_of(p), partial(step_up, p), digit_key(n))
            for n, p in enumerate(players, 1)
        ]
        session.ask(lambda: Panel("Who argues?", [Row(names)], others=[session.cancel_button]))

    ours = [each for each in session.arguers if acting is None or seats_overlap(each, acting)]
    others = [each for each in session.arguers if each not in ours]
    breaks_in = f"{view.name_of(others[0])} to argue" if len(others) == 1 else "Another to argue"
    groups = (("Argue", [] if only_others else ours, "A"), (breaks_in, others, "I"))
    return [Button(label, partial(ask_who, players), key) for label, players, key in groups if players]


def _label(argument: ReadyMade) -> str:
    return uses_left(argument) if isinstance(argument, OwnArgument) else argument.name


def _is_left(argument: ReadyMade) -> bool:
    return not isinstance(argument, OwnArgument) or argument.uses > 0


def arguments_about(session: Session, enemy: Piece) -> list[Button]:
    """The ready-made arguments that could be aimed at it, each with the key of its place among them all."""
    view = session.view
    players = [each for each in session.arguers if seats_overlap(each, session.actor)]

    def begin(ready: str) -> None:
        session.about = enemy.id
        session.step_up(players[0], view.rules.events == "card")
        session.ready_made = ready if session.floor else None

    return [
        Button(_label(each), partial(begin, key), digit_key(number))
        for number, (key, each) in enumerate(session.known.ready_made(session.side).items(), 1)
        if each.about == "enemy" and _is_left(each) and len(players) == 1
    ]
