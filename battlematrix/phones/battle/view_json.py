"""The parts of a page that follow from the view alone, as JSON: heading, scenery, pieces and log."""

from collections.abc import Callable

from battlematrix.battle.log import LogLine
from battlematrix.battle.pieces import Counter, Piece
from battlematrix.battle.previews.piece_descriptions import label_of
from battlematrix.battle.view import View
from battlematrix.battle.words import stage
from battlematrix.engine.seats import TABLE, side_of
from battlematrix.phones.battle.overlay_json import piece_json, tag_json
from battlematrix.phones.messages import as_text, spot
from battlematrix.phones.panel_json import Json


def heading(view: View) -> Json:
    turn = view.turn
    step = "argue" if view.case else turn.step if turn else ""
    whose = turn and ("you" if turn.side == side_of(view.seat) else view.side(turn.side).name)
    return {
        "game": view.name,
        "seat": "The table" if view.seat == TABLE else view.name_of(view.seat),
        "watching": view.seat == TABLE,
        "colour": "" if view.seat == TABLE else view.side(side_of(view.seat)).colour,
        "stage": stage(view),
        "turn": turn and {"name": whose, "colour": view.side(turn.side).colour},
        "step": step.capitalize(),
    }


def scenery(view: View) -> Json:
    """The objectives' flags, and the areas of effects."""
    scores = view.score.scores if view.score else ()
    holders = {index: view.side(score.side).colour for score in scores for index in score.objectives}
    flags = [{"at": spot(each.at), "ink": holders.get(n, "gold")} for n, each in enumerate(view.objectives)]
    tags = [tag_json(f"{each.name} · {each.points}", each.at, "gold") for each in view.objectives]
    areas = []
    for force in view.effects:
        ink = "gold" if force.audience == TABLE else "secret"
        if outline := force.effect.target.area or force.effect.line:
            tags.append(tag_json(force.name, min(outline, key=lambda point: point[1]), ink))
            if force.effect.subject != "ground":
                areas.append({"points": [*map(spot, (*outline, outline[0]))], "ink": ink})
    return {"flags": flags, "areas": areas, "tags": tags}


class Scene:
    """Most steps change one piece, so the others' drawings are kept."""

    def __init__(self) -> None:
        self._conditions: object = None
        self._drawn: dict[str, tuple[Piece, str]] = {}

    def pieces(self, view: View, say: Callable[[str], str]) -> dict[str, str]:
        """`say` puts a label's lengths in the seat's units."""
        conditions = (view.field, view.effects, view.score, say)
        kept = self._drawn if conditions == self._conditions else {}
        self._conditions = conditions
        self._drawn = {
            piece.id: old
            if (old := kept.get(piece.id)) and old[0] == piece
            else (piece, _drawn(view, piece, say))
            for piece in view.pieces
        }
        return {name: text for name, (_, text) in self._drawn.items()}


def _drawn(view: View, piece: Piece, say: Callable[[str], str]) -> str:
    dummy = isinstance(piece, Counter) and not piece.units and bool(view.score or piece.secret)
    label = label_of(view, piece)
    tag = {"text": say(label.text), "ink": label.tone} if label else None
    return as_text(piece_json(view, piece) | {"faint": dummy, "tag": tag})


def log_line(view: View, line: LogLine) -> Json:
    told = {
        "text": line.text,
        "topic": line.topic,
        "colour": line.side and view.side(line.side).colour,
        "secret": line.secret,
        "headline": line.headline,
        "places": [*map(spot, line.places)],
        "tracks": [[*map(spot, track)] for track in line.tracks],
        "dice": [[die.face, None if die.need is None else die.succeeded] for die in line.dice],
    }
    return {key: value for key, value in told.items() if value}
