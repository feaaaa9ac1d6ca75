"""Two games that differ only in one side's secrets, played in step.

That side is the keeper, and every other is an onlooker. Whether a rule has revealed a difference is judged
from the umpire's views alone, never from the views that are under test.
"""

from collections import Counter as Tally
from copy import copy
from dataclasses import fields
from random import Random

from battlematrix import (
    Argue,
    Deploy,
    Discard,
    FinishDeploying,
    Fire,
    GoProne,
    Judge,
    Placement,
    Recall,
    Refused,
    Roll,
    Withdraw,
)
from battlematrix.bots.levels import make_bot
from battlematrix.content.argument_rules import STRENGTHS
from battlematrix.engine.seats import side_of
from tests.doors import Game
from tests.play import twin_arguments
from tests.play.random_tables import dice_mode, is_umpired, load
from tests.play.twin_hands import dealt_otherwise
from tests.play.twin_tables import twin_tables
from tests.play.twin_verdicts import contents, reveals_a_difference
from tests.play.wild import seats_of, wild_action

_TRIES = 12
_MOST_STEPS = 130


class Leak(AssertionError):
    """Someone could tell the twins apart."""


def twin_steps(seed):
    """Yields (game_a, game_b, onlooker's side id) at the start and after each step that must leave them alike.

    The same two `Game` objects come every time. A step may be private, and change only one of them.
    """
    twins = Twins(seed)
    for _ in twins.steps():
        yield (*twins.games, twins.onlookers[0])


def same(what, one, other):
    if one != other:
        raise Leak(f"{what} differs:\n{one}\n{other}")


def check_alike(games, keeper):
    """Every seat but the keeper's and the umpire's gets the same bytes. The keeper is a side or one player."""
    for seat in seats_of(games[0].view("table")):
        if seat != "umpire" and keeper not in (seat, side_of(seat)):
            one, other = (game.view(seat) for game in games)
            for name in (each.name for each in fields(one)):
                _check_part(seat, name, getattr(one, name), getattr(other, name))


_found_alike = {}


def _check_part(seat, name, *pair):
    """Frozen values that passed last time are not compared again."""
    parts = [each if isinstance(each, tuple) else (each,) for each in pair]
    same(f"the length of {seat}'s {name}", *map(len, parts))
    for place, (one, other) in enumerate(zip(*parts, strict=True)):
        before = _found_alike.get((seat, name, place))
        if before and before[0] is one and before[1] is other and not isinstance(one, dict | list | set):
            continue
        same(f"{seat}'s {name}", one, other)
        if name not in ("field", "log"):
            # Text as well as value, so that the order of keys and the spelling of numbers count.
            same(f"{seat}'s {name}", repr(one), repr(other))
        _found_alike[seat, name, place] = one, other


class Twins:
    def __init__(self, seed, tables=twin_tables, level="random", dice=None):
        tables = tables(seed)
        self.keeper, self._side = tables.keeper, side_of(tables.keeper)
        options = {"seed": seed, "dice": dice or dice_mode(seed), "umpired": is_umpired(seed)}
        one, other = (Game.new(load(plan), **options) for plan in tables.plans)
        players = one.view("table").side(self._side).seats
        self._holders = players if self.keeper == self._side else (self.keeper,)
        self.games = [one, dealt_otherwise(other, self._holders, self.keeper == self._side)]
        self._floors = [Argue()] * 2
        self.onlookers = [side["id"] for side in tables.plans[0]["sides"] if side["id"] != self._side]
        self.tally = Tally()
        self._chance = Random(f"twins/{seed}")
        self._bots = {
            side: [make_bot(level, side, seed) for _ in self.games] for side in (*self.onlookers, self._side)
        }
        self._keepers_bot = make_bot("random", self.keeper, seed)
        self._deploying = [
            self._deploy(game, places) for game, places in zip(self.games, tables.places, strict=True)
        ]

    def steps(self):
        """Plays until the battle ends, or until there is no way on that keeps the secrets."""
        yield
        failures = 0
        for _ in range(_MOST_STEPS):
            prompt = self._chance.choice(self.games[0].view("table").asked)
            if self._chance.random() < 0.3 and self.keeper == self._side and self._in_private():
                self.tally["private steps"] += 1
                yield
            elif (self._chance.random() < 0.15 and self._argue()) or self._in_public(prompt):
                failures = 0
                yield
                if self._chance.random() < 0.1 and self._take_back(prompt.side):
                    self.tally["undos"] += 1
                    yield
            elif (failures := failures + 1) == _TRIES:
                return

    def _in_private(self):
        """The keeper does something in one game only."""
        index = self._chance.randrange(2)
        game = self.games[index]
        view = game.view(self.keeper)
        if view.round == 0:
            return next(self._deploying[index], False)
        if not (ours := [counter for counter in view.counters if counter.side == self.keeper]):
            return False
        counter = self._chance.choice(ours)
        if _attempt(game, self.keeper, GoProne(pieces=(counter.id,), prone=not counter.known.prone)):
            return False
        if self._chance.random() < 0.3:
            game.undo(self.keeper)
        return True

    def _deploy(self, game, places):
        """Takes one private step each time it is advanced, with second thoughts on the way."""
        keeper, chance = self.keeper, self._chance
        for name, at in places:
            for last in (False, True)[chance.random() < 0.6 :]:
                view = game.view(keeper)
                piece = next((unit.id for unit in view.reserve(keeper).units if unit.name == name), "dummy")
                view = game.act(keeper, Deploy(placements=(Placement(piece=piece, at=at),)), view.number)
                if not last:
                    if chance.random() < 0.5:
                        game.undo(keeper)
                    else:
                        dummies = (each.id for each in view.counters if each.centre == at)
                        game.act(
                            keeper, Recall(piece=next(dummies) if piece == "dummy" else piece), view.number
                        )
                yield True

    def _in_public(self, prompt):
        """Takes the same step in both games. False, with nothing changed, if it is refused or reveals."""
        seat, chance = prompt.player, self._chance
        views = [game.view(seat) for game in self.games]
        if prompt.task == "roll" and "typed" in views[0].dice[prompt.side] and chance.random() < 0.8:
            actions = [Roll(faces=tuple(chance.randint(1, 6) for _ in range(prompt.dice)))] * 2
        elif prompt.task in ("judge", "confirm") and self._cards_differ():
            return self._drop_it(prompt)
        elif seat == "umpire":
            # The umpire knows both sides' secrets, and may rate a secret argument differently in each game.
            rated = views[0].case.rated and views[0].case.secret and views[0].case.player in self._holders
            actions = [Judge(strength=each if rated else None) for each in (STRENGTHS[0], STRENGTHS[-1])]
        elif seat in self._holders:
            actions = self._keepers_choice(views)
        else:
            self._probe(seat)
            if "Fire" in prompt.actions and chance.random() < 0.3 and self._fire_at_a_counter(views[0]):
                return True
            actions = [bot.choose(view) for bot, view in zip(self._bots[prompt.side], views, strict=True)]
            same("the opposing bot's move", *actions)
        return bool(actions) and self._together(seat, actions)

    def _argue(self):
        """Someone makes an unexpected event that bears on a secret."""
        chance = self._chance
        if not (players := self.games[0].view("table").may_argue):
            return False
        player = chance.choice(players)
        views = [game.view(player) for game in self.games]
        if player not in self._holders:
            actions = [twin_arguments.at_a_counter(chance, views[0], player, self._side)] * 2
        elif self.keeper == self._side and chance.random() < 0.7:
            actions = twin_arguments.secret_pair(chance, views, player)
        else:
            actions = twin_arguments.public_pair(chance, views, player)
        return self._together(player, actions)

    def _fire_at_a_counter(self, view):
        units = [unit.id for unit in view.units if unit.player == view.seat]
        targets = [counter.id for counter in view.counters if counter.side == self._side]
        if not (units and targets):
            return False
        fire = Fire(unit=self._chance.choice(units), target=self._chance.choice(targets))
        return self._together(view.seat, [fire] * 2)

    def _cards_differ(self):
        one, other = (game.view("umpire").case for game in self.games)
        return not one.secret and one.cards != other.cards

    def _drop_it(self, prompt):
        """An argument whose cards differ may be amended, but must be refused or withdrawn in the end."""
        case = self.games[0].view("table").case
        ways = [(case.player, Withdraw())]
        if prompt.task == "judge" and case.refusable:
            ways += [(prompt.player, Judge(refuse=True))] * 2 + [(prompt.player, Judge(effects=case.effects))]
        seat, action = self._chance.choice(ways)
        taken = self._together(seat, [action] * 2)
        if taken and not self.games[0].view("table").case:
            self.tally[f"differing cards {'withdrawn' if action == Withdraw() else 'refused'}"] += 1
        return taken

    def _probe(self, player):
        """An onlooker tries things at random, to learn from what is refused and how."""
        for _ in range(2):
            seat = self._chance.choice((player, player, side_of(player), "table", *self.onlookers))
            action = wild_action(self._chance, self.games[0].view(seat))
            marks = [_Bookmark(game) for game in self.games]
            refusals = [_attempt(game, seat, action) for game in self.games]
            same(f"the answer to {action!r}", *refusals)
            self.tally["refusals"] += bool(refusals[0])
            for mark in marks:
                mark.go_back()
            same("the answer to an undo", *(_attempt(game, seat, None) for game in self.games))
            for mark in marks:
                mark.go_back()

    def _keepers_choice(self, views):
        if views[0].prompt.task == "deploy":
            for steps in self._deploying:
                self.tally["private steps"] += sum(steps)
            return [FinishDeploying()] * 2
        if views[0].prompt.task == "cards":
            return twin_arguments.discards(self._chance, views, views[0].seat)
        index = self._chance.randrange(2)
        action = self._keepers_bot.choose(views[index])
        if isinstance(action, GoProne) and any(each.id in action.pieces for each in views[0].counters):
            return None
        if (
            isinstance(action, Fire)
            and (source := views[index].troops(action.unit)[1]) in views[index].counters
        ):
            # The same counter fires in both games, whatever it holds.
            held = [view.piece(source.id).units for view in views]
            return all(held) and [Fire(unit=units[0].id, target=action.target) for units in held]
        return [action] * 2

    def _together(self, seat, actions):
        marks = [_Bookmark(game) for game in self.games]
        before = [game.view("umpire") for game in self.games]
        refusals = [_attempt(game, seat, action) for game, action in zip(self.games, actions, strict=True)]
        after = [game.view("umpire") for game in self.games]
        floors = actions if isinstance(actions[0], Argue) else self._floors
        if seat not in self._holders:
            same(f"the answer to {actions[0]!r}", *refusals)
        if (
            any(refusals)
            or [len(view.due) for view in before] != [len(view.due) for view in after]
            or reveals_a_difference(before, after, actions, self._side)
            or twin_arguments.arguments_tell(before, after, actions, floors, self._holders)
        ):
            for mark in marks:
                mark.go_back()
            return False
        self._floors = floors
        self._count(actions[0], before, after[0])
        self._count_arguments(actions, before, after)
        return True

    def _take_back(self, side):
        seat = self._chance.choice((side, side, "umpire"))
        if seat == "umpire" and self.games[0].view(seat).round <= 1:
            return False  # It might reach back into the keeper's deployment, which this class would not redo.
        refusals = [_attempt(game, seat, None) for game in self.games]
        same("the answer to an undo", *refusals)
        return not refusals[0]

    def _count(self, action, before, after):
        tally, lines = self.tally, after.log[len(before[0].log) :]
        differing = _differing(before)
        tally["public steps"] += 1
        tally["volleys at differing counters"] += isinstance(action, Fire) and action.target in differing
        tally["moves of differing counters"] += any(
            o.piece in differing for o in getattr(action, "orders", ())
        )
        tally["hidden volleys"] += any(line.topic == "fire" and line.secret for line in lines)
        tally["hidden losses"] += any(line.topic == "loss" and line.secret for line in lines)
        tally["spotting rolls"] += any(line.topic == "spot" and line.dice for line in lines)
        tally["counters turned over alike"] += any(line.topic == "reveal" for line in lines)
        tally["calls for dice"] += isinstance(action, Roll)

    def _count_arguments(self, actions, before, after):
        tally, (one, other), floors = self.tally, after, self._floors
        private = [twin_arguments.private_effects(view) for view in after]
        tally["steps with differing hands"] += one.hands != other.hands
        tally["differing discards"] += isinstance(actions[0], Discard) and actions[0] != actions[1]
        tally["steps with differing private effects"] += private[0] != private[1]
        tally["private effects that ended"] += not {e.id for e in one.effects}.issuperset(
            each.id for each in twin_arguments.private_effects(before[0])
        )
        if one.arguments_made > before[0].arguments_made:
            won = [view.arguments[-1].won for view in after]
            tally["differing secret arguments"] += floors[0].secret and floors[0] != floors[1]
            tally["differing secret outcomes"] += won[0] != won[1]
            hit = [
                e for e in floors[0].effects if won[0] and _differing(before).intersection(e.target.pieces)
            ]
            lines = [line for old, new in zip(before, after, strict=True) for line in new.log[len(old.log) :]]
            tally["effects on differing counters"] += bool(hit)
            tally["losses argued on differing counters"] += bool(hit) and any(
                line.topic == "loss" and line.secret for line in lines
            )


def _differing(views):
    pairs = zip(views[0].counters, views[1].counters, strict=False) if views[0].round else ()
    return {one.id for one, other in pairs if contents(one) != contents(other)}


def _attempt(game, seat, action):
    """The refusal, if any. No action means an undo."""
    try:
        game.undo(seat) if action is None else game.act(seat, action, game.view(seat).number)
    except Refused as refusal:
        return (type(refusal), str(refusal), vars(refusal))
    return None


class _Bookmark:
    """Goes back without a trace, as an undo would not. A match replaces its state and never alters it."""

    def __init__(self, game):
        self._game, self._match = game, _copied(game._match)

    def go_back(self):
        self._game._match = _copied(self._match)


def _copied(match):
    other = copy(match)
    vars(other).update(
        {name: copy(value) for name, value in vars(match).items() if isinstance(value, list | dict)}
    )
    return other
