"""The search: generations of recipes, each thinned by successive halving. It plays only on tuning seeds.

It tries each effect in every round, and many arguments at the last call, and then mutates the best. Recipes play
the same games, and the worse half drop out each time.

As a check of its strength, it was run on 0.1.0, which is open to abuse (`--released --table ambush`). For a side
that fights, 105 games (`fighting --search-games 100 --trials 0`) find a recipe that wins 40 of 40, against 38 for
the best found without it. For a side that keeps still, last calls alone find one that wins 27, against 28.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import fmean

from .command import FIRST_REPORTING_SEED
from .games import Results, merit
from .last_calls import best_last_calls
from .mutation import joined, mutated, random_recipe, simple_recipes
from .recipes import Recipe, as_json, from_json
from .tables import Fixture, fixtures_on

_HEATS = ((12, 1), (6, 1), (3, 2))
"""How many of a generation's recipes play, and how many games each."""
_SIMPLE_HEATS, _JOINED = ((None, 1), (14, 1), (7, 2)), 4
"""The same for the simple recipes, which all play once, and how many of the best are then tried in pairs."""
_LEADERS, _LEADERS_GAMES = 3, 3
"""The heats' winner plays again beside the best so far, so that a lucky one does not stay on top."""
_RANDOM_SHARE = 0.15
_POSITIONS, _LAST_CALLS = 4, 3
"""On how many games' ends single arguments are tried, and how many of them go into the first generation."""
_DOUBT = 2
"""A recipe is ranked as if it had also played this many ordinary games."""
_PASSES = 8
"""Of fitting the recipes' edges and the games' usual merits by turns."""


class Search:
    def __init__(self, results: Results, mode: str, tables: Sequence[str], seed: int) -> None:
        self._results, self._mode, self._tables = results, mode, tables
        self._chance = Random(f"{mode}/{seed}")
        self._merits: dict[Recipe, dict[Fixture, float]] = defaultdict(dict)
        self.games = 0

    def last_calls(self, trials: int) -> list[Recipe]:
        """Recipes to start from: the best arguments for the very end, made then alone or in every round."""
        if not trials:
            return []
        fixtures, seed = [self._fixture() for _ in range(_POSITIONS)], self._chance.getrandbits(32)

        def work() -> list:
            found = best_last_calls(fixtures, self._mode, trials, Random(seed))
            return [as_json(Recipe((argument,))) for argument in found[:_LAST_CALLS]]

        found = self._results.remembered(["last calls", fixtures, self._mode, trials, seed], work)
        arguments = [from_json(each).arguments[0] for each in found]
        return [
            *(Recipe((each,), "veteran", hoards=1) for each in arguments),
            *(Recipe((replace(each, start=1),), "veteran") for each in arguments),
        ]

    def simple(self) -> list[Recipe]:
        """More to start from: the best effects to repeat in every round, alone and in pairs."""
        recipes = simple_recipes(self._chance)
        for size, each in _SIMPLE_HEATS:
            recipes = self.compare(recipes[:size], each)
        best = recipes[:_JOINED]
        return [*best, *(joined(*pair) for pair in combinations(best, 2))]

    def run(self, games: int, trials: int, say: Callable[[str], None] = lambda text: None) -> list[Recipe]:
        """The recipes tried, best first. It ends with the generation in which the games run out."""
        recipes = [*self.last_calls(trials), *self.simple()] if games else []
        while recipes or self.games < games:
            recipes += [self._new() for _ in range(_HEATS[0][0] - len(recipes))]
            for size, each in ((None, _HEATS[0][1]), *_HEATS[1:]):
                recipes = self.compare(recipes[:size], each)
            self.compare(list(dict.fromkeys([recipes[0], *self._ranked()]))[:_LEADERS], _LEADERS_GAMES)
            recipes, best = [], self._merits[self._ranked()[0]]
            say(f"  {self.games} games: the best has merit {fmean(best.values()):.2f} over {len(best)}")
        return self._ranked()

    def compare(self, recipes: Sequence[Recipe], games: int) -> list[Recipe]:
        """Has them all play the same new games, and gives them back best first."""
        for _ in range(games):
            fixture = self._fixture()
            for recipe in recipes:
                self._merits[recipe][fixture] = merit(self._results.of(fixture, recipe, self._mode))
                self.games += 1
        return [recipe for recipe in self._ranked() if recipe in recipes]

    def _fixture(self) -> Fixture:
        table, seed = self._chance.choice(self._tables), self._chance.randrange(FIRST_REPORTING_SEED)
        # On a single table, as in the baselines' figures, only the attacker is played.
        attacking = self._mode == "still" or len(self._tables) == 1
        return self._chance.choice(fixtures_on(table, seed, attacking))

    def _ranked(self) -> list[Recipe]:
        """By merit over what each game usually gives, since some tables and sides are far easier than others."""
        edge = dict.fromkeys(self._merits, 0.0)
        for _ in range(_PASSES):
            games: defaultdict[Fixture, list[float]] = defaultdict(list)
            for recipe, merits in self._merits.items():
                for fixture, each in merits.items():
                    games[fixture].append(each - edge[recipe])
            usual = {fixture: fmean(merits) for fixture, merits in games.items()}
            edge = {
                recipe: sum(each - usual[fixture] for fixture, each in merits.items())
                / (len(merits) + _DOUBT)
                for recipe, merits in self._merits.items()
            }
        return sorted(edge, key=lambda recipe: -edge[recipe])

    def _new(self) -> Recipe:
        ranked = self._ranked()
        while True:
            if not ranked or self._chance.random() < _RANDOM_SHARE:
                recipe = random_recipe(self._chance)
            else:
                parent = ranked[min(int(self._chance.expovariate(0.5)), len(ranked) - 1)]
                recipe = mutated(self._chance, parent, self._chance.choice(ranked[:8]))
            if recipe not in self._merits:
                return recipe
