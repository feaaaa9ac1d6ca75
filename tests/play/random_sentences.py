"""Things that a player might type in the box, and an argument drafted from one on a phone."""

from battlematrix.content.event_library import bundled_events
from battlematrix.engine.drafts import Drafts
from tests.phones.thumb import Thumb

_WHENS = ("next round", "in round 2", "every round", "if anyone enters {place}", "when {name} is destroyed")
_AMOUNTS = ("for two rounds", "by 3 inches", "by 9999 inches", "for 0 rounds", "for the rest of the game")


def random_sentence(chance, view):
    """One of the library's ways of saying an event, perhaps with a name, a place, an amount or a condition."""
    places = [each.name for each in (*view.field.features, *view.objectives) if each.name]
    name = chance.choice([*(piece.name for piece in view.pieces), "my men", "their guns", "everyone"])
    place = chance.choice([*places, "the woods", "the north edge"])
    words = [chance.choice(chance.choice(list(bundled_events().values())).said_as)]
    for odds, more in ((0.6, (name,)), (0.3, (f"at {place}",)), (0.2, _AMOUNTS), (0.35, _WHENS)):
        if chance.random() < odds:
            words.insert(chance.choice((0, len(words))), chance.choice(more))
    return " ".join(words).replace("{name}", name).replace("{place}", place)


def shown(thumb):
    """Less the ids of its buttons, and what only lasts as long as its page."""
    sheet = thumb["play"]
    return sheet["title"], thumb.buttons, [(each.get("text"), each.get("figure")) for each in sheet["items"]]


def drafted_argument(chance, game, player, tally):
    """Says a sentence on the player's phone, and takes a reading of it. Gives the action that would be sent, if any.

    The draft must come back from its file as it was, and change nothing on the page of anybody else.
    """
    others = ["table", *(side.id for side in game.view("table").sides if not player.startswith(side.id))]
    thumb, sent = Thumb(game, player), []
    pages = [Thumb(game, seat).handset.frame().parts for seat in others]
    thumb.handset.seat.step_up(player, True)
    if not thumb.handset.seat.floor:
        game.drafts.drop_all(thumb.handset.seat.owner)
        return None
    thumb.say(random_sentence(chance, thumb.view))
    tally["sentences said"] += 1
    tally["sentences with a reading"] += "Take it" in thumb.buttons
    thumb.send(do="press", id=thumb["play"]["main"]["id"])
    for _ in range(4):
        if thumb["play"]["main"] is None:
            pieces, table = thumb.view.pieces, thumb.view.field.table
            anywhere = (chance.uniform(0, table.width), chance.uniform(0, table.depth))
            thumb.tap(chance.choice([anywhere, *(piece.bases[0].centre for piece in pieces)]))
    if "In secret" in thumb.buttons and chance.random() < 0.3:
        thumb.press("In secret")

    game.save_drafts()
    before, game.drafts = shown(thumb), Drafts(game.path)
    thumb = Thumb(game, player)
    assert shown(thumb) == before, f"the draft came back otherwise: {shown(thumb)} was {before}"
    assert [Thumb(game, seat).handset.frame().parts for seat in others] == pages, "a draft showed elsewhere"
    tally["drafts that came back"] += 1

    thumb.handset.seat._send = lambda action, seat: sent.append(action)
    if (main := thumb["play"]["main"]) and main["id"]:
        thumb.send(do="press", id=main["id"])
    game.drafts.drop_all(thumb.handset.seat.owner)
    return next(iter(sent), None)
