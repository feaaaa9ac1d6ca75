"""The library of events, as pages to browse: by group, and by what suits the cards in hand."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, get_args

from battlematrix.battle.arguing.library import cards_that_suit, library, suits_battle
from battlematrix.battle.previews.argument_descriptions import outcome_of
from battlematrix.battle.view import View
from battlematrix.content.argument_rules import Group, ReadyMade
from battlematrix.interaction.battle.tool import tab_keys
from battlematrix.interaction.panels import Button, Choice, Panel
from battlematrix.remarks import Remark

_KEYS = "1234567890WSFDGRLQ"


class Entry(NamedTuple):
    key: str
    event: ReadyMade
    cards: tuple[str, ...]
    """The names of those in hand that suit it."""


def groups_of(view: View, hand: Sequence[str]) -> dict[str, list[Entry]]:
    """By title. The rules' own come first, and events that have no place in this battle are left out."""
    rules = view.rules
    entries = {}
    for key, event in library(rules).items():
        if key in rules.ready_made or suits_battle(view, event):
            suiting = cards_that_suit(rules, event) if rules.cards_suit else ()
            entries[key] = Entry(
                key, event, tuple(rules.cards[card].name for card in hand if card in suiting)
            )
    groups = {
        "Common": [entries[key] for key in rules.ready_made if key in entries],
        "Suits my cards": sorted((e for e in entries.values() if e.cards), key=lambda e: -len(e.cards)),
        **{name.title(): [e for e in entries.values() if e.event.group == name] for name in get_args(Group)},
    }
    return {title: listed for title, listed in groups.items() if listed}


def group_panel(
    groups: Mapping[str, Sequence[Entry]],
    title: str,
    turn_to: Callable[[str], object],
    pick: Callable[[str, ReadyMade], object],
    back: Button,
) -> Panel:
    titles = list(groups)

    def turn(step: int) -> None:
        turn_to(titles[(titles.index(title) + step) % len(titles)])

    choices = [
        Choice(
            Button(event.name, partial(pick, key, event), _KEYS[n : n + 1]),
            [Remark(outcome_of(event))],
            ", ".join(dict.fromkeys(cards)),
        )
        for n, (key, event, cards) in enumerate(groups[title])
    ]
    following = Button("Next group", partial(turn, 1), "Tab")
    return Panel(title, choices, others=[back, following], tall=True, keys=tab_keys(turn))
