"""For tests that play either kind of game from the inside."""

from functools import cache

from pydantic import TypeAdapter

from battlematrix.battle.game import Game as BattleGame
from battlematrix.content.loading import load_playable
from battlematrix.content.scenario import Scenario
from battlematrix.content.story import Story
from battlematrix.story.game import StoryGame, game_class_for
from battlematrix.story.view import StoryView

_adapter = cache(TypeAdapter)


class Game(BattleGame):
    """A battle. Given a story, `new`, `open` and `recover` give a `StoryGame`, which is used in the same way."""

    @classmethod
    def new(cls, scenario, **options):
        content = scenario if isinstance(scenario, Scenario | Story) else load_playable(scenario)
        return (StoryGame.new if isinstance(content, Story) else super().new)(content, **options)

    @classmethod
    def open(cls, path, *, read_only=False):
        return game_class_for(path).open(path, read_only=read_only)

    @classmethod
    def recover(cls, path):
        return game_class_for(path).recover(path)


def all_of(view):
    """Every field of an inner view, promised or not, as JSON. Of a picture, only that there is one."""
    plain = _adapter(type(view)).dump_python(view, mode="json")
    if isinstance(view, StoryView):
        return plain | {"picture": bool(view.picture), "round": view.round, "over": view.over}
    plain["field"]["table"]["picture"] = bool(view.field.table.picture)
    return plain


def take_a_go(game, bots):
    """Lets one bot that is being asked something answer. False if none is."""
    for prompt in game.view("table").asked:
        if prompt.side in bots:
            view = game.view(prompt.player)
            game.act(prompt.player, bots[prompt.side].choose(view), view.number)
            return True
    return False
