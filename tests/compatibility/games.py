"""Short saved games that between them hold every kind of action and event."""

import json
from contextlib import suppress
from functools import partial
from itertools import islice, product
from random import Random

from battlematrix import (
    AgreeToEnd,
    Decline,
    Decree,
    Disarm,
    Effect,
    FinishDeploying,
    FireTrigger,
    Limber,
    Note,
    Order,
    PickPair,
    PlayWith,
    Put,
    Refused,
    Remove,
    RuleOn,
    Skip,
    Target,
)
from battlematrix.battle.game import Game
from battlematrix.battle.rules import rulebook as battle_book
from battlematrix.bots.levels import make_bot
from battlematrix.bots.random_story_player import Storyteller
from battlematrix.content import bundled_files
from battlematrix.content.loading import load_ruleset, load_scenario, load_story
from battlematrix.content.timing import When
from battlematrix.story.forms import forms_for
from battlematrix.story.game import StoryGame
from battlematrix.story.rules import rulebook as story_book
from tests.compatibility.facts import kinds_in
from tests.play.wild import wild_action, wild_event

_MOST_STEPS = 250
_BATTLE_SEEDS, _STORY_SEEDS, _MORE_SEEDS = range(3), range(6), range(100, 200)
_BATTLES = {
    "pbom": ({}, {"firer_picks_stands": False, "order": "initiative"}),
    "pbom-cards": ({"real_cards": True, "lenient": True}, {}),
    "battle-matrix": ({"umpired": True, "dice": "typed"}, {"limbering": "half"}),
    "battle-matrix-cards": ({"dice": "click"}, {}),
    "battle-matrix-1944": ({"dice": "typed-secret"}, {}),
    "pbom-full": ({}, {}),
}
"""By preset: how it is played, and the switches that are thrown."""
_SCRIPTED = {
    "event SavesWaived": ("save", Decline(for_round=True)),
    "event LeniencyAsked": ("spot", PlayWith(lenient=True)),
}
"""Events that random play seldom reaches, each with a task and the action that then causes it."""


def every_kind(game):
    codec = (battle_book if game == "battle" else story_book).CODEC
    return {*(f"action {name}" for name in codec._actions), *(f"event {name}" for name in codec._events)}


def write_games(folder, scratch):
    """Gives the kinds of action and event that no game holds."""
    return sorted(_write_battles(folder, scratch) | _write_stories(folder, scratch))


def _write_battles(folder, scratch):
    scenario, wanted = load_scenario(folder / "scenario.yaml"), every_kind("battle")
    wanted |= {"undo by umpire", "undo by player"}
    players = {}
    for preset, (options, switches) in _BATTLES.items():
        rules = load_ruleset(preset)
        rules = rules.model_copy(update={"rows": (*rules.rows, *scenario.rules.rows), **switches})
        ruled = scenario.model_copy(update={"rules": rules})
        play = players[preset] = partial(_battle, ruled, options, wanted, scratch)
        lines = _best(map(play, _BATTLE_SEEDS), wanted, halted=options.get("dice") == "typed")
        _keep(lines, folder / f"{preset}.battle", wanted)
    return _play_on(players, wanted, folder)


def _write_stories(folder, scratch):
    wanted, players = every_kind("story"), {}
    _campaign(folder / "campaign.battle", wanted)
    for story in map(load_story, bundled_files.bundled("stories")):
        # The campaign above has the battlefields, which are most of a file.
        story = story.model_copy(
            update={"areas": tuple(a.model_copy(update={"table": None}) for a in story.areas)}
        )
        name = f"story-{story.rules.name}"
        play = players[name] = partial(_story, story, wanted, scratch)
        _keep(_best(map(play, _STORY_SEEDS), wanted), folder / f"{name}.battle", wanted)
    return _play_on(players, wanted, folder)


def _play_on(players, wanted, folder):
    """Tries more seeds while anything is wanted, and keeps each game that has some of it. Gives what is left."""
    for seed, (name, play) in product(_MORE_SEEDS, players.items()):
        if not wanted:
            break
        lines = play(seed)
        if any(kinds_in(line) & wanted for line in lines[1:]):
            _keep(_best([lines], wanted), folder / f"{name}-{seed}.battle", wanted)
    return wanted


def _keep(lines, path, wanted):
    path.write_bytes(b"".join(lines))
    wanted.difference_update(*map(kinds_in, lines[1:]))


def _best(tries, wanted, halted=False):
    """The game with most that is wanted, cut after the last of it. A `halted` one ends half-way through an action."""
    cuts = []
    for lines in tries:
        firsts = {
            kind: n for n, line in reversed(list(enumerate(lines))[1:]) for kind in kinds_in(line) & wanted
        }
        ends = range(max([min(12, len(lines) - 1), *firsts.values()]), len(lines))
        if end := next((n for n in ends if not halted or json.loads(lines[n]).get("asks")), None):
            cuts.append((-len(firsts), sum(map(len, lines[: end + 1])), lines[: end + 1]))
    return min(cuts)[2]


def _lines_of(game, scratch):
    with game:
        game.save_as(scratch / "try.battle", force=True)
    return (scratch / "try.battle").read_bytes().splitlines(keepends=True)


def _attempt(game, seat, action):
    with suppress(Refused):
        return game.act(seat, action, game.number(seat))


def _battle(scenario, options, wanted, scratch, seed):
    game, chance = Game.new(scenario, seed=seed, **options), Random(seed)
    bots = {seat: make_bot("random", seat, seed) for seat in ("red", "blue", "umpire")}
    meddling = _meddling(game) if options.get("umpired") else iter(())
    unseen = set(wanted)
    if options.get("umpired"):
        # A ruling made during deployment waits for the battle to begin.
        _attempt(game, "umpire", Decree(effects=(Effect(kind="points", by=1, target=Target(side="blue")),)))
    for _ in range(_MOST_STEPS):
        if not (asked := game.view("table").asked):
            break
        view = game.view(asked[0].player)
        if view.turn and view.prompt.task in ("spot", "move", "shoot"):
            for action in islice(meddling, 4):
                _attempt(game, "umpire", action)
        if view.may_argue and chance.random() < 0.3:
            _attempt(game, view.may_argue[0], wild_event(chance, game.view(view.may_argue[0])))
        elif game.view(view.seat).can_undo and chance.random() < 0.15:
            game.undo(view.seat)
        for kind, (task, action) in _SCRIPTED.items():
            if kind in unseen and view.prompt.task == task and _attempt(game, view.seat, action):
                unseen.remove(kind)
        guns = [Limber(pieces=(each.id,), limbered=not each.limbered) for each in view.units]
        for action in (*guns, *(wild_action(chance, view) for _ in range(30))):
            if (kind := f"action {type(action).__name__}") in unseen and _attempt(game, view.seat, action):
                unseen.remove(kind)
                break
        if (view := game.view(view.seat)).prompt:
            game.act(view.seat, bots[view.prompt.side].choose(view), view.number)
    return _lines_of(game, scratch)


def _meddling(game):
    """All that an umpire can do."""
    reds = Target(side="red")
    yield Note(text="Tea at four.")
    game.undo("umpire")
    view = game.view("umpire")
    side = view.turn.side
    for counter in (each for each in view.counters if each.side != side):
        yield PickPair(pair=(view.friends(side)[0].id, counter.id))
    yield RuleOn(roll="spot", need=6)
    later = Effect(kind="modify", what="hit", by=-1, target=reds, lasts=1)
    for _ in range(2):
        yield Decree(effects=(later,), name="Gout", when=When(round=3), secret_to="umpire")
    first, second = (each.id for each in game.view("umpire").triggers if each.name == "Gout")
    yield FireTrigger(trigger=first)
    yield Disarm(trigger=second)
    yield Decree(effects=(Effect(kind="modify", what="spot", by=1, target=reds),), secret_to="red")
    yield Decree(effects=(Effect(kind="modify", what="hit", by=1, target=reds),), secret_to="red")
    yield Decree(
        effects=(Effect(kind="strength", what="stands", by=-1, target=Target(side="blue"), lasts=1),)
    )
    yield Decree(effects=(Effect(kind="visibility", what="revealed", target=Target(side="blue")),))
    yield Decree(effects=(Effect(kind="spawn", what="civilians", by=1, at=(2, 13), target=reds),))
    yield Put(order=Order(piece=game.view("umpire").units[-1].id, to=(2, 12)))
    yield Remove(piece=game.view("umpire").units[-1].id)
    yield Decree(effects=(Effect(kind="strength", what="stands", by=1, target=Target(side="blue")),))
    yield PlayWith(dice="click", lenient=True)
    yield PlayWith(dice="typed")
    yield Skip()


def _story(story, wanted, scratch, seed):
    """With switches thrown at random, and a liking for what has not been done yet."""
    chance = Random(seed)
    switches = [name for name in story.rules.switches if chance.random() < 0.5]
    try:
        game = StoryGame.new(story, seed=seed, switches=switches)
    except Refused:
        game = StoryGame.new(story, seed=seed)
    teller, unseen = Storyteller(chance), wanted - {"action CallEnd"}
    for step in range(_MOST_STEPS):
        if (table := game.view("table")).over:
            break
        unseen |= wanted & {"action CallEnd"} if step == 20 else set()
        for view in map(game.view, (*table.seats, "umpire")):
            for form in forms_for(view):
                kind = f"action {type(form.action).__name__}"
                if kind in unseen and _attempt(game, view.seat, teller.fill(view, form)):
                    unseen.remove(kind)
        if asked := game.view("table").asked:
            view = game.view(chance.choice(asked))
            _attempt(game, view.seat, teller.choose(view) or forms_for(view)[0].filled())
    return _lines_of(game, scratch)


def _campaign(path, wanted):
    """One battle is called off, one is fought and brought back, and the story is left waiting for a third."""
    with StoryGame.new("river-war", seed=1, save=path) as war:
        _until_armies_meet(war)
        _take(war, "league", "CallOff")
        _until_armies_meet(war)
        with war.battle() as battle:
            _deploy(battle)
            _attempt(battle, "umpire", AgreeToEnd())
            bot = make_bot("random", "all", 1)
            while asked := battle.view("table").asked:
                _attempt(battle, asked[0].player, bot.choose(battle.view(asked[0].player)))
            war.bring_back(battle)
            fought = battle.path
        fought.unlink()
        _until_armies_meet(war)
        with war.battle() as battle:
            _deploy(battle)
    wanted.difference_update(*map(kinds_in, path.read_bytes().splitlines()[1:]))


def _deploy(battle):
    for side in battle.view("table").sides:
        _attempt(battle, side.id, FinishDeploying())


def _until_armies_meet(war):
    for _ in range(_MOST_STEPS):
        view = war.view("table")
        if _take(war, "league", "Fight"):
            return
        away = view.cast["first"].area != "bridge"
        if not (away and _take(war, "league", "Argue", "March", about="first", to="bridge")):
            any(_take(war, view.asked[0], kind) for kind in ("Begin", "Roll", "Pass"))
    raise AssertionError("the armies never met")


def _take(game, seat, kind, label="", **values):
    forms = (each for each in forms_for(game.view(seat)) if type(each.action).__name__ == kind)
    form = next((each for each in forms if each.label.startswith(label)), None)
    return form and _attempt(game, seat, form.filled(**values))
