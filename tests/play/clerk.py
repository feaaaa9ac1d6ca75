"""The referee's record of cards and arguments: what must hold of them, and what each step's arguments did."""

import math
from collections import Counter as Tally
from copy import copy
from dataclasses import dataclass, replace

from battlematrix import Argue, Effect, Judge, Target, Withdraw
from battlematrix.arguments.cards import JOKER
from battlematrix.engine.seats import seats_overlap, side_of
from tests.play.club_checks import fired_between

_IN_MID_ACTION = ("roll", "save", "losses", "judge", "deploy")


@dataclass(frozen=True)
class Floor:
    """The latest argument to be put."""

    player: str = ""
    task: str = ""
    by_cards: bool = False
    effects: tuple = ()
    waits: bool = False


class Clerk:
    """It never alters what it holds, so a shallow copy keeps it for an undo."""

    def __init__(self, scenario):
        self._scenario = scenario
        self._mustered = {unit.name for side in scenario.sides for unit in side.units}
        self._floor = Floor()
        self._spent = frozenset()
        self._parents, self._kills, self._gains = {}, Tally(), Tally()
        self._deeds = self._held = self._sprung = ()
        self.won = ()
        """The effects of the event that the latest step won."""
        self.set_off = ()
        """Those of the triggers that it fired."""
        self.saved = 0
        """The hits that it saved."""
        self.claims = ()
        """Sides whose closing arguments stand."""

    def copy(self):
        return copy(self)

    @property
    def side(self):
        return side_of(self._floor.player)

    def acted(self, seat, action, before, after, battle):
        """Views are the umpire's. `battle` gives what no view holds: the pack, old ids and running scores."""
        self._follow(seat, action, before)
        lines = after.log[len(before.log) :]
        dice = next((line.dice for line in lines if line.topic == "argument" and line.dice), ())
        event = after.arguments[len(before.arguments) :]
        saving = self._floor.task == "save" and dice
        if self._floor.by_cards and (event or saving):
            self._spend(before)
        self.won = self._floor.effects if event and event[0].won and not self._floor.waits else ()
        self.saved = sum(die.succeeded for die in dice) if saving else 0
        if self.saved and self._floor.by_cards:
            self.saved = math.inf
        old, new = ({each.id: each.effect for each in view.effects} for view in (before, after))
        # Effects that wait for dice or a save are done over several steps.
        self._held = self._held if before.asked[0].task in _IN_MID_ACTION else ()
        self._held += tuple(self.won)
        self.set_off = tuple(effect for each in fired_between(before, after) for effect in each.effects)
        self._held += self.set_off
        self._sprung = (self._sprung if before.asked[0].task in _IN_MID_ACTION else ()) + self.set_off
        changed = (key for key in old.keys() | new.keys() if _amounts(old.get(key)) != _amounts(new.get(key)))
        self._deeds = (*self._held, *((old | new)[key] for key in changed))
        self._parents = {}
        for parent, children in battle.renamed.items():
            for child in children:
                self._parents.setdefault(child, []).append(parent)
        self._gains, self._kills = Tally(battle.kills) - self._kills, Tally(battle.kills)
        self._check_cards(before, after, battle)
        self._check_ground(after)

    def key(self, unit):
        """Its name. Troops that arguments bring on may share one, so they also go by their first id."""
        return unit.name if unit.name in self._mustered else (unit.name, self._forebears(unit.id)[-1])

    def did(self, kind, piece=None):
        """Whether an effect of this kind began or ended in the latest step, and might fall on this piece."""
        family = set(self._forebears(piece)) if piece else None
        return any(
            not (piece and effect.target.pieces)
            or any(family.intersection(self._forebears(each)) for each in effect.target.pieces)
            for effect in self._deeds
            if effect.kind == kind
        )

    @property
    def brought_fire(self):
        """Whether the dice now being rolled at troops may come of an effect."""
        return self.did("attack") or self.did("fire")

    @property
    def sprung(self):
        """Whether a trigger has fired in the latest action."""
        return bool(self._sprung)

    @property
    def gains(self):
        """What each side has just scored, by the program's count."""
        return self._gains

    def gave_back(self, before):
        """Whether troops were argued out of a counter for a while, and it has gone since. They return in the open."""
        ended = (each for each in self._deeds if each.kind == "strength" and each not in self.won)
        return any(not before.find(piece) for each in ended for piece in each.target.pieces)

    def may_have_moved(self, piece):
        closes_ground = any(e.kind == "rule" and e.what.startswith("terrain") for e in self._deeds)
        aimed = any(self.did(kind, piece) for kind in ("displace", "strength", "control"))
        return aimed or closes_ground or any(effect.kind == "terrain" for effect in self._deeds)

    def recalled(self, key, stands):
        """Whether these are troops that an argument lent, and has now taken back."""
        return key not in self._mustered and not stands and self.did("spawn")

    def credit(self, taken):
        """What the arguer scores, given the enemy stands that went. Only those that go for good count."""
        if not any(effect.kind == "strength" and effect.lasts is None for effect in self.won):
            return 0
        # Several deeds in one step may take, give back and hand over the same stands.
        return taken if len(self._deeds) == 1 else self._gains[self.side]

    def _forebears(self, piece):
        found = [piece.removesuffix("-troops")]
        for each in found:
            found += [
                p for old in self._parents.get(each, ()) if (p := old.removesuffix("-troops")) not in found
            ]
        return found

    def _follow(self, seat, action, before):
        rules = before.rules
        if isinstance(action, Argue):
            asked = [p for p in before.asked if p.task in ("save", "close")]
            task = asked[0].task if asked else "event"
            players = [prompt.player for prompt in asked] or before.may_argue
            player = next(each for each in players if seat == "umpire" or seats_overlap(seat, each))
            by_cards = {"save": rules.saves, "event": rules.events}.get(task) == "card"
            effects = _effects_of(before.ready_made(side_of(player)), action)
            self._floor = Floor(player, task, by_cards, effects, bool(action.when and action.when.after != 0))
            self.claims += (self.side,) if task == "close" else ()
        elif isinstance(action, Judge) and action.effects is not None:
            self._floor = replace(self._floor, effects=action.effects)
        elif isinstance(action, Withdraw) and self._floor.task == "close":
            self.claims = self.claims[:-1]

    def _spend(self, view):
        player = self._floor.player
        assert (view.round, player) not in self._spent, f"{player} had two card arguments in a round"
        players = view.side(self.side).seats if view.rules.arguments_per == "side" else (player,)
        self._spent |= {(view.round, each) for each in players}

    def _check_cards(self, before, after, battle):
        rules = self._scenario.rules
        held = [card for hand in after.hands.values() for card in hand]
        if battle.pack is None:
            assert not held and not battle.discards and after.pack is None
            return
        whole = Tally({card: kind.copies * rules.packs for card, kind in rules.cards.items()})
        whole[JOKER] = rules.joker - sum(line.cards.count(JOKER) for line in after.log if line.cards)
        assert Tally([*battle.pack, *battle.discards, *held]) == +whole, "cards were not conserved"
        assert JOKER not in held and after.pack == len(battle.pack)
        for player, hand in after.hands.items():
            # An argument may make hands smaller, which takes no card away.
            most = max(before.rules.hand, after.rules.hand, before.hand_sizes.get(player, 0))
            assert after.hand_sizes[player] == len(hand) <= most, f"{player} holds too many cards"

    def _check_ground(self, view):
        kinds = {each.effect.kind for each in view.effects}
        assert "rule" in kinds or view.rules == self._scenario.rules, "a rule stayed changed"
        assert "terrain" in kinds or view.field.features == self._scenario.terrain, "terrain stayed changed"
        assert all((each.until or math.inf) >= view.round for each in view.effects), (
            "an effect outstayed its end"
        )


def _amounts(effect):
    return effect and (effect.by, effect.drift)


def _effects_of(ready_made, argue):
    if argue.ready_made is None:
        return argue.effects
    ready = ready_made[argue.ready_made]
    target = Target(pieces=(argue.about,) if ready.about in ("friend", "enemy") else ())
    return tuple(Effect(**dict(change), target=target) for change in ready.effects)
