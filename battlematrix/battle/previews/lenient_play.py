"""A request for lenient play, in words, and who has yet to answer it."""

from battlematrix.battle.view import View
from battlematrix.battle.words import listed


def yet_to_agree(view: View) -> list[str]:
    """The sides that have yet to agree. Empty unless a side has asked."""
    if not view.asking_leniency or view.score:
        return []
    playing = {piece.side for piece in view.pieces} if view.round else {side.id for side in view.sides}
    return [side.id for side in view.sides if side.id in playing.difference(view.asking_leniency)]


def about_request(view: View) -> str:
    if not (others := yet_to_agree(view)):
        return ""
    asking, waited = (listed(map(view.name_of, sides)) for sides in (view.asking_leniency, others))
    return f"{asking} asked for lenient play, which lets a long move or a doubtful shot stand. {waited} must agree."
