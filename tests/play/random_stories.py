"""A seeded story with random switches and players, undos and actions out of place, checked at each step.

Each is a twin game: a second story is played in step, in which one player, the keeper, has other secrets.
"""

import re
from collections import Counter as Tally
from contextlib import suppress
from dataclasses import replace
from random import Random

from battlematrix.battle.actions import AgreeToEnd
from battlematrix.bots.levels import make_bot
from battlematrix.bots.random_story_player import Storyteller
from battlematrix.content.bundled_files import bundled
from battlematrix.errors import Refused
from battlematrix.story.actions import Argue, Fight, Reveal
from battlematrix.story.forms import forms_for
from battlematrix.story.game import StoryGame
from tests.doors import take_a_go
from tests.play.twins import Leak, same
from tests.story.table import story

_MOST_TRIES = 5000
_MOST_TURNS = 3


class RandomStory:
    def __init__(self, seed):
        chance = self._chance = Random(f"story/{seed}")
        names = sorted(bundled("stories"))
        tale = story(names[seed % len(names)])
        switches = []
        for name in tale.rules.switches:
            with suppress(ValueError):  # Some rule each other out.
                if chance.random() < 0.4 and tale.rules.switched([*switches, name]):
                    switches.append(name)
        rules = tale.rules.switched(switches)
        players = chance.randint(rules.fewest_players, min(rules.most_players, 6))
        self.keeper = chance.choice(tale.players[:players]).id
        tale = tale.model_copy(update={"turns": chance.randint(1, _MOST_TURNS)})
        if any(area.table for area in tale.areas) and chance.random() < 0.3:
            met = tuple(each.model_copy(update={"area": tale.cast[0].area}) for each in tale.cast)
            tale = tale.model_copy(update={"cast": met})
        self.game, self._twin = (
            StoryGame.new(
                _with_secrets(tale, self.keeper, word), seed=seed, players=players, switches=switches
            )
            for word in ("Ash", "Birch")
        )
        self._kept = {each.id for each in tale.cast if each.controller == self.keeper}
        self._teller, self._taken, self.tally = Storyteller(chance), [], Tally()
        self.views = {}
        self._look()

    def steps(self):
        """Yields after each step that is taken, to the end of the story."""
        chance = self._chance
        for _ in range(_MOST_TRIES):
            table, luck = self.views["table"], chance.random()
            if table.over:
                return
            assert table.asked, "nobody is asked, and the story is not over"
            anyone = chance.choice(list(self.views))
            if luck < 0.04:
                taken = self._undo(anyone)
            elif luck < 0.25 and self._taken:
                taken = self._act(anyone, chance.choice(self._taken[-20:]), may_be_refused=True)
            elif table.stage.step == "battle" and luck < 0.6:
                taken = self._fight()
            elif luck < 0.35 and (rare := self._rare_action(anyone)):
                taken = self._act(anyone, rare)
            else:
                seat = anyone if luck < 0.4 else chance.choice(table.asked)
                action = self._teller.choose(self.views[seat])
                assert action or seat not in table.asked, f"{seat} is asked, and can do nothing"
                taken = action and self._act(seat, action)
            if taken:
                self._look()
                yield
        raise AssertionError("the story stalled")

    def _rare_action(self, seat):
        """Of those that the computer's player never takes. No truth is revealed in which the twins differ."""
        alike = [truth.argument for truth in self._twin.view(seat).truths if truth in self.views[seat].truths]
        actions = [
            action
            for action in (form.action for form in forms_for(self.views[seat]))
            if isinstance(action, Fight) or (isinstance(action, Reveal) and action.argument in alike)
        ]
        return actions and self._chance.choice(actions)

    def _act(self, seat, action, may_be_refused=False):
        other = action
        if seat == self.keeper and isinstance(action, Argue) and not may_be_refused:
            other = self._with_another_truth(action)
        refusals = [_refusal(self.game.act, seat, action, self.views[seat].number)]
        refusals.append(_refusal(self._twin.act, seat, other, self.views[seat].number))
        same(f"the answer to {seat}'s {action!r}", *refusals)
        if refusals[0]:
            assert may_be_refused, f"{seat}'s {action!r} was on offer, and refused: {refusals[0]}"
            return self._refused(refusals[0])
        if not isinstance(action, Reveal):
            self._taken.append(action)
        self.tally.update(
            ["actions out of place taken" if may_be_refused else "actions", type(action).__name__]
        )
        self.tally["differing truths"] += action != other
        return True

    def _with_another_truth(self, action):
        view = self.views[self.keeper]
        if not view.rules.secrets or view.stage.ending is not None or self._chance.random() < 0.3:
            return action
        forms = [form for form in forms_for(view) if getattr(form.action, "kind", None) == action.kind]
        if not all(any(field.name == "truth" for field in form.fields) for form in forms):
            return action
        changes = () if action.secretly else action.changes
        return replace(action, truth="" if action.truth else "It is a blind", secretly=False, changes=changes)

    def _undo(self, seat):
        refusals = [_refusal(game.undo, seat) for game in (self.game, self._twin)]
        same(f"the answer to {seat}'s undo", *refusals)
        assert self.views[seat].can_undo != bool(refusals[0]), "an undo was not as it was offered"
        self.tally["undos"] += not refusals[0]
        return self._refused(refusals[0]) if refusals[0] else True

    def _refused(self, refusal):
        assert refusal.endswith((".", "?")), f"a refusal is a sentence: {refusal}"
        assert self.game.view("umpire") == self.views["umpire"], "a refusal changed the story"
        self.tally["refusals"] += 1
        return False

    def _fight(self):
        """Briefly: battles have their own games."""
        with self.game.battle() as battle:
            bots = {side.id: make_bot("random", side.id, 0) for side in battle.view("table").sides}
            while not battle.view("table").round:
                take_a_go(battle, bots)
            if not battle.view("table").score:
                battle.act("umpire", AgreeToEnd(), battle.number("umpire"))
            while take_a_go(battle, bots):
                pass
            self.game.bring_back(battle)
            self._twin.bring_back(battle)
        self.tally["battles"] += 1
        return True

    def _look(self):
        before, table = self.views, self.game.view("table")
        self.views = {seat: self.game.view(seat) for seat in ("table", "umpire", *table.seats)}
        assert all(view.number > before[seat].number for seat, view in self.views.items() if before)
        _check_matrix(table)
        for seat, view in self.views.items() if not table.over else ():
            if seat == "umpire":
                continue
            own = {each.id for each in table.cast.values() if each.controller == seat}
            others = {truth.by for truth in view.truths if not truth.public} | set(view.briefings)
            if others - {seat} or set(view.secrets) - own:
                raise Leak(f"{seat} has another's secret: {view.truths}, {view.briefings}, {view.secrets}")
            # Whoever wins a character over learns its secret.
            if seat != self.keeper and not own & self._kept:
                same(f"{seat}'s view", view, self._twin.view(seat))


def _check_matrix(view):
    purses = [*view.coins.values(), *view.story_coins.values()]
    assert sum(purses) + view.spent == view.issued, "coins were not conserved"
    for seat in view.seats:
        told = sum(change for line in view.chronicle for who, change in line.coins if who == seat)
        held = view.coins.get(seat, 0) + view.story_coins.get(seat, 0)
        assert told == held, "the chronicle does not account for every coin"
    for line in view.chronicle:
        assert all(re.search(rf"\b{abs(n)} (story )?coin", line.text) for _, n in line.coins), line.text
    assert min(purses, default=0) >= 0, "someone is in debt"
    assert [fact.number for fact in view.facts] == list(range(1, len(view.facts) + 1))
    assert set(view.asked) <= {*view.seats, "umpire"}
    assert all(each.area in ("", *(area.id for area in view.areas)) for each in view.cast.values())
    assert all(0 <= troop.stands <= troop.full for each in view.cast.values() for troop in each.troops)


def _with_secrets(tale, keeper, word):
    players = [p.model_copy(update={"briefing": word}) if p.id == keeper else p for p in tale.players]
    cast = [c.model_copy(update={"secret": word}) if c.controller == keeper else c for c in tale.cast]
    return tale.model_copy(update={"players": tuple(players), "cast": tuple(cast)})


def _refusal(attempt, *arguments):
    try:
        attempt(*arguments)
    except Refused as refusal:
        return str(refusal)
    return ""
