"""The words that a form can offer: those that the rules and the scenario define."""

from dataclasses import replace
from functools import cached_property

from battlematrix.battle.effects import kind_of
from battlematrix.battle.game import Game
from battlematrix.battle.view import Banner, View
from battlematrix.battle.words import spaced
from battlematrix.content.field_annotations import Vocabulary
from battlematrix.content.mentions import SECTIONS, Mention, mentions
from battlematrix.content.reader.schema import record_of
from battlematrix.content.ruleset import BUILT_IN_TERRAIN, Ruleset
from battlematrix.content.scenario import Scenario, Side, Table
from battlematrix.content.setting_titles import capital
from battlematrix.engine.seats import TABLE

_SIDES = tuple(
    Side(id=word, name=capital(word), colour="#000000", deploy=(), facing=0, dummies=1)
    for word in ("red", "blue")
)


def label_of(word: str) -> str:
    return capital(spaced(word))


def empty_view(rules: Ruleset, table: Table) -> View:
    """A view of a bare table under these rules."""
    bare = Scenario(name="", table=table, rules=rules, sides=_SIDES)
    return replace(Game.new(bare, seed=0).view(TABLE), log=(), asked=(), reserves=(), turn=None)


class KnownWords:
    def __init__(self, rules: Ruleset, scenario: Scenario | None = None, view: View | None = None) -> None:
        self.rules, self._scenario, self._view = rules, scenario, view
        self.sides = scenario.sides if scenario else _SIDES

    def of(self, vocabulary: Vocabulary) -> dict[str, str]:
        """Each word, with its label."""
        if vocabulary == "side":
            return {side.id: side.name for side in self.sides}
        if vocabulary in ("unit", "feature", "known objective"):
            return {name: name for name in self._names(vocabulary) if name}
        if vocabulary in SECTIONS:
            words = list(getattr(self.rules, SECTIONS[vocabulary]))
        elif vocabulary == "built-in kind of terrain":
            words = list(BUILT_IN_TERRAIN)
        else:
            words = self._traits + [*self.rules.troops, *self.rules.weapons] * (vocabulary != "trait given")
        return {word: label_of(word) for word in words}

    @cached_property
    def view(self) -> View:
        """What the form of a kind of effect needs to see."""
        view = self._view or empty_view(self.rules, Table(width=1, depth=1))
        return replace(view, sides=tuple(map(Banner.of, self.sides)))

    def _names(self, vocabulary: Vocabulary) -> list[str]:
        """They include the troops and the terrain that triggers make."""
        if not (scenario := self._scenario):
            return []
        if vocabulary == "known objective":
            return [each.name for each in scenario.objectives]
        made = [
            (each, effect, kind_of(effect).subject) for each in scenario.triggers for effect in each.effects
        ]
        if vocabulary == "unit":
            new = [effect.value for _, effect, subject in made if subject == "place"]
            return [unit.name for side in scenario.sides for unit in side.units] + new
        new = [each.name for each, effect, subject in made if subject == "ground" and not effect.feature]
        return [each.name for each in scenario.terrain] + new

    @cached_property
    def in_use(self) -> set[str]:
        """The troop types, the weapons, and the traits that anything is given."""
        given = {each.word for each in self._mentions if each.vocabulary == "trait given"}
        return given | self.rules.troops.keys() | self.rules.weapons.keys()

    @cached_property
    def _traits(self) -> list[str]:
        """Those that anything has, or asks for."""
        asked = {each.word for each in self._mentions if each.vocabulary == "trait asked for"}
        return sorted((asked | self.in_use) - self.rules.troops.keys() - self.rules.weapons.keys())

    @cached_property
    def _mentions(self) -> list[Mention]:
        return [*mentions(record_of(Ruleset), self.rules), *mentions(record_of(Scenario), self._scenario)]
