"""A scenario's hints name an action in braces, and each kind of screen says how to take it."""

import re

from battlematrix.battle.hints import hint_for
from battlematrix.content.scenario import Hint
from battlematrix.interaction.battle.session import Session

HOW = {
    "spot": ("press Enter", "tap Spot"),
    "finish moving": ("press Enter", "tap Finish moving"),
    "end turn": ("press Enter", "tap End turn"),
    "done": ("press Enter", "tap Done"),
    "undo": ("press Ctrl+Z", "tap Undo"),
    "argue": ("press A", "tap Argue"),
    "no save": ("press N", "tap No save"),
    "go prone": ("press P", "tap Go prone"),
    "briefing": ("press B", "tap Briefing"),
    "ruler": ("press M", "tap Ruler"),
    "waypoint": ("press W", "tap Waypoint"),
    "pick": ("click", "tap"),
    "pick several": ("drag a box round them", "tap one, then Several"),
    "aim": (
        "point at an enemy to see the odds, and click to fire",
        "tap an enemy to see the odds, and tap Fire",
    ),
    "fire all": ("press F", "tap Fire all"),
    "move": ("drag", "tap and then drag"),
}
"""With a mouse and keys, and by touch."""


def hint_now(session: Session) -> Hint | None:
    """The one for what is being asked, in this screen's words."""
    prompt = session.prompt
    if prompt is None or session.curtain:
        return None
    if session.floor and session.view.stage == "turn" and not prompt.unit:
        return None

    def how(found: re.Match[str]) -> str:
        words = HOW[name][session.touch] if (name := found[1].lower()) in HOW else found[0]
        return words[0].upper() + words[1:] if found[1][0].isupper() else words

    hint = hint_for(session.view, prompt)
    return hint and hint.model_copy(update={"text": re.sub(r"\{([\w ]+)\}", how, hint.text)})
