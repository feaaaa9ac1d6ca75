"""A player of stories who fills in forms at random, and whole stories played by such players."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from battlematrix.content.story import Story
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.engine.seeded_dice import seeded_die
from battlematrix.errors import Refused
from battlematrix.story import actions
from battlematrix.story.forms import check_action, forms_for
from battlematrix.story.forms.form import Field, Form
from battlematrix.story.forms.matrix_changes import change_forms
from battlematrix.story.game import StoryGame
from battlematrix.story.view import StoryView

_WEIGHTS: dict[type, float] = {
    actions.Argue: 4,
    actions.Bid: 4,
    actions.Roll: 12,
    actions.Rate: 2,
    actions.CallEnd: 0.1,
    actions.Fight: 0,
}
"""By kind of action, however many forms there are of it. Any other weighs 1."""
_KEEN_TO_PASS = ("counter", "calls", "respond", "fight", "place")
_WORDS = (
    "A door is left open",
    "A letter goes astray",
    "An old debt falls due",
    "The wind changes",
    "A lamp fails",
)
_INTERRUPTS = 0.15


class Storyteller:
    """Plays a story by filling in its forms at random."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def choose(self, view: StoryView) -> actions.Action | None:
        """A legal action, or None if the seat has none."""
        kinds: dict[type, list[Form]] = {}
        for form in forms_for(view):
            # What it does in public must not depend on whether it has a secret.
            if not form.private and _WEIGHTS.get(type(form.action), 1):
                kinds.setdefault(type(form.action), []).append(form)
        if view.seat not in view.asked:
            kinds.pop(actions.CallEnd, None)
        keen = view.stage.step in _KEEN_TO_PASS or view.stage.hearing == "loose-ends"
        passing = 12 if keen else 0.3
        weights = [passing if kind is actions.Pass else _WEIGHTS.get(kind, 1) for kind in kinds]
        while kinds:
            form = self._chance.choice(kinds[self._chance.choices(list(kinds), weights)[0]])
            action: actions.Action = self.fill(view, form)
            try:
                if isinstance(action, actions.Argue) and (action.changes or action.kind == "encounter"):
                    check_action(view, action)
            except Refused:
                continue
            return action
        return None

    def fill(self, view: StoryView, form: Form) -> Any:
        """The form's action, with random values in its required fields and some of the others."""
        values: dict[str, Any] = {}
        for field in form.fields:
            if field.least or self._chance.random() < 0.25:
                values[field.name] = self._value(view, field, form.filled(**values))
        return form.filled(**values)

    def _value(self, view: StoryView, field: Field, so_far: Any) -> Any:
        chance = self._chance
        if field.kind == "flag":
            return True
        if field.kind == "text":
            return chance.choice(_WORDS)
        if field.kind == "lines":
            return tuple(chance.sample(_WORDS, chance.randint(1, field.most)))
        if field.kind == "changes":
            return (self.fill(view, chance.choice(change_forms(view))),)
        offered = [choice.value for choice in field.choices_for(so_far)]
        if field.kind == "one":
            return chance.choice(offered)
        return tuple(chance.sample(offered, chance.randint(field.least, min(field.most, len(offered)))))


def random_play(game: StoryGame, chance: Random) -> Iterator[tuple[str, actions.Action]]:
    """Plays to the end, giving each step once it is taken. Now and then a seat speaks up unasked."""
    teller, view = Storyteller(chance), game.view(TABLE)
    while not view.over:
        seat = chance.choice((*view.seats, UMPIRE) if chance.random() < _INTERRUPTS else view.asked)
        view = game.view(seat)
        if action := teller.choose(view):
            view = game.act(seat, action, view.number)
            yield seat, action


@dataclass(frozen=True)
class StorySimulation:
    """Games of one story, numbered from 1. Each follows from the seed and its number alone."""

    story: Story
    seed: int

    def play(self, number: int, path: Path | None = None) -> StoryView:
        seed = seeded_die(self.seed, "games", number - 1, 2**52)
        with StoryGame.new(self.story, seed=seed, players=len(self.story.players)) as game:
            for _ in random_play(game, Random(f"{seed}/players")):
                pass
            if path:
                game.save_as(path, force=True)
            return game.view(TABLE)
