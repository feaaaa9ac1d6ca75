"""A seeded game between random bots, with undos and wild actions from every seat, checked at each step."""

from collections import Counter as Tally
from random import Random

from battlematrix import Judge, Refused, Roll
from battlematrix.bots.levels import make_bot
from battlematrix.engine.seats import seats_overlap
from tests.doors import Game
from tests.play.censor import Censor
from tests.play.random_tables import dice_mode, is_umpired, load, random_plan
from tests.play.referee import Referee
from tests.play.wild import seats_of, wild_action, wild_event

_MOST_STEPS = 3000


def all_views(game):
    return {seat: game.view(seat) for seat in seats_of(game.view("table"))}


def _on_offer(view, seat):
    """A prompt's answers, and what may be done unasked."""
    names = {"AgreeToEnd", "PlayWith", "LastRound"}
    for prompt in view.asked:
        if seat == "umpire" or seats_overlap(seat, prompt.side if prompt.task == "roll" else prompt.player):
            names.update(prompt.actions)
    if seat == "umpire" and view.turn:
        names.update(("FinishMoving", "EndTurn"))
    if any(seats_overlap(seat, player) for player in view.may_argue):
        names.add("Argue")
    if view.case and (seat == "umpire" or seats_overlap(seat, view.case.player)):
        names.add("Withdraw")
    return names


class RandomGame:
    def __init__(self, seed, save=None, plan=None, dice=None):
        scenario = load(plan or random_plan(seed))
        dice = dice or dice_mode(seed)
        self.game = Game.new(scenario, seed=seed, dice=dice, save=save, umpired=is_umpired(seed))
        """It may be swapped between steps for the same game, reopened."""
        self.views = all_views(self.game)
        self.tally = Tally()
        self._chance = Random(f"play/{seed}")
        self._bots = {
            seat: make_bot("random", seat, seed) for seat in ("umpire", *(s.id for s in scenario.sides))
        }
        self._referee = Referee(scenario, self.views["umpire"])
        self._censor = Censor(scenario, self.views)

    def steps(self):
        """Yields after each step that is taken, to the end of the battle."""
        chance, self._marked = self._chance, self._position()
        for _ in range(_MOST_STEPS):
            if self.views["table"].over:
                return
            assert self.views["table"].asked, "nobody is asked, and the battle is not over"
            prompt = chance.choice(self.views["table"].asked)
            asked = chance.choice((prompt.player, prompt.side))
            anyone = chance.choice([asked] * len(self.views) + list(self.views))
            luck = chance.random()
            if self._something_else():
                taken = True
            elif luck < 0.12:
                taken = self._undo(anyone)
            elif luck < 0.2 and (eager := self.views["table"].may_argue):
                player = chance.choice(eager)
                taken = self._act(player, wild_event(chance, self.views[player]), may_be_refused=True)
            elif luck < 0.6:
                taken = self._act(anyone, wild_action(chance, self.views[anyone]), may_be_refused=True)
            elif prompt.task == "judge" and luck < 0.85:
                # A bot would refuse the boldest arguments, and they are the ones that break things.
                taken = self._act(
                    asked, Judge(strength="very-strong" if self.views["umpire"].case.rated else None)
                )
            elif prompt.task == "roll" and "typed" in self.views[asked].dice[prompt.side] and luck < 0.9:
                # Only its own side is told how many secret dice there are.
                dice = self.views[asked].prompt.dice
                taken = self._act(asked, Roll(faces=tuple(chance.randint(1, 6) for _ in range(dice))))
            else:
                taken = self._act(asked, self._bots[prompt.side].choose(self.views[asked]))
            if taken:
                yield
                self._marked = self._position()
        raise AssertionError("the battle stalled")

    def _something_else(self):
        """Whether a step of a subclass's own was taken."""
        return False

    def _act(self, seat, action, may_be_refused=False):
        before = self.views
        try:
            self.game.act(seat, action, before[seat].number)
        except Refused as refusal:
            assert may_be_refused, f"the bot's {action!r} was refused: {refusal}"
            return self._refused(seat, refusal)
        self._look_again(seat)
        assert type(action).__name__ in _on_offer(before["umpire"], seat), "it was not on offer"
        won = self._referee.acted(
            seat, action, before["umpire"], self.views["umpire"], self.game._match.state
        )
        self.tally.update(f"{effect.kind} won" for effect in won)
        self.tally.update(f"asked to {prompt.task}" for prompt in self.views["table"].asked)
        self.tally.update(["wild actions taken" if may_be_refused else "bot actions", type(action).__name__])
        self.tally.update(line.topic for line in self.views["umpire"].log[len(before["umpire"].log) :])
        return True

    def _undo(self, seat):
        before = self.views
        try:
            self.game.undo(seat)
        except Refused as refusal:
            assert not before[seat].can_undo, "an undo was offered and refused"
            return self._refused(seat, refusal)
        assert before[seat].can_undo, "an undo was not offered, yet taken"
        self._look_again(seat)
        self._referee.undone(before["umpire"], self.views["umpire"])
        self.tally["umpire's undos" if seat == "umpire" else "undos"] += 1
        return True

    def _refused(self, seat, refusal):
        assert str(refusal).endswith((".", "?")), "a refusal is a sentence"
        # Every view follows from these, and making them all again would take a fifth of the whole time.
        assert self._position() == self._marked, "a refusal changed the game"
        assert self.game.view("umpire") == self.views["umpire"], "a refusal changed a view"
        self._censor.hear(seat, str(refusal))
        self.tally["refusals"] += 1
        return False

    def _look_again(self, actor):
        before, self.views = self.views, all_views(self.game)
        assert self.views[actor].number > before[actor].number, "the same click would be taken twice"
        for seat, view in self.views.items():
            assert view.number > before[seat].number or view == before[seat], (
                f"{seat}'s view changed unnumbered"
            )
        self._censor.read(self.views)

    def _position(self):
        match = self.game._match
        return (match.state.copy(), match.question, len(match.steps), *map(self.game.number, self.views))
