"""Random games of every ruleset, with random switches, undos and actions that are out of place.

Of each twenty seeds, ten are battles on a small random table, played to the end. After every step a referee
checks them by its own count, and a censor reads every seat's view for another's secrets. Two are twin battles, and
eight are twin stories, in which nobody may be able to tell two games with different secrets apart. Half of the battles
of each kind are a club's (`tests/play/club_games.py`). A quarter of all games are then saved and reopened, and must
give the same views.
"""

from collections import Counter

from tests.doors import Game
from tests.play.club_games import ClubGame, ClubTwins
from tests.play.random_games import RandomGame
from tests.play.random_stories import RandomStory
from tests.play.twin_tables import tables_for_one_hand, twin_tables
from tests.play.twins import Twins, check_alike

COUNT = 10_000
_SHARES = {
    "refereed battles": 5,
    "refereed club battles": 5,
    "twin battles": 1,
    "twin club battles": 1,
    "twin stories": 8,
}
_KINDS = [(kind, place) for kind, share in _SHARES.items() for place in range(share)]
_REACHED = ("triggers", "rows", "needs", "reserves", "sentences", "drafts", "real dice")


def _begin(kind, number, folder):
    match kind:
        case "refereed battles":
            return RandomGame(number)
        case "refereed club battles":
            return ClubGame(number, folder / "played.battle")
        case "twin battles":
            return Twins(number, tables_for_one_hand if number % 7 == 6 else twin_tables)
        case "twin club battles":
            return ClubTwins(number)
    return RandomStory(number)


def trial(seed, folder):
    lap, place = divmod(seed, len(_KINDS))
    kind, place = _KINDS[place]
    # Each kind is numbered by itself, since its ruleset and its dice go round with the number.
    playing = _begin(kind, lap * _SHARES[kind] + place, folder)
    if isinstance(playing, Twins):
        steps = len([check_alike(playing.games, playing.keeper) for _ in playing.steps()])
        game = playing.games[0]
    else:
        game, steps = playing.game, sum(1 for _ in playing.steps())
    counts = Counter({kind: 1, f"of {game.view('table').rules.name}": 1, "steps": steps})
    counts["refusals"] = playing.tally["refusals"]
    counts["undos"] = playing.tally["undos"] + playing.tally["umpire's undos"]
    counts.update({name: total for name, total in playing.tally.items() if name.startswith(_REACHED)})
    with game:
        if (seed + lap) % 4 == 0:
            game.save_as(folder / "game.battle")
            reopened = Game.open(folder / "game.battle", read_only=True)
            assert all(reopened.view(seat) == game.view(seat) for seat in game._seats), (
                "it reopened otherwise"
            )
            counts["reopened"] = 1
    return counts
