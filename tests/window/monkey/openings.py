"""Where a monkey is put down, so that it also plays in places that chance alone would seldom reach."""

import json
from contextlib import suppress
from itertools import islice
from random import Random

import pygame

from battlematrix.battle.actions import AgreeToEnd, Propose
from battlematrix.battle.game import Game
from battlematrix.bots.random_bot import RandomBot
from battlematrix.bots.random_story_player import random_play
from battlematrix.content.bundled_files import bundled
from battlematrix.content.loading import load_scenario
from battlematrix.errors import Refused
from battlematrix.sentences.readers import READERS
from battlematrix.story.actions import Begin, Fight
from battlematrix.story.game import StoryGame
from battlematrix.ui.editor.open_editor import edit_army, new_battle
from battlematrix.ui.editor.quick_battle import quick_battle
from battlematrix.ui.editor.screen import edit_scenario
from battlematrix.ui.open_game import open_file, replay_file, show_game
from battlematrix.ui.rules_screen.open_rules import edit_rules
from battlematrix.ui.settings import armies_folder, rulesets_folder, scenarios_folder
from battlematrix.ui.setup.battle_setup import BattleSetUp
from battlematrix.ui.story.setup import StorySetUp
from tests.fuzz.originals import club_scenario, osm_village
from tests.importers import exports, spreadsheets
from tests.play.random_tables import load
from tests.story.table import story
from tests.window.author import YARD
from tests.window.fields import MUSTER, skirmish

_DEADLY = "matrices: {hit: {open: {short: 2, medium: 3}}, duck: {open: {short: 6, medium: 6}}}"
_BATTLES = (
    skirmish(f"order: initiative, {_DEADLY}", victory="argument"),
    skirmish(
        f"movement: variable, hits: mark, limbering: half, {_DEADLY}", "battle-matrix-cards", "argument"
    ),
    MUSTER,
    skirmish("firer_picks_stands: false, flat_need: 3", "pbom", "argument"),
    skirmish("flat_need: 3", "pbom-cards", "argument").replace("id: blue", "id: blue\n    players: 2"),
    skirmish("", "battle-matrix-cards").replace("Rifles", "Стрелки лейб-гвардии Ἀθῆναι полка"),
)
_TASKS = ("deploy", "move", "shoot", "save", "losses", "judge", "confirm", "initiative", "last-call", "close")
_ARMY = "name: Foot\nunits: [{name: Line, type: infantry, stands: 3}]\n"


def lay_out_files(folder):
    """Good and bad ones to be dropped or opened, and some on the player's shelves."""
    village = exports.geojson(exports.area(exports.box(100, 100, 200, 180), building="yes"))
    files = {
        "battle.yaml": skirmish().encode(),
        "mistyped.yaml": skirmish().replace("woods", "wodds").encode(),
        "army.yaml": _ARMY.encode(),
        "mat.png": exports.saved(exports.quartered()),
        "torn.jpg": b"\xff\xd8\xff",
        "rooms.dd2vtt": json.dumps(exports.vtt()).encode(),
        "village.geojson": json.dumps(village).encode(),
        "order of battle.csv": exports.ORDER_OF_BATTLE,
        "empty.battle": b"",
        "club.yaml": json.dumps(club_scenario()).encode(),
        "village.osm": osm_village(),
        "list.xls": spreadsheets.XLS,
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
    damaged = folder / "damaged.battle"
    with Game.new(load_scenario(folder / "battle.yaml"), seed=1, save=damaged) as game:
        _play(game, Random(0), "shoot")
    damaged.write_bytes(damaged.read_bytes()[:-40] + b"\n")
    for shelf, name, text in (
        (scenarios_folder(), "Yard", YARD),
        (scenarios_folder(), "Broken", "name: [1"),
        (armies_folder(), "Foot", _ARMY),
        (rulesets_folder(), "Club", "name: Club\nbase: pbom\n"),
    ):
        shelf.mkdir(parents=True, exist_ok=True)
        (shelf / f"{name}.yaml").write_text(text, encoding="utf-8")
    return [*(folder / name for name in files), damaged, folder / "missing.yaml", folder]


def _scenario(monkey, texts=_BATTLES):
    path = monkey.folder / "chosen.yaml"
    path.write_text(monkey.chance.choice(texts).replace("rounds: 2", "rounds: 3"), encoding="utf-8")
    return load_scenario(path)


def _play(game, chance, task):
    """At random, until somebody is asked that, or for a while. Says whether they are."""
    bot = RandomBot(chance)
    for step in range(120):
        asked = game.view("table").asked
        if not asked or any(prompt.task == task for prompt in asked):
            return bool(asked)
        if task in ("close", "over") and step == 12:
            with suppress(Refused):
                game.act("umpire", AgreeToEnd(), game.number("umpire"))
            continue
        view = game.view(asked[0].player)
        game.act(view.seat, bot.choose(view), view.number)
    return False


def _battle(monkey, tasks=(*_TASKS, "over"), tries=4, **options):
    chance = monkey.chance
    task = chance.choice(tasks)
    for _ in range(tries):
        scenario = _scenario(monkey)
        game = Game.new(
            scenario,
            dice=chance.choice(["automatic", "automatic", "click", "typed"]),
            lenient=chance.random() < 0.4,
            real_cards=scenario.rules.uses_cards and chance.random() < 0.2,
            **options,
        )
        if _play(game, chance, task) or task == "over":
            break
    return game


def _club_battle(monkey, *tasks, **options):
    dice = monkey.chance.choice(["automatic", "automatic", "typed-secret"])
    game = Game.new(load(club_scenario()), dice=dice, **options)
    _play(game, monkey.chance, monkey.chance.choice(tasks))
    show_game(monkey.app, game)
    monkey.key("Space")


def _story(monkey):
    chance, tale = monkey.chance, story(monkey.chance.choice(sorted(bundled("stories"))))
    switches = [each for each in tale.rules.switches if chance.random() < 0.3]
    game = StoryGame.new(tale)
    # Some switches do not go together.
    with suppress(Refused):
        game = StoryGame.new(tale, switches=switches, by_post=chance.random() < 0.3)
    for _ in islice(random_play(game, chance), chance.choice([0, 3, 8, 20, 40, 2000])):
        pass
    return game


def start_screen(monkey):
    pass


def setting_up(monkey):
    if monkey.chance.random() < 0.6:
        BattleSetUp(monkey.app, _scenario(monkey)).open()
    else:
        StorySetUp(monkey.app, story(monkey.chance.choice(sorted(bundled("stories"))))).open()


def rules(monkey):
    edit_rules(monkey.app, _scenario(monkey).rules, lambda rules: None)
    if monkey.chance.random() < 0.3:
        monkey.key("S")
        monkey.send(pygame.Event(pygame.TEXTINPUT, text="Club"))


def battle(monkey):
    show_game(monkey.app, _battle(monkey))


def rare_question(monkey):
    show_game(monkey.app, _battle(monkey, ("initiative", "initiative", "losses", "confirm"), tries=12))


def turn(monkey):
    show_game(monkey.app, _battle(monkey, ("move", "shoot")))
    monkey.key("Space")


def arguing(monkey):
    show_game(monkey.app, _battle(monkey, ("shoot",)))
    for key in "Space", "A", "Ctrl+F", "E":
        monkey.key(key)


def saying(monkey):
    _club_battle(monkey, "move", "shoot")
    monkey.key("A")
    READERS.best(monkey.app.screen.session.view.rules, wait=True)
    if monkey.chance.random() < 0.4:
        monkey.key("Ctrl+L")


def photographing(monkey):
    _club_battle(monkey, "deploy", "move", "move")
    monkey.key("K")
    if monkey.chance.random() < 0.9:
        monkey.photograph()


def setting_triggers(monkey):
    _club_battle(monkey, "deploy", "move", "shoot", "roll", umpired=True)
    monkey.key(monkey.chance.choice(["Ctrl+T", "Ctrl+T", "J", "O"]))


def editing_a_clubs(monkey):
    if monkey.chance.random() < 0.3:
        edit_rules(monkey.app, load(club_scenario()).rules, lambda rules: None)
    else:
        edit_scenario(monkey.app, monkey.folder / "club.yaml")
        monkey.key(monkey.chance.choice("1234567"))


def umpiring(monkey):
    show_game(monkey.app, _battle(monkey, ("deploy", "spot", "spot", "shoot", "judge"), umpired=True))
    monkey.key("Space")


def solo(monkey):
    show_game(monkey.app, _battle(monkey, bots={"red": monkey.chance.choice(["random", "rush"])}))


def _dragged_on_the_table(monkey):
    game = Game.new(_scenario(monkey, _BATTLES[1:2]))
    _play(game, monkey.chance, "spot")
    counter = next(each for each in game.view("table").counters if each.side == "blue")
    game.act("blue", Propose(counter=counter.id, to=(20, 20)), game.number("blue"))
    show_game(monkey.app, game)
    monkey.key("Space")


def projecting(monkey):
    monkey.chance.choice([turn, turn, _dragged_on_the_table, telling])(monkey)
    monkey.key("F5")
    if not monkey.app.projector.table.window:
        monkey.key(monkey.chance.choice("W2"))
    if monkey.chance.random() < 0.6:
        monkey.key("Enter")


def telling(monkey):
    show_game(monkey.app, _story(monkey))


def campaign(monkey):
    tale = story("river-war")
    cast = tuple(each.model_copy(update={"area": tale.cast[0].area}) for each in tale.cast[::2])
    game = StoryGame.new(tale.model_copy(update={"cast": cast}))
    for action in Begin(), Fight(cast[0].area):
        game.act("duchy", action, game.number("duchy"))
    show_game(monkey.app, game)


def replay(monkey):
    show_game(monkey.app, game := monkey.chance.choice([_battle, _story])(monkey))
    replay_file(monkey.app, game.path)


def editing(monkey):
    edit_scenario(monkey.app, monkey.chance.choice([monkey.folder / "battle.yaml", "first-contact"]))
    monkey.key(monkey.chance.choice("123456"))


def making(monkey):
    app = monkey.app
    monkey.chance.choice([new_battle, quick_battle, lambda app: edit_army(app, None, str)])(app)


def importing(monkey):
    name = monkey.chance.choice(
        ["mat.png", "rooms.dd2vtt", "village.geojson", "village.osm", "order of battle.csv", "list.xls"]
    )
    open_file(monkey.app, monkey.folder / name)


OPENINGS = (
    *(start_screen, setting_up, rules, battle, turn, arguing, umpiring, solo, projecting),
    *(telling, campaign, replay, editing, making, importing, rare_question, telling),
    *(saying, photographing, setting_triggers, editing_a_clubs),
)
