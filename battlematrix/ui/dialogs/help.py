"""The help dialog, which lists the keys."""

from collections.abc import Mapping

from battlematrix.drawing import theme
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.common import show_page
from battlematrix.ui.widgets.panel_layout import Columns, Fact, Item, Text, heading

CREDIT = (
    "Matrix Games were invented by Chris Engle, and “Matrix Game” is his trademark. The card rules are by "
    "Bob Cordery and Anthony. The rules come from Matrix Gamer 2, 21 and 27 and Hamster Press’s free rules; "
    "Engle allows non-commercial use with credit. This program is unofficial."
)

_TURN = (
    "In your turn, move, then shoot, and argue when the rules allow. "
    "You get one spotting roll, before or after all your movement. "
    "The yellow button is the usual next thing to do. Every step is saved as you play."
)

_COLUMNS = (
    {
        "Moving": {
            "Spot": "S",
            "Select": "click, or Tab",
            "Select several": "drag a box, or Shift+click",
            "Move": "drag, or arrows and Enter",
            "Add a waypoint": "W",
            "Drop the last waypoint": "Del",
            "Wheel": "the yellow knob, or Q and E",
            "Form line": "L",
            "Form column": "C",
            "Move one stand": "Ctrl+drag, or O",
            "Roll to move": "D",
            "Go prone, or stand up": "P",
            "Reveal a counter": "R",
            "Finish moving": "N",
            "Take back": "Ctrl+Z",
        },
        "Deploying": {"Next piece": "Tab", "Put it down anywhere": "A, then arrows"},
    },
    {
        "Shooting": {
            "Fire": "click a unit, then its target",
            "Next target": "T",
            "Aim one stand": "drag from it to another",
            "Fire all": "F, then Enter",
            "Range by tape": "type it over a target",
            "End the turn": "X",
        },
        "Arguing": {
            "Argue": "A",
            "Another player breaks in": "I",
            "Take a reading": "Enter, or Ctrl+1 to 3",
            "Aim with no mouse": "Tab or arrows, then K",
            "Effects in force": "J",
        },
        "Against the computer": {
            "Hint": "H",
            "Skip its turn": "Space",
            "Pause": "P",
            "Change its pace": "T",
        },
        "On the start screen": {"Pick a battle": "arrows"},
    },
    {
        "Looking": {
            "Ruler": "M",
            "Shade dead ground": "V",
            "Zoom": "wheel, or + and -",
            "Pan": "drag the ground, or arrows",
            "Fit the table": "Z",
            "Step through the log": "PgUp and PgDn",
            "The rules in force": "F2",
            "Where everything stands": "F3",
            "Read the table from a photograph": "K",
            "Full screen": "F11",
        },
        "Sharing": {
            "Show your secrets": "Space",
            "Hide them": "H",
            "Call the umpire": "Ctrl+U",
            "Invite phones": "F4",
            "Set up the projector": "F5",
            "Black it out": "F6",
            "Clear its marks": "F7",
            "Change its look": "F8",
        },
    },
)


def show_help(app: App) -> None:
    columns = Columns([_listed(column) for column in _COLUMNS])
    show_page(app, "How to play", [Text(_TURN, theme.TEXT), columns, Text(CREDIT, size=11)], 1080, "?")


def show_keys(app: App, title: str, advice: str, *columns: Mapping[str, Mapping[str, str]]) -> None:
    """Shows a screen's own keys. Each column has topics, and each topic has jobs with their keys."""
    show_page(app, title, [Text(advice, theme.TEXT), Columns([*map(_listed, columns)])], 900, "?")


def _listed(topics: Mapping[str, Mapping[str, str]]) -> list[Item]:
    items: list[Item] = []
    for topic, jobs in topics.items():
        items += [heading(topic), *(Fact(job, keys) for job, keys in jobs.items())]
    return items
