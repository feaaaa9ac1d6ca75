"""The search: generations of recipes, each thinned by successive halving. It plays only on tuning seeds."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random

from .command import FIRST_REPORTING_SEED
from .games import Results
from .mutation import mutated, random_recipe
from .recipes import Recipe
from .tables import fixtures_on

_HEATS = ((16, 1), (5, 2))
"""How many of a generation's recipes play, and how many games each."""
_LEADERS, _LEADERS_GAMES = 3, 3
"""After the heats, the best so far play again, so that a lucky one does not stay on top."""
_DOUBT = 2
"""A recipe is ranked as if it had also played this many ordinary games."""


def merit(result: dict) -> float:
    """From 0 to 1. It is mostly the lead in points, which tells a near miss from a rout."""
    lead = math.tanh(result["lead"] / max(result["objective_points"], 1))
    return 0.3 * result["won"] + 0.7 * (1 + lead) / 2


class Search:
    def __init__(self, results: Results, mode: str, tables: Sequence[str], seed: int) -> None:
        self._results, self._mode, self._tables = results, mode, tables
        self._chance = Random(f"{mode}/{seed}")
        self._merits: dict[Recipe, list[float]] = defaultdict(list)
        self.games = 0

    def run(self, games: int, say: Callable[[str], None] = lambda text: None) -> list[Recipe]:
        """The recipes tried, best first. It ends with the generation in which the games run out."""
        while self.games < games:
            # The first quarter looks widely. After that, most recipes come from the best.
            recipes = [self._new(0.25 if 4 * self.games > games else 1) for _ in range(_HEATS[0][0])]
            for size, each in _HEATS:
                recipes = self.compare(recipes[:size], each)
            self.compare(self._ranked()[:_LEADERS], _LEADERS_GAMES)
            best = self._merits[self._ranked()[0]]
            say(f"  {self.games} games: the best has merit {sum(best) / len(best):.2f} over {len(best)}")
        return self._ranked()

    def compare(self, recipes: Sequence[Recipe], games: int) -> list[Recipe]:
        """Has them all play the same new games, and gives them back best first."""
        for _ in range(games):
            table, seed = self._chance.choice(self._tables), self._chance.randrange(FIRST_REPORTING_SEED)
            # On a single table, as in the baselines' figures, only the attacker is played.
            attacking = self._mode == "still" or len(self._tables) == 1
            fixture = self._chance.choice(fixtures_on(table, seed, attacking))
            for recipe in recipes:
                self._merits[recipe].append(merit(self._results.of(fixture, recipe, self._mode)))
                self.games += 1
        return [recipe for recipe in self._ranked() if recipe in recipes]

    def _ranked(self) -> list[Recipe]:
        firsts = [merits[0] for merits in self._merits.values()]
        usual = sum(firsts) / max(len(firsts), 1)
        rank = {r: (sum(m) + _DOUBT * usual) / (len(m) + _DOUBT) for r, m in self._merits.items()}
        return sorted(rank, key=lambda recipe: -rank[recipe])

    def _new(self, random_share: float) -> Recipe:
        ranked = self._ranked()
        while True:
            if self._chance.random() < random_share:
                recipe = random_recipe(self._chance)
            else:
                parent = ranked[min(int(self._chance.expovariate(0.5)), len(ranked) - 1)]
                recipe = mutated(self._chance, parent, self._chance.choice(ranked[:8]))
            if recipe not in self._merits:
                return recipe
