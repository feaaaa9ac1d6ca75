"""What is there only to be read: the briefing, reserves, the effects in force, the cards and the umpire's notes."""

from dataclasses import dataclass
from functools import partial

from battlematrix.battle.arguing.effect_words import in_force_list
from battlematrix.battle.previews.aims_and_reserves import describe_due, objective_title, uses_left
from battlematrix.battle.triggers.words import armed_list
from battlematrix.battle.view import View
from battlematrix.battle.words import count, inches
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.panels import Button, Hand, HandCard, Heading, Item, Panel, Row
from battlematrix.remarks import Remark, fact


def briefing_items(view: View) -> list[Item]:
    reach = inches(view.rules.distances.objective)
    holding = f"After round {view.rounds}, you hold an objective if only your troops are within {reach}."
    return [
        Remark(view.briefing, "plain"),
        *(Remark(f"{view.name_of(side)}: {text}", "secret") for side, text in view.briefings.items() if text),
        *[Heading("Still to come")] * bool(coming := still_to_come(view)),
        *coming,
        Heading("Scoring"),
        *(fact(objective_title(view, each), count(each.points, "point"), "gold") for each in view.objectives),
        fact("Each enemy stand", count(view.rules.points_per_stand, "point"), "gold"),
        Remark(holding if view.objectives else ""),
    ]


def still_to_come(view: View) -> list[Item]:
    """Reserves, and what is left of a side's own arguments. Where several sides' are known, each says whose."""
    lines = [(each.side, describe_due(view, each)) for each in view.due]
    lines += [(side, uses_left(each)) for side, own in view.own_arguments.items() for each in own.values()]
    several = len(view.own_arguments) > 1
    return [Remark(f"{view.name_of(side)} · " * several + text, "secret") for side, text in lines]


def effects_in_force(view: View) -> list[Item]:
    """And the triggers that are armed."""
    armed = _remarks([(f"{each.heading}. {each.words}", each.secret) for each in armed_list(view)])
    return [*_remarks(in_force_list(view)), *[Heading("Armed")] * bool(armed), *armed]


def _remarks(lines: list[tuple[str, bool]]) -> list[Item]:
    return [
        Remark(f"{'(secret) ' * secret}{text}", "secret" if secret else "plain") for text, secret in lines
    ]


def cards_panel(view: View) -> Panel | None:
    if view.pack is None or not view.hand_sizes:
        return None
    items: list[Item] = []
    for player, size in view.hand_sizes.items():
        items.append(fact(view.name_of(player), count(size, "card")))
        items.append(Hand(view.rules, [*map(HandCard, view.hands.get(player, ()))]))
    return Panel("Cards", [*items, fact("Left in the pack", str(view.pack))], tall=True)


@dataclass
class NotesRead:
    """Kept as a draft, so that a restart does not bring old notes back."""

    count: int = 0


def unread_notes(session: Session) -> list[Item]:
    """What the umpire has told a side stays on its panel until it has been read."""
    view = session.view
    if view.seat in (TABLE, UMPIRE) or session.umpiring:
        return []
    notes = session.cached("notes", lambda: [line.text for line in view.log if line.kind == "umpires-note"])
    if not notes:
        return []
    reader = view.seat if len(view.side(side_of(view.seat)).seats) > 1 else side_of(view.seat)
    read = session.drafts.get(reader, NotesRead, None)
    unread = [Remark(text, "secret") for text in notes[read.count :]]
    done = Button("I have read it", partial(setattr, read, "count", len(notes)))
    return [*unread, Row([done])] if unread else []
