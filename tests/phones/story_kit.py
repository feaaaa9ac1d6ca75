"""Stories that have begun, and a phone for each seat."""

from battlematrix.interaction.story.phone_session import PhoneGroup
from battlematrix.phones.links import seats_of
from battlematrix.phones.story.page import StoryPage
from battlematrix.story.actions import Begin, Fight
from tests.doors import Game
from tests.phones.thumb import Thumb
from tests.story.table import story


def do(game, seat, action):
    game.act(seat, action, game.number(seat))


def begun(content, *switches, **options):
    content = story(content) if isinstance(content, str) else content
    game = Game.new(content, seed=1, switches=switches, **options)
    do(game, game.view("table").asked[0], Begin())
    return game


def phones_for(game):
    group = PhoneGroup(game)
    return group, {seat: Thumb(game, seat, StoryPage(group, seat)) for seat in seats_of(game)}


def at_the_bridge(**options):
    """The river war, with every force in one area."""
    content = story("river-war")
    field = next(each.area for each in content.cast if each.army)
    cast = [each.model_copy(update={"area": field}) if each.army else each for each in content.cast]
    game = begun(content.model_copy(update={"cast": tuple(cast), "barriers": ()}), players=3, **options)
    do(game, game.view("table").seats[0], Fight(field))
    return game
